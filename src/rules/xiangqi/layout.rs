//! The pieces on the board, whether or not a game could put them there.

use std::ops::{Index, IndexMut};

use crate::rules::{Point, Side};

use super::piece::own_rank;
use super::{Piece, Role, Square};

/// What stands on each square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout([Option<Piece>; Square::COUNT]);

impl Layout {
    pub const EMPTY: Layout = Layout([None; Square::COUNT]);

    pub fn usual() -> Layout {
        use Role::*;
        let back = [Chariot, Horse, Elephant, Advisor, General, Advisor, Elephant, Horse, Chariot];
        let mut layout = Layout::EMPTY;
        for square in Square::all() {
            let side = Side::BOTH[square.rank() / 5];
            let role = match (own_rank(side, square.point().y), square.file()) {
                (0, file) => back[file],
                (2, 1 | 7) => Cannon,
                (3, 0 | 2 | 4 | 6 | 8) => Soldier,
                _ => continue,
            };
            layout[square] = Some(Piece::new(side, role));
        }
        layout
    }

    /// `None` for an empty point and for one off the board.
    pub fn at(&self, point: Point) -> Option<Piece> {
        self[Square::at(point)?]
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self[square]?)))
    }

    pub fn squares_of(&self, piece: Piece) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self[square] == Some(piece))
    }
}

impl Index<Square> for Layout {
    type Output = Option<Piece>;

    fn index(&self, square: Square) -> &Option<Piece> {
        &self.0[square.index()]
    }
}

impl IndexMut<Square> for Layout {
    fn index_mut(&mut self, square: Square) -> &mut Option<Piece> {
        &mut self.0[square.index()]
    }
}
