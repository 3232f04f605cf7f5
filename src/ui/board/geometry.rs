//! Where a board's points lie on the screen: scale, flip, scrolling and mouse hits.

use ratatui::layout::{Position, Rect, Size};

use crate::rules::{Kind, Point};
use crate::ui::look::Look;

use super::View;

/// Columns and rows from one point to the next, and the room around the outer points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub across: u16,
    pub down: u16,
    left: u16,
    right: u16,
    top: u16,
    bottom: u16,
}

const fn scale(across: u16, down: u16, [left, right, top, bottom]: [u16; 4]) -> Scale {
    Scale { across, down, left, right, top, bottom }
}

const XIANGQI: [Scale; 4] =
    [scale(8, 4, [7, 6, 2, 3]), scale(6, 3, [6, 5, 2, 3]), scale(4, 2, [4, 3, 1, 1]), scale(4, 1, [4, 3, 1, 1])];
const GOMOKU: [Scale; 3] = [scale(6, 3, [7, 4, 1, 2]), scale(4, 2, [6, 4, 1, 2]), scale(2, 1, [5, 3, 0, 1])];
const LINE_GO: [Scale; 4] =
    [scale(8, 3, [7, 6, 2, 3]), scale(6, 3, [5, 3, 2, 3]), scale(4, 2, [6, 3, 1, 3]), scale(2, 1, [6, 3, 2, 2])];

/// A scrolling board shows at least this many points each way.
const FEWEST_IN_VIEW: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// The whole board, with its margins.
    pub area: Rect,
    pub scale: Scale,
    kind: Kind,
    columns: u8,
    rows: u8,
    pub flipped: bool,
    /// The columns and rows in view, counted from the top left of the screen.
    first: (u8, u8),
    shown: (u8, u8),
}

impl Geometry {
    /// Every way to draw a whole board, largest first, each at the screen's origin.
    pub fn whole(view: &View, look: &Look) -> impl Iterator<Item = Geometry> + use<> {
        let scales: &[Scale] = match view.kind {
            Kind::Xiangqi => &XIANGQI,
            Kind::Gomoku => &GOMOKU,
            Kind::LineGo => &LINE_GO,
        };
        let (kind, columns, rows, has_discs) = (view.kind, view.columns, view.rows, look.has_discs());
        let flipped = view.flipped;
        // Without discs, a large board would only spread small pieces further apart.
        scales.iter().filter(move |scale| has_discs || scale.down < 4).map(move |&scale| {
            let shown = (columns, rows);
            Geometry { area: Rect::ZERO, scale, kind, columns, rows, flipped, first: (0, 0), shown }.sized()
        })
    }

    /// The largest board that fits a room. A stone board that does not fit scrolls with the cursor.
    /// The error is the size that it needs.
    pub fn fit(view: &View, look: &Look, room: Size) -> Result<Geometry, Size> {
        let mut smallest = None;
        for geometry in Geometry::whole(view, look) {
            if geometry.fits(room) {
                return Ok(geometry);
            }
            smallest = Some(geometry);
        }
        let scrolled = smallest.ok_or(room)?.scrolled(room, view.cursor);
        if scrolled.fits(room) { Ok(scrolled) } else { Err(scrolled.area.as_size()) }
    }

    /// As [`Geometry::fit`], but a xiangqi board gives up its margins before the rows between its ranks.
    pub fn preview(view: &View, look: &Look, room: Size) -> Result<Geometry, Size> {
        let bare = Geometry::whole(view, look).filter(|whole| whole.kind == Kind::Xiangqi && whole.scale.down <= 2);
        let mut bare =
            bare.map(|whole| Geometry { scale: Scale { left: 1, right: 2, ..whole.scale }, ..whole }.sized());
        Geometry::fit(view, look, room).or_else(|needed| bare.find(|bare| bare.fits(room)).ok_or(needed))
    }

    /// Whether there is a margin for the numbers of the rows.
    pub fn has_row_labels(&self) -> bool {
        self.scale.left >= 4
    }

    fn fits(&self, room: Size) -> bool {
        self.area.width <= room.width && self.area.height <= room.height
    }

    /// The same board in the middle of an area. Line go grows downwards, to hold its earlier boards.
    pub fn centred_in(mut self, room: Rect) -> Geometry {
        if self.kind == Kind::LineGo {
            self.area.height = self.area.height.max(room.height.min(26));
        }
        self.area.x = room.x + room.width.saturating_sub(self.area.width) / 2;
        self.area.y = room.y + room.height.saturating_sub(self.area.height) / 2;
        self
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        Point::all(self.columns, self.rows)
    }

    pub fn is_scrolled(&self) -> bool {
        self.shown != (self.columns, self.rows)
    }

    /// The cell of a point's crossing, if it is in view.
    pub fn place(&self, point: Point) -> Option<(u16, u16)> {
        let (column, row) = self.on_screen(point);
        let column = column.checked_sub(self.first.0).filter(|&column| column < self.shown.0)?;
        let row = row.checked_sub(self.first.1).filter(|&row| row < self.shown.1)?;
        let x = self.area.x + self.scale.left + u16::from(column) * self.scale.across;
        Some((x, self.area.y + self.scale.top + u16::from(row) * self.scale.down + self.river_row(row)))
    }

    /// The point nearest to a click, unless the click is well away from all of them.
    pub fn hit(&self, click: Position) -> Option<Point> {
        // In half cells. A hanzi lies half a column right of its line, and a two-row stone half a row below its cell.
        let (right, below) = if self.kind == Kind::Xiangqi { (1, 0) } else { (0, u16::from(self.scale.down == 2)) };
        let distance = |point| {
            let (x, y) = self.place(point)?;
            let (dx, dy) =
                ((2 * click.x.min(9999)).abs_diff(2 * x + right), (2 * click.y.min(9999)).abs_diff(2 * y + below));
            (dx <= self.scale.across && dy <= self.scale.down).then_some((dx + dy, point))
        };
        self.points().filter_map(distance).min().map(|(_, point)| point)
    }

    /// A point's column and row, counted from the top left of the screen.
    pub fn on_screen(&self, point: Point) -> (u8, u8) {
        if self.flipped { (self.columns - 1 - point.x, point.y) } else { (point.x, self.rows - 1 - point.y) }
    }

    /// The first row under the board proper.
    pub fn foot(&self) -> u16 {
        self.area.y + self.sized().area.height
    }

    /// With no rows between the ranks, the river still gets one.
    fn river_row(&self, row: u8) -> u16 {
        u16::from(self.kind == Kind::Xiangqi && self.scale.down == 1 && row >= 5)
    }

    fn sized(mut self) -> Geometry {
        let Scale { across, down, left, right, top, bottom } = self.scale;
        let span = |points: u8, step: u16| u16::from(points.saturating_sub(1)) * step + 1;
        self.area.width = left + span(self.shown.0, across) + right;
        self.area.height = top + span(self.shown.1, down) + self.river_row(self.shown.1) + bottom;
        self
    }

    fn scrolled(mut self, room: Size, cursor: Option<Point>) -> Geometry {
        if self.kind == Kind::Xiangqi {
            return self;
        }
        let focus = self.on_screen(cursor.unwrap_or(Point::new(self.columns / 2, self.rows / 2)));
        let window = |all: u8, focus: u8, excess: u16, step: u16| {
            let shown = all.saturating_sub(excess.div_ceil(step).min(255) as u8).max(all.min(FEWEST_IN_VIEW));
            (focus.saturating_sub(shown / 2).min(all - shown), shown)
        };
        let across = window(self.columns, focus.0, self.area.width.saturating_sub(room.width), self.scale.across);
        let down = window(self.rows, focus.1, self.area.height.saturating_sub(room.height), self.scale.down);
        (self.first, self.shown) = ((across.0, down.0), (across.1, down.1));
        self.sized()
    }
}
