//! The levels of play, and the errors that weaken the lower ones.

use super::table::scramble;

/// Levels run from 1 to this.
pub const STRONGEST: u8 = 8;

/// A searcher's settings for each level, the weakest first.
pub struct Ladder<T>(pub [T; STRONGEST as usize]);

impl<T: Copy> Ladder<T> {
    pub fn level(&self, level: u8) -> T {
        self.0[usize::from(level.clamp(1, STRONGEST) - 1)]
    }
}

/// An error of at most `noise`, either way, for the position with this key. One seed always gives it the same error,
/// so that searching more deeply cannot average the errors away.
#[inline]
pub fn evaluation_error(key: u64, seed: u64, noise: i32) -> i32 {
    if noise == 0 {
        return 0;
    }
    (scramble(key ^ seed) % (2 * noise as u64 + 1)) as i32 - noise
}
