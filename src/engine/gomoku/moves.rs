//! Which points are worth trying, and which are the only ones that can help.

use crate::rules::Side;

use super::board::Board;
use super::cells::{Cell, CellSet};
use super::lines::Row;
use super::threat::Threat;

impl Board<'_> {
    /// A point on which the mover may make an open four or two fours.
    pub fn open_four(&mut self) -> Option<Cell> {
        let us = self.mover();
        if self.count(us, Threat::OpenFour) == 0 {
            return None;
        }
        self.points(us, Threat::OpenFour).into_iter().find(|&cell| !self.is_forbidden(us, cell))
    }

    /// The points on which the mover makes a four. Some may be forbidden.
    pub fn fours(&self) -> CellSet {
        self.points_among(self.mover(), Threat::Four..=Threat::OpenFour)
    }

    /// The point that must be blocked once a side makes a four on `cell`.
    pub fn block_of(&self, side: Side, cell: Cell) -> Option<Cell> {
        let direction = (0..4).find(|&direction| self.cross(side, cell).row(direction) == Row::Four)?;
        self.rows_after(side, cell, direction, side).find(|&(_, row)| row == Row::Five).map(|(block, _)| block)
    }

    /// When the other side threatens an open four: every move that might stop it. All others lose by force.
    pub fn defences(&self) -> Option<CellSet> {
        let them = !self.mover();
        if self.count(them, Threat::OpenFour) == 0 {
            return None;
        }
        // A stone anywhere might change whether a suspect point is forbidden, so no proof rests on one.
        let threats = self.points(them, Threat::OpenFour).into_iter().filter(|&at| !self.pattern(them, at).is_suspect);
        let blocks = threats.map(|cell| self.spoilers(cell, Row::Four)).reduce(|one, other| one & other)?;
        Some(blocks | self.fours())
    }

    /// A point of the other side's, and those on which the mover's stone weakens one of its rows of `least` or more.
    fn spoilers(&self, cell: Cell, least: Row) -> CellSet {
        let us = self.mover();
        let mut spoilers = CellSet::default();
        spoilers.insert(cell);
        for direction in 0..4 {
            let row = self.cross(!us, cell).row(direction);
            if row >= least {
                let weakened = self.rows_after(!us, cell, direction, us).filter(|&(_, after)| after < row);
                for (spoiler, _) in weakened {
                    spoilers.insert(spoiler);
                }
            }
        }
        spoilers
    }

    /// The moves to search where there is no open four to stop. Leaving out the rest is a guess.
    pub fn plausible(&self) -> CellSet {
        let us = self.mover();
        if let Some(cell) = self.sound_four_three() {
            return self.spoilers(cell, Row::OpenThree) | self.points_among(us, Threat::ClosedThree..=Threat::OpenFour);
        }
        self.points_among(us, Threat::Two..=Threat::OpenFour) | self.points_among(!us, Threat::Foul..=Threat::OpenFour)
    }

    /// A point on which the other side makes a four and a three, where blocking the four gives the mover no four.
    fn sound_four_three(&self) -> Option<Cell> {
        let us = self.mover();
        let them = !self.mover();
        if self.count(them, Threat::FourThree) == 0 {
            return None;
        }
        self.points(them, Threat::FourThree).into_iter().find(|&cell| {
            let is_harmless = |block| self.pattern(us, block).threat < Threat::Four;
            !self.pattern(them, cell).is_suspect && self.block_of(them, cell).is_some_and(is_harmless)
        })
    }
}

/// Lists of moves for all plies of a search, in one allocation.
#[derive(Default)]
pub struct MoveStack(Vec<i32>);

/// The part of a [`MoveStack`] that one node has yet to try.
pub struct MoveList {
    start: usize,
    next: usize,
    end: usize,
}

/// A cell takes the low bits of an entry, and its priority the rest.
const CELL_BITS: u32 = 9;

impl MoveStack {
    #[inline(always)]
    pub fn open(&mut self, cells: CellSet, priority: impl Fn(Cell) -> i32) -> MoveList {
        let start = self.0.len();
        for cell in cells {
            self.0.push(priority(cell) << CELL_BITS | i32::from(cell.0));
        }
        MoveList { start, next: start, end: self.0.len() }
    }

    /// Takes the move of highest priority. Most nodes need only a few, so nothing is sorted.
    pub fn take(&mut self, list: &mut MoveList) -> Option<Cell> {
        self.take_with_priority(list).map(|(cell, _)| cell)
    }

    #[inline(always)]
    pub fn take_with_priority(&mut self, list: &mut MoveList) -> Option<(Cell, i32)> {
        let rest = &mut self.0[list.next..list.end];
        let best = rest.iter().copied().max()?;
        let place = rest.iter().position(|&entry| entry == best)?;
        rest.swap(0, place);
        list.next += 1;
        Some((Cell((best & ((1 << CELL_BITS) - 1)) as u16), best >> CELL_BITS))
    }

    pub fn close(&mut self, list: MoveList) {
        self.0.truncate(list.start);
    }
}
