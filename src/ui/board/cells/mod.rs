//! A board drawn in text cells.

mod draw;
mod earlier;
mod geometry;
mod grid;
mod labels;
mod pieces;
mod shapes;
mod stones;

pub use draw::draw;
pub use geometry::Geometry;
