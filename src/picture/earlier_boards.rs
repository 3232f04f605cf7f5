//! Line go's table of earlier boards, one to a row under the line, with each stone under its point.

use tiny_skia::Pixmap;

use crate::play::{EarlierBoard, Scene};
use crate::rules::Point;

use super::colour::{BLACK, Rgb, WHITE, contrasting, mix, shade};
use super::geometry::BoardGeometry;
use super::grid::draw_straight;
use super::pen::{Ink, Pen};
use super::shape::Shape;
use super::sprite_cache::{SpriteKey, Stamper};
use super::style::Colours;
use super::wood::Wood;

/// A darker, ruled surface that lies lower than the plank with the line.
pub fn draw_empty_table(picture: &mut Pixmap, geometry: &BoardGeometry, colours: &Colours) {
    let layout = geometry.line_layout();
    if layout.rows == 0 {
        return;
    }
    let width = geometry.width as f32;
    let surface = shade(colours.board, 0.92, 1.0);
    Wood::new(surface, 150.0, 3).fill(picture, 0..geometry.width, layout.plank_bottom as u32..geometry.height);
    let mut pen = Pen::new(picture);
    let mut band = |top: f32, height: f32, ink: Ink| pen.fill_pixels((0.0, top), (width, top + height), ink);
    for row in (0..layout.rows).step_by(2) {
        band(layout.table_top + row as f32 * layout.row_height, layout.row_height, Ink::translucent(WHITE, 0.06));
    }
    let edge = (layout.row_height * 0.2).round();
    band(layout.plank_bottom - edge - 1.0, 1.0, Ink::translucent(WHITE, 0.4));
    band(layout.plank_bottom - edge, edge, shade(colours.board, 0.66, 1.7).into());
    for distance in 0..edge as u8 + 2 {
        let nearness = 1.0 - f32::from(distance) / (edge + 2.0);
        band(layout.plank_bottom + f32::from(distance), 1.0, Ink::translucent(BLACK, 0.36 * nearness * nearness));
    }
    let faint = mix(surface, colours.grid(), 0.36);
    for row in 0..layout.rows {
        let y = layout.row_y(row);
        draw_row_line(&mut pen, geometry, y, faint);
        for point in Point::all(geometry.columns, 1) {
            let x = column_x(geometry, point);
            let reach = (layout.row_height * 0.08).round();
            draw_straight(&mut pen, (x, y - reach), (x, y + reach), 1.0, faint);
        }
    }
}

pub fn draw(stamper: &mut Stamper, scene: &Scene) {
    let layout = stamper.geometry.line_layout();
    for (row, board) in scene.earlier_boards_within(layout.rows).into_iter().enumerate() {
        draw_row(stamper, board, layout.row_y(row));
    }
}

pub fn draw_row(stamper: &mut Stamper, board: &EarlierBoard, y: f32) {
    let geometry = stamper.geometry;
    let colours = &stamper.style.colours;
    let row_height = geometry.line_layout().row_height;
    let stone_size = (row_height * 0.84).min(geometry.pitch * 0.72).max(1.0) as u16;
    // The middle of the room between the frame and the first stone.
    let margin_x = (geometry.frame_width() + geometry.first.0 - f32::from(stone_size) / 2.0) / 2.0;
    let mut number_colour = colours.label;
    let mut pen = Pen::new(stamper.picture);
    if board.bars_a_move {
        let inset = geometry.frame_width() + 2.5;
        let half = (row_height / 2.0).floor() - 1.0;
        let band = Shape::rectangle((inset, y - half), (geometry.width as f32 - inset, y + half), half * 0.6);
        pen.fill(&band, Ink::translucent(colours.danger_tint, 0.8));
        pen.stroke(&band, 1.0, colours.danger);
        number_colour = contrasting(colours.danger_tint);
    }
    draw_row_line(&mut pen, &geometry, y, colours.line);
    if board.bars_a_move {
        stamper.stamp(SpriteKey::SmallCross { size: row_height as u16 }, (geometry.width as f32 - margin_x, y));
    }
    let room = 2.0 * (margin_x - geometry.frame_width()) - 4.0;
    stamper.write(&board.number.to_string(), (margin_x, y), row_height * 0.3 + 5.5, room, number_colour);
    for point in Point::all(geometry.columns, 1) {
        let side = board.line.stone(point.x);
        stamper.stamp(SpriteKey::EarlierPoint { side, size: stone_size }, (column_x(&geometry, point), y));
    }
}

fn draw_row_line(pen: &mut Pen, geometry: &BoardGeometry, y: f32, colour: Rgb) {
    draw_straight(pen, (geometry.first.0.floor() + 0.5, y), (geometry.last().0.floor() + 0.5, y), 1.0, colour);
}

/// On the middle of a pixel, like the rows.
fn column_x(geometry: &BoardGeometry, point: Point) -> f32 {
    geometry.centre_of(point).0.floor() + 0.5
}
