//! A live game stays live, and a replay stays a replay.

use crossterm::event::KeyCode;

use super::driver::{Driver, ESC};

const POSITION: &str = "3k5/9/9/9/9/r8/9/9/9/4K3R w";

#[test]
fn a_position_pasted_in_a_game_against_the_computer_is_played_against_it() {
    let mut driver = Driver::new();
    driver.options_of("Xiangqi").start_against_the_computer().play("h2e2").await_coach();
    driver.paste(POSITION).sees("Computer, level 1").play("i0i1").sees("Black to move").await_coach();
    assert_eq!(driver.game().tree().main_line_moves().len(), 2);
    // The first game is still there.
    driver.press(ESC).choose("Xiangqi").sees("炮二平五");
}

#[test]
fn a_pasted_position_can_be_played_taken_back_and_resigned() {
    let mut driver = Driver::new();
    driver.paste(POSITION).play("i0i1").sees("u undo").press("u").sees("Red to move").press("r");
    driver.press(":resign\ny").sees("Red wins");
}

#[test]
fn the_end_of_a_record_with_no_result_is_still_a_replay() {
    let mut driver = Driver::new();
    driver.paste("1. h2e2 h9g7 *").key(KeyCode::End).sees("try a move").lacks("undo");
    driver.press("m").lacks("Resign").press(ESC).press(":resign\n").sees("This is a replay").lacks("(y/n)");
    driver.press("u").sees("Black to move").lacks("copy in the library");
    assert_eq!(driver.game().revision(), 0);
}
