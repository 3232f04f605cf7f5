//! Filling and stroking shapes on a pixmap, in any unit of length.

use std::f32::consts::TAU;

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Pixmap, RadialGradient, Rect, Shader,
    SpreadMode, Stroke, StrokeDash, Transform,
};

use super::colour::Rgb;
use super::shape::{Shape, Spot};

/// The longest side of any picture, in pixels.
pub const LONGEST_SIDE: u32 = 8192;

/// A transparent pixmap, with each side brought within 1 and [`LONGEST_SIDE`].
#[expect(clippy::expect_used, reason = "only a side of 0, or one of over 500 million, is refused")]
pub fn blank_pixmap(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.clamp(1, LONGEST_SIDE), height.clamp(1, LONGEST_SIDE)).expect("the size is valid")
}

/// A colour or a gradient.
#[derive(Clone)]
pub struct Ink(Shader<'static>);

impl From<Rgb> for Ink {
    fn from(colour: Rgb) -> Ink {
        Ink::translucent(colour, 1.0)
    }
}

impl Ink {
    pub fn translucent(colour: Rgb, opacity: f32) -> Ink {
        Ink(Shader::SolidColor(with_opacity(colour, opacity)))
    }

    pub fn linear(start: Spot, start_colour: Rgb, end: Spot, end_colour: Rgb) -> Ink {
        let stops = vec![stop(0.0, start_colour, 1.0), stop(1.0, end_colour, 1.0)];
        let gradient = LinearGradient::new(start.into(), end.into(), stops, SpreadMode::Pad, Transform::identity());
        gradient.map_or_else(|| start_colour.into(), Ink)
    }

    /// Each colour comes with its place, from 0 at the centre to 1 at the radius.
    pub fn radial(centre: Spot, radius: f32, colours: &[(f32, Rgb)]) -> Ink {
        Ink::of_rings(centre, radius, colours.iter().map(|&(place, colour)| stop(place, colour, 1.0)).collect())
    }

    fn of_rings(centre: Spot, radius: f32, stops: Vec<GradientStop>) -> Ink {
        let centre = centre.into();
        let gradient = RadialGradient::new(centre, 0.0, centre, radius, stops, SpreadMode::Pad, Transform::identity());
        Ink(gradient.unwrap_or(Shader::SolidColor(Color::TRANSPARENT)))
    }

    fn into_paint(self) -> Paint<'static> {
        Paint { shader: self.0, ..Paint::default() }
    }
}

fn with_opacity([red, green, blue]: Rgb, opacity: f32) -> Color {
    Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
}

fn stop(place: f32, colour: Rgb, opacity: f32) -> GradientStop {
    GradientStop::new(place, with_opacity(colour, opacity))
}

pub struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
}

impl<'a> Pen<'a> {
    /// A pen that measures in pixels from the upper left corner.
    pub fn new(pixmap: &'a mut Pixmap) -> Pen<'a> {
        Pen { pixmap, transform: Transform::identity() }
    }

    /// A pen whose origin is at a spot of this one, and whose unit is `unit` of this one's.
    pub fn at(&mut self, (x, y): Spot, unit: f32) -> Pen<'_> {
        Pen { pixmap: self.pixmap, transform: self.transform.pre_translate(x, y).pre_scale(unit, unit) }
    }

    /// The length of a pixel.
    pub fn pixel(&self) -> f32 {
        1.0 / self.transform.sx
    }

    pub fn fill(&mut self, shape: &Shape, ink: impl Into<Ink>) {
        if let Some(path) = shape.path() {
            self.pixmap.fill_path(path, &ink.into().into_paint(), FillRule::Winding, self.transform, None);
        }
    }

    /// Fills whole pixels between two corners, which keeps straight lines sharp.
    pub fn fill_pixels(&mut self, (left, top): Spot, (right, bottom): Spot, ink: impl Into<Ink>) {
        if let Some(rectangle) = Rect::from_ltrb(left, top, right, bottom) {
            let paint = Paint { anti_alias: false, ..ink.into().into_paint() };
            self.pixmap.fill_rect(rectangle, &paint, self.transform, None);
        }
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, ink: impl Into<Ink>) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        // Stroking in place would draw a line under a pixel wide as a hairline, which is jagged.
        let outline = shape.path().and_then(|path| path.stroke(&stroke, self.transform.sx));
        self.fill(&outline.into(), ink);
    }

    pub fn disc(&mut self, centre: Spot, radius: f32, ink: impl Into<Ink>) {
        self.fill(&Shape::circle(centre, radius), ink);
    }

    /// A circle around the origin, at least a pixel wide.
    pub fn ring(&mut self, radius: f32, width: f32, ink: impl Into<Ink>) {
        self.stroke(&Shape::circle((0.0, 0.0), radius), width.max(self.pixel()), ink);
    }

    pub fn dashed_ring(&mut self, radius: f32, width: f32, dashes: u8, ink: impl Into<Ink>) {
        let period = TAU * radius / f32::from(dashes);
        let dash = StrokeDash::new(vec![period * 0.56, period * 0.44], period * 0.28);
        let circle = Shape::circle((0.0, 0.0), radius);
        let dashed = circle.path().zip(dash).and_then(|(path, dash)| path.dash(&dash, self.transform.sx));
        self.stroke(&dashed.into(), width, ink);
    }

    /// A disc that fades out between two radii: a shadow or a glow.
    pub fn soft_disc(&mut self, centre: Spot, inner_radius: f32, outer_radius: f32, colour: Rgb, opacity: f32) {
        let start = inner_radius / outer_radius;
        let middle = (start + 1.0) / 2.0;
        let stops = vec![stop(start, colour, opacity), stop(middle, colour, opacity * 0.36), stop(1.0, colour, 0.0)];
        self.disc(centre, outer_radius, Ink::of_rings(centre, outer_radius, stops));
    }
}
