//! The worth of a position, without looking ahead.

use crate::rules::BySide;
use crate::rules::xiangqi::{BLACK, Board, RED};

use super::features::{self, FeatureCounter, OPENING};
use super::score::LARGEST_ESTIMATE;
use super::weights::{Term, Weights};

/// The share of a lead that counts when nothing makes it harder or easier to win with.
pub const WHOLE: i32 = 256;
pub const LEAST_SHARE: i32 = 8;

struct Sum<'a> {
    weights: &'a Weights,
    opening: i32,
    ending: i32,
}

impl FeatureCounter for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, term: Term, case: usize, times: i32) {
        let [opening, ending] = self.weights[term.start + case];
        self.opening += i32::from(opening) * times;
        self.ending += i32::from(ending) * times;
    }
}

/// The score for the side to move.
pub fn evaluate(board: &Board, weights: &Weights) -> i32 {
    let mut sums = BySide([RED, BLACK].map(|_| Sum { weights, opening: 0, ending: 0 }));
    let scaling = features::count(board, &mut sums);
    let us = board.to_move();
    let opening = sums[us].opening - sums[!us].opening;
    let ending = sums[us].ending - sums[!us].ending;
    let lead = (opening * scaling.phase + ending * (OPENING - scaling.phase)) / OPENING;
    // Many endings are drawn a piece ahead, so the material left decides how much of a lead counts.
    let [army, odds] = scaling.winning[if lead > 0 { us } else { !us }].map(|index| i32::from(weights[index][0]));
    (lead * (WHOLE + army + odds).max(LEAST_SHARE) / WHOLE).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
}
