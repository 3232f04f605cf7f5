//! The search below the root.

mod alpha_beta;
mod quiescence;
mod selection;

pub use alpha_beta::{Search, SearchOptions, SearchTables};
