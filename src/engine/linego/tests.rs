use std::time::Duration;

use fastrand::Rng;

use crate::base::Named;
use crate::engine::{Advice, Limits, STRONGEST};
use crate::rules::linego::{BLACK, Ko, LARGEST, LineGo, Setup, WHITE};
use crate::rules::{Move, Point, Rules, Side};

use super::moves::lead_of;
use super::patterns::{POINT, Patterns};
use super::reference::{plain_value, random_game};
use super::solver::Solver;
use super::{LineGoEngine, solve};

const AMPLE: Duration = Duration::from_secs(600);

fn sized(size: u8) -> Setup {
    Setup { size, ..Setup::default() }
}

/// A set-up from a row of `X`, `O` and `.`.
fn drawn(row: &str, to_move: Side) -> Setup {
    let stone = |(x, letter)| Some((Point::new(x, 0), Side::BOTH["XO".find(letter)?]));
    Setup { stones: (0..).zip(row.chars()).filter_map(stone).collect(), to_move, ..sized(row.len() as u8) }
}

fn played(setup: &Setup, moves: &str) -> LineGo {
    let mut game = LineGo::start(setup).unwrap();
    for text in moves.split_whitespace() {
        game.play(game.read_move(text).unwrap()).unwrap();
    }
    game
}

fn advise(game: &LineGo, limits: &Limits) -> Option<Advice> {
    LineGoEngine::default().search(game, limits, &mut |_| {})
}

fn advice(game: &LineGo, level: u8, seed: u64) -> Advice {
    advise(game, &Limits::new(AMPLE, level, seed)).unwrap()
}

fn point(number: u8) -> Move {
    Move::Place(Point::new(number - 1, 0))
}

fn middle_games(sizes: std::ops::RangeInclusive<u8>, count: u64) -> impl Iterator<Item = LineGo> {
    (0..count).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let size = rng.u8(sizes.clone());
        random_game(&sized(size), rng.usize(..=3 * usize::from(size)), &mut rng).unwrap()
    })
}

/// Plays to the end with a level for each side.
fn finished(mut game: LineGo, levels: [u8; 2], seed: u64) -> LineGo {
    while game.outcome().is_none() {
        assert!(game.earlier().len() < 1000, "the game drags on: {}", game.spell());
        let mv = advice(&game, levels[game.to_move() as usize], seed + game.earlier().len() as u64).line[0];
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn empty_lines_have_their_published_values() {
    let values: Vec<i32> = (1..=9).map(|size| solve(&played(&sized(size), ""), false).value).collect();
    assert_eq!(values, [0, 0, 3, 4, 0, 1, 2, 3, 0]);
}

#[test]
fn the_solver_agrees_with_plain_alpha_beta_on_every_move() {
    let mut compared = 0;
    for game in middle_games(2..=6, 250) {
        let solution = solve(&game, true);
        assert_eq!(solution.moves.iter().map(|&(mv, _)| mv).collect::<Vec<_>>(), game.legal_moves());
        assert!(solution.moves.contains(&(solution.best.unwrap(), solution.value)), "{game:?}");
        for (mv, value) in solution.moves {
            let mut next = game.clone();
            next.play(mv).unwrap();
            if let Some(lead) = plain_value(&next, 10_000) {
                assert_eq!(value, if next.to_move() == BLACK { lead } else { -lead }, "{next:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 400, "{compared}");
}

#[test]
fn proofs_on_longer_lines_pass_the_audit() {
    for game in middle_games(7..=9, 40) {
        let mut solver = Solver::new(&game);
        let mut question = solver.question(None);
        solver.solve(&mut question, &|| false);
        for side in Side::BOTH {
            assert_eq!(solver.audit(&question, side).err(), None, "{game:?}");
        }
    }
}

#[test]
fn the_audit_refuses_a_claim_that_is_one_point_too_high() {
    let game = played(&sized(7), "");
    let mut solver = Solver::new(&game);
    let mut question = solver.question(None);
    solver.solve(&mut question, &|| false);
    question.claims[BLACK].floor += 1;
    assert_eq!(solver.audit(&question, BLACK), Err("the game ends below the floor"));
}

#[test]
fn the_same_board_has_another_value_after_another_history() {
    let fresh = played(&drawn(".O", BLACK), "");
    let retaken = played(&sized(2), "1 2");
    assert_eq!(fresh.line(), retaken.line());
    assert_eq!((solve(&fresh, false).value, solve(&retaken, false).value), (2, -2));
}

#[test]
fn exact_advice_counts_komi_from_the_movers_side() {
    let found = advice(&played(&Setup { komi: 2.5, ..sized(7) }, "2"), STRONGEST, 0);
    assert_eq!((found.is_exact, found.score, found.values.len()), (true, 0.5, 6));
    assert!(found.values.contains(&(found.line[0], 0.5)) && found.win_in > Some(0));
    assert!(advice(&played(&Setup { komi: 2.5, ..sized(7) }, ""), STRONGEST, 0).win_in.unwrap() < 0);
}

#[test]
fn an_exact_line_ends_the_game_with_the_promised_score() {
    for mut game in middle_games(3..=8, 60) {
        let mover = game.to_move();
        let found = advice(&game, STRONGEST, 0);
        for &mv in &found.line {
            game.play(mv).unwrap();
        }
        assert!(found.is_exact && game.outcome().is_some(), "{game:?}");
        assert_eq!(f64::from(lead_of(game.line(), mover)), found.score);
        assert_eq!(found.win_in.map_or(0, i32::signum), lead_of(game.line(), mover).signum());
    }
}

#[test]
fn every_level_passes_back_to_win() {
    let game = played(&drawn(".X.X.O.", WHITE), "pass");
    for level in 1..=STRONGEST {
        let found = advice(&game, level, 0);
        assert_eq!((found.line, found.score, found.win_in), (vec![Move::Pass], 2.0, Some(1)));
    }
}

#[test]
fn perfect_play_opens_with_a_stone_and_does_not_drag() {
    let game = finished(played(&sized(9), ""), [STRONGEST; 2], 0);
    assert_ne!(game.earlier()[1].last_move, Some(Move::Pass));
    assert_eq!(game.score(), 0.0);
    assert!(game.earlier().len() <= 18, "{game:?}");
}

#[test]
fn a_search_without_time_still_gives_a_legal_line() {
    for (size, &ko) in (1..=LARGEST).zip(Ko::ALL.iter().cycle()) {
        let mut rng = Rng::with_seed(size.into());
        let game = random_game(&Setup { ko, ..sized(size) }, rng.usize(..60), &mut rng).unwrap();
        let cancelled = Limits::new(AMPLE, STRONGEST, 0);
        cancelled.cancel();
        for limits in [cancelled, Limits::new(Duration::ZERO, STRONGEST, 0), Limits::new(AMPLE, 5, 0)] {
            let mut next = game.clone();
            let line = advise(&game, &limits).unwrap().line;
            assert!(!line.is_empty() && line.iter().all(|&mv| next.play(mv).is_ok()), "{game:?}");
        }
    }
}

#[test]
fn a_finished_game_gets_no_advice() {
    assert_eq!(advise(&played(&sized(5), "pass pass"), &Limits::new(AMPLE, STRONGEST, 0)), None);
}

#[test]
fn the_estimate_takes_a_large_group_before_losing_its_own() {
    let found = advice(&played(&drawn(".O.OXXXX.OOOOOX.X.X.", BLACK), ""), 6, 0);
    assert_eq!((found.line[0], found.is_exact), (point(9), false));
}

#[test]
fn the_evaluation_is_the_same_for_both_colours_and_directions() {
    let patterns = Patterns::tuned();
    let score = |row, mover| patterns.evaluate(played(&drawn(row, mover), "").line(), mover);
    assert!(score(".X.X.X.X.O.", BLACK) > 3 * POINT);
    assert_eq!(score(".X.X..XO.O.", BLACK), score(".X.XO..O.O.", WHITE));
}

#[test]
fn games_under_simple_ko_come_to_an_end() {
    for size in 1..=12 {
        assert!(finished(played(&Setup { ko: Ko::Simple, ..sized(size) }, ""), [5, 3], 0).outcome().is_some());
    }
}

#[test]
fn a_middle_level_beats_the_first_with_either_colour() {
    let margin = |levels, seed| finished(played(&sized(19), ""), levels, seed).line().lead();
    let wins = (0..5).flat_map(|seed| [margin([5, 1], seed * 100) > 0, margin([1, 5], seed * 100) < 0]);
    assert!(wins.filter(|&won| won).count() >= 8);
}
