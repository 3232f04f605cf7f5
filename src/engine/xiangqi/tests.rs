use std::time::Duration;

use fastrand::Rng;

use crate::engine::common::network::with_simd;
use crate::engine::{Advice, Limits, STRONGEST};
use crate::rules::xiangqi::RuleSet::{self, Classic, Tournament};
use crate::rules::xiangqi::{BLACK, Board, Handicap, Layout, Piece, RED, Role, Setup, Square, Squares, Step, Xiangqi};
use crate::rules::{Outcome, Point, Reason, Rules};

use super::evaluation::{Placement, evaluate};
use super::network::{ROWS, TRAINED};
use super::{XiangqiEngine, exchange, mistakes};

const UNHURRIED: Duration = Duration::from_secs(600);
const TWO_CHARIOTS: &str = "4k4/9/9/9/9/9/9/1R7/R8/3K5 w";

fn game(rules: RuleSet, fen: &str, moves: &str) -> Xiangqi {
    let setup = if fen.is_empty() { Setup { rules, ..Setup::default() } } else { Setup::from_fen(fen, rules).unwrap() };
    let mut game = Xiangqi::start(&setup).unwrap();
    for text in moves.split_whitespace() {
        game.play(game.read_move(text).unwrap()).unwrap();
    }
    game
}

fn advise(game: &Xiangqi, limits: &Limits) -> Option<Advice> {
    XiangqiEngine::default().search(game, limits, &mut |_| {})
}

fn ask(game: &Xiangqi, level: u8) -> Advice {
    advise(game, &Limits::new(UNHURRIED, level, 1)).unwrap()
}

fn suggests(game: &Xiangqi, level: u8, text: &str) -> bool {
    ask(game, level).line[0] == game.read_move(text).unwrap()
}

fn play_out(game: &mut Xiangqi, level_of: impl Fn(&Xiangqi) -> u8) -> Option<Outcome> {
    while game.outcome().is_none() && game.history().len() < 300 {
        game.play(ask(game, level_of(game)).line[0]).unwrap();
    }
    game.outcome()
}

/// Every position of a few random games.
fn random_positions(rules: RuleSet) -> Vec<Xiangqi> {
    let mut rng = Rng::with_seed(7);
    let mut positions = Vec::new();
    for _ in 0..4 {
        let mut game = game(rules, "", "");
        while let Some(mv) = rng.choice(game.legal_moves()).filter(|_| game.history().len() < 150) {
            positions.push(game.clone());
            game.play(mv).unwrap();
        }
    }
    positions
}

#[test]
fn a_mate_takes_as_many_moves_as_claimed() {
    for rules in [Tournament, Classic] {
        let mut game = game(rules, "3ak4/4a4/9/9/9/9/9/1R7/R8/3K5 w", "");
        let moves = ask(&game, STRONGEST).win_in.unwrap();
        assert_eq!(play_out(&mut game, |_| STRONGEST).unwrap().winner, Some(RED));
        assert_eq!(game.history().len() as i32, 2 * moves - 1);
    }
}

#[test]
fn classic_rules_count_on_to_the_capture() {
    let win_in = |rules| ask(&game(rules, TWO_CHARIOTS, ""), STRONGEST).win_in.unwrap();
    assert_eq!(win_in(Classic), win_in(Tournament) + 1);
}

#[test]
fn leaving_no_move_wins() {
    let game = game(Tournament, "3k5/9/4P4/9/9/9/9/9/9/5K3 w", "");
    assert!(suggests(&game, STRONGEST, "e7e8"));
    assert_eq!(ask(&game, STRONGEST).win_in, Some(1));
}

#[test]
fn every_level_takes_an_exposed_general() {
    let facing = game(Classic, TWO_CHARIOTS, "a1a2 e9d9");
    let in_check = game(Classic, TWO_CHARIOTS, "a1a8 e9e8");
    for level in 1..=STRONGEST {
        assert!(suggests(&facing, level, "d0d9"));
        assert!(suggests(&in_check, level, "a8e8"));
        assert_eq!(ask(&facing, level).win_in, Some(1));
    }
}

#[test]
fn a_mated_side_still_moves_under_classic_rules() {
    let mut game = game(Classic, "4k4/R8/9/9/9/9/9/1R7/9/3K5 w", "b2b9");
    let advice = ask(&game, STRONGEST);
    assert_eq!(advice.win_in, Some(-1));
    assert_eq!(game.play(advice.line[0]), Ok(()));
}

#[test]
fn no_level_completes_a_perpetual_check() {
    for rules in [Tournament, Classic] {
        let game = game(rules, "4k4/R8/9/9/9/7rr/9/9/4A4/3K5 w", "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8");
        for level in 1..STRONGEST {
            assert!(!suggests(&game, level, "a9a8"), "level {level}");
        }
    }
}

#[test]
fn no_level_completes_a_perpetual_chase() {
    let fen = "4k4/9/1c7/9/9/9/9/9/R8/3K5 w";
    let moves = "a1b1 b7a7 b1a1 a7b7 a1b1 b7a7";
    let lost = game(Tournament, fen, &format!("{moves} b1a1 a7b7"));
    assert_eq!(lost.outcome(), Some(Outcome::win(BLACK, Reason::PerpetualChase)));
    for level in 1..STRONGEST {
        assert!(!suggests(&game(Tournament, fen, moves), level, "b1a1"), "level {level}");
    }
}

#[test]
fn the_victim_of_a_perpetual_chase_claims_the_win() {
    let game = game(Tournament, "4k4/9/1c7/9/9/9/9/9/R8/3K5 w", "a1b1 b7a7 b1a1 a7b7 a1b1 b7a7 b1a1");
    assert!(suggests(&game, STRONGEST, "a7b7"));
    assert_eq!(ask(&game, STRONGEST).win_in, Some(1));
}

#[test]
fn only_the_side_that_is_behind_repeats() {
    let shuffle = "e0e1 e9e8 e1e0 e8e9 e0e1 e9e8 e1e0";
    let with_back_ranks = |black, red| game(Tournament, &format!("{black}/9/9/4p4/9/9/4P4/9/9/{red} w"), shuffle);
    assert!(suggests(&with_back_ranks("3aka3", "RN1AKA3"), 6, "e8e9"));
    assert!(!suggests(&with_back_ranks("rn1aka3", "3AKA3"), 6, "e8e9"));
}

#[test]
fn the_move_limit_binds_only_under_tournament_rules() {
    let score = |rules| ask(&game(rules, "3aka3/9/9/9/9/9/9/9/4A4/RN2K4 w - - 99 80", ""), 4).score;
    assert_eq!(score(Tournament), 0.0);
    assert!(score(Classic) > 100.0);
}

#[test]
fn a_won_classic_game_is_brought_to_an_end() {
    let mut game = game(Classic, "3aka3/9/9/9/9/9/9/9/4A4/RN2K4 w - - 140 80", "");
    assert_eq!(play_out(&mut game, |_| 6).unwrap().winner, Some(RED));
}

#[test]
fn every_line_can_be_played_even_with_no_time_to_think() {
    let cancelled = Limits::new(UNHURRIED, STRONGEST, 1);
    cancelled.cancel();
    let all_limits = [cancelled, Limits::new(Duration::ZERO, STRONGEST, 2), Limits::new(UNHURRIED, 3, 3)];
    for game in [Classic, Tournament].into_iter().flat_map(random_positions).step_by(5) {
        for limits in &all_limits {
            let line = advise(&game, limits).unwrap().line;
            let mut game = game.clone();
            assert!(!line.is_empty() && line.iter().all(|&mv| game.play(mv).is_ok()), "{}", game.spell());
        }
    }
}

#[test]
fn a_lower_level_depends_on_its_seed_and_not_on_the_clock() {
    let advice = |time, seed| advise(&game(Tournament, "", ""), &Limits::new(time, 5, seed)).unwrap();
    assert_eq!(advice(UNHURRIED, 1), advice(UNHURRIED * 10, 1));
    assert!((2..10).any(|seed| advice(UNHURRIED, seed).line[0] != advice(UNHURRIED, 1).line[0]));
}

#[test]
fn a_higher_level_beats_a_lower() {
    let outcome = play_out(&mut game(Tournament, "", ""), |game| if game.to_move() == BLACK { 5 } else { 1 });
    assert_eq!(outcome.unwrap().winner, Some(BLACK));
}

fn evaluation(board: &Board) -> i32 {
    evaluate(board, &Placement::of(board, &TRAINED), &TRAINED)
}

#[test]
fn the_evaluation_favours_neither_colour() {
    for game in random_positions(Tournament) {
        let mut turned = Layout::EMPTY;
        for (square, piece) in game.board().layout().pieces() {
            let Point { x, y } = square.point();
            turned[Square::at(Point::new(x, 9 - y)).unwrap()] = Some(Piece::new(!piece.side, piece.role));
        }
        assert_eq!(evaluation(&Board::new(&turned, !game.to_move())), evaluation(game.board()));
    }
}

#[test]
fn the_evaluation_ranks_the_handicaps_as_players_do() {
    let handicaps = [Handicap::None, Handicap::Horse, Handicap::Chariot];
    let [even, horse, chariot] = handicaps.map(|handicap| evaluation(&Board::new(&handicap.layout(), RED)));
    assert!(even.abs() < 100 && horse < even - 150 && chariot < horse - 150, "{even} {horse} {chariot}");
}

#[test]
fn following_a_move_gives_the_placement_of_the_new_board() {
    for game in random_positions(Tournament).into_iter().step_by(7) {
        let board = game.board();
        let before = Placement::of(board, &TRAINED);
        for step in board.steps(Tournament) {
            let mut followed = before;
            with_simd!(simd => followed.follow(simd, &before, board, step, &TRAINED));
            let mut after = board.clone();
            after.make(step);
            assert_eq!(followed, Placement::of(&after, &TRAINED));
        }
    }
}

#[test]
fn attackers_and_posts_agree_with_the_move_generator() {
    for game in random_positions(Tournament) {
        let board = game.board();
        let us = game.to_move();
        for target in board.side(!us) {
            let attackers = board.attackers(target, us, board.occupied());
            for (from, piece) in board.layout().pieces().filter(|(_, piece)| piece.side == us) {
                let captures = board.reach(piece, from) & Squares::of(target) != Squares::NONE;
                assert_eq!(attackers.contains(from), captures, "{}", game.spell());
                assert_eq!(board.posts(piece, target).contains(from), captures, "{}", game.spell());
            }
        }
    }
}

#[test]
fn an_exchange_sees_that_a_capture_can_remove_a_screen() {
    let is_free = |fen| {
        let game = game(Tournament, fen, "");
        let capture = Step::of(game.read_move("a3a6").unwrap()).unwrap();
        assert_eq!(game.board().piece_at(capture.from).unwrap().role, Role::Chariot);
        exchange::gains(game.board(), capture, 1)
    };
    assert!(is_free("4k4/9/9/p8/9/9/R8/9/c8/3K5 w"));
    assert!(!is_free("c3k4/n8/9/p8/9/9/R8/9/9/3K5 w"));
}

#[test]
fn the_network_file_has_every_row() {
    assert_eq!(TRAINED.rows.len(), ROWS);
}

#[test]
fn a_low_level_wins_with_a_chariot_against_two_advisors() {
    let mut game = game(Tournament, "3aka3/9/9/9/9/9/9/9/9/R2K5 w", "");
    while game.outcome().is_none() {
        let level = if game.to_move() == RED { 3 } else { 7 };
        let mv = ask(&game, level).line[0];
        game.play(mv).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(RED));
}

/// On how many of 60 seeds a level plays a move that `counts`.
fn times_in_60(game: &Xiangqi, level: u8, counts: impl Fn(Step) -> bool) -> usize {
    let step = |seed| Step::of(advise(game, &Limits::new(UNHURRIED, level, seed)).unwrap().line[0]).unwrap();
    (0..60).filter(|&seed| counts(step(seed))).count()
}

fn step(game: &Xiangqi, text: &str) -> Step {
    Step::of(game.read_move(text).unwrap()).unwrap()
}

/// Well past the repertoire.
const DEVELOPED: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 b0c2 c6c5 g3g4 c9e7 d0e1 d9e8 c0a2 a6a5";

#[test]
fn a_low_level_sometimes_misses_a_new_threat_and_a_high_one_never() {
    // A soldier steps up to the horse, while Red has other pieces to bring out.
    let game = game(Tournament, "rnbakabnr/9/9/p1p1p1p1p/9/2N6/P1P3P1P/9/9/R1BAKABNR b", "c6c5");
    let horse = step(&game, "c4e3").from;
    let loses_the_horse = |step: Step| step.from != horse && game.board().piece_at(step.to).is_none();
    let times = [2, 7].map(|level| times_in_60(&game, level, loses_the_horse));
    assert!((2..30).contains(&times[0]) && times[1] == 0, "{times:?}");
}

#[test]
fn a_low_level_sometimes_takes_a_bait_and_a_high_one_never() {
    // If the chariot leaves the back rank for the horse, the cannon mates there.
    let game = game(Tournament, "3k5/9/1c7/9/n8/9/9/9/4A4/R2AK4 w", "");
    let takes_the_horse = |played| played == step(&game, "a0a5");
    assert!((3..30).contains(&times_in_60(&game, 4, takes_the_horse)));
    assert_eq!(times_in_60(&game, 7, takes_the_horse), 0);
}

#[test]
fn no_level_puts_a_piece_where_it_is_simply_taken() {
    let game = game(Tournament, "", DEVELOPED);
    let drops_a_piece = |step| !exchange::gains(game.board(), step, -200);
    assert!(game.board().steps(Tournament).into_iter().any(drops_a_piece));
    for level in 1..=5 {
        assert_eq!(times_in_60(&game, level, drops_a_piece), 0, "level {level}");
    }
}

#[test]
fn a_beginner_makes_more_slow_moves_than_an_expert() {
    let game = game(Tournament, "", DEVELOPED);
    let is_slow = |step| mistakes::is_slow(game.board(), step);
    let times = [2, 7].map(|level| times_in_60(&game, level, is_slow));
    assert!(times[0] > times[1] + 5, "{times:?}");
}
