//! What pieces and stones share: their places, the colours of marks, corners and discs.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::play::{Figure, Mark, Scene};
use crate::ui::config::Theme;
use crate::ui::widgets::Canvas;

use super::geometry::Geometry;

pub const CURSOR_CORNERS: [&str; 4] = ["┏", "┓", "┗", "┛"];
/// By height in eighths.
const LOWER_BLOCKS: [&str; 8] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"];

/// A point with something on it, and the cell of its crossing.
pub struct Spot {
    pub x: u16,
    pub y: u16,
    pub figure: Option<Figure>,
    pub mark: Option<Mark>,
    pub has_cursor: bool,
}

impl Spot {
    pub fn all(scene: &Scene, geometry: &Geometry) -> Vec<Spot> {
        let mut spots = Vec::new();
        for (point, cell) in geometry.crossings() {
            let figure = scene.figure_at(point);
            let mark = scene.mark_at(point);
            let has_cursor = scene.cursor == Some(point);
            if figure.is_some() || mark.is_some() || has_cursor {
                spots.push(Spot { x: cell.x, y: cell.y, figure, mark, has_cursor });
            }
        }
        spots
    }
}

/// The colour that draws a mark on the board.
pub fn mark_ink(mark: Mark, theme: &Theme) -> Color {
    match mark {
        Mark::Zone => theme.line,
        Mark::Territory(side) => theme.stone(side),
        Mark::Origin | Mark::Last => theme.last,
        Mark::Target | Mark::Offer | Mark::Selected => theme.target,
        Mark::Hint => theme.hint,
        Mark::Banned | Mark::Win | Mark::Capture | Mark::Check | Mark::Mate | Mark::Culprit => theme.danger,
    }
}

/// The colour that a mark gives the face of a piece.
pub fn mark_tint(mark: Mark, theme: &Theme) -> Color {
    match mark {
        Mark::Zone => theme.zone,
        Mark::Territory(_) => theme.board,
        Mark::Origin | Mark::Last => theme.last_tint,
        Mark::Target | Mark::Offer | Mark::Selected => theme.target_tint,
        Mark::Hint => theme.hint_tint,
        Mark::Banned | Mark::Win | Mark::Capture | Mark::Check | Mark::Mate | Mark::Culprit => theme.danger_tint,
    }
}

/// Draws a glyph in each corner cell of an area: top left, top right, bottom left, bottom right.
pub fn draw_corners(canvas: &mut Canvas, area: Rect, glyphs: [&str; 4], ink: Color) {
    let style = Style::new().fg(ink).bold();
    canvas.text(area.left(), area.top(), glyphs[0], style);
    canvas.text(area.right() - 1, area.top(), glyphs[1], style);
    canvas.text(area.left(), area.bottom() - 1, glyphs[2], style);
    canvas.text(area.right() - 1, area.bottom() - 1, glyphs[3], style);
}

/// Draws the top row of a disc from each column's height in eighths.
pub fn draw_disc_top(canvas: &mut Canvas, x: u16, y: u16, eighths: &[usize], colour: Color) {
    for (x, &height) in (x..).zip(eighths) {
        canvas.text(x, y, LOWER_BLOCKS[height], Style::new().fg(colour));
    }
}

/// Draws the bottom row of a disc from each column's height in eighths.
pub fn draw_disc_bottom(canvas: &mut Canvas, x: u16, y: u16, eighths: &[usize], colour: Color) {
    let ink = Style::new().fg(colour);
    for (x, &height) in (x..).zip(eighths) {
        match height {
            1 => canvas.text(x, y, "▔", ink),
            4 => canvas.text(x, y, "▀", ink),
            // Unicode has few upper blocks, so the rest are lower ones in reverse.
            _ => canvas.text(x, y, LOWER_BLOCKS[8 - height], ink.reversed()),
        };
    }
}
