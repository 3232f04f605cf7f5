//! The gomoku searcher.

#[cfg(feature = "lab")]
pub mod lab;

use crate::rules::gomoku::Gomoku;

use super::{Advice, Limits};

/// The score at which the mover can expect 73% of the game, on a logistic curve.
pub const SCORE_SCALE: f64 = 200.0;

pub fn advise(_: &Gomoku, _: &Limits) -> Option<Advice> {
    None
}
