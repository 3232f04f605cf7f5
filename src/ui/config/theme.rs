//! Colours by role, from theme files, fitted to what the terminal can show.

use std::path::Path;

use ratatui::style::{Color, Style};
use toml_edit::Value;

use crate::rules::Side;
use crate::store::toml_file::{self, Expected, Fault, Rejection, TomlEntries};
use crate::ui::terminal::ColourDepth;

/// The theme with no colour at all, which needs no file.
const MONO: &str = "mono";
const WOOD: &str = "wood";
const BASIC: &str = "basic";
const BUILT_IN: [(&str, &str); 5] = [
    (WOOD, include_str!("../../../assets/themes/wood.toml")),
    ("night", include_str!("../../../assets/themes/night.toml")),
    ("paper", include_str!("../../../assets/themes/paper.toml")),
    ("colour-blind", include_str!("../../../assets/themes/colour-blind.toml")),
    (BASIC, include_str!("../../../assets/themes/basic.toml")),
];

macro_rules! roles {
    ($($role:ident),* $(,)?) => {
        /// `assets/themes/wood.toml` explains the roles.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Theme {
            $(pub $role: Color,)*
        }

        impl Theme {
            fn roles(&mut self) -> impl Iterator<Item = (&'static str, &mut Color)> {
                [$((stringify!($role), &mut self.$role),)*].into_iter()
            }
        }
    };
}
roles! {
    board, line, label, piece, red_ink, black_ink, black_stone, white_stone,
    cursor, cursor_tint, target, target_tint, last, last_tint, danger, danger_tint, hint, hint_tint, zone,
    accent, accent_ink, muted, red_text, warning,
}

impl TomlEntries for Theme {
    fn set(&mut self, key: &str, value: &Value) -> Result<(), Rejection> {
        let (_, colour) = self.roles().find(|(role, _)| *role == key).ok_or(Rejection::UnknownKey)?;
        let read = match value.as_str() {
            Some("default") => Some(Color::Reset),
            Some(hex) => hex.parse().ok().filter(|colour| matches!(colour, Color::Rgb(..))),
            None => value.as_integer().and_then(|index| index.try_into().ok()).map(Color::Indexed),
        };
        *colour = read.ok_or(Rejection::BadValue(Expected::Colour))?;
        Ok(())
    }
}

impl Theme {
    /// The built-in themes, then the user's own.
    pub fn names(folder: &Path) -> Vec<String> {
        let mut names: Vec<String> = BUILT_IN.iter().map(|theme| theme.0).chain([MONO]).map(String::from).collect();
        let mut own = crate::store::names_in(folder, "toml");
        own.retain(|name| !names.contains(name));
        names.extend(own);
        names
    }

    /// A theme, and the faults in its file. A user's file goes over the built-in theme of its name, or over wood.
    pub fn load(name: &str, folder: &Path, depth: ColourDepth) -> (Theme, Vec<Fault>) {
        let mut theme = Theme::default();
        if name == MONO || depth == ColourDepth::None {
            return (theme, Vec::new());
        }
        let name = if depth == ColourDepth::Sixteen { BASIC } else { name };
        for (built_in, text) in BUILT_IN {
            if built_in == WOOD || built_in == name {
                toml_file::parse(text, &mut theme);
            }
        }
        let faults = toml_file::load(&folder.join(format!("{name}.toml")), &mut theme);
        if depth != ColourDepth::True {
            for (_, colour) in theme.roles() {
                *colour = in_palette(*colour);
            }
        }
        (theme, faults)
    }

    /// Whether the board has colours of its own, without which discs cannot be drawn.
    pub fn has_colour(&self) -> bool {
        self.board != Color::Reset
    }

    pub fn stone(&self, side: Side) -> Color {
        if side == Side::First { self.black_stone } else { self.white_stone }
    }

    pub fn quiet(&self) -> Style {
        Style::new().fg(self.muted)
    }

    pub fn heading(&self) -> Style {
        Style::new().fg(self.accent).bold()
    }

    pub fn alarm(&self) -> Style {
        Style::new().fg(self.warning).bold()
    }

    /// The bar under whatever has the focus.
    pub fn highlight(&self) -> Style {
        match self.accent {
            Color::Reset => Style::new().reversed().bold(),
            accent => Style::new().fg(self.accent_ink).bg(accent).bold(),
        }
    }
}

/// The nearest colour of the 256-colour palette's cube or grey ramp.
fn in_palette(colour: Color) -> Color {
    const LEVELS: [i32; 6] = [0, 95, 135, 175, 215, 255];
    let Color::Rgb(red, green, blue) = colour else { return colour };
    let wanted = [red, green, blue].map(i32::from);
    let [r, g, b] = wanted.map(|value| (0..6).min_by_key(|&level| (LEVELS[level] - value).abs()).unwrap_or(0));
    let grey = ((wanted.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    let distance = |shown: [i32; 3]| shown.iter().zip(wanted).map(|(a, b)| (a - b).pow(2)).sum::<i32>();
    if distance([8 + 10 * grey; 3]) < distance([LEVELS[r], LEVELS[g], LEVELS[b]]) {
        Color::Indexed(232 + grey as u8)
    } else {
        Color::Indexed((16 + 36 * r + 6 * g + b) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn built_in_themes_have_no_faults_and_wood_fills_every_role() {
        for (name, text) in BUILT_IN {
            let mut theme = Theme::default();
            assert_eq!(toml_file::parse(text, &mut theme), [], "{name}");
            assert!(name != "wood" || theme.roles().all(|(_, colour)| *colour != Color::Reset));
        }
    }

    #[test]
    fn colours_fit_the_terminal() {
        let load = |depth| Theme::load("wood", Path::new("no such folder"), depth).0;
        assert_eq!(load(ColourDepth::Palette).board, Color::Indexed(180));
        assert!(load(ColourDepth::Sixteen).roles().all(|(_, it)| matches!(it, Color::Indexed(..16) | Color::Reset)));
        assert_eq!(load(ColourDepth::None), Theme::default());
    }
}
