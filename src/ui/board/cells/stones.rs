//! Stones and their marks, in three sizes.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::play::{Figure, Mark};
use crate::rules::Side;
use crate::ui::config::Appearance;
use crate::ui::widgets::Canvas;

use super::geometry::Geometry;
use super::grid::has_two_row_stones;
use super::shapes::{CURSOR_CORNERS, Spot, draw_corners, draw_disc_bottom, draw_disc_top, mark_ink};

pub fn draw(canvas: &mut Canvas, spot: &Spot, geometry: &Geometry) {
    let stone = if let Some(Figure::Stone(side)) = spot.figure { Some(side) } else { None };
    // The grid has drawn the zone.
    let mark = spot.mark.filter(|&mark| mark != Mark::Zone);
    if has_two_row_stones(canvas, geometry) {
        draw_medium(canvas, spot, stone, mark);
    } else if geometry.scale.down >= 3 && canvas.appearance.has_discs() {
        draw_large(canvas, spot, stone, mark);
    } else {
        draw_small(canvas, spot, stone, mark);
    }
}

/// The sign of a mark that fits in one cell.
fn sign_of(mark: Mark, appearance: &Appearance) -> &'static str {
    match mark {
        Mark::Territory(Side::First) => appearance.glyph("■", "b"),
        Mark::Territory(Side::Second) if appearance.theme.has_colour() => appearance.glyph("■", "w"),
        Mark::Territory(Side::Second) => appearance.glyph("□", "w"),
        Mark::Banned => appearance.glyph("×", "!"),
        Mark::Hint => appearance.glyph("◆", "?"),
        Mark::Offer => appearance.glyph("◎", "#"),
        Mark::Win => "★",
        Mark::Culprit => "▲",
        _ => "●",
    }
}

/// One cell, with the cursor and the last move in brackets beside it.
fn draw_small(canvas: &mut Canvas, spot: &Spot, stone: Option<Side>, mark: Option<Mark>) {
    let theme = canvas.theme();
    let Spot { x, y, .. } = *spot;
    if let Some(side) = stone {
        draw_small_stone(canvas, spot, side, mark);
    } else if let Some(mark) = mark {
        let ink = if spot.has_cursor { theme.black_ink } else { mark_ink(mark, theme) };
        canvas.text(x, y, sign_of(mark, canvas.appearance), Style::new().fg(ink).bold());
    }
    if spot.has_cursor {
        let style = Style::new().fg(theme.black_ink).bg(theme.cursor_tint).bold();
        canvas.text(x - 1, y, "[", style);
        canvas.text(x + 1, y, "]", style);
        // A white stone would not show on the tint.
        if stone != Some(Side::Second) {
            canvas.tint(Rect::new(x, y, 1, 1), Style::new().bg(theme.cursor_tint));
        }
    } else if mark == Some(Mark::Last) {
        let style = Style::new().fg(theme.danger).bold();
        canvas.text(x - 1, y, "(", style);
        canvas.text(x + 1, y, ")", style);
    }
}

fn draw_small_stone(canvas: &mut Canvas, spot: &Spot, side: Side, mark: Option<Mark>) {
    let appearance = canvas.appearance;
    let is_hollow = side == Side::Second && !appearance.theme.has_colour();
    let mut glyph = appearance.stone_text(side);
    let mut style = appearance.stone_style(side);
    match mark {
        Some(Mark::Win | Mark::Culprit) if appearance.ascii => style = style.reversed(),
        Some(Mark::Win) => glyph = if is_hollow { "☆" } else { "★" },
        Some(Mark::Culprit) => glyph = if is_hollow { "△" } else { "▲" },
        _ => {}
    }
    if mark == Some(Mark::Win) {
        style = style.bg(appearance.theme.target);
    }
    canvas.text(spot.x, spot.y, glyph, style);
}

/// Three columns by two rows, with the crossing at the middle.
fn draw_medium(canvas: &mut Canvas, spot: &Spot, stone: Option<Side>, mark: Option<Mark>) {
    let theme = canvas.theme();
    let stone_area = Rect::new(spot.x - 1, spot.y, 3, 2);
    let wide_area = Rect::new(spot.x - 2, spot.y, 5, 2);
    if let Some(side) = stone {
        match mark {
            Some(Mark::Win) => canvas.tint(wide_area, Style::new().bg(theme.target)),
            Some(Mark::Culprit) => canvas.tint(stone_area, Style::new().bg(theme.danger)),
            _ => {}
        }
        draw_two_row_disc(canvas, spot, &[4, 6, 4], theme.stone(side));
    } else if let Some(mark) = mark {
        let ink = mark_ink(mark, theme);
        match mark {
            Mark::Banned | Mark::Culprit => {
                draw_corners(canvas, stone_area, ["╲", "╱", "╱", "╲"], ink);
                draw_two_row_disc(canvas, spot, &[1], ink);
            }
            Mark::Hint => draw_corners(canvas, stone_area, ["╱", "╲", "╲", "╱"], ink),
            Mark::Offer => draw_two_row_disc(canvas, spot, &[1, 4, 1], ink),
            _ => draw_two_row_disc(canvas, spot, &[4], ink),
        }
    }
    if spot.has_cursor {
        draw_corners(canvas, wide_area, CURSOR_CORNERS, theme.cursor);
    } else if mark == Some(Mark::Last) {
        draw_corners(canvas, wide_area, ["╭", "╮", "╰", "╯"], theme.danger);
    }
}

fn draw_two_row_disc(canvas: &mut Canvas, spot: &Spot, eighths: &[usize], colour: Color) {
    let left = spot.x - eighths.len() as u16 / 2;
    draw_disc_top(canvas, left, spot.y, eighths, colour);
    draw_disc_bottom(canvas, left, spot.y + 1, eighths, colour);
}

/// Five columns by three rows.
fn draw_large(canvas: &mut Canvas, spot: &Spot, stone: Option<Side>, mark: Option<Mark>) {
    const DISC_EDGE: [usize; 5] = [1, 5, 6, 5, 1];
    let theme = canvas.theme();
    let Spot { x, y, .. } = *spot;
    if let Some(side) = stone {
        let face = theme.stone(side);
        draw_disc_top(canvas, x - 2, y - 1, &DISC_EDGE, face);
        canvas.fill(Rect::new(x - 2, y, 5, 1), Style::new().bg(face));
        draw_disc_bottom(canvas, x - 2, y + 1, &DISC_EDGE, face);
    }
    if let Some(mark) = mark {
        let sign = sign_of(mark, canvas.appearance);
        if stone.is_some() {
            canvas.text(x, y, sign, Style::new().fg(theme.warning).bold());
        } else {
            canvas.text(x - 1, y, format!(" {sign} "), Style::new().fg(mark_ink(mark, theme)).bold());
        }
    }
    if spot.has_cursor {
        draw_corners(canvas, Rect::new(x - 3, y - 1, 7, 3), CURSOR_CORNERS, theme.cursor);
    }
}
