//! Everything that stays the same during a game: the wood, the frame, the grid and the coordinates.

use tiny_skia::Pixmap;

use crate::play::Scene;
use crate::rules::Kind;

use super::colour::{BLACK, WHITE};
use super::geometry::BoardGeometry;
use super::lettering::Lettering;
use super::pen::{Ink, Pen, blank_pixmap};
use super::style::{Colours, PictureStyle};
use super::wood::Wood;
use super::{coordinates, earlier_boards, grid};

pub fn paint(scene: &Scene, geometry: &BoardGeometry, style: &PictureStyle, lettering: &mut Lettering) -> Pixmap {
    let mut picture = blank_pixmap(geometry.width, geometry.height);
    let grain_scale = (geometry.width.max(geometry.height) as f32 / 11.0).max(48.0);
    Wood::new(style.colours.board, grain_scale, 1).fill(&mut picture, 0..geometry.width, 0..geometry.height);
    if scene.kind == Kind::LineGo {
        earlier_boards::draw_empty_table(&mut picture, geometry, &style.colours);
    }
    draw_frame(&mut picture, geometry, grain_scale, &style.colours);
    let mut pen = Pen::new(&mut picture);
    grid::draw(&mut pen, scene, geometry, &style.colours);
    coordinates::draw(&mut pen, geometry, style, lettering);
    picture
}

fn draw_frame(picture: &mut Pixmap, geometry: &BoardGeometry, grain_scale: f32, colours: &Colours) {
    let width = geometry.width;
    let height = geometry.height;
    let frame = geometry.frame_width();
    let thickness = frame as u32;
    let wood = Wood::new(colours.frame(), grain_scale, 2);
    wood.fill(picture, 0..width, 0..thickness);
    wood.fill(picture, 0..width, height.saturating_sub(thickness)..height);
    wood.fill(picture, 0..thickness, 0..height);
    wood.fill(picture, width.saturating_sub(thickness)..width, 0..height);

    let mut pen = Pen::new(picture);
    let corner = (width as f32, height as f32);
    let mut edge = |inset, colour, opacity| {
        grid::draw_box(&mut pen, (0.0, 0.0), corner, inset, 1.0, Ink::translucent(colour, opacity));
    };
    edge(0.0, BLACK, 0.4);
    edge(1.0, WHITE, 0.14);
    edge(frame - 1.0, BLACK, 0.45);
    // The frame's shadow on the board.
    for (distance, opacity) in [(0.0, 0.2), (1.0, 0.11), (2.0, 0.05)] {
        edge(frame + distance, BLACK, opacity);
    }
}
