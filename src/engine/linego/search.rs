//! The estimating search: alpha-beta with iterative deepening, for whatever the solver cannot finish.

use std::cmp::Reverse;

use crate::rules::linego::{Ko, Line, LineGo};
use crate::rules::{Move, Rules, Side};

use super::moves::{fingerprint, follows_pass, lead_of, legal_lines, mix, move_between, played_lines, stones};
use super::patterns::{POINT, Patterns};

const INFINITE: i32 = 30_000;
const NODES_BETWEEN_CHECKS: u64 = 128;
/// Under simple ko, what a move costs for each time its board has stood, so that cycles are left in the end.
const REPEAT_COST: i32 = POINT / 2;
/// Moves after this many are first searched less deeply.
const FULL_MOVES: usize = 3;
const PASS: u8 = u8::MAX;

/// A key's upper half, a lower and an upper bound, their depth and the best point. Zeroes are an empty entry.
type Entry = (u32, i16, i16, u8, u8);

#[derive(Clone, Copy)]
pub struct Budget {
    pub depth: u8,
    pub nodes: u64,
}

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

pub struct Search<'a> {
    game: &'a LineGo,
    patterns: &'a Patterns,
    budget: Budget,
    must_stop: &'a dyn Fn() -> bool,
    /// The line before each move, and the present one.
    path: Vec<Line>,
    /// How many lines of the path have each short hash, which spares most looks through it.
    path_hashes: Vec<u32>,
    /// It ignores all but the last move of the history, which an estimate can afford.
    table: Vec<Entry>,
    nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &'a LineGo,
        patterns: &'a Patterns,
        budget: Budget,
        must_stop: &'a dyn Fn() -> bool,
    ) -> Search<'a> {
        let table = vec![(0, 0, 0, 0, 0); budget.nodes.clamp(64, 1 << 19).next_power_of_two() as usize];
        let mut search =
            Search { game, patterns, budget, must_stop, path: Vec::new(), path_hashes: vec![0; 1024], table, nodes: 0 };
        played_lines(game).into_iter().for_each(|line| search.push(line));
        search
    }

    /// The best move once `bias` has been added to the score of each. The score that comes back is without it.
    pub fn run(mut self, mut bias: impl FnMut(Line) -> i32) -> Estimate {
        let root = Node { line: self.game.line(), mover: self.game.to_move(), follows_pass: follows_pass(self.game) };
        let mut moves: Vec<(Line, i32)> =
            legal_lines(self.game).into_iter().map(|line| (line, bias(line) - self.repeat_cost(line))).collect();
        // The pass was last. It goes first, so that it wins a tie and a finished game is not played on.
        moves.rotate_right(1);
        moves.sort_by_cached_key(|&(line, bias)| Reverse(self.glance(root, line) + bias));
        let (mut score, mut finished) = (self.glance(root, moves[0].0), 0);
        'deepening: for depth in 1..=self.budget.depth {
            let mut best = -INFINITE;
            for index in 0..moves.len() {
                let (line, bias) = moves[index];
                let alpha = best - bias - i32::from(line == root.line);
                let Some(found) = self.try_move(root, line, index.min(1), depth, (alpha, INFINITE)) else {
                    break 'deepening;
                };
                if found > alpha {
                    (best, score) = (found + bias, found);
                    moves[..=index].rotate_right(1);
                }
            }
            finished = depth;
        }
        Estimate { line: self.expected_play(root, moves[0].0, finished), score, depth: finished, nodes: self.nodes }
    }

    fn repeat_cost(&self, line: Line) -> i32 {
        let times = self.path.iter().filter(|&&earlier| earlier == line && line != self.game.line()).count();
        (times as i32 * REPEAT_COST).min(INFINITE / 2)
    }

    /// The score after a move, without searching.
    fn glance(&self, node: Node, line: Line) -> i32 {
        let next = node.then(line);
        match (node.follows_pass, next.follows_pass) {
            (true, true) => node.count(),
            // The opponent may pass as well.
            (false, true) => node.count().min(-self.patterns.evaluate(line, next.mover)),
            (_, false) => -self.patterns.evaluate(line, next.mover),
        }
    }

    /// The score of the move with this rank. Later moves are first asked only whether they beat `alpha`.
    fn try_move(&mut self, node: Node, line: Line, rank: usize, depth: u8, (alpha, beta): (i32, i32)) -> Option<i32> {
        if depth <= 1 || (node.follows_pass && line == node.line) {
            return Some(self.glance(node, line));
        }
        self.push(line);
        let mut search = |depth, beta: i32| self.search(node.then(line), depth, (-beta, -alpha)).map(|score| -score);
        let reduction = if rank >= FULL_MOVES && depth > 2 { (rank.ilog2() as u8).min(depth - 2) } else { 0 };
        let scouted = if rank == 0 { Some(INFINITE) } else { search(depth - 1 - reduction, alpha + 1) };
        let score = match scouted {
            Some(score) if score > alpha && (score < beta || rank == 0 || reduction > 0) => search(depth - 1, beta),
            settled => settled,
        };
        self.pop();
        score
    }

    /// `None` when the budget or the time has run out.
    fn search(&mut self, node: Node, depth: u8, (mut alpha, beta): (i32, i32)) -> Option<i32> {
        self.nodes += 1;
        if self.nodes > self.budget.nodes || (self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && (self.must_stop)()) {
            return None;
        }
        let (slot, check) = self.slot(node);
        let known = Some(self.table[slot]).filter(|entry| entry.0 == check);
        match known.filter(|entry| entry.3 >= depth).map(|entry| (i32::from(entry.1), i32::from(entry.2))) {
            Some((lower, _)) if lower >= beta => return Some(lower),
            Some((_, upper)) if upper <= alpha => return Some(upper),
            _ => {}
        }
        let mut moves = Vec::with_capacity(usize::from(node.line.size()) + 1);
        for (point, line) in self.moves(node) {
            let is_favourite = depth > 1 && known.is_some_and(|entry| entry.4 == point);
            let score = if is_favourite { INFINITE } else { self.glance(node, line) };
            if depth == 1 && score >= beta {
                return Some(score);
            }
            moves.push((score, point, line));
        }
        if depth == 1 {
            return moves.iter().map(|&(score, ..)| score).max();
        }
        moves.sort_by_key(|&(score, ..)| Reverse(score));

        let (first_alpha, mut best, mut best_point) = (alpha, -INFINITE, PASS);
        for (rank, (_, point, line)) in moves.into_iter().enumerate() {
            let score = self.try_move(node, line, rank, depth, (alpha, beta))?;
            if score > best {
                (best, best_point, alpha) = (score, point, alpha.max(score));
            }
            if best >= beta {
                break;
            }
        }
        let lower = if best > first_alpha { best } else { -INFINITE };
        let upper = if best < beta { best } else { INFINITE };
        self.table[slot] = (check, lower as i16, upper as i16, depth, best_point);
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

    fn slot(&self, node: Node) -> (usize, u32) {
        // After a capture the line before it matters, as it may be the one that the reply would restore.
        let before = self.path.iter().rev().nth(1).filter(|before| node.line.empty() & !before.empty() != 0);
        let turn = node.mover as u64 * 2 + u64::from(node.follows_pass);
        let key = mix(mix(fingerprint(node.line), turn), before.map_or(0, |&line| fingerprint(line)));
        (key as usize & (self.table.len() - 1), (key >> 32) as u32 | 1)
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
        let mut play = vec![move_between(node.line, line)];
        while play.len() < usize::from(depth) && !(node.follows_pass && line == node.line) {
            self.push(line);
            node = node.then(line);
            let (slot, check) = self.slot(node);
            let (found, .., best_point) = self.table[slot];
            let Some((_, next)) = self.moves(node).find(|&(point, _)| found == check && point == best_point) else {
                break;
            };
            line = next;
            play.push(move_between(node.line, line));
        }
        play
    }
}
