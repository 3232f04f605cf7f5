//! The game's menu and the typed commands, which do the same things.

use crate::game::Game;
use crate::rules::{Refusal, Seat, fold_width};
use crate::text::{excerpt, list, menu, names, play as say, refusals};
use crate::ui::dialogs::{Choice, Prompt, Question};
use crate::ui::screen::Flow;
use crate::ui::screens::editor::Editor;
use crate::ui::screens::lessons::Lessons;
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::session::Session;

use super::input;

/// Each typed command, with the rest of the line as its argument. `None` means that there is no game.
type Command = fn(&str, &mut Session) -> Option<Flow>;

const COMMANDS: [(&str, Command); 3] = [
    ("resign", |_, session| resign(session)),
    ("draw", |_, session| offer_draw(session)),
    ("fen", |_, session| {
        session.tell(session.table()?.position().spell());
        Some(Flow::Stay)
    }),
];

pub fn prompt() -> Flow {
    Prompt::ask(":", "", |line, session| run(line, session).unwrap_or(Flow::Stay))
}

pub fn paste(text: &str, session: &mut Session) -> Flow {
    run(text.trim(), session).unwrap_or(Flow::Stay)
}

fn run(line: &str, session: &mut Session) -> Option<Flow> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let word: String = word.chars().map(fold_width).collect();
    if let Some((_, command)) = COMMANDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word)) {
        return command(rest.trim(), session);
    }
    let table = session.table_mut().filter(|_| !line.is_empty())?;
    table.game.stop_looking();
    match table.position().read_move(line) {
        Ok(mv) => input::play(mv, session)?,
        Err(Refusal::Unreadable) => {
            let (example, commands) = (refusals::examples(table.game.kind())[0], list(COMMANDS.map(|it| it.0)));
            session.warn(say::NOT_A_COMMAND.with(&[&excerpt(line), &example, &commands]));
        }
        Err(refusal) => input::respond(table.refuse(refusal), session)?,
    }
    Some(Flow::Stay)
}

pub fn menu(session: &Session) -> Option<Flow> {
    let game = &session.table()?.game;
    let mut choice = Choice::new(say::GAME_MENU);
    let mut add =
        |label, deed: fn(&mut Session) -> Option<Flow>| choice.add(label, move |it| deed(it).unwrap_or(Flow::Stay));
    if game.outcome().is_none() {
        add(say::RESIGN, resign);
        add(say::OFFER_DRAW, offer_draw);
    }
    add(if game.outcome().is_some() { say::REMATCH } else { say::NEW_GAME }, new_game);
    add(say::NAME_PLAYERS, |session| ask_name(Seat::One, session));
    add(say::EDIT_POSITION, |session| {
        let table = session.table()?;
        Some(Flow::open(Editor::new(table.position().as_setup(), Some(table.game.rematch()))))
    });
    add(menu::HOW_TO_PLAY, |session| Some(Flow::open(Lessons::new(session.table()?.game.kind()))));
    add(menu::SETTINGS, |_| Some(Flow::open(SettingsScreen::default())));
    Some(Flow::open(choice))
}

pub fn new_game(session: &mut Session) -> Option<Flow> {
    let start = |session: &mut Session| {
        let Some(table) = session.table() else { return Flow::Stay };
        let (next, flipped) = (table.game.rematch(), table.flipped);
        let flow = session.sit_down(next);
        session.table_mut().into_iter().for_each(|table| table.flipped = flipped);
        flow
    };
    Some(if session.table()?.game.is_under_way() { Question::ask(say::ASK_NEW, start) } else { start(session) })
}

/// A player by name if they have one, and otherwise by colour.
fn address(game: &Game, seat: Seat) -> String {
    match game.series.players[seat].name.is_empty() {
        true => names::side(game.kind(), game.side_of(seat)).into(),
        false => names::player(&game.series, seat),
    }
}

/// The game and the seat to act, if the game is still being played.
fn in_play(session: &mut Session) -> Option<(&Game, Seat)> {
    session.table_mut()?.game.stop_looking();
    if session.table()?.game.outcome().is_some() {
        session.warn(refusals::GAME_OVER);
        return None;
    }
    session.table().map(|table| (&table.game, table.game.position().seat_to_act()))
}

fn end_by(ending: impl FnOnce(&mut Game) + 'static) -> impl FnOnce(&mut Session) -> Flow {
    |session| {
        if let Some(table) = session.table_mut() {
            table.clear_hands();
            ending(&mut table.game);
        }
        Flow::Stay
    }
}

fn resign(session: &mut Session) -> Option<Flow> {
    let (game, seat) = in_play(session)?;
    Some(Question::ask(say::ASK_RESIGN.with(&[&address(game, seat)]), end_by(move |game| game.resign(seat))))
}

fn offer_draw(session: &mut Session) -> Option<Flow> {
    let (game, seat) = in_play(session)?;
    let (offerer, other) = (address(game, seat), address(game, !seat));
    let mut question = Question::new(say::ASK_DRAW.with(&[&offerer, &other]), end_by(Game::agree_draw));
    question.declined = Some(say::DRAW_DECLINED.with(&[&other]));
    Some(Flow::open(question))
}

/// Asks for the name of the player who began the series in `first_seat`, and then for the next one's.
fn ask_name(first_seat: Seat, session: &Session) -> Option<Flow> {
    let game = &session.table()?.game;
    let (kind, name) = (game.kind(), &game.series.players[game.series.first_seat(first_seat)].name);
    Some(Prompt::ask(menu::ASK_NAME.with(&[&(first_seat as u8 + 1)]), name, move |name, session| {
        session.rename(kind, first_seat, name);
        (first_seat == Seat::One).then(|| ask_name(Seat::Two, session)).flatten().unwrap_or(Flow::Stay)
    }))
}
