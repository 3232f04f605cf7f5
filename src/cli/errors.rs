//! How a command reports that it failed: its exit status and its message.

use std::io::{Write, stderr};

use crate::text;

/// An illegal move or a faulty record.
pub const FAULTY: u8 = 1;
/// A wrong call, an impossible position or a file that cannot be opened.
pub const WRONG_CALL: u8 = 2;

/// Prints one line to standard error, which may be gone.
pub fn complain(message: &str) {
    let _ = writeln!(stderr(), "qipan: {}", text::printable(message));
}
