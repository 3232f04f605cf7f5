//! Everything that touches the disk.

mod language;

pub use language::Language;
