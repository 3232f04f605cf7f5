//! The three searchers as one [`Engine`].

use crate::rules::Position;

use super::gomoku::GomokuEngine;
use super::linego::LineGoEngine;
use super::xiangqi::XiangqiEngine;
use super::{Advice, Engine, EngineError, Limits};

/// Each searcher allocates nothing until it is first asked.
#[derive(Default)]
pub struct BuiltInEngine {
    xiangqi: XiangqiEngine,
    gomoku: GomokuEngine,
    linego: LineGoEngine,
}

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
        Ok(match position {
            Position::Xiangqi(game) => self.xiangqi.search(game, limits, report),
            Position::Gomoku(game) => self.gomoku.search(game, limits, report),
            Position::LineGo(game) => self.linego.search(game, limits, report),
        })
    }
}
