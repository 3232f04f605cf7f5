//! Gomoku engines that speak the Gomocup protocol. It counts columns and rows from 0, at the top left.

use std::time::{Duration, Instant};

use crate::engine::{Advice, EngineError, Limits, STRONGEST};
use crate::rules::gomoku::{Gomoku, RuleSet};
use crate::rules::{Move, Point, Rules};

use super::process::{ANSWER_TIMEOUT, Process, START_TIMEOUT};

/// The most time that the built-in searcher gets for a score. The engine's reports wait meanwhile.
pub const LONGEST_SCORING: Duration = Duration::from_millis(500);

pub fn greet(process: &mut Process, size: u8, limits: &Limits) -> Result<(), EngineError> {
    process.send(&format!("START {size}"))?;
    let answer = |line: &str| if line == "OK" { Some(Ok(())) } else { refusal(line).map(Err) };
    process.read_until(Instant::now() + START_TIMEOUT, limits, answer)?.ok_or(EngineError::Silent)?
}

pub fn start_search(process: &mut Process, game: &Gomoku, limits: &Limits) -> Result<(), EngineError> {
    let rule = match game.rules() {
        RuleSet::Freestyle => 0,
        RuleSet::Standard => 1,
        RuleSet::Renju => 4,
    };
    let mut lines = vec![
        format!("INFO rule {rule}"),
        format!("INFO timeout_turn {}", limits.time_left().as_millis().max(1)),
        format!("INFO max_depth {}", if limits.level < STRONGEST { limits.level } else { 99 }),
        // Asks Rapfi for its progress. Other engines ignore a key that they do not know.
        "INFO show_detail 2".into(),
        "BOARD".into(),
    ];
    // Renju engines tell Black from the order of the stones. Those of a set-up come first, Black's before White's.
    let mut stones: Vec<_> = game.grid().stones().collect();
    stones.sort_by_cached_key(|&(point, side)| {
        (game.history().iter().position(|it| it.mv.target() == Some(point)), side)
    });
    for (point, side) in stones {
        let owner = if side == game.to_move() { 1 } else { 2 };
        lines.push(format!("{},{},{owner}", point.x, game.grid().size() - 1 - point.y));
    }
    lines.push("DONE".into());
    process.send(&lines.join("\n"))
}

/// Waits for the engine's move. The score comes from `own`, the built-in searcher's advice.
pub fn read_answer(
    process: &Process,
    game: &Gomoku,
    own: Advice,
    limits: &Limits,
    report: &mut dyn FnMut(&Advice),
) -> Result<Advice, EngineError> {
    let size = game.grid().size();
    let mut advice = Advice { score: own.score, ..Advice::default() };
    let read = |line: &str| {
        if let Some((column, row)) = coordinates(line) {
            return Some(stone_at(column, row, size).ok_or_else(|| EngineError::IllegalMove(line.into())));
        }
        if read_info(line, size, &mut advice) {
            report(&advice);
        }
        refusal(line).map(Err)
    };
    let mv = process.read_until(limits.deadline + ANSWER_TIMEOUT, limits, read)?.ok_or(EngineError::Silent)??;
    if own.line.first() == Some(&mv) {
        return Ok(own);
    }
    if advice.line.first() != Some(&mv) {
        advice.line = vec![mv];
    }
    Ok(advice)
}

/// Updates `advice` from one of Rapfi's `INFO` lines. Returns whether it was a line of play, which comes last.
fn read_info(line: &str, size: u8, advice: &mut Advice) -> bool {
    match line.strip_prefix("INFO ").and_then(|info| info.split_once(' ')) {
        Some(("DEPTH", depth)) => advice.depth = depth.parse().unwrap_or(advice.depth),
        Some(("TOTALNODES", nodes)) => advice.nodes = nodes.parse().unwrap_or(advice.nodes),
        Some(("BESTLINE", stones)) => {
            let points = stones.split_whitespace().map_while(coordinates);
            advice.line = points.map_while(|(column, row)| stone_at(column, row, size)).collect();
            return true;
        }
        _ => {}
    }
    false
}

fn coordinates(line: &str) -> Option<(i64, i64)> {
    let (column, row) = line.split_once(',')?;
    Some((column.trim().parse().ok()?, row.trim().parse().ok()?))
}

/// `None` off the board.
fn stone_at(column: i64, row: i64, size: u8) -> Option<Move> {
    let on_board = |at: i64| u8::try_from(at).ok().filter(|&at| at < size);
    Some(Move::Place(Point::new(on_board(column)?, size - 1 - on_board(row)?)))
}

fn refusal(line: &str) -> Option<EngineError> {
    (line.starts_with("ERROR") || line.starts_with("Unknown command")).then(|| EngineError::Refused(line.into()))
}
