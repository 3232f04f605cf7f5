//! Tuning and measuring, for those who work on the searcher.

mod games;
mod tuner;

use crate::engine::common::lab::{Arguments, LabResult, Task, run_task};

use super::weights::{self, Weights};

const TASKS: &[Task] = &[
    Task { usage: "seed", about: "print the weights that tuning starts from", run: |_| tuner::print(&tuner::seed()) },
    Task {
        usage: "play WEIGHTS GAMES NODES SEED",
        about: "print labelled positions from self-play",
        run: |args| games::play(&read_weights(args)?, args.number()?, args.number()?, args.number()?),
    },
    Task {
        usage: "tune EPOCHS DATA...",
        about: "print the weights that fit such positions",
        run: |args| tuner::print(&tuner::tune(args.number()?, &args.files()?)?),
    },
    Task {
        usage: "duel WEIGHTS WEIGHTS PAIRS NODES",
        about: "play one set of weights against another",
        run: |args| games::duel(&read_weights(args)?, &read_weights(args)?, args.number()?, args.number()?),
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

fn read_weights(args: &mut Arguments) -> LabResult<Weights> {
    Ok(weights::parse(args.file()?.as_bytes()))
}
