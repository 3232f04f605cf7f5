//! What keys and clicks do at the board.

use ratatui::layout::Position;

use crate::game::Game;
use crate::rules::{self, Move, Rules};
use crate::text::{coach, play as say, refusals};
use crate::ui::files;
use crate::ui::keymap::Action;
use crate::ui::screen::{Flow, Input};
use crate::ui::screens::help::Help;
use crate::ui::session::{Notice, Session};
use crate::ui::stage;
use crate::ui::table::Response;

use super::{Play, Target, annotations, commands, review, status};

const JUMP: usize = 10;

pub fn handle(play: &Play, input: &Input, session: &mut Session) -> Option<Flow> {
    let repeats = matches!(input, Input::Click(_)) || matches!(input.action(), Some(Action::Select | Action::Type));
    session.table_mut()?.clear_explanations(repeats);
    match (input, input.action()) {
        (Input::Click(at), _) => click(play, *at, session)?,
        (Input::Wheel(..0), _) => look(session, |game| game.look_back(1))?,
        (Input::Wheel(_), _) => look(session, |game| game.look_forward(1))?,
        (Input::Paste(text), _) => return Some(commands::paste(text, session)),
        (_, Some(action)) => return act(action, session),
        (_, None) => answer(input.number()?, session)?,
    }
    Some(Flow::Stay)
}

fn act(action: Action, session: &mut Session) -> Option<Flow> {
    let (now, settings) = (session.now, session.preferences.settings.clone());
    let table = session.table_mut()?;
    match action {
        Action::Up | Action::Left | Action::Down | Action::Right => {
            let (direction, answers) = (action.direction()?, table.answers().len());
            if table.takes_points() {
                let (size, is_flipped) = (table.position().size(), table.is_flipped(&settings));
                table.put_cursor(stage::step_cursor(size, is_flipped, table.cursor(), direction));
            } else if answers > 0 {
                table.answer = table.answer.saturating_add_signed((direction.0 - direction.1).into()).min(answers - 1);
            }
        }
        Action::Select if table.game.is_looking() && !table.may_explore() => table.game.stop_looking(),
        Action::Select if table.game.viewed_outcome().is_some() => {}
        Action::Select if table.computer_to_act().is_some() => {}
        Action::Select => {
            let response = table.choose(now);
            respond(response, session)?;
        }
        Action::Back if table.selected.is_some() || table.offers.is_some() => table.clear_hands(),
        Action::Back if table.game.is_looking() && !table.is_replay => table.game.stop_looking(),
        Action::Undo if table.is_browsing() => return act(Action::Earlier, session),
        Action::Redo if table.is_browsing() => return act(Action::Later, session),
        Action::Variations => return annotations::variations(session),
        Action::Comment => return annotations::comment(session),
        Action::Open => return Some(files::open_typed("", session)),
        Action::Pass => play(Move::Pass, session)?,
        Action::Undo | Action::Redo => match action {
            Action::Undo if !table.retrace(Game::undo) => session.warn(say::NOTHING_TO_UNDO),
            Action::Redo if !table.retrace(Game::redo) => session.warn(say::NOTHING_TO_REDO),
            _ => {}
        },
        Action::Hint => session.ask_for_hint()?,
        Action::EarlierMistake | Action::LaterMistake => review::jump(action == Action::LaterMistake, session)?,
        Action::Earlier => look(session, |game| game.look_back(1))?,
        Action::Later => look(session, |game| game.look_forward(1))?,
        Action::JumpBack => look(session, |game| game.look_back(JUMP))?,
        Action::JumpOn => look(session, |game| game.look_forward(JUMP))?,
        Action::First => look(session, |game| game.look_back(usize::MAX))?,
        Action::Last => look(session, |game| game.look_forward(usize::MAX))?,
        Action::Flip => table.flipped = !table.flipped,
        Action::Pause if table.game.time_controls().is_none() => session.warn(say::NO_CLOCKS),
        Action::Pause => table.paused = !table.paused && table.game.outcome().is_none(),
        Action::New => return commands::new_game(session),
        Action::GameMenu => return commands::menu(session),
        Action::Type => return Some(commands::prompt()),
        Action::Help => return Some(Flow::open(Help::default())),
        _ => return None,
    }
    Some(Flow::Stay)
}

fn click(play: &Play, at: Position, session: &mut Session) -> Option<()> {
    match play.targets.iter().find(|(area, _)| area.contains(at)) {
        Some(&(_, Target::Move(node))) => look(session, |game| game.look_at(node)),
        Some(&(_, Target::Answer(index))) => answer(index, session),
        None => {
            let (point, table) = (play.geometry?.hit(at)?, session.table_mut()?);
            if !table.answers().is_empty() {
                return None;
            }
            table.put_cursor(point);
            act(Action::Select, session).map(drop)
        }
    }
}

fn answer(index: usize, session: &mut Session) -> Option<()> {
    let table = session.table_mut().filter(|table| index < table.answers().len())?;
    table.answer = index;
    act(Action::Select, session).map(drop)
}

fn look(session: &mut Session, go: impl FnOnce(&mut Game)) -> Option<()> {
    let table = session.table_mut()?;
    table.clear_hands();
    go(&mut table.game);
    Some(())
}

/// Sends a move to the rules, and tells the players what came of it.
pub fn play(mv: Move, session: &mut Session) -> Option<()> {
    let (now, table) = (session.now, session.table_mut()?);
    table.face_the_move();
    if table.computer_to_act().is_some() {
        session.warn(coach::THINKING);
        return Some(());
    }
    let response = table.play(mv, now);
    respond(response, session)
}

pub fn respond(response: Response, session: &mut Session) -> Option<()> {
    let (table, preferences) = (session.table()?, &session.preferences);
    let position = table.position();
    let (notice, is_warning) = match response {
        Response::Nothing => return Some(()),
        Response::Played if table.game.viewed_outcome().is_some() => (None, true),
        Response::Played => {
            let checks = matches!(position, rules::Position::Xiangqi(game) if game.in_check(game.to_move()));
            let remark = status::remarks(position, preferences).into_iter().next();
            (remark.filter(|_| table.duty().is_none()), checks)
        }
        Response::Refused(refusal) => (Some(refusals::refusal(position.kind(), position.to_move(), &refusal)), true),
        Response::Warned(point, shape, lines) => {
            let key = preferences.keymap.name(Action::Select);
            (Some(say::FORBIDDEN_AGAIN.with(&[&status::forbidden(point, shape, lines), &key])), true)
        }
    };
    session.bell_is_due |= is_warning;
    session.notice = notice.map(|text| Notice { text, is_warning });
    Some(())
}
