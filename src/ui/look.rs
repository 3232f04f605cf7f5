//! How things are drawn, from the settings and from what the terminal can do.

use ratatui::style::Style;

use crate::rules::xiangqi::{Notation, Piece, Role};
use crate::rules::{Colour, Kind, Side};
use crate::store::{Lines, Pieces, Settings};
use crate::text::names;

use super::theme::{Depth, Theme};

/// What was learned about the terminal at start.
#[derive(Clone, Copy, Debug)]
pub struct Abilities {
    pub depth: Depth,
    /// Box drawing and its like take two columns, as in many Chinese terminals.
    pub wide_symbols: bool,
}

#[derive(Clone, Debug)]
pub struct Look {
    pub theme: Theme,
    /// Lines and marks are ASCII.
    pub ascii: bool,
    /// Pieces are hanzi. Without them, English screens use no Chinese at all.
    pub hanzi: bool,
    pub notation: Notation,
}

impl Look {
    pub fn new(settings: &Settings, abilities: Abilities, theme: Theme) -> Look {
        let hanzi = settings.pieces == Pieces::Hanzi;
        Look {
            theme,
            ascii: settings.lines.map_or(abilities.wide_symbols, |lines| lines == Lines::Ascii),
            hanzi,
            notation: settings.notation.unwrap_or(if hanzi { Notation::Chinese } else { Notation::Wxf }),
        }
    }

    /// Whether pieces and stones can be discs, which are made of coloured blocks.
    pub fn has_discs(&self) -> bool {
        !self.ascii && self.theme.has_colour()
    }

    /// Two columns wide.
    pub fn piece(&self, piece: Piece) -> String {
        if self.hanzi { names::hanzi(piece).into() } else { format!("{} ", names::letter(piece)) }
    }

    /// A small stone, and its style on a patch of the board's colour.
    pub fn stone(&self, side: Side) -> (&'static str, Style) {
        let (glyph, colour) = match side {
            Side::First => (if self.ascii { "X" } else { "●" }, self.theme.black_stone),
            Side::Second if self.has_discs() => ("●", self.theme.white_stone),
            Side::Second => (if self.ascii { "O" } else { "○" }, self.theme.white_stone),
        };
        (glyph, Style::new().fg(colour).bg(self.theme.board).bold())
    }

    /// A piece as it looks on the board, for use in text.
    pub fn piece_token(&self, piece: Piece) -> (String, Style) {
        (self.piece(piece), self.piece_style(piece.side))
    }

    pub fn piece_style(&self, side: Side) -> Style {
        let ink = if side == Side::First { self.theme.red_ink } else { self.theme.black_ink };
        let style = Style::new().fg(ink).bg(self.theme.piece).bold();
        if side == Side::Second && !self.theme.has_colour() { style.reversed() } else { style }
    }

    /// What stands for a side: a piece that bears its colour, or its stone.
    pub fn token(&self, kind: Kind, side: Side) -> (String, Style) {
        match (kind, self.stone(side)) {
            (Kind::Xiangqi, _) if self.hanzi => (names::colour_hanzi(side).into(), self.piece_style(side)),
            (Kind::Xiangqi, _) => self.piece_token(Piece::new(side, Role::General)),
            (_, (stone, style)) => (format!(" {stone} "), style),
        }
    }

    /// The style of text that belongs to a side.
    pub fn side_text(&self, kind: Kind, side: Side) -> Style {
        if kind.colour(side) == Colour::Red { Style::new().fg(self.theme.red_text) } else { Style::new() }
    }
}
