//! What a stone makes: fives, fours and threes, and from them renju's forbidden points.

use crate::base::named;
use crate::rules::{Point, Reason, Side};

use super::grid::{Cell, Content, Grid, LINES};
use super::{BLACK, RuleSet};

named! {
    /// Strongest first.
    pub enum Shape {
        Five = "five",
        Overline = "overline",
        DoubleFour = "double-four",
        DoubleThree = "double-three",
        FourThree = "four-three",
        OpenFour = "open-four",
        BrokenFour = "broken-four",
        ClosedFour = "closed-four",
        OpenThree = "open-three",
        BrokenThree = "broken-three",
    }
}

impl Shape {
    /// How Black loses by making this shape in renju.
    pub fn foul(self) -> Option<Reason> {
        match self {
            Shape::Overline => Some(Reason::Overline),
            Shape::DoubleFour => Some(Reason::DoubleFour),
            Shape::DoubleThree => Some(Reason::DoubleThree),
            _ => None,
        }
    }
}

/// Why a three can never become an open four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The point that would make the four is forbidden, as this shape.
    Forbidden(Point, Shape),
    /// The point that would make the four makes five on another line.
    MakesFive(Point),
    /// An end of the four would make six or more.
    Overline(Point),
}

/// What a stone makes on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Nothing,
    FalseThree(Flaw),
    Made(Shape),
}

/// A stone's shape, with the evidence that lets the screen explain it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    pub shape: Option<Shape>,
    /// The stones of each line that takes part in the shape.
    pub lines: Vec<Vec<Point>>,
    /// When only a false three keeps this from being a double three: its stones, and why it is false.
    pub false_three: Option<(Vec<Point>, Flaw)>,
}

/// The unbroken stones through a cell on one line, and the cells just beyond them.
struct Run {
    length: usize,
    ends: [Cell; 2],
}

/// Judges stones of one side. It tries stones on the grid, and always takes them off again.
pub struct Shapes<'a> {
    grid: &'a mut Grid,
    rules: RuleSet,
    side: Side,
}

impl<'a> Shapes<'a> {
    pub fn new(grid: &'a mut Grid, rules: RuleSet, side: Side) -> Shapes<'a> {
        Shapes { grid, rules, side }
    }

    /// The shape of a stone on `point`, whether or not it stands there yet.
    pub fn shape(&mut self, point: Point) -> Option<Shape> {
        let rows = self.rows(Cell::of(point));
        self.combine(rows)
    }

    /// The foul that a stone on `point` would be.
    pub fn foul(&mut self, point: Point) -> Option<Shape> {
        self.has_fouls().then(|| self.shape(point))?.filter(|shape| shape.foul().is_some())
    }

    pub fn analyse(&mut self, point: Point) -> Analysis {
        let cell = Cell::of(point);
        let rows = self.rows(cell);
        let mut analysis = Analysis { shape: self.combine(rows), ..Analysis::default() };
        let threes = rows.iter().filter(|row| matches!(row, Row::FalseThree(_)) || row.is_three()).count();
        let seems_double = threes >= 2 && analysis.shape.is_none_or(|shape| shape > Shape::DoubleThree);
        for (row, line) in rows.into_iter().zip(LINES) {
            let takes_part = match analysis.shape {
                Some(whole @ (Shape::Five | Shape::Overline)) => row == Row::Made(whole),
                Some(Shape::DoubleFour) => row.fours() > 0,
                Some(Shape::DoubleThree) => row.is_three(),
                _ => matches!(row, Row::Made(_)),
            };
            match row {
                Row::FalseThree(flaw) if seems_double => {
                    analysis.false_three = Some((self.stones(cell, line, row), flaw));
                }
                _ if takes_part => analysis.lines.push(self.stones(cell, line, row)),
                _ => {}
            }
        }
        analysis
    }

    fn has_fouls(&self) -> bool {
        self.rules == RuleSet::Renju && self.side == BLACK
    }

    fn wins(&self, length: usize) -> bool {
        length == 5 || (length > 5 && self.rules.overline_wins(self.side))
    }

    /// Counts `cell` as one of the side's stones, whatever it holds.
    fn run(&self, cell: Cell, line: isize) -> Run {
        let mut length = 1;
        let ends = [-line, line].map(|step| {
            let mut end = cell.next(step);
            while self.grid.content(end) == Content::Stone(self.side) {
                (length, end) = (length + 1, end.next(step));
            }
            end
        });
        Run { length, ends }
    }

    /// The length of the run that a stone on `cell` would make, or 0 where none can go.
    fn length_with(&self, cell: Cell, line: isize) -> usize {
        if self.grid.content(cell) == Content::Empty { self.run(cell, line).length } else { 0 }
    }

    fn with_stone<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        let was_empty = self.grid.content(cell) == Content::Empty;
        self.grid.fill(cell, Some(self.side));
        let seen = look(self);
        if was_empty {
            self.grid.fill(cell, None);
        }
        seen
    }

    fn rows(&mut self, cell: Cell) -> [Row; 4] {
        self.with_stone(cell, |shapes| LINES.map(|line| shapes.row(cell, line)))
    }

    fn row(&mut self, cell: Cell, line: isize) -> Row {
        let run = self.run(cell, line);
        if run.length >= 5 {
            return Row::Made(if self.wins(run.length) { Shape::Five } else { Shape::Overline });
        }
        let grown = run.ends.map(|end| self.length_with(end, line));
        match (grown.iter().filter(|&&length| self.wins(length)).count(), run.length) {
            (2, 4) => return Row::Made(Shape::OpenFour),
            (2, _) => return Row::Made(Shape::DoubleFour),
            (1, 4) => return Row::Made(Shape::ClosedFour),
            (1, _) => return Row::Made(Shape::BrokenFour),
            _ => {}
        }
        let mut row = Row::Nothing;
        for (end, _) in run.ends.into_iter().zip(grown).filter(|&(_, length)| length == 4) {
            match self.flaw_of_four(end, line) {
                Ok(()) => return Row::Made(if run.length == 3 { Shape::OpenThree } else { Shape::BrokenThree }),
                Err(Some(flaw)) if !matches!(row, Row::FalseThree(Flaw::Forbidden(..))) => row = Row::FalseThree(flaw),
                Err(_) => {}
            }
        }
        row
    }

    /// `Ok` when a stone on `cell` may be played and makes an open four. `Err(None)` when an end is plainly shut.
    fn flaw_of_four(&mut self, cell: Cell, line: isize) -> Result<(), Option<Flaw>> {
        let ends = self.run(cell, line).ends;
        let grown = self.with_stone(cell, |shapes| ends.map(|end| shapes.length_with(end, line)));
        if grown.contains(&0) {
            return Err(None);
        }
        if let Some(long) = grown.iter().position(|&length| !self.wins(length)) {
            return Err(Some(Flaw::Overline(ends[long].point())));
        }
        if LINES.into_iter().any(|line| self.wins(self.run(cell, line).length)) {
            return Err(Some(Flaw::MakesFive(cell.point())));
        }
        // This is 以禁解禁. It ends because each level puts one more stone on the grid.
        self.foul(cell.point()).map_or(Ok(()), |shape| Err(Some(Flaw::Forbidden(cell.point(), shape))))
    }

    fn combine(&self, rows: [Row; 4]) -> Option<Shape> {
        let made = rows.into_iter().filter_map(|row| if let Row::Made(shape) = row { Some(shape) } else { None });
        let strongest = made.min()?;
        let fours: usize = rows.iter().map(|row| row.fours()).sum();
        Some(match (fours, rows.iter().filter(|row| row.is_three()).count()) {
            _ if strongest <= Shape::Overline => strongest,
            (2.., _) => Shape::DoubleFour,
            (0, 2..) => Shape::DoubleThree,
            (1, 2..) if self.has_fouls() => Shape::DoubleThree,
            (1, 1..) => Shape::FourThree,
            _ => strongest,
        })
    }

    /// The stones that make `row`: the run through `cell`, and those that one more stone would join to it.
    fn stones(&mut self, cell: Cell, line: isize, row: Row) -> Vec<Point> {
        self.with_stone(cell, |shapes| {
            let joins = |length| match row.fours() {
                _ if matches!(row, Row::Made(Shape::Five | Shape::Overline)) => false,
                0 => length == 4,
                _ => shapes.wins(length),
            };
            let ends = shapes.run(cell, line).ends;
            let [first, last] = [0, 1].map(|way| match joins(shapes.length_with(ends[way], line)) {
                true => shapes.run(ends[way], line).ends[way],
                false => ends[way],
            });
            std::iter::successors(Some(first.next(line)), |cell| Some(cell.next(line)))
                .take_while(|&cell| cell != last)
                .filter(|&cell| shapes.grid.content(cell) == Content::Stone(shapes.side))
                .map(Cell::point)
                .collect()
        })
    }
}

impl Row {
    fn fours(self) -> usize {
        match self {
            Row::Made(Shape::DoubleFour) => 2,
            Row::Made(Shape::OpenFour | Shape::ClosedFour | Shape::BrokenFour) => 1,
            _ => 0,
        }
    }

    fn is_three(self) -> bool {
        matches!(self, Row::Made(Shape::OpenThree | Shape::BrokenThree))
    }
}
