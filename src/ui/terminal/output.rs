//! Standard output, a frame at a time.

use std::io::{self, Write};

use crate::ui::theme::Depth;

pub struct Output {
    frame: Vec<u8>,
    depth: Depth,
}

impl Output {
    pub fn new(depth: Depth) -> Output {
        Output { frame: Vec::new(), depth }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.depth == Depth::Sixteen {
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
    let respell = |sequence: &str| {
        let (codes, text) = sequence.strip_prefix('[')?.split_once('m')?;
        let codes: Vec<u8> = codes.split(';').map(str::parse).collect::<Result<_, _>>().ok()?;
        let (mut rest, mut basic) = (&codes[..], Vec::new());
        while let Some(&first) = rest.first() {
            let (code, used) = match *rest {
                [layer @ (38 | 48), 5, colour @ ..16, ..] => (layer - 8 + colour % 8 + colour / 8 * 60, 3),
                _ => (first, 1),
            };
            basic.push(code.to_string());
            rest = &rest[used..];
        }
        Some(format!("[{}m{text}", basic.join(";")))
    };
    frame.split('\x1b').map(|part| respell(part).unwrap_or_else(|| part.into())).collect::<Vec<_>>().join("\x1b")
}

#[cfg(test)]
mod tests {
    #[test]
    fn sixteen_colours_get_their_short_codes() {
        let frame = "\x1b[2;5Hmove\x1b[38;5;9;48;5;3m车\x1b[39;49m";
        assert_eq!(super::with_basic_codes(frame), "\x1b[2;5Hmove\x1b[91;43m车\x1b[39;49m");
    }
}
