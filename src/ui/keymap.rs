//! The one table of commands, which drives dispatch, the key bar, the help and the `[keys]` settings.

use crossterm::event::KeyCode;
use toml_edit::Value;

use crate::base::fold_width;
use crate::store::toml_file::{Entries, Expected, Rejection, TomlEntries};
use crate::text::{Phrase, keys as say};

pub struct Command {
    pub action: Action,
    /// In the settings file.
    pub name: &'static str,
    /// The usual key, which the settings can change.
    key: KeyCode,
    /// A second key that always works.
    pub spare: Option<KeyCode>,
    pub label: Phrase,
}

macro_rules! commands {
    ($($action:ident $name:literal $key:expr, $spare:expr, $label:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $($action,)*
        }

        pub const COMMANDS: &[Command] = {
            use KeyCode::*;
            &[$(Command { action: Action::$action, name: $name, key: $key, spare: $spare, label: say::$label },)*]
        };
    };
}
commands! {
    Up "up" Char('w'), Some(Up), UP;
    Left "left" Char('a'), Some(Left), LEFT;
    Down "down" Char('s'), Some(Down), DOWN;
    Right "right" Char('d'), Some(Right), RIGHT;
    Select "select" Char(' '), Some(Enter), SELECT;
    Back "back" Esc, Some(Esc), BACK;
    Undo "undo" Char('u'), None, UNDO;
    Redo "redo" Char('r'), None, REDO;
    Earlier "earlier" Char(','), None, EARLIER;
    Later "later" Char('.'), None, LATER;
    JumpBack "jump_back" PageUp, None, JUMP_BACK;
    JumpOn "jump_on" PageDown, None, JUMP_ON;
    First "first" Home, None, FIRST;
    Last "last" End, None, LAST;
    Pass "pass" Char('p'), None, PASS;
    Flip "flip" Char('f'), None, FLIP;
    Pause "pause" Char('t'), None, PAUSE;
    Hint "hint" Char('h'), None, HINT;
    New "new" Char('n'), None, NEW;
    GameMenu "game_menu" Char('m'), None, GAME_MENU;
    Type "type" Char(':'), None, TYPE;
    Variations "variations" Char('v'), None, VARIATIONS;
    Comment "comment" Char('c'), None, COMMENT;
    EarlierMistake "earlier_mistake" Char('['), None, EARLIER_MISTAKE;
    LaterMistake "later_mistake" Char(']'), None, LATER_MISTAKE;
    Filter "filter" Char('/'), None, FILTER;
    Export "export" Char('e'), None, EXPORT;
    Open "open" Char('o'), None, OPEN_FILE;
    Remove "remove" Char('x'), Some(Delete), REMOVE;
    Begin "begin" Char('g'), None, BEGIN;
    Help "help" Char('?'), Some(F(1)), HELP;
    Quit "quit" Char('q'), None, QUIT;
}

const KEY_NAMES: [(KeyCode, &str); 14] = {
    use KeyCode::*;
    [
        (Char(' '), "space"),
        (Enter, "enter"),
        (Esc, "esc"),
        (Tab, "tab"),
        (Backspace, "backspace"),
        (Delete, "del"),
        (Home, "home"),
        (End, "end"),
        (PageUp, "pgup"),
        (PageDown, "pgdn"),
        (Up, "up"),
        (Down, "down"),
        (Left, "left"),
        (Right, "right"),
    ]
};

impl Action {
    pub fn command(self) -> &'static Command {
        &COMMANDS[self as usize]
    }

    /// Right and up on the screen, for the four directions.
    pub fn direction(self) -> Option<(i8, i8)> {
        match self {
            Action::Up => Some((0, 1)),
            Action::Down => Some((0, -1)),
            Action::Left => Some((-1, 0)),
            Action::Right => Some((1, 0)),
            _ => None,
        }
    }
}

/// The key of each action, in the order of [`COMMANDS`].
#[derive(Clone, Debug, PartialEq)]
pub struct Keymap(Vec<KeyCode>);

impl Default for Keymap {
    fn default() -> Keymap {
        Keymap(COMMANDS.iter().map(|command| command.key).collect())
    }
}

impl Keymap {
    pub fn key(&self, action: Action) -> KeyCode {
        self.0[action as usize]
    }

    pub fn name(&self, action: Action) -> String {
        key_name(self.key(action))
    }

    pub fn action(&self, key: KeyCode) -> Option<Action> {
        COMMANDS.iter().find(|it| self.key(it.action) == key || it.spare == Some(key)).map(|it| it.action)
    }

    /// Gives a key to an action. The action that had it gets the old one, so that none is left without.
    /// Digits choose in lists, and spare keys are fixed: those are refused.
    pub fn bind(&mut self, action: Action, key: KeyCode) -> bool {
        let taken = |it: &Command| it.spare == Some(key) && it.action != action;
        if matches!(key, KeyCode::Char('0'..='9')) || COMMANDS.iter().any(taken) || key_name(key).is_empty() {
            return false;
        }
        match self.0.iter().position(|&bound| bound == key) {
            Some(owner) => self.0.swap(owner, action as usize),
            None => self.0[action as usize] = key,
        }
        true
    }

    pub fn entries(&self) -> Entries {
        COMMANDS.iter().map(|it| (format!("keys.{}", it.name), self.name(it.action).into())).collect()
    }
}

impl TomlEntries for Keymap {
    fn set(&mut self, key: &str, value: &Value) -> Result<(), Rejection> {
        let command = COMMANDS.iter().find(|it| key.strip_prefix("keys.") == Some(it.name));
        let action = command.ok_or(Rejection::UnknownKey)?.action;
        let bound = value.as_str().and_then(read_key).is_some_and(|key| self.bind(action, key));
        if bound { Ok(()) } else { Err(Rejection::BadValue(Expected::Key)) }
    }
}

/// A key as a command: Caps Lock and a Chinese keyboard's full-width signs change nothing.
pub fn fold(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::Char('。') => KeyCode::Char('.'),
        KeyCode::Char('、') => KeyCode::Char('/'),
        KeyCode::Char('【' | '「') => KeyCode::Char('['),
        KeyCode::Char('】' | '」') => KeyCode::Char(']'),
        KeyCode::Char(c) => KeyCode::Char(fold_width(c).to_ascii_lowercase()),
        _ => key,
    }
}

/// Empty for a key that has no name.
pub fn key_name(key: KeyCode) -> String {
    match (KEY_NAMES.iter().find(|(known, _)| *known == key), key) {
        (Some((_, name)), _) => (*name).into(),
        (None, KeyCode::Char(c)) => c.into(),
        (None, KeyCode::F(number @ 1..=12)) => format!("f{number}"),
        _ => String::new(),
    }
}

fn read_key(name: &str) -> Option<KeyCode> {
    let named = KEY_NAMES.iter().map(|(key, _)| *key).chain((1..=12).map(KeyCode::F));
    match name.parse::<char>() {
        Ok(c) => Some(fold(KeyCode::Char(c))).filter(|_| !c.is_control()),
        Err(_) => named.into_iter().find(|&key| key_name(key).eq_ignore_ascii_case(name)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::toml_file::parse;

    #[test]
    fn every_usual_key_reaches_its_own_action() {
        for command in COMMANDS {
            assert_eq!(Keymap::default().action(command.key), Some(command.action));
        }
    }

    #[test]
    fn a_key_that_is_taken_is_traded() {
        let mut keymap = Keymap::default();
        let faults = parse("[keys]\nup = 'U'\nflip = 'tab'\nquit = 'enter'\n", &mut keymap);
        assert_eq!([Action::Up, Action::Undo, Action::Flip].map(|it| keymap.name(it)), ["u", "w", "tab"]);
        assert_eq!((faults.len(), keymap.name(Action::Quit)), (1, "q".into()));
    }
}
