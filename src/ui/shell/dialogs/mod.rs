//! Dialogs that any screen can open. Each closes itself, and then returns the effect that it was given.

mod choice_menu;
mod confirm;
mod prompt;

pub use choice_menu::ChoiceMenu;
pub use confirm::{Confirm, draw_banner};
pub use prompt::Prompt;
