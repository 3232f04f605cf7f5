//! The boards that superko bars: those of the game, then those of the line being searched.

use super::graph::{BoardId, DefaultVec};

#[derive(Default)]
pub struct BoardHistory {
    /// Each board with the time at which it was added.
    boards: Vec<(BoardId, u64)>,
    present: DefaultVec<bool>,
    clock: u64,
}

impl BoardHistory {
    /// Adds a board that is not there yet.
    pub fn push(&mut self, board: BoardId) {
        self.clock += 1;
        self.boards.push((board, self.clock));
        self.present.set(board as usize, true);
    }

    pub fn pop(&mut self) {
        if let Some((board, _)) = self.boards.pop() {
            self.present.set(board as usize, false);
        }
    }

    pub fn holds(&self, board: BoardId) -> bool {
        self.present.get(board as usize)
    }

    pub fn now(&self) -> u64 {
        self.clock
    }

    /// The boards added after a time, the latest first. All the others were already there at that time.
    pub fn since(&self, time: u64) -> impl Iterator<Item = BoardId> {
        self.boards.iter().rev().take_while(move |&&(_, added)| added > time).map(|&(board, _)| board)
    }
}
