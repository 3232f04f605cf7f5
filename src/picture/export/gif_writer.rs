//! Writes pictures as the frames of a GIF. A frame holds only the rectangle that changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tiny_skia::Pixmap;

use crate::picture::palette::Palette;

/// The index that a palette leaves free.
const TRANSPARENT: u8 = u8::MAX;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: usize,
    /// The index of each pixel after the frames so far.
    shown: Vec<u8>,
}

struct Area {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl GifWriter {
    pub fn new(width: u16, height: u16, palette: Palette) -> Result<GifWriter, EncodingError> {
        let mut colours = palette.colours().concat();
        colours.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), width, height, &colours)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let width = usize::from(width);
        Ok(GifWriter { encoder, palette, width, shown: vec![TRANSPARENT; width * usize::from(height)] })
    }

    /// The picture has the GIF's size. `delay` is in hundredths of a second.
    pub fn add_frame(&mut self, picture: &Pixmap, delay: u16) -> Result<(), EncodingError> {
        let mut changes = Vec::with_capacity(self.shown.len());
        for (pixel, shown) in picture.pixels().iter().zip(&mut self.shown) {
            let index = self.palette.index_of([pixel.red(), pixel.green(), pixel.blue()]);
            changes.push(if index == *shown { TRANSPARENT } else { index });
            *shown = index;
        }
        // A pass may change nothing, and still takes its time.
        let Area { columns, rows } = changed_area(&changes, self.width).unwrap_or(Area { columns: 0..1, rows: 0..1 });
        let mut buffer = Vec::new();
        for row in rows.clone() {
            buffer.extend_from_slice(&changes[row * self.width..][columns.clone()]);
        }
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: buffer.into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

fn changed_area(changes: &[u8], width: usize) -> Option<Area> {
    let mut area: Option<Area> = None;
    for (y, row) in changes.chunks(width).enumerate() {
        let Some(first) = row.iter().position(|&index| index != TRANSPARENT) else { continue };
        let last = row.iter().rposition(|&index| index != TRANSPARENT).unwrap_or(first);
        let area = area.get_or_insert(Area { columns: first..last, rows: y..y });
        area.columns = area.columns.start.min(first)..area.columns.end.max(last + 1);
        area.rows.end = y + 1;
    }
    area
}
