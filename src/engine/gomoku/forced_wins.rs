//! Wins by continuous fours (VCF) and by continuous threats (VCT). Every win found here is a proof.

use crate::engine::common::table::{Bound, scramble};

use super::cells::{Cell, CellSet};
use super::searcher::Searcher;
use super::table::Entry;
use super::threat::Threat;

/// These keep the results of each search apart in the one table.
const FOURS_KEY: u64 = 0x2545_f491_4f6c_dd1d;
const THREATS_KEY: u64 = 0xd134_2543_de82_ef95;
/// The depth of a failure that more depth would not change.
const EXHAUSTED: i32 = 1000;
/// Each of the defender's fours lengthens a line without using up the attacker's depth.
const MOST_COUNTER_FOURS: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub first: Cell,
    /// Up to and including the five.
    pub plies: i32,
}

impl Win {
    /// In a win by fours, those before the last.
    fn fours(self) -> i32 {
        (self.plies - 3) / 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    Every,
    /// Only fours that make something more, and that build on the last one if there is one.
    Promising(Option<Cell>),
}

impl Searcher<'_> {
    /// A five, or an open four that need not give way to a block.
    pub fn plain_win(&mut self) -> Option<Win> {
        let us = self.board.mover();
        match self.board.five(us) {
            Some(first) => Some(Win { first, plies: 1 }),
            None if self.board.count(!us, Threat::Five) > 0 => None,
            None => self.board.open_four().map(|first| Win { first, plies: 3 }),
        }
    }

    /// A win by fours, with at most `depth` of them before the last.
    pub fn win_by_fours(&mut self, depth: i32, breadth: Breadth) -> Option<Win> {
        if let Some(win) = self.plain_win() {
            return Some(win);
        }
        let fours = self.fours_to_try(breadth);
        if fours == CellSet::default() {
            return None;
        }
        let try_all = |searcher: &mut Self| {
            searcher.first_win(fours, |searcher, cell| searcher.plies_after_four(cell, depth, breadth))
        };
        match breadth {
            Breadth::Every => self.remembering(FOURS_KEY, depth, try_all),
            // A look at the table costs about as much as a four.
            _ if fours.into_iter().nth(1).is_none() => try_all(self),
            Breadth::Promising(last) => {
                self.remembering(scramble(last.map_or(0, |cell| cell.0 + 1).into()) ^ FOURS_KEY, depth, try_all)
            }
        }
    }

    fn fours_to_try(&self, breadth: Breadth) -> CellSet {
        let board = &self.board;
        let us = self.board.mover();
        match (board.count(!us, Threat::Five), breadth) {
            (0, Breadth::Every) => board.fours(),
            (0, Breadth::Promising(last)) => {
                let least = if board.has_fouls(!us) { Threat::Four } else { Threat::FourAndMore };
                let is_promising = |&cell: &Cell| match board.pattern(us, cell).threat {
                    Threat::Four => board.block_of(us, cell).is_some_and(|block| board.pattern(!us, block).is_suspect),
                    Threat::FourAndMore => last.is_none_or(|last| last.is_in_line_with(cell)),
                    _ => true,
                };
                board.points_among(us, least..=Threat::FourThree).into_iter().filter(is_promising).collect()
            }
            (1, _) => board.fours() & board.points(!us, Threat::Five),
            _ => CellSet::default(),
        }
    }

    /// Plays each allowed move, the strongest threat first, until `plies_after` finds that the defender is lost.
    fn first_win(&mut self, cells: CellSet, plies_after: impl Fn(&mut Self, Cell) -> Option<i32>) -> Option<Win> {
        let board = &self.board;
        let us = self.board.mover();
        let is_decisive = |cell| matches!(board.pattern(us, cell).threat, Threat::FourThree | Threat::DoubleThree);
        let mut list = self.moves.open(cells, |cell| board.appeal(cell) + 1000 * i32::from(is_decisive(cell)));
        let mut win = None;
        while let (None, Some(first)) = (win, self.moves.take(&mut list)) {
            if self.budget.spend() {
                break;
            }
            if !self.board.is_forbidden(us, first) {
                let plies = self.after_unevaluated(first, |searcher| plies_after(searcher, first));
                win = plies.map(|plies| Win { first, plies: plies + 1 });
            }
        }
        self.moves.close(list);
        win
    }

    /// With the defender facing a four: the plies to its loss, by `go_on` if the four can be blocked.
    fn plies_after_block(&mut self, go_on: impl FnOnce(&mut Self) -> Option<Win>) -> Option<i32> {
        let defender = self.board.mover();
        let block = self.board.five(!defender)?;
        if self.board.count(!defender, Threat::Five) > 1 || self.board.is_forbidden(defender, block) {
            return Some(2);
        }
        self.after_unevaluated(block, go_on).map(|win| win.plies + 1)
    }

    fn plies_after_four(&mut self, four: Cell, depth: i32, breadth: Breadth) -> Option<i32> {
        let breadth = if breadth == Breadth::Every { breadth } else { Breadth::Promising(Some(four)) };
        self.plies_after_block(|searcher| {
            searcher.depth_cutoffs += u64::from(depth <= 0);
            if depth > 0 { searcher.win_by_fours(depth - 1, breadth) } else { None }
        })
    }

    /// A win in which every move is a four or a three, with at most `depth` of them before the closing fours.
    pub fn win_by_threats(&mut self, depth: i32) -> Option<Win> {
        self.attack(depth, MOST_COUNTER_FOURS)
    }

    fn attack(&mut self, depth: i32, counters: i32) -> Option<Win> {
        if let Some(win) = self.win_by_fours(self.level.fours, Breadth::Promising(None)) {
            return Some(win);
        }
        let us = self.board.mover();
        let (cells, cost) = match self.board.count(!us, Threat::Five) {
            0 => {
                let threats = self.board.points_among(us, Threat::Three..=Threat::FourThree);
                (self.board.defences().map_or(threats, |defences| defences & threats), 1)
            }
            1 => (self.board.points(!us, Threat::Five), 0),
            _ => return None,
        };
        if depth < cost || counters < 0 {
            self.depth_cutoffs += 1;
            return None;
        }
        self.remembering(THREATS_KEY, depth, |searcher| {
            searcher.first_win(cells, |searcher, _| searcher.plies_to_loss(depth - cost, counters + cost - 1))
        })
    }

    /// The plies that the defender can hold out, if it is under threat and every defence fails.
    fn plies_to_loss(&mut self, depth: i32, counters: i32) -> Option<i32> {
        let defender = self.board.mover();
        if self.plain_win().is_some() {
            return None;
        }
        if self.board.count(!defender, Threat::Five) > 0 {
            return self.plies_after_block(|searcher| searcher.attack(depth, counters));
        }
        let board = &self.board;
        let mut list = self.moves.open(board.defences()?, |cell| board.appeal(cell));
        let mut longest = Some(4);
        while let (Some(plies), Some(cell)) = (longest, self.moves.take(&mut list)) {
            if self.budget.spend() {
                longest = None;
            } else if !self.board.is_forbidden(defender, cell) {
                let win = self.after_unevaluated(cell, |searcher| searcher.attack(depth, counters));
                longest = win.map(|win| plies.max(win.plies + 1));
            }
        }
        self.moves.close(list);
        longest
    }

    /// Runs `search` unless the table has its answer. A remembered win counts only if it is within the depth.
    fn remembering(&mut self, kind: u64, depth: i32, search: impl FnOnce(&mut Self) -> Option<Win>) -> Option<Win> {
        let key = self.board.key() ^ kind;
        match self.table.get(key, 0) {
            Some(Entry { best: Some(first), score, depth: needed, .. }) if needed.min(score / 2 - 1) <= depth => {
                return Some(Win { first, plies: score });
            }
            Some(Entry { best: None, depth: tried, .. }) if tried >= depth => {
                self.depth_cutoffs += u64::from(tried != EXHAUSTED);
                return None;
            }
            _ => {}
        }
        let depth_cutoffs = self.depth_cutoffs;
        let win = search(self);
        if !self.budget.is_spent() {
            let depth = if win.is_none() && depth_cutoffs == self.depth_cutoffs { EXHAUSTED } else { depth };
            let best = win.map(|win| win.first);
            let score = win.map_or(0, |win| win.plies);
            self.table.put(key, 0, Entry { best, score, depth, bound: Bound::Exact });
        }
        win
    }

    /// The first move of a win by threats that has been found from here.
    pub fn remembered_win(&self) -> Option<Cell> {
        self.table.get(self.board.key() ^ THREATS_KEY, 0)?.best
    }

    /// The shortest win by fours that there is time to find. Always taking it keeps a won game from wandering.
    pub fn shortest_win_by_fours(&mut self, depth: i32) -> Option<Win> {
        // The narrow search sees most long wins far sooner than the full one.
        let narrow = self.within(30, |searcher| searcher.fewest_fours(depth, Breadth::Promising(None)));
        let depth = narrow.map_or(depth, |win| win.fours() - 1);
        self.fewest_fours(depth, Breadth::Every).or(narrow)
    }

    fn fewest_fours(&mut self, mut depth: i32, breadth: Breadth) -> Option<Win> {
        let mut shortest = None;
        while let Some(win) = self.win_by_fours(depth, breadth).filter(|win| win.fours() <= depth) {
            shortest = Some(win);
            depth = win.fours() - 1;
        }
        shortest
    }

    /// Deepens the search for a win by threats until it finds one, or runs out of threats or of budget.
    pub fn shallowest_win_by_threats(&mut self, most: i32) -> Option<Win> {
        for depth in 1..=most {
            let depth_cutoffs = self.depth_cutoffs;
            let win = self.win_by_threats(depth);
            if win.is_some() || depth_cutoffs == self.depth_cutoffs || self.budget.is_spent() {
                return win;
            }
        }
        None
    }
}
