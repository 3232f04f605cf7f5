//! Questions, prompts and pop-up menus. Each closes itself, and then does its deed.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Position;
use ratatui::style::Style;
use tui_input::InputRequest;

use crate::text::{keys, printable};

use super::canvas::{Canvas, fit, width};
use super::keymap::Action;
use super::list::List;
use super::screen::{Deed, Flow, Input, KeyHint, Layer, Screen};
use super::session::Session;

/// Fills the status line with words that wait for a key.
pub fn banner(canvas: &mut Canvas, text: &str) {
    let (area, style) = (canvas.area, canvas.look.theme.highlight());
    canvas.fill(area, style);
    canvas.text(1, area.y, text, style);
}

/// A question for Y or N, asked in the status line so that the board stays in view.
pub struct Question {
    text: String,
    yes: Option<Deed>,
    /// What to say after a no.
    pub declined: Option<String>,
}

impl Question {
    pub fn new(text: impl Into<String>, yes: impl FnOnce(&mut Session) -> Flow + 'static) -> Question {
        Question { text: text.into(), yes: Some(Box::new(yes)), declined: None }
    }

    pub fn ask(text: impl Into<String>, yes: impl FnOnce(&mut Session) -> Flow + 'static) -> Flow {
        Flow::open(Question::new(text, yes))
    }
}

impl Screen for Question {
    fn layer(&self) -> Layer {
        Layer::Line
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Session) {
        banner(canvas, &format!("{} (y/n)", fit(&self.text, canvas.area.width.saturating_sub(7))));
    }

    fn keys(&self, _: &Session) -> Vec<KeyHint> {
        vec![KeyHint::fixed(KeyCode::Char('y'), keys::YES), KeyHint::fixed(KeyCode::Char('n'), keys::NO)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        if input.char() == Some('y') {
            return Some(self.yes.take()?(session).after_closing());
        }
        if input.char() != Some('n') && input.action() != Some(Action::Back) {
            return Some(Flow::Stay);
        }
        self.declined.take().into_iter().for_each(|text| session.tell(text));
        Some(Flow::close())
    }
}

/// A line of text being typed.
#[derive(Default)]
pub struct Field {
    input: tui_input::Input,
    pub caret: Position,
}

impl Field {
    /// Longer than any path or comment, and short enough to stay quick.
    const LONGEST: usize = 8000;

    pub fn new(text: &str) -> Field {
        Field { input: text.into(), caret: Position::ORIGIN }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn edit(&mut self, input: &Input) {
        let request = match input {
            Input::Paste(text) => {
                printable(text.trim()).chars().take(Field::LONGEST).for_each(|c| self.insert(c));
                return;
            }
            Input::Key { typed, .. } => match (typed.code, typed.modifiers == KeyModifiers::CONTROL) {
                (KeyCode::Char(c), false) => return self.insert(c),
                (KeyCode::Backspace, _) | (KeyCode::Char('h'), _) => InputRequest::DeletePrevChar,
                (KeyCode::Delete, _) => InputRequest::DeleteNextChar,
                (KeyCode::Left, _) => InputRequest::GoToPrevChar,
                (KeyCode::Right, _) => InputRequest::GoToNextChar,
                (KeyCode::Home | KeyCode::Char('a'), _) => InputRequest::GoToStart,
                (KeyCode::End | KeyCode::Char('e'), _) => InputRequest::GoToEnd,
                (KeyCode::Char('w'), _) => InputRequest::DeletePrevWord,
                (KeyCode::Char('u'), _) => InputRequest::DeleteLine,
                _ => return,
            },
            _ => return,
        };
        self.input.handle(request);
    }

    fn insert(&mut self, c: char) {
        if self.input.cursor() < Field::LONGEST && !c.is_control() {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    /// Draws the label and as much text around the caret as fits in the canvas's top row.
    pub fn draw(&mut self, canvas: &mut Canvas, label: &str) {
        let area = canvas.area;
        let x = canvas.text(area.x + 1, area.y, label, canvas.look.theme.heading());
        let caret = self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |(at, _)| at);
        let before = &self.text()[..caret];
        let starts = before.char_indices().rev().map(|(at, _)| at);
        let start = starts.take_while(|&at| x + width(&before[at..]) < area.right()).last().unwrap_or(caret);
        canvas.text(x, area.y, &self.text()[start..], Style::new());
        self.caret = Position::new(x + width(&before[start..]), area.y);
    }
}

type Answer = Box<dyn FnOnce(&str, &mut Session) -> Flow>;

/// Asks for a line of text in the status line.
pub struct Prompt {
    label: String,
    field: Field,
    answer: Option<Answer>,
}

impl Prompt {
    pub fn ask(
        label: impl Into<String>,
        text: &str,
        answer: impl FnOnce(&str, &mut Session) -> Flow + 'static,
    ) -> Flow {
        Flow::open(Prompt { label: label.into(), field: Field::new(text), answer: Some(Box::new(answer)) })
    }
}

impl Screen for Prompt {
    fn layer(&self) -> Layer {
        Layer::Line
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Session) {
        self.field.draw(canvas, &self.label);
    }

    fn keys(&self, _: &Session) -> Vec<KeyHint> {
        vec![KeyHint::fixed(KeyCode::Enter, keys::DONE), KeyHint::fixed(KeyCode::Esc, keys::CANCEL)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        Some(match input {
            Input::Key { folded: KeyCode::Enter, .. } => {
                self.answer.take()?(self.field.text().trim(), session).after_closing()
            }
            Input::Key { folded: KeyCode::Esc, .. } => Flow::close(),
            _ => {
                self.field.edit(input);
                Flow::Stay
            }
        })
    }

    fn caret(&self) -> Option<Position> {
        Some(self.field.caret)
    }
}

/// A short list of things to do.
pub struct Choice {
    title: String,
    entries: Vec<(String, Deed)>,
    list: List,
}

impl Choice {
    pub fn new(title: impl Into<String>) -> Choice {
        Choice { title: title.into(), entries: Vec::new(), list: List::default() }
    }

    pub fn add(&mut self, label: impl Into<String>, deed: impl FnOnce(&mut Session) -> Flow + 'static) {
        self.entries.push((label.into(), Box::new(deed)));
    }
}

impl Screen for Choice {
    fn layer(&self) -> Layer {
        Layer::Popup
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Session) {
        let theme = &canvas.look.theme;
        let widest = self.entries.iter().map(|(label, _)| width(label)).chain([width(&self.title)]).max().unwrap_or(0);
        let (wide, high) = (widest.saturating_add(10).max(38), self.entries.len().min(999) as u16 + 2);
        let inside = canvas.popup(canvas.beside_board(wide, high), &self.title);
        for (index, row) in self.list.rows(inside, self.entries.len()) {
            let style = if index == self.list.index { theme.highlight() } else { Style::new() };
            canvas.fill(row, style);
            if index < 9 {
                let number = if index == self.list.index { style } else { theme.quiet() };
                canvas.text(row.x + 1, row.y, (index + 1).to_string(), number);
            }
            canvas.text(row.x + 3, row.y, fit(&self.entries[index].0, row.width.saturating_sub(3)), style);
        }
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let keymap = &session.preferences.keymap;
        vec![keymap.list_hint(), keymap.hint(Action::Select), keymap.hint(Action::Back)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        let chosen = match (input, input.action()) {
            (Input::Click(at), _) => self.list.entry_at(*at),
            (_, Some(Action::Select)) => Some(self.list.index),
            (_, Some(Action::GameMenu)) => None,
            (_, None) if input.number().is_some() => Some(input.number().filter(|&it| it < self.entries.len())?),
            _ => {
                self.list.scroll(input.scroll()?, self.entries.len());
                return Some(Flow::Stay);
            }
        };
        let deed = chosen.filter(|&index| index < self.entries.len()).map(|index| self.entries.remove(index).1);
        Some(deed.map_or(Flow::Stay, |deed| deed(session)).after_closing())
    }
}
