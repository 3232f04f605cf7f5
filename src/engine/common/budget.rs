//! Counts the nodes of a search, and tells it when to stop.

use std::time::{Duration, Instant};

use super::limits::Limits;

/// The clock, the node limit and the cancel flag are read only this often.
const NODES_BETWEEN_CHECKS: u64 = 128;

/// Where a budget runs out, by the clock and by the count of nodes.
#[derive(Clone, Copy, Debug)]
pub struct BudgetEnd {
    time: Instant,
    nodes: u64,
}

pub struct Budget {
    limits: Limits,
    end: BudgetEnd,
    nodes: u64,
    is_spent: bool,
}

impl Budget {
    pub fn new(limits: &Limits, most_nodes: u64) -> Budget {
        // The margin is for freeing the tables, printing, and the start and end of the process.
        let left = limits.time_left();
        let margin = (Duration::from_millis(5) + left / 50).min(Duration::from_millis(40)).min(left / 2);
        let end = BudgetEnd { time: Instant::now() + (left - margin), nodes: most_nodes };
        Budget { limits: limits.clone(), end, nodes: 0, is_spent: false }
    }

    /// The nodes counted so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts a node, and tells whether to stop.
    #[inline]
    pub fn spend(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.check();
        }
        self.is_spent
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    #[cold]
    fn check(&mut self) {
        self.is_spent = self.nodes >= self.end.nodes || self.limits.is_cancelled() || Instant::now() >= self.end.time;
    }

    /// Replaces the limit that was given to [`Budget::new`].
    pub fn set_most_nodes(&mut self, most_nodes: u64) {
        self.end.nodes = most_nodes;
    }

    /// Allows only a share of what is left, and at most `nodes` more. Returns the old end, for [`Budget::end_at`].
    pub fn narrow(&mut self, percent: u32, nodes: u64) -> BudgetEnd {
        let whole = self.end;
        let now = Instant::now();
        let share = whole.nodes.saturating_sub(self.nodes) / 100 * u64::from(percent);
        let time = now + whole.time.saturating_duration_since(now) / 100 * percent;
        self.end_at(BudgetEnd { time, nodes: self.nodes + share.min(nodes) });
        whole
    }

    pub fn end_at(&mut self, end: BudgetEnd) {
        self.end = end;
        self.check();
    }
}
