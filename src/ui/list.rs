//! The place in a list that scrolls.

use ratatui::layout::{Position, Rect};

#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    pub index: usize,
    first: usize,
    area: Rect,
}

impl List {
    pub fn starting_at(index: usize) -> List {
        List { index, ..List::default() }
    }

    /// Moves the highlight, stopping at the ends.
    pub fn scroll(&mut self, by: isize, len: usize) {
        self.index = self.index.saturating_add_signed(by).min(len.saturating_sub(1));
    }

    /// Lays the list out with the highlight in view, and gives each visible entry's index and row.
    pub fn rows(&mut self, area: Rect, len: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let height = usize::from(area.height).max(1);
        self.scroll(0, len);
        self.first =
            self.first.min(len.saturating_sub(height)).clamp(self.index.saturating_sub(height - 1), self.index);
        self.area = Rect { height: area.height.min(len.try_into().unwrap_or(u16::MAX)), ..area };
        (self.first..len).zip(area.top()..area.bottom()).map(move |(index, y)| (index, Rect { y, height: 1, ..area }))
    }

    /// The entry that was last drawn at a place on the screen.
    pub fn entry_at(&self, at: Position) -> Option<usize> {
        self.area.contains(at).then(|| self.first + usize::from(at.y - self.area.y))
    }
}
