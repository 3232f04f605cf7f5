//! The terminal itself: its modes, signals, input and output, and what it can do.

mod capabilities;
mod modes;
mod output;
mod screen;
#[cfg(unix)]
mod unix;
mod wake;

pub use capabilities::{Capabilities, ColourDepth};
pub use screen::Terminal;
pub use wake::Wake;
