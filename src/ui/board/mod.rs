//! Showing a `Scene`. `layout` and `geometry` place it, and `cells` draws it in text.

mod cells;
mod draw;
mod geometry;
mod layout;

pub use draw::{BAR_ROWS, draw_preview, draw_scene, draw_too_small};
pub use layout::BoardLayout;
