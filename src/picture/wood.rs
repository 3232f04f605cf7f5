//! Wood grain in any colour.

use std::ops::Range;

use tiny_skia::Pixmap;

use super::colour::{Rgb, shade};

/// Few tones leave long runs of one colour, which terminals and GIF files compress well.
const TONES: usize = 12;
/// The grain runs across the picture, so it is only worked out at every so many columns.
const COLUMN_STEP: usize = 12;

pub struct Wood {
    tones: [[u8; 4]; TONES],
    /// The size of the pattern, in pixels.
    scale: f32,
    seed: u32,
}

impl Wood {
    /// Each seed gives another pattern.
    pub fn new(colour: Rgb, scale: f32, seed: u32) -> Wood {
        let tones = std::array::from_fn(|tone| {
            let darkness = tone as f32 / (TONES - 1) as f32 - 0.5;
            let [red, green, blue] = shade(colour, 0.99 - 0.125 * darkness, 1.1 + 0.52 * darkness);
            [red, green, blue, u8::MAX]
        });
        Wood { tones, scale, seed }
    }

    /// Covers these columns and rows, as far as they lie inside the picture.
    pub fn fill(&self, picture: &mut Pixmap, columns: Range<u32>, rows: Range<u32>) {
        let width = picture.width() as usize;
        let left = columns.start as usize;
        let right = width.min(columns.end as usize);
        if left >= right {
            return;
        }
        for y in rows.start as usize..rows.end.min(picture.height()) as usize {
            let row = &mut picture.data_mut()[4 * (y * width + left)..4 * (y * width + right)];
            let mut tone = self.tone_at(left, y);
            for (index, run) in row.chunks_mut(4 * COLUMN_STEP).enumerate() {
                let next_tone = self.tone_at(left + (index + 1) * COLUMN_STEP, y);
                let step = (next_tone - tone) / COLUMN_STEP as f32;
                for pixel in run.chunks_exact_mut(4) {
                    pixel.copy_from_slice(&self.tones[(tone as usize).min(TONES - 1)]);
                    tone += step;
                }
                tone = next_tone;
            }
        }
    }

    fn tone_at(&self, x: usize, y: usize) -> f32 {
        let x = x as f32 / self.scale;
        let y = y as f32 / self.scale;
        let wavy_y = y + 0.55 * self.noise(x * 0.19, y * 0.33, 0);
        let bands = self.noise(x * 0.1, wavy_y * 1.3, 1);
        let streaks = self.noise(x * 0.22, wavy_y * 8.0, 2);
        let fibres = self.noise(x * 0.55, wavy_y * 28.0, 3);
        (0.4 * bands + 0.33 * streaks + 0.27 * fibres) * TONES as f32
    }

    /// Smooth value noise from 0 to 1. Neither coordinate is negative.
    fn noise(&self, x: f32, y: f32, layer: u32) -> f32 {
        let column = x as u32;
        let row = y as u32;
        let seed = self.seed * 4 + layer;
        let across = smooth(x - column as f32);
        let along_row = |row| random(column, row, seed) * (1.0 - across) + random(column + 1, row, seed) * across;
        let down = smooth(y - row as f32);
        along_row(row) * (1.0 - down) + along_row(row + 1) * down
    }
}

fn smooth(fraction: f32) -> f32 {
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// A number from 0 to 1 that depends only on the arguments.
fn random(column: u32, row: u32, seed: u32) -> f32 {
    let mut bits = column.wrapping_mul(0x9e37_79b1) ^ row.wrapping_mul(0x85eb_ca77) ^ seed.wrapping_mul(0xc2b2_ae3d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    f32::from((bits >> 16) as u16) / 65536.0
}
