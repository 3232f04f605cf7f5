//! Hints, reviews and the computer's moves, searched on a thread of their own.

mod question;
mod scheduler;
mod worker;

pub use question::{Answer, Question, Search, Task};
pub use scheduler::{Coach, ExternalEngine};
