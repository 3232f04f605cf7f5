//! Asks for a line of text in the status line.

use crossterm::event::KeyCode;

use crate::text::keys;
use crate::ui::shell::{Context, Effect, Input, KeyHint, Layer, Screen};
use crate::ui::widgets::{Canvas, TextField};

type OnEnter = Box<dyn FnOnce(&str, &Context) -> Effect>;

pub struct Prompt {
    label: String,
    field: TextField,
    /// `None` once it has been called.
    on_enter: Option<OnEnter>,
}

impl Prompt {
    pub fn open(
        label: impl Into<String>,
        text: &str,
        on_enter: impl FnOnce(&str, &Context) -> Effect + 'static,
    ) -> Effect {
        Effect::open_dialog(Prompt {
            label: label.into(),
            field: TextField::new(text),
            on_enter: Some(Box::new(on_enter)),
        })
    }
}

impl Screen for Prompt {
    fn layer(&self) -> Layer {
        Layer::StatusLine
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.field.draw(canvas, &self.label);
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::of_key(KeyCode::Enter, keys::DONE), KeyHint::of_key(KeyCode::Esc, keys::CANCEL)]
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Effect {
        match input {
            Input::Key { folded: KeyCode::Enter, .. } => {
                if let Some(on_enter) = self.on_enter.take() {
                    return Effect::Close.then(on_enter(self.field.text().trim(), context));
                }
            }
            Input::Key { folded: KeyCode::Esc, .. } => return Effect::Close,
            Input::Key { typed, .. } => self.field.press(*typed),
            Input::Paste(text) => self.field.paste(text),
            _ => {}
        }
        Effect::Nothing
    }

    fn takes_text(&self) -> bool {
        true
    }
}
