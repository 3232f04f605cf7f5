//! Bytes to games and back. A format is recognised by its content, never by a file's name.

mod fault;

pub use fault::{Cause, Fault, Unreadable};

use crate::game::Game;
use crate::rules::xiangqi::Notation;
use crate::rules::{Kind, gomoku, linego, xiangqi};

/// The version of qipan's own tags.
pub const VERSION: u32 = 1;
pub const MOST_BYTES: usize = 512 << 20;
pub const MOST_GAMES: usize = 1_000_000;
/// In one game, with all its variations.
pub const MOST_MOVES: usize = 2_000_000;

/// Rule sets to read under, whatever the records say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub xiangqi: Option<xiangqi::RuleSet>,
    pub gomoku: Option<gomoku::RuleSet>,
    pub linego: Option<linego::Ko>,
}

/// One game of a file.
pub struct Entry {
    /// `None` when not even that is known, or when it is a game that qipan does not play.
    pub kind: Option<Kind>,
    /// The legal part. `None` when there is no position to start from.
    pub game: Option<Game>,
    /// What cut the main line short.
    pub fault: Option<Fault>,
    /// What cut variations short.
    pub warnings: Vec<Fault>,
    /// Whether the record carries qipan's version tag.
    pub is_ours: bool,
}
