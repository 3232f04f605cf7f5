//! What a text board says: coordinates, the sides without colour, stone numbers and the legend.

use crate::base::Language;
use crate::text::set_language;

use super::driver::{Driver, ESC};

const TWELVE_STONES: &str = "a3 c3 e3 g3 i3 k3 a5 c5 e5 g5 i5 k5";

/// The numbers on the board's row with this label.
fn numbers_in_row(driver: &Driver, label: &str) -> Vec<u32> {
    let screen = driver.text();
    let row = screen.lines().find(|line| line.trim_start().starts_with(&format!("{label} "))).unwrap();
    // The move list follows the first full stop's number.
    let board = row.split_once('.').map_or(row, |(before, _)| before.trim_end_matches(char::is_numeric));
    board.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).skip(1).collect()
}

#[test]
fn xiangqi_has_file_letters_at_every_size() {
    let mut driver = Driver::new();
    driver.press("1").sees("a九 b八 c七").press("f").sees("i一 h二 g三");
    driver.resize(80, 25).sees("i   h   g").resize(120, 36).sees("i     h     g");
    Driver::with_settings("pieces = 'letters'").press("1").sees("a/9 b/8 c/7");
}

#[test]
fn icons_are_letters_on_a_text_board() {
    let board = |pieces| Driver::with_settings(&format!("pieces = '{pieces}'")).press("1").lacks("帅").text();
    assert_eq!(board("icons"), board("letters"));
    assert!(board("icons").contains("[K ]"));
}

#[test]
fn without_colour_each_stone_bears_its_sides_letter() {
    let mut driver = Driver::with_settings("theme = 'mono'");
    driver.press("2");
    for (width, height) in [(80, 24), (100, 36), (120, 36), (200, 55)] {
        let letters_on_board = |driver: &Driver| {
            let screen = driver.text();
            let row = screen.lines().find(|line| line.trim_start().starts_with("3 ")).unwrap();
            row.chars().filter(|c| "BW".contains(*c)).collect::<String>()
        };
        driver.resize(width, height).play("c3 f3 k3");
        assert_eq!(letters_on_board(&driver), "BWB", "{}", driver.text());
        driver.press("uuu");
    }
}

#[test]
fn a_key_numbers_all_the_stones_then_the_last_few_then_none() {
    let mut driver = Driver::new();
    driver.press("2").play(TWELVE_STONES).press("www");
    for (width, height) in [(80, 24), (100, 36), (120, 36), (200, 55)] {
        driver.resize(width, height).press("#").sees("Stone numbers: all");
        assert_eq!(numbers_in_row(&driver, "3"), [1, 2, 3, 4, 5, 6]);
        assert_eq!(numbers_in_row(&driver, "5"), [7, 8, 9, 10, 11, 12]);
        driver.press("#").sees("the last few");
        assert_eq!(numbers_in_row(&driver, "3").len(), 0);
        assert_eq!(numbers_in_row(&driver, "5").len(), 6);
        driver.press("#").sees("Stone numbers: none");
        assert_eq!(numbers_in_row(&driver, "5").len(), 0);
    }
    driver.press(ESC).press("1#").sees("no stones to number");
}

#[test]
fn the_help_shows_the_marks_of_the_game_in_hand_without_scrolling() {
    let mut driver = Driver::new();
    driver.press("1?").sees("×卒×  it can take this").sees("!将!  check").sees("#将#  checkmate").lacks("barred by ko");
    driver.press("\x1b\x1b2?").sees("×    forbidden point").sees("★    winning five").lacks("check");
    driver.press("\x1b\x1b3?").sees("×    barred by ko").lacks("five");
    set_language(Language::Traditional);
    driver.sees("打劫禁著點");
}

#[test]
fn a_board_grows_with_the_window() {
    for (key, moves) in [("1", "h2e2"), ("2", "h8"), ("3", "5")] {
        let mut driver = Driver::new();
        driver.press(key).play(moves);
        let mut last_width = 0;
        for (width, height) in [(80, 24), (120, 36), (200, 55), (300, 85)] {
            let screen = driver.resize(width, height).text();
            let title = screen.lines().find_map(|line| line.find("qipan")).unwrap();
            let (board, _) = screen.lines().find_map(|line| line.split_once('▶')).unwrap();
            let board_width = usize::from(crate::ui::widgets::width(board)) - title;
            assert!(board_width > last_width, "{screen}");
            last_width = board_width;
        }
    }
}

#[test]
fn the_cursor_in_a_corner_shows_at_every_scale() {
    for (key, moves) in [("1", "h2e2"), ("2", "a15 o1"), ("3", "1 9")] {
        for way in ["wa", "sd"] {
            let mut driver = Driver::new();
            driver.press(key).play(moves).press(&way.repeat(15));
            for height in (24..150).step_by(3) {
                let screen = driver.resize(2 * height + 40, height).text();
                assert!(screen.contains('[') || (screen.contains('┏') && screen.contains('┛')), "{screen}");
            }
        }
    }
}
