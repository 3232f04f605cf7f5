//! Round pieces and stones of any size, made of block characters, or of braille dots where they are hollow.

use ratatui::layout::Position;
use ratatui::style::{Color, Style};

use crate::ui::widgets::Canvas;

/// By size in eighths, from one.
const LOWER_BLOCKS: [&str; 7] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇"];
const LEFT_BLOCKS: [&str; 7] = ["▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/// In a mask of 8 by 8 dots, the lowest byte is the top row and the lowest bit of a byte its left column.
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const QUADRANTS: [(&str, u64); 4] =
    [("▘", 0x0f0f_0f0f), ("▝", 0xf0f0_f0f0), ("▖", 0x0f0f_0f0f << 32), ("▗", 0xf0f0_f0f0 << 32)];

const BLANK_BRAILLE: u32 = 0x2800;
/// The bit of each dot of a braille character, by row and column.
const BRAILLE_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// A way to fill part of a cell.
#[derive(Clone, Copy)]
struct Block {
    glyph: &'static str,
    /// Unicode has few upper and right blocks, so those are lower and left ones in reverse.
    is_reversed: bool,
    mask: u64,
}

impl Block {
    fn all() -> Vec<Block> {
        let mut plain = vec![(" ", 0)];
        for eighths in 1..8 {
            plain.push((LOWER_BLOCKS[eighths - 1], u64::MAX << (8 * (8 - eighths))));
            plain.push((LEFT_BLOCKS[eighths - 1], LEFT_COLUMN * ((1 << eighths) - 1)));
        }
        plain.extend(QUADRANTS);
        let mut blocks = Vec::new();
        for (glyph, mask) in plain {
            blocks.push(Block { glyph, is_reversed: false, mask });
            blocks.push(Block { glyph, is_reversed: true, mask: !mask });
        }
        blocks
    }
}

/// A cell of a disc, by its distance from the disc's point.
struct DiscCell {
    dx: i16,
    dy: i16,
    block: Block,
    /// The part of a hollow disc.
    outline: char,
}

pub struct Disc {
    cells: Vec<DiscCell>,
}

impl Disc {
    /// The diameter is in columns. The disc is centred on a character that is one or two columns wide.
    pub fn new(diameter: f32, character_width: u16) -> Disc {
        let radius = diameter / 2.0;
        Disc::ellipse(Ellipse { x: f32::from(character_width) / 2.0, y: 1.0, half_width: radius, half_height: radius })
    }

    /// For points that are four or five columns apart, and two rows. Its centre is on the lower edge of its point.
    pub fn of_two_rows(width: u16) -> Disc {
        // Each is a little larger than the blocks that come of it, which gives them the roundest outline.
        if width == 4 {
            Disc::ellipse(Ellipse { x: 0.0, y: 2.0, half_width: 1.6, half_height: 1.6 })
        } else {
            Disc::ellipse(Ellipse { x: 0.5, y: 2.0, half_width: 2.1, half_height: 1.8 })
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, point: Position, face: Color) {
        let ink = Style::new().fg(face);
        for cell in &self.cells {
            let Some(x) = point.x.checked_add_signed(cell.dx) else { continue };
            let Some(y) = point.y.checked_add_signed(cell.dy) else { continue };
            if cell.block.mask == u64::MAX && face != Color::Reset {
                canvas.text(x, y, " ", Style::new().bg(face));
            } else {
                canvas.text(x, y, cell.block.glyph, if cell.block.is_reversed { ink.reversed() } else { ink });
            }
        }
    }

    /// For the side that colour cannot tell from the other.
    pub fn draw_hollow(&self, canvas: &mut Canvas, point: Position) {
        for cell in &self.cells {
            let Some(x) = point.x.checked_add_signed(cell.dx) else { continue };
            let Some(y) = point.y.checked_add_signed(cell.dy) else { continue };
            canvas.text(x, y, cell.outline.encode_utf8(&mut [0; 4]), Style::new().bold());
        }
    }

    /// Gives each cell the block that is nearest to the part of the ellipse in it.
    fn ellipse(ellipse: Ellipse) -> Disc {
        let blocks = Block::all();
        let columns = ellipse.half_width.ceil() as i16;
        let rows = (ellipse.half_height / 2.0).ceil() as i16;
        let mut cells = Vec::new();
        for dy in -rows..=rows {
            for dx in -columns..=columns {
                let covered = ellipse.dots_in_cell(dx, dy);
                let nearest = blocks.iter().min_by_key(|block| (block.mask ^ covered).count_ones());
                if let Some(&block) = nearest.filter(|block| block.mask != 0) {
                    cells.push(DiscCell { dx, dy, block, outline: ellipse.outline_in_cell(dx, dy) });
                }
            }
        }
        Disc { cells }
    }
}

/// In columns, of which a row is two, from the top left corner of the point's cell.
struct Ellipse {
    x: f32,
    y: f32,
    half_width: f32,
    half_height: f32,
}

impl Ellipse {
    fn contains(&self, x: f32, y: f32) -> bool {
        ((x - self.x) / self.half_width).powi(2) + ((y - self.y) / self.half_height).powi(2) <= 1.0
    }

    /// As a mask of 8 by 8 dots.
    fn dots_in_cell(&self, dx: i16, dy: i16) -> u64 {
        let mut mask = 0;
        for dot in 0..64u8 {
            let x = f32::from(dx) + (f32::from(dot % 8) + 0.5) / 8.0;
            let y = f32::from(2 * dy) + (f32::from(dot / 8) + 0.5) / 4.0;
            if self.contains(x, y) {
                mask |= 1 << dot;
            }
        }
        mask
    }

    /// The braille dots that are inside and have a neighbour outside. They are half a column apart both ways.
    fn outline_in_cell(&self, dx: i16, dy: i16) -> char {
        let mut bits = 0;
        for (row, row_bits) in (0u8..).zip(BRAILLE_BITS) {
            for (column, bit) in (0u8..).zip(row_bits) {
                let x = f32::from(dx) + (f32::from(column) + 0.5) / 2.0;
                let y = f32::from(2 * dy) + (f32::from(row) + 0.5) / 2.0;
                let neighbours = [(x - 0.5, y), (x + 0.5, y), (x, y - 0.5), (x, y + 0.5)];
                if self.contains(x, y) && neighbours.into_iter().any(|(x, y)| !self.contains(x, y)) {
                    bits |= bit;
                }
            }
        }
        if bits == 0 { ' ' } else { char::from_u32(BLANK_BRAILLE + bits).unwrap_or(' ') }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disc_has_the_area_of_its_circle_and_empty_corners() {
        for diameter in [5.0, 5.2, 6.0, 7.0, 9.0, 13.0, 17.0] {
            for character_width in [1, 2] {
                let disc = Disc::new(diameter, character_width);
                let dots: u32 = disc.cells.iter().map(|cell| cell.block.mask.count_ones()).sum();
                // A square that is one column wide holds 32 dots.
                let dots_in_circle = 32.0 * std::f32::consts::PI * diameter * diameter / 4.0;
                assert!((dots as f32 / dots_in_circle - 1.0).abs() < 0.1, "{diameter}: {dots} dots");
                let top = disc.cells.iter().map(|cell| cell.dy).min().unwrap();
                let left = disc.cells.iter().map(|cell| cell.dx).min().unwrap();
                let corner = disc.cells.iter().find(|cell| cell.dx == left && cell.dy == top);
                assert!(corner.is_none_or(|cell| cell.block.mask.count_ones() <= 16), "{diameter}");
            }
        }
    }

    #[test]
    fn stones_of_two_rows_have_cut_corners() {
        for (width, wanted) in [(4, "▗▆▆▖"), (5, "▗▆▇▆▖")] {
            let disc = Disc::of_two_rows(width);
            let top: String = disc.cells.iter().filter(|cell| cell.dy == 0).map(|cell| cell.block.glyph).collect();
            assert_eq!(top, wanted);
            assert_eq!(disc.cells.len(), 2 * usize::from(width));
        }
    }
}
