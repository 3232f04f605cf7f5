//! The search below the root.

mod alpha_beta;
mod learning;
mod quiescence;
mod selection;

pub use alpha_beta::{Search, SearchOptions};
