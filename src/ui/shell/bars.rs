//! The three lines around every screen: title, status and key bar.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;

use crate::text::library::NOT_SAVED;
use crate::ui::board::BAR_ROWS;
use crate::ui::widgets::{Canvas, ClickTarget, truncate, width, wrap};

use super::key_hint::KeyHint;
use super::screen::Layer;

/// The bars start further left than a page's content if they would otherwise be narrower than this.
const NARROWEST_BARS: u16 = 96;

/// A message for the status line, which lasts until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct WindowAreas {
    pub title: Rect,
    pub body: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl WindowAreas {
    pub fn of(window: Rect) -> WindowAreas {
        if window.height < BAR_ROWS + 2 {
            // All the room goes to saying that there is too little.
            return WindowAreas { title: Rect::ZERO, body: window, status: Rect::ZERO, keys: Rect::ZERO };
        }
        let bar = Constraint::Length(1);
        let [title, body, status, keys] = Layout::vertical([bar, Constraint::Fill(1), bar, bar]).areas(window);
        WindowAreas { title, body, status, keys }
    }

    /// With the bars moved up against the part of the body that a page fills.
    pub fn around(self, content: Rect) -> WindowAreas {
        let content = content.intersection(self.body);
        if self.title.is_empty() || content.is_empty() {
            return self;
        }
        // The text of a bar starts in its second column.
        let x = content.x.saturating_sub(1).min(self.body.right().saturating_sub(NARROWEST_BARS));
        let bar_at = |y| Rect::new(x, y, self.body.right() - x, 1);
        WindowAreas {
            title: bar_at(content.y - 1),
            body: self.body,
            status: bar_at(content.bottom()),
            keys: bar_at(content.bottom() + 1),
        }
    }

    pub fn of_layer(&self, layer: Layer) -> Rect {
        match layer {
            Layer::Page | Layer::Popup => self.body,
            Layer::StatusLine => self.status,
        }
    }
}

/// While saving fails, the right of the title line says why.
pub fn draw_title(canvas: &mut Canvas, title: &str, save_error: Option<String>) {
    let y = canvas.area.y;
    let mut right = canvas.area.right();
    let x = canvas.text(canvas.area.x + 1, y, "qipan  ", canvas.theme().heading());
    if let Some(why) = save_error {
        let alarm = format!(" {} ", truncate(&NOT_SAVED.with(&[&why]), canvas.area.width.saturating_sub(2)));
        right = canvas.text_ending_at(right, y, alarm, canvas.theme().alarm().reversed()).saturating_sub(1);
    }
    canvas.text(x, y, truncate(title, right.saturating_sub(x)), Style::new());
}

pub fn draw_status(canvas: &mut Canvas, status: &str) {
    let room = canvas.area.width.saturating_sub(1);
    canvas.text(canvas.area.x + 1, canvas.area.y, truncate(status, room), Style::new());
}

/// The canvas is the status line and the key bar. A long notice takes both.
pub fn draw_notice(canvas: &mut Canvas, notice: &Notice) {
    let style = if notice.is_warning { canvas.theme().alarm() } else { Style::new().bold() };
    let area = canvas.area;
    let room = area.width.saturating_sub(1);
    let lines = wrap(&notice.text, room);
    let first_line = lines.first().map_or("", |line| line.as_ref());
    let rest = notice.text.strip_prefix(first_line).unwrap_or_default().trim_start();
    if !rest.is_empty() {
        canvas.fill(area, Style::new());
        canvas.text(area.x + 1, area.y + 1, truncate(rest, room), style);
    }
    canvas.text(area.x + 1, area.y, first_line, style);
}

/// A bar that is too narrow drops entries from the end, but never the last two or an essential one.
pub fn draw_key_bar(canvas: &mut Canvas, mut hints: Vec<KeyHint>) {
    let room_for = |hint: &KeyHint| width(&hint.keys) + width(hint.label.get()) + 3;
    while hints.iter().map(room_for).sum::<u16>() > canvas.area.width.saturating_add(1) {
        let before_last_two = &hints[..hints.len().saturating_sub(2)];
        let Some(dropped) = before_last_two.iter().rposition(|hint| !hint.is_essential) else { break };
        hints.remove(dropped);
    }
    let theme = canvas.theme();
    let y = canvas.area.y;
    let mut x = canvas.area.x + 1;
    for hint in hints {
        let label_x = canvas.text(x, y, &hint.keys, theme.heading()) + 1;
        let end = canvas.text(label_x, y, hint.label.get(), theme.quiet());
        if let Some(key) = hint.key {
            canvas.clickable(Rect::new(x, y, end - x, 1), ClickTarget::Key(key));
        }
        x = end + 2;
    }
}
