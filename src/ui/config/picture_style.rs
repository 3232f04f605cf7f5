//! The style of pictures that follows from the settings. It needs no terminal.

use ratatui::style::Color;

use crate::picture::{Colours, PictureStyle};
use crate::store::toml_file;
use crate::text;
use crate::ui::terminal::ColourDepth;

use super::colour::rgb_of;
use super::preferences::Preferences;
use super::theme::Theme;

impl Preferences {
    /// The first call after a change of settings reads the theme's file, for colours that have not been fitted to a terminal.
    pub fn picture_style(&self) -> PictureStyle {
        let colours = self.picture_colours.get_or_init(|| {
            let (theme, _) = Theme::load(&self.settings.theme, &self.paths.themes(), ColourDepth::True);
            colours_of(&theme)
        });
        PictureStyle {
            colours: colours.clone(),
            pieces: self.settings.pieces,
            font: self.settings.font.clone(),
            language: text::language(),
        }
    }
}

/// A role that is left to the terminal takes wood's colour.
fn colours_of(theme: &Theme) -> Colours {
    let mut wood = Theme::default();
    toml_file::parse(include_str!("../../../assets/themes/wood.toml"), &mut wood);
    let colour = |role: fn(&Theme) -> Color| rgb(role(theme)).or(rgb(role(&wood))).unwrap_or_default();
    Colours {
        board: colour(|theme| theme.board),
        line: colour(|theme| theme.line),
        label: colour(|theme| theme.label),
        piece: colour(|theme| theme.piece),
        red_ink: colour(|theme| theme.red_ink),
        black_ink: colour(|theme| theme.black_ink),
        black_stone: colour(|theme| theme.black_stone),
        white_stone: colour(|theme| theme.white_stone),
        cursor: colour(|theme| theme.cursor),
        target: colour(|theme| theme.target),
        target_tint: colour(|theme| theme.target_tint),
        last: colour(|theme| theme.last),
        last_tint: colour(|theme| theme.last_tint),
        danger: colour(|theme| theme.danger),
        danger_tint: colour(|theme| theme.danger_tint),
        hint: colour(|theme| theme.hint),
        hint_tint: colour(|theme| theme.hint_tint),
        zone: colour(|theme| theme.zone),
    }
}

fn rgb(colour: Color) -> Option<[u8; 3]> {
    // Terminals differ in the first 16 colours. These are soft enough for a board.
    const FIRST_SIXTEEN: [u32; 16] = [
        0x000000, 0xc01c1c, 0x2e9e44, 0xd6ac52, 0x1c50c8, 0xa030b0, 0x20a0b0, 0xd0d0d0, //
        0x707070, 0xf05050, 0x70e080, 0xffe860, 0x6090ff, 0xf090f0, 0x80e8f0, 0xffffff,
    ];
    match colour {
        Color::Indexed(index @ ..16) => rgb_of(Color::from_u32(FIRST_SIXTEEN[usize::from(index)])),
        _ => rgb_of(colour),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Paths, write_atomically};

    #[test]
    fn a_players_theme_gives_true_colours_with_wood_for_the_rest() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::under(home.path());
        let wood = Preferences::load(&paths).picture_style().colours;
        let theme = b"board = '#123456'\nline = 180\nlabel = 244\npiece = 'default'\n";
        write_atomically(&paths.themes().join("mine.toml"), theme).unwrap();
        write_atomically(&paths.settings(), b"theme = 'mine'\nfont = 'KaiTi'\n").unwrap();
        let style = Preferences::load(&paths).picture_style();
        let wanted = Colours { board: [0x12, 0x34, 0x56], line: [215, 175, 135], label: [128; 3], ..wood.clone() };
        assert_eq!(style.colours, wanted);
        assert_eq!(style.font, "KaiTi");

        write_atomically(&paths.settings(), b"theme = 'mono'\n").unwrap();
        assert_eq!(Preferences::load(&paths).picture_style().colours, wood);
    }
}
