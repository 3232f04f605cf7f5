//! Choosing among the moves of the position that was asked about.

use std::cmp::Reverse;

use super::cells::Cell;
use super::patterns::Threat;
use super::search::{Node, PLY, Searcher};
use super::table::{LARGEST_ESTIMATE, PROVEN, WIN, WINNING};
use super::threats::Win;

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

impl From<Win> for Choice {
    fn from(win: Win) -> Choice {
        Choice { cell: win.first, score: WIN - win.plies, depth: win.plies }
    }
}

fn whole_window(depth: i32) -> Node {
    Node { depth: depth * PLY, ply: 0, alpha: -WIN, beta: WIN }
}

impl Searcher<'_> {
    /// The points that the mover may take without a foul, the most appealing first.
    pub fn allowed(&mut self) -> Vec<Cell> {
        let board = &mut self.board;
        let (us, centre) = (board.mover(), Cell::of(board.grid().centre()));
        let mut cells: Vec<Cell> = board.empty().into_iter().filter(|&cell| !board.is_forbidden(us, cell)).collect();
        cells.sort_by_cached_key(|&cell| {
            let strongest = board.pattern(us, cell).threat.max(board.pattern(!us, cell).threat);
            (strongest != Threat::Five, strongest == Threat::Nothing, -board.appeal(cell), cell.distance(centre))
        });
        cells
    }

    /// The best of all the [`Searcher::allowed`] moves.
    pub fn choose(&mut self, mut cells: Vec<Cell>) -> Option<Choice> {
        if let Some(win) = self.plain_win() {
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
        if let Some(win) = self.forced_win() {
            return Some(self.shorten(&mut cells, win.into()));
        }
        if cells.len() == 1 {
            // The search is only for the score.
            self.budget.narrow(50, NODES_TO_SHORTEN);
        }
        let mut choice = self.deepen(&mut cells, unsearched);
        if choice.score >= PROVEN {
            choice = self.shorten(&mut cells, choice);
        } else if choice.score <= -PROVEN && forced.is_none() && !self.passing_loses(choice.depth) {
            choice.score = -WINNING;
        }
        Some(choice)
    }

    fn forced_win(&mut self) -> Option<Win> {
        let style = self.style;
        let by_fours = self.within(40, |searcher| searcher.shortest_win_by_fours(style.fours));
        by_fours.or_else(|| self.within(8, |searcher| searcher.shallowest_win_by_threats(style.threats)))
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
        for depth in 1..(WIN - choice.score).min(self.style.depth) {
            let node = Node { alpha: choice.score, ..whole_window(depth) };
            if let (score, Some(cell)) = self.try_root(cells, node) {
                choice = Choice { cell, score, ..choice };
            }
        }
        self.budget.end_at(whole);
        choice
    }

    fn deepen(&mut self, cells: &mut [Cell], mut choice: Choice) -> Choice {
        let empty_points = self.board.empty().into_iter().count() as i32;
        for depth in 1..=self.style.depth.min(4 * empty_points) {
            let mut node = whole_window(depth);
            let mut window = FIRST_WINDOW;
            if depth > 3 && choice.score.abs() < LARGEST_ESTIMATE {
                (node.alpha, node.beta) = (choice.score - window, choice.score + window);
            }
            loop {
                let (score, best) = self.try_root(cells, node);
                if self.budget.is_spent() && (best.is_none() || score <= -WINNING) {
                    // An unfinished round proves no loss, but it may have refuted the earlier choice.
                    return if choice.score > -WINNING { Choice { cell: cells[0], ..choice } } else { choice };
                }
                if let Some(cell) = best {
                    choice = Choice { cell, score, depth };
                }
                window = if score.abs() < LARGEST_ESTIMATE { 3 * window } else { 2 * WIN };
                match best {
                    _ if self.budget.is_spent() => return choice,
                    None => node.alpha = (score - window).max(-WIN),
                    Some(_) if score >= node.beta => node.beta = (score + window).min(WIN),
                    Some(_) => break,
                }
            }
            if choice.score.abs() >= PROVEN {
                break;
            }
        }
        choice
    }

    /// The best score, and its move if that is above alpha. It goes to the front, as does the first not to lose.
    fn try_root(&mut self, cells: &mut [Cell], mut node: Node) -> (i32, Option<Cell>) {
        let (mut best_score, mut best) = (-WIN, None);
        let enough = 20 + 2 * node.depth / PLY;
        for tried in 0..cells.len() {
            let score = self.score_move(cells[tried], node, PLY, tried as i32);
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
                (node.alpha, best) = (score, Some(cells[0]));
            }
            if score >= node.beta || (tried as i32 >= enough && best_score > -WINNING) {
                break;
            }
        }
        (best_score, best)
    }

    /// A score for each move, the best first. After each depth only the `kept` with the least `rank` go on.
    pub fn appraise(&mut self, cells: &[Cell], kept: usize, rank: impl Fn(i32) -> i32) -> Vec<Choice> {
        let at_sight = |&cell: &Cell| Choice { cell, score: -self.after(cell, |next| next.estimate()), depth: 0 };
        let mut choices: Vec<Choice> = cells.iter().map(at_sight).collect();
        for depth in 1..=self.style.depth {
            let searched = |choice: &Choice| Choice {
                score: self.score_move(choice.cell, whole_window(depth), PLY, 0),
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

    /// A move and the play expected after it.
    pub fn line_from(&mut self, first: Cell) -> Vec<Cell> {
        self.budget.narrow(50, NODES_FOR_THE_LINE);
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|_| line.len() < LONGEST_LINE) {
            let is_five = self.board.pattern(self.board.mover(), cell).threat == Threat::Five;
            line.push(cell);
            self.board.play(cell);
            next = if is_five { None } else { self.expected_move() };
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }

    fn expected_move(&mut self) -> Option<Cell> {
        let us = self.board.mover();
        let cell = (self.plain_win().map(|win| win.first))
            .or_else(|| self.board.five(!us))
            .or_else(|| Some(self.within(20, |searcher| searcher.shortest_win_by_fours(searcher.style.fours))?.first))
            .or_else(|| self.remembered_win())
            .or_else(|| self.table.get(self.board.key(), 0)?.best)
            .or_else(|| self.board.defences()?.into_iter().max_by_key(|&cell| self.board.appeal(cell)))?;
        (self.board.empty().contains(cell) && !self.board.is_forbidden(us, cell)).then_some(cell)
    }
}
