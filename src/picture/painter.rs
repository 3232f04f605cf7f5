//! Paints scenes, and keeps what the next painting can use again.

use tiny_skia::Pixmap;

use crate::play::Scene;

use super::font_search::FontSearch;
use super::geometry::BoardGeometry;
use super::lettering::{FontProblem, Lettering};
use super::motion::Motion;
use super::sprite_cache::{SpriteCache, Stamper};
use super::style::PictureStyle;
use super::{empty_board, position, samples};

const MOST_BOARDS: usize = 4;
/// The board in use is kept even if it alone is larger.
const MOST_BYTES: usize = 32 << 20;

struct CachedBoard {
    geometry: BoardGeometry,
    empty: Pixmap,
    sprites: SpriteCache,
}

pub struct Painter {
    style: PictureStyle,
    /// Loaded by the first painting.
    lettering: Option<Lettering>,
    /// The last one used comes last.
    boards: Vec<CachedBoard>,
}

impl Painter {
    pub fn new(style: PictureStyle) -> Painter {
        Painter { style, lettering: None, boards: Vec::new() }
    }

    /// As on a machine with no fonts installed.
    #[cfg(test)]
    pub fn without_system_fonts(style: PictureStyle) -> Painter {
        let lettering = Lettering::load(&style, FontSearch::without_system_fonts(style.language));
        Painter { lettering: Some(lettering), ..Painter::new(style) }
    }

    pub fn style(&self) -> &PictureStyle {
        &self.style
    }

    /// An opaque picture, with the same pixels for the same arguments. It has no cursor. No side is longer than 8192.
    pub fn paint(&mut self, scene: &Scene, width: u32, height: u32, motion: &Motion) -> Pixmap {
        self.paint_on_board(scene, width, height, |stamper| position::draw(stamper, scene, motion))
    }

    /// A board of this scene's game with every figure and mark on it, and the cursor, to take a palette from.
    pub fn paint_every_colour(&mut self, scene: &Scene, width: u32, height: u32) -> Pixmap {
        self.paint_on_board(scene, width, height, samples::draw)
    }

    /// Known after the first painting.
    pub fn font_problem(&self) -> Option<FontProblem> {
        self.lettering.as_ref()?.problem
    }

    pub(super) fn lettering(&mut self) -> &mut Lettering {
        load_once(&mut self.lettering, &self.style)
    }

    fn paint_on_board(&mut self, scene: &Scene, width: u32, height: u32, draw: impl FnOnce(&mut Stamper)) -> Pixmap {
        let geometry = BoardGeometry::new(scene, width, height);
        let style = &self.style;
        let lettering = load_once(&mut self.lettering, style);
        let mut board = match self.boards.iter().position(|board| board.geometry == geometry) {
            Some(index) => self.boards.remove(index),
            None => {
                let empty = empty_board::paint(scene, &geometry, style, lettering);
                CachedBoard { geometry, empty, sprites: SpriteCache::default() }
            }
        };
        let mut picture = board.empty.clone();
        draw(&mut Stamper { picture: &mut picture, geometry, style, lettering, cache: &mut board.sprites });
        self.boards.push(board);
        while self.boards.len() > MOST_BOARDS || (self.boards.len() > 1 && self.cached_bytes() > MOST_BYTES) {
            self.boards.remove(0);
        }
        picture
    }

    pub(super) fn cached_bytes(&self) -> usize {
        self.boards.iter().map(|board| board.empty.data().len() + board.sprites.bytes()).sum()
    }
}

fn load_once<'a>(lettering: &'a mut Option<Lettering>, style: &PictureStyle) -> &'a mut Lettering {
    lettering.get_or_insert_with(|| Lettering::load(style, FontSearch::new(style.language)))
}
