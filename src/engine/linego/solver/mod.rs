//! Exact values under positional superko.

#[cfg(any(test, feature = "lab"))]
mod audit;
mod failures;
mod graph;
mod history;
mod proofs;
mod prover;
mod questions;

pub use prover::SolverTables;
pub use questions::{Question, Solver};
