//! The estimating search: alpha-beta with iterative deepening, for whatever the solver cannot finish.

use std::cmp::Reverse;

use fastrand::Rng;

use crate::engine::common::budget::Budget;
use crate::rules::linego::{Ko, Line, LineGo};
use crate::rules::{Move, Rules, Side};

use super::moves::{fingerprint, follows_pass, lead_of, legal_lines, mix, move_between, played_lines, stones};
use super::patterns::{POINT, Patterns};
use super::table::{Entry, TranspositionTable};

const INFINITE: i32 = 30_000;
/// Under simple ko, what a move costs for each time its board has stood, so that cycles are left in the end.
const REPEAT_COST: i32 = POINT / 2;
/// Moves after this many are first searched less deeply.
const FULL_MOVES: usize = 3;
const PASS: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub struct Estimate {
    pub line: Vec<Move>,
    /// The mover's lead without komi, in units of which [`POINT`] make a point.
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

#[derive(Clone, Copy)]
struct Node {
    line: Line,
    mover: Side,
    follows_pass: bool,
}

impl Node {
    fn then(self, line: Line) -> Node {
        Node { line, mover: !self.mover, follows_pass: line == self.line }
    }

    fn count(self) -> i32 {
        lead_of(self.line, self.mover) * POINT
    }
}

/// A legal move at the root.
#[derive(Clone, Copy)]
struct RootMove {
    after: Line,
    /// Added to its score when the moves are compared.
    bias: i32,
}

/// A move below the root, with the score by which it is ordered.
struct ScoredMove {
    score: i32,
    point: u8,
    after: Line,
}

pub struct Search<'a> {
    game: &'a LineGo,
    patterns: &'a Patterns,
    budget: Budget,
    /// The line before each move, and the present one.
    path: Vec<Line>,
    /// How many lines of the path have each short hash, which spares most looks through it.
    path_hashes: Vec<u32>,
    /// It ignores all but the last move of the history, which an estimate can afford.
    table: &'a TranspositionTable,
    /// Shuffles all but the best of the root's moves before each depth.
    shuffle: Option<Rng>,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a LineGo, patterns: &'a Patterns, table: &'a TranspositionTable, budget: Budget) -> Search<'a> {
        let mut search =
            Search { game, patterns, budget, path: Vec::new(), path_hashes: vec![0; 1024], table, shuffle: None };
        for line in played_lines(game) {
            search.push(line);
        }
        search
    }

    /// For a helper thread, which would otherwise do the same work as the first thread at the same time.
    pub fn in_random_order(self, seed: u64) -> Search<'a> {
        Search { shuffle: Some(Rng::with_seed(seed)), ..self }
    }

    /// The best move once `bias` has been added to the score of each. The score that comes back is without it.
    pub fn run(
        mut self,
        most_depth: u8,
        excluded: &[Move],
        mut bias: impl FnMut(Line) -> i32,
        report: &mut dyn FnMut(Estimate),
    ) -> Estimate {
        let root = Node { line: self.game.line(), mover: self.game.to_move(), follows_pass: follows_pass(self.game) };
        let root_move = |after| RootMove { after, bias: bias(after) - self.repeat_cost(after) };
        let mut moves: Vec<RootMove> = legal_lines(self.game).into_iter().map(root_move).collect();
        // The pass was last. It goes first, so that it wins a tie and a finished game is not played on.
        moves.rotate_right(1);
        let is_wanted = |mv: &RootMove| !excluded.contains(&move_between(root.line, mv.after));
        if moves.iter().any(is_wanted) {
            moves.retain(is_wanted);
        }
        moves.sort_by_cached_key(|mv| Reverse(self.unsearched_score(root, mv.after) + mv.bias));
        let mut score = self.unsearched_score(root, moves[0].after);
        let mut finished = 0;
        'deepening: for depth in 1..=most_depth {
            if let Some(rng) = &mut self.shuffle {
                rng.shuffle(&mut moves[1..]);
            }
            let mut best = -INFINITE;
            for index in 0..moves.len() {
                let RootMove { after, bias } = moves[index];
                let alpha = best - bias - i32::from(after == root.line);
                let Some(found) = self.try_move(root, after, index.min(1), depth, alpha, INFINITE) else {
                    break 'deepening;
                };
                if found > alpha {
                    best = found + bias;
                    score = found;
                    moves[..=index].rotate_right(1);
                }
            }
            finished = depth;
            report(self.estimate(root, moves[0].after, score, finished));
        }
        self.estimate(root, moves[0].after, score, finished)
    }

    fn estimate(&mut self, root: Node, after: Line, score: i32, depth: u8) -> Estimate {
        Estimate { line: self.expected_play(root, after, depth), score, depth, nodes: self.budget.nodes() }
    }

    fn repeat_cost(&self, line: Line) -> i32 {
        let times = self.path.iter().filter(|&&earlier| earlier == line && line != self.game.line()).count();
        (times as i32 * REPEAT_COST).min(INFINITE / 2)
    }

    /// The score after a move, without searching.
    fn unsearched_score(&self, node: Node, line: Line) -> i32 {
        let next = node.then(line);
        match (node.follows_pass, next.follows_pass) {
            (true, true) => node.count(),
            // The opponent may pass as well.
            (false, true) => node.count().min(-self.patterns.evaluate(line, next.mover)),
            (_, false) => -self.patterns.evaluate(line, next.mover),
        }
    }

    /// The score of the move with this rank. Later moves are first asked only whether they beat `alpha`.
    fn try_move(&mut self, node: Node, line: Line, rank: usize, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        if depth <= 1 || (node.follows_pass && line == node.line) {
            return Some(self.unsearched_score(node, line));
        }
        self.push(line);
        let mut search = |depth, beta: i32| self.search(node.then(line), depth, -beta, -alpha).map(|score| -score);
        let reduction = if rank >= FULL_MOVES && depth > 2 { (rank.ilog2() as u8).min(depth - 2) } else { 0 };
        let scouted = if rank == 0 { Some(INFINITE) } else { search(depth - 1 - reduction, alpha + 1) };
        let score = match scouted {
            Some(score) if score > alpha && (score < beta || rank == 0 || reduction > 0) => search(depth - 1, beta),
            settled => settled,
        };
        self.pop();
        score
    }

    /// `None` when the budget is spent.
    fn search(&mut self, node: Node, depth: u8, mut alpha: i32, beta: i32) -> Option<i32> {
        if self.budget.spend() {
            return None;
        }
        let key = self.key(node);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            if entry.lower >= beta {
                return Some(entry.lower);
            }
            if entry.upper <= alpha {
                return Some(entry.upper);
            }
        }
        let mut moves = Vec::with_capacity(usize::from(node.line.size()) + 1);
        for (point, after) in self.moves(node) {
            let is_remembered = depth > 1 && known.is_some_and(|entry| entry.best_point == point);
            let score = if is_remembered { INFINITE } else { self.unsearched_score(node, after) };
            if depth == 1 && score >= beta {
                return Some(score);
            }
            moves.push(ScoredMove { score, point, after });
        }
        if depth == 1 {
            return moves.iter().map(|mv| mv.score).max();
        }
        moves.sort_by_key(|mv| Reverse(mv.score));

        let first_alpha = alpha;
        let mut best = -INFINITE;
        let mut best_point = PASS;
        for (rank, mv) in moves.into_iter().enumerate() {
            let score = self.try_move(node, mv.after, rank, depth, alpha, beta)?;
            if score > best {
                best = score;
                best_point = mv.point;
                alpha = alpha.max(score);
            }
            if best >= beta {
                break;
            }
        }
        let lower = if best > first_alpha { best } else { -INFINITE };
        let upper = if best < beta { best } else { INFINITE };
        self.table.put(key, Entry { lower, upper, depth, best_point });
        Some(best)
    }

    fn moves(&self, node: Node) -> impl Iterator<Item = (u8, Line)> {
        let placed = stones(node.line, node.mover).filter(|&(_, line)| !self.is_barred(line));
        [(PASS, node.line)].into_iter().chain(placed)
    }

    fn is_barred(&self, line: Line) -> bool {
        match self.game.ko() {
            Ko::Superko => self.path_hashes[self.short_hash(line)] > 0 && self.path.contains(&line),
            Ko::Simple => self.path.iter().rev().nth(1) == Some(&line),
        }
    }

    fn key(&self, node: Node) -> u64 {
        // After a capture the line before it matters, as it may be the one that the reply would restore.
        let before = self.path.iter().rev().nth(1).filter(|before| node.line.empty() & !before.empty() != 0);
        let turn = node.mover as u64 * 2 + u64::from(node.follows_pass);
        mix(mix(fingerprint(node.line), turn), before.map_or(0, |&line| fingerprint(line)))
    }

    fn short_hash(&self, line: Line) -> usize {
        fingerprint(line) as usize & (self.path_hashes.len() - 1)
    }

    fn push(&mut self, line: Line) {
        let hash = self.short_hash(line);
        self.path_hashes[hash] += 1;
        self.path.push(line);
    }

    fn pop(&mut self) {
        if let Some(hash) = self.path.pop().map(|line| self.short_hash(line)) {
            self.path_hashes[hash] -= 1;
        }
    }

    /// The chosen move, then the table's best moves for as long as they are legal.
    fn expected_play(&mut self, mut node: Node, mut line: Line, depth: u8) -> Vec<Move> {
        let root_length = self.path.len();
        let mut play = vec![move_between(node.line, line)];
        while play.len() < usize::from(depth) && !(node.follows_pass && line == node.line) {
            self.push(line);
            node = node.then(line);
            let Some(entry) = self.table.get(self.key(node)) else { break };
            let Some((_, next)) = self.moves(node).find(|&(point, _)| point == entry.best_point) else { break };
            line = next;
            play.push(move_between(node.line, line));
        }
        while self.path.len() > root_length {
            self.pop();
        }
        play
    }
}
