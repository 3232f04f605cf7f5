//! The transposition table.

use crate::engine::common::score::seen_from;
use crate::engine::common::table::{Bound, HashSlots};

use super::cells::Cell;
use super::score::WINNING;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub best: Option<Cell>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

/// Set in every packed entry, since an empty slot would otherwise match the key 0.
const OCCUPIED: u64 = 1 << 63;

/// A key and a packed entry in each slot. 32 MB at most.
pub struct TranspositionTable {
    slots: HashSlots<[u64; 2]>,
}

impl TranspositionTable {
    pub fn new(nodes: u64) -> TranspositionTable {
        TranspositionTable { slots: HashSlots::for_nodes(nodes) }
    }

    pub fn make_room_for(&mut self, nodes: u64) {
        self.slots.make_room_for(nodes);
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let [stored, packed] = self.slots[key];
        (stored == key && packed & OCCUPIED != 0).then(|| Entry {
            best: (packed as u16).checked_sub(1).map(Cell),
            score: seen_from(i32::from((packed >> 16) as i16), -ply, WINNING),
            depth: i32::from((packed >> 32) as i16),
            bound: Bound::from_code((packed >> 48) as u8),
        })
    }

    pub fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let packed = u64::from(entry.best.map_or(0, |cell| cell.0 + 1))
            | u64::from(seen_from(entry.score, ply, WINNING) as u16) << 16
            | u64::from(entry.depth as u16) << 32
            | (entry.bound as u64) << 48
            | OCCUPIED;
        self.slots[key] = [key, packed];
    }
}
