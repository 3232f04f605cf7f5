//! What the `qipan lab` tasks of the three games share.

mod adam;
mod arena;
mod tasks;

pub use adam::Adam;
pub use arena::{MatchScore, level_limits, play_match, print_ladder};
pub use tasks::{Arguments, LabResult, Task, run_task};
