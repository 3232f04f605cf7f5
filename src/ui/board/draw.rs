//! The ways in which screens put a board on a canvas.

use ratatui::layout::Size;

use crate::play::Scene;
use crate::text::play;
use crate::ui::widgets::{Canvas, ClickTarget};

use super::placement::Placement;
use super::{cells, images};

/// The rows of a window that the title, status and key bars take from a board.
pub const BAR_ROWS: u16 = 3;

pub fn draw_scene(canvas: &mut Canvas, scene: &Scene, placement: &Placement) {
    canvas.keep_popups_clear_of(placement.area());
    let clicked = match *placement {
        Placement::Cells(geometry) => {
            cells::draw(canvas, scene, &geometry);
            canvas.click().and_then(|click| geometry.point_at(click))
        }
        Placement::Picture(area) => {
            canvas.picture(area, scene);
            canvas.click().and_then(|click| images::point_at(click, area, scene, canvas.appearance.pictures.ok()?))
        }
    };
    if let Some(point) = clicked {
        canvas.clickable(canvas.area, ClickTarget::Point(point));
    }
}

/// The largest board that fits in the middle of the canvas, or nothing.
pub fn draw_preview(canvas: &mut Canvas, scene: &Scene) {
    let room = Size::new(canvas.area.width.saturating_sub(2), canvas.area.height);
    if let Ok(placement) = Placement::for_preview(scene, canvas.appearance, room) {
        draw_scene(canvas, scene, &placement.centred_in(canvas.area));
    }
}

/// Says what size of window a board needs.
pub fn draw_too_small(canvas: &mut Canvas, needed: Size) {
    let text = play::TOO_SMALL.with(&[&needed.width, &(needed.height + BAR_ROWS)]);
    canvas.paragraph(canvas.area.y, &text, canvas.theme().alarm());
}
