//! What holds the lower levels back.

#[derive(Clone, Copy)]
pub struct Level {
    pub depth: i32,
    pub nodes: u64,
    /// The most by which a position is misjudged.
    pub blur: i32,
    /// Whether the only capture seen beyond the depth is that of the piece that has just moved.
    pub is_short_sighted: bool,
}

impl Level {
    pub const FULL: Level = Level { depth: 100, nodes: u64::MAX, blur: 0, is_short_sighted: false };

    pub fn numbered(level: u8) -> Level {
        match level {
            ..=1 => Level { depth: 1, blur: 220, is_short_sighted: true, ..Level::FULL },
            2 => Level { depth: 1, blur: 130, ..Level::FULL },
            3 => Level { depth: 2, blur: 90, ..Level::FULL },
            4 => Level { depth: 4, blur: 70, ..Level::FULL },
            5 => Level { nodes: 2_500, blur: 45, ..Level::FULL },
            6 => Level { nodes: 8_000, blur: 25, ..Level::FULL },
            7 => Level { nodes: 30_000, blur: 10, ..Level::FULL },
            _ => Level::FULL,
        }
    }

    /// The error in judging a position. It is the same each time, as a wrong opinion would be.
    pub fn misjudgement(&self, key: u64, seed: u64) -> i32 {
        let chance = ((key ^ seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as i32 - (1 << 15);
        chance * self.blur / (1 << 15)
    }
}
