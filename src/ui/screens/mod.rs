//! The screens, one to a file or folder.

mod bindings;
mod editor;
mod help;
mod lessons;
mod library;
mod menu;
mod picker;
mod play;
mod settings;

pub use library::Browser;
pub use menu::Menu;
pub use picker::Picker;
pub use play::{Play, play_fits, respond};
