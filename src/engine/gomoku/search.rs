//! Alpha-beta below the root.

use crate::engine::common::merit::{MERIT_CEILING, nudge};
use crate::engine::common::network::{Simd, with_simd};
use crate::engine::common::score::{PROVEN, WIN};
use crate::engine::common::table::Bound;

use super::cells::{Cell, CellSet};
use super::forced_wins::Breadth;
use super::moves::MoveList;
use super::score::{UNPROVEN_PENALTY, WINNING};
use super::searcher::{MOST_PLIES, Searcher};
use super::table::Entry;
use super::threat::Threat;

/// Depth is counted in parts of a ply, so that a move can cost more or less than one.
pub const PLY: i32 = 8;
/// What a ply may gain against the mover, and for the mover, when deciding that a node is not worth searching.
const FUTILITY_MARGIN: i32 = 30;
const RAZOR_MARGIN: i32 = 80;
/// What the first move may gain for the mover on top of that.
const MOVE_MARGIN: i32 = 100;
/// What a four costs, and what a defence against a three does. Both leave few moves to try.
const FOUR_COST: i32 = 7;
const DEFENCE_COST: i32 = 3;

// A move's priority is the network's odds for it, in hundredths of a natural logarithm, with these added.
/// For the move that refuted a sibling.
const KILLER_BONUS: i32 = 90;
/// For a point that has always done well.
const HISTORY_BONUS: i32 = 150;
/// For the table's move.
const REMEMBERED_BONUS: i32 = 100_000;
/// A move is not tried if its priority is this far below the highest, and a little more for each ply of depth.
const MOST_DOUBT: i32 = 220;
const DOUBT_FOR_A_PLY: i32 = 45;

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
pub fn late_reduction(depth: i32, tried: i32) -> i32 {
    ((depth as f32 / PLY as f32 + 1.0).ln() * (tried as f32 + 1.0).ln() * 4.0) as i32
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
        let remembered = known.and_then(|entry| entry.best);
        // With no move to try first, a shallower search is the cheapest way to get one.
        let saving = if remembered.is_none() && node.depth >= 4 * PLY { PLY / 2 } else { 0 };
        self.try_moves(Node { depth: node.depth - saving, ..node }, remembered)
    }

    fn score_of_fours(&mut self, node: Node) -> Option<i32> {
        let win = self.win_by_fours(self.level.fours, Breadth::Promising(None))?;
        Some(WIN - node.ply - win.plies)
    }

    #[inline(always)]
    fn list_moves(&mut self, simd: impl Simd, cells: CellSet, ply: i32, remembered: Option<Cell>) -> MoveList {
        let killer = self.killers[ply as usize];
        let history = &self.history[self.board.mover() as usize];
        let odds = self.evaluator.choice(&self.board);
        self.moves.open(
            cells,
            #[inline(always)]
            |cell| {
                odds.of(simd, cell)
                    + HISTORY_BONUS * i32::from(history[cell.index()]) / MERIT_CEILING
                    + KILLER_BONUS * i32::from(Some(cell) == killer)
                    + REMEMBERED_BONUS * i32::from(Some(cell) == remembered)
            },
        )
    }

    fn try_moves(&mut self, mut node: Node, remembered: Option<Cell>) -> i32 {
        let us = self.board.mover();
        let first_alpha = node.alpha;
        let defences = self.board.defences();
        let cells = defences.unwrap_or_else(|| self.board.plausible());
        let mut list = with_simd!(simd => self.list_moves(simd, cells, node.ply, remembered));
        let enough = 4 + 2 * node.depth / PLY;
        let most_doubt = MOST_DOUBT + DOUBT_FOR_A_PLY * node.depth / PLY;
        // Whatever is not a defence loses to the open four.
        let mut best_score = node.ply + 4 - WIN;
        let mut best = None;
        let mut highest_priority = i32::MIN;
        let mut tried = 0;
        while let Some((cell, priority)) = with_simd!(_ => self.moves.take_with_priority(&mut list)) {
            if self.board.is_forbidden(us, cell) {
                continue;
            }
            let priority = priority - REMEMBERED_BONUS * i32::from(Some(cell) == remembered);
            highest_priority = highest_priority.max(priority);
            let doubt = highest_priority - priority;
            // While every move so far loses, the rest must be tried.
            if best_score > -WINNING && (tried >= enough || doubt > most_doubt) {
                break;
            }
            let reduction = late_reduction(node.depth, tried) + doubt / 42 - 2 * i32::from(node.is_principal());
            let cost = self.cost(cell, defences.is_some());
            let score = self.score_move(cell, node, cost, (tried > 0).then_some(reduction));
            self.learn(cell, node.depth, score >= node.beta, tried);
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
        }
        self.moves.close(list);
        let score = match defences {
            None if tried == 0 => 0,
            None if best_score <= -PROVEN => best_score + UNPROVEN_PENALTY,
            _ => best_score,
        };
        if !self.budget.is_spent() {
            let bound = Bound::of(score, first_alpha, node.beta);
            let entry = Entry { best: best.or(remembered), score, depth: node.depth, bound };
            self.table.put(self.board.key(), node.ply, entry);
        }
        score
    }

    /// The depth that a move uses up.
    fn cost(&self, cell: Cell, is_defence: bool) -> i32 {
        if self.board.pattern(self.board.mover(), cell).threat >= Threat::Four {
            FOUR_COST
        } else if is_defence {
            DEFENCE_COST
        } else {
            PLY
        }
    }

    /// Credits a move that caused a cutoff, the more if it came after others, and debits one that did not.
    fn learn(&mut self, cell: Cell, depth: i32, is_cutoff: bool, tried_before: i32) {
        let factor = match (is_cutoff, tried_before) {
            (false, _) => -1,
            (true, 0) => 1,
            (true, _) => 3,
        };
        nudge(&mut self.history[self.board.mover() as usize][cell.index()], (10 * depth).min(750) * factor);
    }

    /// A move with no `reduction` gets the full window. The rest must first show, in a smaller search, that they are better.
    pub fn score_move(&mut self, cell: Cell, node: Node, cost: i32, reduction: Option<i32>) -> i32 {
        self.after(cell, |searcher| {
            let Some(reduction) = reduction else { return -searcher.search(node.child(cost)) };
            let less = if node.depth > cost { reduction.max(0) } else { 0 };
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
