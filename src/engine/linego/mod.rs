//! Line go: an exact solver, and an estimating search for what it cannot finish. See `docs/engine-linego.md`.

mod engine;
mod exact;
#[cfg(feature = "lab")]
pub mod lab;
mod levels;
mod moves;
mod patterns;
#[cfg(any(test, feature = "lab"))]
mod reference;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use engine::LineGoEngine;
pub use exact::{LONGEST_SOLVED, Solution, solve};
