//! The settings in `config.toml`, apart from the keys, which the keymap reads.

use crate::rules::named;
use crate::rules::xiangqi::Notation;

use super::Language;
use super::table::stored;

named! {
    pub enum Pieces {
        Hanzi = "hanzi",
        Letters = "letters",
    }
}

named! {
    /// The characters that draw the board.
    pub enum Lines {
        Unicode = "unicode",
        Ascii = "ascii",
    }
}

stored! {
    /// `None` is `auto`.
    pub struct Settings {
        language: Option<Language> = None,
        theme: String = "wood".into(),
        pieces: Pieces = Pieces::Hanzi,
        lines: Option<Lines> = None,
        notation: Option<Notation> = None,
        flip_each_turn: bool = false,
        move_marks: bool = true,
        shape_names: bool = true,
        bell: bool = false,
        mouse: bool = true,
    }
}
