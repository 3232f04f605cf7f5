//! Line go: an exact solver, and an estimating search for what it cannot finish. See `docs/engine-linego.md`.

mod exact;
#[cfg(feature = "lab")]
pub mod lab;
mod levels;
mod moves;
mod patterns;
#[cfg(any(test, feature = "lab"))]
mod reference;
mod search;
mod solver;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use exact::{Solution, solve};

use crate::rules::linego::{BLACK, Ko, LineGo};
use crate::rules::{Move, Rules};

use super::{Advice, Dice, Limits, STRONGEST};
use exact::Analysis;
use levels::Level;
use moves::{follows_pass, lead_of};
use patterns::{POINT, Patterns};
use search::Search;

/// On longer lines than this the solver may never finish.
pub const LONGEST_SOLVED: u8 = 11;

pub fn advise(game: &LineGo, limits: &Limits) -> Option<Advice> {
    if game.outcome().is_some() {
        return None;
    }
    // Freeing the tables takes a time that grows with the time spent filling them.
    let time = limits.time_left().mul_f64(0.97).saturating_sub(Duration::from_millis(4));
    let limits = limits.lasting(time);
    if limits.level < STRONGEST || game.ko() != Ko::Superko {
        return Some(estimate(game, &limits));
    }
    let solving = limits.lasting(time.mul_f64(solver_share(game.line().size())));
    let mut analysis = Analysis::new(game);
    if analysis.solve_position(&|| solving.are_reached()) {
        analysis.solve_moves(&|| limits.are_reached());
        return Some(analysis.advice());
    }
    let (proved, (least, most)) = (analysis.advice(), analysis.bounds());
    drop(analysis);
    let guess = estimate(game, &limits);
    let (least, most) = (score_of(game, least.into()), score_of(game, most.into()));
    let nodes = proved.nodes + guess.nodes;
    // A proof is worth more than a guess, when it wins or when the guess promises no more.
    let trusts_proof = proved.win_in.is_some_and(|moves| moves > 0) || guess.score < least;
    Some(match guess.win_in {
        Some(_) => Advice { nodes, ..guess },
        None if trusts_proof => Advice { score: guess.score.max(least).min(most), nodes, ..proved },
        None => Advice { score: guess.score.min(most), win_in: proved.win_in, values: proved.values, nodes, ..guess },
    })
}

/// The part of the time in which the solver may try, before the estimating search gets the rest.
fn solver_share(size: u8) -> f64 {
    if size <= LONGEST_SOLVED + 2 { 0.8 } else { 0.2 }
}

fn estimate(game: &LineGo, limits: &Limits) -> Advice {
    let count = score_of(game, lead_of(game.line(), game.to_move()).into());
    if follows_pass(game) && count > 0.0 {
        return Advice { line: vec![Move::Pass], score: count, win_in: Some(1), depth: 1, ..Advice::default() };
    }
    let (level, patterns, mut dice) = (Level::new(limits.level), Patterns::tuned(), Dice::with_seed(limits.seed));
    let must_stop = || limits.are_reached();
    let search = Search::new(game, &patterns, level.budget, &must_stop);
    let found = search.run(|after| level.bias(game, after, &mut dice));
    let score = score_of(game, f64::from(found.score) / f64::from(POINT));
    Advice { line: found.line, score, depth: found.depth.into(), nodes: found.nodes, ..Advice::default() }
}

/// The mover's score when it ends with this lead, rounded as the rules round theirs.
fn score_of(game: &LineGo, lead: f64) -> f64 {
    let komi = if game.to_move() == BLACK { game.komi() } else { -game.komi() };
    // Adding zero turns -0 into 0.
    ((lead - komi) * 1e6).round() / 1e6 + 0.0
}
