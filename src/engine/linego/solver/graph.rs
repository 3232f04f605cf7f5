//! The boards met so far, each with a number and its moves, so that the rules are asked about a board only once.

use std::cmp::Reverse;
use std::ops::Range;

use crate::engine::linego::moves::{fingerprint, stone_priority, stones};
use crate::rules::linego::Line;
use crate::rules::{BySide, Side};

pub type BoardId = u32;
/// Numbers start at 1, so that zeroed memory is an empty table.
pub const NO_BOARD: BoardId = 0;

/// All that decides the rest of a game, apart from the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub board: BoardId,
    pub mover: Side,
    /// Whether a pass would end the game.
    pub follows_pass: bool,
}

impl Turn {
    /// A move is named by the board that it leaves, so a pass is named by the same board.
    pub fn then(self, board: BoardId) -> Turn {
        Turn { board, mover: !self.mover, follows_pass: board == self.board }
    }

    /// A small number that no other turn has.
    pub fn index(self) -> usize {
        self.board as usize * 4 + self.mover as usize * 2 + usize::from(self.follows_pass)
    }
}

struct Entry {
    line: Line,
    lead: i8,
    next_in_bucket: BoardId,
    /// Empty until asked for.
    moves: BySide<Range<u32>>,
}

pub struct Graph {
    entries: Vec<Entry>,
    /// Chains, and not a `HashMap`, which would stall a timed search whenever it grew.
    buckets: Vec<BoardId>,
    moves: Vec<BoardId>,
}

impl Graph {
    pub fn new(size: u8) -> Graph {
        let unused = Entry { line: Line::new(size), lead: 0, next_in_bucket: NO_BOARD, moves: BySide::default() };
        Graph { entries: vec![unused], buckets: vec![NO_BOARD; 1 << (size + size / 2 + 1).min(20)], moves: Vec::new() }
    }

    pub fn number(&mut self, line: Line) -> BoardId {
        let bucket = fingerprint(line) as usize & (self.buckets.len() - 1);
        let mut board = self.buckets[bucket];
        while board != NO_BOARD && self.line(board) != line {
            board = self.entries[board as usize].next_in_bucket;
        }
        if board == NO_BOARD {
            board = self.entries.len() as BoardId;
            let next_in_bucket = std::mem::replace(&mut self.buckets[bucket], board);
            self.entries.push(Entry { line, lead: line.lead() as i8, next_in_bucket, moves: BySide::default() });
        }
        board
    }

    pub fn line(&self, board: BoardId) -> Line {
        self.entries[board as usize].line
    }

    /// A side's area minus the other's.
    pub fn lead(&self, board: BoardId, side: Side) -> i8 {
        let lead = self.entries[board as usize].lead;
        if side == Side::First { lead } else { -lead }
    }

    /// The places, for [`Graph::move_at`], of the pass and every stone that is no suicide, the most promising first.
    pub fn moves(&mut self, turn: Turn) -> Range<u32> {
        if self.entries[turn.board as usize].moves[turn.mover].is_empty() {
            let line = self.line(turn.board);
            let start = self.moves.len() as u32;
            let mut ranked = Vec::with_capacity(usize::from(line.size()) + 1);
            for (point, after) in stones(line, turn.mover) {
                ranked.push((stone_priority(line, turn.mover, point, after), self.number(after)));
            }
            ranked.push((0, turn.board));
            ranked.sort_by_key(|&(stone_priority, _)| Reverse(stone_priority));
            self.moves.extend(ranked.into_iter().map(|(_, board)| board));
            self.entries[turn.board as usize].moves[turn.mover] = start..self.moves.len() as u32;
        }
        self.entries[turn.board as usize].moves[turn.mover].clone()
    }

    pub fn move_at(&self, place: u32) -> BoardId {
        self.moves[place as usize]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries) + size_of_val(&*self.buckets) + size_of_val(&*self.moves)
    }
}

/// A value for each board or turn, which is the default until it is set.
#[derive(Default)]
pub struct DefaultVec<T>(Vec<T>);

impl<T: Copy + Default> DefaultVec<T> {
    pub fn get(&self, index: usize) -> T {
        self.0.get(index).copied().unwrap_or_default()
    }

    pub fn set(&mut self, index: usize, value: T) {
        if index >= self.0.len() {
            self.0.resize(index + 1, T::default());
        }
        self.0[index] = value;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}
