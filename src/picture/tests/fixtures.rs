//! Scenes and styles for the tests.

use crate::base::Language;
use crate::picture::{Colours, Painter, PictureStyle};
use crate::play::Scene;
use crate::rules::{Kind, Setup, gomoku, linego};
use crate::store::Pieces;

pub fn style(pieces: Pieces) -> PictureStyle {
    let colours = Colours {
        board: [226, 185, 127],
        line: [140, 101, 38],
        label: [110, 70, 25],
        piece: [253, 244, 220],
        red_ink: [196, 22, 15],
        black_ink: [28, 26, 23],
        black_stone: [22, 22, 22],
        white_stone: [255, 255, 255],
        cursor: [11, 92, 214],
        target: [12, 125, 55],
        target_tint: [155, 227, 159],
        last: [179, 71, 11],
        last_tint: [255, 223, 94],
        danger: [212, 15, 29],
        danger_tint: [255, 176, 166],
        hint: [138, 31, 196],
        hint_tint: [223, 184, 255],
        zone: [243, 220, 171],
    };
    PictureStyle { colours, pieces, font: String::new(), language: Language::English }
}

pub fn painter() -> Painter {
    Painter::without_system_fonts(style(Pieces::Icons))
}

pub fn scene_after(setup: &Setup, moves: &str) -> Scene {
    let mut position = setup.start().unwrap();
    position.play_all(moves).unwrap();
    Scene::of(&position)
}

pub fn usual_scene(kind: Kind, moves: &str) -> Scene {
    scene_after(&Setup::usual(kind), moves)
}

pub fn line_of(size: u8) -> Setup {
    Setup::LineGo(linego::Setup { size, ..Default::default() })
}

/// Each game, with its smallest and largest boards.
pub fn boards() -> Vec<Scene> {
    let mut setups = vec![Setup::usual(Kind::Xiangqi), line_of(1), line_of(9), line_of(linego::LARGEST)];
    for size in [gomoku::SMALLEST, gomoku::LARGEST] {
        setups.push(Setup::Gomoku(gomoku::Setup { size, ..Default::default() }));
    }
    setups.iter().map(Scene::of_setup).collect()
}
