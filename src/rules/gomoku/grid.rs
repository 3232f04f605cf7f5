//! The stones, inside a border so that a line can be followed without checking for the edge.

use crate::rules::{Point, Side};

pub const SMALLEST: u8 = 5;
pub const LARGEST: u8 = 20;

/// Wide enough for the largest board and a border.
const STRIDE: usize = 32;
const CELLS: usize = STRIDE * (LARGEST as usize + 2);

/// The step between neighbouring cells along each of the four lines.
pub const LINES: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Stone(Side),
    Border,
}

/// A place in the grid: a point of the board, or of the border around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(usize);

impl Cell {
    pub fn of(point: Point) -> Cell {
        Cell((usize::from(point.y) + 1) * STRIDE + usize::from(point.x) + 1)
    }

    pub fn point(self) -> Point {
        Point::new((self.0 % STRIDE - 1) as u8, (self.0 / STRIDE - 1) as u8)
    }

    pub fn next(self, step: isize) -> Cell {
        Cell(self.0.wrapping_add_signed(step))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: u8,
    cells: [Content; CELLS],
}

impl Grid {
    /// An empty board of at most [`LARGEST`] lines.
    pub fn new(size: u8) -> Grid {
        let mut grid = Grid { size, cells: [Content::Border; CELLS] };
        for point in grid.points() {
            grid.set(point, None);
        }
        grid
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn centre(&self) -> Point {
        Point::new(self.size / 2, self.size / 2)
    }

    pub fn contains(&self, point: Point) -> bool {
        point.x < self.size && point.y < self.size
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        Point::all(self.size, self.size)
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.stone(point).is_none())
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Side)> {
        self.points().filter_map(|point| Some((point, self.stone(point)?)))
    }

    pub fn stone(&self, point: Point) -> Option<Side> {
        match self.contains(point).then(|| self.content(Cell::of(point))) {
            Some(Content::Stone(side)) => Some(side),
            _ => None,
        }
    }

    /// Sets or clears a point, which must be on the board.
    pub fn set(&mut self, point: Point, stone: Option<Side>) {
        self.fill(Cell::of(point), stone);
    }

    pub(super) fn content(&self, cell: Cell) -> Content {
        self.cells[cell.0]
    }

    pub(super) fn fill(&mut self, cell: Cell, stone: Option<Side>) {
        self.cells[cell.0] = stone.map_or(Content::Empty, Content::Stone);
    }
}
