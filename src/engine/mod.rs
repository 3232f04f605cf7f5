//! The searchers behind hints, review and the computer's seat. They use the rules' own move generators.

mod external;
pub mod gomoku;
mod limits;
pub mod linego;
mod purpose;
pub mod review;
pub mod xiangqi;

pub use external::{Adviser, Trouble};
pub use limits::{Dice, Limits, STRONGEST};
pub use purpose::Purpose;

use crate::rules::{Kind, Move, Position};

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
        let scale = match kind {
            Kind::Xiangqi => xiangqi::SCORE_SCALE,
            Kind::Gomoku => gomoku::SCORE_SCALE,
            Kind::LineGo => linego::SCORE_SCALE,
        };
        self.win_in.map_or(1.0 / (1.0 + (-self.score / scale).exp()), |moves| f64::from(moves > 0))
    }
}

/// A move that [`crate::rules::Rules::play`] accepts, or `None` when the game is over.
pub fn advise(position: &Position, limits: &Limits) -> Option<Advice> {
    match position {
        _ if position.outcome().is_some() => None,
        Position::Xiangqi(game) => xiangqi::advise(game, limits),
        Position::Gomoku(game) => gomoku::advise(game, limits),
        Position::LineGo(game) => linego::advise(game, limits),
    }
}
