//! Finding a face among the system's fonts, and reading outlines from it.

use std::cmp::Reverse;
use std::collections::HashSet;

use fontdb::{Database, FaceInfo, ID, Style};
use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::base::Language;
use crate::store::typed_path;

use super::shape::Shape;

/// Parts of family names, in lower case.
const KAI_NAMES: [&str; 7] = ["kaiti", "dfkai", "tw-kai", "ukai", "wenkai", "biaukai", "楷"];
const SONG_NAMES: [&str; 7] = ["song", "simsun", "ming", "serif", "mincho", "宋", "明"];
/// The last word of the name of a family that follows one region's character forms.
const MAINLAND_SUFFIXES: [&str; 3] = [" sc", " cn", " gb"];
const TAIWAN_SUFFIXES: [&str; 2] = [" tc", " tw"];

/// A character's outline, in ems from the start of its baseline.
#[derive(Clone)]
pub struct Glyph {
    pub shape: Shape,
    pub advance: f32,
    /// Its face has thick strokes already.
    pub is_bold: bool,
}

impl Glyph {
    pub fn read(face: &Face, id: GlyphId) -> Glyph {
        let em = f32::from(face.units_per_em());
        let mut outline = GlyphOutline(PathBuilder::new());
        face.outline_glyph(id, &mut outline);
        Glyph {
            shape: Shape::from(outline.0).transformed(Transform::from_scale(1.0 / em, -1.0 / em)),
            advance: f32::from(face.glyph_hor_advance(id).unwrap_or(0)) / em,
            is_bold: face.weight().to_number() >= 600,
        }
    }
}

struct GlyphOutline(PathBuilder);

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// The font folders are read only when a search needs them.
pub struct FontSearch {
    database: Database,
    has_read_folders: bool,
    language: Language,
}

impl FontSearch {
    pub fn new(language: Language) -> FontSearch {
        FontSearch { database: Database::new(), has_read_folders: false, language }
    }

    /// As on a machine with no fonts installed.
    #[cfg(test)]
    pub fn without_system_fonts(language: Language) -> FontSearch {
        FontSearch { has_read_folders: true, ..FontSearch::new(language) }
    }

    /// The best face that has all the characters, from the font file or the family of this name.
    pub fn find_named(&mut self, name: &str, characters: &str) -> Option<ID> {
        let path = typed_path(name);
        if path.is_file() {
            let faces_in_file = self.database.load_font_source(fontdb::Source::File(path));
            return self.best_of(|face| faces_in_file.contains(&face.id), characters);
        }
        self.read_folders();
        let name = name.to_lowercase();
        self.best_of(|face| family_names(face).contains(&name), characters)
    }

    /// The best face that has all the characters.
    pub fn find_any(&mut self, characters: &str) -> Option<ID> {
        self.read_folders();
        self.best_of(|_| true, characters)
    }

    pub fn glyph(&self, face: ID, character: char) -> Option<Glyph> {
        self.with_face(face, |face| Some(Glyph::read(face, face.glyph_index(character)?)))?
    }

    fn read_folders(&mut self) {
        if !self.has_read_folders {
            self.database.load_system_fonts();
            self.has_read_folders = true;
        }
    }

    fn best_of(&self, is_wanted: impl Fn(&FaceInfo) -> bool, characters: &str) -> Option<ID> {
        let mut faces: Vec<&FaceInfo> = self.database.faces().filter(|face| is_wanted(face)).collect();
        faces.sort_by_cached_key(|face| (Reverse(merit(face, self.language)), face.post_script_name.clone()));
        let mut ids = faces.into_iter().map(|face| face.id);
        ids.find(|&id| self.with_face(id, |face| has_outlines(face, characters)) == Some(true))
    }

    fn with_face<T>(&self, id: ID, read: impl FnOnce(&Face) -> T) -> Option<T> {
        self.database.with_face_data(id, |data, index| Some(read(&Face::parse(data, index).ok()?)))?
    }
}

/// Bitmap fonts have no outlines, and a last-resort font has one placeholder for many characters.
fn has_outlines(face: &Face, characters: &str) -> bool {
    let characters: HashSet<char> = characters.chars().collect();
    let mut seen = HashSet::new();
    for character in characters {
        let Some(id) = face.glyph_index(character) else { return false };
        if !seen.insert(id) || Glyph::read(face, id).shape.path().is_none() {
            return false;
        }
    }
    true
}

fn family_names(face: &FaceInfo) -> Vec<String> {
    face.families.iter().map(|(name, _)| name.to_lowercase()).collect()
}

/// How well a face suits pieces. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_upright: bool,
    is_kai: bool,
    is_bold_song: bool,
    nearness_to_bold: Reverse<u16>,
    suits_region: bool,
}

fn merit(face: &FaceInfo, language: Language) -> Merit {
    let names = family_names(face);
    let mentions = |parts: &[&str]| names.iter().any(|name| parts.iter().any(|part| name.contains(part)));
    let suffixes: &[&str] = if language == Language::Traditional { &TAIWAN_SUFFIXES } else { &MAINLAND_SUFFIXES };
    Merit {
        is_upright: face.style == Style::Normal,
        is_kai: mentions(&KAI_NAMES),
        is_bold_song: mentions(&SONG_NAMES) && face.weight.0 >= 600,
        nearness_to_bold: Reverse(face.weight.0.abs_diff(700)),
        suits_region: names.iter().any(|name| suffixes.iter().any(|suffix| name.ends_with(suffix))),
    }
}
