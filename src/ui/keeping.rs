//! Games on their way to and from the disk: autosave, Continue and the library's files.

use std::time::Duration;

use crate::game::{Game, Series};
use crate::record::{self, Entry};
use crate::store::{self, Autosave, Library, Paths, Slot};
use crate::text::{LABELLED, library as say, records, system};

/// Where a game came from, and how much of it is on disk.
pub struct Custody {
    /// `None` until the first save, which makes a new file.
    slot: Option<Slot>,
    saved: Version,
    /// The name of the file or text that the game was read from, which is never written.
    pub source: Option<String>,
}

/// What changes when a game needs saving.
#[derive(PartialEq)]
struct Version(u64, Series, Option<Duration>);

impl Version {
    fn of(game: &Game) -> Version {
        Version(game.revision(), game.series.clone(), (!game.clock_is_running()).then(|| game.spent()))
    }
}

impl Custody {
    pub fn new(game: &Game, slot: Option<Slot>, source: Option<String>) -> Custody {
        Custody { slot, saved: Version::of(game), source }
    }

    pub fn file_name(&self) -> Option<&str> {
        self.slot.as_ref().map(|slot| slot.name.as_str())
    }
}

/// A library game, read and ready for a table.
pub struct Stored {
    pub game: Game,
    /// `None` when changes must go to a copy.
    pub slot: Option<Slot>,
    pub complaint: Option<String>,
}

pub struct Keeper {
    pub library: Library,
    autosave: Autosave,
    /// The unfinished game on disk that Continue offers, and its file's name.
    offered: Option<(String, Game)>,
}

impl Keeper {
    pub fn new(paths: &Paths, on_trouble: impl Fn() + Send + 'static) -> Keeper {
        let library = Library::new(paths);
        Keeper { autosave: Autosave::new(library.clone(), on_trouble), library, offered: None }
    }

    /// Sends a game to the disk if it has changed. Returns whether that began a copy of someone's record.
    pub fn keep(&mut self, game: &mut Game, custody: &mut Custody) -> bool {
        let (version, is_first) = (Version::of(game), custody.slot.is_none());
        if version == custody.saved || (is_first && game.revision() == 0 && !game.has_moves()) {
            return false;
        }
        if is_first && custody.source.is_none() && game.tag("Date").is_none() {
            game.tags.push(("Date".into(), store::today()));
        }
        custody.saved = version;
        self.autosave.save(custody.slot.get_or_insert_with(|| Slot::fresh(game.kind())), game);
        is_first && custody.source.is_some()
    }

    /// Why a game is not on disk.
    pub fn trouble(&self) -> Option<String> {
        self.autosave.error().map(|error| system::io(&error))
    }

    /// Waits for the disk, and returns the games that could not be written.
    pub fn flush(&self) -> Vec<Game> {
        self.autosave.flush()
    }

    pub fn offered(&self) -> Option<(&str, &Game)> {
        self.offered.as_ref().map(|(name, game)| (name.as_str(), game))
    }

    /// Finds the newest unfinished game that nobody holds. Returns the complaint about a damaged one on the way.
    pub fn find_unfinished(&mut self) -> Option<String> {
        let mut damage = None;
        self.offered = self.library.unfinished().into_iter().find_map(|name| {
            let _claim = self.library.claim(&name)?;
            match self.read(&name) {
                Ok(Entry { game: Some(game), fault: None, .. }) if game.is_under_way() => return Some((name, game)),
                Ok(entry) => damage = damage.take().or(complaint(&entry).map(|why| LABELLED.with(&[&name, &why]))),
                Err(why) if self.library.path(&name).exists() => damage = Some(LABELLED.with(&[&name, &why])),
                Err(_) => {}
            }
            self.library.forget_unfinished(&name);
            None
        });
        damage.map(|damage| say::LEFT_ALONE.with(&[&damage]))
    }

    /// The first game of a library file. It counts as ours only if the file holds no other.
    pub fn read(&self, name: &str) -> Result<Entry, String> {
        let bytes = store::read_record_file(&self.library.path(name)).map_err(|error| system::io(&error))?;
        let mut games = record::read(&bytes, Default::default()).map_err(|why| records::unreadable(&why))?;
        let first = games.next().ok_or(say::UNREADABLE)?;
        Ok(Entry { is_ours: first.is_ours && games.count() == 0, ..first })
    }

    pub fn read_listed(&self, listing: &store::Listing) -> Result<Entry, String> {
        let Some(index) = listing.game else { return self.read(&listing.name) };
        let bytes = store::read_record_file(&self.library.path(&listing.name)).map_err(|error| system::io(&error))?;
        let mut games = record::read(&bytes, Default::default()).map_err(|why| records::unreadable(&why))?;
        games.nth(index).ok_or(say::UNREADABLE.into())
    }

    /// Opens a library game. Its own file is written only if that can lose nothing.
    pub fn open(&self, name: &str) -> Result<Stored, String> {
        // A game that was just put away may still be on its way to the disk.
        self.flush();
        let slot = self.library.claim(name);
        let entry = self.read(name)?;
        let complaint = complaint(&entry);
        let game = entry.game.ok_or_else(|| complaint.clone().unwrap_or_default())?;
        let is_read_only = store::Destination::of(&self.library.path(name)).is_read_only();
        let is_whole = entry.is_ours && complaint.is_none() && !is_read_only;
        let complaint = complaint.or(slot.is_none().then(|| say::HELD.into()));
        Ok(Stored { game, slot: slot.filter(|_| is_whole), complaint })
    }
}

/// What of a record could not be read.
pub fn complaint(entry: &Entry) -> Option<String> {
    let cut = || (!entry.warnings.is_empty()).then(|| say::VARIATIONS_CUT.with(&[&entry.warnings.len()]));
    entry.fault.as_ref().map(records::fault).or_else(cut)
}
