//! The transposition table of the estimating search.

use crate::engine::common::shared_table::SharedTable;

/// That makes 8 MB.
const MOST_NODES: u64 = 1 << 19;

#[derive(Clone, Copy)]
pub struct Entry {
    /// The bounds on the score.
    pub lower: i32,
    pub upper: i32,
    pub depth: u8,
    pub best_point: u8,
}

pub struct TranspositionTable {
    entries: SharedTable,
}

impl TranspositionTable {
    pub fn new(nodes: u64) -> TranspositionTable {
        TranspositionTable { entries: SharedTable::for_nodes(nodes.min(MOST_NODES)) }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.entries.get(key).map(|packed| Entry {
            lower: i32::from(packed as i16),
            upper: i32::from((packed >> 16) as i16),
            depth: (packed >> 32) as u8,
            best_point: (packed >> 40) as u8,
        })
    }

    pub fn put(&self, key: u64, entry: Entry) {
        let packed = u64::from(entry.lower as u16)
            | u64::from(entry.upper as u16) << 16
            | u64::from(entry.depth) << 32
            | u64::from(entry.best_point) << 40;
        self.entries.put(key, packed);
    }
}
