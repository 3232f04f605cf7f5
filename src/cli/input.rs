//! The file that a command names, and what is said about the games in it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, anyhow};

use crate::record::{Entry, MOST_BYTES, Unreadable};
use crate::text::{LABELLED, records, system};

use super::complain;

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The bytes of a file, or of standard input for `-`. The error is ready to print.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let cause = match read_within_limit(path) {
        Ok(Some(bytes)) => return Ok(bytes),
        Ok(None) => records::unreadable(&Unreadable::TooLarge),
        Err(error) => system::io(&error),
    };
    Err(anyhow!(records::CANNOT_OPEN.with(&[&path.display(), &cause])))
}

fn read_within_limit(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let (source, size): (Box<dyn Read>, u64) = if is_standard_stream(path) {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        (Box::new(file), size)
    };
    if size > MOST_BYTES as u64 {
        return Ok(None);
    }
    // A pipe or a device has no size to go by.
    let mut bytes = Vec::with_capacity(size as usize);
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MOST_BYTES).then_some(bytes))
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
