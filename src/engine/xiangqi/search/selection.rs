//! Which lines are cut short, and which are searched deeper.

use crate::engine::common::table::Bound;
use crate::engine::xiangqi::exchange::gains;
use crate::engine::xiangqi::features::officers;
use crate::engine::xiangqi::picker::checks_directly;
use crate::engine::xiangqi::score::LARGEST_ESTIMATE;
use crate::engine::xiangqi::table::Entry;
use crate::rules::xiangqi::Step;

use super::alpha_beta::{Node, Search};

/// The evaluation, or the score of an earlier search where that is known to be nearer the truth.
pub fn best_estimate(evaluation: i32, known: Option<Entry>) -> i32 {
    let better = known.filter(|entry| entry.settles(evaluation) && entry.score.abs() < LARGEST_ESTIMATE);
    better.map_or(evaluation, |entry| entry.score)
}

impl Search<'_> {
    /// A score for a position so good, or so bad, that its moves need not be tried.
    pub(super) fn cut_without_moving(&mut self, node: &Node, evaluation: i32) -> Option<i32> {
        let Node { alpha, beta, depth, .. } = *node;
        let estimate = best_estimate(evaluation, node.known);
        if depth <= 7 && estimate - 55 * depth + 45 * i32::from(node.is_improving) - 15 >= beta {
            return Some((estimate + beta) / 2);
        }
        if depth <= 3 && estimate + 150 + 200 * depth < alpha {
            let score = self.quiesce(alpha, beta);
            if score <= alpha {
                return Some(score);
            }
        }
        let board = self.path.board();
        let ply = self.path.ply();
        // A side with no chariot, horse or cannon is often the worse for having to move.
        let has_officer = !(officers(board) & board.side(board.to_move())).is_empty();
        let may_pass = self.frames[ply - 1].piece_to.is_some() && has_officer;
        if depth < 2 || estimate < beta || !may_pass {
            return None;
        }
        let reduction = 4 + depth / 4 + ((estimate - beta) / 180).min(3);
        self.frames[ply].piece_to = None;
        self.placements[ply + 1] = self.placements[ply];
        self.path.pass();
        let score = -self.search(-beta, -alpha, depth - reduction, !node.expects_cutoff);
        self.path.unpass();
        (score >= beta).then_some(if score > LARGEST_ESTIMATE { beta } else { score })
    }

    /// In 1024ths of a ply.
    pub(super) fn late_reduction(&self, depth: i32, count: usize) -> i32 {
        680 + self.logs[depth.min(63) as usize] * self.logs[count.min(63)] / 2
    }

    /// Whether a move is too unpromising to search, with `depth` plies left after it.
    pub(super) fn is_futile(&self, node: &Node, step: Step, depth: i32, merit: i32) -> bool {
        let board = self.path.board();
        if board.piece_at(step.to).is_some() || checks_directly(board, step) {
            return node.depth <= 6 && !gains(board, step, -170 * node.depth);
        }
        let hope = self.frames[self.path.ply()].evaluation + 90 + 90 * depth;
        depth <= 6 && (hope <= node.alpha || merit < -3_000 * node.depth || !gains(board, step, -35 * depth * depth))
    }

    /// Searches deeper a remembered move that no other comes near. `Err` is a cutoff: several moves beat beta.
    pub(super) fn singular_extension(&mut self, node: &Node, step: Step) -> Result<i32, i32> {
        let ply = self.path.ply();
        let is_trusted = |entry: &Entry| entry.bound != Bound::AtMost && entry.depth >= node.depth - 3;
        let Some(entry) = node.known.filter(is_trusted) else { return Ok(0) };
        if node.depth < 5 || entry.score.abs() >= LARGEST_ESTIMATE || ply >= 2 * self.root_depth as usize {
            return Ok(0);
        }
        let bar = entry.score - 2 * node.depth;
        self.frames[ply].excluded = Some(step);
        let others = self.search(bar - 1, bar, (node.depth - 1) / 2, node.expects_cutoff);
        self.frames[ply].excluded = None;
        if others < bar {
            let stands_far_out = !node.is_principal && others < bar - 25 && ply < self.root_depth as usize;
            Ok(1 + i32::from(stands_far_out))
        } else if bar >= node.beta {
            Err(bar)
        } else {
            Ok(-i32::from(entry.score >= node.beta))
        }
    }
}
