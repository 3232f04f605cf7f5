//! How the levels compare with each other and with perfect play.

use std::time::Duration;

use crate::engine::linego::{advise, solve};
use crate::engine::{Dice, Limits, STRONGEST};
use crate::rules::linego::{BLACK, LineGo};
use crate::rules::{Move, Rules, Side};

use super::{Failure, random_game};

const OPENING_PLIES: usize = 2;

fn choice(game: &LineGo, time: Duration, level: u8, dice: &mut Dice) -> Option<Move> {
    advise(game, &Limits::new(time, level, dice.u64(..)))?.line.first().copied()
}

/// Plays a level against the one below, from random openings with both colours.
pub fn rung(size: u8, pairs: u64, ms: u64, level: u8) -> Result<(), Failure> {
    let (mut margins, mut plies) = (Vec::new(), 0);
    for seed in 0..pairs {
        let mut dice = Dice::with_seed(seed);
        let opening = random_game(size, OPENING_PLIES, &mut dice)?;
        for stronger in Side::BOTH {
            let mut game = opening.clone();
            loop {
                let level = level.saturating_sub(u8::from(game.to_move() != stronger));
                // Only the strongest level is bound by the clock.
                let time = Duration::from_millis(if level == STRONGEST { ms } else { 60_000 });
                let Some(mv) = choice(&game, time, level, &mut dice) else { break };
                game.play(mv).map_err(|refusal| format!("seed {seed}: {refusal:?}"))?;
            }
            margins.push(if stronger == BLACK { game.line().lead() } else { -game.line().lead() });
            plies += game.earlier().len();
        }
    }
    let [won, drawn, lost] = [1, 0, -1].map(|sign| margins.iter().filter(|margin| margin.signum() == sign).count());
    let games = margins.len().max(1) as f64;
    let (margin, plies) = (f64::from(margins.iter().sum::<i32>()) / games, plies as f64 / games);
    println!("level {level}: +{won} ={drawn} -{lost}, mean margin {margin:+.1}, mean length {plies:.0}");
    Ok(())
}

/// How often each level that does not use the solver finds a perfect move, in random positions where not all are.
pub fn accuracy(size: u8, games: u64) -> Result<(), Failure> {
    let (mut perfect, mut asked) = ([0; STRONGEST as usize - 1], 0);
    for seed in 0..games {
        let mut dice = Dice::with_seed(seed);
        let game = random_game(size, dice.usize(..=usize::from(size)), &mut dice)?;
        let solution = solve(&game, true);
        if solution.moves.iter().any(|&(_, value)| value != solution.value) {
            asked += 1;
            for (level, count) in (1..).zip(&mut perfect) {
                let mv = choice(&game, Duration::from_secs(60), level, &mut dice).ok_or("there is no advice")?;
                *count += u32::from(solution.moves.contains(&(mv, solution.value)));
            }
        }
    }
    println!("{size} points: perfect moves in {asked} positions, from level 1 up: {perfect:?}");
    Ok(())
}
