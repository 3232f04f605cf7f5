//! Stones and their marks, in three sizes.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::rules::Side;
use crate::ui::canvas::Canvas;

use super::{CURSOR_CORNERS, Figure, Geometry, Mark, Spot, cap, corners, grid};

pub fn draw(canvas: &mut Canvas, spot: &Spot, geometry: &Geometry) {
    let stone = if let Some(Figure::Stone(side)) = spot.figure { Some(side) } else { None };
    // The grid has drawn the zone.
    let mark = spot.mark.filter(|&mark| mark != Mark::Zone);
    if grid::straddles(canvas, geometry) {
        medium(canvas, spot, stone, mark);
    } else if geometry.scale.down >= 3 && canvas.look.has_discs() {
        large(canvas, spot, stone, mark);
    } else {
        small(canvas, spot, stone, mark);
    }
}

fn colour(canvas: &Canvas, side: Side) -> Color {
    if side == Side::First { canvas.look.theme.black_stone } else { canvas.look.theme.white_stone }
}

/// The sign of a mark that fits in one cell.
fn sign(canvas: &Canvas, mark: Mark) -> &'static str {
    let (hollow, ascii) = (!canvas.look.theme.has_colour(), canvas.look.ascii);
    match mark {
        Mark::Territory(side) if ascii => ["b", "w"][side as usize],
        Mark::Territory(Side::Second) if hollow => "□",
        Mark::Territory(_) => "■",
        Mark::Banned => {
            if ascii {
                "!"
            } else {
                "×"
            }
        }
        Mark::Hint => {
            if ascii {
                "?"
            } else {
                "◆"
            }
        }
        Mark::Offer => {
            if ascii {
                "#"
            } else {
                "◎"
            }
        }
        Mark::Win => "★",
        Mark::Culprit => "▲",
        _ => "●",
    }
}

/// One cell, with the cursor and the last move in brackets beside it.
fn small(canvas: &mut Canvas, spot: &Spot, stone: Option<Side>, mark: Option<Mark>) {
    let (look, &Spot { x, y, .. }) = (canvas.look, spot);
    let theme = &look.theme;
    let bold = |colour| Style::new().fg(colour).bold();
    match (stone, mark) {
        (Some(side), Some(mark @ (Mark::Win | Mark::Culprit))) => {
            let hollow = side == Side::Second && !theme.has_colour();
            let glyph = match (look.ascii, hollow, mark) {
                (true, ..) => look.stone(side).0,
                (_, true, Mark::Win) => "☆",
                (_, true, _) => "△",
                _ => sign(canvas, mark),
            };
            let style = bold(colour(canvas, side));
            canvas.text(x, y, glyph, if look.ascii { style.reversed() } else { style });
            if mark == Mark::Win {
                canvas.tint(Rect::new(x, y, 1, 1), Style::new().bg(theme.target));
            }
        }
        (Some(side), _) => {
            canvas.text(x, y, look.stone(side).0, bold(colour(canvas, side)));
        }
        (None, Some(mark)) => {
            let ink = if spot.has_cursor { theme.black_ink } else { mark.colours(theme).0 };
            canvas.text(x, y, sign(canvas, mark), bold(ink));
        }
        (None, None) => {}
    }
    let (before, after, style) = match mark {
        _ if spot.has_cursor => ("[", "]", bold(theme.black_ink).bg(theme.cursor_tint)),
        Some(Mark::Last) => ("(", ")", bold(theme.danger)),
        _ => return,
    };
    canvas.text(x - 1, y, before, style);
    canvas.text(x + 1, y, after, style);
    if spot.has_cursor && stone != Some(Side::Second) {
        canvas.tint(Rect::new(x, y, 1, 1), Style::new().bg(theme.cursor_tint));
    }
}

/// Three columns by two rows, with the crossing at the middle.
fn medium(canvas: &mut Canvas, spot: &Spot, stone: Option<Side>, mark: Option<Mark>) {
    let (theme, &Spot { x, y, .. }) = (&canvas.look.theme, spot);
    let disc = |canvas: &mut Canvas, x, eighths: &[usize], colour| {
        cap(canvas, x, y, eighths, true, colour);
        cap(canvas, x, y + 1, eighths, false, colour);
    };
    let ink = mark.map_or(theme.cursor, |mark| mark.colours(theme).0);
    match (stone, mark) {
        (Some(side), _) => {
            let tile = match mark {
                Some(Mark::Win) => Some((Rect::new(x - 2, y, 5, 2), theme.target)),
                Some(Mark::Culprit) => Some((Rect::new(x - 1, y, 3, 2), theme.danger)),
                _ => None,
            };
            tile.into_iter().for_each(|(area, colour)| canvas.tint(area, Style::new().bg(colour)));
            disc(canvas, x - 1, &[4, 6, 4], colour(canvas, side));
        }
        (None, Some(Mark::Banned | Mark::Culprit)) => {
            corners(canvas, (x - 1, x + 1), (y, y + 1), ["╲", "╱", "╱", "╲"], ink);
            disc(canvas, x, &[1], ink);
        }
        (None, Some(Mark::Hint)) => corners(canvas, (x - 1, x + 1), (y, y + 1), ["╱", "╲", "╲", "╱"], ink),
        (None, Some(Mark::Offer)) => disc(canvas, x - 1, &[1, 4, 1], ink),
        (None, Some(_)) => disc(canvas, x, &[4], ink),
        (None, None) => {}
    }
    if spot.has_cursor {
        corners(canvas, (x - 2, x + 2), (y, y + 1), CURSOR_CORNERS, theme.cursor);
    } else if mark == Some(Mark::Last) {
        corners(canvas, (x - 2, x + 2), (y, y + 1), ["╭", "╮", "╰", "╯"], theme.danger);
    }
}

/// Five columns by three rows.
fn large(canvas: &mut Canvas, spot: &Spot, stone: Option<Side>, mark: Option<Mark>) {
    let (theme, &Spot { x, y, .. }) = (&canvas.look.theme, spot);
    if let Some(side) = stone {
        let face = colour(canvas, side);
        cap(canvas, x - 2, y - 1, &[1, 5, 6, 5, 1], true, face);
        canvas.fill(Rect::new(x - 2, y, 5, 1), Style::new().bg(face));
        cap(canvas, x - 2, y + 1, &[1, 5, 6, 5, 1], false, face);
    }
    if let Some(mark) = mark {
        let ink = if stone.is_some() { theme.warning } else { mark.colours(theme).0 };
        let glyph = sign(canvas, mark);
        let (x, text) = if stone.is_some() { (x, glyph.into()) } else { (x - 1, format!(" {glyph} ")) };
        canvas.text(x, y, text, Style::new().fg(ink).bold());
    }
    if spot.has_cursor {
        corners(canvas, (x - 3, x + 3), (y - 1, y + 1), CURSOR_CORNERS, theme.cursor);
    }
}
