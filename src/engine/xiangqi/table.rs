//! The transposition table.

use crate::rules::xiangqi::{Square, Step};

use super::score;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub step: Option<Step>,
    pub score: i32,
    pub evaluation: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is known to lie on the same side of `limit` as the stored one.
    pub fn settles(&self, limit: i32) -> bool {
        self.bound != if self.score >= limit { Bound::AtMost } else { Bound::AtLeast }
    }
}

/// Entries are plain numbers, so that the system hands over zeroed pages only as they are touched.
pub struct Table {
    slots: Vec<[u32; 3]>,
}

impl Table {
    const FEWEST: u64 = 1 << 10;
    /// 24 MB.
    const MOST: u64 = 1 << 21;

    pub fn new(entries: u64) -> Table {
        Table { slots: vec![[0; 3]; entries.clamp(Table::FEWEST, Table::MOST).next_power_of_two() as usize] }
    }

    /// The slot for a key, and the bits that tell it from others there. They are never those of an empty slot.
    fn place(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.slots.len() - 1), (key >> 32) as u32 | 1)
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let (slot, check) = self.place(key);
        let [stored, scores, rest] = self.slots[slot];
        let [from, to, depth, bound] = rest.to_le_bytes().map(usize::from);
        (stored == check).then(|| Entry {
            step: (from != to).then(|| Step { from: Square::from_index(from), to: Square::from_index(to) }),
            score: score::seen_from(i32::from(scores as i16), -(ply as i32)),
            evaluation: scores as i32 >> 16,
            depth: depth as i32,
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][bound],
        })
    }

    pub fn put(&mut self, key: u64, ply: usize, mut entry: Entry) {
        if let Some(old) = self.get(key, ply) {
            if entry.bound != Bound::Exact && entry.depth + 3 < old.depth {
                return;
            }
            entry.step = entry.step.or(old.step);
        }
        let (slot, check) = self.place(key);
        // The many leaves must not push out what took long to find.
        if entry.depth == 0 && self.slots[slot][2].to_le_bytes()[2] > 3 {
            return;
        }
        let step = entry.step.unwrap_or_default();
        let scores = u32::from(score::seen_from(entry.score, ply as i32) as u16) | (entry.evaluation as u32) << 16;
        let rest = [step.from.index() as u8, step.to.index() as u8, entry.depth as u8, entry.bound as u8];
        self.slots[slot] = [check, scores, u32::from_le_bytes(rest)];
    }
}
