//! What the terminal can do, learned once at start.

use super::graphics::Graphics;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub colour_depth: ColourDepth,
    /// Box drawing and its like take two columns, as in many Chinese terminals.
    pub wide_symbols: bool,
    pub graphics: Graphics,
}

impl Capabilities {
    /// A terminal with narrow symbols and no images.
    pub fn plain(colour_depth: ColourDepth) -> Capabilities {
        Capabilities { colour_depth, wide_symbols: false, graphics: Graphics::default() }
    }
}

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Sixteen,
    Palette,
    True,
}

/// Parts of TERM that promise 256 colours.
const PALETTE_TERMS: [&str; 6] = ["256", "direct", "kitty", "alacritty", "foot", "ghostty"];
/// Terminals that set one of these have 256 colours, whatever TERM says.
const PALETTE_VARIABLES: [&str; 4] = ["XTERM_VERSION", "VTE_VERSION", "TERM_PROGRAM", "TMUX"];

impl ColourDepth {
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> ColourDepth {
        let term = variable("TERM").unwrap_or_default();
        let wants_no_colour = variable("NO_COLOR").is_some_and(|value| !value.is_empty());
        if wants_no_colour || term.starts_with("vt") || term.ends_with("-mono") {
            return ColourDepth::None;
        }
        if matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit")) {
            return ColourDepth::True;
        }
        let term_has_palette = PALETTE_TERMS.iter().any(|part| term.contains(part));
        let is_known = PALETTE_VARIABLES.iter().any(|name| variable(name).is_some());
        // Windows sets no TERM, and shows 256 colours.
        if term_has_palette || is_known || term.is_empty() { ColourDepth::Palette } else { ColourDepth::Sixteen }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(variables: &[(&str, &str)]) -> ColourDepth {
        ColourDepth::detect(|wanted| {
            variables.iter().find(|(name, _)| *name == wanted).map(|(_, value)| (*value).into())
        })
    }

    #[test]
    fn the_colour_depth_follows_the_environment() {
        assert_eq!(detect(&[("TERM", "xterm"), ("COLORTERM", "24bit")]), ColourDepth::True);
        assert_eq!(detect(&[("TERM", "xterm-256color"), ("COLORTERM", "1")]), ColourDepth::Palette);
        assert_eq!(detect(&[("TERM", "xterm"), ("XTERM_VERSION", "XTerm(379)")]), ColourDepth::Palette);
        assert_eq!(detect(&[("TERM", "linux")]), ColourDepth::Sixteen);
        assert_eq!(detect(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), ColourDepth::None);
    }
}
