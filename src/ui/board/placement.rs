//! The size and place of a board on the screen, however it is drawn.

use ratatui::layout::{Rect, Size};

use crate::play::Scene;
use crate::ui::config::Appearance;
use crate::ui::widgets::centred;

use super::cells::Geometry;
use super::images;

#[derive(Clone, Copy, Debug)]
pub enum Placement {
    Cells(Geometry),
    /// The cells that the picture covers.
    Picture(Rect),
}

impl Placement {
    /// The largest board that fits a room, at the screen's origin. The error is the size that it needs.
    pub fn largest_in(scene: &Scene, appearance: &Appearance, room: Size) -> Result<Placement, Size> {
        match Placement::picture_in(scene, appearance, room) {
            Some(picture) => Ok(picture),
            None => Geometry::largest_in(scene, appearance, room).map(Placement::Cells),
        }
    }

    /// As [`Placement::largest_in`], for a board that is only looked at.
    pub fn for_preview(scene: &Scene, appearance: &Appearance, room: Size) -> Result<Placement, Size> {
        match Placement::picture_in(scene, appearance, room) {
            Some(picture) => Ok(picture),
            None => Geometry::for_preview(scene, appearance, room).map(Placement::Cells),
        }
    }

    pub fn centred_in(self, room: Rect) -> Placement {
        match self {
            Placement::Cells(geometry) => Placement::Cells(geometry.centred_in(room)),
            Placement::Picture(area) => Placement::Picture(centred(room, area.width, area.height)),
        }
    }

    pub fn area(&self) -> Rect {
        match self {
            Placement::Cells(geometry) => geometry.area,
            Placement::Picture(area) => *area,
        }
    }

    /// Whether some points are out of view.
    pub fn is_scrolled(&self) -> bool {
        match self {
            Placement::Cells(geometry) => geometry.is_scrolled(),
            Placement::Picture(_) => false,
        }
    }

    /// `None` also in a room so small that text is easier to read.
    fn picture_in(scene: &Scene, appearance: &Appearance, room: Size) -> Option<Placement> {
        images::largest_area_in(scene, appearance.pictures.ok()?, room).map(Placement::Picture)
    }
}
