//! The search of captures at the leaves.

use crate::engine::common::table::Bound;
use crate::engine::xiangqi::exchange::worth;
use crate::engine::xiangqi::picker::{Picker, checks_directly};
use crate::engine::xiangqi::score::LARGEST_ESTIMATE;
use crate::engine::xiangqi::table::Entry;

use super::alpha_beta::{BestMove, Evaluation, NO_EVALUATION, Search};
use super::selection::best_estimate;

impl Search<'_> {
    /// Plays out captures and answers to check, until the evaluation can be trusted.
    pub(super) fn quiesce(&mut self, alpha: i32, beta: i32) -> i32 {
        if let Some(score) = self.ending() {
            return score;
        }
        let known = self.table.get(self.path.board().key(), self.path.ply());
        if let Some(entry) = known.filter(|entry| beta - alpha == 1 && entry.settles(beta)) {
            return entry.score;
        }
        let Evaluation { raw, scaled } = self.evaluate(known);
        let standing = if scaled == NO_EVALUATION { scaled } else { best_estimate(scaled, known) };
        let BestMove { score, step } =
            if standing >= beta { BestMove::none(standing) } else { self.try_captures(alpha, beta, standing) };
        self.remember(Entry { step, score, evaluation: raw, depth: 0, bound: Bound::of(score, alpha, beta) });
        score
    }

    fn try_captures(&mut self, alpha: i32, beta: i32, standing: i32) -> BestMove {
        let in_check = self.path.in_check();
        let mut picker = if in_check { Picker::all(None, None, self.recent_moves()) } else { Picker::good_captures() };
        let mut best = standing;
        let mut best_step = None;
        while let Some(step) = picker.next(self.path.board(), self.history) {
            let board = self.path.board();
            if !in_check {
                let hope = standing + worth(board, step.to) * 3 / 2 + 160;
                if self.options.level.sees_only_recaptures && step.to != self.path.last_step().to {
                    continue;
                } else if hope <= alpha && !checks_directly(board, step) {
                    best = best.max(hope);
                    continue;
                }
            }
            self.make(step);
            let score = -self.quiesce(-beta, -alpha.max(best));
            self.path.unmake();
            if score > alpha.max(best) {
                best_step = Some(step);
            }
            best = best.max(score);
            if best >= beta {
                break;
            } else if best > -LARGEST_ESTIMATE {
                picker.skip_quiets();
            }
        }
        BestMove { score: if best == NO_EVALUATION { self.path.mated() } else { best }, step: best_step }
    }
}
