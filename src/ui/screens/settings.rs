//! The settings screen, beside a board that shows their effect.

use ratatui::layout::Rect;

use crate::base::Named;
use crate::rules::{Kind, Point, Setup};
use crate::store::Settings;
use crate::text::{Phrase, coach, keys, menu, settings as say};
use crate::ui::board::{self, View};
use crate::ui::canvas::Canvas;
use crate::ui::dialogs::Prompt;
use crate::ui::keymap::Action;
use crate::ui::list::List;
use crate::ui::options::{self, Row, cycle, cycle_named};
use crate::ui::screen::{Flow, Input, KeyHint, Screen};
use crate::ui::session::Session;
use crate::ui::stage::Stage;

use super::bindings::Bindings;

const WIDTH: u16 = 34;

#[derive(Default)]
pub struct SettingsScreen {
    list: List,
}

fn row(
    label: Phrase,
    value: impl Into<String>,
    note: impl Into<String>,
    step: impl Fn(&mut Settings, isize) + 'static,
) -> Row {
    Row::new(label, value, note)
        .stepping(move |session, by| session.change_preferences(|settings, _| step(settings, by)))
}

/// A setting that can be left to qipan.
fn automatic<T: Named, Name: Into<String>>(
    (label, note): (Phrase, Phrase),
    now: Option<T>,
    name: fn(T) -> Name,
    field: fn(&mut Settings) -> &mut Option<T>,
) -> Row {
    let values: Vec<Option<T>> = [None].into_iter().chain(T::ALL.iter().copied().map(Some)).collect();
    let value = now.map_or(say::AUTO.into(), |now| name(now).into());
    row(label, value, note, move |settings, by| *field(settings) = cycle(&values, &now, by))
}

fn switch((label, note): (Phrase, Phrase), now: bool, field: fn(&mut Settings) -> &mut bool) -> Row {
    row(label, if now { say::ON } else { say::OFF }, note, move |settings, _| *field(settings) = !now)
}

fn engine((label, note): (Phrase, Phrase), now: &str, field: fn(&mut Settings) -> &mut String) -> Row {
    let (now, name) = (now.to_owned(), now.rsplit(['/', '\\']).next().filter(|name| !name.is_empty()));
    Row::new(label, name.unwrap_or(coach::BUILT_IN.get()), note).opening(move |_| {
        Prompt::ask(coach::ASK_ENGINE, &now, move |path, session| {
            session.engines = Default::default();
            session.change_preferences(|settings, _| *field(settings) = path.into());
            Flow::Stay
        })
    })
}

fn rows(session: &Session) -> Vec<Row> {
    let (now, themes) = (&session.preferences.settings, session.preferences.theme_names());
    let theme_note = say::THEME_NOTE.with(&[&session.paths.themes().display()]);
    vec![
        automatic((say::LANGUAGE, say::LANGUAGE_NOTE), now.language, say::language, |it| &mut it.language),
        row(say::THEME, say::theme(&now.theme), theme_note, move |it, by| it.theme = cycle(&themes, &it.theme, by)),
        row(say::PIECES, say::pieces(now.pieces), say::PIECES_NOTE, |it, by| cycle_named(&mut it.pieces, by)),
        automatic((say::LINES, say::LINES_NOTE), now.lines, say::lines, |it| &mut it.lines),
        automatic((say::NOTATION, say::NOTATION_NOTE), now.notation, say::notation, |it| &mut it.notation),
        switch((say::FLIP, say::FLIP_NOTE), now.flip_each_turn, |it| &mut it.flip_each_turn),
        switch((say::MARKS, say::MARKS_NOTE), now.move_marks, |it| &mut it.move_marks),
        switch((say::SHAPES, say::SHAPES_NOTE), now.shape_names, |it| &mut it.shape_names),
        switch((say::BELL, say::BELL_NOTE), now.bell, |it| &mut it.bell),
        switch((say::MOUSE, say::MOUSE_NOTE), now.mouse, |it| &mut it.mouse),
        engine((coach::XIANGQI_ENGINE, coach::XIANGQI_ENGINE_NOTE), &now.xiangqi_engine, |it| &mut it.xiangqi_engine),
        engine((coach::GOMOKU_ENGINE, coach::GOMOKU_ENGINE_NOTE), &now.gomoku_engine, |it| &mut it.gomoku_engine),
        Row::new(say::KEYS, "", say::KEYS_NOTE).opening(|_| Flow::open(Bindings::default())),
    ]
}

/// A board with a last move, a selected piece, its targets and the cursor.
fn sample(settings: &Settings) -> Option<View> {
    let mut position = Setup::usual(Kind::Xiangqi).start().ok()?;
    for text in ["h2e2", "h9g7"] {
        position = position.after(position.read_move(text).ok()?).ok()?;
    }
    let mut view = View::of(&position);
    view.select(&position, Point::new(4, 2), settings.move_marks);
    view.cursor = Some(Point::new(6, 2));
    Some(view)
}

impl Screen for SettingsScreen {
    fn title(&self, _: &Session) -> String {
        menu::SETTINGS.into()
    }

    fn draw(&mut self, canvas: &mut Canvas, session: &Session) {
        let (rows, mut area) = (rows(session), canvas.area);
        if let Some(view) = sample(&session.preferences.settings)
            && let Ok(Stage { geometry, panel: Some(panel) }) = Stage::with_panel(&view, canvas.look, area, WIDTH)
        {
            board::draw(canvas, &view, &geometry);
            let spare = panel.height.saturating_sub(rows.len() as u16);
            area = Rect { y: panel.y + spare / 2, height: panel.height - spare, ..panel };
        }
        options::draw(&mut canvas.part(area), &rows, &mut self.list, true);
    }

    fn status(&self, session: &Session) -> String {
        rows(session).into_iter().nth(self.list.index).map(|row| row.note).unwrap_or_default()
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let keymap = &session.preferences.keymap;
        let change = match rows(session).get(self.list.index).is_some_and(|row| row.step.is_some()) {
            true => keymap.hint_for(&[Action::Left, Action::Right], keys::CHANGE),
            false => keymap.hint_as(Action::Select, keys::OPEN),
        };
        vec![keymap.list_hint(), change, keymap.hint(Action::Back)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        let rows = rows(session);
        options::handle(input, &rows, &mut self.list, session).or_else(|| {
            rows.get(self.list.index).filter(|_| input.action() == Some(Action::Select))?.step.as_ref()?(session, 1);
            Some(Flow::Stay)
        })
    }
}
