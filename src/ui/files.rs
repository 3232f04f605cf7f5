//! Records from outside the library, and the ways out to files.

use std::path::Path;

use crate::record::{self, Entry};
use crate::store;
use crate::text::{LABELLED, capitalised, library as say, printable, records, system};

use super::dialogs::{Prompt, Question};
use super::keeping::{self, Stored};
use super::screen::Flow;
use super::screens::{Browser, Picker};
use super::session::Session;

/// Opens a file on the board, a file of many games as a list, and a folder in the picker.
pub fn open_path(path: &Path, session: &mut Session) -> Flow {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    let opened = match path.metadata() {
        Ok(found) if found.is_dir() => Picker::at(path).map(Flow::open),
        // Reading a pipe or a device could hold the screen for ever.
        Ok(found) if !found.is_file() => Err(say::UNREADABLE.into()),
        _ => store::read_record_file(path)
            .map_err(|it| records::read_error(&it))
            .and_then(|it| open_bytes(&name, it, session)),
    };
    session.or_warn(opened.map_err(|why| LABELLED.with(&[&name, &why])))
}

pub fn open_typed(typed: &str, session: &mut Session) -> Flow {
    open_path(&session.paths.typed(typed), session)
}

/// Pasted text is a record, or the path of a file that was dropped on the window.
pub fn open_pasted(text: &str, session: &mut Session) -> Flow {
    let path = session.paths.typed(text);
    if path.is_file() {
        return open_path(&path, session);
    }
    let opened = open_bytes(say::PASTED.get(), text.into(), session);
    session.or_warn(opened.map_err(|why| capitalised(LABELLED.with(&[&say::PASTED, &why]))))
}

fn open_bytes(name: &str, bytes: Vec<u8>, session: &mut Session) -> Result<Flow, String> {
    let mut games = record::read(&bytes, Default::default()).map_err(|why| records::unreadable(&why))?;
    let first = games.next().ok_or(say::UNREADABLE)?;
    match games.count() {
        0 => open_entry(name, first, session),
        others => Ok(Flow::open(Browser::of_file(name, bytes, others + 1))),
    }
}

pub fn open_entry(name: &str, entry: Entry, session: &mut Session) -> Result<Flow, String> {
    let complaint = keeping::complaint(&entry);
    let game = entry.game.ok_or_else(|| complaint.clone().unwrap_or_default())?;
    Ok(session.replay(Stored { game, slot: None, complaint }, printable(name)))
}

/// Asks where to write a record, suggesting a name.
pub fn export(suggestion: &str, content: Vec<u8>) -> Flow {
    Prompt::ask(say::ASK_SAVE, suggestion, |typed, session| write(typed, content, session))
}

/// Writes a record to a typed path, after a question if that would replace a file.
pub fn write(typed: &str, content: Vec<u8>, session: &mut Session) -> Flow {
    if typed.is_empty() {
        return Flow::Stay;
    }
    let destination = store::Destination::of(&session.paths.typed(typed));
    let shown = printable(typed);
    if destination.is_read_only() {
        return session.or_warn(Err(say::READ_ONLY.with(&[&shown])));
    }
    if destination.may_hold_several_games() {
        return session.or_warn(Err(say::HOLDS_OTHER_GAMES.with(&[&shown])));
    }
    let exists = destination.is_file();
    let question = say::ASK_REPLACE.with(&[&shown]);
    let write = move |session: &mut Session| {
        match store::write_atomically(destination.path(), &content) {
            Ok(()) => session.tell(say::SAVED_AS.with(&[&destination.path().display()])),
            Err(error) => session.warn(LABELLED.with(&[&shown, &system::io(&error)])),
        }
        Flow::Stay
    };
    if exists { Question::ask(question, write) } else { write(session) }
}
