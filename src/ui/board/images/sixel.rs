//! Sixel. An image cannot be moved or removed, so the cells that change are painted over, the cursor's included.

use std::io::Write;
use std::sync::Arc;

use ratatui::layout::{Position, Rect};
use tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};

use crate::picture::Palette;

use super::cell_picture::{CellPicture, Cursor, move_to};
use super::placing::pixels_of;

/// The rows of pixels that one sixel character holds.
const BAND_HEIGHT: usize = 6;
/// The character for six rows with no pixel set. Each pixel adds its bit to it.
const EMPTY_SIXEL: u8 = b'?';
/// Changes this many columns apart, or fewer, go in one patch, as each patch repeats the palette.
const WIDEST_GAP: u16 = 4;

struct Shown {
    picture: CellPicture,
    cursor: Option<Cursor>,
    palette: Arc<Palette>,
}

#[derive(Default)]
pub struct SixelSender {
    shown: Option<Shown>,
}

impl SixelSender {
    /// Returns whether it patched an earlier picture.
    pub fn show(
        &mut self,
        picture: CellPicture,
        cursor: Option<Cursor>,
        palette: &Arc<Palette>,
        out: &mut Vec<u8>,
    ) -> bool {
        let wanted = Shown { picture, cursor, palette: palette.clone() };
        let earlier = self.shown.take().filter(|shown| wanted.can_be_patched_onto(shown));
        let changed = match &earlier {
            Some(earlier) => wanted.changes_since(earlier),
            None => wanted.picture.visible.clone(),
        };
        let patches = patches_over(&changed, &wanted.picture);
        for &patch in &patches {
            if let Some(pixels) = wanted.pixels_in(patch) {
                move_to(patch.as_position(), out);
                encode(&pixels, palette, out);
            }
        }
        self.shown = Some(wanted);
        earlier.is_some() && !patches.is_empty()
    }
}

impl Shown {
    fn can_be_patched_onto(&self, earlier: &Shown) -> bool {
        self.picture.lies_like(&earlier.picture) && Arc::ptr_eq(&self.palette, &earlier.palette)
    }

    fn changes_since(&self, earlier: &Shown) -> Vec<bool> {
        let mut changed = self.picture.changes_since(&earlier.picture);
        if let (Some(now), Some(then)) = (&self.cursor, &earlier.cursor)
            && now.is_same_as(then)
        {
            return changed;
        }
        for cursor in self.cursor.iter().chain(&earlier.cursor) {
            for cell in cursor.cells_in(&self.picture).positions() {
                changed[self.picture.index_of(cell)] = true;
            }
        }
        changed
    }

    /// Some cells of the picture, with the cursor over them.
    fn pixels_in(&self, cells: Rect) -> Option<Pixmap> {
        let CellPicture { area, cell, pixels, .. } = &self.picture;
        let left = (u32::from(cells.x - area.x) * cell.width) as i32;
        let top = (u32::from(cells.y - area.y) * cell.height) as i32;
        let size = pixels_of(cells, *cell);
        let mut part = pixels.clone_rect(IntRect::from_xywh(left, top, size.width, size.height)?)?;
        if let Some(cursor) = &self.cursor {
            let x = cursor.x as i32 - left;
            let y = cursor.y as i32 - top;
            part.draw_pixmap(
                x,
                y,
                Pixmap::as_ref(&cursor.pixels),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        Some(part)
    }
}

/// A few rectangles that hold every visible cell that has changed, and no cell under a pop-up.
fn patches_over(changed: &[bool], picture: &CellPicture) -> Vec<Rect> {
    let is_all_visible = |cells: Rect| cells.positions().all(|position| picture.is_visible(position));
    let mut patches: Vec<Rect> = Vec::new();
    for row in picture.area.rows() {
        let mut runs: Vec<Rect> = Vec::new();
        for Position { x, y } in row.positions() {
            let index = picture.index_of(Position::new(x, y));
            if !changed[index] || !picture.visible[index] {
                continue;
            }
            match runs.last_mut() {
                Some(run)
                    if x - run.right() <= WIDEST_GAP
                        && is_all_visible(Rect::new(run.right(), y, x - run.right(), 1)) =>
                {
                    run.width = x + 1 - run.x;
                }
                _ => runs.push(Rect::new(x, y, 1, 1)),
            }
        }
        for run in runs {
            let touches =
                |patch: &Rect| patch.bottom() >= run.y && patch.left() < run.right() && run.left() < patch.right();
            let can_grow = |patch: &Rect| {
                let grown = patch.union(run);
                is_all_visible(if grown.width == patch.width { Rect { y: run.y, height: 1, ..grown } } else { grown })
            };
            match patches.iter_mut().find(|patch| touches(patch) && can_grow(patch)) {
                Some(patch) => *patch = patch.union(run),
                None => patches.push(run),
            }
        }
    }
    patches
}

/// Always whole cells, with every pixel set: xterm.js leaves black where one is not.
fn encode(patch: &Pixmap, palette: &Palette, out: &mut Vec<u8>) {
    let width = patch.width() as usize;
    let indices: Vec<u8> =
        patch.pixels().iter().map(|pixel| palette.index_of([pixel.red(), pixel.green(), pixel.blue()])).collect();
    let _ = write!(out, "\x1bP9;1q\"1;1;{width};{}", patch.height());
    write_colours(&indices, palette, out);
    let mut band = Band::new(width);
    for (number, pixels) in indices.chunks(width * BAND_HEIGHT).enumerate() {
        if number > 0 {
            out.push(b'-');
        }
        band.write(pixels, out);
    }
    out.extend_from_slice(b"\x1b\\");
}

/// Defines the colours that are used, in percentages.
fn write_colours(indices: &[u8], palette: &Palette, out: &mut Vec<u8>) {
    let mut is_used = [false; 256];
    for &index in indices {
        is_used[usize::from(index)] = true;
    }
    for (index, colour) in palette.colours().iter().enumerate() {
        if is_used[index] {
            let [red, green, blue] = colour.map(|channel| (u32::from(channel) * 100 + 127) / 255);
            let _ = write!(out, "#{index};2;{red};{green};{blue}");
        }
    }
}

/// Six rows of pixels, which are written as one line of characters for each colour in them.
struct Band {
    width: usize,
    /// For each colour, the columns in which it occurs, in order, and its six bits there.
    columns_of_colour: Vec<Vec<(usize, u8)>>,
}

impl Band {
    fn new(width: usize) -> Band {
        Band { width, columns_of_colour: vec![Vec::new(); 256] }
    }

    fn write(&mut self, pixels: &[u8], out: &mut Vec<u8>) {
        for x in 0..self.width {
            for (row, &colour) in pixels[x..].iter().step_by(self.width).enumerate() {
                let columns = &mut self.columns_of_colour[usize::from(colour)];
                match columns.last_mut() {
                    Some((last, bits)) if *last == x => *bits |= 1 << row,
                    _ => columns.push((x, 1 << row)),
                }
            }
        }
        for (colour, columns) in self.columns_of_colour.iter_mut().enumerate() {
            if columns.is_empty() {
                continue;
            }
            write_command(b'#', colour, out);
            let mut next_x = 0;
            for run in columns.chunk_by(|(x, bits), (next, next_bits)| x + 1 == *next && bits == next_bits) {
                let (x, bits) = run[0];
                write_repeated(EMPTY_SIXEL, x - next_x, out);
                write_repeated(EMPTY_SIXEL + bits, run.len(), out);
                next_x = x + run.len();
            }
            // Back to the start of the band, for the next colour.
            out.push(b'$');
            columns.clear();
        }
    }
}

fn write_repeated(sixel: u8, count: usize, out: &mut Vec<u8>) {
    if count > 3 {
        write_command(b'!', count, out);
        out.push(sixel);
    } else {
        out.extend(std::iter::repeat_n(sixel, count));
    }
}

/// A patch has thousands of these, and `write!` is slow for so little.
fn write_command(command: u8, number: usize, out: &mut Vec<u8>) {
    out.push(command);
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
