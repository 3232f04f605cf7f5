//! Choosing the keys.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};

use crate::text::{capitalised, keys, menu, settings};
use crate::ui::config::{ACTIONS, Action, Keymap};
use crate::ui::shell::options::{self, OptionRow};
use crate::ui::shell::{Context, Effect, Input, KeyHint, Layer, Screen, default_effect, draw_banner};
use crate::ui::widgets::{Canvas, ListPosition};

const WIDTH: u16 = 36;

#[derive(Default)]
pub struct BindingsScreen {
    position: ListPosition,
}

fn rows(keymap: &Keymap) -> Vec<OptionRow> {
    let mut rows = Vec::new();
    for info in ACTIONS {
        let row = OptionRow::new(capitalised(info.label), keymap.name(info.action), "");
        rows.push(row.on_open(|| Effect::open_dialog(KeyPrompt { action: info.action })));
    }
    rows.push(OptionRow::new(settings::USUAL_KEYS, "", "").on_open(|| Effect::SetKeymap(Keymap::default())));
    rows
}

fn list_area(area: Rect) -> Rect {
    area.inner(Margin::new(area.width.saturating_sub(WIDTH) / 2, 1))
}

impl Screen for BindingsScreen {
    fn title(&self, _: Rect, _: &Context) -> String {
        format!("{} · {}", menu::SETTINGS, keys::HEADING)
    }

    fn fit(&mut self, area: Rect, context: &Context) {
        self.position.fit(list_area(area).height, rows(context.keymap()).len());
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        options::draw(&mut canvas.part(list_area(canvas.area)), &rows(context.keymap()), self.position, true);
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let keymap = context.keymap();
        vec![keymap.list_hint(), keymap.hint_as(Action::Select, keys::CHANGE), keymap.hint(Action::Back)]
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Effect {
        options::handle(input, &rows(context.keymap()), &mut self.position).unwrap_or_else(|| default_effect(input))
    }
}

/// Waits for the key to give to an action.
struct KeyPrompt {
    action: Action,
}

impl Screen for KeyPrompt {
    fn layer(&self) -> Layer {
        Layer::StatusLine
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_banner(canvas, &settings::PRESS_KEY.with(&[&self.action.label()]));
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::of_key(KeyCode::Esc, keys::CANCEL)]
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Effect {
        let key = match *input {
            Input::Key { folded, .. } if folded != KeyCode::Esc => folded,
            _ => return Effect::Close,
        };
        let mut keymap = context.keymap().clone();
        if keymap.bind(self.action, key) {
            Effect::Close.then(Effect::SetKeymap(keymap))
        } else {
            Effect::Close.then(Effect::warn(settings::FIXED_KEY))
        }
    }
}
