//! Standard output, a frame at a time.

use std::io::{self, Write};

use super::capabilities::ColourDepth;

pub struct Output {
    frame: Vec<u8>,
    depth: ColourDepth,
}

impl Output {
    pub fn new(depth: ColourDepth) -> Output {
        Output { frame: Vec::new(), depth }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.depth == ColourDepth::Sixteen {
            self.frame = with_basic_codes(&String::from_utf8_lossy(&self.frame)).into();
        }
        let mut out = io::stdout().lock();
        let written = out.write_all(&self.frame).and_then(|()| out.flush());
        self.frame.clear();
        written
    }
}

/// Crossterm spells even the first 16 colours as `38;5;N`, which a 16-colour terminal does not know.
fn with_basic_codes(frame: &str) -> String {
    let mut parts = Vec::new();
    for part in frame.split('\x1b') {
        parts.push(respell_colours(part).unwrap_or_else(|| part.into()));
    }
    parts.join("\x1b")
}

/// `None` unless what follows an escape is a change of style.
fn respell_colours(after_escape: &str) -> Option<String> {
    let (codes, text) = after_escape.strip_prefix('[')?.split_once('m')?;
    let codes: Vec<u8> = codes.split(';').map(str::parse::<u8>).collect::<Result<_, _>>().ok()?;
    let mut rest = &codes[..];
    let mut basic = Vec::new();
    while let Some(&first) = rest.first() {
        if let [layer @ (38 | 48), 5, colour @ ..16, ..] = *rest {
            basic.push((layer - 8 + colour % 8 + colour / 8 * 60).to_string());
            rest = &rest[3..];
        } else {
            basic.push(first.to_string());
            rest = &rest[1..];
        }
    }
    Some(format!("[{}m{text}", basic.join(";")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn sixteen_colours_get_their_short_codes() {
        let frame = "\x1b[2;5Hmove\x1b[38;5;9;48;5;3m车\x1b[39;49m";
        assert_eq!(super::with_basic_codes(frame), "\x1b[2;5Hmove\x1b[91;43m车\x1b[39;49m");
    }
}
