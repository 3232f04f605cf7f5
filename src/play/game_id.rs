//! The name by which screens, dialogs and the coach refer to an open game.

use std::sync::atomic::{AtomicU64, Ordering};

/// Never used twice, so that nothing meant for a closed game can reach the one that took its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(u64);

impl GameId {
    pub(super) fn unused() -> GameId {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        GameId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
