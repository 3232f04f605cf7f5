//! Line go's earlier boards, on a ruled sheet under the line, so that the game reads as a picture.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::play::{EarlierBoard, Figure, Scene};
use crate::text::play;
use crate::ui::widgets::Canvas;

use super::colours::BoardColours;
use super::geometry::Geometry;
use super::shapes::Spot;
use super::small_stones;
use super::stones::StonePainter;

/// Earlier stones are discs if the points are at least this many columns apart.
const STEP_FOR_DISCS: u16 = 8;
const DISC_WIDTH: u16 = 5;

pub fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, colours: &BoardColours) {
    let heading_row = geometry.row_below_grid();
    let height = geometry.area.bottom().saturating_sub(heading_row + 1);
    if height == 0 {
        return;
    }
    let sheet = Rect { y: heading_row + 1, height, ..geometry.area };
    canvas.text(sheet.x + 1, heading_row, play::EARLIER_BOARDS.get(), canvas.theme().quiet());
    canvas.fill(sheet, Style::new().bg(colours.background));

    let has_discs = geometry.scale.across >= STEP_FOR_DISCS && canvas.appearance.has_discs();
    let discs = has_discs.then(|| StonePainter::of_two_rows(DISC_WIDTH));
    let rows_for_a_board = if has_discs { 2 } else { 1 };
    let count = sheet.height / rows_for_a_board;
    draw_ruling(canvas, geometry, sheet, has_discs, colours);
    for (index, board) in (0..).zip(scene.earlier_boards_within(count.into())) {
        let y = sheet.y + index * rows_for_a_board;
        draw_label(canvas, board, Rect { y, height: 1, ..sheet }, colours);
        for (point, cell) in geometry.crossings() {
            let spot = Spot { x: cell.x, y, figure: board.line.stone(point.x).map(Figure::Stone), ..Spot::default() };
            match &discs {
                Some(discs) => discs.draw(canvas, &spot),
                None => small_stones::draw_spot(canvas, &spot),
            }
        }
    }
}

/// A line for each board that the sheet has room for, crossed by one that runs down from each point.
fn draw_ruling(canvas: &mut Canvas, geometry: &Geometry, sheet: Rect, has_discs: bool, colours: &BoardColours) {
    let style = colours.line_style();
    let Some(left) = geometry.crossings().map(|(_, cell)| cell.x).min() else { return };
    let [crossing, filler] = if has_discs { ["│", " "] } else { ["┼", "─"] };
    let between = filler.repeat(usize::from(geometry.scale.across - 1));
    let line = vec![crossing; geometry.crossings().count()].join(&between);
    for row in 0..sheet.height {
        // The line of a disc runs between its two rows.
        let is_underlined = has_discs && row % 2 == 0 && row + 1 < sheet.height;
        canvas.text(left, sheet.y + row, &line, if is_underlined { style.underlined() } else { style });
    }
}

/// The number of the move, and the mark of a board that bars a move.
fn draw_label(canvas: &mut Canvas, board: &EarlierBoard, row: Rect, colours: &BoardColours) {
    let theme = canvas.theme();
    let mut style = Style::new().fg(colours.label);
    if board.bars_a_move {
        style = theme.on_tint(theme.danger_tint);
        canvas.text(row.x, row.y, "    ", style);
        canvas.text_ending_at(row.right(), row.y, "◀ ", style);
    }
    canvas.text_ending_at(row.x + 3 + u16::from(board.number > 999), row.y, board.number.to_string(), style);
}
