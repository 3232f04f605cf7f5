//! The three lines around every screen: title, status and key bar.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::text::library::NOT_SAVED;

use super::canvas::{Canvas, fit, width, wrap};
use super::screen::KeyHint;
use super::session::Session;

pub const CHROME_ROWS: u16 = 3;

pub struct Chrome {
    pub title: Rect,
    pub body: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl Chrome {
    pub fn of(window: Rect) -> Chrome {
        let row = |y| Rect { y, height: 1, ..window };
        match window.height.checked_sub(CHROME_ROWS).filter(|&rows| rows >= 2) {
            Some(height) => Chrome {
                title: row(0),
                body: Rect { y: 1, height, ..window },
                status: row(height + 1),
                keys: row(height + 2),
            },
            // All the room goes to saying that there is too little.
            None => Chrome { title: Rect::ZERO, body: window, status: Rect::ZERO, keys: Rect::ZERO },
        }
    }
}

/// While saving fails, the right of the title line says so.
pub fn title(canvas: &mut Canvas, session: &Session, title: &str) {
    let Rect { y, mut width, .. } = canvas.area;
    let x = canvas.text(1, y, "qipan  ", canvas.look.theme.heading());
    if let Some(why) = session.keeper.trouble() {
        let alarm = format!(" {} ", fit(&NOT_SAVED.with(&[&why]), width.saturating_sub(2)));
        width = canvas.text_to(width, y, alarm, canvas.look.theme.alarm().reversed()).saturating_sub(1);
    }
    canvas.text(x, y, fit(title, width.saturating_sub(x)), Style::new());
}

/// Draws the notice, or else the screen's own status. A long one takes the key bar's row too.
pub fn status(canvas: &mut Canvas, session: &Session, usual: &str) {
    let (text, style) = match &session.notice {
        Some(notice) if notice.is_warning => (notice.text.as_str(), canvas.look.theme.alarm()),
        Some(notice) => (notice.text.as_str(), Style::new().bold()),
        None => (usual, Style::new()),
    };
    let (area, room) = (canvas.area, canvas.area.width.saturating_sub(1));
    let lines = wrap(text, room);
    if lines.len() > 1 && session.notice.is_some() {
        canvas.fill(area, Style::new());
        canvas.text(1, area.y, lines[0], style);
        canvas.text(1, area.y + 1, fit(&lines[1..].join(" "), room), style);
    } else {
        canvas.text(1, area.y, fit(text, room), style);
    }
}

/// Returns where the entries that can be clicked were drawn.
pub fn key_bar(canvas: &mut Canvas, mut hints: Vec<KeyHint>) -> Vec<(Rect, KeyCode)> {
    let room = |hint: &KeyHint| width(&hint.keys) + width(hint.label.get()) + 3;
    while hints.len() > 2 && hints.iter().map(room).sum::<u16>() > canvas.area.width + 1 {
        hints.remove(hints.len() - 3);
    }
    let (theme, y) = (&canvas.look.theme, canvas.area.y);
    let (mut x, mut buttons) = (1, Vec::new());
    for hint in hints {
        let label_x = canvas.text(x, y, &hint.keys, theme.heading()) + 1;
        let end = canvas.text(label_x, y, hint.label.get(), theme.quiet());
        buttons.extend(hint.key.map(|key| (Rect::new(x, y, end - x, 1).intersection(canvas.area), key)));
        x = end + 2;
    }
    buttons
}
