//! Showing a `Scene`. `layout` and `placement` place it, and `cells` draws it in text.

mod cells;
mod draw;
mod layout;
mod placement;

pub use draw::{BAR_ROWS, draw_preview, draw_scene, draw_too_small};
pub use layout::BoardLayout;
