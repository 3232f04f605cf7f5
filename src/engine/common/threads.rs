//! How many threads a search may use.

use std::sync::LazyLock;
use std::thread;

/// For a thread that searches, since the searchers recurse deeply.
pub const STACK_SIZE: usize = 16 << 20;
/// More threads than this are used only when asked for.
const MOST_AUTOMATIC: u8 = 8;

/// How many threads the strongest level searches on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threads {
    /// Up to half the cores, which leaves the rest of the machine usable.
    Auto,
    /// From 1 to [`Threads::MOST`].
    Count(u8),
}

impl Threads {
    pub const MOST: u8 = 64;

    pub fn count(self) -> u8 {
        match self {
            Threads::Auto => (Threads::cores() / 2).clamp(1, MOST_AUTOMATIC),
            Threads::Count(count) => count,
        }
    }

    /// Those that the program may use, up to [`Threads::MOST`].
    pub fn cores() -> u8 {
        static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
        (*CORES).min(Threads::MOST.into()) as u8
    }
}
