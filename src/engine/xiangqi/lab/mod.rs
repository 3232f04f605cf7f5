//! Tuning and measuring, for those who work on the searcher.

mod examples;
mod games;
mod self_play;

use crate::engine::common::lab::{Arguments, LabResult, Task, print_trained, read_network, run_task};

use super::network::{ROWS, XiangqiNetwork};

const TASKS: &[Task] = &[
    Task {
        usage: "games NETWORK NODES COUNT SEED",
        about: "print games of self-play",
        run: |args| self_play::print_games(&network(args)?, args.number()?, args.number()?, args.number()?),
    },
    Task {
        usage: "train START EPOCHS GAMES...",
        about: "improve a network, or `new`, from files of games",
        run: |args| print_trained(args, examples::design(), examples::examples),
    },
    Task {
        usage: "duel NETWORK NETWORK PAIRS NODES",
        about: "play one network against another",
        run: |args| games::duel(&network(args)?, &network(args)?, args.number()?, args.number()?),
    },
    Task {
        usage: "ladder PAIRS MS",
        about: "play each level against the one below",
        run: |args| games::ladder(args.number()?, args.number()?),
    },
    Task { usage: "bench NODES", about: "measure the speed of the search", run: |args| games::bench(args.number()?) },
];

pub fn run(words: &[String]) -> LabResult<()> {
    run_task(TASKS, words)
}

fn network(args: &mut Arguments) -> LabResult<XiangqiNetwork> {
    read_network(args, ROWS)
}
