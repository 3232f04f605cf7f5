//! Pictograms for the xiangqi pieces, drawn in a square of 100 by 100.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::PathBuilder;

use crate::rules::xiangqi::Role;

use super::colour::Rgb;
use super::pen::Pen;
use super::shape::Shape;

/// One step of a drawing. Outlines are SVG path data, and a gap has the colour of the background.
enum Part {
    Solid(&'static str),
    Line { path: &'static str, width: f32 },
    Disc { x: f32, y: f32, radius: f32 },
    Gap(&'static Part),
}

use Part::{Disc, Gap, Line, Solid};

const CROWN: &[Part] = &[
    Solid("M23 64 L13 33 Q26 47 35 47 Q44 40 50 20 Q56 40 65 47 Q74 47 87 33 L77 64 Z"),
    Disc { x: 13.0, y: 31.0, radius: 6.0 },
    Disc { x: 50.0, y: 16.0, radius: 7.0 },
    Disc { x: 87.0, y: 31.0, radius: 6.0 },
    Line { path: "M27 74 H73", width: 10.0 },
    Gap(&Solid("M50 43 L56 51 L50 59 L44 51 Z")),
];

const SHIELD: &[Part] = &[
    Solid("M50 10 C60 18 70 21 82 21 C84 54 75 78 50 93 C25 78 16 54 18 21 C30 21 40 18 50 10 Z"),
    Gap(&Solid("M50 21 C57 26 65 28 74 29 C74 55 67 72 50 83 Z")),
];

const ELEPHANT: &[Part] = &[
    Solid(
        "M44 25 C58 19 78 22 86 35 C91 43 90 53 87 60 L86 79 H73 L72 65 C67 67 61 67 56 65 L55 79 H42 L40 59 \
         C34 59 29 56 26 52 C22 59 22 66 27 71 L21 77 C10 70 9 57 11 44 C13 27 28 18 44 25 Z",
    ),
    Gap(&Line { path: "M45 24 C56 31 55 48 44 52 C39 52 36 47 35 42", width: 3.4 }),
    Gap(&Disc { x: 24.0, y: 39.0, radius: 3.0 }),
    Line { path: "M86 38 Q95 46 93 58", width: 3.0 },
];

const HORSE: &[Part] = &[
    Solid(
        "M29 84 C29 69 44 63 47 49 C42 53 37 54 33 55 C30 59 27 63 22 62 C16 61 12 56 14 51 C19 43 24 33 32 25 \
         L33 11 L43 19 L49 9 L54 19 C76 25 84 52 77 84 Z",
    ),
    Gap(&Disc { x: 35.0, y: 35.0, radius: 3.3 }),
    Gap(&Line { path: "M54 29 C67 37 71 55 68 76", width: 3.2 }),
];

const WHEEL: &[Part] = &[
    Disc { x: 50.0, y: 50.0, radius: 41.0 },
    Gap(&Disc { x: 50.0, y: 50.0, radius: 31.0 }),
    Line { path: "M50 16 V84 M16 50 H84 M26 26 L74 74 M74 26 L26 74", width: 5.5 },
    Disc { x: 50.0, y: 50.0, radius: 13.0 },
    Gap(&Disc { x: 50.0, y: 50.0, radius: 5.0 }),
];

const CANNON: &[Part] = &[
    Solid("M22 40 L76 21 L83 36 L34 65 C16 73 5 48 22 40 Z"),
    Line { path: "M78 19 L86 36", width: 7.0 },
    Disc { x: 10.0, y: 60.0, radius: 5.0 },
    Line { path: "M44 66 L22 81", width: 8.0 },
    Gap(&Disc { x: 51.0, y: 66.0, radius: 22.5 }),
    Disc { x: 51.0, y: 66.0, radius: 19.0 },
    Gap(&Disc { x: 51.0, y: 66.0, radius: 11.0 }),
    Disc { x: 51.0, y: 66.0, radius: 5.5 },
];

const SOLDIER: &[Part] = &[
    Solid("M43 13 Q52 26 66 32 H20 Q34 26 43 13 Z"),
    Solid("M32 35 H54 C54 52 32 52 32 35 Z"),
    Solid("M23 83 C23 63 29 52 43 52 C57 52 63 63 63 83 Z"),
    Line { path: "M54 60 L73 62", width: 8.0 },
    Line { path: "M74 34 V81", width: 4.5 },
    Solid("M74 13 L80.5 31 L74 39 L67.5 31 Z"),
];

/// Draws a pictogram one unit wide around the pen's origin.
pub fn draw(pen: &mut Pen, role: Role, colour: Rgb, background: Rgb) {
    let parts = match role {
        Role::General => CROWN,
        Role::Advisor => SHIELD,
        Role::Elephant => ELEPHANT,
        Role::Horse => HORSE,
        Role::Chariot => WHEEL,
        Role::Cannon => CANNON,
        Role::Soldier => SOLDIER,
    };
    let mut pen = pen.at((-0.5, -0.5), 0.01);
    for part in parts {
        draw_part(&mut pen, part, colour, background);
    }
}

fn draw_part(pen: &mut Pen, part: &Part, colour: Rgb, background: Rgb) {
    match *part {
        Solid(path) => pen.fill(&parse(path), colour),
        Line { path, width } => pen.stroke(&parse(path), width, colour),
        Disc { x, y, radius } => pen.disc((x, y), radius, colour),
        Gap(part) => draw_part(pen, part, background, colour),
    }
}

fn parse(path: &str) -> Shape {
    let mut builder = PathBuilder::new();
    for segment in SimplifyingPathParser::from(path).flatten() {
        match segment {
            SimplePathSegment::MoveTo { x, y } => builder.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => builder.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => builder.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                builder.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => builder.close(),
        }
    }
    builder.into()
}
