//! What the `qipan lab` tasks of the three games share.

mod adam;
mod arena;
mod design;
mod floats;
mod learner;
mod record;
mod tasks;
mod training;

pub use arena::{MatchScore, level_limits, play_match, print_ladder};
pub use design::Design;
pub use floats::Floats;
pub use learner::Learner;
pub use record::{GameRecord, RecordedMove};
pub use tasks::{Arguments, LabResult, Task, run_task};
pub use training::{Example, Losses, print_trained, read_network};
