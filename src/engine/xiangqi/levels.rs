//! How each level falls short of the strongest.

use crate::engine::common::levels::Ladder;

use super::mistakes::Habits;

#[derive(Clone, Copy)]
pub struct Level {
    /// In plies.
    pub depth: i32,
    pub nodes: u64,
    /// The most by which a position is misjudged. It is too little to give a piece away for.
    pub noise: i32,
    /// Whether the only capture seen beyond the depth is that of the piece that has just moved.
    pub sees_only_recaptures: bool,
    /// How far it follows the repertoire.
    pub plies_from_memory: usize,
    pub habits: Habits,
}

const FULL_STRENGTH: Level = Level {
    depth: 100,
    nodes: u64::MAX,
    noise: 0,
    sees_only_recaptures: false,
    plies_from_memory: 0,
    habits: Habits::NONE,
};

const fn habits(greed: u8, inattention: u8, slowness: u8) -> Habits {
    Habits { greed, inattention, slowness }
}

#[rustfmt::skip]
pub const LEVELS: Ladder<Level> = Ladder([
    Level { depth: 1,      noise: 100, plies_from_memory: 2,  habits: habits(100, 70, 50), sees_only_recaptures: true, ..FULL_STRENGTH },
    Level { depth: 1,      noise: 70,  plies_from_memory: 4,  habits: habits(50, 18, 25),  ..FULL_STRENGTH },
    Level { depth: 2,      noise: 60,  plies_from_memory: 6,  habits: habits(25, 8, 15),   ..FULL_STRENGTH },
    Level { depth: 4,      noise: 50,  plies_from_memory: 8,  habits: habits(12, 4, 10),   ..FULL_STRENGTH },
    Level { nodes: 1_500,  noise: 40,  plies_from_memory: 10, habits: habits(6, 2, 6),     ..FULL_STRENGTH },
    Level { nodes: 4_000,  noise: 25,  plies_from_memory: 12, habits: habits(2, 0, 3),     ..FULL_STRENGTH },
    Level { nodes: 15_000, noise: 10,  plies_from_memory: 14, habits: habits(0, 0, 1),     ..FULL_STRENGTH },
    FULL_STRENGTH,
]);

/// How levels 2 to 7 play once the opponent has nothing left to attack with. Shuffling on would only waste a person's time.
pub const FINISHING: Level = Level { nodes: 60_000, ..FULL_STRENGTH };
