//! Line go's earlier boards, one to a row under the line, so that the game reads as a picture.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::play::{EarlierBoard, Scene};
use crate::ui::widgets::Canvas;

use super::geometry::Geometry;

pub fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let rows = geometry.row_below_grid()..geometry.area.bottom();
    let boards = scene.earlier_boards_within(rows.len());
    for (y, board) in rows.zip(boards) {
        draw_board(canvas, board, y, geometry);
    }
}

fn draw_board(canvas: &mut Canvas, board: &EarlierBoard, y: u16, geometry: &Geometry) {
    let appearance = canvas.appearance;
    let theme = canvas.theme();
    let area = geometry.area;
    let mut label_style = Style::new().fg(theme.label);
    if board.bars_a_move {
        label_style = Style::new().fg(theme.danger).bold();
        canvas.fill(Rect { y, height: 1, ..area }, Style::new().bg(theme.danger_tint));
        canvas.text_ending_at(area.right(), y, "◀ ", label_style);
    }
    canvas.text_ending_at(area.x + 3 + u16::from(board.number > 999), y, board.number.to_string(), label_style);
    for (point, cell) in geometry.crossings() {
        match board.line.stone(point.x) {
            Some(side) => canvas.text(cell.x, y, appearance.stone_text(side), appearance.stone_style(side)),
            None => canvas.text(cell.x, y, appearance.glyph("·", "."), Style::new().fg(theme.line)),
        };
    }
}
