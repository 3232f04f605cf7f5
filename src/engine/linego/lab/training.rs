//! Learns the patterns' weights from nothing, by self-play: each evaluation is moved towards what a search finds.

use fastrand::Rng;

use crate::engine::STRONGEST;
use crate::engine::common::budget::Budget;
use crate::engine::common::lab::{LabResult, level_limits};
use crate::engine::linego::moves::follows_pass;
use crate::engine::linego::patterns::{LETTERS, POINT, Patterns, WIDTH, WINDOWS, mirrored, windows};
use crate::engine::linego::search::Search;
use crate::engine::linego::table::TranspositionTable;
use crate::rules::Rules;

use super::games::random_game;

const SIZES: std::ops::RangeInclusive<u8> = 7..=26;
const DEPTH: u8 = 3;
const NODES: u64 = 1000;
/// The share of an error that is corrected, at the first game. It falls to nothing at the last.
const FIRST_RATE: f64 = 0.2;
/// One move in so many is random, so that the positions after mistakes are learnt too.
const EXPLORATION: u32 = 8;

/// Prints the contents of `assets/linego-patterns.tsv`.
pub fn train(games: u32) -> LabResult<()> {
    let mut weights = vec![0.0; WINDOWS];
    let mut patterns = Patterns(vec![0; WINDOWS]);
    let mut rng = Rng::with_seed(1);
    for played in 0..games {
        let size = rng.u8(SIZES);
        let rate = FIRST_RATE * f64::from(games - played) / f64::from(games) / f64::from(size);
        let mut game = random_game(size, rng.usize(..usize::from(size / 2)), &mut rng)?;
        while game.outcome().is_none() && game.earlier().len() < 4 * usize::from(size) {
            let budget = Budget::new(&level_limits(STRONGEST, None, 0), NODES);
            let table = TranspositionTable::new(NODES);
            let found = Search::new(&game, &patterns, &table, budget).run(DEPTH, &[], |_| 0, &mut |_| {});
            // The evaluation does not know that a pass would end the game.
            if !follows_pass(&game) {
                let seen = || windows(game.line(), game.to_move()).map(|window| window.min(mirrored(window)));
                let error = f64::from(found.score) - seen().map(|window| weights[window]).sum::<f64>();
                for window in seen() {
                    weights[window] += rate * error;
                    let rounded = weights[window].round() as i16;
                    patterns.0[window] = rounded;
                    patterns.0[mirrored(window)] = rounded;
                }
            }
            let mv =
                if rng.u32(..EXPLORATION) == 0 { rng.choice(game.legal_moves()) } else { found.line.first().copied() };
            game.play(mv.ok_or("there is no move")?).map_err(|refusal| format!("{refusal:?}"))?;
        }
    }
    println!("window\tweight, in 1/{POINT} of a point for X, who is to move; from `lab linego train {games}`");
    for window in (0..WINDOWS).filter(|&window| window <= mirrored(window) && patterns.0[window] != 0) {
        let letters: String = (0..WIDTH).rev().map(|place| char::from(LETTERS[window >> (2 * place) & 3])).collect();
        println!("{letters}\t{}", patterns.0[window]);
    }
    Ok(())
}
