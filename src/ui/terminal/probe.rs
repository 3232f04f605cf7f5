//! The questions that the terminal is asked at start, and reading its replies from among the first keys.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::graphics::{Graphics, ImageSupport, PixelSize, WindowSize};

/// In turn: a one-pixel kitty image that is only tried, the terminal's name, the pixels of a cell and of the text
/// area, the sixel colours and size, and the device attributes. Those come last because crossterm would read a late
/// sixel reply on up to the `c` that ends them, and take the keys in between with it.
pub const IMAGE_QUESTIONS: &str =
    "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[>q\x1b[16t\x1b[14t\x1b[?1;1;0S\x1b[?2;1;0S\x1b[c";
/// Prints one box-drawing character and asks where the cursor went. Every terminal answers this, so it ends the probe.
/// The screen is then cleared, as some terminals print the questions that they do not know.
pub const WIDTH_QUESTION: &str = "\x1b[H─\x1b[6n\x1b[H\x1b[2J";

const ESC: u8 = 0x1b;
const SIXEL_ATTRIBUTE: u32 = 4;
const SIXEL_COLOURS_NEEDED: u32 = 256;
/// What xterm allows unless it is configured otherwise.
const USUAL_LARGEST_SIXEL: u32 = 1000;
/// In pixels. A limit this near to the window's size only says how large the window is now.
const NEAR_WINDOW_SIZE: u32 = 64;

#[derive(Default)]
pub struct Probe {
    /// The escape sequence or character that is being read.
    unfinished: Vec<u8>,
    /// The keys that were typed meanwhile.
    pub keys: Vec<KeyEvent>,
    cursor_column: Option<u32>,
    terminal_name: String,
    has_kitty: bool,
    has_sixel: bool,
    sixel_colours: Option<u32>,
    largest_sixel: Option<PixelSize>,
    cell: Option<PixelSize>,
    text_area: Option<PixelSize>,
}

impl Probe {
    pub fn is_complete(&self) -> bool {
        self.cursor_column.is_some()
    }

    pub fn is_inside_reply(&self) -> bool {
        self.unfinished.len() > 1
    }

    pub fn symbols_are_wide(&self) -> bool {
        self.cursor_column == Some(3)
    }

    pub fn graphics(&self, window: WindowSize) -> Graphics {
        let has_enough_colours = self.sixel_colours.is_none_or(|colours| colours >= SIXEL_COLOURS_NEEDED);
        let support = if self.terminal_name.starts_with("tmux") {
            ImageSupport::Multiplexer
        } else if self.has_kitty {
            ImageSupport::Kitty
        } else if self.has_sixel && has_enough_colours {
            ImageSupport::Sixel
        } else {
            ImageSupport::None
        };
        let cell_of_text_area = self.text_area.and_then(|area| {
            PixelSize::of_cell(
                area.width.checked_div(window.columns.into())?,
                area.height.checked_div(window.rows.into())?,
            )
        });
        Graphics {
            support,
            cell: self.cell.or(cell_of_text_area).or(window.cell()),
            largest_sixel: self.largest_sixel.map(|largest| PixelSize {
                width: lasting_limit(largest.width, window.width),
                height: lasting_limit(largest.height, window.height),
            }),
            forgets_old_sixels: self.terminal_name.is_empty() || self.terminal_name.starts_with("XTerm"),
        }
    }

    pub fn read(&mut self, byte: u8) {
        self.unfinished.push(byte);
        let sequence = std::mem::take(&mut self.unfinished);
        match sequence[..] {
            [ESC, b'P' | b'_', ref text @ .., ESC, b'\\'] => self.read_string(&String::from_utf8_lossy(text)),
            [ESC, b'[', ref parameters @ .., last @ 0x40..=0x7e] => {
                self.read_control_sequence(&String::from_utf8_lossy(parameters), last);
            }
            [ESC, b'O', last] => self.read_control_sequence("", last),
            [ESC] | [ESC, b'[' | b'O' | b'P' | b'_', ..] => self.unfinished = sequence,
            [ESC, next] => {
                self.keys.push(KeyCode::Esc.into());
                self.read(next);
            }
            _ => match std::str::from_utf8(&sequence) {
                Ok(text) => self.keys.extend(text.chars().filter_map(key_of)),
                Err(error) if error.error_len().is_none() => self.unfinished = sequence,
                Err(_) => {}
            },
        }
    }

    fn read_string(&mut self, text: &str) {
        // iTerm2 3.5 answers without the image's id, and cannot show what follows.
        if text == "Gi=31;OK" {
            self.has_kitty = true;
        } else if let Some(name) = text.strip_prefix(">|") {
            self.terminal_name = name.into();
        }
    }

    fn read_control_sequence(&mut self, parameters: &str, last: u8) {
        let numbers: Vec<u32> =
            parameters.trim_start_matches('?').split(';').filter_map(|text| text.parse().ok()).collect();
        match (last, &numbers[..]) {
            (b'R', &[_, column]) => self.cursor_column = Some(column),
            (b'c', [_, attributes @ ..]) => self.has_sixel = attributes.contains(&SIXEL_ATTRIBUTE),
            (b't', &[4, height, width]) => self.text_area = Some(PixelSize { width, height }),
            (b't', &[6, height, width]) => self.cell = PixelSize::of_cell(width, height),
            (b'S', &[1, 0, colours]) => self.sixel_colours = Some(colours),
            (b'S', &[2, 0, width @ 1..=u32::MAX, height @ 1..=u32::MAX]) => {
                self.largest_sixel = Some(PixelSize { width, height })
            }
            (b'A', []) => self.keys.push(KeyCode::Up.into()),
            (b'B', []) => self.keys.push(KeyCode::Down.into()),
            (b'C', []) => self.keys.push(KeyCode::Right.into()),
            (b'D', []) => self.keys.push(KeyCode::Left.into()),
            (b'H', []) | (b'~', [1]) => self.keys.push(KeyCode::Home.into()),
            (b'F', []) | (b'~', [4]) => self.keys.push(KeyCode::End.into()),
            (b'~', [5]) => self.keys.push(KeyCode::PageUp.into()),
            (b'~', [6]) => self.keys.push(KeyCode::PageDown.into()),
            _ => {}
        }
    }
}

/// Terminals give their limit or their window's size, whichever is less, and the window may grow.
fn lasting_limit(reported: u32, window: u16) -> u32 {
    let is_window_size = reported.abs_diff(window.into()) <= NEAR_WINDOW_SIZE;
    if is_window_size { reported.max(USUAL_LARGEST_SIXEL) } else { reported }
}

fn key_of(c: char) -> Option<KeyEvent> {
    match c {
        '\r' | '\n' => Some(KeyCode::Enter.into()),
        '\t' => Some(KeyCode::Tab.into()),
        '\x7f' => Some(KeyCode::Backspace.into()),
        '\x01'..='\x1a' => Some(KeyEvent::new(KeyCode::Char(char::from(c as u8 - 1 + b'a')), KeyModifiers::CONTROL)),
        _ if c.is_control() => None,
        _ => Some(KeyCode::Char(c).into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: WindowSize = WindowSize { columns: 110, rows: 42, width: 1324, height: 970 };

    fn after(replies: &str) -> Probe {
        let mut probe = Probe::default();
        for byte in replies.bytes() {
            probe.read(byte);
        }
        probe
    }

    #[test]
    fn kitty_is_known_by_its_answer_with_the_images_id() {
        let graphics = after("\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;22;10t\x1b[?62;c").graphics(WINDOW);
        assert_eq!((graphics.support, graphics.cell), (ImageSupport::Kitty, PixelSize::of_cell(10, 22)));
        assert_eq!(after("\x1b_G;OK\x1b\\\x1b[?62;4c").graphics(WINDOW).support, ImageSupport::Sixel);
    }

    #[test]
    fn xterm_has_sixel_up_to_its_limit_and_a_cell_size_less_its_border() {
        let graphics =
            after("\x1bP>|XTerm(379)\x1b\\\x1b[?1;0;1024S\x1b[?2;0;1000;966S\x1b[?63;1;2;4;6c").graphics(WINDOW);
        let wanted = Graphics {
            support: ImageSupport::Sixel,
            cell: PixelSize::of_cell(12, 23),
            largest_sixel: Some(PixelSize { width: 1000, height: 1000 }),
            forgets_old_sixels: true,
        };
        assert_eq!(graphics, wanted);
    }

    #[test]
    fn tmux_a_few_colours_and_silence_give_no_images() {
        assert_eq!(after("\x1bP>|tmux 3.6a\x1b\\\x1b[?1;2;4c").graphics(WINDOW).support, ImageSupport::Multiplexer);
        for replies in ["\x1b[?1;0;16S\x1b[?63;4c", "\x1b[?4;6c", "\x1b[?2;3S\x1b[?64;1;2c", ""] {
            assert_eq!(after(replies).graphics(WINDOW).support, ImageSupport::None, "{replies:?}");
        }
    }

    #[test]
    fn keys_among_the_replies_are_kept_in_order() {
        let probe = after("w\x1bP>|XTerm(379)\x1b\\\x1b[A\x1b\x1b[?64;1c棋\r\x1b[1;3R");
        let keys: Vec<KeyCode> = probe.keys.iter().map(|key| key.code).collect();
        assert_eq!(keys, [KeyCode::Char('w'), KeyCode::Up, KeyCode::Esc, KeyCode::Char('棋'), KeyCode::Enter]);
        assert!(probe.is_complete() && probe.symbols_are_wide());
    }
}
