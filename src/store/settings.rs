//! The settings in `config.toml`, apart from the keys, which the keymap reads.

use std::path::Path;

use crate::base::{Language, named};
use crate::engine::{Program, Threads};
use crate::rules::Kind;
use crate::rules::xiangqi::Notation;

use super::toml_file::{NamedValues, stored};

named! {
    pub enum Pieces {
        Hanzi = "hanzi",
        Letters = "letters",
        /// Pictograms on a picture board, and letters on a text one.
        Icons = "icons",
    }
}

named! {
    /// The characters that draw the board.
    pub enum Lines {
        Unicode = "unicode",
        Ascii = "ascii",
    }
}

named! {
    /// How boards are sent to the terminal as pictures.
    pub enum Pictures {
        Auto = "auto",
        Kitty = "kitty",
        Sixel = "sixel",
        Off = "off",
    }
}

named! {
    /// How far a cursor key goes on a xiangqi board.
    pub enum CursorMode {
        Step = "step",
        /// To the nearest piece that can move, or the nearest target.
        Snap = "snap",
    }
}

stored! {
    /// `None` is `auto`.
    pub struct Settings {
        language: Option<Language> = None,
        theme: String = "wood".into(),
        pieces: Pieces = Pieces::Hanzi,
        /// The family name or the file of the font on picture boards, or empty to choose one.
        font: String = String::new(),
        pictures: Pictures = Pictures::Auto,
        animation: bool = true,
        lines: Option<Lines> = None,
        notation: Option<Notation> = None,
        cursor: CursorMode = CursorMode::Step,
        flip_each_turn: bool = false,
        move_marks: bool = true,
        piece_key: bool = true,
        shape_names: bool = true,
        computer_resigns: bool = true,
        threads: Threads = Threads::Auto,
        bell: bool = false,
        mouse: bool = true,
        /// The path of an external engine, or empty for the built-in one.
        xiangqi_engine: String = String::new(),
        gomoku_engine: String = String::new(),
        xiangqi_engine_options: NamedValues = Vec::new(),
        gomoku_engine_options: NamedValues = Vec::new(),
    }
}

impl Settings {
    /// The engine at the path that was `given`, or else the one that is set. Both get the options that are set.
    pub fn engine(&self, kind: Kind, given: Option<&Path>) -> Option<Program> {
        let (path, options) = match kind {
            Kind::Xiangqi => (&self.xiangqi_engine, &self.xiangqi_engine_options),
            Kind::Gomoku => (&self.gomoku_engine, &self.gomoku_engine_options),
            Kind::LineGo => return None,
        };
        let path = given.map(Path::to_owned).or_else(|| (!path.is_empty()).then(|| super::typed_path(path)))?;
        Some(Program { path, options: options.clone() })
    }
}
