//! Bytes to games and back. A format is recognised by its content, never by a file's name.

mod dhtmlxq;
mod draft;
mod encoding;
mod fault;
mod games;
mod header;
mod marks;
mod pgn;
mod recognition;
mod renlib;
mod replay;
mod sgf;
mod state;
mod stone_lists;
#[cfg(test)]
mod tests;
mod xqf;

pub use fault::{Cause, Fault, Unreadable};
pub use games::Games;

use crate::game::{Game, Place, Tree};
use crate::rules::xiangqi::Notation;
use crate::rules::{Kind, Outcome, gomoku, linego, xiangqi};

/// The version of qipan's own tags.
pub const VERSION: u32 = 1;
pub const MOST_BYTES: usize = 512 << 20;
pub const MOST_GAMES: usize = 1_000_000;
/// In one game, with all its variations.
pub const MOST_MOVES: usize = 2_000_000;
/// Kept for one game.
pub const MOST_WARNINGS: usize = 100;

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

/// The games of a file, each parsed and replayed only when it is asked for. There is at least one.
pub fn read(bytes: &[u8], overrides: Overrides) -> Result<Games<'_>, Unreadable> {
    if bytes.len() > MOST_BYTES {
        return Err(Unreadable::TooLarge);
    }
    Ok(Games::new(recognition::recognise(bytes)?, overrides))
}

/// The whole state of a game: PGN for xiangqi, and otherwise SGF, which has only one notation.
pub fn write(game: &Game, notation: Notation) -> String {
    match game.kind() {
        Kind::Xiangqi => pgn::write(game, notation),
        Kind::Gomoku | Kind::LineGo => sgf::write(game),
    }
}

/// The result that a record states: the one at `end`, the end of its main line, unless it ended before any move.
pub fn outcome(game: &Game, end: &Place) -> Option<Outcome> {
    game.tree()[Tree::ROOT].ending.or(end.outcome(game.tree()))
}

pub fn extension(kind: Kind) -> &'static str {
    if kind == Kind::Xiangqi { "pgn" } else { "sgf" }
}

impl Entry {
    fn without_game(kind: Option<Kind>, text: &str, cause: Cause) -> Entry {
        Entry { kind, game: None, fault: Some(Fault::new(0, text, cause)), warnings: Vec::new(), is_ours: false }
    }
}
