//! How each level falls short of the strongest.

use crate::engine::common::levels::Ladder;

#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// In plies. At 0 the move is left to `choose_without_search`.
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
    Level { depth: 1,  nodes: 2_000,    fours: 0,  threats: 0,  noise: 400, greed: 0 },
    Level { depth: 2,  nodes: 2_000,    fours: 1,  threats: 0,  noise: 330, greed: 0 },
    Level { depth: 3,  nodes: 3_000,    fours: 3,  threats: 1,  noise: 200, greed: 0 },
    Level { depth: 5,  nodes: 6_000,    fours: 6,  threats: 2,  noise: 120, greed: 0 },
    Level { depth: 9,  nodes: 25_000,   fours: 12, threats: 4,  noise: 70,  greed: 0 },
    Level { depth: 60, nodes: u64::MAX, fours: 60, threats: 30, noise: 0,   greed: 0 },
]);
