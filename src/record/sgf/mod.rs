//! SGF, for gomoku and line go.

mod board;
mod lexer;
mod reader;
mod writer;

pub use lexer::first_game;
pub use reader::read;
pub use writer::write;

/// qipan's private properties: its version, tags that SGF has no name for, an opening decision, and notes on a move.
const VERSION: &str = "QV";
const TAGS: &str = "QT";
const DECISION: &str = "QD";
const STATE: &str = "QN";

/// Properties that are tags under another name.
const TAG_NAMES: [(&str, &str); 17] = [
    ("DT", "Date"),
    ("EV", "Event"),
    ("PC", "Site"),
    ("RO", "Round"),
    ("GN", "Title"),
    ("ON", "Opening"),
    ("AN", "Annotator"),
    ("SO", "Source"),
    ("US", "Author"),
    ("CP", "Copyright"),
    ("GC", "Remark"),
    ("BT", "BlackTeam"),
    ("WT", "WhiteTeam"),
    ("BR", "BlackRank"),
    ("WR", "WhiteRank"),
    ("TM", "TimeControl"),
    ("OT", "Overtime"),
];

/// The letters of the columns from the left, and of the rows from the top.
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
