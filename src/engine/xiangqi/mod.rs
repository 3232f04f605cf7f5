//! The xiangqi searcher.

#[cfg(feature = "lab")]
pub mod lab;

use crate::rules::xiangqi::Xiangqi;

use super::{Advice, Limits};

/// The score at which the mover can expect 73% of the game, on a logistic curve.
pub const SCORE_SCALE: f64 = 200.0;

pub fn advise(_: &Xiangqi, _: &Limits) -> Option<Advice> {
    None
}
