//! The empty board: lines, river, palaces, star points and coordinates.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::rules::xiangqi::{BLACK, FILES, RANKS, RED, notation};
use crate::rules::{Kind, Point, Side};
use crate::text::{coach, names};
use crate::ui::canvas::Canvas;

use super::{Geometry, Mark, View};

pub fn draw(canvas: &mut Canvas, view: &View, geometry: &Geometry) {
    for point in geometry.points() {
        crossing(canvas, view, geometry, point);
    }
    match view.kind {
        Kind::Xiangqi => {
            palaces(canvas, geometry);
            river(canvas, geometry);
            xiangqi_labels(canvas, view, geometry);
        }
        Kind::Gomoku => gomoku_labels(canvas, view, geometry),
        Kind::LineGo => {
            linego_labels(canvas, view, geometry);
            values(canvas, view, geometry);
        }
    }
}

/// Whether stones are two rows high. Their line then runs between the rows, drawn as an underline.
pub fn straddles(canvas: &Canvas, geometry: &Geometry) -> bool {
    geometry.scale.down == 2 && canvas.look.has_discs()
}

/// A point, with the lines that run right and down from it.
fn crossing(canvas: &mut Canvas, view: &View, geometry: &Geometry, point: Point) {
    let Some((x, y)) = geometry.place(point) else { return };
    let (theme, scale) = (&canvas.look.theme, geometry.scale);
    let (column, row) = geometry.on_screen(point);
    let (left, right) = (column > 0, column + 1 < view.columns);
    let bank = |of: u8| view.kind == Kind::Xiangqi && left && right && row == of;
    let (up, down) = (row > 0 && !bank(5), row + 1 < view.rows && !bank(4));
    let is_star = view.kind == Kind::Gomoku && is_star(point, view.columns);
    let in_zone = view.at(point).1 == Some(Mark::Zone);
    let mut ink = Style::new().fg(theme.line);

    let straddles = view.kind != Kind::Xiangqi && straddles(canvas, geometry);
    if in_zone {
        let top = y - if straddles { 0 } else { (scale.down - 1) / 2 };
        canvas.tint(Rect::new(x - scale.across / 2, top, scale.across + 1, scale.down), Style::new().bg(theme.zone));
    }
    // The river has a row of its own even where the ranks have none.
    let gap = if view.kind == Kind::Xiangqi && row == 4 { scale.down.max(2) } else { scale.down };
    for below in (1..gap).filter(|_| down) {
        canvas.text(x, y + below, if straddles && (is_star || in_zone) { "╿" } else { "│" }, ink);
    }
    let glyph = match (straddles, view.kind) {
        (true, Kind::LineGo) => "╷",
        (true, _) if !up => " ",
        (true, _) => {
            if is_star || in_zone {
                "╽"
            } else {
                "│"
            }
        }
        _ if in_zone => {
            if canvas.look.ascii {
                ":"
            } else {
                "╬"
            }
        }
        _ if is_star => {
            if canvas.look.ascii {
                "*"
            } else {
                "╋"
            }
        }
        (_, Kind::LineGo) => ["┼", "├", "┤", "┼"][usize::from(right) + 2 * usize::from(left)],
        _ => [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]][third(up, down)][third(left, right)],
    };
    if straddles {
        ink = ink.underlined();
    }
    canvas.text(x, y, glyph, ink);
    for beside in (1..scale.across).filter(|_| right) {
        canvas.text(x + beside, y, if straddles { " " } else { "─" }, ink);
    }
}

/// 0 at the start of a line, 2 at its end and 1 between.
fn third(goes_before: bool, goes_after: bool) -> usize {
    usize::from(goes_before) + usize::from(!goes_after)
}

fn is_star(point: Point, size: u8) -> bool {
    let edge = if size >= 13 { 3 } else { 2 };
    let is_corner = |at: u8| size >= 9 && (at == edge || at == size - 1 - edge);
    let is_middle = |at: u8| size % 2 == 1 && at == size / 2;
    match size {
        19 => [point.x, point.y].into_iter().all(|at| is_corner(at) || is_middle(at)),
        _ => (is_corner(point.x) && is_corner(point.y)) || (is_middle(point.x) && is_middle(point.y)),
    }
}

fn palaces(canvas: &mut Canvas, geometry: &Geometry) {
    let ink = Style::new().fg(canvas.look.theme.line);
    for (x, y) in [1, RANKS - 2].into_iter().filter_map(|rank| geometry.place(Point::new(4, rank))) {
        for step in 1..geometry.scale.down {
            canvas.text(x - 2 * step, y - step, "╲", ink);
            canvas.text(x + 2 * step, y - step, "╱", ink);
            canvas.text(x - 2 * step, y + step, "╱", ink);
            canvas.text(x + 2 * step, y + step, "╲", ink);
        }
    }
}

/// Each character lies between two files, where no piece on a bank can cover it.
fn river(canvas: &mut Canvas, geometry: &Geometry) {
    let words = if canvas.look.hanzi { names::RIVER.get() } else { "~~~~" };
    let ink = Style::new().fg(canvas.look.theme.label).bold();
    let lefts = [1, 2, 5, 6].map(|column| if geometry.flipped { FILES - 1 - column } else { column });
    for (file, character) in lefts.into_iter().zip(words.chars()) {
        let banks = geometry.place(Point::new(file, 4)).zip(geometry.place(Point::new(file, 5)));
        if let Some(((x, one), (_, other))) = banks {
            canvas.text(x + geometry.scale.across / 2, (one + other) / 2, character.to_string(), ink);
        }
    }
}

/// The coordinates of the cursor stand out.
fn label_style(canvas: &Canvas, at_cursor: bool) -> Style {
    let theme = &canvas.look.theme;
    if at_cursor { Style::new().fg(theme.cursor).bold() } else { Style::new().fg(theme.label) }
}

fn row_labels(canvas: &mut Canvas, view: &View, geometry: &Geometry, first: u8, right: u16) {
    for point in geometry.points().filter(|_| geometry.has_row_labels()) {
        if let Some((_, y)) = geometry.place(point) {
            let style = label_style(canvas, view.cursor.is_some_and(|cursor| cursor.y == point.y));
            canvas.text_to(geometry.area.x + right, y, (point.y + first).to_string(), style);
        }
    }
}

fn column_letters(canvas: &mut Canvas, view: &View, geometry: &Geometry) {
    let y = geometry.foot() - 1;
    for point in geometry.points() {
        if let Some((x, _)) = geometry.place(point) {
            let style = label_style(canvas, view.cursor.is_some_and(|cursor| cursor.x == point.x));
            canvas.text(x, y, point.letter().encode_utf8(&mut [0; 4]), style);
        }
    }
}

fn xiangqi_labels(canvas: &mut Canvas, view: &View, geometry: &Geometry) {
    row_labels(canvas, view, geometry, 0, 2);
    let has_letters = geometry.scale.down >= 3;
    if has_letters {
        column_letters(canvas, view, geometry);
    }
    let near = if geometry.flipped { BLACK } else { RED };
    for (side, y) in [(!near, geometry.area.y), (near, geometry.foot() - 1 - u16::from(has_letters))] {
        let theme = &canvas.look.theme;
        let ink = Style::new().fg(if side == Side::First { theme.red_ink } else { theme.label });
        for file in 0..FILES {
            let Some((x, _)) = geometry.place(Point::new(file, 0)) else { continue };
            let number = notation::file_number(side, file);
            let label = if canvas.look.hanzi { notation::numeral(side, number).into() } else { number.to_string() };
            canvas.text(x, y, label, ink);
        }
    }
}

fn gomoku_labels(canvas: &mut Canvas, view: &View, geometry: &Geometry) {
    row_labels(canvas, view, geometry, 1, 3);
    column_letters(canvas, view, geometry);
}

fn linego_labels(canvas: &mut Canvas, view: &View, geometry: &Geometry) {
    for point in geometry.points() {
        let Some((x, y)) = geometry.place(point) else { continue };
        let number = (point.x + 1).to_string();
        // Two digits do not fit in a row of close points, so every other number goes above.
        let is_above = geometry.scale.across == 2 && point.x % 2 == 1;
        let y = if is_above { y - 1 } else { geometry.foot() - 2 };
        canvas.text(x, y, number, label_style(canvas, view.cursor == Some(point)));
    }
}

/// The values of a line go hint, under the numbers of the points.
fn values(canvas: &mut Canvas, view: &View, geometry: &Geometry) {
    let style = Style::new().fg(canvas.look.theme.hint).bold();
    for &(point, value) in &view.values {
        let Some((x, y)) = geometry.place(point) else { continue };
        let y = if geometry.scale.across == 2 && point.x % 2 == 1 { y - 2 } else { geometry.foot() - 1 };
        let text = coach::signed(value);
        canvas.text(x.saturating_sub(text.len() as u16 / 2), y, text, style);
    }
}
