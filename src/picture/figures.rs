//! Xiangqi pieces and stones, in pitches around the pen's origin.

use crate::play::Figure;
use crate::rules::xiangqi::Piece;
use crate::store::Pieces;
use crate::text::names;

use super::colour::{BLACK, Rgb, WHITE, browned, lightness, mix, shade};
use super::icons;
use super::lettering::Lettering;
use super::pen::{Ink, Pen};
use super::shape::ORIGIN;
use super::style::{Colours, PictureStyle, in_language};

const PIECE_RADIUS: f32 = 0.45;
const STONE_RADIUS: f32 = 0.475;
/// A piece that is held is this much larger.
const LIFTED_SCALE: f32 = 1.09;

pub fn draw_shadow(pen: &mut Pen, figure: Figure, is_lifted: bool, colours: &Colours) {
    let colour = browned(shade(colours.board, 0.2, 3.0));
    match figure {
        Figure::Piece(_) if is_lifted => pen.soft_disc((0.06, 0.17), 0.36, 0.66, colour, 0.55),
        Figure::Piece(_) => pen.soft_disc((0.025, 0.085), 0.37, 0.55, colour, 0.6),
        Figure::Stone(_) => pen.soft_disc((0.04, 0.06), 0.36, 0.56, colour, 0.6),
    }
}

pub fn draw(pen: &mut Pen, figure: Figure, is_lifted: bool, style: &PictureStyle, lettering: &mut Lettering) {
    match figure {
        Figure::Piece(piece) => {
            let radius = if is_lifted { PIECE_RADIUS * LIFTED_SCALE } else { PIECE_RADIUS };
            let mut pen = pen.at(ORIGIN, radius);
            draw_blank_piece(&mut pen, &style.colours);
            draw_piece_face(&mut pen, piece, style, lettering);
        }
        Figure::Stone(side) => draw_stone(&mut pen.at(ORIGIN, STONE_RADIUS), style.colours.stone(side)),
    }
}

/// A stone of radius 1, lit from the upper left.
pub fn draw_stone(pen: &mut Pen, colour: Rgb) {
    let tones = if lightness(colour) < 0.5 {
        let sheen = [214, 222, 235];
        [(0.0, mix(colour, sheen, 0.52)), (0.36, mix(colour, sheen, 0.13)), (1.0, mix(colour, BLACK, 0.75))]
    } else {
        let shadow = [104, 100, 86];
        [(0.0, mix(colour, WHITE, 0.8)), (0.55, mix(colour, shadow, 0.08)), (1.0, mix(colour, shadow, 0.52))]
    };
    pen.disc(ORIGIN, 1.0, Ink::radial((-0.36, -0.42), 1.56, &tones));
    // The outline keeps a white stone apart from a pale board.
    pen.ring(1.0 - pen.pixel() / 2.0, pen.pixel(), Ink::translucent(BLACK, 0.2));
}

/// A disc of radius 1, with its edge showing below it.
fn draw_blank_piece(pen: &mut Pen, colours: &Colours) {
    let face = colours.piece;
    let wood = browned(shade(face, 0.97, 2.1));
    let edge = Ink::linear((-1.0, 0.0), shade(wood, 0.76, 2.7), (1.0, 0.6), shade(wood, 0.52, 3.4));
    pen.disc((0.0, 0.11), 1.0, edge);
    pen.disc(ORIGIN, 1.0, Ink::linear((-0.5, -0.9), mix(face, WHITE, 0.7), (0.5, 0.9), shade(wood, 0.85, 2.0)));
    pen.disc(ORIGIN, 0.91, Ink::linear((-0.4, -0.8), face, (0.4, 0.8), shade(wood, 0.98, 1.2)));
}

fn draw_piece_face(pen: &mut Pen, piece: Piece, style: &PictureStyle, lettering: &mut Lettering) {
    let ink = shade(style.colours.ink(piece.side), 0.94, 1.0);
    let highlight = mix(style.colours.piece, WHITE, 0.8);
    // A small piece has no room for a ring around a character that can be read.
    let is_small = pen.pixel() > 1.0 / 16.0;
    let (character, size, weight) = match lettering.pieces {
        Pieces::Hanzi => (in_language(style.language, || names::hanzi(piece)), 1.34, 0.036),
        Pieces::Letters => (names::letter(piece), 1.28, 0.1),
        Pieces::Icons => {
            // Both sides have the same pictograms, so the whole face shows the side.
            let radius = if is_small { 0.89 } else { 0.83 };
            pen.disc((0.015, 0.03), radius, highlight);
            pen.disc(ORIGIN, radius, ink);
            icons::draw(&mut pen.at(ORIGIN, radius * 1.8), piece.role, style.colours.piece, ink);
            return;
        }
    };
    let text = lettering.piece_shape(character);
    if is_small {
        text.draw_with_weight(pen, ORIGIN, size * 1.16, weight * 0.8, ink);
        return;
    }
    pen.ring(0.82, 0.03, Ink::translucent(ink, 0.85));
    // The pale copy below makes the character look carved.
    text.draw_with_weight(pen, (0.025, 0.04), size, weight, highlight);
    text.draw_with_weight(pen, ORIGIN, size, weight, ink);
}
