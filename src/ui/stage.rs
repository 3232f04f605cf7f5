//! A board with a panel beside it, as large as the window allows.

use ratatui::layout::{Rect, Size};

use crate::rules::{Kind, Point};
use crate::text::play;

use super::board::{Geometry, View};
use super::canvas::Canvas;
use super::chrome::CHROME_ROWS;
use super::look::Look;

/// Between the board and the panel.
const GAP: u16 = 2;
const WIDEST_PANEL: u16 = 42;
/// A panel needs this height for its players and a few moves.
const LOWEST_PANEL: u16 = 18;

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub geometry: Geometry,
    pub panel: Option<Rect>,
}

impl Stage {
    /// The stage for a game. The error is the room that the board needs.
    pub fn of(view: &View, look: &Look, body: Rect) -> Result<Stage, Size> {
        Stage::with_panel(view, look, body, if view.kind == Kind::LineGo { 20 } else { 28 })
    }

    /// A small window loses the panel first, and then the board shrinks.
    pub fn with_panel(view: &View, look: &Look, body: Rect, narrowest: u16) -> Result<Stage, Size> {
        let alone = Geometry::fit(view, look, body.as_size())?;
        let beside = Size::new(body.width.saturating_sub(narrowest + GAP), body.height);
        let keeps_enough = |geometry: &Geometry| match view.kind {
            Kind::LineGo => !geometry.is_scrolled() || alone.is_scrolled(),
            Kind::Xiangqi | Kind::Gomoku => !geometry.is_scrolled(),
        };
        let Some(geometry) = Geometry::fit(view, look, beside).ok().filter(keeps_enough) else {
            return Ok(Stage { geometry: alone.centred_in(body), panel: None });
        };
        let board = geometry.area.width;
        let width = (body.width - board - GAP).saturating_sub(2).clamp(narrowest, WIDEST_PANEL.max(narrowest));
        let x = body.x + (body.width - board - GAP - width) / 2;
        let geometry = geometry.centred_in(Rect { x, width: board, ..body });
        let height = geometry.area.height.max(LOWEST_PANEL).min(body.height);
        let panel = Rect::new(x + board + GAP, body.y + (body.height - height) / 2, width, height);
        Ok(Stage { geometry, panel: Some(panel) })
    }
}

pub fn too_small(canvas: &mut Canvas, needed: Size) {
    let text = play::TOO_SMALL.with(&[&needed.width, &(needed.height + CHROME_ROWS)]);
    canvas.paragraph(canvas.area.y, &text, canvas.look.theme.alarm());
}

/// The point one step across the screen from `point`, stopping at the edges.
pub fn step_cursor((columns, rows): (u8, u8), is_flipped: bool, point: Point, (right, up): (i8, i8)) -> Point {
    let way = if is_flipped { -1 } else { 1 };
    point.shifted(way * right, way * up).filter(|to| to.x < columns && to.y < rows).unwrap_or(point)
}
