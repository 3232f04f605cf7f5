//! External engines: mock ones that misbehave, and the real Fairy-Stockfish where it is installed.
#![cfg(unix)]

mod common;

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use anyhow::Result;
use common::Home;
use serde_json::json;

const MATE_IN_ONE: &str = "3k5/R8/9/9/9/9/9/9/9/1R2K4 w";

/// An engine that answers each kind of line as `cases`, the arms of a shell `case`, say. It notes its process.
fn mock(home: &Home, cases: &str) -> Result<String> {
    let script = format!(
        "#!/bin/sh\necho $$ > pid\nwhile read -r line; do echo \"$line\" >> heard; case \"$line\" in {cases} esac; done\n"
    );
    let path = home.write("mock", script)?;
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755))?;
    Ok(path.display().to_string())
}

fn note(home: &Home, name: &str) -> Result<String> {
    Ok(std::fs::read_to_string(home.path().join(name))?)
}

fn is_running(home: &Home) -> Result<bool> {
    Ok(Command::new("sh").args(["-c", &format!("kill -0 {}", note(home, "pid")?)]).output()?.status.success())
}

#[test]
fn each_xiangqi_protocol_gets_its_own_ranks() -> Result<()> {
    let unknown = "ucci) echo Unknown command;;";
    let engines = [
        ("ucci) echo ucciok;; go*) echo bestmove h9g7;;".to_owned(), "h2e2"),
        (format!("{unknown} uci) echo uciok;; stop) echo bestmove h9g7;;"), "h2e2"),
        (format!("{unknown} uci) echo option name UCI_Variant; echo uciok;; go*) echo bestmove h10g8;;"), "h3e3"),
    ];
    for (cases, heard) in engines {
        let home = Home::new()?;
        let hint = home.run(&[
            "hint",
            "xiangqi",
            "--rules=tournament",
            "h2e2",
            "--time=50",
            "--json",
            "--engine",
            &mock(&home, &cases)?,
        ])?;
        assert_eq!(hint.json()?["move"], "h9g7");
        assert!(note(&home, "heard")?.contains(&format!("moves {heard}")) && !is_running(&home)?);
    }
    Ok(())
}

#[test]
fn a_gomocup_engine_hears_the_stones_in_order_from_the_top_left() -> Result<()> {
    let home = Home::new()?;
    let engine = mock(&home, "START*) echo OK;; DONE) echo MESSAGE 1,2; echo 6,5;;")?;
    assert_eq!(home.run(&["hint", "gomoku", "h8", "a1", "b15", "--json", "--engine", &engine])?.json()?["move"], "g10");
    assert!(note(&home, "heard")?.contains("BOARD\n7,7,2\n0,14,1\n1,0,2\nDONE"));
    Ok(())
}

#[test]
fn an_engine_that_fails_is_named_and_ended() -> Result<()> {
    let failures = [
        ("xiangqi", "ucci) echo ucciok;; go*) sleep 600;;", "does not answer"),
        ("xiangqi", "ucci) echo ucciok;; go*) exit 3;;", "ended unexpectedly"),
        ("xiangqi", "ucci) echo ucciok;; go*) echo bestmove a0a9;;", "illegal move: a0a9"),
        ("gomoku", "START*) echo ERROR only 20;;", "refused this game: ERROR only 20"),
        ("gomoku", "START*) echo OK;; DONE) echo 15,0;;", "illegal move: 15,0"),
    ];
    for (game, cases, complaint) in failures {
        let home = Home::new()?;
        let done = home.run(&["hint", game, "--time", "50", "--engine", &mock(&home, cases)?])?;
        assert!(done.status == Some(2) && done.stderr.contains(complaint) && !is_running(&home)?, "{}", done.stderr);
    }
    assert!(
        Home::new()?.run(&["hint", "xiangqi", "--engine", "./absent"])?.stderr.contains("absent cannot be started")
    );
    Ok(())
}

#[test]
fn at_the_board_our_own_engine_takes_over_from_a_dead_one() -> Result<()> {
    let home = Home::new()?;
    let mut window = home.open(&["xiangqi", "--computer=1", "--level=1", "--engine", &mock(&home, "*) exit;;")?])?;
    window.sees("ended unexpectedly")?.sees("Black to move")?;
    Ok(())
}

#[test]
fn quitting_does_not_wait_for_an_engine_or_leave_it_behind() -> Result<()> {
    let home = Home::new()?;
    let mut window = home.open(&["xiangqi", "--computer=1", "--engine", &mock(&home, "*) sleep 600;;")?])?;
    window.sees("thinking")?.until(|_| {
        (0..500).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            note(&home, "heard").is_ok()
        })
    })?;
    assert_eq!((window.press("\x03")?.exit_status()?, is_running(&home)?), (0, false));
    Ok(())
}

#[test]
#[ignore = "needs fairy-stockfish on the PATH"]
fn fairy_stockfish_finds_a_mate_in_both_of_its_protocols() -> Result<()> {
    let home = Home::new()?;
    let only_uci = home.write("only-uci", "#!/bin/sh\ngrep --line-buffered -v ucci | fairy-stockfish\n")?;
    std::fs::set_permissions(&only_uci, std::fs::Permissions::from_mode(0o755))?;
    for engine in ["fairy-stockfish", "./only-uci"] {
        let hint = home
            .run(&["hint", "xiangqi", "--rules=tournament", "--fen", MATE_IN_ONE, "--json", "--engine", engine])?
            .json()?;
        let after = home.run(&[
            "show",
            "xiangqi",
            "--rules=tournament",
            "--fen",
            MATE_IN_ONE,
            hint["move"].as_str().unwrap_or(""),
            "--json",
        ])?;
        assert_eq!((&hint["win_in"], &after.json()?["result"]), (&json!(1), &json!("red")), "{engine}");
    }
    Ok(())
}
