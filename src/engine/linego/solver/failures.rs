//! Searches that found no proof. An entry knows only a part of its history, so it may hide a proof, but never makes one.

use crate::engine::common::table::HashSlots;

/// A key's upper half, the depth and the target. A tuple, since a vector of structs is not allocated as untouched zeros.
type Slot = (u32, i16, i8);

pub struct Failures(HashSlots<Slot>);

impl Failures {
    pub fn new(size: u8) -> Failures {
        Failures(HashSlots::new(1 << (size + size / 2 + 3).clamp(12, 22)))
    }

    /// Whether a search as deep failed for a target as modest.
    pub fn covers(&self, key: u64, depth: i16, target: i8) -> bool {
        let (check, failed_depth, failed_target) = self.0[key];
        check == (key >> 32) as u32 && failed_depth >= depth && failed_target <= target
    }

    pub fn add(&mut self, key: u64, depth: i16, target: i8) {
        self.0[key] = ((key >> 32) as u32, depth, target);
    }
}
