//! How the levels compare with each other and with perfect play.

use std::time::Duration;

use fastrand::Rng;

use crate::engine::STRONGEST;
use crate::engine::common::lab::{LabResult, level_limits, play_match};
use crate::engine::linego::moves::lead_of;
use crate::engine::linego::{LineGoEngine, solve};
use crate::rules::Rules;
use crate::rules::linego::LineGo;

use super::games::random_game;

const OPENING_PLIES: usize = 2;

/// Plays a level against the one below, from random openings, and describes the result.
pub fn play_level_below(size: u8, pairs: u64, milliseconds: u64, higher: u8) -> LabResult<String> {
    let time = Some(Duration::from_millis(milliseconds));
    let mut rng = Rng::with_seed(1);
    let mut total_margin = 0;
    let mut total_plies = 0;
    let play = |mut game: LineGo, tested| {
        let mut engine = LineGoEngine::default();
        loop {
            let level = if game.to_move() == tested { higher } else { higher - 1 };
            let Some(advice) = engine.search(&game, &level_limits(level, time, rng.u64(..)), &mut |_| {}) else {
                break;
            };
            game.play(advice.line[0]).map_err(|refusal| format!("{refusal:?} in {}", game.spell()))?;
        }
        total_margin += lead_of(game.line(), tested);
        total_plies += game.earlier().len();
        Ok(game.outcome().and_then(|outcome| outcome.winner))
    };
    let score = play_match(pairs, |pair| random_game(size, OPENING_PLIES, &mut Rng::with_seed(pair)), play)?;
    let margin = f64::from(total_margin) / score.games();
    let plies = total_plies as f64 / score.games();
    Ok(format!("{score}, mean margin {margin:+.1}, mean length {plies:.0}"))
}

/// How often each level that does not use the solver finds a perfect move, in random positions where not all are.
pub fn accuracy(size: u8, games: u64) -> LabResult<()> {
    let mut perfect = [0; STRONGEST as usize - 1];
    let mut asked = 0;
    let mut engine = LineGoEngine::default();
    for seed in 0..games {
        let mut rng = Rng::with_seed(seed);
        let game = random_game(size, rng.usize(..=usize::from(size)), &mut rng)?;
        let solution = solve(&game, true);
        if solution.moves.iter().any(|&(_, value)| value != solution.value) {
            asked += 1;
            for (level, count) in (1..).zip(&mut perfect) {
                let limits = level_limits(level, None, rng.u64(..));
                let mv = engine.search(&game, &limits, &mut |_| {}).ok_or("there is no advice")?.line[0];
                *count += u32::from(solution.moves.contains(&(mv, solution.value)));
            }
        }
    }
    println!("{size} points: perfect moves in {asked} positions, from level 1 up: {perfect:?}");
    Ok(())
}
