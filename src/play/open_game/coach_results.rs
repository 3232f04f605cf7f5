//! What the coach has been asked about a game, and what it has found.

use crate::engine::Advice;
use crate::game::NodeId;
use crate::play::coach::Question;
use crate::rules::Move;

#[derive(Default)]
pub struct CoachResults {
    /// The hint or review that a person is waiting for.
    pub asked: Option<Question>,
    pub hint: Option<Hint>,
    /// The line that was reviewed.
    pub graph: Vec<GraphPoint>,
    /// How many positions the review under way has judged.
    pub positions_reviewed: usize,
    /// The share of the game that the computer expected when it last moved.
    pub computer_prospects: Option<f64>,
}

pub struct Hint {
    pub node: NodeId,
    pub advice: Advice,
}

#[derive(Clone, Copy, Debug)]
pub struct GraphPoint {
    pub node: NodeId,
    /// The share of the game that the first side can expect there.
    pub prospects: f64,
    /// What should have been played in place of the move that led there.
    pub better: Option<Move>,
}
