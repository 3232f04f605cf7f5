//! The search of captures at the leaves.

use crate::engine::xiangqi::exchange::worth;
use crate::engine::xiangqi::picker::{Picker, checks_directly};
use crate::engine::xiangqi::score::LIKELY;
use crate::engine::xiangqi::table::Entry;
use crate::rules::xiangqi::Step;

use super::{Search, UNJUDGED, bound};

impl Search<'_> {
    /// Plays out captures and answers to check, until the evaluation can be trusted.
    pub(super) fn quiesce(&mut self, alpha: i32, beta: i32) -> i32 {
        if let Some(score) = self.ending() {
            return score;
        }
        let known = self.memory.table.get(self.trail.board().key(), self.trail.ply());
        if let Some(entry) = known.filter(|entry| beta - alpha == 1 && entry.settles(beta)) {
            return entry.score;
        }
        let (raw, standing) = self.judge(known);
        let (score, step) = if standing >= beta { (standing, None) } else { self.try_captures(alpha, beta, standing) };
        self.remember(Entry { step, score, evaluation: raw, depth: 0, bound: bound(score, alpha, beta) });
        score
    }

    fn try_captures(&mut self, alpha: i32, beta: i32, standing: i32) -> (i32, Option<Step>) {
        let in_check = self.trail.in_check();
        let mut picker = if in_check { Picker::all(None, None, self.context()) } else { Picker::good_captures() };
        let (mut best, mut best_step) = (standing, None);
        while let Some(step) = picker.next(self.trail.board(), &self.memory.history) {
            let board = self.trail.board();
            if !in_check {
                let hope = standing + worth(board, step.to) * 3 / 2 + 120;
                if self.brief.level.is_short_sighted && step.to != self.trail.last_step().to {
                    continue;
                } else if hope <= alpha && !checks_directly(board, step) {
                    best = best.max(hope);
                    continue;
                }
            }
            self.make(step);
            let score = -self.quiesce(-beta, -alpha.max(best));
            self.trail.unmake();
            if score > alpha.max(best) {
                best_step = Some(step);
            }
            best = best.max(score);
            if best >= beta {
                break;
            } else if best > -LIKELY {
                picker.skip_quiets();
            }
        }
        (if best == UNJUDGED { self.trail.mated() } else { best }, best_step)
    }
}
