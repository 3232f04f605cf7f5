//! Showing a `Scene`. `layout` and `placement` place it, `cells` draws it in text, and `images` sends it as a
//! picture.

mod cells;
mod draw;
mod images;
mod layout;
mod placement;

pub use cells::Sample;
pub use draw::{BAR_ROWS, draw_preview, draw_scene, draw_too_small};
pub use images::PictureSender;
pub use layout::BoardLayout;
