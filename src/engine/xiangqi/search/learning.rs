//! What a search learns as it goes: which moves work, and how far off the evaluation is.

use crate::engine::common::table::Bound;
use crate::engine::xiangqi::corrections::correction_keys;
use crate::engine::xiangqi::table::Entry;
use crate::rules::xiangqi::Step;

use super::alpha_beta::{NO_EVALUATION, Search};

/// What the player who has just moved gives up by no longer being to move.
const TEMPO: i32 = 30;

fn history_bonus(depth: i32) -> i32 {
    (220 * depth - 100).min(1_600)
}

impl Search<'_> {
    /// Credits the move that caused a cutoff, at the cost of those tried before it.
    pub(super) fn learn_from_cutoff(&mut self, best: Step, failed: &[Step], depth: i32) {
        let board = self.path.board();
        let recent = self.recent_moves();
        let bonus = history_bonus(depth);
        let is_quiet = |step: Step| board.piece_at(step.to).is_none();
        if is_quiet(best) {
            self.frames[self.path.ply()].killer = Some(best);
        }
        self.history.reward(board, recent, best, bonus);
        for &step in failed.iter().filter(|&&step| is_quiet(best) || !is_quiet(step)) {
            self.history.reward(board, recent, step, -bonus);
        }
    }

    /// Credits the last move with what it did to the evaluation.
    pub(super) fn learn_from_evaluation(&mut self, evaluation: i32) {
        let earlier = self.frames[self.path.ply() - 1].evaluation;
        if evaluation != NO_EVALUATION && earlier != NO_EVALUATION {
            let gain = TEMPO - evaluation - earlier;
            self.reward_last_move((3 * gain).clamp(-800, 800));
        }
    }

    /// Credits the last move if nothing answered it, and corrects an evaluation that the result shows to be off.
    pub(super) fn learn_from_result(&mut self, result: Entry, evaluation: i32) {
        let board = self.path.board();
        // A capture explains the difference by itself.
        let captures = result.step.is_some_and(|step| board.piece_at(step.to).is_some());
        if evaluation != NO_EVALUATION && !captures && result.settles(evaluation) {
            let keys = correction_keys(board, self.recent_moves());
            self.history.corrections.learn(keys, result.score - evaluation, result.depth);
        }
        if result.bound == Bound::AtMost {
            self.reward_last_move(history_bonus(result.depth) / 2);
        }
    }

    /// Changes the merit of the move that led here, if it was a quiet one.
    fn reward_last_move(&mut self, bonus: i32) {
        let ply = self.path.ply();
        let step = self.path.last_step();
        let is_quiet = self.frames[ply - 1].piece_to.is_some() && self.path.quiet_plies() > 0;
        if let Some(piece) = self.path.board().piece_at(step.to).filter(|_| is_quiet) {
            self.history.reward_quiet(piece, self.moves_before(ply - 1), step, bonus);
        }
    }
}
