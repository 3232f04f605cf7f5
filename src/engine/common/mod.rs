//! What the three searchers share.

pub mod advice;
pub mod limits;
