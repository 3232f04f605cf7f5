//! Alpha-beta below the root.

mod quiescence;
mod selection;

use std::time::Instant;

use crate::engine::Limits;
use crate::rules::xiangqi::{Step, Xiangqi};

use super::evaluation::evaluate;
use super::history::{Context, History, gesture};
use super::level::Level;
use super::picker::{Picker, checks};
use super::score::{INFINITE, LIKELY, MOST_PLIES, RULED, mated_at};
use super::table::{Bound, Entry, Table};
use super::trail::Trail;
use super::weights::Weights;

const NODES_BETWEEN_CLOCK_READINGS: u64 = 256;
/// Stands for the evaluation of a position in check, which has none.
const UNJUDGED: i32 = -INFINITE;

/// What a search learns, and a later one could use.
pub struct Memory {
    pub table: Table,
    history: History,
}

impl Memory {
    pub fn new(entries: u64) -> Memory {
        Memory { table: Table::new(entries), history: History::new() }
    }
}

/// Who searches, and for how long.
#[derive(Clone, Copy)]
pub struct Brief<'a> {
    pub weights: &'a Weights,
    pub level: Level,
    pub limits: &'a Limits,
    pub stop_at: Instant,
}

/// What is known at one ply of the line being searched.
#[derive(Clone, Copy, Default)]
struct Frame {
    evaluation: i32,
    killer: Option<Step>,
    /// Of the move being tried. `None` for a pass.
    gesture: Option<usize>,
    /// A move left out, to learn whether it is the only good one.
    excluded: Option<Step>,
}

/// A position in the main search.
#[derive(Clone, Copy)]
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    is_principal: bool,
    expects_cutoff: bool,
    /// Whether the mover stands better than a move ago.
    is_improving: bool,
    known: Option<Entry>,
}

pub struct Search<'a> {
    pub brief: Brief<'a>,
    pub memory: &'a mut Memory,
    trail: Trail,
    pub nodes: u64,
    pub root_depth: i32,
    /// Once set, scores mean nothing.
    pub is_stopped: bool,
    frames: [Frame; MOST_PLIES + 2],
    /// Logarithms in 32nds, for reductions.
    logs: [i32; 64],
}

impl<'a> Search<'a> {
    pub fn new(game: &Xiangqi, brief: Brief<'a>, memory: &'a mut Memory) -> Search<'a> {
        let mut search = Search {
            brief,
            memory,
            trail: Trail::new(game),
            nodes: 0,
            root_depth: 0,
            is_stopped: false,
            frames: [Frame::default(); MOST_PLIES + 2],
            logs: std::array::from_fn(|n| (32.0 * (n.max(1) as f32).ln()) as i32),
        };
        search.frames[0].evaluation = search.judge(None).1;
        search
    }

    fn make(&mut self, step: Step) {
        self.frames[self.trail.ply()].gesture = Some(gesture(self.trail.board(), step));
        self.trail.make(step);
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS) {
            let Brief { level, limits, stop_at, .. } = self.brief;
            let is_spent = self.nodes >= level.nodes && self.root_depth > 1;
            self.is_stopped |= is_spent || limits.is_cancelled() || Instant::now() >= stop_at;
        }
    }

    /// The score of the `count`th move of the real position.
    pub fn try_at_root(&mut self, step: Step, alpha: i32, beta: i32, depth: i32, count: usize) -> i32 {
        let node =
            Node { alpha, beta, depth, is_principal: true, expects_cutoff: false, is_improving: true, known: None };
        let is_quiet = self.trail.board().piece_at(step.to).is_none();
        self.make(step);
        let reduction =
            if is_quiet && !self.trail.in_check() { self.late_reduction(depth, count) / 1024 - 1 } else { 0 };
        let score = self.search_child(&node, depth - 1, count, reduction);
        self.trail.unmake();
        score
    }

    /// The mover's score if it lies between `alpha` and `beta`, and otherwise a bound on it.
    fn search(&mut self, alpha: i32, beta: i32, depth: i32, expects_cutoff: bool) -> i32 {
        if depth <= 0 {
            return self.quiesce(alpha, beta);
        }
        if let Some(score) = self.ending() {
            return score;
        }
        let (ply, is_principal) = (self.trail.ply(), beta - alpha > 1);
        let (alpha, beta) = (alpha.max(mated_at(ply)), beta.min(-mated_at(ply + 1)));
        if alpha >= beta {
            return alpha;
        }
        let is_whole = self.frames[ply].excluded.is_none();
        let known = self.memory.table.get(self.trail.board().key(), ply);
        if let Some(entry) = known.filter(|entry| !is_principal && is_whole && entry.depth >= depth)
            && entry.settles(beta)
            && self.trail.quiet_plies() < 90
        {
            return entry.score;
        }
        let (raw, evaluation) = self.judge(known);
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        let is_improving = evaluation != UNJUDGED && (ply < 2 || evaluation > self.frames[ply - 2].evaluation);
        let mut node = Node { alpha, beta, depth, is_principal, expects_cutoff, is_improving, known };
        if !is_principal
            && is_whole
            && evaluation != UNJUDGED
            && beta.abs() < LIKELY
            && let Some(score) = self.cut_without_moving(&node, evaluation)
        {
            return score;
        }
        // With no move to try first, a shallower search is the cheapest way to get one.
        if depth >= 4 && known.is_none_or(|entry| entry.step.is_none()) {
            node.depth -= 1;
        }
        let (score, step) = self.try_moves(node);
        if is_whole {
            self.remember(Entry { step, score, evaluation: raw, depth: node.depth, bound: bound(score, alpha, beta) });
        }
        score
    }

    /// The score of a position that is searched no further.
    fn ending(&mut self) -> Option<i32> {
        if self.is_stopped || self.trail.ply() >= MOST_PLIES { Some(0) } else { self.trail.ruling() }
    }

    /// The evaluation as the table keeps it, and as it counts after so many moves without progress.
    fn judge(&self, known: Option<Entry>) -> (i32, i32) {
        if self.trail.in_check() {
            return (UNJUDGED, UNJUDGED);
        }
        let (board, Brief { weights, level, limits, .. }) = (self.trail.board(), self.brief);
        let raw = match known {
            Some(entry) if entry.evaluation != UNJUDGED => entry.evaluation,
            _ => evaluate(board, weights) + level.misjudgement(board.key(), limits.seed),
        };
        (raw, raw * (200 - self.trail.quiet_plies().min(120) as i32) / 200)
    }

    fn remember(&mut self, entry: Entry) {
        if !self.is_stopped {
            self.memory.table.put(self.trail.board().key(), self.trail.ply(), entry);
        }
    }

    fn context(&self) -> Context {
        let gesture = |back| self.trail.ply().checked_sub(back).and_then(|ply: usize| self.frames[ply].gesture);
        [1, 2].map(|back| gesture(back).unwrap_or_default())
    }

    /// The best score, and the move that reached it if it beat alpha.
    fn try_moves(&mut self, mut node: Node) -> (i32, Option<Step>) {
        let (ply, context, in_check) = (self.trail.ply(), self.context(), self.trail.in_check());
        let Frame { killer, excluded, .. } = self.frames[ply];
        let remembered = node.known.and_then(|entry| entry.step);
        let mut picker = Picker::all(remembered, killer, context);
        let (mut best, mut best_step, mut count) = (-INFINITE, None, 0);
        let (mut failed, mut failures) = ([Step::default(); 32], 0);
        while let Some(step) = picker.next(self.trail.board(), &self.memory.history) {
            if Some(step) == excluded {
                continue;
            }
            count += 1;
            let board = self.trail.board();
            let is_quiet = board.piece_at(step.to).is_none();
            let merit = if is_quiet { self.memory.history.quiet_merit(board, context, step) } else { 0 };
            let late = self.late_reduction(node.depth, count);
            // Where only a quicker mate would do, every check is searched in full.
            let hunts_mate = node.alpha > RULED && checks(board, step);
            // Nothing is pruned until some move escapes defeat, so a mate score is a proof.
            if best > -LIKELY && !in_check && !hunts_mate {
                let enough = (4 + node.depth * node.depth) / (2 - i32::from(node.is_improving)) + 2;
                if count as i32 >= enough && node.alpha <= RULED {
                    picker.skip_quiets();
                }
                if self.is_futile(&node, step, (node.depth - 1 - late / 1024).max(0), merit) {
                    continue;
                }
            }
            let mut depth = node.depth - 1;
            if Some(step) == remembered && excluded.is_none() {
                match self.singular_extension(&node, step) {
                    Ok(extension) => depth += extension,
                    Err(cutoff) => return (cutoff, None),
                }
            }
            self.make(step);
            let gives_check = self.trail.in_check();
            if gives_check
                && depth < node.depth
                && (node.depth <= 2 || hunts_mate)
                && ply < 2 * self.root_depth as usize
            {
                depth += 1;
            }
            let adjustments = i32::from(node.expects_cutoff) + i32::from(!node.is_improving)
                - i32::from(node.is_principal)
                - i32::from(gives_check)
                - i32::from(!is_quiet || Some(step) == killer);
            let reduction = if hunts_mate { 0 } else { (late + 900 * adjustments - merit / 6) / 1024 };
            let score = self.search_child(&node, depth, count, reduction);
            self.trail.unmake();
            if self.is_stopped {
                return (0, None);
            }
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_step) = (score, Some(step));
                if score >= node.beta {
                    self.learn(step, &failed[..failures], node.depth);
                    break;
                }
            } else if failures < failed.len() {
                failed[failures] = step;
                failures += 1;
            }
        }
        match count {
            0 if excluded.is_some() => (node.alpha, None),
            0 => (self.trail.mated(), None),
            _ => (best, best_step),
        }
    }

    /// The score of the move just made, the `count`th of its node. All but the first are expected to fail.
    fn search_child(&mut self, node: &Node, depth: i32, count: usize, reduction: i32) -> i32 {
        let Node { alpha, beta, .. } = *node;
        if count == 1 {
            return -self.search(-beta, -alpha, depth, !node.is_principal && !node.expects_cutoff);
        }
        let reduced = (depth - reduction.max(0)).max(1).min(depth);
        let mut score = -self.search(-alpha - 1, -alpha, reduced, reduced < depth || !node.expects_cutoff);
        if score > alpha && reduced < depth {
            score = -self.search(-alpha - 1, -alpha, depth, !node.expects_cutoff);
        }
        if score > alpha && score < beta {
            score = -self.search(-beta, -alpha, depth, false);
        }
        score
    }

    /// Credits the move that caused a cutoff, at the cost of those tried before it.
    fn learn(&mut self, best: Step, failed: &[Step], depth: i32) {
        let (board, context, bonus) = (self.trail.board(), self.context(), (220 * depth - 100).min(1_600));
        let is_quiet = |step: Step| board.piece_at(step.to).is_none();
        if is_quiet(best) {
            self.frames[self.trail.ply()].killer = Some(best);
        }
        self.memory.history.reward(board, context, best, bonus);
        for &step in failed.iter().filter(|&&step| is_quiet(best) || !is_quiet(step)) {
            self.memory.history.reward(board, context, step, -bonus);
        }
    }
}

fn bound(score: i32, alpha: i32, beta: i32) -> Bound {
    match score {
        _ if score >= beta => Bound::AtLeast,
        _ if score <= alpha => Bound::AtMost,
        _ => Bound::Exact,
    }
}
