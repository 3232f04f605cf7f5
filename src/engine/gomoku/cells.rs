//! Points as small numbers, and sets of them.

use std::ops::{BitAnd, BitOr};

use crate::rules::Point;

/// Wide enough that a step of up to five columns cannot be taken for one into another row.
const STRIDE: u16 = 25;
pub const CELLS: usize = 512;

/// The four directions, as steps in columns and rows.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u16);

impl Cell {
    pub fn of(point: Point) -> Cell {
        Cell(u16::from(point.y) * STRIDE + u16::from(point.x))
    }

    pub fn point(self) -> Point {
        Point::new((self.0 % STRIDE) as u8, (self.0 / STRIDE) as u8)
    }

    /// Visibly below [`CELLS`], which spares a bounds check.
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    /// The cell so many steps along a direction, which must be on the board.
    pub fn along(self, direction: usize, steps: i16) -> Cell {
        let (dx, dy) = DIRECTIONS[direction];
        Cell(self.0.wrapping_add_signed(steps * (i16::from(dy) * STRIDE as i16 + i16::from(dx))))
    }

    /// Whether one row of five could hold both cells.
    pub fn is_in_line_with(self, other: Cell) -> bool {
        let (dx, dy) = self.point().offset_from(other.point());
        dx.abs().max(dy.abs()) <= 4 && (dx == 0 || dy == 0 || dx.abs() == dy.abs())
    }

    /// In king's moves.
    pub fn distance(self, other: Cell) -> u32 {
        let (dx, dy) = self.point().offset_from(other.point());
        dx.unsigned_abs().max(dy.unsigned_abs())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CELLS / 64]);

impl CellSet {
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        Members { set: self, word: 0 }
    }
}

pub struct Members {
    set: CellSet,
    word: usize,
}

impl Iterator for Members {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        loop {
            let bits = self.set.0.get_mut(self.word)?;
            if *bits != 0 {
                let cell = Cell(self.word as u16 * 64 + bits.trailing_zeros() as u16);
                *bits &= *bits - 1;
                return Some(cell);
            }
            self.word += 1;
        }
    }
}
