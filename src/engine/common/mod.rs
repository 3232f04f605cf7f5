//! What the three searchers share.

pub mod advice;
pub mod budget;
pub mod helpers;
#[cfg(feature = "lab")]
pub mod lab;
pub mod levels;
pub mod limits;
pub mod merit;
pub mod network;
pub mod score;
pub mod shared_table;
pub mod table;
pub mod threads;
