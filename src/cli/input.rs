//! The file that a command names, and what is said about the games in it.

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::record::{self, Entry, Games, Unreadable};
use crate::store;
use crate::text::{LABELLED, library, records};

use super::complain;

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The bytes of a file, or of standard input for `-`. The error is ready to print.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = if is_standard_stream(path) { store::read_record(io::stdin()) } else { store::read_record_file(path) };
    read.map_err(|error| anyhow!(records::CANNOT_OPEN.with(&[&path.display(), &records::read_error(&error)])))
}

/// The game of this number, counted from 1, where `games` are those of `bytes`. The error is ready to print.
pub fn nth_game(games: &mut Games, number: usize, bytes: &[u8], path: &Path) -> Result<Entry> {
    games.nth(number - 1).ok_or_else(|| {
        let count = record::read(bytes, Default::default()).map_or(0, Iterator::count);
        anyhow!(LABELLED.with(&[&path.display(), &library::NO_SUCH_GAME.with(&[&number, &count])]))
    })
}

pub fn complain_of_file(path: &Path, unreadable: &Unreadable) {
    complain(&LABELLED.with(&[&path.display(), &records::unreadable(unreadable)]));
}

/// Prints a game's warnings and its fault, if it has any.
pub fn complain_of_game(path: &Path, index: usize, entry: &Entry) {
    let warnings = entry.warnings.iter().map(|warning| records::IN_VARIATION.with(&[&records::fault(warning)]));
    for message in warnings.chain(entry.fault.iter().map(records::fault)) {
        complain(&LABELLED.with(&[&records::GAME_OF_FILE.with(&[&path.display(), &index]), &message]));
    }
}
