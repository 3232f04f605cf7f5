//! Xiangqi pieces and their marks. A piece covers the column before its line and the two after.

use ratatui::style::Style;

use crate::rules::xiangqi::Piece;
use crate::ui::canvas::Canvas;

use super::{CURSOR_CORNERS, Figure, Geometry, Mark, Spot, cap, corners};

pub fn draw(canvas: &mut Canvas, spot: &Spot, geometry: &Geometry) {
    let is_round = geometry.scale.down >= 3 && canvas.look.has_discs();
    match spot.figure {
        Some(Figure::Piece(piece)) => draw_piece(canvas, spot, piece, is_round),
        _ => draw_empty(canvas, spot, is_round),
    }
    if is_round && spot.has_cursor {
        let Spot { x, y, .. } = *spot;
        let right = x + 2 + u16::from(spot.figure.is_some());
        corners(canvas, (x - 2, right), (y - 1, y + 1), CURSOR_CORNERS, canvas.look.theme.cursor);
    }
}

fn brackets(mark: Mark) -> Option<[&'static str; 2]> {
    match mark {
        Mark::Selected => Some(["<", ">"]),
        Mark::Check => Some(["!", "!"]),
        Mark::Culprit => Some(["*", "*"]),
        Mark::Capture => Some(["×", "×"]),
        Mark::Hint => Some(["{", "}"]),
        Mark::Last => Some(["(", ")"]),
        _ => None,
    }
}

fn draw_piece(canvas: &mut Canvas, spot: &Spot, piece: Piece, is_round: bool) {
    let (look, &Spot { x, y, mark, has_cursor, .. }) = (canvas.look, spot);
    let theme = &look.theme;
    let face = match mark {
        // The cursor on a marked piece shows in the brackets, and the mark in the colour.
        Some(mark) if mark != Mark::Last || !has_cursor => mark.colours(theme).1,
        _ if has_cursor => theme.cursor_tint,
        _ => theme.piece,
    };
    let sides = if has_cursor && !is_round { Some(["[", "]"]) } else { mark.and_then(brackets) };
    let rim = |canvas: &mut Canvas, reach: u16| {
        canvas.text(x - reach, y, "▐", Style::new().fg(face));
        canvas.text(x + 1 + reach, y, "▌", Style::new().fg(face));
    };
    if is_round {
        rim(canvas, 2);
        cap(canvas, x - 1, y - 1, &[4, 6, 6, 4], true, face);
        cap(canvas, x - 1, y + 1, &[4, 6, 6, 4], false, face);
    }
    match sides {
        None if !is_round && look.has_discs() => rim(canvas, 1),
        None if !is_round => {
            canvas.text(x - 1, y, "    ", Style::new());
        }
        _ => {
            let [before, after] = sides.unwrap_or([" ", " "]);
            let style = Style::new().fg(theme.black_ink).bg(face).bold();
            canvas.text(x - 1, y, before, style);
            canvas.text(x + 2, y, after, style);
        }
    }
    canvas.text(x, y, look.piece(piece), look.piece_style(piece.side).bg(face));
}

fn draw_empty(canvas: &mut Canvas, spot: &Spot, is_round: bool) {
    let (theme, &Spot { x, y, mark, has_cursor, .. }) = (&canvas.look.theme, spot);
    if has_cursor && !is_round {
        let style = Style::new().fg(theme.black_ink).bg(theme.cursor_tint).bold();
        canvas.tint(ratatui::layout::Rect::new(x, y, 1, 1), style);
        canvas.text(x - 1, y, "[", style);
        canvas.text(x + 1, y, "]", style);
    }
    if let Some(mark) = mark {
        let glyph = match mark {
            Mark::Origin => "○",
            Mark::Hint => {
                if canvas.look.ascii {
                    "?"
                } else {
                    "◆"
                }
            }
            Mark::Culprit => "×",
            _ => "●",
        };
        let ink = if has_cursor && !is_round { theme.black_ink } else { mark.colours(theme).0 };
        canvas.text(x, y, glyph, Style::new().fg(ink).bold());
    }
}
