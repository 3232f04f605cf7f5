//! What the three searchers share.

pub mod advice;
pub mod budget;
#[cfg(feature = "lab")]
pub mod lab;
pub mod levels;
pub mod limits;
pub mod score;
pub mod table;
