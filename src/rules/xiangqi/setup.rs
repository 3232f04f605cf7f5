//! Unchecked first positions: the usual one, handicaps, and whatever a FEN or the editor gives.

use crate::base::named;
use crate::rules::{SetupFault, Side};

use super::{Board, Layout, Piece, RED, Role, RuleSet, Square};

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
