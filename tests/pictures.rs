//! `convert` to PNG and GIF.

mod common;

use std::fs::{self, File};
use std::io::BufReader;

use anyhow::{Context, Result};
use common::Home;

const XIANGQI: &str = "[Red \"Ann\"]\n[Black \"Bo\"]\n1. h2e2 h9g7 2. h0g2 (b0c2) i9h9 1-0\n";

#[derive(PartialEq)]
struct Picture {
    width: usize,
    rgb: Vec<u8>,
}

/// Converts a record with these options, and decodes the file.
fn png_of(record: &str, options: &[&str]) -> Result<Picture> {
    let home = Home::new()?;
    let done = home.run_with_input(&[&["convert", "-", "-o", "out.PNG"], options].concat(), record.as_bytes())?;
    assert_eq!((done.status, done.stderr.as_str()), (Some(0), ""));
    let mut reader = png::Decoder::new(BufReader::new(File::open(home.path().join("out.PNG"))?)).read_info()?;
    let mut rgb = vec![0; reader.output_buffer_size().context("too large")?];
    let frame = reader.next_frame(&mut rgb)?;
    assert_eq!(frame.color_type, png::ColorType::Rgb);
    Ok(Picture { width: frame.width as usize, rgb })
}

#[test]
fn a_png_shows_the_position_after_a_move() -> Result<()> {
    let last = png_of(XIANGQI, &[])?;
    assert!(png_of(XIANGQI, &["--move", "2"])? == png_of(&XIANGQI.replace("i9h9 1-0", "*"), &[])?);
    assert!(png_of(XIANGQI, &["--move", "2"])? != last);
    assert!(png_of(XIANGQI, &["--move", "0"])? != last);
    assert!(png_of("h8 i9 j10", &["--move", "2"])? == png_of("h8 i9", &[])?);
    Ok(())
}

#[test]
fn names_the_result_and_the_options_show_in_a_png() -> Result<()> {
    let plain = png_of(XIANGQI, &[])?;
    assert!(png_of(&XIANGQI.replace("Bo", &"Cy".repeat(200)), &[])? != plain);
    assert!(png_of(&XIANGQI.replace("1-0", "0-1"), &[])? != plain);
    assert!(png_of(XIANGQI, &["--flip"])? != plain);
    assert!(png_of("h8 i9", &["--numbers", "none"])? != png_of("h8 i9", &[])?);
    Ok(())
}

#[test]
fn a_gif_has_a_small_frame_for_each_move_and_ends_like_the_png() -> Result<()> {
    let home = Home::new()?;
    home.write("game.pgn", XIANGQI)?;
    assert_eq!(home.run(&["convert", "game.pgn", "-o", "out.gif"])?.status, Some(0));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(File::open(home.path().join("out.gif"))?)?;
    let last = png_of(XIANGQI, &[])?;
    assert_eq!(usize::from(decoder.width()), last.width);
    let mut shown = vec![0; last.rgb.len()];
    let mut delays = Vec::new();
    let mut areas = Vec::new();
    while let Some(frame) = decoder.read_next_frame()? {
        delays.push(frame.delay);
        areas.push(frame.buffer.len());
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            shown[3 * (y * last.width + x)..][..3].copy_from_slice(&pixel[..3]);
        }
    }
    assert_eq!(delays, [90, 90, 90, 90, 400]);
    assert!(areas[1] < areas[0] / 10);
    // Only the PNG's caption has the move number.
    let board = last.rgb.len() * 9 / 10;
    let far_off = shown[..board].iter().zip(&last.rgb).filter(|(gif, png)| gif.abs_diff(**png) > 30).count();
    assert!(far_off < 200, "{far_off}");
    Ok(())
}

#[test]
fn wrong_calls_say_why_and_write_nothing() -> Result<()> {
    let home = Home::new()?;
    home.write("one.pgn", XIANGQI)?;
    home.write("three.pgn", XIANGQI.repeat(3))?;
    home.write("long.pgn", format!("[Red \"Ann\"]\n{}*", "h0g2 h9g7 g2h0 g7h9 ".repeat(251)))?;
    let calls = [
        ("convert one.pgn -o out.png --move 3", "no move 3: the moves are numbered 1 to 2"),
        ("convert one.pgn -o out.gif --move 1", "ends in .png"),
        ("convert one.pgn --move 1", "ends in .png"),
        ("convert one.pgn -o out.pgn --flip", "--flip needs -o"),
        ("convert three.pgn -o out.png", "holds 3 games"),
        ("convert three.pgn -o out.png --game 4", "game 4"),
        ("convert long.pgn -o out.gif", "1004 moves, and a GIF holds at most 1000"),
        ("review one.pgn -o out.png", "not a picture"),
    ];
    for (call, complaint) in calls {
        let done = home.run(&call.split(' ').collect::<Vec<_>>())?;
        assert_eq!(done.status, Some(2), "{call}");
        assert!(done.stderr.contains(complaint), "{call}: {}", done.stderr);
        assert!(["out.png", "out.gif", "out.pgn"].iter().all(|name| !home.path().join(name).exists()), "{call}");
    }
    Ok(())
}

#[test]
fn one_game_of_several_can_be_chosen() -> Result<()> {
    let two = format!("[Red \"Di\"]\n1. c3c4 *\n{XIANGQI}");
    assert!(png_of(&two, &["--game", "2"])? == png_of(XIANGQI, &[])?);
    let text = Home::new()?.run_with_input(&["convert", "-", "--game", "2"], two.as_bytes())?.stdout;
    assert!(text.contains("Ann") && !text.contains("Di"));
    Ok(())
}

#[test]
fn a_faulty_game_is_drawn_as_far_as_it_is_legal_and_the_input_is_kept() -> Result<()> {
    let home = Home::new()?;
    let record = "[Red \"Ann\"]\n1. h2e2 a9a1";
    home.write("record.png", record)?;
    assert_eq!(home.run(&["convert", "record.png", "-o", "out.png"])?.status, Some(1));
    assert!(fs::read(home.path().join("out.png"))?.starts_with(b"\x89PNG"));
    assert_eq!(home.run(&["convert", "record.png", "-o", "record.png"])?.status, Some(2));
    assert_eq!(fs::read_to_string(home.path().join("record.png"))?, record);
    Ok(())
}
