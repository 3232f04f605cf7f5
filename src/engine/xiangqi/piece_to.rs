//! Numbers for moves, by which a search files what it learns about them.

use crate::rules::xiangqi::{Board, Piece, Square, Step};

pub const PIECE_TO_COUNT: usize = 14 * Square::COUNT;

/// The [`piece_to`] numbers of the last two plies.
pub type RecentMoves = [usize; 2];

/// A number for a piece and the square that it goes to.
pub fn piece_to(board: &Board, step: Step) -> usize {
    board.piece_at(step.from).map_or(0, |piece| piece_on(piece, step.to))
}

pub fn piece_on(piece: Piece, at: Square) -> usize {
    (piece.side as usize * 7 + piece.role as usize) * Square::COUNT + at.index()
}
