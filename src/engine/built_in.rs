//! The three searchers as one [`Engine`].

use crate::rules::Position;

use super::{Advice, Engine, EngineError, Limits, gomoku, linego, xiangqi};

#[derive(Default)]
pub struct BuiltInEngine {}

impl Engine for BuiltInEngine {
    fn search(
        &mut self,
        position: &Position,
        limits: &Limits,
        report: &mut dyn FnMut(&Advice),
    ) -> Result<Option<Advice>, EngineError> {
        if position.outcome().is_some() {
            return Ok(None);
        }
        let advice = match position {
            Position::Xiangqi(game) => xiangqi::advise(game, limits),
            Position::Gomoku(game) => gomoku::advise(game, limits),
            Position::LineGo(game) => linego::advise(game, limits),
        };
        Ok(advice.inspect(|advice| report(advice)))
    }
}
