//! How long and how well a search may think.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::rules::Move;

use super::levels::STRONGEST;
use super::threads::Threads;

#[derive(Clone, Debug)]
pub struct Limits {
    /// The answer is due by then.
    pub deadline: Instant,
    pub level: u8,
    /// For the choices of the lower levels and of openings. The same seed gives the same choices.
    pub seed: u64,
    /// The search should begin with none of these moves.
    pub excluded: Vec<Move>,
    threads: Threads,
    /// Shared by clones.
    cancelled: Arc<AtomicBool>,
}

impl Limits {
    pub fn new(time: Duration, level: u8, seed: u64) -> Limits {
        Limits {
            deadline: Instant::now() + time,
            level: level.clamp(1, STRONGEST),
            seed,
            excluded: Vec::new(),
            threads: Threads::Count(1),
            cancelled: Arc::default(),
        }
    }

    /// The same limits with a deadline of their own. Cancelling either cancels both.
    pub fn lasting(&self, time: Duration) -> Limits {
        Limits { deadline: Instant::now() + time, ..self.clone() }
    }

    pub fn excluding(self, moves: &[Move]) -> Limits {
        Limits { excluded: moves.to_vec(), ..self }
    }

    pub fn on_threads(self, threads: Threads) -> Limits {
        Limits { threads, ..self }
    }

    /// The lower levels use one thread, so that a seed decides their moves.
    pub fn search_threads(&self) -> u8 {
        if self.level == STRONGEST { self.threads.count() } else { 1 }
    }

    /// The same limits, except that cancelling either leaves the other alone.
    pub fn cancelled_separately(&self) -> Limits {
        Limits { cancelled: Arc::default(), ..self.clone() }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// For a signal handler to set.
    #[cfg(unix)]
    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        self.cancelled.clone()
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// Whether the search must stop now. This reads the clock, so ask only every so many nodes.
    pub fn are_reached(&self) -> bool {
        self.is_cancelled() || Instant::now() >= self.deadline
    }
}
