//! Choosing among the moves of the position that was asked about.

use std::cmp::Reverse;

use crate::engine::Advice;
use crate::engine::common::network::with_simd;
use crate::engine::common::score::{PROVEN, WIN, is_proof, win_in};
use crate::rules::Move;

use super::cells::Cell;
use super::forced_wins::Win;
use super::score::{LARGEST_ESTIMATE, WINNING};
use super::search::{Node, PLY, late_reduction};
use super::searcher::Searcher;
use super::threat::Threat;

/// Spent on looking for a quicker win once there is a proof.
const NODES_TO_SHORTEN: u64 = 20_000;
const NODES_FOR_THE_LINE: u64 = 20_000;
const FIRST_WINDOW: i32 = 50;
const LONGEST_LINE: usize = 80;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: Cell,
    pub score: i32,
    /// In plies.
    pub depth: i32,
}

impl Choice {
    /// Advice that claims no proof.
    pub fn estimated_advice(self, line: Vec<Move>, nodes: u64) -> Advice {
        let score = self.score.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE).into();
        Advice { line, score, depth: self.depth.unsigned_abs(), nodes, ..Advice::default() }
    }
}

impl From<Win> for Choice {
    fn from(win: Win) -> Choice {
        Choice { cell: win.first, score: WIN - win.plies, depth: win.plies }
    }
}

/// The result of one pass over the root's moves.
struct RootResult {
    score: i32,
    /// The move with that score, if it is above alpha.
    best: Option<Cell>,
}

fn whole_window(depth: i32) -> Node {
    Node { depth: depth * PLY, ply: 0, alpha: -WIN, beta: WIN }
}

impl Searcher<'_> {
    /// The points that the mover may take without a foul, the most appealing first.
    pub fn allowed(&mut self) -> Vec<Cell> {
        let board = &mut self.board;
        let us = board.mover();
        let centre = Cell::of(board.grid().centre());
        let mut cells: Vec<Cell> = board.empty().into_iter().filter(|&cell| !board.is_forbidden(us, cell)).collect();
        let odds = self.evaluator.choice(board);
        cells.sort_by_cached_key(|&cell| {
            let strongest = board.pattern(us, cell).threat.max(board.pattern(!us, cell).threat);
            (
                strongest != Threat::Five,
                strongest == Threat::Nothing,
                -with_simd!(simd => odds.of(simd, cell)),
                cell.distance(centre),
            )
        });
        cells
    }

    /// The best of some or all of the [`Searcher::allowed`] moves.
    pub fn choose(&mut self, mut cells: Vec<Cell>, report: &mut dyn FnMut(&Advice)) -> Option<Choice> {
        if let Some(win) = self.plain_win().filter(|win| cells.contains(&win.first)) {
            return Some(win.into());
        }
        let us = self.board.mover();
        let forced = match self.board.five(!us) {
            Some(_) => Some(self.board.points(!us, Threat::Five)),
            None => self.board.defences(),
        };
        if let Some(forced) = forced.filter(|forced| cells.iter().any(|&cell| forced.contains(cell))) {
            cells.retain(|&cell| forced.contains(cell));
        }
        let unsearched = Choice { cell: *cells.first()?, score: self.estimate(), depth: 0 };
        if let Some(win) = self.forced_win().filter(|win| cells.contains(&win.first)) {
            return Some(self.shorten(&mut cells, win.into()));
        }
        if cells.len() == 1 {
            // The search is only for the score.
            self.budget.narrow(50, NODES_TO_SHORTEN);
        }
        let mut choice = self.deepen(&mut cells, unsearched, report);
        if choice.score >= PROVEN {
            choice = self.shorten(&mut cells, choice);
        } else if choice.score <= -PROVEN && forced.is_none() && !self.passing_loses(choice.depth) {
            choice.score = -WINNING;
        }
        Some(choice)
    }

    fn forced_win(&mut self) -> Option<Win> {
        let level = self.level;
        let by_fours = self.within(40, |searcher| searcher.shortest_win_by_fours(level.fours));
        by_fours.or_else(|| self.within(8, |searcher| searcher.shallowest_win_by_threats(level.threats)))
    }

    fn passing_loses(&mut self, depth: i32) -> bool {
        if !self.board.allows_passing() {
            return true;
        }
        self.board.pass();
        let score = self.search(whole_window(depth).child(0));
        self.board.pass();
        score >= PROVEN && !self.budget.is_spent()
    }

    fn shorten(&mut self, cells: &mut [Cell], mut choice: Choice) -> Choice {
        let whole = self.budget.narrow(50, NODES_TO_SHORTEN);
        for depth in 1..(WIN - choice.score).min(self.level.depth) {
            let node = Node { alpha: choice.score, ..whole_window(depth) };
            if let RootResult { score, best: Some(cell) } = self.try_root(cells, node) {
                choice = Choice { cell, score, ..choice };
            }
        }
        self.budget.end_at(whole);
        choice
    }

    fn deepen(&mut self, cells: &mut [Cell], mut choice: Choice, report: &mut dyn FnMut(&Advice)) -> Choice {
        let empty_points = self.board.empty().into_iter().count() as i32;
        for depth in 1..=self.level.depth.min(4 * empty_points) {
            let mut node = whole_window(depth);
            let mut window = FIRST_WINDOW;
            if depth > 3 && choice.score.abs() < LARGEST_ESTIMATE {
                node.alpha = choice.score - window;
                node.beta = choice.score + window;
            }
            loop {
                let RootResult { score, best } = self.try_root(cells, node);
                if self.budget.is_spent() && (best.is_none() || score <= -WINNING) {
                    // An unfinished round proves no loss, but it may have refuted the earlier choice.
                    return if choice.score > -WINNING { Choice { cell: cells[0], ..choice } } else { choice };
                }
                if let Some(cell) = best {
                    choice = Choice { cell, score, depth };
                }
                window = if score.abs() < LARGEST_ESTIMATE { 3 * window } else { 2 * WIN };
                if self.budget.is_spent() {
                    return choice;
                }
                match best {
                    None => node.alpha = (score - window).max(-WIN),
                    Some(_) if score >= node.beta => node.beta = (score + window).min(WIN),
                    Some(_) => break,
                }
            }
            if is_proof(choice.score) {
                break;
            }
            let line = self.line_from(choice.cell, Self::remembered_move);
            report(&choice.estimated_advice(line, self.budget.nodes()));
        }
        choice
    }

    /// A move that beats alpha goes to the front, as does the first not to lose.
    fn try_root(&mut self, cells: &mut [Cell], mut node: Node) -> RootResult {
        let mut best_score = -WIN;
        let mut best = None;
        let enough = 20 + 2 * node.depth / PLY;
        for tried in 0..cells.len() {
            let reduction = (tried > 0).then(|| late_reduction(node.depth, tried as i32));
            let score = self.score_move(cells[tried], node, PLY, reduction);
            let is_spent = self.budget.is_spent();
            let is_first_hope = best_score <= -WINNING && (is_spent || score > -WINNING);
            if is_first_hope || (!is_spent && score > node.alpha) {
                cells[..=tried].rotate_right(1);
            }
            if is_spent {
                break;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                node.alpha = score;
                best = Some(cells[0]);
            }
            if score >= node.beta || (tried as i32 >= enough && best_score > -WINNING) {
                break;
            }
        }
        RootResult { score: best_score, best }
    }

    /// A score for each move, the best first. After each depth only the `kept` with the least `rank` go on.
    pub fn score_each(&mut self, cells: &[Cell], kept: usize, rank: impl Fn(i32) -> i32) -> Vec<Choice> {
        let unsearched = |&cell: &Cell| Choice { cell, score: -self.after(cell, |next| next.estimate()), depth: 0 };
        let mut choices: Vec<Choice> = cells.iter().map(unsearched).collect();
        for depth in 1..=self.level.depth {
            let searched = |choice: &Choice| Choice {
                score: self.score_move(choice.cell, whole_window(depth), PLY, None),
                depth,
                ..*choice
            };
            let deeper = choices.iter().map(searched).collect();
            if self.budget.is_spent() {
                break;
            }
            choices = deeper;
            choices.sort_by_key(|choice| rank(choice.score));
            choices.truncate(kept.max(choices.len() * 2 / 3));
        }
        choices.sort_by_key(|choice| Reverse(choice.score));
        choices
    }

    /// The advice at the end of the search, which spends a little more of the budget on its line.
    pub fn final_advice(&mut self, choice: Choice) -> Advice {
        self.budget.narrow(50, NODES_FOR_THE_LINE);
        let line = self.line_from(choice.cell, Self::expected_move);
        Advice { win_in: win_in(choice.score), ..choice.estimated_advice(line, self.budget.nodes()) }
    }

    /// A move, and then those that `reply` gives for as long as they can be played.
    fn line_from(&mut self, first: Cell, reply: fn(&mut Self) -> Option<Cell>) -> Vec<Move> {
        let mut line = Vec::new();
        let mut cell = first;
        loop {
            let is_five = self.board.pattern(self.board.mover(), cell).threat == Threat::Five;
            line.push(Move::Place(cell.point()));
            self.board.play(cell);
            if is_five || line.len() == LONGEST_LINE {
                break;
            }
            let Some(next) = reply(self) else { break };
            if !self.board.empty().contains(next) || self.board.is_forbidden(self.board.mover(), next) {
                break;
            }
            cell = next;
        }
        for _ in &line {
            self.board.undo();
        }
        line
    }

    /// A win in one or two moves, or the block of a four.
    fn obvious_move(&mut self) -> Option<Cell> {
        self.plain_win().map(|win| win.first).or_else(|| self.board.five(!self.board.mover()))
    }

    /// This searches nothing, so that reporting does not change the search.
    fn remembered_move(&mut self) -> Option<Cell> {
        self.obvious_move().or_else(|| self.table.get(self.board.key(), 0)?.best)
    }

    fn expected_move(&mut self) -> Option<Cell> {
        self.obvious_move()
            .or_else(|| Some(self.within(20, |searcher| searcher.shortest_win_by_fours(searcher.level.fours))?.first))
            .or_else(|| self.remembered_win())
            .or_else(|| self.table.get(self.board.key(), 0)?.best)
            .or_else(|| self.board.defences()?.into_iter().max_by_key(|&cell| self.board.appeal(cell)))
    }
}
