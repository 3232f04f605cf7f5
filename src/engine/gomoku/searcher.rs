//! The state of one search, which alpha-beta, the search for forced wins and the root all work on.

use crate::engine::Limits;
use crate::engine::common::budget::Budget;
use crate::engine::common::levels::evaluation_error;

use super::board::Board;
use super::cells::{CELLS, Cell};
use super::evaluation::Evaluator;
use super::levels::Level;
use super::moves::MoveStack;
use super::network::GomokuNetwork;
use super::score::LARGEST_ESTIMATE;
use super::table::TranspositionTable;

pub const MOST_PLIES: i32 = 120;

pub struct Searcher<'a> {
    pub board: Board<'a>,
    pub evaluator: Evaluator<'a>,
    pub budget: Budget,
    pub table: &'a TranspositionTable,
    pub moves: MoveStack,
    pub level: Level,
    /// How often a threat search has stopped for lack of depth.
    pub depth_cutoffs: u64,
    /// By ply: the last move that refuted a sibling.
    pub killers: [Option<Cell>; MOST_PLIES as usize],
    /// By side and point: how well a stone there has done so far.
    pub history: [[i16; CELLS]; 2],
    seed: u64,
}

impl<'a> Searcher<'a> {
    pub fn new(
        board: Board<'a>,
        network: &'a GomokuNetwork,
        table: &'a TranspositionTable,
        level: Level,
        limits: &Limits,
    ) -> Searcher<'a> {
        Searcher {
            evaluator: Evaluator::new(&board, network),
            board,
            budget: Budget::new(limits, level.nodes),
            table,
            moves: MoveStack::default(),
            level,
            depth_cutoffs: 0,
            killers: [None; MOST_PLIES as usize],
            history: [[0; CELLS]; 2],
            seed: limits.seed,
        }
    }

    /// Runs `search` on the position after a move.
    pub fn after<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        self.evaluator.play(&self.board, cell);
        let result = self.after_unevaluated(cell, search);
        self.evaluator.undo();
        result
    }

    /// The same, but quicker, for a search that does not ask the evaluator.
    pub fn after_unevaluated<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(cell);
        let result = search(self);
        self.board.undo();
        result
    }

    /// Runs `search` with a share of the budget that is left.
    pub fn within<T>(&mut self, percent: u32, search: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.budget.narrow(percent, u64::MAX);
        let result = search(self);
        self.budget.end_at(whole);
        result
    }

    /// The evaluation, with the level's error.
    pub fn estimate(&self) -> i32 {
        let error = evaluation_error(self.board.key(), self.seed, self.level.noise);
        (self.evaluator.evaluate(&self.board) + error).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}
