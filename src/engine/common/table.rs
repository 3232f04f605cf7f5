//! What hash tables need: their size, the bounds on a stored score, and the slots of a table for one thread.

use std::ops::{Index, IndexMut};
use std::time::Duration;

const FEWEST_SLOTS: u64 = 1 << 10;
const MOST_SLOTS: u64 = 1 << 21;
/// Fewer than a search visits: a table that stays in the cache gains more than it forgets.
const SLOTS_PER_MILLISECOND: u64 = 600;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    /// For the result of a search between `alpha` and `beta`.
    #[inline]
    pub fn of(score: i32, alpha: i32, beta: i32) -> Bound {
        if score >= beta {
            Bound::AtLeast
        } else if score <= alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }

    /// The reverse of `bound as u8`.
    #[inline]
    pub fn from_code(code: u8) -> Bound {
        match code {
            0 => Bound::AtMost,
            1 => Bound::AtLeast,
            _ => Bound::Exact,
        }
    }
}

/// An array that is indexed by the low bits of a hash key. `T` should be plain numbers, which start as zeros, so that
/// the system hands over each page only when it is first used.
pub struct HashSlots<T>(Vec<T>);

impl<T: Copy + Default> HashSlots<T> {
    /// `count` is rounded up to a power of two.
    pub fn new(count: usize) -> HashSlots<T> {
        HashSlots(vec![T::default(); count.next_power_of_two()])
    }
}

impl<T> Index<u64> for HashSlots<T> {
    type Output = T;

    #[inline]
    fn index(&self, key: u64) -> &T {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}

impl<T> IndexMut<u64> for HashSlots<T> {
    #[inline]
    fn index_mut(&mut self, key: u64) -> &mut T {
        let mask = self.0.len() - 1;
        &mut self.0[key as usize & mask]
    }
}

/// A power of two.
pub fn slot_count(nodes: u64) -> usize {
    nodes.clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two() as usize
}

/// The nodes to size a table for, when a search has this much time.
pub fn nodes_to_store(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX).saturating_mul(SLOTS_PER_MILLISECOND)
}

/// Spreads the bits of a number, as the SplitMix generator does.
#[inline]
pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
