//! What pieces and stones share: their places, and the cursor's corners.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::play::{Figure, Mark, Scene};
use crate::rules::Side;
use crate::ui::widgets::Canvas;

use super::geometry::Geometry;

pub const CURSOR_CORNERS: [&str; 4] = ["┏", "┓", "┗", "┛"];

/// A point with something on it, and the cell of its crossing.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub x: u16,
    pub y: u16,
    pub figure: Option<Figure>,
    pub mark: Option<Mark>,
    pub number: Option<u32>,
    pub has_cursor: bool,
}

impl Spot {
    /// Where two marks want the gap between two points, the stronger one comes last.
    pub fn all(scene: &Scene, geometry: &Geometry) -> Vec<Spot> {
        let mut spots = Vec::new();
        for (point, cell) in geometry.crossings() {
            let figure = scene.figure_at(point);
            // The grid draws the zone.
            let mark = scene.mark_at(point).filter(|&mark| mark != Mark::Zone);
            let has_cursor = scene.cursor == Some(point);
            if figure.is_some() || mark.is_some() || has_cursor {
                spots.push(Spot { x: cell.x, y: cell.y, figure, mark, number: scene.number_at(point), has_cursor });
            }
        }
        spots.sort_by_key(|spot| (spot.has_cursor, spot.mark));
        spots
    }

    pub fn stone(&self) -> Option<Side> {
        if let Some(Figure::Stone(side)) = self.figure { Some(side) } else { None }
    }

    pub fn cell(&self) -> Position {
        Position::new(self.x, self.y)
    }

    /// The rectangle of this width that reaches so many rows above the point and below it. An even width has its
    /// odd column on the right, as a hanzi has.
    pub fn tile(&self, width: u16, reach: u16) -> Rect {
        Rect::new(self.x - (width - 1) / 2, self.y - reach, width, 2 * reach + 1)
    }
}

/// Draws a glyph in each corner cell of an area: top left, top right, bottom left, bottom right.
pub fn draw_corners(canvas: &mut Canvas, area: Rect, glyphs: [&str; 4], style: Style) {
    canvas.text(area.left(), area.top(), glyphs[0], style);
    canvas.text(area.right() - 1, area.top(), glyphs[1], style);
    canvas.text(area.left(), area.bottom() - 1, glyphs[2], style);
    canvas.text(area.right() - 1, area.bottom() - 1, glyphs[3], style);
}
