//! What every screen and dialog is to the app.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Position;

use crate::text::{Phrase, keys};

use super::canvas::Canvas;
use super::keymap::{Action, Keymap};
use super::session::Session;

#[derive(Clone, Debug)]
pub enum Input {
    Key {
        action: Option<Action>,
        folded: KeyCode,
        typed: KeyEvent,
    },
    Click(Position),
    /// Positive towards the user.
    Wheel(i8),
    Paste(String),
}

impl Input {
    pub fn action(&self) -> Option<Action> {
        if let Input::Key { action, .. } = self { *action } else { None }
    }

    pub fn char(&self) -> Option<char> {
        if let Input::Key { folded: KeyCode::Char(c), .. } = self { Some(*c) } else { None }
    }

    /// The place in a list, from 0, that a digit key names.
    pub fn number(&self) -> Option<usize> {
        (self.char()?.to_digit(10)? as usize).checked_sub(1)
    }

    /// How far down a list this moves.
    pub fn scroll(&self) -> Option<isize> {
        match (self, self.action()) {
            (Input::Wheel(turn), _) => Some((*turn).into()),
            (_, Some(Action::Up)) => Some(-1),
            (_, Some(Action::Down)) => Some(1),
            (_, Some(Action::JumpBack)) => Some(-10),
            (_, Some(Action::JumpOn)) => Some(10),
            (_, Some(Action::First)) => Some(isize::MIN),
            (_, Some(Action::Last)) => Some(isize::MAX),
            _ => None,
        }
    }
}

/// What the app does after an input.
pub enum Flow {
    Stay,
    Open(Box<dyn Screen>),
    /// Closes this screen, and goes on with the flow inside.
    Close(Box<Flow>),
    /// Goes to the board of the active game, with the menu behind it.
    Board,
    /// Shows the record being replayed, with the list that it came from behind it.
    Replay,
    Quit,
}

impl Flow {
    pub fn open(screen: impl Screen + 'static) -> Flow {
        Flow::Open(Box::new(screen))
    }

    pub fn close() -> Flow {
        Flow::Stay.after_closing()
    }

    pub fn after_closing(self) -> Flow {
        Flow::Close(Box::new(self))
    }
}

/// What a dialog does when it is answered.
pub type Deed = Box<dyn FnOnce(&mut Session) -> Flow>;

/// An entry of the key bar. Clicking it presses its key.
pub struct KeyHint {
    pub keys: String,
    pub label: Phrase,
    pub key: Option<KeyCode>,
}

impl Keymap {
    pub fn hint(&self, action: Action) -> KeyHint {
        self.hint_as(action, action.command().label)
    }

    pub fn hint_as(&self, action: Action, label: Phrase) -> KeyHint {
        KeyHint::fixed(self.key(action), label)
    }

    /// Several keys under one label, such as `wasd move`.
    pub fn hint_for(&self, actions: &[Action], label: Phrase) -> KeyHint {
        let names: Vec<String> = actions.iter().map(|&action| self.name(action)).collect();
        let gap = if names.iter().all(|name| name.len() == 1) { "" } else { "/" };
        KeyHint { keys: names.join(gap), label, key: None }
    }

    pub fn cursor_hint(&self) -> KeyHint {
        self.hint_for(&[Action::Up, Action::Left, Action::Down, Action::Right], keys::MOVE)
    }

    pub fn list_hint(&self) -> KeyHint {
        self.hint_for(&[Action::Up, Action::Down], keys::CHOOSE)
    }
}

impl KeyHint {
    pub fn fixed(key: KeyCode, label: Phrase) -> KeyHint {
        KeyHint { keys: super::keymap::key_name(key), label, key: Some(key) }
    }
}

/// How a screen stands to the ones beneath it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// It takes the window, and the clocks stop.
    Page,
    /// The game itself.
    Board,
    /// It lies over the screen beneath, and the clocks stop.
    Popup,
    /// It takes only the status line and every key, and the clocks go on.
    Line,
}

pub trait Screen {
    fn layer(&self) -> Layer {
        Layer::Page
    }

    /// The words after `qipan` on the top line.
    fn title(&self, _session: &Session) -> String {
        String::new()
    }

    /// Draws between the top line and the status line, or, on [`Layer::Line`], in the status line.
    fn draw(&mut self, canvas: &mut Canvas, session: &Session);

    /// The status line, when there is no notice to show.
    fn status(&self, _session: &Session) -> String {
        String::new()
    }

    /// The keys that work now, most useful first. The last two are kept however narrow the window.
    fn keys(&self, session: &Session) -> Vec<KeyHint>;

    /// `None` for an input that means nothing here, which leaves Back and Quit to the app.
    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow>;

    /// Whether the work that this screen was waiting for is done.
    fn is_spent(&self, _session: &Session) -> bool {
        false
    }

    /// Called when the screen comes to the top again.
    fn reveal(&mut self, _session: &mut Session) {}

    /// Where the terminal's own cursor stands while text is typed, which is where an input method opens.
    fn caret(&self) -> Option<Position> {
        None
    }
}
