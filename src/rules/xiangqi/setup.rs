//! Unchecked first positions: the usual one, handicaps, and whatever a FEN or the editor gives.

use std::ops::{Index, IndexMut};

use crate::base::named;
use crate::rules::{Point, SetupFault, Side};

use super::piece::own_rank;
use super::{Board, Piece, RED, Role, RuleSet, Square};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: RuleSet,
    pub layout: Layout,
    pub to_move: Side,
    /// Plies since the last capture.
    pub quiet_plies: u32,
    pub move_number: u32,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { rules: RuleSet::default(), layout: Layout::usual(), to_move: RED, quiet_plies: 0, move_number: 1 }
    }
}

impl Setup {
    pub(super) fn board(&self) -> Result<Board, Vec<SetupFault>> {
        let board = Board::new(&self.layout, self.to_move);
        let mut faults = Vec::new();
        for side in Side::BOTH {
            faults.extend(board.general(side).is_none().then_some(SetupFault::MissingGeneral(side)));
            let too_many = Role::ALL.into_iter().filter(|&role| board.pieces(side, role).count() > role.count());
            faults.extend(too_many.map(|role| SetupFault::TooMany(Piece::new(side, role))));
        }
        let misplaced = self.layout.pieces().filter(|(square, piece)| !piece.can_stand(square.point()));
        faults.extend(misplaced.map(|(square, piece)| SetupFault::Misplaced(piece, square.point())));
        if faults.is_empty() && self.rules == RuleSet::Tournament {
            faults.extend(board.generals_face().then_some(SetupFault::Facing));
            let waiting = !self.to_move;
            faults.extend((!board.checkers(waiting).is_empty()).then_some(SetupFault::WaitingInCheck(waiting)));
        }
        if faults.is_empty() { Ok(board) } else { Err(faults) }
    }
}

named! {
    /// The pieces that Red, the stronger player, gives up.
    pub enum Handicap {
        None = "none",
        Horse = "horse",
        TwoHorses = "two-horses",
        Chariot = "chariot",
    }
}

impl Handicap {
    pub fn layout(self) -> Layout {
        // Tradition removes a single piece from Red's left.
        let files: &[usize] = match self {
            Handicap::None => &[],
            Handicap::Horse => &[1],
            Handicap::TwoHorses => &[1, 7],
            Handicap::Chariot => &[0],
        };
        let mut layout = Layout::usual();
        for &file in files {
            layout[Square::from_index(file)] = None;
        }
        layout
    }
}
