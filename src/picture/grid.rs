//! The lines of each game's board.

use crate::play::Scene;
use crate::rules::Kind;

use super::colour::{Rgb, WHITE, mix};
use super::geometry::BoardGeometry;
use super::pen::{Ink, Pen};
use super::shape::{Shape, Spot};
use super::style::Colours;

/// Where xiangqi's cannons and soldiers start on one half of the board, as a column and a row.
const STARTING_POINTS: [(u8, u8); 7] = [(1, 2), (7, 2), (0, 3), (2, 3), (4, 3), (6, 3), (8, 3)];

pub fn draw(pen: &mut Pen, scene: &Scene, geometry: &BoardGeometry, colours: &Colours) {
    let colour = colours.grid();
    match scene.kind {
        Kind::Xiangqi => draw_xiangqi(pen, geometry, colour),
        Kind::Gomoku => draw_gomoku(pen, scene, geometry, colour),
        Kind::LineGo => draw_line_go(pen, scene, geometry, colours),
    }
}

/// A level or upright line, from its upper left end.
pub fn draw_straight(pen: &mut Pen, from: Spot, to: Spot, width: f32, ink: impl Into<Ink>) {
    let half = width / 2.0;
    pen.fill_pixels((from.0 - half, from.1 - half), (to.0 + half, to.1 + half), ink);
}

/// A box that lies `inset` pixels within two corners, with its `width` counted inwards.
pub fn draw_box(pen: &mut Pen, upper_left: Spot, lower_right: Spot, inset: f32, width: f32, ink: impl Into<Ink>) {
    let ink = ink.into();
    let left = upper_left.0 + inset;
    let top = upper_left.1 + inset;
    let right = lower_right.0 - inset;
    let bottom = lower_right.1 - inset;
    pen.fill_pixels((left, top), (right, top + width), ink.clone());
    pen.fill_pixels((left, bottom - width), (right, bottom), ink.clone());
    pen.fill_pixels((left, top + width), (left + width, bottom - width), ink.clone());
    pen.fill_pixels((right - width, top + width), (right, bottom - width), ink);
}

fn draw_rows(pen: &mut Pen, geometry: &BoardGeometry, colour: Rgb) {
    for row in 0..geometry.rows {
        let start = geometry.spot(0.0, f32::from(row));
        draw_straight(pen, start, (geometry.last().0, start.1), geometry.line_width(), colour);
    }
}

fn draw_gomoku(pen: &mut Pen, scene: &Scene, geometry: &BoardGeometry, colour: Rgb) {
    let width = geometry.line_width();
    draw_rows(pen, geometry, colour);
    for column in 0..geometry.columns {
        let start = geometry.spot(f32::from(column), 0.0);
        draw_straight(pen, start, (start.0, geometry.last().1), width, colour);
    }
    draw_box(pen, geometry.first, geometry.last(), -1.5 * width, width, colour);
    for point in scene.points().filter(|&point| scene.is_star_point(point)) {
        pen.disc(geometry.centre_of(point), (geometry.pitch * 0.095).max(2.2), colour);
    }
}

fn draw_xiangqi(pen: &mut Pen, geometry: &BoardGeometry, colour: Rgb) {
    let width = geometry.line_width();
    draw_rows(pen, geometry, colour);
    for column in 0..geometry.columns {
        let x = f32::from(column);
        let is_edge = column == 0 || column == geometry.columns - 1;
        let river_bank = if is_edge { 5.0 } else { 4.0 };
        draw_straight(pen, geometry.spot(x, 0.0), geometry.spot(x, river_bank), width, colour);
        draw_straight(pen, geometry.spot(x, 5.0), geometry.spot(x, 9.0), width, colour);
    }
    let border = (geometry.pitch * 0.045).round().max(2.0);
    let gap = (geometry.pitch * 0.07).round();
    draw_box(pen, geometry.first, geometry.last(), -(width / 2.0 + gap + border), border, colour);
    for top in [0.0, 7.0] {
        for (start, end) in [(3.0, 5.0), (5.0, 3.0)] {
            pen.stroke(&Shape::line(&[geometry.spot(start, top), geometry.spot(end, top + 2.0)]), width * 0.9, colour);
        }
    }
    for (column, row) in STARTING_POINTS {
        draw_starting_point(pen, geometry, column, row, colour);
        draw_starting_point(pen, geometry, column, geometry.rows - 1 - row, colour);
    }
}

/// A corner in each square that touches the point.
fn draw_starting_point(pen: &mut Pen, geometry: &BoardGeometry, column: u8, row: u8, colour: Rgb) {
    let (x, y) = geometry.spot(f32::from(column), f32::from(row));
    let width = (geometry.line_width() / 2.0).ceil();
    let near = geometry.line_width() / 2.0 + (geometry.pitch * 0.05).round().max(1.0) + width / 2.0;
    let far = near + (geometry.pitch * 0.13).round();
    for across in [-1.0, 1.0] {
        if !(0.0..f32::from(geometry.columns)).contains(&(f32::from(column) + across)) {
            continue;
        }
        for down in [-1.0, 1.0] {
            let corner = [(far, near), (near, near), (near, far)].map(|(dx, dy)| (x + across * dx, y + down * dy));
            pen.stroke(&Shape::line(&corner), width, colour);
        }
    }
}

/// A groove, with a notch across it at each point and a longer one at each end.
fn draw_line_go(pen: &mut Pen, scene: &Scene, geometry: &BoardGeometry, colours: &Colours) {
    let width = geometry.line_width();
    let pitch = geometry.pitch;
    let lit_edge = mix(colours.board, WHITE, 0.4);
    for (drop, colour) in [((width / 2.0).ceil(), lit_edge), (0.0, colours.grid())] {
        let y = geometry.first.1 + drop;
        draw_straight(pen, (geometry.first.0, y), (geometry.last().0, y), width, colour);
        for point in scene.points() {
            let x = geometry.centre_of(point).0;
            let is_end = point.x == 0 || point.x + 1 == geometry.columns;
            let reach = (pitch * if is_end { 0.3 } else { 0.17 }).round();
            draw_straight(pen, (x, y - reach), (x, y + reach), width, colour);
            pen.disc((x, y), (pitch * 0.075).max(1.8), colour);
        }
    }
}
