//! Alpha-beta below the root.

use crate::engine::Limits;
use crate::engine::common::budget::Budget;
use crate::engine::common::levels::evaluation_error;
use crate::engine::common::network::with_simd;
use crate::engine::common::score::lost_at;
use crate::engine::common::table::Bound;
use crate::engine::xiangqi::corrections::correction_keys;
use crate::engine::xiangqi::evaluation::{Placement, evaluate};
use crate::engine::xiangqi::history::MoveHistory;
use crate::engine::xiangqi::levels::Level;
use crate::engine::xiangqi::network::XiangqiNetwork;
use crate::engine::xiangqi::path::SearchPath;
use crate::engine::xiangqi::picker::{Picker, checks};
use crate::engine::xiangqi::piece_to::{RecentMoves, piece_to};
use crate::engine::xiangqi::score::{INFINITE, LARGEST_ESTIMATE, MOST_PLIES, RULED_WIN};
use crate::engine::xiangqi::table::{Entry, TranspositionTable};
use crate::rules::xiangqi::{Step, Xiangqi};

/// Stands for the evaluation of a position in check, which has none.
pub const NO_EVALUATION: i32 = -INFINITE;

#[derive(Clone, Copy)]
pub struct SearchOptions<'a> {
    pub network: &'a XiangqiNetwork,
    pub level: Level,
    pub limits: &'a Limits,
}

/// What is known at one ply of the line being searched.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub evaluation: i32,
    pub killer: Option<Step>,
    /// Of the move being tried. `None` for a pass.
    pub piece_to: Option<usize>,
    /// A move left out, to learn whether it is the only good one.
    pub excluded: Option<Step>,
}

/// A position in the main search.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub is_principal: bool,
    pub expects_cutoff: bool,
    /// Whether the mover stands better than a move ago.
    pub is_improving: bool,
    pub known: Option<Entry>,
}

#[derive(Clone, Copy)]
pub struct Evaluation {
    /// As the table keeps it.
    pub raw: i32,
    /// As it counts after so many moves without progress.
    pub scaled: i32,
}

/// The result of trying a position's moves.
pub struct BestMove {
    pub score: i32,
    /// The move that reached the score, if it beat alpha.
    pub step: Option<Step>,
}

impl BestMove {
    pub fn none(score: i32) -> BestMove {
        BestMove { score, step: None }
    }
}

pub struct Search<'a> {
    pub options: SearchOptions<'a>,
    pub table: &'a TranspositionTable,
    pub(super) history: &'a mut MoveHistory,
    /// Once it is spent, scores mean nothing.
    pub budget: Budget,
    pub root_depth: i32,
    pub(super) path: SearchPath,
    pub(super) frames: [Frame; MOST_PLIES + 2],
    /// By ply.
    pub(super) placements: Vec<Placement>,
    /// Logarithms in 32nds, for reductions.
    pub(super) logs: [i32; 64],
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Xiangqi,
        options: SearchOptions<'a>,
        table: &'a TranspositionTable,
        history: &'a mut MoveHistory,
    ) -> Search<'a> {
        let mut search = Search {
            options,
            table,
            history,
            path: SearchPath::new(game),
            budget: Budget::new(options.limits, u64::MAX),
            root_depth: 0,
            frames: [Frame::default(); MOST_PLIES + 2],
            placements: vec![Placement::of(game.board(), options.network); MOST_PLIES + 2],
            logs: std::array::from_fn(|n| (32.0 * (n.max(1) as f32).ln()) as i32),
        };
        search.frames[0].evaluation = search.evaluate(None).scaled;
        search
    }

    pub(super) fn make(&mut self, step: Step) {
        let ply = self.path.ply();
        self.frames[ply].piece_to = Some(piece_to(self.path.board(), step));
        let (earlier, later) = self.placements.split_at_mut(ply + 1);
        with_simd!(simd => later[0].follow(simd, &earlier[ply], self.path.board(), step, self.options.network));
        self.path.make(step);
        self.budget.spend();
    }

    /// The score of the `count`th move of the real position.
    pub fn try_at_root(&mut self, step: Step, alpha: i32, beta: i32, depth: i32, count: usize) -> i32 {
        let node =
            Node { alpha, beta, depth, is_principal: true, expects_cutoff: false, is_improving: true, known: None };
        let is_quiet = self.path.board().piece_at(step.to).is_none();
        self.make(step);
        let reduction =
            if is_quiet && !self.path.in_check() { self.late_reduction(depth, count) / 1024 - 1 } else { 0 };
        let score = self.search_child(&node, depth - 1, count, reduction);
        self.path.unmake();
        score
    }

    /// The mover's score if it lies between `alpha` and `beta`, and otherwise a bound on it.
    pub(super) fn search(&mut self, alpha: i32, beta: i32, depth: i32, expects_cutoff: bool) -> i32 {
        if depth <= 0 {
            return self.quiesce(alpha, beta);
        }
        if let Some(score) = self.ending() {
            return score;
        }
        let ply = self.path.ply();
        let is_principal = beta - alpha > 1;
        let alpha = alpha.max(lost_at(ply));
        let beta = beta.min(-lost_at(ply + 1));
        if alpha >= beta {
            return alpha;
        }
        let is_whole = self.frames[ply].excluded.is_none();
        let known = self.table.get(self.path.board().key(), ply);
        if let Some(entry) = known.filter(|entry| !is_principal && is_whole && entry.depth >= depth)
            && entry.settles(beta)
            && self.path.quiet_plies() < 90
        {
            return entry.score;
        }
        let Evaluation { raw, scaled: evaluation } = self.evaluate(known);
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        if is_whole {
            self.learn_from_evaluation(evaluation);
        }
        let is_improving = evaluation != NO_EVALUATION && (ply < 2 || evaluation > self.frames[ply - 2].evaluation);
        let mut node = Node { alpha, beta, depth, is_principal, expects_cutoff, is_improving, known };
        if !is_principal
            && is_whole
            && evaluation != NO_EVALUATION
            && beta.abs() < LARGEST_ESTIMATE
            && let Some(score) = self.cut_without_moving(&node, evaluation)
        {
            return score;
        }
        // With no move to try first, a shallower search is the cheapest way to get one.
        if depth >= 4 && known.is_none_or(|entry| entry.step.is_none()) {
            node.depth -= 1;
        }
        let BestMove { score, step } = self.try_moves(node);
        if is_whole && !self.budget.is_spent() {
            let bound = Bound::of(score, alpha, beta);
            let entry = Entry { step, score, evaluation: raw, depth: node.depth, bound };
            self.remember(entry);
            self.learn_from_result(entry, evaluation);
        }
        score
    }

    /// The score of a position that is searched no further.
    pub(super) fn ending(&mut self) -> Option<i32> {
        if self.budget.is_spent() || self.path.ply() >= MOST_PLIES { Some(0) } else { self.path.ruling() }
    }

    pub(super) fn evaluate(&self, known: Option<Entry>) -> Evaluation {
        if self.path.in_check() {
            return Evaluation { raw: NO_EVALUATION, scaled: NO_EVALUATION };
        }
        let board = self.path.board();
        let SearchOptions { network, level, limits } = self.options;
        let raw = match known {
            Some(entry) if entry.evaluation != NO_EVALUATION => entry.evaluation,
            _ => {
                evaluate(board, &self.placements[self.path.ply()], network)
                    + evaluation_error(board.key(), limits.seed, level.noise)
            }
        };
        let correction = self.history.corrections.of(correction_keys(board, self.recent_moves()));
        let scaled = raw * (200 - self.path.quiet_plies().min(120) as i32) / 200 + correction;
        Evaluation { raw, scaled: scaled.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE) }
    }

    pub(super) fn remember(&mut self, entry: Entry) {
        if !self.budget.is_spent() {
            self.table.put(self.path.board().key(), self.path.ply(), entry);
        }
    }

    pub(super) fn recent_moves(&self) -> RecentMoves {
        self.moves_before(self.path.ply())
    }

    pub(super) fn moves_before(&self, ply: usize) -> RecentMoves {
        let piece_to = |back| ply.checked_sub(back).and_then(|ply: usize| self.frames[ply].piece_to);
        [1, 2].map(|back| piece_to(back).unwrap_or_default())
    }

    fn try_moves(&mut self, mut node: Node) -> BestMove {
        let ply = self.path.ply();
        let recent = self.recent_moves();
        let in_check = self.path.in_check();
        let Frame { killer, excluded, .. } = self.frames[ply];
        let remembered = node.known.and_then(|entry| entry.step);
        let mut picker = Picker::all(remembered, killer, recent);
        let mut best = -INFINITE;
        let mut best_step = None;
        let mut count = 0;
        let mut failed = [Step::default(); 32];
        let mut failures = 0;
        while let Some(step) = picker.next(self.path.board(), self.history) {
            if Some(step) == excluded {
                continue;
            }
            count += 1;
            let board = self.path.board();
            let is_quiet = board.piece_at(step.to).is_none();
            let quiet_mover = board.piece_at(step.from).filter(|_| is_quiet);
            let merit = quiet_mover.map_or(0, |piece| self.history.quiet_merit(piece, recent, step));
            let late = self.late_reduction(node.depth, count);
            // Where only a quicker mate would do, every check is searched in full.
            let seeks_mate = node.alpha > RULED_WIN && checks(board, step);
            // Nothing is pruned until some move escapes defeat, so a mate score is a proof.
            if best > -LARGEST_ESTIMATE && !in_check && !seeks_mate {
                let enough = (24 + 5 * node.depth * node.depth) / (8 - 4 * i32::from(node.is_improving)) + 2;
                if count as i32 >= enough && node.alpha <= RULED_WIN {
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
                    Err(cutoff) => return BestMove::none(cutoff),
                }
            }
            self.make(step);
            let gives_check = self.path.in_check();
            if gives_check
                && depth < node.depth
                && (node.depth <= 2 || seeks_mate)
                && ply < 2 * self.root_depth as usize
            {
                depth += 1;
            }
            let adjustments = i32::from(node.expects_cutoff) + i32::from(!node.is_improving)
                - i32::from(node.is_principal)
                - i32::from(gives_check)
                - i32::from(!is_quiet || Some(step) == killer);
            let reduction = if seeks_mate { 0 } else { (late + 900 * adjustments - merit / 6) / 1024 };
            let score = self.search_child(&node, depth, count, reduction);
            self.path.unmake();
            if self.budget.is_spent() {
                return BestMove::none(0);
            }
            best = best.max(score);
            if score > node.alpha {
                node.alpha = score;
                best_step = Some(step);
                if score >= node.beta {
                    self.learn_from_cutoff(step, &failed[..failures], node.depth);
                    break;
                }
            } else if failures < failed.len() {
                failed[failures] = step;
                failures += 1;
            }
        }
        match count {
            0 if excluded.is_some() => BestMove::none(node.alpha),
            0 => BestMove::none(self.path.mated()),
            _ => BestMove { score: best, step: best_step },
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
}
