//! The coordinates around a board, and the values of a line go hint.

use ratatui::style::Style;

use crate::play::{PointValue, Scene};
use crate::rules::xiangqi::{BLACK, FILES, RED, notation};
use crate::rules::{Kind, Point, Side};
use crate::text::coach;
use crate::ui::widgets::Canvas;

use super::geometry::Geometry;

pub fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    match scene.kind {
        Kind::Xiangqi => draw_xiangqi_labels(canvas, scene, geometry),
        Kind::Gomoku => {
            draw_row_numbers(canvas, scene, geometry, 1, 3);
            draw_column_letters(canvas, scene, geometry);
        }
        Kind::LineGo => {
            draw_line_go_numbers(canvas, scene, geometry);
            draw_values(canvas, scene, geometry);
        }
    }
}

/// The coordinates of the cursor stand out.
fn label_style(canvas: &Canvas, is_at_cursor: bool) -> Style {
    if is_at_cursor { Style::new().fg(canvas.theme().cursor).bold() } else { Style::new().fg(canvas.theme().label) }
}

fn draw_row_numbers(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, first_number: u8, label_width: u16) {
    if !geometry.has_row_labels() {
        return;
    }
    let mut last_row = None;
    for (point, cell) in geometry.crossings() {
        if last_row.replace(point.y) != Some(point.y) {
            let style = label_style(canvas, scene.cursor.is_some_and(|cursor| cursor.y == point.y));
            canvas.text_ending_at(geometry.area.x + label_width, cell.y, (point.y + first_number).to_string(), style);
        }
    }
}

fn draw_column_letters(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let y = geometry.row_below_grid() - 1;
    let first_row = geometry.crossings().next().map(|(point, _)| point.y);
    for (point, cell) in geometry.crossings().take_while(|(point, _)| Some(point.y) == first_row) {
        let style = label_style(canvas, scene.cursor.is_some_and(|cursor| cursor.x == point.x));
        canvas.text(cell.x, y, point.letter().to_string(), style);
    }
}

fn draw_xiangqi_labels(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    draw_row_numbers(canvas, scene, geometry, 0, 2);
    let mut bottom_row = geometry.row_below_grid() - 1;
    if geometry.scale.down >= 3 {
        draw_column_letters(canvas, scene, geometry);
        bottom_row -= 1;
    }
    let near = if scene.is_flipped { BLACK } else { RED };
    draw_file_numbers(canvas, geometry, !near, geometry.area.y);
    draw_file_numbers(canvas, geometry, near, bottom_row);
}

/// The numbers by which one side's moves name the files.
fn draw_file_numbers(canvas: &mut Canvas, geometry: &Geometry, side: Side, y: u16) {
    let ink = if side == RED { canvas.theme().red_ink } else { canvas.theme().label };
    for file in 0..FILES {
        let Some(cell) = geometry.cell_of(Point::new(file, 0)) else { continue };
        let number = notation::file_number(side, file);
        let label = if canvas.appearance.hanzi { notation::numeral(side, number).into() } else { number.to_string() };
        canvas.text(cell.x, y, label, Style::new().fg(ink));
    }
}

/// Two digits do not fit in a row of close points, so every other label goes above the line.
fn is_labelled_above(point: Point, geometry: &Geometry) -> bool {
    geometry.scale.across == 2 && point.x % 2 == 1
}

fn draw_line_go_numbers(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    for (point, cell) in geometry.crossings() {
        let y = if is_labelled_above(point, geometry) { cell.y - 1 } else { geometry.row_below_grid() - 2 };
        canvas.text(cell.x, y, (point.x + 1).to_string(), label_style(canvas, scene.cursor == Some(point)));
    }
}

fn draw_values(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let style = Style::new().fg(canvas.theme().hint).bold();
    for &PointValue { point, value } in &scene.values {
        let Some(cell) = geometry.cell_of(point) else { continue };
        let y = if is_labelled_above(point, geometry) { cell.y - 2 } else { geometry.row_below_grid() - 1 };
        let text = coach::signed(value);
        canvas.text(cell.x.saturating_sub(text.len() as u16 / 2), y, text, style);
    }
}
