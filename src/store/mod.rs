//! Everything that touches the disk.

mod choices;
mod disk;
mod language;
mod paths;
mod settings;
pub mod table;

pub use choices::Choices;
pub use disk::{names_in, write_atomically};
pub use language::Language;
pub use paths::Paths;
pub use settings::{Lines, Pieces, Settings};
