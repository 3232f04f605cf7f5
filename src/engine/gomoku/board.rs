//! The position under search, which keeps the pattern of every empty point up to date.

use std::ops::RangeInclusive;

use crate::engine::common::table::scramble;
use crate::rules::Side;
use crate::rules::gomoku::{BLACK, Gomoku, Grid, RuleSet, Shapes};

use super::cells::{CELLS, Cell, CellSet};
use super::lines::{REACH, Row, Window, stone_bits};
use super::patterns::{Cross, Pattern, Patterns};
use super::threat::Threat;
use super::weights::{COUNTED, GRAIN};

const LINES_EACH_WAY: usize = 64;
/// The low bit of every point in a window but the middle one.
const NEIGHBOURS: Window = 0b01_01_01_01_01_00_01_01_01_01_01;
const TURN_KEY: u64 = 0x5851_f42d_4c95_7f2d;

/// A point as each side sees it. It is blank under a stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct CellState {
    crosses: [Cross; 2],
    patterns: [Pattern; 2],
}

/// One side's patterns, summed over the board. The entries for [`Threat::Nothing`] mean nothing.
#[derive(Clone, Copy, Debug, Default)]
struct PatternTotals {
    points: [CellSet; Threat::ALL.len()],
    counts: [i16; Threat::ALL.len()],
    moving: i32,
    waiting: i32,
}

impl PatternTotals {
    fn replace(&mut self, cell: Cell, old: Pattern, new: Pattern) {
        self.points[old.threat as usize].toggle(cell);
        self.points[new.threat as usize].toggle(cell);
        self.counts[old.threat as usize] -= 1;
        self.counts[new.threat as usize] += 1;
        self.moving += i32::from(new.worth.moving) - i32::from(old.worth.moving);
        self.waiting += i32::from(new.worth.waiting) - i32::from(old.worth.waiting);
    }
}

/// What it takes to undo a stone.
struct Placed {
    cell: Cell,
    totals: [PatternTotals; 2],
    changes: usize,
}

pub struct Board<'a> {
    patterns: &'a Patterns,
    rules: RuleSet,
    /// The same stones, for the rules to judge fouls on.
    grid: Grid,
    /// By direction, in the form of a [`Window`], with [`REACH`] points of border before the first.
    lines: [[u64; LINES_EACH_WAY]; 4],
    cells: [CellState; CELLS],
    totals: [PatternTotals; 2],
    empty: CellSet,
    mover: Side,
    key: u64,
    placed: Vec<Placed>,
    changes: Vec<(Cell, CellState)>,
}

/// The line through a cell in a direction, and the shift that brings its window to the low bits.
fn locate(cell: Cell, direction: usize) -> (usize, usize) {
    let x = usize::from(cell.point().x);
    let y = usize::from(cell.point().y);
    let (line, place) = [(y, x), (x, y), (x.wrapping_sub(y), x), (x + y, x)][direction];
    (line % LINES_EACH_WAY, 2 * place)
}

impl<'a> Board<'a> {
    pub fn new(game: &Gomoku, mover: Side, patterns: &'a Patterns) -> Board<'a> {
        let mut board = Board {
            patterns,
            rules: game.rules(),
            grid: Grid::new(game.grid().size()),
            lines: [[u64::MAX; LINES_EACH_WAY]; 4],
            cells: [CellState::default(); CELLS],
            totals: Default::default(),
            empty: game.grid().points().map(Cell::of).collect(),
            mover,
            key: 0,
            placed: Vec::new(),
            changes: Vec::new(),
        };
        let every_line = board.empty.into_iter().flat_map(|cell| (0..4).map(move |direction| (cell, direction)));
        let every_line: Vec<_> = every_line.collect();
        for &(cell, direction) in &every_line {
            let (line, shift) = locate(cell, direction);
            board.lines[direction][line] ^= 3 << (shift + 2 * REACH);
        }
        for (cell, direction) in every_line {
            board.refresh(cell, direction, board.window(cell, direction));
        }
        for (point, side) in game.grid().stones() {
            board.put(Cell::of(point), side);
        }
        board.changes.clear();
        board
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn key(&self) -> u64 {
        self.key ^ (TURN_KEY * self.mover as u64)
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn has_fouls(&self, side: Side) -> bool {
        self.rules == RuleSet::Renju && side == BLACK
    }

    pub fn allows_passing(&self) -> bool {
        self.rules == RuleSet::Renju
    }

    pub fn play(&mut self, cell: Cell) {
        self.placed.push(Placed { cell, totals: self.totals, changes: self.changes.len() });
        self.put(cell, self.mover);
        self.pass();
    }

    /// Hands over the move. Passing again takes it back.
    pub fn pass(&mut self) {
        self.mover = !self.mover;
    }

    /// Takes back the last [`Board::play`].
    pub fn undo(&mut self) {
        let Some(placed) = self.placed.last() else { return };
        let cell = placed.cell;
        self.totals = placed.totals;
        for (cell, state) in self.changes.drain(placed.changes..) {
            self.cells[cell.index()] = state;
        }
        self.placed.truncate(self.placed.len() - 1);
        self.pass();
        self.toggle_stone(cell, self.mover);
        self.grid.set(cell.point(), None);
    }

    fn toggle_stone(&mut self, cell: Cell, side: Side) {
        self.key ^= scramble(u64::from(cell.0) * 2 + side as u64);
        self.empty.toggle(cell);
        for direction in 0..4 {
            let (line, shift) = locate(cell, direction);
            self.lines[direction][line] ^= stone_bits(side) << (shift + 2 * REACH);
        }
    }

    fn put(&mut self, cell: Cell, side: Side) {
        self.toggle_stone(cell, side);
        self.grid.set(cell.point(), Some(side));
        let covered = std::mem::take(&mut self.cells[cell.index()]);
        self.changes.push((cell, covered));
        for (totals, pattern) in self.totals.iter_mut().zip(covered.patterns) {
            totals.replace(cell, pattern, Pattern::default());
        }
        for direction in 0..4 {
            let (line, shift) = locate(cell, direction);
            let line = self.lines[direction][line];
            for steps in gaps(line >> shift) {
                let window = line >> shift.wrapping_add_signed(2 * isize::from(steps));
                self.refresh(cell.along(direction, steps), direction, window);
            }
        }
    }

    #[inline(always)]
    fn refresh(&mut self, cell: Cell, direction: usize, window: Window) {
        let rows = self.patterns.rows.rows(window);
        let state = &mut self.cells[cell.index()];
        self.changes.push((cell, *state));
        for side in Side::BOTH {
            let index = side as usize;
            state.crosses[index] = state.crosses[index].with(direction, rows[index]);
            let pattern = self.patterns.of(side, state.crosses[index]);
            self.totals[index].replace(cell, state.patterns[index], pattern);
            state.patterns[index] = pattern;
        }
    }

    fn window(&self, cell: Cell, direction: usize) -> Window {
        let (line, shift) = locate(cell, direction);
        self.lines[direction][line] >> shift
    }

    pub fn pattern(&self, side: Side, cell: Cell) -> Pattern {
        self.cells[cell.index()].patterns[side as usize]
    }

    pub fn cross(&self, side: Side, cell: Cell) -> Cross {
        self.cells[cell.index()].crosses[side as usize]
    }

    /// For each empty point near `cell` in a direction: the row of `side` on `cell`, once `stone` stands on that point.
    pub fn rows_after(
        &self,
        side: Side,
        cell: Cell,
        direction: usize,
        stone: Side,
    ) -> impl Iterator<Item = (Cell, Row)> {
        let window = self.window(cell, direction);
        gaps(window).map(move |steps| {
            let filled = window | stone_bits(stone) << (2 * (steps + REACH as i16));
            (cell.along(direction, steps), self.patterns.rows.rows(filled)[side as usize])
        })
    }

    /// The number of points on which a side makes exactly this threat.
    pub fn count(&self, side: Side, threat: Threat) -> usize {
        self.totals[side as usize].counts[threat as usize] as usize
    }

    pub fn points(&self, side: Side, threat: Threat) -> CellSet {
        self.totals[side as usize].points[threat as usize]
    }

    pub fn points_among(&self, side: Side, threats: RangeInclusive<Threat>) -> CellSet {
        let sets = &self.totals[side as usize].points[*threats.start() as usize..=*threats.end() as usize];
        sets.iter().fold(CellSet::default(), |all, &set| all | set)
    }

    /// A point on which a side makes five.
    pub fn five(&self, side: Side) -> Option<Cell> {
        if self.count(side, Threat::Five) == 0 {
            return None;
        }
        self.points(side, Threat::Five).into_iter().next()
    }

    pub fn is_forbidden(&mut self, side: Side, cell: Cell) -> bool {
        self.pattern(side, cell).is_suspect
            && Shapes::new(&mut self.grid, self.rules, side).foul(cell.point()).is_some()
    }

    /// How likely the mover is to play on a point, in hundredths of a natural logarithm.
    pub fn appeal(&self, cell: Cell) -> i32 {
        i32::from(self.pattern(self.mover, cell).worth.attack)
            + i32::from(self.pattern(!self.mover, cell).worth.defence)
    }

    /// The standing of the mover, without looking ahead.
    pub fn evaluate(&self) -> i32 {
        let us = self.mover as usize;
        let them = !self.mover as usize;
        let mut sum = self.patterns.tempo[us] + self.totals[us].moving - self.totals[them].waiting;
        for threat in Threat::Foul as usize..Threat::Five as usize {
            let worth = |side: usize| {
                self.patterns.counts[side][threat][(self.totals[side].counts[threat] as usize).min(COUNTED)]
            };
            sum += i32::from(worth(us).moving) - i32::from(worth(them).waiting);
        }
        sum / GRAIN
    }
}

/// The steps from the middle of a window to its other empty points.
fn gaps(window: Window) -> impl Iterator<Item = i16> {
    let mut gaps = !(window | window >> 1) & NEIGHBOURS;
    std::iter::from_fn(move || {
        let steps = (gaps != 0).then(|| gaps.trailing_zeros() as i16 / 2 - REACH as i16)?;
        gaps &= gaps - 1;
        Some(steps)
    })
}
