//! Tests that need no system font.

mod fixtures;
mod geometry;
mod motion;
mod painting;
