//! What must hold throughout any game, checked on random ones.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::base::Named;

use super::gomoku::{Duty, Opening};
use super::xiangqi::{Notation, Step, notation};
use super::*;

fn xiangqi_setups() -> impl Strategy<Value = Setup> {
    // The second start is near its end, with soldiers that soon share files.
    let fens = vec![xiangqi::Setup::default().fen(), "3k5/4a4/1P1P5/1PP3n2/2P5c/C5p2/1R4pp1/5p1p1/4A4/4K4".into()];
    (select(fens), select(xiangqi::RuleSet::ALL))
        .prop_map(|(fen, rules)| Setup::Xiangqi(xiangqi::Setup::from_fen(&fen, rules).unwrap()))
}

pub fn setups() -> impl Strategy<Value = Setup> {
    let gomoku = (select(gomoku::RuleSet::ALL), select(Opening::ALL)).prop_map(|(rules, opening)| {
        Setup::Gomoku(gomoku::Setup { rules, opening, size: opening.smallest_board().max(7), ..Default::default() })
    });
    let linego = (1..14u8, select(linego::Ko::ALL))
        .prop_map(|(size, ko)| Setup::LineGo(linego::Setup { size, ko, ..Default::default() }));
    prop_oneof![xiangqi_setups(), gomoku, linego]
}

fn choices() -> impl Strategy<Value = Vec<u16>> {
    prop::collection::vec(any::<u16>(), 20..90)
}

/// The legal moves, with one offer where the protocol wants one.
pub fn options(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    if let Position::Gomoku(game) = position
        && let Some(count) = game.duty().and_then(Duty::offers)
    {
        let mut points = Vec::new();
        for point in game.grid().empty_points() {
            points.push(point);
            if points.len() > count || game.check_offer(&points).is_err() {
                points.pop();
            }
        }
        moves.extend(Offer::new(&points).map(Move::Offer));
    }
    moves
}

/// Each move of a game with the position before it, and the last position.
fn random_game(setup: &Setup, choices: &[u16]) -> (Vec<(Position, Move)>, Position) {
    let (mut turns, mut position) = (Vec::new(), setup.start().unwrap());
    for &choice in choices {
        let moves = options(&position);
        if moves.is_empty() {
            break;
        }
        let mv = moves[usize::from(choice) % moves.len()];
        turns.push((position.clone(), mv));
        position.play(mv).unwrap();
    }
    (turns, position)
}

/// Everything but offers that a player could try, on the board and just off it.
fn attempts(position: &Position) -> Vec<Move> {
    let (columns, rows) = position.size();
    let points = || Point::all(columns + 1, rows + 1);
    let mut moves = vec![Move::Pass, Move::Swap, Move::Stay, Move::More];
    moves.extend((0..10).map(Move::Count).chain(points().map(Move::Place)).chain(points().map(Move::Pick)));
    if position.kind() == Kind::Xiangqi {
        moves.extend(points().flat_map(|from| points().map(move |to| Move::Step(from, to))));
    }
    moves
}

/// All that can be seen of a position.
fn appearance(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    let particulars = match position {
        Position::Xiangqi(game) => format!("{:?}", (game.board().key(), game.counted_plies(), game.repetition(2))),
        Position::Gomoku(game) => format!("{:?}", (game.duty(), game.forbidden(), game.opening_code())),
        Position::LineGo(game) => format!("{:?}", game.now()),
    };
    let turn = (position.to_move(), position.seat_to_act(), position.seat_of(Side::First));
    (position.spell(), turn, position.outcome(), position.legal_moves(), particulars)
}

fn mirrored(mv: Move, columns: u8) -> Move {
    let flip = |point: Point| Point::new(columns - 1 - point.x, point.y);
    match mv {
        Move::Step(from, to) => Move::Step(flip(from), flip(to)),
        Move::Place(point) => Move::Place(flip(point)),
        Move::Pick(point) => Move::Pick(flip(point)),
        Move::Offer(offer) => {
            Move::Offer(Offer::new(&offer.points().iter().copied().map(flip).collect::<Vec<_>>()).unwrap())
        }
        _ => mv,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_generator_lists_exactly_what_play_accepts(setup in setups(), choices in choices()) {
        let (turns, last) = random_game(&setup, &choices);
        let stride = if setup.kind() == Kind::Xiangqi { 8 } else { 1 };
        for mut position in turns.into_iter().map(|turn| turn.0).step_by(stride).chain([last]) {
            let legal = position.legal_moves();
            let mut accepted = attempts(&position);
            accepted.retain(|&mv| position.play(mv).map(|()| position.undo()).is_ok());
            prop_assert_eq!(accepted.len(), legal.len(), "{}", position.spell());
            prop_assert!(accepted.iter().all(|mv| legal.contains(mv)), "{}", position.spell());
        }
    }

    #[test]
    fn undo_restores_everything(setup in setups(), choices in choices()) {
        let (turns, mut position) = random_game(&setup, &choices);
        for (before, _) in turns.iter().rev() {
            position.undo();
            prop_assert_eq!(appearance(&position), appearance(before));
        }
        position.undo();
        prop_assert_eq!(appearance(&position), appearance(&setup.start().unwrap()));
    }

    #[test]
    fn move_codes_read_back(setup in setups(), choices in choices()) {
        for (position, mv) in random_game(&setup, &choices).0 {
            prop_assert_eq!(position.read_move(&setup.kind().move_code(mv)), Ok(mv));
        }
    }

    #[test]
    fn xiangqi_notation_and_fen_read_back(setup in xiangqi_setups(), choices in choices()) {
        for (position, _) in random_game(&setup, &choices).0 {
            let Position::Xiangqi(game) = position else { unreachable!() };
            let read = xiangqi::Setup::from_fen(&game.spell(), game.rules()).unwrap();
            prop_assert_eq!(&read, &game.as_setup());
            prop_assert_eq!(xiangqi::Xiangqi::start(&read).unwrap().board().key(), game.board().key());
            for mv in game.legal_moves() {
                for &notation in Notation::ALL {
                    let text = notation::write(game.board(), Step::of(mv).unwrap(), notation);
                    prop_assert_eq!(game.read_move(&text), Ok(mv), "{} in {}", text, game.spell());
                }
            }
        }
    }

    #[test]
    fn a_mirrored_game_gets_mirrored_rulings(setup in setups(), choices in choices()) {
        let mut mirrored_setup = setup.clone();
        if let Setup::Xiangqi(xiangqi::Setup { layout, .. }) = &mut mirrored_setup {
            let original = *layout;
            for square in xiangqi::Square::all() {
                layout[square] = original.at(Point::new(xiangqi::FILES - 1 - square.point().x, square.point().y));
            }
        }
        let mut mirror = mirrored_setup.start().unwrap();
        let columns = mirror.size().0;
        for (mut position, mv) in random_game(&setup, &choices).0 {
            position.play(mv).unwrap();
            prop_assert_eq!(mirror.play(mirrored(mv, columns)), Ok(()));
            prop_assert_eq!(mirror.outcome(), position.outcome());
            let images: Vec<Move> = position.legal_moves().into_iter().map(|mv| mirrored(mv, columns)).collect();
            let legal = mirror.legal_moves();
            prop_assert!(legal.len() == images.len() && legal.iter().all(|mv| images.contains(mv)));
            if let (Position::Gomoku(one), Position::Gomoku(other)) = (&position, &mirror) {
                let (fouls, images) = (one.forbidden(), other.forbidden());
                prop_assert_eq!(fouls.len(), images.len());
                for (point, shape) in fouls {
                    prop_assert!(images.contains(&(Point::new(columns - 1 - point.x, point.y), shape)));
                }
            }
        }
    }
}
