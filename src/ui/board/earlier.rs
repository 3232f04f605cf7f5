//! Line go's earlier boards, one to a row under the line, so that the game reads as a picture.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::ui::canvas::Canvas;

use super::{Geometry, View};

pub fn draw(canvas: &mut Canvas, view: &View, geometry: &Geometry) {
    let (look, area) = (canvas.look, geometry.area);
    let room = area.bottom().saturating_sub(geometry.foot());
    // A row that bars a move stays in view however old it is.
    let mut others = usize::from(room).saturating_sub(view.earlier.iter().filter(|row| row.bars_a_move).count());
    let shown = view.earlier.iter().filter(|row| {
        let has_room = row.bars_a_move || others > 0;
        others = others.saturating_sub(usize::from(!row.bars_a_move));
        has_room
    });
    for (y, row) in (geometry.foot()..area.bottom()).zip(shown) {
        let mut label = Style::new().fg(look.theme.label);
        if row.bars_a_move {
            label = Style::new().fg(look.theme.danger).bold();
            canvas.fill(Rect { y, height: 1, ..area }, Style::new().bg(look.theme.danger_tint));
            canvas.text_to(area.right(), y, "◀ ", label);
        }
        canvas.text_to(area.x + 3 + u16::from(row.number > 999), y, row.number.to_string(), label);
        for point in geometry.points() {
            let Some((x, _)) = geometry.place(point) else { continue };
            let empty = (if look.ascii { "." } else { "·" }, Style::new().fg(look.theme.line));
            let (glyph, style) = row.line.stone(point.x).map_or(empty, |side| look.stone(side));
            canvas.text(x, y, glyph, Style { bg: None, ..style });
        }
    }
}
