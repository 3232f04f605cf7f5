//! Searches that found no proof. An entry knows only a part of its history, so it may hide a proof, but never makes one.

/// A key's upper half, the depth and the target. Plain numbers, so that the table is not touched until it is used.
type Entry = (u32, i16, i8);

pub struct Failures(Vec<Entry>);

impl Failures {
    pub fn new(size: u8) -> Failures {
        Failures(vec![(0, 0, 0); 1 << (size + size / 2 + 3).clamp(12, 22)])
    }

    /// Whether a search as deep failed for a target as modest.
    pub fn covers(&self, key: u64, depth: i16, target: i8) -> bool {
        let (check, failed_depth, failed_target) = self.0[self.slot(key)];
        check == (key >> 32) as u32 && failed_depth >= depth && failed_target <= target
    }

    pub fn add(&mut self, key: u64, depth: i16, target: i8) {
        let slot = self.slot(key);
        self.0[slot] = ((key >> 32) as u32, depth, target);
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
