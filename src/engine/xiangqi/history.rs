//! What the search has learnt so far about which quiet moves work.

use crate::rules::xiangqi::{Board, Square, Step};

const PIECE_TO_COUNT: usize = 14 * Square::COUNT;
const FOLLOW_UPS: usize = 1 << 17;
/// Merits approach this and never pass it.
const CEILING: i32 = 8_192;

/// The [`piece_to`] numbers of the last two plies.
pub type RecentMoves = [usize; 2];

/// A number for a piece and the square that it goes to.
pub fn piece_to(board: &Board, step: Step) -> usize {
    let piece = board.piece_at(step.from).map_or(0, |piece| piece.side as usize * 7 + piece.role as usize);
    piece * Square::COUNT + step.to.index()
}

pub struct MoveHistory {
    by_step: Vec<i16>,
    /// By a [`piece_to`] number and an earlier one. They are hashed together, since few of the pairs ever occur.
    follow_ups: Vec<i16>,
    by_capture: Vec<i16>,
}

impl MoveHistory {
    pub fn new() -> MoveHistory {
        MoveHistory {
            by_step: vec![0; 2 * Square::COUNT * Square::COUNT],
            follow_ups: vec![0; FOLLOW_UPS],
            by_capture: vec![0; 7 * PIECE_TO_COUNT],
        }
    }

    #[inline]
    pub fn quiet_merit(&self, board: &Board, recent: RecentMoves, step: Step) -> i32 {
        let [reply, sequel] = follow_up_slots(board, recent, step).map(|slot| i32::from(self.follow_ups[slot]));
        i32::from(self.by_step[step_slot(board, step)]) + reply + sequel
    }

    pub fn capture_merit(&self, board: &Board, step: Step) -> i32 {
        capture_slot(board, step).map_or(0, |slot| i32::from(self.by_capture[slot]))
    }

    /// Raises a move's merit, or with a negative bonus lowers it.
    pub fn reward(&mut self, board: &Board, recent: RecentMoves, step: Step, bonus: i32) {
        let nudge = |merit: &mut i16| *merit += (bonus - i32::from(*merit) * bonus.abs() / CEILING) as i16;
        if let Some(slot) = capture_slot(board, step) {
            return nudge(&mut self.by_capture[slot]);
        }
        nudge(&mut self.by_step[step_slot(board, step)]);
        for slot in follow_up_slots(board, recent, step) {
            nudge(&mut self.follow_ups[slot]);
        }
    }
}

fn step_slot(board: &Board, step: Step) -> usize {
    (board.to_move() as usize * Square::COUNT + step.from.index()) * Square::COUNT + step.to.index()
}

fn capture_slot(board: &Board, step: Step) -> Option<usize> {
    Some(board.piece_at(step.to)?.role as usize * PIECE_TO_COUNT + piece_to(board, step))
}

fn follow_up_slots(board: &Board, recent: RecentMoves, step: Step) -> [usize; 2] {
    let piece_to = piece_to(board, step);
    recent.map(|earlier| (earlier * 40_507 + piece_to) % FOLLOW_UPS)
}
