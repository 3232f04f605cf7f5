//! The position under search, which keeps the pattern of every empty point up to date.

use std::ops::RangeInclusive;

use crate::engine::common::network::with_simd;
use crate::engine::common::table::scramble;
use crate::rules::Side;
use crate::rules::gomoku::{BLACK, Gomoku, Grid, RuleSet, Shapes};

use super::cells::{CELLS, Cell, CellSet};
use super::lines::{REACH, Row, Window, gaps, stone_bits, with_stone};
use super::patterns::{Cross, Pattern, Patterns};
use super::threat::Threat;

const LINES_EACH_WAY: usize = 64;
const TURN_KEY: u64 = 0x5851_f42d_4c95_7f2d;

/// A stone bears on its own point and on ten more in each direction.
const MOST_NEIGHBOURS: usize = 1 + 4 * 2 * REACH;

/// One side's points by the threat that it makes there. The entries for [`Threat::Nothing`] mean nothing.
#[derive(Clone, Copy, Debug, Default)]
struct ThreatPoints {
    points: [CellSet; Threat::ALL.len()],
    counts: [i16; Threat::ALL.len()],
}

impl ThreatPoints {
    #[inline(always)]
    fn replace(&mut self, cell: Cell, old: Threat, new: Threat) {
        self.points[old as usize].toggle(cell);
        self.points[new as usize].toggle(cell);
        self.counts[old as usize] -= 1;
        self.counts[new as usize] += 1;
    }
}

/// A point that a stone bears on.
#[derive(Clone, Copy)]
struct Neighbour {
    cell: Cell,
    /// By side: the crosses before the stone, and after it.
    old: [Cross; 2],
    new: [Cross; 2],
}

/// What it takes to undo a stone.
#[derive(Clone)]
struct Placed {
    /// The stone's own point comes first.
    neighbours: [Neighbour; MOST_NEIGHBOURS],
    /// By side: a bit for each neighbour whose cross changed.
    changed: [u64; 2],
}

/// A whole line of the board, as seen from one of its points.
#[derive(Clone, Copy)]
pub struct LineView {
    bits: u64,
    shift: usize,
}

impl LineView {
    /// Around the point so many steps along the line, which must be on the board.
    #[inline(always)]
    pub fn window(self, steps: i16) -> Window {
        self.bits >> self.shift.wrapping_add_signed(2 * isize::from(steps))
    }
}

pub struct Board<'a> {
    patterns: &'a Patterns,
    rules: RuleSet,
    /// The same stones, for the rules to judge fouls on.
    grid: Grid,
    /// By direction, in the form of a [`Window`], with [`REACH`] points of border before the first.
    lines: [[u64; LINES_EACH_WAY]; 4],
    /// By point and side. They are blank under a stone.
    crosses: [[Cross; 2]; CELLS],
    threats: [ThreatPoints; 2],
    empty: CellSet,
    mover: Side,
    key: u64,
    /// The first `stones_played` are in use.
    placed: Vec<Placed>,
    stones_played: usize,
}

/// The line through a cell in a direction, and the shift that brings its window to the low bits.
#[inline(always)]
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
            crosses: [[Cross::default(); 2]; CELLS],
            threats: Default::default(),
            empty: game.grid().points().map(Cell::of).collect(),
            mover,
            key: 0,
            placed: Vec::new(),
            stones_played: 0,
        };
        for cell in board.empty {
            for direction in 0..4 {
                let (line, shift) = locate(cell, direction);
                board.lines[direction][line] ^= 3 << (shift + 2 * REACH);
            }
        }
        for (point, side) in game.grid().stones() {
            board.toggle_stone(Cell::of(point), side);
            board.grid.set(point, Some(side));
        }
        for cell in board.empty {
            for side in Side::BOTH {
                let mut cross = Cross::default();
                for direction in 0..4 {
                    cross = cross.with(direction, patterns.rows.rows(board.window(cell, direction))[side as usize]);
                }
                board.crosses[cell.index()][side as usize] = cross;
                board.threats[side as usize].replace(cell, Threat::Nothing, patterns.of(side, cross).threat);
            }
        }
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
        if self.placed.len() == self.stones_played {
            let blank = Neighbour { cell, old: Default::default(), new: Default::default() };
            self.placed.push(Placed { neighbours: [blank; MOST_NEIGHBOURS], changed: [0; 2] });
        }
        self.toggle_stone(cell, self.mover);
        self.grid.set(cell.point(), Some(self.mover));
        with_simd!(_ => {
            self.find_changes(cell);
            self.apply_changes(|neighbour| neighbour.old, |neighbour| neighbour.new);
        });
        self.stones_played += 1;
        self.pass();
    }

    /// Works out the crosses around a new stone. Few change, and the processor cannot guess which, so they are only
    /// marked here, with no branch.
    #[inline(always)]
    fn find_changes(&mut self, cell: Cell) {
        let placed = &mut self.placed[self.stones_played];
        placed.neighbours[0] = Neighbour { cell, old: self.crosses[cell.index()], new: Default::default() };
        let mut changed = [1, 1];
        let mut count = 1;
        for direction in 0..4 {
            let (line, shift) = locate(cell, direction);
            let line = LineView { bits: self.lines[direction][line], shift };
            for steps in gaps(line.window(0)) {
                let neighbour = cell.along(direction, steps);
                let rows = self.patterns.rows.rows(line.window(steps));
                let old = self.crosses[neighbour.index()];
                let new = [old[0].with(direction, rows[0]), old[1].with(direction, rows[1])];
                placed.neighbours[count] = Neighbour { cell: neighbour, old, new };
                changed[0] |= u64::from(old[0] != new[0]) << count;
                changed[1] |= u64::from(old[1] != new[1]) << count;
                count += 1;
            }
        }
        placed.changed = changed;
    }

    /// Takes the changed neighbours of the stone at `stones_played` from one of their states to the other.
    #[inline(always)]
    fn apply_changes(&mut self, from: fn(&Neighbour) -> [Cross; 2], to: fn(&Neighbour) -> [Cross; 2]) {
        let placed = &self.placed[self.stones_played];
        for side in Side::BOTH {
            let index = side as usize;
            let mut changed = placed.changed[index];
            while changed != 0 {
                let neighbour = &placed.neighbours[changed.trailing_zeros() as usize];
                changed &= changed - 1;
                let old = self.patterns.of(side, from(neighbour)[index]).threat;
                let new = self.patterns.of(side, to(neighbour)[index]).threat;
                self.crosses[neighbour.cell.index()][index] = to(neighbour)[index];
                self.threats[index].replace(neighbour.cell, old, new);
            }
        }
    }

    /// Hands over the move. Passing again takes it back.
    pub fn pass(&mut self) {
        self.mover = !self.mover;
    }

    /// Takes back the last [`Board::play`].
    pub fn undo(&mut self) {
        let Some(last) = self.stones_played.checked_sub(1) else { return };
        self.stones_played = last;
        self.apply_changes(|neighbour| neighbour.new, |neighbour| neighbour.old);
        let cell = self.placed[last].neighbours[0].cell;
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

    #[inline(always)]
    pub fn line_through(&self, cell: Cell, direction: usize) -> LineView {
        let (line, shift) = locate(cell, direction);
        LineView { bits: self.lines[direction][line], shift }
    }

    pub fn window(&self, cell: Cell, direction: usize) -> Window {
        self.line_through(cell, direction).window(0)
    }

    #[inline]
    pub fn pattern(&self, side: Side, cell: Cell) -> Pattern {
        self.patterns.of(side, self.cross(side, cell))
    }

    #[inline]
    pub fn cross(&self, side: Side, cell: Cell) -> Cross {
        self.crosses[cell.index()][side as usize]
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
            let filled = with_stone(window, steps, stone);
            (cell.along(direction, steps), self.patterns.rows.rows(filled)[side as usize])
        })
    }

    /// The number of points on which a side makes exactly this threat.
    pub fn count(&self, side: Side, threat: Threat) -> usize {
        self.threats[side as usize].counts[threat as usize] as usize
    }

    pub fn points(&self, side: Side, threat: Threat) -> CellSet {
        self.threats[side as usize].points[threat as usize]
    }

    pub fn points_among(&self, side: Side, threats: RangeInclusive<Threat>) -> CellSet {
        let sets = &self.threats[side as usize].points[*threats.start() as usize..=*threats.end() as usize];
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

    /// A rough guess at how likely the mover is to play on a point, in hundredths of a natural logarithm.
    pub fn appeal(&self, cell: Cell) -> i32 {
        i32::from(self.pattern(self.mover, cell).gain) + i32::from(self.pattern(!self.mover, cell).gain) * 3 / 4
    }
}
