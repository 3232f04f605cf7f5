//! The transposition table of the estimating search.

use crate::engine::common::table::{HashSlots, check_bits};

/// That makes 6 MB.
const MOST_NODES: u64 = 1 << 19;

#[derive(Clone, Copy)]
pub struct Entry {
    /// The bounds on the score.
    pub lower: i32,
    pub upper: i32,
    pub depth: u8,
    pub best_point: u8,
}

/// The key's check bits, then the fields of an [`Entry`]. A vector of structs is not allocated as untouched zeros.
type Slot = (u32, i16, i16, u8, u8);

pub struct TranspositionTable {
    slots: HashSlots<Slot>,
}

impl TranspositionTable {
    pub fn new(nodes: u64) -> TranspositionTable {
        TranspositionTable { slots: HashSlots::for_nodes(nodes.min(MOST_NODES)) }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (check, lower, upper, depth, best_point) = self.slots[key];
        (check == check_bits(key)).then_some(Entry { lower: lower.into(), upper: upper.into(), depth, best_point })
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        self.slots[key] = (check_bits(key), entry.lower as i16, entry.upper as i16, entry.depth, entry.best_point);
    }
}
