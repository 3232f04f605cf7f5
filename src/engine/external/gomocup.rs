//! Gomoku engines that speak the Gomocup protocol.

use std::time::Instant;

use crate::engine::{self, Advice, Limits, STRONGEST};
use crate::rules::gomoku::{Gomoku, RuleSet};
use crate::rules::{Move, Point, Rules};

use super::process::Process;
use super::{GRACE, START_UP, Trouble};

pub fn greet(process: &mut Process, size: u8, limits: &Limits) -> Result<(), Trouble> {
    process.send(&format!("START {size}"))?;
    let answer = |line: &str| if line == "OK" { Some(Ok(())) } else { refusal(line).map(Err) };
    process.read_until(Instant::now() + START_UP, limits, answer)?.ok_or(Trouble::Silent)?
}

pub fn ask(process: &mut Process, game: &Gomoku, limits: &Limits) -> Result<Advice, Trouble> {
    process.send(&request(game, limits))?;
    // The protocol gives no score, so our own searcher supplies one meanwhile.
    let own = engine::gomoku::advise(game, &limits.lasting(limits.time_left() / 4)).unwrap_or_default();
    let top = game.grid().size() - 1;
    let answer =
        |line: &str| match line.split_once(',').map(|(x, y)| (x.trim().parse::<i64>(), y.trim().parse::<i64>())) {
            Some((Ok(x), Ok(y))) => {
                let on_board = |at: i64| u8::try_from(at).ok().filter(|&at| at <= top);
                let point = on_board(x).zip(on_board(y)).map(|(x, y)| Point::new(x, top - y));
                Some(point.map(Move::Place).ok_or_else(|| Trouble::IllegalMove(line.into())))
            }
            _ => refusal(line).map(Err),
        };
    let mv = process.read_until(limits.deadline + GRACE, limits, answer)?.ok_or(Trouble::Silent)??;
    Ok(if own.line.first() == Some(&mv) {
        own
    } else {
        Advice { line: vec![mv], score: own.score, ..Advice::default() }
    })
}

fn request(game: &Gomoku, limits: &Limits) -> String {
    let rule = match game.rules() {
        RuleSet::Freestyle => 0,
        RuleSet::Standard => 1,
        RuleSet::Renju => 4,
    };
    let mut lines =
        vec![format!("INFO rule {rule}"), format!("INFO timeout_turn {}", limits.time_left().as_millis().max(1))];
    lines.push(format!("INFO max_depth {}", if limits.level < STRONGEST { limits.level } else { 99 }));
    lines.push("BOARD".into());
    // Renju engines tell Black from the order of the stones. Those of a set-up come first, Black's before White's.
    let mut stones: Vec<_> = game.grid().stones().collect();
    stones.sort_by_cached_key(|&(point, side)| {
        (game.history().iter().position(|it| it.mv.target() == Some(point)), side)
    });
    let line = |(point, side): (Point, _)| {
        format!("{},{},{}", point.x, game.grid().size() - 1 - point.y, if side == game.to_move() { 1 } else { 2 })
    };
    lines.extend(stones.into_iter().map(line));
    lines.push("DONE".into());
    lines.join("\n")
}

fn refusal(line: &str) -> Option<Trouble> {
    (line.starts_with("ERROR") || line.starts_with("Unknown command")).then(|| Trouble::Refused(line.into()))
}
