//! Tuning and measuring, for those who work on the searcher.

mod checks;
mod ladder;
mod training;

use std::str::FromStr;

use crate::rules::linego::{LineGo, Setup};

type Failure = Box<dyn std::error::Error + Send + Sync>;

const TASKS: &str = "the tasks are: prove SIZE SECONDS [black|white LEAD], compare SIZE GAMES NODES, \
    reach SIZE GAMES MS, ladder SIZE PAIRS MS [LEVEL], accuracy SIZE GAMES, train GAMES";

pub fn run(task: &[String]) -> Result<(), Failure> {
    let words: Vec<&str> = task.iter().map(String::as_str).collect();
    match words[..] {
        ["prove", size, seconds] => checks::prove(number(size)?, number(seconds)?, None),
        ["prove", size, seconds, colour @ ("black" | "white"), lead] => {
            checks::prove(number(size)?, number(seconds)?, Some((colour == "black", number(lead)?)))
        }
        ["compare", size, games, nodes] => checks::compare(number(size)?, number(games)?, number(nodes)?),
        ["reach", size, games, ms] => checks::reach(number(size)?, number(games)?, number(ms)?),
        ["accuracy", size, games] => ladder::accuracy(number(size)?, number(games)?),
        ["ladder", size, pairs, ms] => (2..=crate::engine::STRONGEST)
            .try_for_each(|level| ladder::rung(number(size)?, number(pairs)?, number(ms)?, level)),
        ["ladder", size, pairs, ms, level] => ladder::rung(number(size)?, number(pairs)?, number(ms)?, number(level)?),
        ["train", games] => training::train(number(games)?),
        _ => Err(TASKS.into()),
    }
}

fn number<T: FromStr>(word: &str) -> Result<T, Failure> {
    word.parse().map_err(|_| format!("'{word}' is not a suitable number; {TASKS}").into())
}

fn random_game(size: u8, plies: usize, dice: &mut crate::engine::Dice) -> Result<LineGo, Failure> {
    let game = super::reference::random_game(&Setup { size, ..Setup::default() }, plies, dice);
    game.ok_or_else(|| format!("there is no line of {size} points").into())
}
