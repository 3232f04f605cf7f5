//! The highlighted entry of a list that scrolls.

use std::ops::Range;

use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, Default)]
pub struct ListPosition {
    pub index: usize,
    /// The entry that was in the top row after the last [`ListPosition::fit`].
    first: usize,
}

impl ListPosition {
    pub fn at(index: usize) -> ListPosition {
        ListPosition { index, first: 0 }
    }

    /// Moves the highlight, stopping at the ends.
    pub fn step(&mut self, by: isize, len: usize) {
        self.index = self.index.saturating_add_signed(by).min(len.saturating_sub(1));
    }

    /// Keeps the highlight inside the list, and remembers how far the list has scrolled to show it.
    pub fn fit(&mut self, height: u16, len: usize) {
        self.step(0, len);
        self.first = self.visible(height, len).start;
    }

    /// The entries in view, scrolled no further than the highlight needs.
    pub fn visible(&self, height: u16, len: usize) -> Range<usize> {
        let height = usize::from(height).max(1);
        let index = self.index.min(len.saturating_sub(1));
        let first = self.first.min(len.saturating_sub(height)).clamp(index.saturating_sub(height - 1), index);
        first..len.min(first + height)
    }

    /// Each entry in view, with its row of `area`.
    pub fn rows(&self, area: Rect, len: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        self.visible(area.height, len).zip(area.rows())
    }
}
