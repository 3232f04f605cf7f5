//! Keeping a terminal's late replies from being taken for keys.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers};

/// The characters of a reply come closer together than this. After such a gap, its start was somebody's Alt key.
const LONGEST_GAP: Duration = Duration::from_millis(500);

/// Crossterm knows no DCS or APC strings. It reports their start and end as Alt keys, and what is between as typing.
#[derive(Default)]
pub struct LateReplies {
    /// When the last character came, while inside a string.
    last_character: Option<Instant>,
}

impl LateReplies {
    pub fn is_part_of_reply(&mut self, event: &Event, now: Instant) -> bool {
        let Event::Key(key) = event else { return false };
        let starts_string = key.modifiers.contains(KeyModifiers::ALT) && matches!(key.code, KeyCode::Char('P' | '_'));
        let is_inside = self.last_character.is_some_and(|last| now.duration_since(last) < LONGEST_GAP);
        let is_control_key = key.modifiers.contains(KeyModifiers::CONTROL);
        if !starts_string && (!is_inside || is_control_key) {
            self.last_character = None;
            return false;
        }
        // The Esc of the ending `Esc \` may come apart from it, so any backslash ends the string.
        let ends_string = key.code == KeyCode::Char('\\');
        self.last_character = if ends_string { None } else { Some(now) };
        true
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    /// The characters that get through. `^` stands for Alt, and `|` for a second's wait.
    fn passed(input: &str) -> String {
        let mut filter = LateReplies::default();
        let mut now = Instant::now();
        let mut modifiers = KeyModifiers::NONE;
        let mut passed = String::new();
        for c in input.chars() {
            match c {
                '^' => modifiers = KeyModifiers::ALT,
                '|' => now += Duration::from_secs(1),
                _ => {
                    let key = KeyEvent::new(KeyCode::Char(c), std::mem::replace(&mut modifiers, KeyModifiers::NONE));
                    if !filter.is_part_of_reply(&Event::Key(key), now) {
                        passed.push(c);
                    }
                }
            }
        }
        passed
    }

    #[test]
    fn strings_are_dropped_and_the_keys_around_them_are_not() {
        assert_eq!(passed("w^P>tmux 3.6a^\\a^_Gi=31;OK^\\s"), "was");
    }

    #[test]
    fn an_alt_key_that_was_pressed_does_not_hold_up_later_keys() {
        assert_eq!(passed("^_|wasd"), "wasd");
    }
}
