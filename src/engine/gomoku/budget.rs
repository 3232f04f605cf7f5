//! When a search must stop.

use std::time::{Duration, Instant};

use crate::engine::Limits;

const NODES_BETWEEN_LOOKS: u64 = 128;
/// Nodes worth a slot in the table, for each millisecond.
const SLOTS_PER_MILLISECOND: u64 = 600;

/// A point in a search, by the clock and by the count of nodes.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    time: Instant,
    nodes: u64,
}

pub struct Budget {
    limits: Limits,
    end: Mark,
    pub nodes: u64,
    is_spent: bool,
}

impl Budget {
    pub fn new(limits: &Limits, nodes: u64) -> Budget {
        // The margin is for freeing the tables, printing, and the start and end of the process.
        let left = limits.time_left();
        let margin = (Duration::from_millis(5) + left / 50).min(Duration::from_millis(40)).min(left / 2);
        let end = Mark { time: Instant::now() + (left - margin), nodes };
        Budget { limits: limits.clone(), end, nodes: 0, is_spent: false }
    }

    pub fn slots_needed(&self) -> u64 {
        let milliseconds = u64::try_from(self.limits.time_left().as_millis()).unwrap_or(u64::MAX);
        self.end.nodes.min(milliseconds.saturating_mul(SLOTS_PER_MILLISECOND))
    }

    /// Counts a node, and tells whether to stop.
    pub fn spend(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) {
            self.look();
        }
        self.is_spent
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    fn look(&mut self) {
        self.is_spent = self.nodes >= self.end.nodes || self.limits.is_cancelled() || Instant::now() >= self.end.time;
    }

    /// Allows only a share of what is left, and at most `nodes` more. Gives the end to pass to [`Budget::end_at`].
    pub fn narrow(&mut self, percent: u32, nodes: u64) -> Mark {
        let (whole, now) = (self.end, Instant::now());
        let share = whole.nodes.saturating_sub(self.nodes) / 100 * u64::from(percent);
        let time = now + whole.time.saturating_duration_since(now) / 100 * percent;
        self.end_at(Mark { time, nodes: self.nodes + share.min(nodes) });
        whole
    }

    pub fn end_at(&mut self, end: Mark) {
        self.end = end;
        self.look();
    }
}
