//! Tuning and measuring, for those who work on the searcher.

mod examples;
mod games;

use std::io::{Write, stdout};

use crate::base::Named;
use crate::engine::STRONGEST;
use crate::engine::common::lab::{Arguments, LabResult, Task, print_ladder, print_trained, read_network, run_task};
use crate::rules::gomoku::RuleSet;

use super::levels::{LEVELS, Level};
use super::network::{ROWS, TRAINED};
use examples::ExampleMaker;
use games::Player;

const TASKS: &[Task] = &[
    Task { usage: "games RULES NETWORK NODES COUNT SEED", about: "print games of self-play", run: print_games },
    Task {
        usage: "train START EPOCHS GAMES...",
        about: "improve a network, or `new`, from files of games",
        run: train,
    },
    Task { usage: "duel RULES NETWORK NETWORK NODES PAIRS", about: "play one network against another", run: duel },
    Task { usage: "ladder RULES PAIRS", about: "play each level against the one below", run: ladder },
];

pub fn run(words: &[String]) -> LabResult<()> {
    run_task(TASKS, words)
}

fn print_games(args: &mut Arguments) -> LabResult<()> {
    let rules = read_rules(args)?;
    let network = read_network(args, ROWS)?;
    let player = Player::new(rules, read_nodes(args)?, &network);
    let count = args.number()?;
    let first_seed: u64 = args.number()?;
    for seed in (first_seed..=u64::MAX).take(count) {
        writeln!(stdout(), "{}", games::self_play(&player, seed)?)?;
    }
    Ok(())
}

fn train(args: &mut Arguments) -> LabResult<()> {
    let maker = ExampleMaker::new();
    print_trained(args, examples::design(), |record| maker.examples(record))
}

fn duel(args: &mut Arguments) -> LabResult<()> {
    let rules = read_rules(args)?;
    let one = read_network(args, ROWS)?;
    let other = read_network(args, ROWS)?;
    let level = read_nodes(args)?;
    let score = games::duel(&Player::new(rules, level, &one), &Player::new(rules, level, &other), args.number()?)?;
    Ok(writeln!(stdout(), "{score}")?)
}

fn ladder(args: &mut Arguments) -> LabResult<()> {
    let rules = read_rules(args)?;
    let pairs = args.number()?;
    let player = |level| Player::new(rules, LEVELS.level(level), &TRAINED);
    print_ladder(None, |higher| games::duel(&player(higher), &player(higher - 1), pairs))
}

fn read_rules(args: &mut Arguments) -> LabResult<RuleSet> {
    Ok(RuleSet::from_name(args.word()?).ok_or("the rules are renju, standard or freestyle")?)
}

/// The strongest level, held to a number of nodes.
fn read_nodes(args: &mut Arguments) -> LabResult<Level> {
    Ok(Level { nodes: args.number()?, ..LEVELS.level(STRONGEST) })
}
