//! A question for Y or N, asked in the status line so that the board stays in view.

use std::mem;

use crossterm::event::KeyCode;

use crate::text::keys;
use crate::ui::config::Action;
use crate::ui::shell::{Context, Effect, Input, KeyHint, Layer, Screen};
use crate::ui::widgets::{Canvas, truncate};

pub struct Confirm {
    pub question: String,
    pub on_yes: Effect,
    pub on_no: Effect,
}

impl Confirm {
    pub fn open(question: impl Into<String>, on_yes: Effect) -> Effect {
        Effect::open_dialog(Confirm { question: question.into(), on_yes, on_no: Effect::Nothing })
    }
}

impl Screen for Confirm {
    fn layer(&self) -> Layer {
        Layer::StatusLine
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let question = truncate(&self.question, canvas.area.width.saturating_sub(7));
        draw_banner(canvas, &format!("{question} (y/n)"));
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::of_key(KeyCode::Char('y'), keys::YES), KeyHint::of_key(KeyCode::Char('n'), keys::NO)]
    }

    fn handle(&mut self, input: &Input, _: &Context) -> Effect {
        if input.char() == Some('y') {
            Effect::Close.then(mem::replace(&mut self.on_yes, Effect::Nothing))
        } else if input.char() == Some('n') || input.action() == Some(Action::Back) {
            Effect::Close.then(mem::replace(&mut self.on_no, Effect::Nothing))
        } else {
            Effect::Nothing
        }
    }
}

/// Fills the status line with words that wait for a key.
pub fn draw_banner(canvas: &mut Canvas, text: &str) {
    let style = canvas.theme().highlight();
    canvas.fill(canvas.area, style);
    canvas.text(canvas.area.x + 1, canvas.area.y, text, style);
}
