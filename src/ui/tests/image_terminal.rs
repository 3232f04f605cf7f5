//! A terminal's picture layer, for tests: it decodes kitty images and sixel as their specifications describe.

use std::collections::{BTreeMap, HashMap};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Position;

use crate::ui::terminal::PixelSize;

pub const CELL: PixelSize = PixelSize { width: 8, height: 17 };

struct KittyImage {
    width: u32,
    rgba: Vec<[u8; 4]>,
    /// Its left, top and layer, while it is placed.
    placement: Option<(u32, u32, u32)>,
}

#[derive(Default)]
pub struct ImageTerminal {
    cursor: Position,
    sixel_pixels: HashMap<(u32, u32), [u8; 3]>,
    kitty_images: BTreeMap<u32, KittyImage>,
    /// The keys and the data so far of a kitty image that comes in chunks.
    transfer: Option<(HashMap<String, String>, String)>,
}

impl ImageTerminal {
    /// Writing a cell removes sixel pixels, and leaves kitty images.
    pub fn write_text(&mut self, cell: Position) {
        for x in 0..CELL.width {
            for y in 0..CELL.height {
                self.sixel_pixels.remove(&(u32::from(cell.x) * CELL.width + x, u32::from(cell.y) * CELL.height + y));
            }
        }
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        for sequence in std::str::from_utf8(bytes).unwrap().split('\x1b').skip(1) {
            if let Some(place) = sequence.strip_prefix('[') {
                let (row, column) = place.strip_suffix('H').unwrap().split_once(';').unwrap();
                self.cursor = Position::new(column.parse::<u16>().unwrap() - 1, row.parse::<u16>().unwrap() - 1);
            } else if let Some(command) = sequence.strip_prefix("_G") {
                self.read_kitty(command);
            } else if let Some(image) = sequence.strip_prefix("P9;1q") {
                self.read_sixel(image);
            } else {
                assert_eq!(sequence, "\\");
            }
        }
    }

    /// Every pixel of the screen that an image covers.
    pub fn pixels(&self) -> HashMap<(u32, u32), [u8; 3]> {
        let mut pixels = self.sixel_pixels.clone();
        let mut images: Vec<&KittyImage> = self.kitty_images.values().collect();
        images.sort_by_key(|image| image.placement.map(|(_, _, layer)| layer));
        for image in images {
            let Some((left, top, _)) = image.placement else { continue };
            for (index, &[red, green, blue, alpha]) in (0..).zip(&image.rgba) {
                if alpha > 0 {
                    let under = pixels.entry((left + index % image.width, top + index / image.width)).or_default();
                    *under = blend([red, green, blue], alpha, *under);
                }
            }
        }
        pixels
    }

    fn origin(&self) -> (u32, u32) {
        (u32::from(self.cursor.x) * CELL.width, u32::from(self.cursor.y) * CELL.height)
    }

    fn read_kitty(&mut self, command: &str) {
        let (keys, chunk) = command.split_once(';').unwrap_or((command, ""));
        let pairs = keys.split(',').map(|pair| pair.split_once('=').unwrap());
        let chunk_keys: HashMap<String, String> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
        assert!(chunk.len() <= 4096 && chunk_keys["q"] == "2");
        let has_more = chunk_keys.get("m").is_some_and(|more| more == "1");
        let (keys, mut data) = self.transfer.take().unwrap_or((chunk_keys, String::new()));
        data.push_str(chunk);
        if has_more {
            self.transfer = Some((keys, data));
            return;
        }
        let number = |key: &str| keys.get(key).map_or(0, |value| value.parse::<u32>().unwrap());
        let id = number("i");
        let action = keys["a"].as_str();
        if matches!(action, "t" | "T") {
            let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&STANDARD.decode(data).unwrap()).unwrap();
            let pixels = bytes.chunks(number("f") as usize / 8);
            let rgba: Vec<[u8; 4]> =
                pixels.map(|pixel| [pixel[0], pixel[1], pixel[2], *pixel.get(3).unwrap_or(&255)]).collect();
            assert_eq!(rgba.len() as u32, number("s") * number("v"));
            self.kitty_images.insert(id, KittyImage { width: number("s"), rgba, placement: None });
        }
        let (left, top) = self.origin();
        match action {
            "T" | "p" => {
                assert!(number("X") < CELL.width && number("Y") < CELL.height);
                self.kitty_images.get_mut(&id).unwrap().placement =
                    Some((left + number("X"), top + number("Y"), number("z")));
            }
            "d" if keys["d"] == "I" => drop(self.kitty_images.remove(&id)),
            "d" => self.kitty_images.get_mut(&id).unwrap().placement = None,
            _ => {}
        }
    }

    fn read_sixel(&mut self, mut rest: &str) {
        let (left, top) = self.origin();
        let mut colours = HashMap::new();
        let mut colour = 0;
        let mut repeat = 1;
        let mut x = 0;
        let mut band = 0;
        while let Some(command) = rest.bytes().next() {
            let end = rest[1..].find(|c: char| !c.is_ascii_digit() && c != ';').map_or(rest.len(), |end| end + 1);
            let numbers: Vec<u32> = rest[1..end].split(';').filter_map(|number| number.parse().ok()).collect();
            rest = &rest[end..];
            match (command, &numbers[..]) {
                (b'"', &[1, 1, width, height]) => assert_eq!((width % CELL.width, height % CELL.height), (0, 0)),
                (b'#', &[number, 2, red, green, blue]) => {
                    colours.insert(number, [red, green, blue].map(from_percent));
                }
                (b'#', &[number]) => colour = number,
                (b'!', &[count]) => repeat = count,
                (b'$', []) => x = 0,
                (b'-', []) => {
                    x = 0;
                    band += 1;
                }
                (b'?'..=b'~', []) => {
                    for row in (0..6).filter(|row| (command - b'?') >> row & 1 == 1) {
                        for column in x..x + repeat {
                            self.sixel_pixels.insert((left + column, top + band * 6 + row), colours[&colour]);
                        }
                    }
                    x += std::mem::replace(&mut repeat, 1);
                }
                _ => panic!("bad sixel command {}", char::from(command)),
            }
        }
    }
}

pub fn from_percent(percent: u32) -> u8 {
    ((percent * 255 + 50) / 100) as u8
}

pub fn blend(over: [u8; 3], alpha: u8, under: [u8; 3]) -> [u8; 3] {
    let alpha = u32::from(alpha);
    [0, 1, 2].map(|channel| {
        ((u32::from(over[channel]) * alpha + u32::from(under[channel]) * (255 - alpha) + 127) / 255) as u8
    })
}
