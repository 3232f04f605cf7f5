//! A line of text being typed.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Position;
use ratatui::style::Style;
use tui_input::{Input, InputRequest};
use unicode_truncate::UnicodeTruncateStr;

use crate::text::printable;

use super::canvas::Canvas;
use super::text_layout::width;

/// In characters: longer than any path or comment, and short enough to stay quick.
const LONGEST: usize = 8000;

pub struct TextField {
    input: Input,
}

impl TextField {
    pub fn new(text: &str) -> TextField {
        TextField { input: text.into() }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn paste(&mut self, text: &str) {
        for c in printable(text.trim()).chars().take(LONGEST) {
            self.insert(c);
        }
    }

    pub fn press(&mut self, key: KeyEvent) {
        if let KeyCode::Char(c) = key.code
            && key.modifiers != KeyModifiers::CONTROL
        {
            self.insert(c);
            return;
        }
        let request = match key.code {
            KeyCode::Backspace | KeyCode::Char('h') => InputRequest::DeletePrevChar,
            KeyCode::Delete => InputRequest::DeleteNextChar,
            KeyCode::Left => InputRequest::GoToPrevChar,
            KeyCode::Right => InputRequest::GoToNextChar,
            KeyCode::Home | KeyCode::Char('a') => InputRequest::GoToStart,
            KeyCode::End | KeyCode::Char('e') => InputRequest::GoToEnd,
            KeyCode::Char('w') => InputRequest::DeletePrevWord,
            KeyCode::Char('u') => InputRequest::DeleteLine,
            _ => return,
        };
        self.input.handle(request);
    }

    /// Draws the label, and as much text around the caret as fits in the canvas's top row.
    pub fn draw(&self, canvas: &mut Canvas, label: &str) {
        let area = canvas.area;
        let x = canvas.text(area.x + 1, area.y, label, canvas.theme().heading());
        let text = self.text();
        let caret = text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at);
        let room = area.right().saturating_sub(x + 1);
        let (before_caret, _) = text[..caret].unicode_truncate_start(room.into());
        canvas.text(x, area.y, &text[caret - before_caret.len()..], Style::new());
        canvas.show_caret(Position::new(x + width(before_caret), area.y));
    }

    fn insert(&mut self, c: char) {
        if self.input.cursor() < LONGEST && !c.is_control() {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }
}
