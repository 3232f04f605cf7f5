//! How each level falls short of the strongest.

use crate::engine::{Dice, STRONGEST};

use super::board::Board;
use super::cells::Cell;
use super::patterns::Threat;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// In plies. At 0 the move is chosen at a [`glance`].
    pub depth: i32,
    pub nodes: u64,
    /// How many fours it sees in a row before an open one.
    pub fours: i32,
    /// How many threats deep it looks for a forced win.
    pub threats: i32,
    /// The most by which it misjudges a position, or at a glance a move.
    pub error: i32,
    /// At a glance: the percentage of moves on which it attends only to its own rows.
    pub greed: u8,
}

#[rustfmt::skip]
const STYLES: [Style; STRONGEST as usize] = [
    Style { depth: 0,  nodes: 1_000,    fours: 0,  threats: 0,  error: 250, greed: 40 },
    Style { depth: 0,  nodes: 1_000,    fours: 0,  threats: 0,  error: 150, greed: 8 },
    Style { depth: 1,  nodes: 2_000,    fours: 0,  threats: 0,  error: 300, greed: 0 },
    Style { depth: 2,  nodes: 2_000,    fours: 1,  threats: 0,  error: 150, greed: 0 },
    Style { depth: 3,  nodes: 3_000,    fours: 3,  threats: 1,  error: 60,  greed: 0 },
    Style { depth: 5,  nodes: 6_000,    fours: 6,  threats: 2,  error: 25,  greed: 0 },
    Style { depth: 9,  nodes: 25_000,   fours: 12, threats: 4,  error: 10,  greed: 0 },
    Style { depth: 60, nodes: u64::MAX, fours: 60, threats: 30, error: 0,   greed: 0 },
];

impl Style {
    pub fn of(level: u8) -> Style {
        STYLES[usize::from(level.clamp(1, STRONGEST) - 1)]
    }
}

/// The move that looks best without reading ahead. A greedy moment overlooks a three, but never a four.
pub fn glance(board: &Board, cells: &[Cell], style: Style, dice: &mut Dice) -> Option<Cell> {
    let (us, is_greedy) = (board.mover(), dice.u8(..100) < style.greed);
    let defences = board.defences().filter(|_| !is_greedy);
    cells.iter().copied().max_by_key(|&cell| {
        let (ours, theirs) = (board.pattern(us, cell), board.pattern(!us, cell));
        let appeal = if is_greedy { ours.worth.attack.into() } else { board.appeal(cell) };
        let is_near = ours.threat.max(theirs.threat) > Threat::Nothing;
        let urgency = [
            ours.threat == Threat::Five,
            theirs.threat == Threat::Five,
            ours.threat == Threat::OpenFour,
            defences.is_some_and(|defences| defences.contains(cell)),
            is_near,
        ];
        (urgency, appeal + dice.i32(-style.error..=style.error))
    })
}
