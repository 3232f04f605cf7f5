//! How far the solver gets, and whether it is right.

use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::engine::common::lab::LabResult;
use crate::engine::linego::LineGoEngine;
use crate::engine::linego::reference::plain_value;
use crate::engine::linego::solver::Solver;
use crate::engine::{Limits, STRONGEST};
use crate::rules::linego::{BLACK, WHITE};
use crate::rules::{Rules, Side};

use super::games::random_game;

/// A lead for one side to prove.
pub struct Target {
    pub side: Side,
    pub lead: i32,
}

/// Solves the empty line, or works only on one target, then audits what has been proved.
pub fn prove(size: u8, seconds: u32, only: Option<Target>) -> LabResult<()> {
    let game = random_game(size, 0, &mut Rng::with_seed(0))?;
    let limits = Limits::new(Duration::from_secs(seconds.into()), STRONGEST, 0);
    let must_stop = || limits.are_reached();
    let mut solver = Solver::new(&game);
    let mut question = solver.question(None);
    match only {
        Some(Target { side, lead }) => {
            while question.claims[side].floor < lead && !must_stop() {
                solver.attempt(&mut question, side, lead, &must_stop);
            }
        }
        None => solver.solve(&mut question, &must_stop),
    }
    let least = question.claims[BLACK].floor;
    let most = -question.claims[WHITE].floor;
    println!("{size} points: Black's lead is from {least} to {most}, after {} nodes", question.nodes());
    for (side, name) in [(BLACK, "Black"), (WHITE, "White")] {
        println!("{name}'s proof passes the audit, with {} steps", solver.audit(&question, side)?);
    }
    Ok(())
}

/// Solves random middle games, audits each proof, and compares with plain alpha-beta where that finishes.
pub fn compare(size: u8, games: u64, plain_nodes: u64) -> LabResult<()> {
    let mut compared = 0;
    let mut most_nodes = 0;
    for seed in 0..games {
        let mut rng = Rng::with_seed(seed);
        let game = random_game(size, rng.usize(..=4 * usize::from(size)), &mut rng)?;
        let mut solver = Solver::new(&game);
        let mut question = solver.question(None);
        solver.solve(&mut question, &|| false);
        most_nodes = most_nodes.max(question.nodes());
        for side in Side::BOTH {
            solver.audit(&question, side).map_err(|flaw| format!("seed {seed}: {flaw}"))?;
        }
        if let Some(value) = plain_value(&game, plain_nodes) {
            compared += 1;
            if question.value(game.to_move()) != Some(value) {
                return Err(format!("seed {seed}: plain alpha-beta gives {value}").into());
            }
        }
    }
    println!("{size} points: {games} solved and audited, {compared} compared, all equal; at most {most_nodes} nodes");
    Ok(())
}

/// How often a hint for a random middle game is exact, and how close to its deadline it comes.
pub fn reach(size: u8, games: u64, ms: u64) -> LabResult<()> {
    let mut exact = 0;
    let mut complete = 0;
    let mut slowest = Duration::ZERO;
    for seed in 0..games {
        let mut rng = Rng::with_seed(seed);
        let game = random_game(size, rng.usize(..=usize::from(size)), &mut rng)?;
        let started = Instant::now();
        let limits = Limits::new(Duration::from_millis(ms), STRONGEST, seed);
        let advice = LineGoEngine::default().search(&game, &limits, &mut |_| {}).ok_or("there is no advice")?;
        slowest = slowest.max(started.elapsed());
        exact += u32::from(advice.is_exact);
        complete += u32::from(advice.values.len() == game.legal_moves().len());
    }
    println!("{size} points: {exact} of {games} exact, {complete} with every move's value; slowest {slowest:.0?}");
    Ok(())
}
