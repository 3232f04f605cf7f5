//! That every theme can be read: in true colour and in 256 colours, on a dark terminal and on a light one.

use std::rc::Rc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use tempfile::TempDir;

use crate::play::{Mark, PointValue, Scene};
use crate::rules::{Kind, Point, Side};
use crate::store::{Paths, StoneNumbers, write_atomically};
use crate::ui::board::{BoardLayout, draw_scene};
use crate::ui::config::{TEXT_CONTRAST, contrast};
use crate::ui::terminal::{Capabilities, ColourDepth};
use crate::ui::widgets::{Canvas, DrawReport};

use super::driver::{Driver, ESC};

const BUILT_IN: [&str; 6] = ["wood", "night", "paper", "colour-blind", "basic", "mono"];
/// A player's own theme that sets only the first roles there were, with light inks on dark pieces.
const OWN_THEME: &str = "board = '#204030'\npiece = '#101820'\nred_ink = '#ff9090'\nblack_ink = '#e0e0ff'\n";
const DEPTHS: [ColourDepth; 2] = [ColourDepth::True, ColourDepth::Palette];
const WINDOWS: [Rect; 4] =
    [Rect::new(0, 0, 80, 24), Rect::new(0, 0, 100, 36), Rect::new(0, 0, 120, 36), Rect::new(0, 0, 200, 55)];
const BLACK: Color = Color::Rgb(0, 0, 0);
const WHITE: Color = Color::Rgb(255, 255, 255);
const MARKS: [Mark; 13] = [
    Mark::Zone,
    Mark::Origin,
    Mark::Last,
    Mark::Target,
    Mark::Offer,
    Mark::Banned,
    Mark::Hint,
    Mark::Win,
    Mark::Capture,
    Mark::Culprit,
    Mark::Check,
    Mark::Mate,
    Mark::Selected,
];

/// With [`OWN_THEME`] as the theme `own`, and five minutes on each clock.
fn driver_with(theme: &str, colour_depth: ColourDepth) -> Driver {
    let home = Rc::new(TempDir::new().unwrap());
    let paths = Paths::under(home.path());
    write_atomically(&paths.settings(), format!("theme = '{theme}'").as_bytes()).unwrap();
    write_atomically(&paths.themes().join("own.toml"), OWN_THEME.as_bytes()).unwrap();
    write_atomically(&paths.choices(), b"clock = '5+0'").unwrap();
    let mut driver = Driver::at(home);
    driver.app.adapt_to(Capabilities::plain(colour_depth));
    assert_eq!(driver.context().preferences.warning(), None);
    driver
}

fn every_theme() -> impl Iterator<Item = (String, Driver)> {
    let themes = BUILT_IN.into_iter().chain(["own"]);
    themes.flat_map(|theme| DEPTHS.map(|depth| (format!("{theme} {depth:?}"), driver_with(theme, depth))))
}

/// The lower of a cell's contrasts on a black terminal and on a white one.
fn lowest_contrast(cell: &Cell) -> f32 {
    let on_terminal = |default_ink, default_background| {
        let ink = if cell.fg == Color::Reset { default_ink } else { cell.fg };
        let background = if cell.bg == Color::Reset { default_background } else { cell.bg };
        contrast(ink, background).unwrap()
    };
    on_terminal(WHITE, BLACK).min(on_terminal(BLACK, WHITE))
}

#[track_caller]
fn assert_readable(frame: &Buffer, what: &str) {
    let is_text = |c: char| c.is_alphanumeric() || c.is_ascii_punctuation() || c == '×';
    let text = frame.content.iter().filter(|cell| cell.symbol().chars().all(is_text));
    let worst = text.min_by(|one, other| lowest_contrast(one).total_cmp(&lowest_contrast(other))).unwrap();
    let ratio = lowest_contrast(worst);
    assert!(ratio >= TEXT_CONTRAST, "{what}: {ratio} for {worst:?}");
}

fn board_of(driver: &Driver, scene: &Scene, window: Rect) -> Buffer {
    let appearance = &driver.context().preferences.appearance;
    let mut frame = Buffer::empty(window);
    let layout = BoardLayout::of(scene, appearance, Rect { height: window.height - 3, ..window }).unwrap();
    draw_scene(&mut Canvas::new(&mut frame, &mut DrawReport::default(), appearance), scene, &layout.board);
    frame
}

#[test]
fn the_text_of_every_page_can_be_read() {
    for (name, mut driver) in every_theme() {
        let check = |driver: &mut Driver| {
            let mut frame = Buffer::empty(WINDOWS[0]);
            driver.app.draw(&mut frame);
            assert_readable(&frame, &format!("{name}\n{}", driver.text()));
        };
        check(&mut driver);
        for keys in ["1ww ", "?", "\x1bm", "\x1b:oops\n", "\x1b\x1b2 d #", "?", "\x1b\x1b3 d ", "?", "\x1bpp"] {
            check(driver.press(keys));
        }
        driver.paste("1. h2e2 {Good.} h9g7? (h7e7) 2. h0g2 1-0");
        check(driver.press(".").sees("Good."));
        check(driver.press("v"));
    }
}

#[test]
fn a_clock_that_is_running_out_can_be_read() {
    for (name, mut driver) in every_theme() {
        let mut frame = Buffer::empty(WINDOWS[0]);
        driver.press("1").play("h2e2").wait(295).sees("00:05.0").app.draw(&mut frame);
        assert_readable(&frame, &name);
    }
}

#[test]
fn pieces_labels_and_numbers_can_be_read_under_every_mark() {
    for (name, mut driver) in every_theme() {
        for (key, moves) in [("1", "h2e2"), ("2", "h8 h9 i8 i9 g8 g9 a1 b1 c1 d1 e1 f1"), ("3", "2 8 4 6 5 3")] {
            driver.press(key).play(moves);
            let mut plain = Scene::of(driver.game().position());
            plain.number_stones(driver.game(), StoneNumbers::All);
            plain.values.push(PointValue { point: Point::new(0, 0), value: -3.0 });
            for (index, mark) in MARKS.into_iter().enumerate() {
                if mark == Mark::Zone && plain.kind != Kind::Gomoku {
                    continue;
                }
                let mut scene = plain.clone();
                scene.mark(plain.points(), mark);
                scene.cursor = Some(Point::new(index as u8 % 9, 0));
                for window in WINDOWS {
                    assert_readable(&board_of(&driver, &scene, window), &format!("{name} {key} {mark:?} {window}"));
                }
            }
            driver.press(ESC);
        }
    }
}

#[test]
fn a_piece_keeps_its_sides_colour_under_every_mark_and_the_cursor() {
    let face_of = |frame: &Buffer, character: &str| {
        let cell = frame.content.iter().find(|cell| cell.symbol() == character).unwrap();
        (cell.bg, cell.modifier.contains(Modifier::REVERSED))
    };
    for (name, mut driver) in every_theme() {
        let plain = Scene::of(driver.press("1").game().position());
        for window in WINDOWS {
            let unmarked = board_of(&driver, &plain, window);
            assert_ne!(face_of(&unmarked, "帅"), face_of(&unmarked, "将"), "{name}");
            for mark in MARKS {
                let mut scene = plain.clone();
                scene.mark(plain.points(), mark);
                scene.cursor = Some(Point::new(4, 0));
                let marked = board_of(&driver, &scene, window);
                for general in ["帅", "将"] {
                    assert_eq!(face_of(&marked, general), face_of(&unmarked, general), "{name} {mark:?}");
                }
            }
        }
    }
}

#[test]
fn capture_check_and_mate_differ_in_shape_and_colour_also_under_the_cursor() {
    let general = Point::new(4, 0);
    for (name, mut driver) in every_theme() {
        let plain = Scene::of(driver.press("1").game().position());
        for window in WINDOWS {
            let mut backgrounds = Vec::new();
            for (mark, sign) in [(Mark::Capture, "×"), (Mark::Check, "!"), (Mark::Mate, "#")] {
                let mut scene = plain.clone();
                scene.mark([general], mark);
                scene.cursor = Some(general);
                let frame = board_of(&driver, &scene, window);
                let index = frame.content.iter().position(|cell| cell.symbol() == "帅").unwrap();
                assert_eq!(frame.content[index - 1].symbol(), sign, "{name} {window}");
                backgrounds.push(frame.content.iter().map(|cell| cell.bg).collect::<Vec<_>>());
            }
            let differ = (0..3).all(|index| backgrounds[index] != backgrounds[(index + 1) % 3]);
            assert!(differ || name.starts_with("mono"), "{name} {window}");
        }
    }
}

#[test]
fn both_stones_stand_out_from_the_board() {
    // `basic` has only the terminal's 16 colours to choose from.
    for (name, least) in [("wood", 2.9), ("night", 2.9), ("paper", 2.9), ("colour-blind", 2.9), ("basic", 2.1)] {
        for depth in DEPTHS {
            let driver = driver_with(name, depth);
            let theme = &driver.context().preferences.appearance.theme;
            for side in Side::BOTH {
                let ratio = contrast(theme.stone(side), theme.stone_board).unwrap();
                assert!(ratio >= least, "{name} {depth:?} {side:?}: {ratio}");
            }
        }
    }
}

#[test]
fn an_own_board_colour_lies_under_all_three_games() {
    let mut driver = driver_with("own", ColourDepth::True);
    for key in ["1", "2", "3"] {
        let scene = Scene::of(driver.press(key).game().position());
        let frame = board_of(&driver, &scene, WINDOWS[0]);
        assert!(frame.content.iter().filter(|cell| cell.bg == Color::Rgb(0x20, 0x40, 0x30)).count() > 400);
        driver.press(ESC);
    }
}
