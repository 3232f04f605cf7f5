//! The gomoku searcher. `docs/engine-gomoku.md` describes it.

mod board;
mod cells;
mod engine;
mod evaluation;
mod forced_wins;
#[cfg(feature = "lab")]
pub mod lab;
mod levels;
mod lines;
mod moves;
mod network;
mod opening;
mod patterns;
mod proof_board;
mod root;
pub(super) mod score;
mod search;
mod searcher;
mod table;
#[cfg(test)]
mod tests;
mod threat;
mod verdicts;
mod without_search;

pub use engine::GomokuEngine;
pub use proof_board::GomokuProofBoards;
