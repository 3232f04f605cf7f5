//! The xiangqi searcher. `docs/engine-xiangqi.md` describes it.

mod evaluation;
mod exchange;
mod features;
mod history;
#[cfg(feature = "lab")]
pub mod lab;
mod level;
mod picker;
mod root;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod trail;
mod weights;

use std::time::{Duration, Instant};

use crate::rules::xiangqi::Xiangqi;

use super::{Advice, Limits};
use level::Level;
use search::{Brief, Memory};

/// Fewer than the search visits: a table that stays in the cache gains more than it forgets.
const ENTRIES_PER_MILLISECOND: u64 = 600;

pub fn advise(game: &Xiangqi, limits: &Limits) -> Option<Advice> {
    let (level, time) = (Level::numbered(limits.level), limits.time_left());
    // A lower level's table must not depend on the clock, or its moves would.
    let entries = match limits.level {
        super::STRONGEST => ENTRIES_PER_MILLISECOND.saturating_mul(time.as_millis() as u64),
        _ => 1 << 15,
    };
    // Time to free the table, and for the program to answer.
    let margin = (Duration::from_millis(3) + time / 100).min(Duration::from_millis(20)).min(time / 2);
    let brief = Brief { weights: &weights::TUNED, level, limits, stop_at: Instant::now() + (time - margin) };
    root::choose(game, brief, &mut Memory::new(entries))
}
