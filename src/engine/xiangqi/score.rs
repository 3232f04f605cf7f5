//! The scale of scores. Evaluations lie within [`LARGEST_ESTIMATE`]; rulings and mates lie beyond it.

use crate::engine::common::score::WIN;

pub const MOST_PLIES: usize = 120;

pub const LARGEST_ESTIMATE: i32 = 8_000;
/// A win by the opponent's perpetual check or chase. It depends on the path, so it is never claimed as a proof.
pub const RULED_WIN: i32 = 9_000;
pub const INFINITE: i32 = WIN + 1;
