//! Bytes to games and back. A format is recognised by its content, never by a file's name.

mod dhtmlxq;
mod draft;
mod encoding;
mod entry;
mod fault;
mod games;
mod header;
mod limits;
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

pub use entry::Entry;
pub use fault::{Cause, Fault, Unreadable};
pub use games::Games;
pub use header::{Overrides, outcome};
pub use limits::{MOST_BYTES, MOST_GAMES, MOST_MOVES, MOST_WARNINGS};
pub use state::VERSION;

use crate::game::Game;
use crate::rules::Kind;
use crate::rules::xiangqi::Notation;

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

pub fn extension(kind: Kind) -> &'static str {
    if kind == Kind::Xiangqi { "pgn" } else { "sgf" }
}
