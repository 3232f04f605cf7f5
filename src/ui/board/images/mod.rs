//! A board shown as a picture, by the kitty protocol or sixel, over cells that the text frame leaves blank.

mod cell_picture;
mod kitty;
mod paint_thread;
mod placing;
mod sender;
mod sixel;

pub use placing::{largest_area_in, point_at};
pub use sender::PictureSender;
