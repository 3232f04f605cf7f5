//! Text as shapes. Digits and Latin letters come from a built-in face, and the rest from the system's fonts.

use std::collections::HashMap;

use fontdb::ID;
use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, GlyphId};

use crate::rules::Side;
use crate::rules::xiangqi::{FILES, Piece, RED, Role, notation};
use crate::store::Pieces;
use crate::text::names;

use super::colour::Rgb;
use super::font_search::{FontSearch, Glyph};
use super::pen::Pen;
use super::shape::{Shape, Spot};
use super::style::{PictureStyle, in_language};

/// In ems, how far above the baseline the middle of a digit lies. That of a hanzi is close to it.
const MIDDLE_HEIGHT: f32 = 0.35;
/// In ems, the stroke that gives a thin face enough weight for a label.
const LABEL_WEIGHT: f32 = 0.042;
/// In ems. A Song or sans face fills its square more than a Kai face, and would touch the ring of a piece.
const LARGEST_PIECE_CHARACTER: f32 = 0.86;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FontProblem {
    /// The font of the settings was not found, or lacks the characters of the pieces.
    NamedFontUnusable,
    /// No font has the characters of the pieces, so icons are shown.
    NoChineseFont,
}

/// A line of text, in ems around its middle.
pub struct TextShape {
    /// What comes from thin faces, and is thickened by stroking it.
    thin: Shape,
    bold: Shape,
    pub width: f32,
}

impl TextShape {
    /// `size` is the length of an em.
    pub fn draw(&self, pen: &mut Pen, centre: Spot, size: f32, colour: Rgb) {
        self.draw_with_weight(pen, centre, size, LABEL_WEIGHT, colour);
    }

    /// `weight` is the ems by which thin strokes are widened.
    pub fn draw_with_weight(&self, pen: &mut Pen, centre: Spot, size: f32, weight: f32, colour: Rgb) {
        let mut pen = pen.at(centre, size);
        pen.fill(&self.bold, colour);
        pen.fill(&self.thin, colour);
        pen.stroke(&self.thin, weight, colour);
    }
}

pub struct Lettering {
    search: FontSearch,
    /// The face for the characters on the pieces.
    piece_face: Option<ID>,
    /// Faces found for other characters, such as those of the players' names.
    other_faces: Vec<ID>,
    glyphs: HashMap<char, Option<Glyph>>,
    /// What the pieces show, given the fonts that there are.
    pub pieces: Pieces,
    pub problem: Option<FontProblem>,
}

impl Lettering {
    pub fn load(style: &PictureStyle, mut search: FontSearch) -> Lettering {
        let needed = in_language(style.language, || characters_needed(style.pieces));
        let name = style.font.trim();
        let mut pieces = style.pieces;
        let mut problem = None;
        let mut piece_face = None;
        if !name.is_empty() {
            piece_face = search.find_named(name, &needed);
            if piece_face.is_none() {
                problem = Some(FontProblem::NamedFontUnusable);
            }
        }
        if pieces == Pieces::Hanzi && piece_face.is_none() {
            piece_face = search.find_any(&needed);
            if piece_face.is_none() {
                pieces = Pieces::Icons;
                // A font that the player named is the more useful thing to report.
                problem = problem.or(Some(FontProblem::NoChineseFont));
            }
        }
        Lettering { search, piece_face, other_faces: Vec::new(), glyphs: HashMap::new(), pieces, problem }
    }

    /// Whether some font has each character.
    pub fn can_write(&mut self, text: &str) -> bool {
        text.chars().all(|character| self.glyph(character).is_some())
    }

    /// A character that no font has becomes a box.
    pub fn shape(&mut self, text: &str) -> TextShape {
        let mut glyphs = Vec::new();
        for character in text.chars() {
            glyphs.extend(self.glyph(character).or_else(|| Some(Glyph::read(&built_in_face()?, GlyphId(0)))));
        }
        join(glyphs)
    }

    /// The character of a piece, centred on its outline and not on its baseline.
    pub fn piece_shape(&mut self, character: char) -> TextShape {
        let from_piece_face = self.piece_face.and_then(|face| self.search.glyph(face, character));
        let mut glyph = from_piece_face.or_else(|| self.glyph(character));
        if let Some(glyph) = &mut glyph
            && let Some(bounds) = glyph.shape.bounds()
        {
            let scale = (LARGEST_PIECE_CHARACTER / bounds.width().max(bounds.height())).min(1.0);
            let transform = Transform::from_translate(-bounds.left(), -bounds.top() - bounds.height() / 2.0)
                .post_scale(scale, scale)
                .post_translate(0.0, -MIDDLE_HEIGHT);
            glyph.shape = glyph.shape.clone().transformed(transform);
            glyph.advance = bounds.width() * scale;
        }
        join(glyph.into_iter().collect())
    }

    fn glyph(&mut self, character: char) -> Option<Glyph> {
        if let Some(known) = self.glyphs.get(&character) {
            return known.clone();
        }
        let found = built_in_glyph(character).or_else(|| self.system_glyph(character));
        self.glyphs.insert(character, found.clone());
        found
    }

    fn system_glyph(&mut self, character: char) -> Option<Glyph> {
        for &face in self.piece_face.iter().chain(&self.other_faces) {
            if let Some(glyph) = self.search.glyph(face, character) {
                return Some(glyph);
            }
        }
        let face = self.search.find_any(&character.to_string())?;
        self.other_faces.push(face);
        self.search.glyph(face, character)
    }
}

fn built_in_face() -> Option<Face<'static>> {
    Face::parse(epaint_default_fonts::UBUNTU_LIGHT, 0).ok()
}

fn built_in_glyph(character: char) -> Option<Glyph> {
    let face = built_in_face()?;
    Some(Glyph::read(&face, face.glyph_index(character)?))
}

/// What a font must have to letter a xiangqi board.
fn characters_needed(pieces: Pieces) -> String {
    let all_pieces = Side::BOTH.into_iter().flat_map(|side| Role::ALL.map(|role| Piece::new(side, role)));
    match pieces {
        Pieces::Hanzi => {
            let numerals = (1..=FILES).map(|number| notation::numeral(RED, number));
            all_pieces.map(names::hanzi).chain(numerals).chain(names::RIVER.get().chars()).collect()
        }
        Pieces::Letters => all_pieces.map(names::letter).collect(),
        Pieces::Icons => String::new(),
    }
}

fn join(glyphs: Vec<Glyph>) -> TextShape {
    let width: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
    let mut thin = PathBuilder::new();
    let mut bold = PathBuilder::new();
    let mut x = -width / 2.0;
    for glyph in glyphs {
        let builder = if glyph.is_bold { &mut bold } else { &mut thin };
        if let Some(path) = glyph.shape.transformed(Transform::from_translate(x, MIDDLE_HEIGHT)).path() {
            builder.push_path(path);
        }
        x += glyph.advance;
    }
    TextShape { thin: thin.into(), bold: bold.into(), width }
}
