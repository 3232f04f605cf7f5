//! Boards. Every game gives a [`View`]; a [`Geometry`] places it; the painters draw it.

mod earlier;
mod geometry;
mod grid;
mod pieces;
mod stones;
mod view;

pub use geometry::Geometry;
pub use view::{Figure, Mark, View};

use ratatui::style::{Color, Style};

use crate::rules::{Kind, Point};

use super::canvas::Canvas;
use super::theme::Theme;

pub fn draw(canvas: &mut Canvas, view: &View, geometry: &Geometry) {
    let canvas = &mut canvas.part(geometry.area);
    canvas.fill(geometry.area, Style::new().bg(canvas.look.theme.board));
    grid::draw(canvas, view, geometry);
    let mut spots: Vec<Spot> = geometry.points().filter_map(|point| Spot::at(point, view, geometry)).collect();
    // Where two marks want the gap between two points, the stronger one is drawn last.
    spots.sort_by_key(|spot| (spot.has_cursor, spot.mark));
    for spot in &spots {
        match view.kind {
            Kind::Xiangqi => pieces::draw(canvas, spot, geometry),
            Kind::Gomoku | Kind::LineGo => stones::draw(canvas, spot, geometry),
        }
    }
    earlier::draw(canvas, view, geometry);
}

/// A point with something on it, and its place on the screen.
struct Spot {
    x: u16,
    y: u16,
    figure: Option<Figure>,
    /// The strongest mark.
    mark: Option<Mark>,
    has_cursor: bool,
}

impl Spot {
    fn at(point: Point, view: &View, geometry: &Geometry) -> Option<Spot> {
        let (x, y) = geometry.place(point)?;
        let (figure, mark) = view.at(point);
        let has_cursor = view.cursor == Some(point);
        (figure.is_some() || mark.is_some() || has_cursor).then_some(Spot { x, y, figure, mark, has_cursor })
    }
}

impl Mark {
    /// The colour that draws this on the board, and the tint that it lays under a piece.
    fn colours(self, theme: &Theme) -> (Color, Color) {
        match self {
            Mark::Zone => (theme.line, theme.zone),
            Mark::Territory(crate::rules::Side::First) => (theme.black_stone, theme.board),
            Mark::Territory(_) => (theme.white_stone, theme.board),
            Mark::Origin | Mark::Last => (theme.last, theme.last_tint),
            Mark::Target | Mark::Offer | Mark::Selected => (theme.target, theme.target_tint),
            Mark::Hint => (theme.hint, theme.hint_tint),
            Mark::Banned | Mark::Win | Mark::Capture | Mark::Check | Mark::Culprit => (theme.danger, theme.danger_tint),
        }
    }
}

/// Draws four corners around a point.
fn corners(canvas: &mut Canvas, (left, right): (u16, u16), (top, bottom): (u16, u16), glyphs: [&str; 4], ink: Color) {
    for ((x, y), glyph) in [(left, top), (right, top), (left, bottom), (right, bottom)].into_iter().zip(glyphs) {
        canvas.text(x, y, glyph, Style::new().fg(ink).bold());
    }
}

const CURSOR_CORNERS: [&str; 4] = ["┏", "┓", "┗", "┛"];

/// Draws the upper or lower cap of a disc from each column's height in eighths.
fn cap(canvas: &mut Canvas, x: u16, y: u16, eighths: &[usize], is_upper: bool, colour: Color) {
    const LOWER_BLOCKS: [&str; 8] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"];
    for (x, &height) in (x..).zip(eighths) {
        let ink = Style::new().fg(colour);
        match (is_upper, height) {
            (true, _) => canvas.text(x, y, LOWER_BLOCKS[height], ink),
            (false, 1) => canvas.text(x, y, "▔", ink),
            (false, 4) => canvas.text(x, y, "▀", ink),
            // Unicode has few upper blocks, so the rest are lower ones turned inside out.
            (false, _) => canvas.text(x, y, LOWER_BLOCKS[8 - height], ink.reversed()),
        };
    }
}
