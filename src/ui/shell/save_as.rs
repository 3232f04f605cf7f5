//! Saving to a file that a player names, without destroying other games.

use crate::store::Destination;
use crate::text::{library, printable};

use super::context::Context;
use super::dialogs::{Confirm, Prompt};
use super::screen::Effect;

/// Asks where to write, suggesting a name.
pub fn ask_for_path(suggestion: &str, content: Vec<u8>) -> Effect {
    Prompt::open(library::ASK_SAVE, suggestion, |typed, context| write_to(typed, content, context))
}

/// Writes to a typed path, after a question if that would replace a file.
pub fn write_to(typed: &str, content: Vec<u8>, context: &Context) -> Effect {
    if typed.is_empty() {
        return Effect::Nothing;
    }
    let destination = Destination::of(&context.preferences.paths.typed(typed));
    let shown = printable(typed);
    if destination.is_read_only() {
        return Effect::Warn(library::READ_ONLY.with(&[&shown]));
    }
    if destination.may_hold_several_games() {
        return Effect::Warn(library::HOLDS_OTHER_GAMES.with(&[&shown]));
    }
    let replaces_a_file = destination.is_file();
    let write = Effect::WriteFile { destination, content };
    if replaces_a_file { Confirm::open(library::ASK_REPLACE.with(&[&shown]), write) } else { write }
}
