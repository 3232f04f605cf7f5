//! Games as PNG and GIF files.

mod caption;
mod files;
mod gif_writer;

pub use files::{ImageFormat, export};
