//! One point of a small text board, drawn by itself for a legend.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::play::{Figure, Mark};
use crate::rules::Kind;
use crate::ui::widgets::Canvas;

use super::colours::BoardColours;
use super::shapes::Spot;
use super::{grid, pieces, small_stones};

/// What lies on the point.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    pub figure: Option<Figure>,
    pub mark: Option<Mark>,
    pub has_cursor: bool,
}

impl Sample {
    /// In columns.
    pub const WIDTH: u16 = 6;

    pub fn draw(self, canvas: &mut Canvas, kind: Kind, left: u16, y: u16) {
        let colours = &BoardColours::of(kind, canvas.theme());
        let Sample { figure, mark, has_cursor } = self;
        let spot = &Spot { x: left + 2, y, figure, mark, number: None, has_cursor };
        let width = if kind == Kind::Xiangqi { Sample::WIDTH } else { Sample::WIDTH - 1 };
        canvas.fill(Rect::new(left, y, width, 1), Style::new().bg(colours.background));
        if mark == Some(Mark::Zone) {
            canvas.fill(spot.tile(3, 0), Style::new().bg(canvas.theme().zone));
            canvas.text(spot.x, y, grid::zone_junction(canvas.appearance), colours.line_style());
            return;
        }
        match kind {
            Kind::Xiangqi => pieces::draw_small(canvas, spot, colours),
            Kind::Gomoku | Kind::LineGo => small_stones::draw_spot(canvas, spot),
        }
    }
}
