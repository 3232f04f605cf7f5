//! How far the solver gets, and whether it is right.

use std::time::{Duration, Instant};

use crate::engine::linego::reference::plain_value;
use crate::engine::linego::solver::Solver;
use crate::engine::{Dice, Limits, STRONGEST};
use crate::rules::linego::{BLACK, WHITE};
use crate::rules::{Rules, Side};

use super::{Failure, random_game};

/// Works on the empty line, or only on one lead for Black (`true`) or White, then audits what has been proved.
pub fn prove(size: u8, seconds: u32, only: Option<(bool, i8)>) -> Result<(), Failure> {
    let game = random_game(size, 0, &mut Dice::with_seed(0))?;
    let limits = Limits::new(Duration::from_secs(seconds.into()), STRONGEST, 0);
    let must_stop = || limits.are_reached();
    let mut solver = Solver::new(&game);
    let mut question = solver.question(None);
    match only.map(|(is_black, lead)| (if is_black { BLACK } else { WHITE }, i32::from(lead))) {
        Some((side, lead)) => {
            while question.claims[side].floor < lead && !must_stop() {
                solver.attempt(&mut question, side, lead, &must_stop);
            }
        }
        None => solver.settle(&mut question, &must_stop),
    }
    let (least, most) = (question.claims[BLACK].floor, -question.claims[WHITE].floor);
    println!("{size} points: Black's lead is from {least} to {most}, after {} nodes", question.nodes());
    for (side, name) in [(BLACK, "Black"), (WHITE, "White")] {
        println!("{name}'s proof passes the audit, with {} steps", solver.audit(&question, side)?);
    }
    Ok(())
}

/// Solves random middle games, audits each proof, and compares with plain alpha-beta where that finishes.
pub fn compare(size: u8, games: u64, plain_nodes: u64) -> Result<(), Failure> {
    let (mut compared, mut most_nodes) = (0, 0);
    for seed in 0..games {
        let mut dice = Dice::with_seed(seed);
        let game = random_game(size, dice.usize(..=4 * usize::from(size)), &mut dice)?;
        let mut solver = Solver::new(&game);
        let mut question = solver.question(None);
        solver.settle(&mut question, &|| false);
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
pub fn reach(size: u8, games: u64, ms: u64) -> Result<(), Failure> {
    let (mut exact, mut complete, mut slowest) = (0, 0, Duration::ZERO);
    for seed in 0..games {
        let mut dice = Dice::with_seed(seed);
        let game = random_game(size, dice.usize(..=usize::from(size)), &mut dice)?;
        let (started, limits) = (Instant::now(), Limits::new(Duration::from_millis(ms), STRONGEST, seed));
        let advice = crate::engine::linego::advise(&game, &limits).ok_or("there is no advice")?;
        slowest = slowest.max(started.elapsed());
        exact += u32::from(advice.is_exact);
        complete += u32::from(advice.values.len() == game.legal_moves().len());
    }
    println!("{size} points: {exact} of {games} exact, {complete} with every move's value; slowest {slowest:.0?}");
    Ok(())
}
