//! What the search has learnt so far about which quiet moves work.

use crate::engine::common::merit::nudge;
use crate::rules::xiangqi::{Board, Piece, Square, Step};

use super::corrections::Corrections;
use super::piece_to::{PIECE_TO_COUNT, RecentMoves, piece_on, piece_to};

const FOLLOW_UPS: usize = 1 << 17;

pub struct MoveHistory {
    by_step: Vec<i16>,
    /// By a [`piece_to`] number and an earlier one. They are hashed together, since few of the pairs ever occur.
    follow_ups: Vec<i16>,
    by_capture: Vec<i16>,
    pub corrections: Corrections,
}

impl MoveHistory {
    pub fn new() -> MoveHistory {
        MoveHistory {
            by_step: vec![0; 2 * Square::COUNT * Square::COUNT],
            follow_ups: vec![0; FOLLOW_UPS],
            by_capture: vec![0; 7 * PIECE_TO_COUNT],
            corrections: Corrections::new(),
        }
    }

    #[inline]
    pub fn quiet_merit(&self, piece: Piece, recent: RecentMoves, step: Step) -> i32 {
        let [reply, sequel] = follow_up_slots(piece, recent, step).map(|slot| i32::from(self.follow_ups[slot]));
        i32::from(self.by_step[step_slot(piece, step)]) + reply + sequel
    }

    pub fn capture_merit(&self, board: &Board, step: Step) -> i32 {
        capture_slot(board, step).map_or(0, |slot| i32::from(self.by_capture[slot]))
    }

    /// Raises a move's merit, or with a negative bonus lowers it.
    pub fn reward(&mut self, board: &Board, recent: RecentMoves, step: Step, bonus: i32) {
        if let Some(slot) = capture_slot(board, step) {
            nudge(&mut self.by_capture[slot], bonus);
        } else if let Some(piece) = board.piece_at(step.from) {
            self.reward_quiet(piece, recent, step, bonus);
        }
    }

    pub fn reward_quiet(&mut self, piece: Piece, recent: RecentMoves, step: Step, bonus: i32) {
        nudge(&mut self.by_step[step_slot(piece, step)], bonus);
        for slot in follow_up_slots(piece, recent, step) {
            nudge(&mut self.follow_ups[slot], bonus);
        }
    }
}

fn step_slot(piece: Piece, step: Step) -> usize {
    (piece.side as usize * Square::COUNT + step.from.index()) * Square::COUNT + step.to.index()
}

fn capture_slot(board: &Board, step: Step) -> Option<usize> {
    Some(board.piece_at(step.to)?.role as usize * PIECE_TO_COUNT + piece_to(board, step))
}

fn follow_up_slots(piece: Piece, recent: RecentMoves, step: Step) -> [usize; 2] {
    let piece_to = piece_on(piece, step.to);
    recent.map(|earlier| (earlier * 40_507 + piece_to) % FOLLOW_UPS)
}
