//! Tuning and measuring, for those who work on the searcher.

mod fit;
mod games;
mod model;

use std::fs;
use std::io::{Write, stdout};

use crate::base::Named;
use crate::engine::STRONGEST;
use crate::rules::gomoku::RuleSet;

use super::levels::Style;
use super::weights::Weights;
use games::{Player, Record};

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

const TASKS: &str = "the tasks are:
  start                                     print the weights that tuning starts from
  games RULES WEIGHTS NODES COUNT SEED      print games of self-play
  fit GAMES...                              print the weights that fit files of games
  duel RULES WEIGHTS WEIGHTS NODES PAIRS    play two sets of weights against each other
  ladder RULES PAIRS                        play each level against the one below";

pub fn run(task: &[String]) -> Outcome<()> {
    let words: Vec<&str> = task.iter().map(String::as_str).collect();
    let mut out = stdout();
    match words[..] {
        ["start"] => write!(out, "{}", model::spell(&model::starting_weights()))?,
        ["games", rules, weights, nodes, count, seed] => {
            let (player, first): (_, u64) = (player(rules, weights, nodes)?, seed.parse()?);
            for seed in (first..).take(count.parse()?) {
                writeln!(out, "{}", games::play([&player, &player], seed)?)?;
            }
        }
        ["fit", ref files @ ..] if !files.is_empty() => {
            let mut records = Vec::new();
            for file in files {
                records.extend(fs::read_to_string(file)?.lines().filter_map(Record::read));
            }
            write!(out, "{}", model::spell(&fit::fit(&records)?))?;
        }
        ["duel", rules, one, other, nodes, pairs] => {
            let (one, other) = (player(rules, one, nodes)?, player(rules, other, nodes)?);
            writeln!(out, "{}", games::duel(&one, &other, pairs.parse()?)?)?;
        }
        ["ladder", rules, pairs] => {
            let rules = rule_set(rules)?;
            let at = |level| Player::new(rules, Style::of(level), &Weights::tuned());
            for level in 2..=STRONGEST {
                let result = games::duel(&at(level), &at(level - 1), pairs.parse()?)?;
                writeln!(out, "level {level} against {}: {result}", level - 1)?;
            }
        }
        _ => return Err(TASKS.into()),
    }
    Ok(())
}

fn rule_set(name: &str) -> Outcome<RuleSet> {
    Ok(RuleSet::from_name(name).ok_or("the rules are renju, standard or freestyle")?)
}

fn player(rules: &str, weights: &str, nodes: &str) -> Outcome<Player> {
    let style = Style { nodes: nodes.parse()?, ..Style::of(STRONGEST) };
    Ok(Player::new(rule_set(rules)?, style, &Weights::read(&fs::read_to_string(weights)?)))
}
