use super::*;
use crate::rules::Rules;
use crate::rules::xiangqi::tests::{at, game};
use crate::rules::xiangqi::{Role, RuleSet};

const TANDEM: &str = "Kd0 kf9 Ch2 Ch5";
const THREE: &str = "Kd0 kf9 Pg7 Pg6 Pg5";
const FOUR: &str = "Kd0 kf9 Pg8 Pg7 Pg6 Pg5";
const FIVE: &str = "Kd0 ke9 Pg9 Pg8 Pg7 Pg6 Pg5";
const TWO_FILES: &str = "Kd0 kf9 Pg7 Pg6 Pe6 Pc7 Pc6";

fn step(code: &str) -> Move {
    Move::Step(at(code), at(&code[2..]))
}

#[test]
fn moves_are_written_and_read_in_every_notation() {
    for (pieces, before, iccs, chinese, wxf) in [
        ("", "", "h2e2", "炮二平五", "C2=5"),
        ("", "", "b0c2", "马八进七", "H8+7"),
        ("", "", "a0a2", "车九进二", "R9+2"),
        ("", "", "g0e2", "相三进五", "E3+5"),
        ("", "", "h2h1", "炮二退一", "C2-1"),
        ("", "h2e2", "h9g7", "马８进７", "H8+7"),
        ("", "h2e2", "e9e8", "将５进１", "K5+1"),
        ("Ke0 kf9 Ad0 Ad2", "", "d0e1", "仕六进五", "A6+5"),
        ("Ke0 kf9 Ad0 Ad2", "", "d2e1", "仕六退五", "A6-5"),
        (TANDEM, "", "h5e5", "前炮平五", "C+=5"),
        (TANDEM, "", "h2e2", "后炮平五", "C-=5"),
        ("Kd0 kf9 ra3 ra7", "d0d1", "a3b3", "前车平２", "R+=2"),
        (THREE, "", "g7f7", "前兵平四", "13=4"),
        (THREE, "", "g6f6", "中兵平四", "23=4"),
        (THREE, "", "g5f5", "后兵平四", "33=4"),
        (FOUR, "", "g5f5", "四兵平四", "43=4"),
        (FIVE, "", "g5h5", "五兵平二", "53=2"),
        (TWO_FILES, "", "g6h6", "二兵平二", "23=2"),
        (TWO_FILES, "", "c7c8", "三兵进一", "17+1"),
        (TWO_FILES, "", "e6e7", "兵五进一", "P5+1"),
        ("Kd0 kf9 pa4 pa3 pc4 pc3", "d0d1", "c3c2", "三卒进１", "13+1"),
    ] {
        let game = game(RuleSet::Classic, pieces, before);
        for (notation, text) in [(Notation::Iccs, iccs), (Notation::Chinese, chinese), (Notation::Wxf, wxf)] {
            assert_eq!(write(game.board(), Step::of(step(iccs)).unwrap(), notation), text);
            assert_eq!(game.read_move(text), Ok(step(iccs)), "{text}");
        }
    }
}

#[test]
fn other_spellings_are_read() {
    for (pieces, iccs, spellings) in [
        ("", "h2e2", "H2-E2 ｈ２ｅ２ c2.5 砲二平五 包2平5 炮贰平伍"),
        ("", "b0c2", "N8+7 傌八進七 馬８上７"),
        ("", "f0e1", "士四进五 G4+5"),
        (TANDEM, "h5h9", "+C+4 炮二进四"),
        (TANDEM, "h2e2", "後炮平五 -C=5"),
        (THREE, "g6f6", "P..4 Pb.4 二兵平四"),
        (FOUR, "g5f5", "后兵平四 Pd.4 --.4"),
        (TWO_FILES, "c7d7", "前七平六 前兵七平六 7+.6"),
    ] {
        let game = game(RuleSet::Classic, pieces, "");
        for text in spellings.split(' ') {
            assert_eq!(game.read_move(text), Ok(step(iccs)), "{text}");
        }
    }
}

#[test]
fn a_name_that_fits_no_single_move_says_why() {
    for (pieces, text, refusal) in [
        ("", "", Refusal::Unreadable),
        ("", "炮二平", Refusal::Unreadable),
        ("", "C0=5", Refusal::Unreadable),
        ("", "h2e2h9g7", Refusal::Unreadable),
        ("", "炮三平五", Refusal::NoSuchPiece(Role::Cannon)),
        ("", "前炮平五", Refusal::NoSuchPiece(Role::Cannon)),
        ("", "马二平三", Refusal::WrongShape(Role::Horse)),
        ("", "马二进四", Refusal::HorseLeg(at("g0"))),
        ("", "车一退一", Refusal::OffBoard),
        (TANDEM, "炮二平五", Refusal::Ambiguous(vec![step("h2e2"), step("h5e5")])),
    ] {
        assert_eq!(game(RuleSet::Classic, pieces, "").read_move(text), Err(refusal), "{text}");
    }
}

#[test]
fn a_pin_settles_which_tandem_piece_is_meant() {
    let game = game(RuleSet::Tournament, "Kd0 kf9 Rc0 Rc5 ra0", "");
    assert_eq!(game.read_move("车七进一"), Ok(step("c5c6")));
}
