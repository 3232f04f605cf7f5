//! What several commands print in the same way: results and illegal moves.

use serde_json::{Value, json};

use crate::base::Named;
use crate::rules::{Kind, Move, Outcome, Position, Reason, Refusal};
use crate::text::{commands, excerpt, refusals};

/// A move on the command line that the rules refused.
pub struct IllegalMove {
    ply: usize,
    text: String,
    refusal: Refusal,
    explanation: String,
}

impl IllegalMove {
    pub fn message(&self) -> String {
        commands::ILLEGAL_MOVE.with(&[&self.ply, &excerpt(&self.text), &self.explanation])
    }

    pub fn json(&self) -> Value {
        json!({"ply": self.ply, "move": self.text, "reason": self.refusal.name(), "message": self.explanation})
    }
}

/// Plays moves as far as they are legal, showing `before_move` each position and the move it accepts.
pub fn play_moves(
    position: &mut Position,
    moves: &[String],
    mut before_move: impl FnMut(&Position, Move),
) -> Result<(), IllegalMove> {
    // One argument may hold several moves, as when a shell variable is quoted.
    for (ply, text) in (1..).zip(moves.iter().flat_map(|moves| moves.split_whitespace())) {
        let read = if position.outcome().is_some() { Err(Refusal::GameOver) } else { position.read_move(text) };
        match read.and_then(|mv| Ok((mv, position.after(mv)?))) {
            Ok((mv, next)) => before_move(&std::mem::replace(position, next), mv),
            Err(refusal) => {
                let explanation = refusals::refusal(position.kind(), position.to_move(), &refusal);
                return Err(IllegalMove { ply, text: text.into(), refusal, explanation });
            }
        }
    }
    Ok(())
}

pub fn result_json(kind: Kind, outcome: Option<Outcome>) -> Value {
    json!(outcome.map(|outcome| outcome.winner.map_or("draw", |side| kind.colour(side).name())))
}

pub fn reason_json(outcome: Option<Outcome>) -> Value {
    json!(outcome.map(|outcome| outcome.reason).filter(|&reason| reason != Reason::Unstated).map(Reason::name))
}

/// A whole number without its `.0`.
pub fn number_json(number: f64) -> Value {
    if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
}
