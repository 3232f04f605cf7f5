//! Tuning and measuring, for those who work on the searcher.

mod games;
mod model;
mod tuner;

use std::io::{Write, stdout};

use crate::base::Named;
use crate::engine::STRONGEST;
use crate::engine::common::lab::{Arguments, LabResult, Task, print_ladder, run_task};
use crate::rules::gomoku::RuleSet;

use super::levels::{LEVELS, Level};
use super::weights::Weights;
use games::{Player, Record};

const TASKS: &[Task] = &[
    Task {
        usage: "start",
        about: "print the weights that tuning starts from",
        run: |_| print_weights(&model::starting_weights()),
    },
    Task { usage: "games RULES WEIGHTS NODES COUNT SEED", about: "print games of self-play", run: print_games },
    Task { usage: "fit GAMES...", about: "print the weights that fit files of games", run: fit },
    Task {
        usage: "duel RULES WEIGHTS WEIGHTS NODES PAIRS",
        about: "play one set of weights against another",
        run: duel,
    },
    Task { usage: "ladder RULES PAIRS", about: "play each level against the one below", run: ladder },
];

pub fn run(words: &[String]) -> LabResult<()> {
    run_task(TASKS, words)
}

fn print_weights(weights: &Weights) -> LabResult<()> {
    Ok(write!(stdout(), "{}", model::spell(weights))?)
}

fn print_games(args: &mut Arguments) -> LabResult<()> {
    let rules = read_rules(args)?;
    let weights = Weights::read(&args.file()?);
    let player = Player::new(rules, read_nodes(args)?, &weights);
    let count = args.number()?;
    let first_seed: u64 = args.number()?;
    for seed in (first_seed..=u64::MAX).take(count) {
        writeln!(stdout(), "{}", games::self_play(&player, seed)?)?;
    }
    Ok(())
}

fn fit(args: &mut Arguments) -> LabResult<()> {
    let records: Vec<Record> = args.files()?.iter().flat_map(|text| text.lines()).filter_map(Record::read).collect();
    print_weights(&tuner::fit(&records)?)
}

fn duel(args: &mut Arguments) -> LabResult<()> {
    let rules = read_rules(args)?;
    let one = Weights::read(&args.file()?);
    let other = Weights::read(&args.file()?);
    let level = read_nodes(args)?;
    let score = games::duel(&Player::new(rules, level, &one), &Player::new(rules, level, &other), args.number()?)?;
    Ok(writeln!(stdout(), "{score}")?)
}

fn ladder(args: &mut Arguments) -> LabResult<()> {
    let rules = read_rules(args)?;
    let pairs = args.number()?;
    let player = |level| Player::new(rules, LEVELS.level(level), &Weights::tuned());
    print_ladder(None, |higher| games::duel(&player(higher), &player(higher - 1), pairs))
}

fn read_rules(args: &mut Arguments) -> LabResult<RuleSet> {
    Ok(RuleSet::from_name(args.word()?).ok_or("the rules are renju, standard or freestyle")?)
}

/// The strongest level, held to a number of nodes.
fn read_nodes(args: &mut Arguments) -> LabResult<Level> {
    Ok(Level { nodes: args.number()?, ..LEVELS.level(STRONGEST) })
}
