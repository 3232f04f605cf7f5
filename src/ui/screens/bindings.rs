//! Choosing the keys.

use crossterm::event::KeyCode;
use ratatui::layout::Margin;

use crate::text::{capitalised, keys, menu, settings as say};
use crate::ui::canvas::Canvas;
use crate::ui::dialogs;
use crate::ui::keymap::{Action, COMMANDS, Keymap};
use crate::ui::list::List;
use crate::ui::options::{self, Row};
use crate::ui::screen::{Flow, Input, KeyHint, Layer, Screen};
use crate::ui::session::Session;

const WIDTH: u16 = 36;

#[derive(Default)]
pub struct Bindings {
    list: List,
}

fn rows(keymap: &Keymap) -> Vec<Row> {
    let commands = COMMANDS.iter().map(|command| {
        Row::new(capitalised(command.label), keymap.name(command.action), "")
            .opening(|_| Flow::open(Capture(command.action)))
    });
    let restore = Row::new(say::USUAL_KEYS, "", "").opening(|session| {
        session.change_preferences(|_, keymap| *keymap = Keymap::default());
        Flow::Stay
    });
    commands.chain([restore]).collect()
}

impl Screen for Bindings {
    fn title(&self, _: &Session) -> String {
        format!("{} · {}", menu::SETTINGS, keys::HEADING)
    }

    fn draw(&mut self, canvas: &mut Canvas, session: &Session) {
        let area = canvas.area.inner(Margin::new(canvas.area.width.saturating_sub(WIDTH) / 2, 1));
        options::draw(&mut canvas.part(area), &rows(&session.preferences.keymap), &mut self.list, true);
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let keymap = &session.preferences.keymap;
        vec![keymap.list_hint(), keymap.hint_as(Action::Select, keys::CHANGE), keymap.hint(Action::Back)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        options::handle(input, &rows(&session.preferences.keymap), &mut self.list, session)
    }
}

/// Waits for the key to give to an action.
struct Capture(Action);

impl Screen for Capture {
    fn layer(&self) -> Layer {
        Layer::Line
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Session) {
        dialogs::banner(canvas, &say::PRESS_KEY.with(&[&self.0.command().label]));
    }

    fn keys(&self, _: &Session) -> Vec<KeyHint> {
        vec![KeyHint::fixed(KeyCode::Esc, keys::CANCEL)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        if let Input::Key { folded, .. } = *input
            && folded != KeyCode::Esc
        {
            let mut changed = session.preferences.keymap.clone();
            match changed.bind(self.0, folded) {
                true => session.change_preferences(|_, keymap| *keymap = changed),
                false => session.warn(say::FIXED_KEY),
            }
        }
        Some(Flow::close())
    }
}
