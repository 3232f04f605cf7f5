//! The result of a search.

use crate::rules::{Kind, Move};

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// The suggested move, then the play expected after it. Never empty.
    pub line: Vec<Move>,
    /// For the seat to act. Line go counts points, komi included; the other games have scales of their own.
    pub score: f64,
    /// The mover's own moves to a proven win, negative for a proven loss.
    pub win_in: Option<i32>,
    pub depth: u32,
    pub nodes: u64,
    /// Line go: whether `score` is the result of perfect play, and not an estimate.
    pub is_exact: bool,
    /// Line go: the exact score after each move for which one was found.
    pub values: Vec<(Move, f64)>,
}

impl Advice {
    /// The share of the game that the seat to act can expect, from 0 to 1.
    pub fn prospects(&self, kind: Kind) -> f64 {
        match self.win_in {
            Some(moves) => f64::from(moves > 0),
            None => 1.0 / (1.0 + (-self.score / score_scale(kind)).exp()),
        }
    }
}

/// The score at which the mover can expect 73% of the game, on a logistic curve.
pub const fn score_scale(kind: Kind) -> f64 {
    match kind {
        Kind::Xiangqi | Kind::Gomoku => 200.0,
        Kind::LineGo => 1.0,
    }
}
