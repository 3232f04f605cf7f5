//! `solve`, and line go's hints.

mod common;

use anyhow::Result;
use common::Home;
use serde_json::json;

#[test]
fn the_value_is_from_blacks_side_whoever_moves() -> Result<()> {
    let done = Home::new()?.run(&["solve", "--size", "3", "1", "--json"])?;
    assert_eq!((done.json()?, done.status, &*done.stderr), (json!({"value": -3, "best": "2"}), Some(0), ""));
    Ok(())
}

#[test]
fn all_lists_every_legal_move_and_the_pass() -> Result<()> {
    let answer = Home::new()?.run(&["solve", "--size", "4", "--all", "--json"])?.json()?;
    assert_eq!(answer["moves"], json!({"1": -4, "2": 4, "3": 4, "4": -4, "pass": -4}));
    Ok(())
}

#[test]
fn the_answer_can_be_read_in_each_language() -> Result<()> {
    let home = Home::new()?;
    assert_eq!(
        home.run(&["solve", "--size", "3", "--all"])?.stdout,
        "  .  .  .\n  1  2  3\n\nWith perfect play: Black wins by 3\nBest move for Black: 2\n\n     \
         1  White wins by 3\n     2  Black wins by 3\n     3  White wins by 3\n  pass  White wins by 3\n"
    );
    assert!(home.run(&["solve", "--size", "3", "--lang", "zh-hans"])?.stdout.contains("黑方胜3目"));
    assert!(home.run(&["solve", "--size", "3", "--lang", "zh-hant"])?.stdout.contains("黑方勝3目"));
    Ok(())
}

#[test]
fn a_finished_game_gives_its_count_and_no_move() -> Result<()> {
    let done = Home::new()?.run(&["solve", "--size", "40", "2", "39", "4", "pass", "pass", "--all", "--json"])?;
    assert_eq!((done.json()?, &*done.stderr), (json!({"value": 2, "best": null, "moves": {}}), ""));
    Ok(())
}

#[test]
fn an_illegal_move_and_a_wrong_size_are_told_apart() -> Result<()> {
    let home = Home::new()?;
    for (args, status, cause) in [(["2", "2"], 1, "move 2 (2)"), (["--size", "53"], 2, "from 1 to 52")] {
        let done = home.run(&["solve", args[0], args[1], "--json"])?;
        assert_eq!((done.status, &*done.stdout), (Some(status), ""));
        assert!(done.stderr.contains(cause), "{}", done.stderr);
    }
    Ok(())
}

#[test]
fn a_long_line_gets_a_warning_first() -> Result<()> {
    let done = Home::new()?.run(&["solve", "--size", "14", "2 pass", "--json"])?;
    assert!(done.stderr.contains("may never be solved"), "{}", done.stderr);
    assert_eq!(done.json()?, json!({"value": 14, "best": "pass"}));
    Ok(())
}

#[test]
fn a_hint_on_a_short_line_is_the_perfect_move() -> Result<()> {
    let call = ["hint", "linego", "--size", "6", "--komi", "0.5", "--time", "600000", "--json"];
    let hint = Home::new()?.run(&call)?.json()?;
    assert_eq!((&hint["move"], &hint["score"]), (&json!("2"), &json!(0.5)));
    Ok(())
}
