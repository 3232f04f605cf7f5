//! The help at the board: its keys, its marks and the rules.

mod legend;
mod screen;

pub use screen::HelpScreen;
