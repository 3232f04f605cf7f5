//! The scale of scores below the proven wins.

use crate::engine::common::score::PROVEN;

/// Comes off a win that was found against the plausible defences only.
pub const UNPROVEN_PENALTY: i32 = 10_000;
/// Scores from here up are wins, proven or not.
pub const WINNING: i32 = PROVEN - UNPROVEN_PENALTY;
/// No evaluation goes beyond this.
pub const LARGEST_ESTIMATE: i32 = 5000;
