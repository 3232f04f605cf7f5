use super::RuleSet::{Freestyle, Renju, Standard};
use super::Shape::*;
use super::notation::{read_point, read_points};
use super::*;
use crate::rules::Offer;

fn at(name: &str) -> Point {
    read_point(name).unwrap()
}

fn points(names: &str) -> Vec<Point> {
    read_points(names).unwrap()
}

fn setup(rules: RuleSet, black: &str, white: &str) -> Setup {
    let stones = |names, side| points(names).into_iter().map(move |point| (point, side));
    Setup { rules, stones: stones(black, BLACK).chain(stones(white, WHITE)).collect(), ..Setup::default() }
}

fn renju(black: &str, white: &str) -> Gomoku {
    Gomoku::start(&setup(Renju, black, white)).unwrap()
}

fn play(game: &mut Gomoku, moves: &str) -> Result<(), Refusal> {
    moves.split_whitespace().try_for_each(|text| game.play(game.read_move(text)?))
}

fn opened(opening: Opening, moves: &str) -> Gomoku {
    let mut game = Gomoku::start(&Setup { opening, ..Setup::default() }).unwrap();
    assert_eq!(play(&mut game, moves), Ok(()), "{moves}");
    game
}

#[test]
fn a_stone_on_h8_makes_its_shape() {
    for (black, white, shape) in [
        ("d8 e8 f8 g8", "", Some(Five)),
        ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", Some(Five)),
        ("d8 e8 f8 g8 h9 h10 i9 j10", "", Some(Five)),
        ("e8 f8 g8 i8 j8", "", Some(Overline)),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(DoubleFour)),
        ("e8 g8 i8 k8", "", Some(DoubleFour)),
        ("e8 f8 i8 k8 l8", "", Some(DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", Some(DoubleFour)),
        ("g7 g9 i7 i9", "", Some(DoubleThree)),
        ("e8 g8 h9 h11", "", Some(DoubleThree)),
        ("e8 f8 g8 h6 h7 i9 j10", "d8", Some(DoubleThree)),
        ("g8 h7 h9 i8", "e8 l8", Some(DoubleThree)),
        ("e8 f8 g8 h6 h7", "d8", Some(FourThree)),
        ("f8 g8 i8", "", Some(OpenFour)),
        ("d8 e8 g8 i8 k8", "", Some(BrokenFour)),
        ("e8 f8 g8", "d8", Some(ClosedFour)),
        ("g8 h7 h9 i8", "e8 k8", Some(OpenThree)),
        ("e8 g8", "", Some(BrokenThree)),
        ("e8 f8 g8", "d8 i8", None),
        ("f8 g8", "e8", None),
    ] {
        let mut game = renju(black, white);
        let foul = shape.and_then(Shape::foul);
        assert_eq!(game.forbidden().iter().any(|&(point, _)| point == at("h8")), foul.is_some(), "{black}");
        play(&mut game, "h8").unwrap();
        assert_eq!(game.last_stone().unwrap().shape, shape, "{black}");
        let five = (shape == Some(Five)).then_some(Outcome::win(BLACK, Reason::Five));
        assert_eq!(game.outcome(), five.or(foul.map(|reason| Outcome::win(WHITE, reason))), "{black}");
    }
}

#[test]
fn only_black_in_renju_has_fouls_and_six_wins_by_rule_set() {
    let (six, threes) = ("e8 f8 g8 i8 j8", "f8 g8 h6 h7");
    for (rules, side, stones, winner) in [
        (Renju, WHITE, six, Some(WHITE)),
        (Renju, WHITE, threes, None),
        (Standard, BLACK, six, None),
        (Standard, WHITE, six, None),
        (Standard, BLACK, threes, None),
        (Freestyle, BLACK, six, Some(BLACK)),
        (Freestyle, WHITE, six, Some(WHITE)),
    ] {
        let stones = if side == BLACK { setup(rules, stones, "") } else { setup(rules, "", stones) };
        let mut game = Gomoku::start(&Setup { to_move: side, ..stones }).unwrap();
        assert_eq!(game.forbidden(), []);
        play(&mut game, "h8").unwrap();
        assert_eq!(game.outcome(), winner.map(|side| Outcome::win(side, Reason::Five)), "{rules:?} {side:?}");
    }
}

#[test]
fn the_edge_shuts_a_row_and_rows_do_not_wrap() {
    assert_eq!(renju("a8 b8 c6 c7", "").forbidden(), []);
    assert_eq!(renju("b8 c8 d6 d7", "").forbidden(), [(at("d8"), DoubleThree)]);
    assert_eq!(renju("b9 m8 n8 o8", "").analyse(at("a9"), BLACK).shape, None);
}

#[test]
fn forbidden_points_are_found_through_nested_threes() {
    for (black, forbidden) in [
        ("f5 g6 g10 i9 i10 j7 k7", "h7 h10 i7 i8"),
        ("c9 d10 d12 e8 e10 g9 g11 h12", "e9 e11 f10"),
        ("f10 h7 h8 i5 i6 j9 j11 k6 k7 l9", "h6 i7 i8 j6 k4 k8 k9 k10"),
    ] {
        let mut found: Vec<Point> = renju(black, "").forbidden().into_iter().map(|(point, _)| point).collect();
        found.sort();
        assert_eq!(found, points(forbidden), "{black}");
    }
}

#[test]
fn analysis_gives_only_the_lines_that_take_part() {
    for (black, lines) in [
        ("e8 g8 h9 h10", &["e8 g8 h8", "h8 h9 h10"][..]),
        ("e8 g8 i8 k8 h9 h10", &["e8 g8 h8 i8 k8"]),
        ("d8 e8 f8 g8 j8 h9 h10", &["d8 e8 f8 g8 h8"]),
    ] {
        let mut analysis = renju(black, "").analyse(at("h8"), BLACK);
        analysis.lines.sort();
        assert_eq!(analysis.lines, lines.iter().map(|line| points(line)).collect::<Vec<_>>());
        assert_eq!(analysis.false_three, None);
    }
}

#[test]
fn analysis_explains_a_false_three() {
    for (others, flaw) in [
        ("f9 f10 f11", Flaw::Forbidden(at("f8"), DoubleFour)),
        ("f5 f6 f7 f9 f10", Flaw::Forbidden(at("f8"), Overline)),
        ("d6 e7 f9 f10", Flaw::Forbidden(at("f8"), DoubleThree)),
        ("f9 f10 f11 f12", Flaw::MakesFive(at("f8"))),
        ("c8", Flaw::Overline(at("d8"))),
    ] {
        let analysis = renju(&format!("e8 g8 h6 h7 {others}"), "").analyse(at("h8"), BLACK);
        assert_eq!(analysis.shape, Some(OpenThree), "{others}");
        assert_eq!(analysis.false_three, Some((points("e8 g8 h8"), flaw)));
    }
}

#[test]
fn two_passes_or_a_full_board_draw() {
    assert_eq!(opened(Opening::Free, "h8 h9 h7 pass a1 pass").outcome(), None);
    assert_eq!(opened(Opening::Free, "h8 h9 h7 pass pass").outcome(), Some(Outcome::draw(Reason::Passes)));
    let striped = |point: Point| (point, Side::BOTH[usize::from(point.x / 2 + point.y) % 2]);
    let stones = Point::all(5, 5).skip(1).map(striped).collect();
    let mut game = Gomoku::start(&Setup { rules: Standard, size: 5, stones, ..Setup::default() }).unwrap();
    play(&mut game, "a1").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::BoardFull)));
}

#[test]
fn a_refusal_names_its_cause() {
    for (rules, moves, refusal) in [
        (Renju, "h8 Ｈ８", Refusal::Occupied(at("h8"))),
        (Renju, "p1", Refusal::OffBoard),
        (Renju, "a0", Refusal::OffBoard),
        (Renju, "a999", Refusal::OffBoard),
        (Renju, "8h", Refusal::Unreadable),
        (Renju, "h8 h9 pass", Refusal::EarlyPass),
        (Standard, "h8 h9 h7 pass", Refusal::NoPass),
        (Renju, "swap", Refusal::Opening(OpeningFault::NoDecision)),
        (Renju, "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", Refusal::GameOver),
    ] {
        assert_eq!(play(&mut Gomoku::start(&setup(rules, "", "")).unwrap(), moves), Err(refusal), "{moves}");
    }
}

#[test]
fn impossible_set_ups_are_refused() {
    let size = SetupFault::Size { least: SMALLEST, most: LARGEST };
    let long_pro = Setup { opening: Opening::LongPro, ..Setup::default() };
    for (setup, fault) in [
        (Setup { size: 4, ..Setup::default() }, size.clone()),
        (Setup { size: 21, ..Setup::default() }, size),
        (setup(Renju, "p1", ""), SetupFault::OffBoard(at("p1"))),
        (setup(Renju, "h8", "h8"), SetupFault::TwoStones(at("h8"))),
        (setup(Renju, "", "a1 b1 c1 d1 e1"), SetupFault::AlreadyWon(WHITE, at("a1"))),
        (Setup { size: 8, ..long_pro.clone() }, SetupFault::OpeningNeedsRoom(Opening::LongPro)),
        (Setup { to_move: WHITE, ..long_pro }, SetupFault::OpeningNeedsEmptyBoard),
    ] {
        assert_eq!(Gomoku::start(&setup).err(), Some(vec![fault]));
    }
}

#[test]
fn each_protocol_calls_on_the_right_seats() {
    use Opening::*;
    let ten = "h8 stay h9 stay i9 stay g7 offer:a1,a2,a3,a4,a5,a6,a7,a8,a9,a10 pick:a3 o1";
    for (opening, moves, seats, black) in [
        (Free, "a1 a2 a3", "121", Seat::One),
        (Pro, "h8 a1 k8 a2", "1212", Seat::One),
        (LongPro, "h8 a1 l8 a2", "1212", Seat::One),
        (Swap, "a1 a2 a3 stay a4", "11122", Seat::One),
        (Swap, "a1 a2 a3 swap a4", "11121", Seat::Two),
        (Swap2, "a1 a2 a3 swap a4", "11121", Seat::Two),
        (Swap2, "a1 a2 a3 more a4 a5 stay a6", "11122212", Seat::One),
        (Swap2, "a1 a2 a3 more a4 a5 swap a6", "11122211", Seat::Two),
        (Rif, "h8 h9 j10 swap a1 offer:g7,i9 pick:g7 a2", "11121211", Seat::Two),
        (Soosyrv8, "h8 h9 j10 stay a1 count:3 swap offer:g7,i9,b2 pick:b2 a2", "1112221211", Seat::Two),
        (Taraguchi10, "h8 swap h9 stay j10 stay k8 swap l8 swap a1", "12122112121", Seat::Two),
        (Taraguchi10, ten, "1221122122", Seat::One),
    ] {
        let (mut game, mut acted) = (opened(opening, ""), String::new());
        for mv in moves.split(' ') {
            acted += crate::base::Named::name(game.seat_to_act());
            assert_eq!(play(&mut game, mv), Ok(()), "{moves}: {mv}");
        }
        assert_eq!((acted.as_str(), game.seat_of(BLACK), game.duty()), (seats, black, None), "{moves}");
    }
}

#[test]
fn a_protocol_refuses_what_it_did_not_ask_for() {
    use Opening::*;
    let within = |width| OpeningFault::Expected(Duty::Place(Zone::Within(width)));
    let outside = |width| OpeningFault::Expected(Duty::Place(Zone::Outside(width)));
    let offered = Duty::Pick(Offer::new(&points("g7 g8")).unwrap());
    for (opening, before, mv, fault) in [
        (Pro, "", "h9", within(1)),
        (Pro, "h8 h9", "j10", outside(5)),
        (LongPro, "h8 h9", "k8", outside(7)),
        (Swap, "a1 a2 a3", "more", OpeningFault::Expected(Duty::Choose)),
        (Swap2, "a1 a2 a3", "a4", OpeningFault::Expected(Duty::ChooseOrMore)),
        (Rif, "h8", "h10", within(3)),
        (Rif, "h8 h9", "k8", within(5)),
        (Rif, "h8 h9 h7 stay h6", "offer:g7", OpeningFault::Expected(Duty::Offer(2))),
        (Rif, "h8 h9 h7 stay h6", "offer:g7,i7", OpeningFault::Symmetric(at("g7"), at("i7"))),
        (Rif, "h8 h9 h7 stay h6 offer:g7,g8", "pick:g9", OpeningFault::Expected(offered)),
        (Soosyrv8, "h8 h9 h7 stay h6", "count:9", OpeningFault::Expected(Duty::Count)),
        (Taraguchi10, "h8 stay h9 stay h7 stay", "l8", within(7)),
        (Taraguchi10, "h8 stay h9 stay h7 stay h6 stay", "m8", within(9)),
    ] {
        assert_eq!(play(&mut opened(opening, before), mv), Err(Refusal::Opening(fault)), "{before} {mv}");
    }
}

#[test]
fn the_26_openings_are_known_in_every_orientation() {
    for (family, second, thirds) in [
        ('D', "h9", "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6"),
        ('I', "i9", "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6"),
    ] {
        for (number, third) in (1..).zip(points(thirds)) {
            let (code, mut stones) = (format!("{family}{number}"), [at("h8"), at(second), third]);
            assert!(crate::text::names::renju_opening(&code).is_some(), "{code}");
            for turn in 0..8 {
                // Two different reflections in turn visit all eight symmetries.
                stones =
                    stones.map(|Point { x, y }| if turn % 2 == 0 { Point::new(y, x) } else { Point::new(14 - x, y) });
                let mut game = opened(Opening::Free, "");
                stones.iter().for_each(|&point| game.play(Move::Place(point)).unwrap());
                assert_eq!(game.opening_code().as_ref(), Some(&code));
            }
        }
    }
    for moves in ["h8 h9", "g8 h9 h10", "h8 h10 h9", "h8 h9 k8"] {
        assert_eq!(opened(Opening::Free, moves).opening_code(), None, "{moves}");
    }
}
