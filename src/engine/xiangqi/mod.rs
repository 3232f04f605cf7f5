//! The xiangqi searcher. `docs/engine-xiangqi.md` describes it.

mod corrections;
mod engine;
mod evaluation;
mod exchange;
mod features;
mod history;
#[cfg(feature = "lab")]
pub mod lab;
mod levels;
mod mistakes;
mod network;
mod path;
mod picker;
mod piece_to;
mod repertoire;
mod root;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use engine::XiangqiEngine;
