//! The linego searcher.

#[cfg(feature = "lab")]
pub mod lab;

use crate::rules::linego::LineGo;

use super::{Advice, Limits};

/// The score at which the mover can expect 73% of the game, on a logistic curve.
pub const SCORE_SCALE: f64 = 1.0;

pub fn advise(_: &LineGo, _: &Limits) -> Option<Advice> {
    None
}
