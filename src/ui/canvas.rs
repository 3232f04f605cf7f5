//! Writing on the screen. All drawing goes through here, so no hanzi is cut in half and no control code gets out.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthChar;

use super::look::Look;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// Nothing is drawn outside this.
    pub area: Rect,
    pub look: &'a Look,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: &'a Look) -> Canvas<'a> {
        Canvas { area: buffer.area, buffer, look }
    }

    pub fn part(&mut self, area: Rect) -> Canvas<'_> {
        Canvas { buffer: self.buffer, area: area.intersection(self.area), look: self.look }
    }

    /// Writes text, keeping the background unless the style has one. Returns the column after it.
    pub fn text(&mut self, mut x: u16, y: u16, text: impl AsRef<str>, style: Style) -> u16 {
        for c in text.as_ref().chars() {
            let c = if self.look.ascii { plain(c) } else { c };
            let width = char_width(c);
            let end = x.saturating_add(width);
            if width > 0 && self.area.contains(Position::new(x, y)) && end <= self.area.right() {
                self.put(x, y, if c.is_control() { ' ' } else { c }, style);
            }
            x = end;
        }
        x
    }

    /// Writes text that ends at the column before `right`. Returns its first column.
    pub fn text_to(&mut self, right: u16, y: u16, text: impl AsRef<str>, style: Style) -> u16 {
        let x = right.saturating_sub(width(text.as_ref()));
        self.text(x, y, text, style);
        x
    }

    /// Writes wrapped text from the left edge. Returns the row after it.
    pub fn paragraph(&mut self, mut y: u16, text: &str, style: Style) -> u16 {
        for line in wrap(text, self.area.width) {
            self.text(self.area.x, y, line, style);
            y = y.saturating_add(1);
        }
        y
    }

    /// Blanks a rectangle in a style.
    pub fn fill(&mut self, area: Rect, style: Style) {
        let (area, style) = (area.intersection(self.area), Style::reset().patch(style));
        for y in (area.top()..area.bottom()).filter(|_| !area.is_empty()) {
            // Only at the two ends can a hanzi be cut.
            self.put(area.right() - 1, y, ' ', style);
            self.put(area.x, y, ' ', style);
            let first = self.buffer.index_of(area.x, y);
            let blank = self.buffer.content[first].clone();
            self.buffer.content[first..first + usize::from(area.width)].fill(blank);
        }
    }

    /// Restyles a rectangle, and leaves its text.
    pub fn tint(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area.intersection(self.area), style);
    }

    pub fn rule(&mut self, y: u16) {
        self.text(self.area.x, y, "─".repeat(self.area.width.into()), self.look.theme.quiet());
    }

    /// The place for a popup: right of the middle, where it covers the panel before the board.
    pub fn beside_board(&self, width: u16, height: u16) -> Rect {
        let x = (self.area.width / 2 + 1).min(self.area.width.saturating_sub(width));
        Rect::new(x, self.area.y + self.area.height.saturating_sub(height) / 2, width, height)
    }

    /// Clears a rectangle and frames it. Returns the room inside, less a margin.
    pub fn popup(&mut self, area: Rect, title: &str) -> Rect {
        let area = area.intersection(self.area);
        let style = Style::new().fg(self.look.theme.accent);
        let across = "─".repeat(area.width.saturating_sub(2).into());
        self.fill(area, Style::new());
        for y in area.top()..area.bottom() {
            self.text(area.x, y, "│", style);
            self.text_to(area.right(), y, "│", style);
        }
        self.text(area.x, area.y, format!("╭{across}╮"), style);
        self.text(area.x, area.bottom().saturating_sub(1), format!("╰{across}╯"), style);
        let inside = area.inner(ratatui::layout::Margin::new(2, 1));
        if !title.is_empty() {
            self.text(inside.x, area.y, format!(" {} ", fit(title, inside.width.saturating_sub(2))), style.bold());
        }
        inside
    }

    fn put(&mut self, x: u16, y: u16, c: char, style: Style) {
        let last = x + char_width(c) - 1;
        // The hidden cell behind a wide character is flagged, and so differs from anything that replaces it.
        for (tail, orphan) in [(x, x.saturating_sub(1)), (last + 1, last + 1)] {
            if self.buffer.cell((tail, y)).is_some_and(|cell| cell.modifier.contains(Modifier::HIDDEN)) {
                self.buffer[(orphan, y)].set_char(' ').modifier = Modifier::empty();
            }
        }
        let cell = &mut self.buffer[(x, y)];
        cell.modifier = Modifier::empty();
        // Terminals brighten the first eight colours in bold, which would turn black grey.
        let style = if matches!(style.fg, Some(Color::Indexed(..8))) { style.not_bold() } else { style };
        cell.set_char(c).set_style(style.fg(style.fg.unwrap_or_default()));
        if last > x {
            self.buffer[(last, y)] = cell.clone();
            self.buffer[(last, y)].set_char(' ').modifier = Modifier::HIDDEN;
        }
    }
}

fn char_width(c: char) -> u16 {
    c.width().map_or(1, |width| width.min(2) as u16)
}

pub fn width(text: &str) -> u16 {
    text.chars().fold(0, |sum, c| sum.saturating_add(char_width(c)))
}

/// The text, cut short with an ellipsis if it is wider than `room`.
pub fn fit(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.into();
    }
    let mut used = 0;
    let fits = |&c: &char| {
        used = char_width(c).saturating_add(used);
        used < room
    };
    text.chars().take_while(fits).chain((room > 0).then_some('…')).collect()
}

/// Breaks text into lines: at spaces, and between hanzi unless a closing mark would start a line.
pub fn wrap(text: &str, room: u16) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let (mut start, mut used, mut opening, mut previous) = (0, 0, None, ' ');
        for (at, c) in paragraph.char_indices() {
            let beside_hanzi = char_width(previous) == 2 || char_width(c) == 2;
            let glued = "，。、；：？！）」”".contains(c) || "（「“".contains(previous);
            if at > start && c != ' ' && (previous == ' ' || (beside_hanzi && !glued)) {
                opening = Some(at);
            }
            if c != ' ' && used + char_width(c) > room && at > start {
                let end = opening.take().unwrap_or(at);
                lines.push(paragraph[start..end].trim_end());
                (start, used) = (end, width(&paragraph[end..at]));
            }
            (used, previous) = ((used + char_width(c)).min(u16::MAX - 2), c);
        }
        lines.push(&paragraph[start..]);
    }
    lines
}

/// The ASCII stand-in for a character whose width terminals disagree on.
fn plain(c: char) -> char {
    match c {
        '─' | '–' | '—' | '·' | '━' => '-',
        '│' | '┃' => '|',
        '╲' => '\\',
        '╱' => '/',
        '\u{2500}'..='\u{257f}' => '+',
        '\u{2580}'..='\u{259f}' => '#',
        '▶' | '›' | '→' => '>',
        '◀' | '‹' | '←' => '<',
        '▲' | '△' | '↑' => '^',
        '↓' => 'v',
        '×' => 'x',
        '○' | '◇' => 'o',
        '●' | '•' | '★' | '☆' | '◆' => '*',
        '■' | '□' => '=',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '…' => '~',
        _ if c.width() != c.width_cjk() => '?',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_words_whole_and_marks_with_their_hanzi() {
        assert_eq!(wrap("the horse's leg\nis blocked", 11), ["the horse's", "leg", "is blocked"]);
        assert_eq!(wrap("马走日字，象走田", 8), ["马走日", "字，象走", "田"]);
        assert_eq!(wrap("abcde", 2), ["ab", "cd", "e"]);
    }

    #[test]
    fn a_popup_leaves_no_half_hanzi_at_odd_or_even_offsets() {
        let look = Look { theme: Default::default(), ascii: true, hanzi: true, notation: Default::default() };
        for (x, wanted) in [(2, "车 |  |炮 炮 "), (3, "车  |  | 炮 ")] {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 10, 3));
            let mut canvas = Canvas::new(&mut buffer, &look);
            canvas.text(0, 1, "车马相炮炮", Style::new());
            canvas.popup(Rect::new(x, 0, 4, 3), "");
            assert_eq!((0..10).map(|x| buffer[(x, 1)].symbol()).collect::<String>(), wanted);
        }
    }
}
