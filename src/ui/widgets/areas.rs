//! Placing one rectangle in another.

use ratatui::layout::Rect;

/// A rectangle of this size in the middle of an area. An odd spare cell goes below or to the right. Unlike
/// `Rect::centered`, it never shrinks the rectangle.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let x = area.x + area.width.saturating_sub(width) / 2;
    let y = area.y + area.height.saturating_sub(height) / 2;
    Rect::new(x, y, width, height)
}
