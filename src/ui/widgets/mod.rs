//! Things to draw with, which know no game and no screen.

mod areas;
mod canvas;
mod list;
mod text_field;
mod text_layout;

pub use areas::centred;
pub use canvas::{Canvas, ClickTarget, DraggedPiece, DrawReport, POPUP_MARGIN, PictureRequest};
pub use list::ListPosition;
pub use text_field::TextField;
pub use text_layout::{truncate, width, wrap};
