use std::time::Duration;

use fastrand::Rng;

use crate::base::Named;
use crate::engine::{Advice, Limits, STRONGEST};
use crate::rules::gomoku::{BLACK, Gomoku, Opening, RuleSet, Setup, Shape, WHITE};
use crate::rules::{Move, Outcome, Point, Reason, Rules, Side};

use super::board::Board;
use super::cells::Cell;
use super::engine::{GomokuEngine, search_afresh};
use super::evaluation::Evaluator;
use super::levels::{LEVELS, Level};
use super::network::{ROWS, TRAINED};
use super::patterns::Patterns;
use super::searcher::Searcher;
use super::table::TranspositionTable;
use super::threat::Threat;

fn point(name: &str) -> Point {
    Point::new(name.as_bytes()[0] - b'a', name[1..].parse::<u8>().unwrap() - 1)
}

fn position(rules: RuleSet, black: &str, white: &str, to_move: Side) -> Gomoku {
    let stones = |names: &str, side| names.split_whitespace().map(|name| (point(name), side)).collect::<Vec<_>>();
    let stones = [stones(black, BLACK), stones(white, WHITE)].concat();
    Gomoku::start(&Setup { rules, stones, to_move, ..Setup::default() }).unwrap()
}

fn unhurried(level: u8, seed: u64) -> Limits {
    Limits::new(Duration::from_secs(600), level, seed)
}

fn advise(game: &Gomoku, limits: &Limits) -> Option<Advice> {
    GomokuEngine::default().search(game, limits, &mut |_| {})
}

fn ask(game: &Gomoku, level: u8) -> Advice {
    advise(game, &unhurried(level, 1)).unwrap()
}

/// Stones at random, black ones more often, so that there are many fouls.
fn crowded(rules: RuleSet, size: u8, rng: &mut Rng) -> Gomoku {
    loop {
        let share = rng.u8(15..50);
        let stone = |point| (rng.u8(..100) < share).then(|| (point, if rng.u8(..5) < 3 { BLACK } else { WHITE }));
        let stones = Point::all(size, size).filter_map(stone).collect();
        let to_move = Side::BOTH[rng.usize(..2)];
        if let Ok(game) = Gomoku::start(&Setup { rules, size, stones, to_move, ..Setup::default() }) {
            return game;
        }
    }
}

/// Plays both sides until the game ends, and checks that the claimed win comes no later than it said.
fn carry_through(mut game: Gomoku) -> Outcome {
    let winner = game.to_move();
    let claim = ask(&game, STRONGEST).win_in.unwrap();
    assert!(claim > 0);
    let mut engine = GomokuEngine::default();
    while game.outcome().is_none() {
        let level = if game.to_move() == winner { STRONGEST } else { 5 };
        let advice = engine.search(&game, &unhurried(level, 1), &mut |_| {}).unwrap();
        game.play(advice.line[0]).unwrap();
        assert!(game.history().len() < 2 * claim as usize, "the win in {claim} takes longer");
    }
    game.outcome().unwrap()
}

#[test]
fn the_network_file_has_every_row() {
    assert_eq!(TRAINED.rows.len(), ROWS);
}

fn evaluation(game: &Gomoku) -> i32 {
    let patterns = Patterns::new(game.rules());
    let board = Board::new(game, game.to_move(), &patterns);
    Evaluator::new(&board, &TRAINED).evaluate(&board)
}

#[test]
fn the_evaluation_depends_on_neither_the_direction_nor_the_size_of_the_board() {
    let stones = [("h8", BLACK), ("h9", WHITE), ("j9", BLACK), ("g7", WHITE), ("i7", BLACK)];
    let evaluation_on = |size, place: fn(Point) -> Point| {
        let stones = stones.map(|(name, side)| (place(point(name)), side)).to_vec();
        evaluation(&Gomoku::start(&Setup { size, stones, to_move: WHITE, ..Setup::default() }).unwrap())
    };
    let usual = evaluation_on(15, |at| at);
    assert_eq!(evaluation_on(15, |at| Point::new(at.y, at.x)), usual);
    assert_eq!(evaluation_on(15, |at| Point::new(14 - at.x, at.y)), usual);
    assert_eq!(evaluation_on(19, |at| at), evaluation_on(20, |at| at));
}

#[test]
fn connected_stones_are_worth_more_than_scattered_ones_under_all_rules() {
    for &rules in RuleSet::ALL {
        assert!(evaluation(&position(rules, "h8 i8 h9", "a1 a15 o1", BLACK)) > 300, "{rules:?}");
        assert!(evaluation(&position(rules, "a1 a15 o1", "h8 i8 h9", BLACK)) < -300, "{rules:?}");
    }
}

#[test]
fn patterns_agree_with_the_rules() {
    let mut rng = Rng::with_seed(1);
    for &rules in RuleSet::ALL {
        let patterns = Patterns::new(rules);
        for size in (5..=20).cycle().take(80) {
            let game = crowded(rules, size, &mut rng);
            let mut board = Board::new(&game, BLACK, &patterns);
            let forbidden: Vec<Point> = game.forbidden().into_iter().map(|(point, _)| point).collect();
            for (point, side) in game.grid().empty_points().flat_map(|point| Side::BOTH.map(|side| (point, side))) {
                let is_forbidden = side == BLACK && forbidden.contains(&point);
                assert_eq!(board.is_forbidden(side, Cell::of(point)), is_forbidden);
                let threat = board.pattern(side, Cell::of(point)).threat;
                let expected = match game.analyse(point, side).shape {
                    Some(Shape::Five) => Threat::Five..=Threat::Five,
                    Some(Shape::Overline) => continue,
                    _ if is_forbidden => continue,
                    Some(Shape::OpenFour | Shape::DoubleFour) => Threat::OpenFour..=Threat::OpenFour,
                    Some(Shape::FourThree) => Threat::FourThree..=Threat::OpenFour,
                    Some(Shape::ClosedFour | Shape::BrokenFour) => Threat::Four..=Threat::FourThree,
                    Some(_) => Threat::Three..=Threat::DoubleThree,
                    None => Threat::Nothing..=Threat::DoubleThree,
                };
                assert!(expected.contains(&threat), "{threat:?} for {side:?} at {point:?} in {}", game.spell());
            }
        }
    }
}

#[test]
fn playing_and_undoing_match_a_fresh_board() {
    let patterns = Patterns::new(RuleSet::Renju);
    let mut game = position(RuleSet::Renju, "", "", BLACK);
    let mut rng = Rng::with_seed(2);
    let mut board = Board::new(&game, BLACK, &patterns);
    let mut earlier = Vec::new();
    let mut evaluator = Evaluator::new(&board, &TRAINED);
    let summary = |board: &Board, evaluator: &Evaluator| {
        (board.key(), evaluator.evaluate(board), board.fours(), board.plausible())
    };
    while game.outcome().is_none() {
        earlier.push(summary(&board, &evaluator));
        let fresh = Board::new(&game, game.to_move(), &patterns);
        assert_eq!(summary(&board, &evaluator), summary(&fresh, &Evaluator::new(&fresh, &TRAINED)));
        let point = rng.choice(game.grid().empty_points().collect::<Vec<_>>()).unwrap();
        game.play(Move::Place(point)).unwrap();
        evaluator.play(&board, Cell::of(point));
        board.play(Cell::of(point));
    }
    while let Some(expected) = earlier.pop() {
        board.undo();
        evaluator.undo();
        assert_eq!(summary(&board, &evaluator), expected);
    }
}

#[test]
fn every_move_that_is_not_a_defence_loses() {
    let mut rng = Rng::with_seed(3);
    let mut checked = 0;
    for &rules in RuleSet::ALL {
        let patterns = Patterns::new(rules);
        for _ in 0..300 {
            let game = crowded(rules, 9, &mut rng);
            let mut board = Board::new(&game, game.to_move(), &patterns);
            let is_quiet = Side::BOTH.iter().all(|&side| board.five(side).is_none());
            let Some(defences) = board.defences().filter(|_| is_quiet) else { continue };
            for cell in board.empty().into_iter().filter(|&cell| !defences.contains(cell)) {
                if !board.is_forbidden(game.to_move(), cell) {
                    board.play(cell);
                    assert!(board.open_four().is_some() && board.five(game.to_move()).is_none(), "{}", game.spell());
                    board.undo();
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000);
}

#[test]
fn claimed_wins_are_won_in_random_positions() {
    let mut rng = Rng::with_seed(4);
    let mut long_wins = 0;
    for &rules in RuleSet::ALL.iter().cycle().take(240) {
        let game = crowded(rules, 11, &mut rng);
        if ask(&game, 6).win_in.is_some_and(|moves| moves > 2) {
            assert_eq!(carry_through(game.clone()).winner, Some(game.to_move()), "{}", game.spell());
            long_wins += 1;
        }
    }
    assert!(long_wins > 5);
}

#[test]
fn white_forces_black_onto_a_forbidden_point() {
    let black = "c5 d5 e3 e4 i9";
    let white = "f6 g7 a15 o1 o15";
    let game = position(RuleSet::Renju, black, &format!("{white} h8"), WHITE);
    let advice = ask(&game, STRONGEST);
    assert_eq!((advice.line[0], advice.win_in), (Move::Place(point("d4")), Some(2)));
    assert_eq!(carry_through(game), Outcome::win(WHITE, Reason::Five));
}

#[test]
fn a_double_three_wins_only_where_it_is_allowed() {
    let game = |rules| position(rules, "f8 g8 h6 h7", "a1 a15 o1 o15", BLACK);
    let patterns = Patterns::new(RuleSet::Standard);
    let board = Board::new(&game(RuleSet::Standard), BLACK, &patterns);
    let level = Level { nodes: 100_000, ..LEVELS.level(7) };
    let table = TranspositionTable::new(level.nodes);
    let mut searcher = Searcher::new(board, &TRAINED, &table, level, &unhurried(7, 0));
    assert_eq!(searcher.shortest_win_by_fours(10), None);
    assert_eq!(searcher.win_by_threats(1).map(|win| win.plies), Some(5));
    for level in 1..STRONGEST {
        assert_ne!(ask(&game(RuleSet::Renju), level).line[0], Move::Place(point("h8")));
    }
}

#[test]
fn an_overline_wins_by_the_rule_set() {
    let wins_at_once = |rules| ask(&position(rules, "a1 b1 c1 e1 f1", "h8 k3", BLACK), 5).win_in == Some(1);
    assert_eq!([RuleSet::Renju, RuleSet::Standard, RuleSet::Freestyle].map(wins_at_once), [false, false, true]);
}

#[test]
fn a_lost_game_is_reported() {
    assert_eq!(ask(&position(RuleSet::Renju, "a1 a15 o1", "f8 g8 h8 i8", BLACK), STRONGEST).win_in, Some(-1));
    assert_eq!(ask(&position(RuleSet::Renju, "a1 a15 o1", "c3 d3 e3 h8 h9 h10", BLACK), STRONGEST).win_in, Some(-2));
}

#[test]
fn black_passes_when_only_a_foul_is_left() {
    let colour = |at: Point| if at.y == 0 || (at.x / 2 + at.y) % 2 == 1 { BLACK } else { WHITE };
    let stones = Point::all(6, 6).filter(|&at| at != point("c1")).map(|at| (at, colour(at))).collect();
    let game = Gomoku::start(&Setup { size: 6, stones, ..Setup::default() }).unwrap();
    assert_eq!(ask(&game, STRONGEST).line, [Move::Pass]);
}

#[test]
fn every_line_can_be_played_without_a_foul() {
    let mut rng = Rng::with_seed(5);
    for (size, level) in (5..=20).cycle().zip((1..STRONGEST).cycle()).take(60) {
        let mut game = crowded(RuleSet::Renju, size, &mut rng);
        for mv in ask(&game, level).line {
            game.play(mv).unwrap();
            assert!(game.outcome().is_none_or(|end| matches!(end.reason, Reason::Five | Reason::BoardFull)));
        }
    }
}

#[test]
fn every_opening_is_played_through_even_when_cancelled() {
    let cancelled = unhurried(STRONGEST, 0);
    cancelled.cancel();
    for limits in [cancelled, Limits::new(Duration::ZERO, STRONGEST, 1), unhurried(1, 2), unhurried(6, 3)] {
        for (&opening, is_small) in Opening::ALL.iter().flat_map(|opening| [(opening, true), (opening, false)]) {
            let size = if is_small { opening.smallest_board() } else { 15 };
            let mut game = Gomoku::start(&Setup { opening, size, ..Setup::default() }).unwrap();
            while game.duty().is_some() || game.history().len() < 2 {
                assert_eq!(game.play(advise(&game, &limits).unwrap().line[0]), Ok(()), "{opening:?} on {size}");
            }
        }
    }
}

fn after(opening: Opening, moves: &str) -> Gomoku {
    let mut game = Gomoku::start(&Setup { opening, ..Setup::default() }).unwrap();
    for text in moves.split(' ') {
        game.play(game.read_move(text).unwrap()).unwrap();
    }
    game
}

#[test]
fn it_takes_the_better_colour() {
    for (stones, decision) in [("h8 a1 h9", Move::Swap), ("a1 h8 o15", Move::Stay)] {
        let advice = ask(&after(Opening::Swap, stones), 7);
        assert_eq!(advice.line, [decision]);
        assert!(advice.score > 0.0);
    }
}

#[test]
fn it_places_an_even_stone_before_a_swap() {
    let advice = ask(&after(Opening::Swap, "h8 h9"), 7);
    assert!((-100.0..=0.0).contains(&advice.score), "{advice:?}");
}

#[test]
fn it_picks_the_offer_that_is_worst_for_black() {
    let mut game = after(Opening::Rif, "h8 h9 i9 stay g7");
    game.play(Move::Offer(crate::rules::Offer::new(&[point("i8"), point("a15")]).unwrap())).unwrap();
    assert_eq!(ask(&game, 6).line, [Move::Pick(point("a15"))]);
}

#[test]
fn a_high_level_beats_a_low_one_with_either_colour() {
    let patterns = Patterns::new(RuleSet::Renju);
    for strong in Side::BOTH {
        let mut game = position(RuleSet::Renju, "h8", "", WHITE);
        while game.outcome().is_none() {
            let level = LEVELS.level(if game.to_move() == strong { 6 } else { 1 });
            let limits = unhurried(STRONGEST, game.history().len() as u64);
            game.play(search_afresh(&game, &patterns, &TRAINED, level, &limits, &mut |_| {}).unwrap().line[0]).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::win(strong, Reason::Five)));
    }
}

#[test]
fn a_search_that_is_cut_short_claims_no_false_loss() {
    let patterns = Patterns::new(RuleSet::Renju);
    let mut rng = Rng::with_seed(6);
    let mut checked = 0;
    for _ in 0..120 {
        let game = crowded(RuleSet::Renju, 9, &mut rng);
        let claim = |nodes| {
            let level = Level { nodes, ..LEVELS.level(STRONGEST) };
            let advice = search_afresh(&game, &patterns, &TRAINED, level, &unhurried(STRONGEST, 0), &mut |_| {});
            advice.unwrap().win_in.map(i32::signum)
        };
        for early in (1..8).filter_map(|looks| claim(128 * looks)) {
            assert_eq!(claim(50_000), Some(early), "{}", game.spell());
            checked += 1;
        }
    }
    assert!(checked > 0);
}

mod verdicts {
    use std::time::Duration;

    use crate::engine::{Limits, open};
    use crate::rules::gomoku::{Opening, Setup};
    use crate::rules::{self, Kind, Move, Position};

    fn next_move(position: &Position, seed: u64) -> Move {
        let limits = Limits::new(Duration::from_secs(600), 3, seed);
        open(Kind::Gomoku, None).search(position, &limits, &mut |_| {}).unwrap().unwrap().line[0]
    }

    fn start(opening: Opening) -> Position {
        rules::Setup::Gomoku(Setup { opening, ..Setup::default() }).start().unwrap()
    }

    #[test]
    fn the_winning_colour_of_an_opening_is_taken() {
        for opening in [Opening::Rif, Opening::Soosyrv8, Opening::Swap, Opening::Swap2] {
            for (stones, choice) in [("h8 h9 i9", Move::Swap), ("h8 i9 i8", Move::Swap), ("h8 i9 f6", Move::Stay)] {
                let mut position = start(opening);
                position.play_all(stones).unwrap();
                assert_eq!(next_move(&position, 1), choice, "{opening:?} {stones}");
            }
        }
    }

    #[test]
    fn only_even_openings_are_proposed() {
        for opening in [Opening::Rif, Opening::Soosyrv8, Opening::Taraguchi10, Opening::Swap, Opening::Swap2] {
            for seed in 0..6 {
                let mut position = start(opening);
                let code = loop {
                    let mv = next_move(&position, seed);
                    position.play(mv).unwrap();
                    let Position::Gomoku(game) = &position else { unreachable!() };
                    if game.grid().stones().count() == 3 {
                        break game.opening_code().unwrap();
                    }
                };
                assert!(["D3", "D8", "D9", "D11", "I1", "I5", "I11"].contains(&code.as_str()), "{opening:?} {code}");
            }
        }
    }
}
