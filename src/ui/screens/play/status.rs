//! The words at the board: what is under the cursor, what Space would do, and the referee's remarks.

use crate::rules::gomoku::{Doubt, Duty, Gomoku, Shape};
use crate::rules::xiangqi::{Step, Xiangqi};
use crate::rules::{Kind, Move, Point, Position, Rules};
use crate::text::{self, capitalised, coach, library, names, play as say, refusals, rulings};
use crate::ui::keymap::Action;
use crate::ui::preferences::Preferences;
use crate::ui::table::{Answer, Table};

pub fn line(table: &Table, preferences: &Preferences) -> String {
    let (game, keymap) = (&table.game, &preferences.keymap);
    match game.viewed_outcome().map(|outcome| rulings::result(table.position(), outcome)) {
        Some(result) if game.is_looking() || table.is_replay => return result,
        Some(result) => return say::OFFER_REMATCH.with(&[&result, &keymap.name(Action::New)]),
        None if game.is_looking() && !table.may_explore() => return looking(table),
        None if table.computer_to_act().is_some() && !table.paused => return coach::THINKING.into(),
        None => {}
    }
    let key = capitalised(keymap.name(Action::Select));
    match (table.position(), table.duty()) {
        (_, Some(duty)) => opening(table, duty),
        (Position::Xiangqi(xiangqi), _) => piece_under_cursor(table, xiangqi, &key, preferences),
        _ => stone_under_cursor(table, &key),
    }
}

pub fn looking(table: &Table) -> String {
    match table.game.move_number(table.game.viewed().node) {
        0 => say::LOOKING_AT_START.into(),
        turn if table.game.variation_start().is_some() => library::IN_VARIATION.with(&[&turn]),
        turn => say::LOOKING.with(&[&turn]),
    }
}

/// What the referee says about a position in which play goes on, most pressing first.
pub fn remarks(position: &Position, preferences: &Preferences) -> Vec<String> {
    let passed = || say::PASSED.with(&[&names::side(position.kind(), !position.to_move())]);
    match position {
        Position::Xiangqi(game) => rulings::announcements(game),
        Position::Gomoku(game) => match game.history().last() {
            Some(last) if last.mv == Move::Pass => vec![passed()],
            _ => shape(game, preferences).into_iter().chain(opening_name(game)).collect(),
        },
        Position::LineGo(game) => (game.now().last_move == Some(Move::Pass)).then(passed).into_iter().collect(),
    }
}

fn shape(game: &Gomoku, preferences: &Preferences) -> Option<String> {
    let last = game.last_stone().filter(|_| preferences.settings.shape_names)?;
    let point = last.mv.target()?;
    let phrase = names::shape(last.shape?, game.analyse(point, last.side).lines.len());
    let name = match text::language() == crate::base::Language::English && preferences.look.hanzi {
        true => format!("{phrase} {}", phrase.simplified()),
        false => phrase.into(),
    };
    Some(say::MADE.with(&[&names::side(Kind::Gomoku, last.side), &Kind::Gomoku.point_name(point), &name]))
}

/// The opening's name, while the game is still in it.
fn opening_name(game: &Gomoku) -> Option<String> {
    names::renju_opening(&game.opening_code().filter(|_| game.grid().stones().count() <= 8)?)
}

pub fn forbidden(point: Point, shape: Shape, lines: usize) -> String {
    say::FORBIDDEN.with(&[&Kind::Gomoku.point_name(point), &names::shape(shape, lines)])
}

pub fn answer(table: &Table, answer: Answer) -> String {
    let own = table.position().side_of(table.position().seat_to_act());
    match answer {
        Some(Move::Swap) => say::TAKE_COLOUR.with(&[&names::side(Kind::Gomoku, !own)]),
        Some(Move::More) => say::PLACE_MORE.into(),
        Some(Move::Count(count)) => say::ASK_FOR.with(&[&count]),
        Some(_) => say::KEEP_COLOUR.with(&[&names::side(Kind::Gomoku, own)]),
        None => say::OFFER_TEN.into(),
    }
}

fn opening(table: &Table, duty: Duty) -> String {
    let player = names::player(&table.game.series, table.position().seat_to_act());
    let point = Kind::Gomoku.point_name(table.cursor());
    match (table.answers().get(table.answer), duty.offers()) {
        (Some(&chosen), _) => format!("{} · ‹ {} ›", say::TO_DECIDE.with(&[&player]), answer(table, chosen)),
        (None, Some(count)) => {
            format!("{point} · {}", say::OFFERING.with(&[&player, &table.offers.as_ref().map_or(0, Vec::len), &count]))
        }
        (None, None) => format!("{point} · {}", say::DUTY.with(&[&player, &refusals::duty(duty)])),
    }
}

fn piece_under_cursor(table: &Table, game: &Xiangqi, key: &str, preferences: &Preferences) -> String {
    let cursor = table.cursor();
    let (here, under) = (Kind::Xiangqi.point_name(cursor), game.piece_at(cursor));
    let own = under.filter(|piece| piece.side == game.to_move());
    let Some((from, held)) = table.selected.and_then(|from| Some((from, game.piece_at(from)?))) else {
        let what = under.map_or(say::EMPTY.into(), rulings::whose_piece);
        return format!(
            "{here} · {what}{}",
            own.map_or(String::new(), |_| format!(" · {}", say::SELECTS.with(&[&key])))
        );
    };
    let step = Step::between(from, cursor).filter(|&step| game.allows(step).is_ok());
    let can_move = || game.board().steps(game.rules()).iter().any(|step| step.from.point() == from);
    let next = match (own, step) {
        _ if cursor == from && !can_move() => say::STUCK.into(),
        _ if cursor == from => say::PUTS_DOWN.with(&[&key]),
        (Some(other), _) => say::SELECTS_INSTEAD.with(&[&key, &names::piece(other), &here]),
        (None, None) => say::CANNOT_GO.with(&[&here]),
        (None, Some(step)) => {
            let plays = say::PLAYS.with(&[&here, &names::step(game.board(), step, preferences.look.notation)]);
            under.map_or(plays.clone(), |victim| say::TAKES.with(&[&plays, &names::piece(victim)]))
        }
    };
    format!("{} · {next}", capitalised(say::SELECTED.with(&[&names::piece(held), &Kind::Xiangqi.point_name(from)])))
}

fn stone_under_cursor(table: &Table, key: &str) -> String {
    let (position, cursor) = (table.position(), table.cursor());
    let (kind, mover) = (position.kind(), position.to_move());
    let here = kind.point_name(cursor);
    if let Position::Gomoku(game) = position {
        match game.doubt_about(cursor) {
            Some(Doubt::Forbidden(shape, lines)) => return forbidden(cursor, shape, lines.len()),
            Some(Doubt::FalseThree(stones, flaw)) => {
                let three: Vec<String> = stones.into_iter().map(|point| kind.point_name(point)).collect();
                return say::FALSE_THREE.with(&[&here, &three.join("-"), &rulings::flaw(flaw)]);
            }
            None => {}
        }
    }
    let places = say::PLACES.with(&[&key, &names::side(kind, mover)]);
    let what = match (position.owner(cursor), position) {
        (Some(side), _) => say::STONE_OF.with(&[&names::side(kind, side)]),
        (None, Position::LineGo(game)) => match game.try_stone(cursor) {
            Ok(line) => match game.line().captured_by(mover, line) {
                0 => places,
                captured => say::CAPTURES.with(&[&places, &captured]),
            },
            Err(refusal) => refusals::refusal(kind, mover, &refusal),
        },
        (None, _) => places,
    };
    format!("{here} · {what}")
}
