//! Whether boards are pictures, from the settings and from what the terminal can do.

use crate::store::{Pictures, Settings};
use crate::text::{Phrase, settings};
use crate::ui::terminal::{Capabilities, ColourDepth, ImageSupport, PixelSize};

use super::theme::Theme;

/// The cell of a VT340, which Windows Terminal scales sixel images by. Assumed when a protocol is forced on a
/// terminal that does not give its own.
const ASSUMED_CELL: PixelSize = PixelSize { width: 10, height: 20 };
/// Larger pictures would take too long to paint and send.
const LARGEST_PICTURE: PixelSize = PixelSize { width: 3200, height: 2400 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureMode {
    pub protocol: Protocol,
    pub cell: PixelSize,
    pub largest: PixelSize,
    pub repaints_after_pause: bool,
}

/// Why boards are text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPictures {
    TurnedOff,
    Multiplexer,
    NoColour,
    NotAsked,
    Unsupported,
    UnknownCellSize,
}

impl PictureMode {
    pub fn choose(settings: &Settings, capabilities: Capabilities, theme: &Theme) -> Result<PictureMode, NoPictures> {
        let graphics = capabilities.graphics;
        if settings.pictures == Pictures::Off {
            return Err(NoPictures::TurnedOff);
        }
        if graphics.support == ImageSupport::Multiplexer {
            return Err(NoPictures::Multiplexer);
        }
        if capabilities.colour_depth == ColourDepth::None || *theme == Theme::default() {
            return Err(NoPictures::NoColour);
        }
        let protocol = match (settings.pictures, graphics.support) {
            (Pictures::Kitty, _) | (Pictures::Auto, ImageSupport::Kitty) => Protocol::Kitty,
            (Pictures::Sixel, _) | (Pictures::Auto, ImageSupport::Sixel) => Protocol::Sixel,
            (_, ImageSupport::NotAsked) => return Err(NoPictures::NotAsked),
            _ => return Err(NoPictures::Unsupported),
        };
        let cell = match graphics.cell {
            Some(cell) => cell,
            None if settings.pictures == Pictures::Auto => return Err(NoPictures::UnknownCellSize),
            None => ASSUMED_CELL,
        };
        let mut largest = LARGEST_PICTURE;
        if let Some(limit) = graphics.largest_sixel.filter(|_| protocol == Protocol::Sixel) {
            largest = PixelSize { width: limit.width.min(largest.width), height: limit.height.min(largest.height) };
        }
        Ok(PictureMode { protocol, cell, largest, repaints_after_pause: graphics.forgets_old_sixels })
    }
}

impl Protocol {
    pub fn name(self) -> &'static str {
        match self {
            Protocol::Kitty => "kitty",
            Protocol::Sixel => "sixel",
        }
    }
}

impl NoPictures {
    pub fn reason(self) -> Phrase {
        match self {
            NoPictures::TurnedOff => settings::TEXT_BY_CHOICE,
            NoPictures::Multiplexer => settings::TEXT_IN_MULTIPLEXER,
            NoPictures::NoColour => settings::TEXT_WITHOUT_COLOUR,
            NoPictures::NotAsked if cfg!(unix) => settings::TEXT_UNTIL_RESTART,
            NoPictures::NotAsked => settings::TEXT_UNLESS_CHOSEN,
            NoPictures::Unsupported => settings::TEXT_UNSUPPORTED,
            NoPictures::UnknownCellSize => settings::TEXT_WITHOUT_CELL_SIZE,
        }
    }
}
