use crate::picture::{BoardGeometry, FontProblem, Motion, Painter, Palette, PictureStyle, Pixmap};
use crate::play::{Mark, PointValue, Scene};
use crate::rules::{Kind, Move, Point, Side};
use crate::store::Pieces;

use super::fixtures::{boards, line_of, painter, scene_after, style, usual_scene};

fn paint(scene: &Scene) -> Pixmap {
    painter().paint(scene, 400, 440, &Motion::None)
}

fn assert_all_differ(pictures: &[Pixmap]) {
    for (index, picture) in pictures.iter().enumerate() {
        assert_eq!(pictures.iter().position(|other| other == picture), Some(index));
    }
}

#[test]
fn any_size_gives_an_opaque_picture() {
    let mut painter = painter();
    for scene in boards() {
        for (width, height) in [(0, 0), (1, 300), (300, 2), (23, 31), (150, 170), (u32::MAX, 9)] {
            let still = painter.paint(&scene, width, height, &Motion::None);
            for picture in [still, painter.paint_every_colour(&scene, width, height)] {
                assert_eq!((picture.width(), picture.height()), (width.clamp(1, 8192), height.max(1)));
                assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()));
            }
        }
    }
}

#[test]
fn earlier_paintings_and_the_cursor_change_nothing() {
    let mut scene = usual_scene(Kind::Xiangqi, "h2e2");
    let fresh = paint(&scene);
    let mut painter = painter();
    scene.cursor = Some(Point::new(4, 4));
    for other in boards() {
        painter.paint_every_colour(&other, 400, 440);
        assert!(painter.paint(&scene, 400, 440, &Motion::None) == fresh);
    }
}

#[test]
fn a_window_that_keeps_changing_size_does_not_fill_the_memory() {
    let scene = usual_scene(Kind::Gomoku, "h8");
    let mut painter = painter();
    for side in 300..320 {
        painter.paint(&scene, side, side, &Motion::None);
    }
    assert!(painter.cached_bytes() < 5 * 4 * 320 * 320);
}

#[test]
fn marks_differ_even_when_all_have_one_colour() {
    use Mark::*;
    let mut style = style(Pieces::Icons);
    let colours = &mut style.colours;
    [colours.target, colours.last, colours.danger, colours.hint] = [[40; 3]; 4];
    [colours.target_tint, colours.last_tint, colours.danger_tint, colours.hint_tint, colours.zone] = [[220; 3]; 5];
    let mut painter = Painter::without_system_fonts(style);
    let on_empty_point = [Zone, Territory(Side::First), Territory(Side::Second), Origin, Target, Offer, Banned, Hint];
    let cases: [(Scene, Point, &[Mark]); 3] = [
        (usual_scene(Kind::Gomoku, ""), Point::new(3, 3), &on_empty_point),
        (usual_scene(Kind::Gomoku, "d4 h8"), Point::new(3, 3), &[Last, Hint, Win, Culprit]),
        (usual_scene(Kind::Xiangqi, ""), Point::new(4, 0), &[Last, Hint, Capture, Culprit, Check, Mate, Selected]),
    ];
    for (scene, point, marks) in cases {
        let mut pictures = vec![painter.paint(&scene, 400, 440, &Motion::None)];
        for &mark in marks {
            let mut marked = scene.clone();
            marked.mark([point], mark);
            pictures.push(painter.paint(&marked, 400, 440, &Motion::None));
        }
        assert_all_differ(&pictures);
    }
}

#[test]
fn an_arrow_takes_the_place_of_the_hint_marks() {
    let plain = usual_scene(Kind::Xiangqi, "");
    let mut suggested = plain.clone();
    suggested.mark_suggestion(Move::Step(Point::new(7, 2), Point::new(4, 2)));
    let mut arrow_only = plain.clone();
    arrow_only.arrows = suggested.arrows.clone();
    assert!(paint(&suggested) == paint(&arrow_only) && paint(&suggested) != paint(&plain));
}

#[test]
fn line_go_shows_earlier_boards_the_barring_ones_and_values() {
    let mut scene = scene_after(&line_of(5), "2 4 1");
    let mut pictures = vec![paint(&scene)];
    scene.earlier_boards[1].bars_a_move = true;
    pictures.push(paint(&scene));
    scene.earlier_boards.clear();
    pictures.push(paint(&scene));
    scene.values.push(PointValue { point: Point::new(0, 0), value: -2.0 });
    pictures.push(paint(&scene));
    assert_all_differ(&pictures);
}

#[test]
fn all_fourteen_pieces_differ_in_icons_and_in_letters() {
    let scene = usual_scene(Kind::Xiangqi, "");
    let geometry = BoardGeometry::new(&scene, 400, 440);
    let mut faces = Vec::new();
    for pieces in [Pieces::Icons, Pieces::Letters] {
        let picture = Painter::without_system_fonts(style(pieces)).paint(&scene, 400, 440, &Motion::None);
        for (x, y) in [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (1, 2), (0, 3)] {
            for point in [Point::new(x, y), Point::new(x, 9 - y)] {
                let (x, y) = geometry.centre_of(point);
                let middle = tiny_skia::IntRect::from_xywh(x as i32 - 8, y as i32 - 8, 16, 16).unwrap();
                faces.push(picture.clone_rect(middle).unwrap());
            }
        }
    }
    assert_all_differ(&faces);
}

#[test]
fn without_a_chinese_font_hanzi_become_icons() {
    let scene = usual_scene(Kind::Xiangqi, "");
    let mut painter = Painter::without_system_fonts(style(Pieces::Hanzi));
    assert!(painter.paint(&scene, 400, 440, &Motion::None) == paint(&scene));
    assert_eq!(painter.font_problem(), Some(FontProblem::NoChineseFont));
}

#[test]
fn a_named_font_is_used_only_if_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let font = epaint_default_fonts::HACK_REGULAR;
    let scene = usual_scene(Kind::Xiangqi, "");
    let built_in = Painter::without_system_fonts(style(Pieces::Letters)).paint(&scene, 300, 330, &Motion::None);
    for (name, bytes) in [("whole", font), ("cut", &font[..9000]), ("empty", &[]), ("text", b"no font")] {
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        let style = PictureStyle { font: path.display().to_string(), ..style(Pieces::Letters) };
        let mut painter = Painter::without_system_fonts(style);
        let is_used = painter.paint(&scene, 300, 330, &Motion::None) != built_in;
        assert_eq!(is_used, name == "whole");
        assert_eq!(painter.font_problem(), (!is_used).then_some(FontProblem::NamedFontUnusable));
    }
}

#[test]
fn the_palette_of_every_colour_serves_other_scenes() {
    for (kind, moves) in [(Kind::Xiangqi, "h2e2 h9g7 e2e6"), (Kind::Gomoku, "h8 h9"), (Kind::LineGo, "1 2 5")] {
        let mut scene = usual_scene(kind, moves);
        scene.mark([Point::new(3, 0)], Mark::Hint);
        let palette = Palette::of(&painter().paint_every_colour(&scene, 400, 440));
        assert!(palette.colours().len() <= 255);
        let mut errors = Vec::new();
        for pixel in paint(&scene).pixels() {
            let wanted = [pixel.red(), pixel.green(), pixel.blue()];
            let shown = palette.colours()[usize::from(palette.index_of(wanted))];
            errors.extend((0..3).map(|channel| wanted[channel].abs_diff(shown[channel])).max());
        }
        errors.sort_unstable();
        assert!(errors[errors.len() / 2] <= 3 && errors[errors.len() * 99 / 100] <= 14, "{kind:?}");
    }
}

#[test]
fn a_picture_of_one_colour_has_a_palette_of_that_colour() {
    let mut picture = Pixmap::new(3, 3).unwrap();
    picture.fill(tiny_skia::Color::from_rgba8(10, 200, 31, 255));
    let palette = Palette::of(&picture);
    assert_eq!((palette.colours(), palette.index_of([255; 3])), (&[[10, 200, 31]][..], 0));
}
