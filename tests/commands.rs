//! `show`, `perft` and `judge`, and wrong calls.

mod common;

use anyhow::Result;
use common::Home;
use serde_json::json;

#[test]
fn show_stops_before_an_illegal_move() -> Result<()> {
    let done = Home::new()?.run(&["show", "xiangqi", "C2=5", "马8进7", "b0d1", "--json"])?;
    let state = done.json()?;
    assert_eq!(
        (done.status, &state["error"]["ply"], &state["error"]["reason"]),
        (Some(1), &json!(3), &json!("horse-leg"))
    );
    assert_eq!(state["moves"][1], json!({"iccs": "h9g7", "chinese": "马８进７", "wxf": "H8+7"}));
    assert_eq!(done.stderr, "qipan: move 3 (b0d1): The horse's leg is blocked at c0\n");
    Ok(())
}

#[test]
fn a_wxf_move_may_begin_with_a_minus() -> Result<()> {
    let args = ["show", "xiangqi", "--fen", "3k5/9/9/7R1/9/9/9/7R1/9/5K3 w", "-R=5", "--json"];
    assert_eq!(Home::new()?.run(&args)?.json()?["moves"][0]["iccs"], "h2e2");
    Ok(())
}

#[test]
fn show_draws_a_diagram_in_the_chosen_language() -> Result<()> {
    let done = Home::new()?.run(&["show", "linego", "--size", "3", "2", "--lang", "zh-hant"])?;
    assert_eq!(done.stdout, "  .  X  .\n  1  2  3\n\n輪到白方\n黑方領先：3\n");
    Ok(())
}

#[test]
fn perft_counts_each_game() -> Result<()> {
    let home = Home::new()?;
    assert_eq!(home.run(&["perft", "xiangqi", "3", "--rules", "tournament"])?.stdout, "79666\n");
    assert_eq!(home.run(&["perft", "gomoku", "2", "--size", "5"])?.stdout, "600\n");
    assert_eq!(home.run(&["perft", "linego", "3", "--size", "2"])?.stdout, "8\n");
    Ok(())
}

#[test]
fn judge_answers_each_case_and_names_the_line_of_a_fault() -> Result<()> {
    let board = format!("0 0 0 8 0 0 0 0 0\n{}0 0 0 0 1 0 0 0 0\n", "0 0 0 0 0 0 0 0 0\n".repeat(8));
    let input = format!("3\n{board}1 0\n10 5 9 5\n{board}1 0\n10 5 10 4\n15");
    let done = Home::new()?.run_with_input(&["judge"], input.as_bytes())?;
    assert_eq!(done.stdout, "Case 1: Legal move\nCase 2: Illegal move on step 1\n");
    assert_eq!((done.status, &*done.stderr), (Some(2), "qipan: line 26: '15' is not a piece code from 0 to 14\n"));
    Ok(())
}

#[test]
fn a_wrong_call_gets_one_line_that_names_the_cause() -> Result<()> {
    let calls: [(&[&str], &str); 9] = [
        (&["shw"], "did you mean show?"),
        (&["show"], "<GAME> is missing"),
        (&["show", "chess"], "'chess' is not one of xiangqi, gomoku, linego"),
        (&["show", "gomoku", "--size", "21"], "from 5 to 20"),
        (&["show", "gomoku", "--komi", "1"], "--komi does not apply to Gomoku"),
        (&["show", "xiangqi", "--fen", "9/9/9/9/9/9/9/9/9/4K4 w"], "Black's general is missing"),
        (&["perft", "linego", "-1"], "from 0 to"),
        (&["xiangqi", "--clock", "soon"], "'soon' is not a time control"),
        (&["xiangqi"], "needs a terminal"),
    ];
    for (args, cause) in calls {
        let done = Home::new()?.run(args)?;
        assert_eq!((done.status, done.stderr.lines().count(), &*done.stdout), (Some(2), 1, ""), "{args:?}");
        assert!(done.stderr.contains(cause), "{}", done.stderr);
    }
    Ok(())
}

#[test]
fn completions_and_the_man_page_cover_the_commands() -> Result<()> {
    let home = Home::new()?;
    let (script, page) = (home.run(&["completions", "bash"])?.stdout, home.run(&["man"])?.stdout);
    assert!(script.contains("taraguchi10") && script.contains("--computer"), "{script}");
    assert!(page.contains(".TH qipan 1") && page.contains("qipan convert") && page.contains("XDG_DATA_HOME"), "{page}");
    assert_eq!(home.run(&["--version"])?.stdout, format!("qipan {}\n", env!("CARGO_PKG_VERSION")));
    Ok(())
}

#[test]
fn help_follows_the_language() -> Result<()> {
    let help = Home::new()?.run(&["show", "--lang=zh-hans", "--help"])?.stdout;
    assert!(help.contains("用法") && !help.contains("Options") && !help.contains("possible"), "{help}");
    Ok(())
}
