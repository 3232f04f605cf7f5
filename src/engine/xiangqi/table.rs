//! The transposition table.

use crate::engine::common::score::{PROVEN, seen_from};
use crate::engine::common::shared_table::SharedTable;
use crate::engine::common::table::Bound;
use crate::rules::xiangqi::{Square, Step};

use super::score::{INFINITE, LARGEST_ESTIMATE};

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

pub struct TranspositionTable {
    entries: SharedTable,
}

impl TranspositionTable {
    pub fn new(nodes: u64) -> TranspositionTable {
        TranspositionTable { entries: SharedTable::for_nodes(nodes) }
    }

    /// Readies the table for a search from a later position. Draws, rulings and mates may not hold after other moves,
    /// so their entries keep only the move and the evaluation, and the next search must prove them again.
    pub fn prepare_for_reuse(&mut self, nodes: u64) {
        self.entries.make_room_for(nodes);
        self.entries.rewrite_all(|packed| {
            let entry = unpack(packed);
            if entry.score == 0 || entry.score.abs() > LARGEST_ESTIMATE {
                pack(Entry { score: -INFINITE, depth: 0, bound: Bound::AtLeast, ..entry })
            } else {
                packed
            }
        });
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = unpack(self.entries.get(key)?);
        Some(Entry { score: seen_from(entry.score, -(ply as i32), PROVEN), ..entry })
    }

    pub fn put(&self, key: u64, ply: usize, mut entry: Entry) {
        if let Some(old) = self.entries.get(key).map(unpack) {
            if entry.bound != Bound::Exact && entry.depth + 3 < old.depth {
                return;
            }
            entry.step = entry.step.or(old.step);
        }
        // The many leaves must not push out what took long to find.
        if entry.depth == 0 && unpack(self.entries.occupant(key)).depth > 3 {
            return;
        }
        self.entries.put(key, pack(Entry { score: seen_from(entry.score, ply as i32, PROVEN), ..entry }));
    }
}

/// From the low end: the score and the evaluation, then a byte each for the step's two squares, the depth and the bound.
#[inline]
fn pack(entry: Entry) -> u64 {
    let step = entry.step.unwrap_or_default();
    let scores = u32::from(entry.score as u16) | (entry.evaluation as u32) << 16;
    let rest = [step.from.index() as u8, step.to.index() as u8, entry.depth as u8, entry.bound as u8];
    u64::from(scores) | u64::from(u32::from_le_bytes(rest)) << 32
}

#[inline]
fn unpack(packed: u64) -> Entry {
    let [.., from, to, depth, bound] = packed.to_le_bytes();
    Entry {
        step: (from != to).then(|| Step { from: Square::from_index(from.into()), to: Square::from_index(to.into()) }),
        score: i32::from(packed as i16),
        evaluation: i32::from((packed >> 16) as i16),
        depth: depth.into(),
        bound: Bound::from_code(bound),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::common::score::{WIN, lost_at};
    use crate::engine::xiangqi::score::{MOST_PLIES, RULED_WIN};

    #[test]
    fn only_plain_estimates_settle_a_later_search() {
        for (score, is_kept) in [(35, true), (0, false), (-RULED_WIN, false), (WIN - 5, false)] {
            let mut table = TranspositionTable::new(0);
            table.put(9, 0, Entry { step: None, score, evaluation: 12, depth: 8, bound: Bound::Exact });
            table.prepare_for_reuse(0);
            for ply in [0, MOST_PLIES] {
                let entry = table.get(9, ply).unwrap();
                assert_eq!(entry.evaluation, 12);
                assert_eq!(entry.settles(lost_at(ply) + 1) || entry.settles(1), is_kept, "{score}");
            }
        }
    }
}
