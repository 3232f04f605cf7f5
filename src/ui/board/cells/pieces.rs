//! Xiangqi pieces and their marks. A piece covers the column before its line and the two after.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::play::{Figure, Mark};
use crate::rules::xiangqi::Piece;
use crate::ui::widgets::Canvas;

use super::geometry::Geometry;
use super::shapes::{CURSOR_CORNERS, Spot, draw_corners, draw_disc_bottom, draw_disc_top, mark_ink, mark_tint};

/// The height, in eighths, of each column of a round piece's top and bottom rows.
const DISC_EDGE: [usize; 4] = [4, 6, 6, 4];

pub fn draw(canvas: &mut Canvas, spot: &Spot, geometry: &Geometry) {
    let is_round = geometry.scale.down >= 3 && canvas.appearance.has_discs();
    match spot.figure {
        Some(Figure::Piece(piece)) => draw_piece(canvas, spot, piece, is_round),
        _ => draw_empty_point(canvas, spot, is_round),
    }
    if is_round && spot.has_cursor {
        let width = if spot.figure.is_some() { 6 } else { 5 };
        draw_corners(canvas, Rect::new(spot.x - 2, spot.y - 1, width, 3), CURSOR_CORNERS, canvas.theme().cursor);
    }
}

fn brackets_of(mark: Mark) -> Option<[&'static str; 2]> {
    match mark {
        Mark::Selected => Some(["<", ">"]),
        Mark::Check => Some(["!", "!"]),
        Mark::Mate => Some(["#", "#"]),
        Mark::Culprit => Some(["*", "*"]),
        Mark::Capture => Some(["×", "×"]),
        Mark::Hint => Some(["{", "}"]),
        Mark::Last => Some(["(", ")"]),
        _ => None,
    }
}

fn draw_piece(canvas: &mut Canvas, spot: &Spot, piece: Piece, is_round: bool) {
    let appearance = canvas.appearance;
    let theme = canvas.theme();
    let Spot { x, y, .. } = *spot;
    let face = match spot.mark {
        None | Some(Mark::Last) if spot.has_cursor => theme.cursor_tint,
        // The cursor on a marked piece shows in the brackets, and the mark in the colour.
        Some(mark) => mark_tint(mark, theme),
        None => theme.piece,
    };
    let brackets = if spot.has_cursor && !is_round { Some(["[", "]"]) } else { spot.mark.and_then(brackets_of) };
    if is_round {
        draw_sides(canvas, spot, 2, face);
        draw_disc_top(canvas, x - 1, y - 1, &DISC_EDGE, face);
        draw_disc_bottom(canvas, x - 1, y + 1, &DISC_EDGE, face);
    }
    if brackets.is_some() || is_round {
        let [before, after] = brackets.unwrap_or([" ", " "]);
        let style = Style::new().fg(theme.black_ink).bg(face).bold();
        canvas.text(x - 1, y, before, style);
        canvas.text(x + 2, y, after, style);
    } else if appearance.has_discs() {
        draw_sides(canvas, spot, 1, face);
    } else {
        canvas.text(x - 1, y, "    ", Style::new());
    }
    canvas.text(x, y, appearance.piece_text(piece), appearance.piece_style(piece.side).bg(face));
}

/// Half blocks that end a piece, so many columns from its character.
fn draw_sides(canvas: &mut Canvas, spot: &Spot, distance: u16, face: Color) {
    canvas.text(spot.x - distance, spot.y, "▐", Style::new().fg(face));
    canvas.text(spot.x + 1 + distance, spot.y, "▌", Style::new().fg(face));
}

fn draw_empty_point(canvas: &mut Canvas, spot: &Spot, is_round: bool) {
    let theme = canvas.theme();
    let Spot { x, y, .. } = *spot;
    let has_brackets = spot.has_cursor && !is_round;
    if has_brackets {
        let style = Style::new().fg(theme.black_ink).bg(theme.cursor_tint).bold();
        canvas.tint(Rect::new(x, y, 1, 1), style);
        canvas.text(x - 1, y, "[", style);
        canvas.text(x + 1, y, "]", style);
    }
    if let Some(mark) = spot.mark {
        let glyph = match mark {
            Mark::Origin => "○",
            Mark::Hint => canvas.appearance.glyph("◆", "?"),
            Mark::Culprit => "×",
            _ => "●",
        };
        let ink = if has_brackets { theme.black_ink } else { mark_ink(mark, theme) };
        canvas.text(x, y, glyph, Style::new().fg(ink).bold());
    }
}
