//! The games of a file, one at a time.

use super::draft::Draft;
use super::recognition::{Source, TextFormat};
use super::{Cause, Entry, MOST_GAMES, Overrides, dhtmlxq, header, pgn, renlib, sgf, stone_lists, xqf};

pub struct Games<'a> {
    source: Source<'a>,
    overrides: Overrides,
    /// The bytes of the source that are behind us.
    done: usize,
    games: usize,
}

impl<'a> Games<'a> {
    pub(super) fn new(source: Source<'a>, overrides: Overrides) -> Games<'a> {
        Games { source, overrides, done: 0, games: 0 }
    }

    /// The part of the file that has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.done as f64 / self.source.len().max(1) as f64
    }

    fn next_draft(&mut self) -> Option<Draft<'_>> {
        let len = self.source.len();
        if self.done >= len {
            return None;
        }
        let start = std::mem::replace(&mut self.done, len);
        let mut rest = "";
        let mut draft = match &self.source {
            Source::Xqf(bytes) => xqf::read(bytes),
            Source::RenLib(bytes) => renlib::read(bytes),
            Source::Text(format, text) => {
                rest = text.get(start..)?;
                match format {
                    TextFormat::Pgn => pgn::read(&mut rest),
                    TextFormat::Sgf => sgf::read(&mut rest),
                    TextFormat::DhtmlXq => dhtmlxq::read(&mut rest),
                    TextFormat::Psq => stone_lists::psq(std::mem::take(&mut rest)),
                    TextFormat::Ptt => stone_lists::ptt(&mut rest),
                    TextFormat::Points => stone_lists::pasted(std::mem::take(&mut rest)),
                }?
            }
        };
        self.games += 1;
        if self.games > MOST_GAMES {
            draft.refuse_start("", Cause::TooManyGames);
        } else if !draft.is_full() {
            self.done = len - rest.len();
        }
        Some(draft)
    }
}

impl Iterator for Games<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let overrides = self.overrides;
        let is_first = self.games == 0 && self.done == 0;
        let entry = self.next_draft().map(|draft| header::entry(draft, overrides));
        // The format was recognised, so a file without a single game has lost its end.
        entry.or_else(|| is_first.then(|| Entry::without_game(None, "", Cause::CutShort)))
    }

    fn nth(&mut self, skipped: usize) -> Option<Entry> {
        for _ in 0..skipped {
            self.next_draft()?;
        }
        self.next()
    }

    fn count(mut self) -> usize {
        let least = usize::from(self.done == 0);
        std::iter::from_fn(|| self.next_draft().map(drop)).count().max(least)
    }
}
