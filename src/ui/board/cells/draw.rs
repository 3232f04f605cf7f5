//! The order in which the parts of a text board are drawn.

use ratatui::style::Style;

use crate::play::Scene;
use crate::rules::Kind;
use crate::ui::widgets::Canvas;

use super::geometry::Geometry;
use super::shapes::Spot;
use super::{earlier, grid, labels, pieces, stones};

pub fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let canvas = &mut canvas.part(geometry.area);
    canvas.fill(geometry.area, Style::new().bg(canvas.theme().board));
    grid::draw(canvas, scene, geometry);
    labels::draw(canvas, scene, geometry);
    let mut spots = Spot::all(scene, geometry);
    // Where two marks want the gap between two points, the stronger one is drawn last.
    spots.sort_by_key(|spot| (spot.has_cursor, spot.mark));
    for spot in &spots {
        match scene.kind {
            Kind::Xiangqi => pieces::draw(canvas, spot, geometry),
            Kind::Gomoku | Kind::LineGo => stones::draw(canvas, spot, geometry),
        }
    }
    earlier::draw(canvas, scene, geometry);
}
