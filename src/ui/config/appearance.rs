//! How things are drawn, from the settings and from what the terminal can do.

use ratatui::style::Style;

use crate::rules::xiangqi::{Notation, Piece, Role};
use crate::rules::{Colour, Kind, Side};
use crate::store::{Lines, Pieces, Settings};
use crate::text::names;
use crate::ui::terminal::Capabilities;

use super::picture_mode::{NoPictures, PictureMode};
use super::theme::Theme;

#[derive(Clone, Debug)]
pub struct Appearance {
    pub theme: Theme,
    /// Lines and marks are ASCII.
    pub ascii: bool,
    /// Pieces are hanzi. Without them, English screens use no Chinese at all.
    pub hanzi: bool,
    pub notation: Notation,
    pub pictures: Result<PictureMode, NoPictures>,
}

/// A piece or a stone, small enough to stand in a line of text.
pub struct Symbol {
    pub text: String,
    pub style: Style,
}

impl Appearance {
    pub fn new(settings: &Settings, capabilities: Capabilities, theme: Theme) -> Appearance {
        let hanzi = settings.pieces == Pieces::Hanzi;
        Appearance {
            pictures: PictureMode::choose(settings, capabilities, &theme),
            theme,
            ascii: settings.lines.map_or(capabilities.wide_symbols, |lines| lines == Lines::Ascii),
            hanzi,
            notation: settings.notation.unwrap_or(if hanzi { Notation::Chinese } else { Notation::Wxf }),
        }
    }

    /// Whether pieces and stones can be discs, which are made of coloured blocks.
    pub fn has_discs(&self) -> bool {
        !self.ascii && self.theme.has_colour()
    }

    /// Whether boards are pictures, and not text.
    pub fn shows_pictures(&self) -> bool {
        self.pictures.is_ok()
    }

    /// One of two spellings of a sign.
    pub fn glyph(&self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { unicode }
    }

    /// Two columns wide.
    pub fn piece_text(&self, piece: Piece) -> String {
        if self.hanzi { names::hanzi(piece).into() } else { format!("{} ", names::letter(piece)) }
    }

    pub fn piece_style(&self, side: Side) -> Style {
        let ink = if side == Side::First { self.theme.red_ink } else { self.theme.black_ink };
        let style = Style::new().fg(ink).bg(self.theme.piece).bold();
        if side == Side::Second && !self.theme.has_colour() { style.reversed() } else { style }
    }

    pub fn piece_symbol(&self, piece: Piece) -> Symbol {
        Symbol { text: self.piece_text(piece), style: self.piece_style(piece.side) }
    }

    /// One column wide.
    pub fn stone_text(&self, side: Side) -> &'static str {
        match side {
            Side::First => self.glyph("●", "X"),
            Side::Second if self.has_discs() => "●",
            Side::Second => self.glyph("○", "O"),
        }
    }

    /// With no background.
    pub fn stone_style(&self, side: Side) -> Style {
        Style::new().fg(self.theme.stone(side)).bold()
    }

    /// What stands for a side: a piece that bears its colour, or its stone on a patch of the board.
    pub fn side_symbol(&self, kind: Kind, side: Side) -> Symbol {
        match kind {
            Kind::Xiangqi if self.hanzi => {
                Symbol { text: names::colour_hanzi(side).into(), style: self.piece_style(side) }
            }
            Kind::Xiangqi => self.piece_symbol(Piece::new(side, Role::General)),
            Kind::Gomoku | Kind::LineGo => Symbol {
                text: format!(" {} ", self.stone_text(side)),
                style: self.stone_style(side).bg(self.theme.board),
            },
        }
    }

    /// The style of text that belongs to a side.
    pub fn side_style(&self, kind: Kind, side: Side) -> Style {
        if kind.colour(side) == Colour::Red { Style::new().fg(self.theme.red_text) } else { Style::new() }
    }
}
