//! A small picture that is painted once and then copied onto boards.

use std::ops::Range;

use tiny_skia::Pixmap;

use super::pen::{Pen, blank_pixmap};
use super::shape::Spot;

pub struct Sprite {
    pixmap: Pixmap,
    /// For each row, the columns outside which it is transparent.
    spans: Vec<Range<usize>>,
}

impl Sprite {
    /// `draw` gets a pen whose origin is in the middle, and whose unit is so many pixels.
    pub fn paint(width: u32, height: u32, unit: f32, draw: impl FnOnce(&mut Pen)) -> Sprite {
        let mut pixmap = blank_pixmap(width, height);
        let middle = (pixmap.width() as f32 / 2.0, pixmap.height() as f32 / 2.0);
        draw(&mut Pen::new(&mut pixmap).at(middle, unit));
        let mut spans = Vec::new();
        for row in pixmap.pixels().chunks(pixmap.width() as usize) {
            let start = row.iter().position(|pixel| pixel.alpha() > 0).unwrap_or(0);
            let end = row.iter().rposition(|pixel| pixel.alpha() > 0).map_or(0, |last| last + 1);
            spans.push(start..end);
        }
        Sprite { pixmap, spans }
    }

    pub fn into_pixmap(self) -> Pixmap {
        self.pixmap
    }

    pub fn bytes(&self) -> usize {
        self.pixmap.data().len()
    }

    /// Lays the sprite over a picture, with its middle on the nearest whole pixel to `centre`.
    /// `Pixmap::draw_pixmap` would take several times as long.
    pub fn copy_to(&self, picture: &mut Pixmap, (x, y): Spot, opacity: f32) {
        let width = self.pixmap.width() as usize;
        let left = i64::from((x - width as f32 / 2.0).round() as i32);
        let top = i64::from((y - self.pixmap.height() as f32 / 2.0).round() as i32);
        let picture_width = i64::from(picture.width());
        let picture_height = i64::from(picture.height());
        let opacity = (opacity.clamp(0.0, 1.0) * 256.0) as u16;
        for (row, span) in self.spans.iter().enumerate() {
            let picture_row = top + row as i64;
            let start = (span.start as i64).max(-left);
            let end = (span.end as i64).min(picture_width - left);
            if !(0..picture_height).contains(&picture_row) || start >= end {
                continue;
            }
            let length = 4 * (end - start) as usize;
            let source = &self.pixmap.data()[4 * (row * width + start as usize)..][..length];
            let target = &mut picture.data_mut()[4 * (picture_row * picture_width + left + start) as usize..][..length];
            blend_row(source, target, opacity);
        }
    }
}

/// Both rows are premultiplied RGBA. `opacity` is out of 256.
fn blend_row(source: &[u8], target: &mut [u8], opacity: u16) {
    for (over, under) in source.chunks_exact(4).zip(target.chunks_exact_mut(4)) {
        if over[3] == u8::MAX && opacity == 256 {
            under.copy_from_slice(over);
        } else if over[3] > 0 {
            let faded = |channel: usize| (u16::from(over[channel]) * opacity) >> 8;
            let showing_through = 255 - faded(3);
            for (channel, value) in under.iter_mut().enumerate() {
                *value = (faded(channel) + (u16::from(*value) * showing_through + 127) / 255) as u8;
            }
        }
    }
}
