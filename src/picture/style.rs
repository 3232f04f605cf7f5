//! What the settings and the theme decide about a picture.

use crate::base::Language;
use crate::rules::Side;
use crate::store::Pieces;
use crate::text;

use super::colour::{Rgb, browned, shade};

#[derive(Clone, Debug, PartialEq)]
pub struct PictureStyle {
    pub colours: Colours,
    pub pieces: Pieces,
    /// A family name or the path of a font file. Empty chooses one.
    pub font: String,
    pub language: Language,
}

/// The theme's roles that pictures use. `assets/themes/wood.toml` explains them.
#[derive(Clone, Debug, PartialEq)]
pub struct Colours {
    pub board: Rgb,
    pub line: Rgb,
    pub label: Rgb,
    pub piece: Rgb,
    pub red_ink: Rgb,
    pub black_ink: Rgb,
    pub black_stone: Rgb,
    pub white_stone: Rgb,
    pub cursor: Rgb,
    pub target: Rgb,
    pub target_tint: Rgb,
    pub last: Rgb,
    pub last_tint: Rgb,
    pub danger: Rgb,
    pub danger_tint: Rgb,
    pub hint: Rgb,
    pub hint_tint: Rgb,
    pub zone: Rgb,
}

impl Colours {
    pub(super) fn ink(&self, side: Side) -> Rgb {
        if side == Side::First { self.red_ink } else { self.black_ink }
    }

    pub(super) fn stone(&self, side: Side) -> Rgb {
        if side == Side::First { self.black_stone } else { self.white_stone }
    }

    /// The dark wood around the board.
    pub(super) fn frame(&self) -> Rgb {
        browned(shade(self.board, 0.46, 2.4))
    }

    /// Thin lines need a stronger colour than the text board's.
    pub(super) fn grid(&self) -> Rgb {
        shade(self.line, 0.68, 1.15)
    }
}

/// Runs `work` with the thread's language set to another.
pub fn in_language<T>(language: Language, work: impl FnOnce() -> T) -> T {
    let before = text::language();
    text::set_language(language);
    let result = work();
    text::set_language(before);
    result
}
