//! Outlines to fill or stroke.

use std::f32::consts::TAU;

use tiny_skia::{Path, PathBuilder, Rect, Transform};

pub const ORIGIN: Spot = (0.0, 0.0);

/// An `x` and a `y`, which grows downwards.
pub type Spot = (f32, f32);

/// An outline. One with no extent is empty, and draws nothing.
#[derive(Clone, Debug, Default)]
pub struct Shape(Option<Path>);

impl From<PathBuilder> for Shape {
    fn from(builder: PathBuilder) -> Shape {
        Shape(builder.finish())
    }
}

impl From<Option<Path>> for Shape {
    fn from(path: Option<Path>) -> Shape {
        Shape(path)
    }
}

impl Shape {
    pub fn path(&self) -> Option<&Path> {
        self.0.as_ref()
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.path()?.compute_tight_bounds()
    }

    pub fn transformed(self, transform: Transform) -> Shape {
        Shape(self.0.and_then(|path| path.transform(transform)))
    }

    pub fn circle((x, y): Spot, radius: f32) -> Shape {
        Shape(PathBuilder::from_circle(x, y, radius))
    }

    /// A rectangle between its upper left and lower right corners, which are rounded by `radius`.
    pub fn rectangle((left, top): Spot, (right, bottom): Spot, radius: f32) -> Shape {
        let mut builder = PathBuilder::new();
        builder.move_to(left + radius, top);
        builder.line_to(right - radius, top);
        builder.quad_to(right, top, right, top + radius);
        builder.line_to(right, bottom - radius);
        builder.quad_to(right, bottom, right - radius, bottom);
        builder.line_to(left + radius, bottom);
        builder.quad_to(left, bottom, left, bottom - radius);
        builder.line_to(left, top + radius);
        builder.quad_to(left, top, left + radius, top);
        builder.close();
        builder.into()
    }

    /// A square around the origin.
    pub fn square(half_side: f32, radius: f32) -> Shape {
        Shape::rectangle((-half_side, -half_side), (half_side, half_side), radius)
    }

    pub fn line(spots: &[Spot]) -> Shape {
        through(spots).into()
    }

    pub fn polygon(corners: &[Spot]) -> Shape {
        let mut builder = through(corners);
        builder.close();
        builder.into()
    }

    /// A star around the origin, with one tip upwards.
    pub fn star(tips: u8, outer_radius: f32, inner_radius: f32) -> Shape {
        let mut corners = Vec::new();
        for corner in 0..2 * tips {
            let angle = TAU * f32::from(corner) / f32::from(2 * tips);
            let radius = if corner % 2 == 0 { outer_radius } else { inner_radius };
            corners.push((radius * angle.sin(), -radius * angle.cos()));
        }
        Shape::polygon(&corners)
    }

    /// The same line in each quarter around the origin, mirrored.
    pub fn in_four_quarters(spots: &[Spot]) -> Shape {
        let mut builder = PathBuilder::new();
        for (across, down) in [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
            let quarter = Shape::line(spots).transformed(Transform::from_scale(across, down));
            if let Some(path) = quarter.path() {
                builder.push_path(path);
            }
        }
        builder.into()
    }
}

fn through(spots: &[Spot]) -> PathBuilder {
    let mut builder = PathBuilder::new();
    for &(x, y) in spots {
        if builder.is_empty() {
            builder.move_to(x, y);
        } else {
            builder.line_to(x, y);
        }
    }
    builder
}
