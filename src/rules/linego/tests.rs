use super::*;

fn play(game: &mut LineGo, moves: &str) -> Result<(), Refusal> {
    moves.split_whitespace().try_for_each(|text| game.play(game.read_move(text)?))
}

fn game(setup: Setup, moves: &str) -> LineGo {
    let mut game = LineGo::start(&setup).unwrap();
    assert_eq!(play(&mut game, moves), Ok(()), "{moves}");
    game
}

fn sized(size: u8) -> Setup {
    Setup { size, ..Setup::default() }
}

#[test]
fn a_stone_captures_on_both_sides() {
    for (moves, board, taken) in [
        ("1 2", ".O.", [0, 1]),
        ("3 2", ".O.", [0, 1]),
        ("1 2", ".O", [0, 1]),
        ("2 3 pass 4 5", ".X..X.", [2, 0]),
        ("1 pass 2 pass 4 3", "..O.", [0, 3]),
        ("1 4 3 2", ".OX.", [1, 1]),
    ] {
        let game = game(sized(board.len() as u8), moves);
        assert_eq!((game.spell().as_str(), game.now().taken), (board, BySide(taken)), "{moves}");
    }
    assert_eq!(game(sized(LARGEST), "52 51").now().taken, BySide([0, 1]));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    for (size, before, mv, refusal) in [
        (5, "", "0", Refusal::OffBoard),
        (5, "", "6", Refusal::OffBoard),
        (5, "", "a1", Refusal::Unreadable),
        (5, "2", "2", Refusal::Occupied(Point::new(1, 0))),
        (1, "", "1", Refusal::Suicide),
        (5, "2 pass 4", "3", Refusal::Suicide),
        (4, "1 3", "2", Refusal::Suicide),
        (4, "2 3 4", "3", Refusal::Ko(2)),
        (4, "2 4 1 3", "2", Refusal::Superko(1)),
        (3, "1 2 pass 3", "1", Refusal::Superko(1)),
        (5, "2 pass pass", "4", Refusal::GameOver),
    ] {
        let mut game = game(sized(size), before);
        let board = game.spell();
        assert_eq!(play(&mut game, mv), Err(refusal), "{before} {mv}");
        assert_eq!(game.spell(), board);
    }
}

#[test]
fn simple_ko_bars_only_the_immediate_return() {
    let simple = || Setup { ko: Ko::Simple, ..sized(4) };
    assert_eq!(play(&mut game(simple(), "2 3 4"), "3"), Err(Refusal::Ko(2)));
    assert_eq!(game(simple(), "2 4 1 3 2").spell(), ".X..");
}

#[test]
fn two_passes_in_a_row_end_the_game_by_area_less_komi() {
    for (size, komi, moves, score, winner) in [
        (5, 0.0, "", 0.0, None),
        (5, 0.0, "2 4", 0.0, None),
        (3, 0.0, "2", 3.0, Some(BLACK)),
        (7, 0.0, "2 7 4", 3.0, Some(BLACK)),
        (5, 0.0, "pass 2 pass 4", -5.0, Some(WHITE)),
        (3, 3.0, "2", 0.0, None),
        (3, 3.1, "2", -0.1, Some(WHITE)),
        (5, -0.5, "2 4", 0.5, Some(BLACK)),
    ] {
        let mut game = game(Setup { komi, ..sized(size) }, &format!("{moves} pass"));
        assert_eq!(game.outcome(), None);
        play(&mut game, "pass").unwrap();
        assert_eq!((game.score(), game.outcome()), (score, Some(Outcome { winner, reason: Reason::Score })), "{moves}");
    }
}

#[test]
fn the_empty_line_has_the_known_move_counts() {
    for (size, depth, sequences) in [(2, 5, 2), (3, 15, 284), (5, 5, 826), (9, 4, 4793)] {
        assert_eq!(game(sized(size), "").perft(depth), sequences);
    }
}

#[test]
fn impossible_set_ups_are_refused() {
    let at = |x| Point::new(x, 0);
    let with = |stones: [(u8, Side); 2]| Setup { stones: stones.map(|(x, side)| (at(x), side)).into(), ..sized(5) };
    for (setup, fault) in [
        (sized(0), SetupFault::Size { least: 1, most: LARGEST }),
        (sized(LARGEST + 1), SetupFault::Size { least: 1, most: LARGEST }),
        (Setup { komi: f64::NAN, ..sized(5) }, SetupFault::Komi),
        (with([(1, BLACK), (5, WHITE)]), SetupFault::OffBoard(at(5))),
        (with([(1, BLACK), (1, WHITE)]), SetupFault::TwoStones(at(1))),
        (with([(0, BLACK), (1, WHITE)]), SetupFault::NoLiberty(at(0))),
    ] {
        assert_eq!(LineGo::start(&setup).err(), Some(vec![fault]));
    }
}
