//! Finding where a game turned.

use std::time::Duration;

use crate::rules::{Move, Position, Seat, Side};

use super::{Advice, Adviser, Limits, Trouble};

/// The share of the game that a move must throw away to be marked.
const MISTAKE: f64 = 0.15;
const BLUNDER: f64 = 0.3;
/// A win that is no longer proven has not been missed while this much of it is left.
const STILL_WINNING: f64 = 0.9;
const LONGEST_BETTER_LINE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    Mistake,
    Blunder,
    MissedWin,
}

/// The judgement of one position of a game, and of the move that led to it.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The share of the game that the first side can expect.
    pub prospects: f64,
    /// What was wrong with the move, and the line that was better.
    pub lapse: Option<(Lapse, Vec<Move>)>,
}

/// Judges the start and the position after each move, giving each `time`. `progress` hears how many are done.
pub fn review(
    mut position: Position,
    moves: &[Move],
    adviser: &mut Adviser,
    (time, limits): (Duration, &Limits),
    mut progress: impl FnMut(usize),
) -> Result<Vec<Finding>, Trouble> {
    let mut findings: Vec<Finding> = Vec::new();
    let mut last: Option<(Seat, Advice, Move)> = None;
    for next in moves.iter().copied().map(Some).chain([None]) {
        let advice = adviser.advise(&position, &limits.lasting(time))?;
        if limits.is_cancelled() {
            return Err(Trouble::Cancelled);
        }
        let prospects = match (&advice, position.outcome(), findings.last()) {
            (Some(advice), ..) => share(position.side_of(position.seat_to_act()), advice.prospects(position.kind())),
            // The record played on past an arbiter's ruling.
            (None, _, Some(before)) if next.is_some() => before.prospects,
            (None, outcome, _) => outcome.and_then(|outcome| outcome.winner).map_or(0.5, |winner| share(winner, 1.0)),
        };
        let lapse = last.take().and_then(|(seat, mut before, played)| {
            let lapse = judge(&position, &before, played, share(position.side_of(seat), prospects))?;
            before.line.truncate(LONGEST_BETTER_LINE);
            Some((lapse, before.line))
        });
        findings.push(Finding { prospects, lapse });
        progress(findings.len());
        last = advice.zip(next).map(|(advice, mv)| (position.seat_to_act(), advice, mv));
        if next.is_some_and(|mv| position.replay(mv).is_err()) {
            break;
        }
    }
    Ok(findings)
}

/// Turns a side's share into the first side's, or back.
fn share(side: Side, share: f64) -> f64 {
    if side == Side::First { share } else { 1.0 - share }
}

/// `left` is the mover's share in `after`, the position that the move made.
fn judge(after: &Position, before: &Advice, played: Move, left: f64) -> Option<Lapse> {
    let was_won = before.win_in.is_some_and(|moves| moves > 0);
    let was_won_on_points = before.is_exact && before.score > 0.0;
    match before.prospects(after.kind()) - left {
        _ if before.line.first() == Some(&played) => None,
        _ if was_won_on_points => (left <= 0.5).then_some(Lapse::MissedWin),
        _ if was_won => (left < STILL_WINNING || (before.win_in == Some(1) && after.outcome().is_none()))
            .then_some(Lapse::MissedWin),
        BLUNDER.. => Some(Lapse::Blunder),
        MISTAKE.. => Some(Lapse::Mistake),
        _ => None,
    }
}
