//! The empty board: lines, river, palaces and star points.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::play::{Mark, Scene};
use crate::rules::xiangqi::{FILES, RANKS};
use crate::rules::{Kind, Point};
use crate::text::names;
use crate::ui::widgets::Canvas;

use super::geometry::Geometry;

/// The screen rows of the river's two banks.
const UPPER_BANK: u8 = 4;
const LOWER_BANK: u8 = 5;

/// The ways in which lines leave a point.
struct Lines {
    up: bool,
    down: bool,
    left: bool,
    right: bool,
}

impl Lines {
    fn at(point: Point, scene: &Scene, geometry: &Geometry) -> Lines {
        let column = geometry.screen_column(point);
        let row = geometry.screen_row(point);
        let left = column > 0;
        let right = column + 1 < scene.columns;
        // Only the outer files cross the river.
        let stops_at_river = scene.kind == Kind::Xiangqi && left && right;
        let up = row > 0 && !(stops_at_river && row == LOWER_BANK);
        let down = row + 1 < scene.rows && !(stops_at_river && row == UPPER_BANK);
        Lines { up, down, left, right }
    }

    fn junction(&self) -> &'static str {
        let across = match (self.left, self.right) {
            (false, true) => 0,
            (true, false) => 2,
            _ => 1,
        };
        match (self.up, self.down) {
            (false, true) => ["┌", "┬", "┐"][across],
            (true, false) => ["└", "┴", "┘"][across],
            _ => ["├", "┼", "┤"][across],
        }
    }
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    for (point, cell) in geometry.crossings() {
        draw_crossing(canvas, scene, geometry, point, cell);
    }
    if scene.kind == Kind::Xiangqi {
        draw_palaces(canvas, geometry);
        draw_river(canvas, scene, geometry);
    }
}

/// Whether stones are two rows high. Their line then runs between the rows, drawn as an underline.
pub fn has_two_row_stones(canvas: &Canvas, geometry: &Geometry) -> bool {
    geometry.scale.down == 2 && canvas.appearance.has_discs()
}

/// A point, with the lines that run right and down from it.
fn draw_crossing(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry, point: Point, cell: Position) {
    let Position { x, y } = cell;
    let scale = geometry.scale;
    let lines = Lines::at(point, scene, geometry);
    let is_star = scene.is_star_point(point);
    let is_in_zone = scene.mark_at(point) == Some(Mark::Zone);
    let is_underlined = scene.kind != Kind::Xiangqi && has_two_row_stones(canvas, geometry);
    let ink = Style::new().fg(canvas.theme().line);

    if is_in_zone {
        let top = if is_underlined { y } else { y - (scale.down - 1) / 2 };
        let patch = Rect::new(x - scale.across / 2, top, scale.across + 1, scale.down);
        canvas.tint(patch, Style::new().bg(canvas.theme().zone));
    }
    if lines.down {
        // The river has a row of its own even where the ranks have none.
        let is_above_river = scene.kind == Kind::Xiangqi && geometry.screen_row(point) == UPPER_BANK;
        let rows_to_next = if is_above_river { scale.down.max(2) } else { scale.down };
        let glyph = if is_underlined && (is_star || is_in_zone) { "╿" } else { "│" };
        for below in 1..rows_to_next {
            canvas.text(x, y + below, glyph, ink);
        }
    }
    let junction = if is_underlined {
        underlined_junction(scene.kind, &lines, is_star || is_in_zone)
    } else if is_in_zone {
        canvas.appearance.glyph("╬", ":")
    } else if is_star {
        canvas.appearance.glyph("╋", "*")
    } else {
        lines.junction()
    };
    let ink = if is_underlined { ink.underlined() } else { ink };
    canvas.text(x, y, junction, ink);
    if lines.right {
        for beside in 1..scale.across {
            canvas.text(x + beside, y, if is_underlined { " " } else { "─" }, ink);
        }
    }
}

fn underlined_junction(kind: Kind, lines: &Lines, is_heavy: bool) -> &'static str {
    if kind == Kind::LineGo {
        "╷"
    } else if !lines.up {
        " "
    } else if is_heavy {
        "╽"
    } else {
        "│"
    }
}

fn draw_palaces(canvas: &mut Canvas, geometry: &Geometry) {
    let ink = Style::new().fg(canvas.theme().line);
    for rank in [1, RANKS - 2] {
        let Some(Position { x, y }) = geometry.cell_of(Point::new(4, rank)) else { continue };
        for step in 1..geometry.scale.down {
            canvas.text(x - 2 * step, y - step, "╲", ink);
            canvas.text(x + 2 * step, y - step, "╱", ink);
            canvas.text(x - 2 * step, y + step, "╱", ink);
            canvas.text(x + 2 * step, y + step, "╲", ink);
        }
    }
}

/// Each character lies between two files, where no piece on a bank can cover it.
fn draw_river(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let words = if canvas.appearance.hanzi { names::RIVER.get() } else { "~~~~" };
    let ink = Style::new().fg(canvas.theme().label).bold();
    for (column, character) in [1, 2, 5, 6].into_iter().zip(words.chars()) {
        let file = if scene.is_flipped { FILES - 1 - column } else { column };
        let Some(one_bank) = geometry.cell_of(Point::new(file, 4)) else { continue };
        let Some(other_bank) = geometry.cell_of(Point::new(file, 5)) else { continue };
        let x = one_bank.x + geometry.scale.across / 2;
        canvas.text(x, (one_bank.y + other_bank.y) / 2, character.to_string(), ink);
    }
}
