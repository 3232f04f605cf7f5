//! The menu: the list, a preview of the highlighted game, and its options.

mod game_options;
mod preview;
mod screen;

pub use screen::MenuScreen;
