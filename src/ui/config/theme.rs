//! Colours by role, from theme files, fitted to what the terminal can show.

use std::path::Path;

use ratatui::style::{Color, Style};
use toml_edit::Value;

use crate::rules::Side;
use crate::store::toml_file::{self, Expected, Fault, Rejection, TomlEntries};
use crate::ui::terminal::ColourDepth;

use super::colour::{TEXT_CONTRAST, in_palette, text_colour_in_palette, with_contrast};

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
    board, stone_board, line, label, piece, red_ink, black_ink, black_stone, white_stone,
    cursor, cursor_tint, target, target_tint, last, last_tint, danger, danger_tint, check_tint, mate_tint,
    hint, hint_tint, zone,
    accent, highlight, accent_ink, muted, red_text, warning,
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

/// A theme with a player's own file read over it.
struct RolesInFile {
    theme: Theme,
    /// Of the roles that the file sets.
    names: Vec<String>,
}

impl TomlEntries for RolesInFile {
    fn set(&mut self, key: &str, value: &Value) -> Result<(), Rejection> {
        self.theme.set(key, value)?;
        self.names.push(key.into());
        Ok(())
    }
}

impl RolesInFile {
    /// `board` also sets `stone_board`, and `accent` also sets `highlight`, unless the file sets those too.
    fn completed(self) -> Theme {
        let RolesInFile { mut theme, names } = self;
        let sets = |role: &str| names.iter().any(|name| name == role);
        if sets("board") && !sets("stone_board") {
            theme.stone_board = theme.board;
        }
        if sets("accent") && !sets("highlight") {
            theme.highlight = theme.accent;
        }
        theme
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
        let mut own = RolesInFile { theme, names: Vec::new() };
        let faults = toml_file::load(&folder.join(format!("{name}.toml")), &mut own);
        let mut theme = own.completed();
        if depth != ColourDepth::True {
            theme.reduce_to_palette();
        }
        (theme, faults)
    }

    /// Whether the board has colours of its own, without which the sides must differ in shape.
    pub fn has_colour(&self) -> bool {
        self.board != Color::Reset
    }

    pub fn stone(&self, side: Side) -> Color {
        if side == Side::First { self.black_stone } else { self.white_stone }
    }

    /// The colour of a xiangqi side: the ink of its characters in a picture, and its whole disc in text.
    pub fn side_ink(&self, side: Side) -> Color {
        if side == Side::First { self.red_ink } else { self.black_ink }
    }

    /// For signs and text on the light colour of a mark.
    pub fn on_tint(&self, tint: Color) -> Style {
        Style::new().fg(with_contrast(self.black_ink, tint, TEXT_CONTRAST)).bg(tint).bold()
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
        match self.highlight {
            Color::Reset => Style::new().reversed().bold(),
            bar => Style::new().fg(self.accent_ink).bg(bar).bold(),
        }
    }

    /// The nearest colours may have less contrast than the true ones, so inks are then corrected.
    fn reduce_to_palette(&mut self) {
        for on_terminal in [&mut self.accent, &mut self.muted, &mut self.red_text, &mut self.warning] {
            *on_terminal = text_colour_in_palette(*on_terminal);
        }
        for (_, colour) in self.roles() {
            *colour = in_palette(*colour);
        }
        self.red_ink = with_contrast(self.red_ink, self.piece, TEXT_CONTRAST);
        self.black_ink = with_contrast(self.black_ink, self.piece, TEXT_CONTRAST);
        self.accent_ink = with_contrast(self.accent_ink, self.highlight, TEXT_CONTRAST);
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
