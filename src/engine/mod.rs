//! The engines behind hints, review and the computer's seat. They use the rules' own move generators.

pub mod analysis;
mod built_in;
mod common;
mod external;
pub mod gomoku;
mod interface;
pub mod linego;
mod purpose;
pub mod puzzles;
pub mod review;
#[cfg(test)]
mod tests;
pub mod xiangqi;

pub use common::advice::Advice;
pub use common::levels::STRONGEST;
pub use common::limits::Limits;
pub use common::threads::{STACK_SIZE, Threads};
pub use external::Program;
pub use interface::{Engine, EngineError};
pub use purpose::Purpose;

use crate::rules::Kind;

/// This external engine (started on first use), or the built-in one. Line go has no external engines.
pub fn open(kind: Kind, external: Option<&Program>) -> Box<dyn Engine> {
    match (kind, external) {
        (Kind::Xiangqi | Kind::Gomoku, Some(program)) => Box::new(external::ExternalEngine::new(program.clone())),
        (Kind::LineGo, _) | (_, None) => Box::new(built_in::BuiltInEngine::default()),
    }
}
