//! The kitty graphics protocol. The board is a grid of tiles that are replaced one by one, and the cursor an image
//! of its own that is only moved.

use std::io::Write;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use ratatui::layout::{Position, Rect};

use crate::picture::Pixmap;

use super::cell_picture::{CellPicture, Cursor, move_to};

const TILE_COLUMNS: u16 = 8;
const TILE_ROWS: u16 = 4;
/// Far from the small ids that other programs choose. The tiles follow it.
const CURSOR_ID: u32 = 0x71_7000;
/// The protocol's limit, in base64 characters.
const LONGEST_CHUNK: usize = 4096;
/// The fastest level. Wood gains little from the others.
const COMPRESSION: u8 = 1;

#[derive(Default)]
pub struct KittySender {
    shown: Option<CellPicture>,
    /// The cursor's image that the terminal holds.
    cursor_pixels: Option<Arc<Pixmap>>,
    shown_cursor: Option<Cursor>,
}

impl KittySender {
    pub fn show(&mut self, picture: CellPicture, cursor: Option<Cursor>, out: &mut Vec<u8>) {
        if self.shown.as_ref().is_some_and(|shown| !shown.lies_like(&picture)) {
            self.remove(out);
        }
        let changed = self.shown.as_ref().map(|shown| picture.changes_since(shown));
        for (id, tile) in tiles_of(picture.area) {
            let has_changed =
                |changed: &Vec<bool>| tile.positions().any(|position| changed[picture.index_of(position)]);
            if changed.as_ref().is_none_or(has_changed) {
                send_tile(&picture, id, tile, out);
            }
        }
        // It lies above the tiles, and would show through a pop-up.
        let cursor = cursor.filter(|cursor| cursor.cells_in(&picture).positions().all(|cell| picture.is_visible(cell)));
        self.show_cursor(cursor, &picture, out);
        self.shown = Some(picture);
    }

    /// Takes every image off the screen, and frees it.
    pub fn remove(&mut self, out: &mut Vec<u8>) {
        let Some(shown) = std::mem::take(self).shown else { return };
        for id in tiles_of(shown.area).map(|(id, _)| id).chain([CURSOR_ID]) {
            let _ = write!(out, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\");
        }
    }

    fn show_cursor(&mut self, cursor: Option<Cursor>, picture: &CellPicture, out: &mut Vec<u8>) {
        let Some(cursor) = cursor else {
            if self.shown_cursor.take().is_some() {
                let _ = write!(out, "\x1b_Ga=d,d=i,i={CURSOR_ID},q=2\x1b\\");
            }
            return;
        };
        if self.shown_cursor.as_ref().is_some_and(|shown| shown.is_same_as(&cursor)) {
            return;
        }
        if !self.cursor_pixels.as_ref().is_some_and(|held| Arc::ptr_eq(held, &cursor.pixels)) {
            send_cursor_image(&cursor.pixels, out);
            self.cursor_pixels = Some(cursor.pixels.clone());
        }
        move_to(cursor.cells_in(picture).as_position(), out);
        let x = cursor.x % picture.cell.width;
        let y = cursor.y % picture.cell.height;
        let _ = write!(out, "\x1b_Ga=p,i={CURSOR_ID},p=1,X={x},Y={y},C=1,z=1,q=2\x1b\\");
        self.shown_cursor = Some(cursor);
    }
}

/// Each tile, with the id of its image.
fn tiles_of(area: Rect) -> impl Iterator<Item = (u32, Rect)> {
    let mut tiles = Vec::new();
    for y in (area.top()..area.bottom()).step_by(TILE_ROWS.into()) {
        for x in (area.left()..area.right()).step_by(TILE_COLUMNS.into()) {
            tiles.push(Rect::new(x, y, TILE_COLUMNS, TILE_ROWS).intersection(area));
        }
    }
    (CURSOR_ID + 1..).zip(tiles)
}

/// Cells under a pop-up are transparent. A negative `z` would need no holes, but corrupts colours in kitty 0.26.
fn send_tile(picture: &CellPicture, id: u32, tile: Rect, out: &mut Vec<u8>) {
    let has_holes = !tile.positions().all(|position| picture.is_visible(position));
    let mut bytes = Vec::new();
    for (y, row) in (0..).zip(picture.rows_in(tile)) {
        for (x, pixel) in (0..).zip(row.chunks_exact(4)) {
            if has_holes {
                let cell =
                    Position::new(tile.x + (x / picture.cell.width) as u16, tile.y + (y / picture.cell.height) as u16);
                bytes.extend_from_slice(if picture.is_visible(cell) { pixel } else { &[0; 4] });
            } else {
                bytes.extend_from_slice(&pixel[..3]);
            }
        }
    }
    let bits = if has_holes { 32 } else { 24 };
    let width = u32::from(tile.width) * picture.cell.width;
    let height = u32::from(tile.height) * picture.cell.height;
    move_to(tile.as_position(), out);
    transmit(&format!("a=T,f={bits},s={width},v={height},i={id},p=1,C=1,z=0"), &bytes, out);
}

fn send_cursor_image(pixels: &Pixmap, out: &mut Vec<u8>) {
    let mut bytes = Vec::new();
    for pixel in pixels.pixels() {
        let colour = pixel.demultiply();
        bytes.extend([colour.red(), colour.green(), colour.blue(), colour.alpha()]);
    }
    transmit(&format!("a=t,f=32,s={},v={},i={CURSOR_ID}", pixels.width(), pixels.height()), &bytes, out);
}

/// `q=2` keeps the terminal from answering, which would arrive among the keys.
fn transmit(keys: &str, bytes: &[u8], out: &mut Vec<u8>) {
    let encoded = STANDARD.encode(compress_to_vec_zlib(bytes, COMPRESSION));
    let count = encoded.len().div_ceil(LONGEST_CHUNK);
    for (index, chunk) in encoded.as_bytes().chunks(LONGEST_CHUNK).enumerate() {
        let has_more = u8::from(index + 1 < count);
        let _ = if index == 0 {
            write!(out, "\x1b_G{keys},o=z,q=2,m={has_more};")
        } else {
            write!(out, "\x1b_Gq=2,m={has_more};")
        };
        out.extend_from_slice(chunk);
        out.extend_from_slice(b"\x1b\\");
    }
}
