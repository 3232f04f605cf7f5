//! A picture as it lies on the screen, cell by cell, and where it differs from another.

use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use crate::picture::Pixmap;
use crate::ui::terminal::PixelSize;

const BYTES_IN_PIXEL: usize = 4;

#[derive(Clone)]
pub struct CellPicture {
    pub area: Rect,
    pub cell: PixelSize,
    /// Opaque, and exactly as large as the area.
    pub pixels: Arc<Pixmap>,
    /// For each cell, row by row: whether the picture shows there, and not a pop-up.
    pub visible: Vec<bool>,
}

/// The cursor's own image, and the pixel of the picture at which its top left corner lies.
#[derive(Clone)]
pub struct Cursor {
    pub pixels: Arc<Pixmap>,
    pub x: u32,
    pub y: u32,
}

impl Cursor {
    pub fn is_same_as(&self, other: &Cursor) -> bool {
        Arc::ptr_eq(&self.pixels, &other.pixels) && self.x == other.x && self.y == other.y
    }

    /// The cells of the screen that it touches.
    pub fn cells_in(&self, picture: &CellPicture) -> Rect {
        let cell = picture.cell;
        let left = (self.x / cell.width) as u16;
        let top = (self.y / cell.height) as u16;
        let right = (self.x + self.pixels.width()).div_ceil(cell.width) as u16;
        let bottom = (self.y + self.pixels.height()).div_ceil(cell.height) as u16;
        Rect::new(picture.area.x + left, picture.area.y + top, right - left, bottom - top).intersection(picture.area)
    }
}

impl CellPicture {
    pub fn is_visible(&self, position: Position) -> bool {
        self.area.contains(position) && self.visible[self.index_of(position)]
    }

    pub fn index_of(&self, position: Position) -> usize {
        usize::from(position.y - self.area.y) * usize::from(self.area.width) + usize::from(position.x - self.area.x)
    }

    pub fn lies_like(&self, other: &CellPicture) -> bool {
        self.area == other.area && self.cell == other.cell
    }

    /// The rows of RGBA bytes in some cells of the area.
    pub fn rows_in(&self, cells: Rect) -> impl Iterator<Item = &[u8]> {
        let left = usize::from(cells.x - self.area.x) * self.cell.width as usize * BYTES_IN_PIXEL;
        let length = usize::from(cells.width) * self.cell.width as usize * BYTES_IN_PIXEL;
        let top = usize::from(cells.y - self.area.y) * self.cell.height as usize;
        let height = usize::from(cells.height) * self.cell.height as usize;
        let rows = self.pixels.data().chunks_exact(self.pixels.width() as usize * BYTES_IN_PIXEL);
        rows.skip(top).take(height).map(move |row| &row[left..left + length])
    }

    /// For each cell, whether it has been covered, uncovered or repainted since `earlier`, which must lie like this.
    pub fn changes_since(&self, earlier: &CellPicture) -> Vec<bool> {
        let mut changed: Vec<bool> = self.visible.iter().zip(&earlier.visible).map(|(now, then)| now != then).collect();
        if Arc::ptr_eq(&self.pixels, &earlier.pixels) {
            return changed;
        }
        let bytes_in_cell = self.cell.width as usize * BYTES_IN_PIXEL;
        for (y, (now, then)) in self.rows_in(self.area).zip(earlier.rows_in(self.area)).enumerate() {
            if now == then {
                continue;
            }
            let first = y / self.cell.height as usize * usize::from(self.area.width);
            for (index, (now, then)) in (first..).zip(now.chunks(bytes_in_cell).zip(then.chunks(bytes_in_cell))) {
                changed[index] |= self.visible[index] && now != then;
            }
        }
        changed
    }
}

/// Moves the terminal's own cursor to where the next image is to begin.
pub fn move_to(position: Position, out: &mut Vec<u8>) {
    out.extend_from_slice(format!("\x1b[{};{}H", position.y + 1, position.x + 1).as_bytes());
}
