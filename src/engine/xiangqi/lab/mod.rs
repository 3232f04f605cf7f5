//! Tuning and measuring, for those who work on the searcher.

mod games;
mod tuner;

use std::error::Error;
use std::fs;

use super::weights::{self, Weights};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const TASKS: &str = "the tasks are:
  seed                                   print the weights that tuning starts from
  play WEIGHTS GAMES NODES SEED          print labelled positions from self-play
  tune EPOCHS DATA...                    print the weights that fit such positions
  duel WEIGHTS WEIGHTS PAIRS NODES       play one set of weights against another
  ladder PAIRS MILLISECONDS              play each level against the one below
  bench NODES                            measure the speed of the search";

pub fn run(task: &[String]) -> Result<()> {
    match task.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["seed"] => tuner::print(&tuner::seed()),
        ["play", file, games, nodes, seed] => games::play(&read(file)?, games.parse()?, nodes.parse()?, seed.parse()?),
        ["tune", epochs, ref files @ ..] if !files.is_empty() => tuner::print(&tuner::tune(epochs.parse()?, files)?),
        ["duel", one, other, pairs, nodes] => games::duel(&read(one)?, &read(other)?, pairs.parse()?, nodes.parse()?),
        ["ladder", pairs, time] => games::ladder(pairs.parse()?, time.parse()?),
        ["bench", nodes] => games::bench(nodes.parse()?),
        _ => Err(TASKS.into()),
    }
}

fn read(file: &str) -> Result<Weights> {
    Ok(weights::parse(&fs::read(file).map_err(|error| format!("{file}: {error}"))?))
}
