//! How each level falls short of the strongest.

use fastrand::Rng;

use crate::engine::common::levels::Ladder;

use super::board::Board;
use super::cells::Cell;
use super::threat::Threat;

#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// In plies. At 0 the move is left to [`choose_without_search`].
    pub depth: i32,
    pub nodes: u64,
    /// How many fours it sees in a row before an open one.
    pub fours: i32,
    /// How many threats deep it looks for a forced win.
    pub threats: i32,
    /// The most by which it misjudges a position, or at depth 0 a move.
    pub noise: i32,
    /// At depth 0: the percentage of moves on which it attends only to its own rows.
    pub greed: u8,
}

#[rustfmt::skip]
pub const LEVELS: Ladder<Level> = Ladder([
    Level { depth: 0,  nodes: 1_000,    fours: 0,  threats: 0,  noise: 250, greed: 40 },
    Level { depth: 0,  nodes: 1_000,    fours: 0,  threats: 0,  noise: 150, greed: 8 },
    Level { depth: 1,  nodes: 2_000,    fours: 0,  threats: 0,  noise: 300, greed: 0 },
    Level { depth: 2,  nodes: 2_000,    fours: 1,  threats: 0,  noise: 150, greed: 0 },
    Level { depth: 3,  nodes: 3_000,    fours: 3,  threats: 1,  noise: 60,  greed: 0 },
    Level { depth: 5,  nodes: 6_000,    fours: 6,  threats: 2,  noise: 25,  greed: 0 },
    Level { depth: 9,  nodes: 25_000,   fours: 12, threats: 4,  noise: 10,  greed: 0 },
    Level { depth: 60, nodes: u64::MAX, fours: 60, threats: 30, noise: 0,   greed: 0 },
]);

/// The move that looks best without reading ahead. A greedy move overlooks a three, but never a four.
pub fn choose_without_search(board: &Board, cells: &[Cell], level: Level, rng: &mut Rng) -> Option<Cell> {
    let us = board.mover();
    let is_greedy = rng.u8(..100) < level.greed;
    let defences = board.defences().filter(|_| !is_greedy);
    cells.iter().copied().max_by_key(|&cell| {
        let ours = board.pattern(us, cell);
        let theirs = board.pattern(!us, cell);
        let appeal = if is_greedy { ours.worth.attack.into() } else { board.appeal(cell) };
        let is_near = ours.threat.max(theirs.threat) > Threat::Nothing;
        let urgency = [
            ours.threat == Threat::Five,
            theirs.threat == Threat::Five,
            ours.threat == Threat::OpenFour,
            defences.is_some_and(|defences| defences.contains(cell)),
            is_near,
        ];
        (urgency, appeal + rng.i32(-level.noise..=level.noise))
    })
}
