//! The transposition table.

use crate::engine::common::score::seen_from;
use crate::engine::common::shared_table::SharedTable;
use crate::engine::common::table::Bound;

use super::cells::Cell;
use super::score::WINNING;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub best: Option<Cell>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

pub struct TranspositionTable {
    entries: SharedTable,
}

impl TranspositionTable {
    pub fn new(nodes: u64) -> TranspositionTable {
        TranspositionTable { entries: SharedTable::for_nodes(nodes) }
    }

    pub fn make_room_for(&mut self, nodes: u64) {
        self.entries.make_room_for(nodes);
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        self.entries.get(key).map(|packed| Entry {
            best: (packed as u16).checked_sub(1).map(Cell),
            score: seen_from(i32::from((packed >> 16) as i16), -ply, WINNING),
            depth: i32::from((packed >> 32) as i16),
            bound: Bound::from_code((packed >> 48) as u8),
        })
    }

    pub fn put(&self, key: u64, ply: i32, entry: Entry) {
        let packed = u64::from(entry.best.map_or(0, |cell| cell.0 + 1))
            | u64::from(seen_from(entry.score, ply, WINNING) as u16) << 16
            | u64::from(entry.depth as u16) << 32
            | (entry.bound as u64) << 48;
        self.entries.put(key, packed);
    }
}
