//! Alpha-beta below the root.

use crate::engine::common::score::{PROVEN, WIN};
use crate::engine::common::table::Bound;

use super::cells::Cell;
use super::forced_wins::Breadth;
use super::score::{UNPROVEN_PENALTY, WINNING};
use super::searcher::{MOST_PLIES, Searcher};
use super::table::Entry;
use super::threat::Threat;

/// Depth is counted in parts of a ply, so that a move can cost more or less than one.
pub const PLY: i32 = 8;
/// What a ply may gain against the mover, and for the mover, when deciding that a node is not worth searching.
const FUTILITY_MARGIN: i32 = 30;
const RAZOR_MARGIN: i32 = 70;
/// What the first move may gain for the mover on top of that.
const MOVE_MARGIN: i32 = 100;
/// Added to the appeal of a move that refuted a sibling.
const KILLER_BONUS: i32 = 100;

/// Where a node lies in the tree, and the scores between which its value matters.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub depth: i32,
    pub ply: i32,
    pub alpha: i32,
    pub beta: i32,
}

impl Node {
    pub fn child(self, cost: i32) -> Node {
        Node { depth: self.depth - cost, ply: self.ply + 1, alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether the score is above alpha.
    fn probing(self) -> Node {
        Node { beta: self.alpha + 1, ..self }
    }

    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// How much less deeply to look at a move that comes late in the order.
fn reduction(depth: i32, tried: i32) -> i32 {
    ((depth as f32 / PLY as f32 + 1.0).ln() * (tried as f32 + 1.0).ln() * 5.0) as i32
}

impl Searcher<'_> {
    /// The score for the mover, which means nothing once the budget is spent.
    pub fn search(&mut self, node: Node) -> i32 {
        if self.budget.spend() {
            return 0;
        }
        if let Some(win) = self.plain_win() {
            return WIN - node.ply - win.plies;
        }
        let us = self.board.mover();
        if let Some(block) = self.board.five(!us) {
            if self.board.count(!us, Threat::Five) > 1 || self.board.is_forbidden(us, block) {
                return node.ply + 2 - WIN;
            }
            return -self.after(block, |searcher| searcher.search(node.child(0)));
        }
        // With no five and no open four, a win takes three plies at least: a four whose block is forbidden.
        if WIN - node.ply - 3 <= node.alpha {
            return node.alpha;
        }
        let estimate = self.estimate();
        if node.ply >= MOST_PLIES || node.depth <= 0 {
            return if estimate >= node.beta { estimate } else { self.score_of_fours(node).unwrap_or(estimate) };
        }
        let may_prune = !node.is_principal() && node.beta.abs() < WINNING;
        let is_threatened = self.board.count(!us, Threat::OpenFour) > 0;
        if may_prune && !is_threatened && estimate - FUTILITY_MARGIN * node.depth / PLY >= node.beta {
            return estimate;
        }
        let known = self.table.get(self.board.key(), node.ply);
        match known {
            Some(entry) if settles(entry, node) => return entry.score,
            Some(_) => {}
            None => {
                if let Some(score) = self.score_of_fours(node) {
                    return score;
                }
            }
        }
        if may_prune && estimate + RAZOR_MARGIN * node.depth / PLY + MOVE_MARGIN <= node.alpha {
            return estimate;
        }
        self.try_moves(node, known.and_then(|entry| entry.best))
    }

    fn score_of_fours(&mut self, node: Node) -> Option<i32> {
        let win = self.win_by_fours(self.level.fours, Breadth::Promising(None))?;
        Some(WIN - node.ply - win.plies)
    }

    fn try_moves(&mut self, mut node: Node, hint: Option<Cell>) -> i32 {
        let board = &self.board;
        let us = self.board.mover();
        let first_alpha = node.alpha;
        let defences = board.defences();
        let killer = self.killers[node.ply as usize];
        let priority = |cell| {
            if Some(cell) == hint {
                100_000
            } else {
                board.appeal(cell) + KILLER_BONUS * i32::from(Some(cell) == killer)
            }
        };
        let mut list = self.moves.open(defences.unwrap_or_else(|| board.plausible()), priority);
        let enough = 4 + 2 * node.depth / PLY;
        // Whatever is not a defence loses to the open four.
        let mut best_score = node.ply + 4 - WIN;
        let mut best = None;
        let mut tried = 0;
        while let Some(cell) = self.moves.take(&mut list) {
            if self.board.is_forbidden(us, cell) {
                continue;
            }
            let is_four = self.board.pattern(us, cell).threat >= Threat::Four;
            let cost = if defences.is_some() && !is_four { PLY / 2 } else { PLY };
            let score = self.score_move(cell, node, cost, tried);
            tried += 1;
            best_score = best_score.max(score);
            if score > node.alpha {
                node.alpha = score;
                best = Some(cell);
            }
            if node.alpha >= node.beta || self.budget.is_spent() {
                self.killers[node.ply as usize] = best;
                break;
            }
            // While every move so far loses, the rest must be tried.
            if best_score > -WINNING && tried >= enough {
                break;
            }
        }
        self.moves.close(list);
        let score = match defences {
            None if tried == 0 => 0,
            None if best_score <= -PROVEN => best_score + UNPROVEN_PENALTY,
            _ => best_score,
        };
        if !self.budget.is_spent() {
            let bound = Bound::of(score, first_alpha, node.beta);
            self.table.put(self.board.key(), node.ply, Entry { best: best.or(hint), score, depth: node.depth, bound });
        }
        score
    }

    /// The first move gets the full window. The rest must first show, in a smaller search, that they are better.
    pub fn score_move(&mut self, cell: Cell, node: Node, cost: i32, tried: i32) -> i32 {
        self.after(cell, |searcher| {
            if tried == 0 {
                return -searcher.search(node.child(cost));
            }
            let less = if node.depth > cost { reduction(node.depth, tried) } else { 0 };
            let mut score = -searcher.search(node.probing().child(cost + less));
            if score > node.alpha && score < PROVEN && less > 0 {
                score = -searcher.search(node.probing().child(cost));
            }
            if score > node.alpha && score < node.beta {
                score = -searcher.search(node.child(cost));
            }
            score
        })
    }
}

/// Whether an earlier result makes a search needless. A proof holds at any depth.
fn settles(entry: Entry, node: Node) -> bool {
    let is_deep_enough = entry.depth >= node.depth && !node.is_principal();
    (entry.bound != Bound::AtMost && entry.score >= node.beta && (is_deep_enough || entry.score >= PROVEN))
        || (entry.bound != Bound::AtLeast && entry.score <= node.alpha && (is_deep_enough || entry.score <= -PROVEN))
}
