//! Contrast between colours, as WCAG 2 measures it, and the 256-colour palette.

use ratatui::style::Color;

/// The least contrast between text and its background.
pub const TEXT_CONTRAST: f32 = 4.5;

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// As xterm shows them. Every terminal has its own.
const FIRST_SIXTEEN: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00,
    0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
/// The steps by which [`with_contrast`] goes from a colour to black or white.
const SHADES: u16 = 16;

/// From 1 to 21. `None` if either is the terminal's default colour, which is unknown.
pub fn contrast(one: Color, other: Color) -> Option<f32> {
    Some(contrast_of(rgb_of(one)?, rgb_of(other)?))
}

/// The ink, made darker or lighter if it has less than this contrast on a background. A palette colour stays one.
pub fn with_contrast(ink: Color, background: Color, least: f32) -> Color {
    let Some(start) = rgb_of(ink) else { return ink };
    let Some(behind) = rgb_of(background) else { return ink };
    if contrast_of(start, behind) >= least {
        return ink;
    }
    let end = if contrast_of(BLACK, behind) > contrast_of(WHITE, behind) { BLACK } else { WHITE };
    if matches!(ink, Color::Indexed(..16)) {
        return Color::Indexed(if end == BLACK { 0 } else { 15 });
    }
    let mut shade = ink;
    for step in 1..=SHADES {
        let mix = |channel: usize| u16::from(start[channel]) * (SHADES - step) + u16::from(end[channel]) * step;
        let [red, green, blue] = [0, 1, 2].map(|channel| (mix(channel) / SHADES) as u8);
        shade = Color::Rgb(red, green, blue);
        if matches!(ink, Color::Indexed(_)) {
            shade = in_palette(shade);
        }
        if contrast(shade, background).is_some_and(|contrast| contrast >= least) {
            break;
        }
    }
    shade
}

/// The nearest colour of the 256-colour palette's cube or grey ramp.
pub fn in_palette(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    let wanted = [red, green, blue];
    let [r, g, b] = wanted
        .map(|value| (0..6u8).min_by_key(|&level| CUBE_LEVELS[usize::from(level)].abs_diff(value)).unwrap_or_default());
    let in_cube = 16 + 36 * r + 6 * g + b;
    let mean = wanted.into_iter().map(i32::from).sum::<i32>() / 3;
    let in_ramp = 232 + ((mean - 3) / 10).clamp(0, 23) as u8;
    Color::Indexed(if distance(in_ramp, wanted) < distance(in_cube, wanted) { in_ramp } else { in_cube })
}

/// As [`in_palette`], but a colour that can be read on both black and white stays so.
pub fn text_colour_in_palette(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    let wanted = [red, green, blue];
    if !reads_on_black_and_white(wanted) {
        return in_palette(colour);
    }
    let readable = (16..=255).filter(|&index| reads_on_black_and_white(palette_rgb(index)));
    readable.min_by_key(|&index| distance(index, wanted)).map_or(Color::Reset, Color::Indexed)
}

fn reads_on_black_and_white(ink: [u8; 3]) -> bool {
    contrast_of(ink, BLACK) >= TEXT_CONTRAST && contrast_of(ink, WHITE) >= TEXT_CONTRAST
}

/// Squared.
fn distance(index: u8, wanted: [u8; 3]) -> u32 {
    palette_rgb(index).into_iter().zip(wanted).map(|(shown, wanted)| u32::from(shown.abs_diff(wanted)).pow(2)).sum()
}

pub fn rgb_of(colour: Color) -> Option<[u8; 3]> {
    match colour {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index) => Some(palette_rgb(index)),
        _ => None,
    }
}

fn palette_rgb(index: u8) -> [u8; 3] {
    match index {
        0..16 => {
            let [_, red, green, blue] = FIRST_SIXTEEN[usize::from(index)].to_be_bytes();
            [red, green, blue]
        }
        16..232 => [36, 6, 1].map(|place| CUBE_LEVELS[usize::from((index - 16) / place % 6)]),
        232.. => [8 + 10 * (index - 232); 3],
    }
}

fn contrast_of(one: [u8; 3], other: [u8; 3]) -> f32 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(1.0 / ratio)
}

fn luminance(rgb: [u8; 3]) -> f32 {
    let [red, green, blue] = rgb.map(|channel| LINEAR_LIGHT[usize::from(channel)]);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The light that each value of an sRGB channel gives, from 0 to 1. A table, as every frame measures contrasts.
static LINEAR_LIGHT: [f32; 256] = {
    let mut table = [0.0; 256];
    let mut channel = 0;
    while channel < table.len() {
        let value = channel as f32 / 255.0;
        table[channel] = if value <= 0.04045 { value / 12.92 } else { to_the_power_2_4((value + 0.055) / 1.055) };
        channel += 1;
    }
    table
};

/// `powf` cannot run at compile time. This is the square times its fifth root, which Newton's method finds.
const fn to_the_power_2_4(base: f32) -> f32 {
    let square = base * base;
    let mut root = 1.0;
    let mut steps = 0;
    while steps < 20 {
        root = (4.0 * root + square / (root * root * root * root)) / 5.0;
        steps += 1;
    }
    square * root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_the_known_values() {
        let on_white = |ink| contrast(ink, Color::Indexed(231)).map(|ratio| (ratio * 100.0).round());
        assert_eq!(on_white(Color::Rgb(0, 0, 0)), Some(2100.0));
        assert_eq!(on_white(Color::Indexed(243)), Some(454.0));
        assert_eq!(on_white(Color::Indexed(196)), Some(400.0));
        assert_eq!(on_white(Color::Reset), None);
    }

    #[test]
    fn any_palette_ink_can_be_made_readable_on_any_background() {
        for ink in (0..=255).map(Color::Indexed) {
            for background in (0..=255).step_by(5).map(Color::Indexed) {
                let readable = with_contrast(ink, background, TEXT_CONTRAST);
                assert!(matches!(readable, Color::Indexed(_)));
                assert!(contrast(readable, background).unwrap() >= TEXT_CONTRAST, "{ink} on {background}");
            }
        }
    }
}
