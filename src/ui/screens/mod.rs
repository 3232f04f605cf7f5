//! The screens, one to a file or folder.

mod bindings;
mod editor;
mod help;
mod lessons;
mod menu;
mod play;
mod settings;

pub use menu::Menu;
pub use play::{Play, play_fits};
