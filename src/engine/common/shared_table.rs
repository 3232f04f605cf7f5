//! A transposition table that several threads use at once, without locks. Each searcher packs its own entries.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::table::slot_count;

/// Set in every stored entry, since an empty slot would otherwise match the key 0.
const OCCUPIED: u64 = 1 << 63;

/// The key, xor the entry; then the entry. The halves of two writes that cross match neither key.
type Slot = [AtomicU64; 2];

/// Entries have 63 bits. The table takes 32 MB at most.
pub struct SharedTable {
    slots: Vec<Slot>,
}

impl SharedTable {
    /// With about a slot for each node, up to a limit. The system hands over each page only when it is first used.
    pub fn for_nodes(nodes: u64) -> SharedTable {
        SharedTable { slots: bytemuck::zeroed_vec(slot_count(nodes)) }
    }

    /// Starts again, empty and larger, if there are too few slots for so many nodes.
    pub fn make_room_for(&mut self, nodes: u64) {
        if self.slots.len() < slot_count(nodes) {
            *self = SharedTable::for_nodes(nodes);
        }
    }

    #[inline]
    fn slot(&self, key: u64) -> &Slot {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u64> {
        let [check, stored] = self.slot(key);
        let entry = stored.load(Relaxed);
        (check.load(Relaxed) ^ entry == key && entry != 0).then_some(entry & !OCCUPIED)
    }

    /// The entry that storing this key would replace, whatever its own key. It is 0 in an empty slot.
    #[inline]
    pub fn occupant(&self, key: u64) -> u64 {
        self.slot(key)[1].load(Relaxed) & !OCCUPIED
    }

    #[inline]
    pub fn put(&self, key: u64, entry: u64) {
        let [check, stored] = self.slot(key);
        check.store(key ^ (entry | OCCUPIED), Relaxed);
        stored.store(entry | OCCUPIED, Relaxed);
    }

    /// Replaces every entry by what `rewrite` makes of it.
    pub fn rewrite_all(&mut self, rewrite: impl Fn(u64) -> u64) {
        for [check, stored] in &mut self.slots {
            let old = *stored.get_mut();
            if old != 0 {
                let new = rewrite(old & !OCCUPIED) | OCCUPIED;
                *check.get_mut() ^= old ^ new;
                *stored.get_mut() = new;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::thread;
    use std::time::Duration;

    use super::*;
    use crate::engine::common::table::{nodes_to_store, scramble};

    #[test]
    fn a_table_keeps_its_entries_unless_it_must_grow_and_never_passes_its_limit() {
        let mut table = SharedTable::for_nodes(5_000);
        assert_eq!(table.get(0), None);
        table.put(0, 0);
        table.put(7, 20);
        table.make_room_for(8_000);
        table.rewrite_all(|entry| entry + 1);
        assert_eq!([table.get(0), table.get(7), table.get(7 + (1 << 40))], [Some(1), Some(21), None]);
        table.make_room_for(nodes_to_store(Duration::MAX));
        assert_eq!(table.get(7), None);
        assert_eq!(size_of_val(table.slots.as_slice()), 32 << 20);
    }

    #[test]
    fn threads_that_share_a_slot_never_read_each_others_entries() {
        let table = &SharedTable::for_nodes(0);
        thread::scope(|scope| {
            for owner in 1..=3_u64 {
                scope.spawn(move || {
                    let key = scramble(owner) << 32;
                    for _ in 0..200_000 {
                        table.put(key, owner);
                        assert!(table.get(key).is_none_or(|entry| entry == owner));
                    }
                });
            }
        });
    }
}
