//! Between a picture's pixels and the screen's cells.

use ratatui::layout::{Position, Rect, Size};

use crate::picture::BoardGeometry;
use crate::play::Scene;
use crate::rules::Point;
use crate::ui::config::PictureMode;
use crate::ui::terminal::PixelSize;

/// The whole cells that the largest picture in a room covers, at the screen's origin. `None` if it would be too small.
pub fn largest_area_in(scene: &Scene, mode: PictureMode, room: Size) -> Option<Rect> {
    let cell = mode.cell;
    let columns = u32::from(room.width).min(mode.largest.width / cell.width);
    let rows = u32::from(room.height).min(mode.largest.height / cell.height);
    let (width, height) = BoardGeometry::size_within(scene, columns * cell.width, rows * cell.height)?;
    Some(Rect::new(0, 0, width.div_ceil(cell.width).min(columns) as u16, height.div_ceil(cell.height).min(rows) as u16))
}

pub fn pixels_of(area: Rect, cell: PixelSize) -> PixelSize {
    PixelSize { width: u32::from(area.width) * cell.width, height: u32::from(area.height) * cell.height }
}

pub fn geometry_in(area: Rect, scene: &Scene, cell: PixelSize) -> BoardGeometry {
    let size = pixels_of(area, cell);
    BoardGeometry::new(scene, size.width, size.height)
}

/// The middle of a cell of the screen, in the pixels of a picture that covers `area`.
pub fn middle_of(position: Position, area: Rect, cell: PixelSize) -> (f32, f32) {
    let x = (f32::from(position.x) - f32::from(area.x) + 0.5) * cell.width as f32;
    let y = (f32::from(position.y) - f32::from(area.y) + 0.5) * cell.height as f32;
    (x, y)
}

pub fn point_at(click: Position, area: Rect, scene: &Scene, mode: PictureMode) -> Option<Point> {
    if !area.contains(click) {
        return None;
    }
    let (x, y) = middle_of(click, area, mode.cell);
    geometry_in(area, scene, mode.cell).point_at(x, y)
}
