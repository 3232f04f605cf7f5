//! The game's menu and the typed commands, which do the same things.

use crate::base::{Named, fold_width};
use crate::game::{Game, Tree};
use crate::record;
use crate::rules::{Refusal, Seat};
use crate::text::{coach, excerpt, library, list, menu, names, play as say, refusals};
use crate::ui::dialogs::{Choice, Prompt, Question};
use crate::ui::files;
use crate::ui::screen::Flow;
use crate::ui::screens::editor::Editor;
use crate::ui::screens::lessons::Lessons;
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::session::Session;

use super::{input, review};

/// Each typed command, with the rest of the line as its argument. `None` means that there is no game.
type Command = fn(&str, &mut Session) -> Option<Flow>;

const COMMANDS: [(&str, Command); 8] = [
    ("resign", |_, session| resign(session)),
    ("draw", |_, session| offer_draw(session)),
    ("save", save),
    ("open", |path, session| Some(files::open_typed(path, session))),
    ("fen", |_, session| copy_position(session)),
    ("copy", |_, session| copy_record(session)),
    ("go", go_to_move),
    ("review", |_, session| review::begin(session)),
];

/// The computer takes a draw when it expects no more than this share of the game.
const ACCEPTS_DRAW_AT: f64 = 0.5;
const LONGEST_MOVE: usize = 5;

pub fn prompt() -> Flow {
    Prompt::ask(":", "", |line, session| run(line, session).unwrap_or(Flow::Stay))
}

/// One move is played, and anything else is opened as a record. Pasted text is never a command.
pub fn paste(text: &str, session: &mut Session) -> Flow {
    let is_move =
        session.table().is_some_and(|table| table.position().read_move(text.trim()) != Err(Refusal::Unreadable));
    let is_short = text.trim().chars().count() <= LONGEST_MOVE;
    if is_move && is_short {
        run(text.trim(), session).unwrap_or(Flow::Stay)
    } else {
        files::open_pasted(text, session)
    }
}

fn run(line: &str, session: &mut Session) -> Option<Flow> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let word: String = word.chars().map(fold_width).collect();
    if let Some((_, command)) = COMMANDS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word)) {
        return command(rest.trim(), session);
    }
    let table = session.table_mut().filter(|_| !line.is_empty())?;
    table.face_the_move();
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
    if game.outcome().is_none() && !game.is_looking() {
        add(say::RESIGN, resign);
        add(say::OFFER_DRAW, offer_draw);
    }
    add(if game.outcome().is_some() && !session.table()?.is_replay { say::REMATCH } else { say::NEW_GAME }, new_game);
    if game.has_moves() {
        add(coach::REVIEW, review::begin);
    }
    add(library::SAVE_AS, |session| save("", session));
    add(library::COPY_POSITION, copy_position);
    add(library::COPY_RECORD, copy_record);
    add(say::NAME_PLAYERS, |session| ask_name(Seat::One, session));
    add(say::EDIT_POSITION, |session| {
        let table = session.table()?;
        Some(Flow::open(Editor::new(table.position().as_setup(), (!table.is_replay).then(|| table.game.rematch()))))
    });
    add(menu::HOW_TO_PLAY, |session| Some(Flow::open(Lessons::new(session.table()?.game.kind()))));
    add(menu::SETTINGS, |_| Some(Flow::open(SettingsScreen::default())));
    Some(Flow::open(choice))
}

pub fn new_game(session: &mut Session) -> Option<Flow> {
    let table = session.table()?;
    let (kind, flipped) = (table.game.kind(), table.flipped);
    // A record's players are not the ones at the keyboard.
    let next = if table.is_replay { session.new_game(table.game.setup().clone()).ok()? } else { table.game.rematch() };
    let start = move |session: &mut Session| {
        let flow = session.sit_down(next);
        session.table_mut().into_iter().for_each(|table| table.flipped = flipped);
        flow
    };
    Some(if session.table_of(kind).is_some_and(|it| it.game.is_under_way()) {
        Question::ask(say::ASK_NEW, start)
    } else {
        start(session)
    })
}

/// A player by name if they have one, and otherwise by colour.
fn address(game: &Game, seat: Seat) -> String {
    match game.series.players[seat] == Default::default() {
        true => names::side(game.kind(), game.side_of(seat)).into(),
        false => names::player(&game.series, seat),
    }
}

/// The game and the seat to act, or the person's against the computer, if the game is still being played.
fn in_play(session: &mut Session) -> Option<(&Game, Seat)> {
    session.table_mut()?.game.stop_looking();
    if session.table()?.game.outcome().is_some() {
        session.warn(refusals::GAME_OVER);
        return None;
    }
    let table = session.table()?;
    let seat = table.game.position().seat_to_act();
    Some((&table.game, if table.computer_to_act().is_some() { !seat } else { seat }))
}

/// A deed that changes the game on the board.
pub fn on_game(change: impl FnOnce(&mut Game) + 'static) -> impl FnOnce(&mut Session) -> Flow {
    |session| {
        if let Some(table) = session.table_mut() {
            table.clear_hands();
            change(&mut table.game);
        }
        Flow::Stay
    }
}

fn resign(session: &mut Session) -> Option<Flow> {
    let (game, seat) = in_play(session)?;
    Some(Question::ask(say::ASK_RESIGN.with(&[&address(game, seat)]), on_game(move |game| game.resign(seat))))
}

fn offer_draw(session: &mut Session) -> Option<Flow> {
    let (game, seat) = in_play(session)?;
    let (offerer, other) = (address(game, seat), address(game, !seat));
    if game.series.players[!seat].level.is_some() {
        let is_worse =
            session.table()?.counsel.computers_prospects.is_some_and(|prospects| prospects <= ACCEPTS_DRAW_AT);
        if !is_worse {
            session.tell(say::DRAW_DECLINED.with(&[&other]));
        }
        return is_worse.then(|| on_game(Game::agree_draw)(session));
    }
    let mut question = Question::new(say::ASK_DRAW.with(&[&offerer, &other]), on_game(Game::agree_draw));
    question.declined = Some(say::DRAW_DECLINED.with(&[&other]));
    Some(Flow::open(question))
}

/// Asks for the name of the player who began the series in `first_seat`, and then for the next one's.
fn ask_name(first_seat: Seat, session: &Session) -> Option<Flow> {
    let game = &session.table()?.game;
    let name = &game.series.players[game.series.first_seat(first_seat)].name;
    Some(Prompt::ask(menu::ASK_NAME.with(&[&(first_seat as u8 + 1)]), name, move |name, session| {
        session.rename(None, first_seat, name);
        (first_seat == Seat::One).then(|| ask_name(Seat::Two, session)).flatten().unwrap_or(Flow::Stay)
    }))
}

fn record_text(session: &Session) -> Option<String> {
    Some(record::write(&session.table()?.game, session.preferences.look.notation))
}

fn save(path: &str, session: &mut Session) -> Option<Flow> {
    let (table, content) = (session.table()?, record_text(session)?.into());
    let fallback = format!("{}.{}", table.game.kind().name(), record::extension(table.game.kind()));
    Some(match path {
        "" => files::export(table.custody.file_name().unwrap_or(&fallback), content),
        _ => files::write(path, content, session),
    })
}

fn copy_position(session: &mut Session) -> Option<Flow> {
    let position = session.table()?.position().spell();
    session.tell(library::SENT.with(&[&position]));
    session.clipboard = Some(position);
    Some(Flow::Stay)
}

fn copy_record(session: &mut Session) -> Option<Flow> {
    session.clipboard = record_text(session);
    session.tell(library::SENT_RECORD);
    Some(Flow::Stay)
}

/// Looks at a move of the line on show, by its number in the move list.
fn go_to_move(number: &str, session: &mut Session) -> Option<Flow> {
    let Ok(number) = number.chars().map(fold_width).collect::<String>().parse() else {
        session.warn(library::NOT_A_MOVE_NUMBER);
        return None;
    };
    let game = &session.table()?.game;
    let line = || game.tree().onward(Tree::ROOT);
    let node = line().find(|&id| game.move_number(id) >= number).or_else(|| line().last()).filter(|_| number > 0);
    Some(on_game(move |game| game.look_at(node.unwrap_or(Tree::ROOT)))(session))
}
