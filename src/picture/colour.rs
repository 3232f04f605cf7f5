//! Arithmetic on colours, so that a few theme roles give every highlight and shadow.

pub type Rgb = [u8; 3];

pub const WHITE: Rgb = [255; 3];
pub const BLACK: Rgb = [0; 3];

/// The colour that lies `amount` of the way from one to another.
pub fn mix(from: Rgb, to: Rgb, amount: f32) -> Rgb {
    std::array::from_fn(|channel| {
        let start = f32::from(from[channel]);
        (start + (f32::from(to[channel]) - start) * amount).round() as u8
    })
}

/// Scales the brightness. A `richness` above 1 deepens the hue, as a shadow on wood does; grey stays grey.
pub fn shade(colour: Rgb, brightness: f32, richness: f32) -> Rgb {
    let strongest = f32::from(colour.into_iter().fold(1, u8::max));
    colour.map(|channel| ((f32::from(channel) / strongest).powf(richness) * strongest * brightness).round() as u8)
}

/// Turns yellow towards brown, because darkened yellow looks olive. Greys and blues stay as they are.
pub fn browned([red, green, blue]: Rgb) -> Rgb {
    let yellow = green.min(red).saturating_sub(blue);
    [red, green - yellow / 5, blue]
}

/// From 0 for black to 1 for white, as the eye sees it.
pub fn lightness(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(f32::from);
    (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0
}

/// A near white or a near black, whichever stands out against a colour.
pub fn contrasting(colour: Rgb) -> Rgb {
    if lightness(colour) > 0.56 { mix(colour, BLACK, 0.86) } else { mix(colour, WHITE, 0.94) }
}

/// Whichever of two colours stands out more against a background.
pub fn clearer_on(background: Rgb, one: Rgb, other: Rgb) -> Rgb {
    let difference = |colour| (lightness(colour) - lightness(background)).abs();
    if difference(one) >= difference(other) { one } else { other }
}
