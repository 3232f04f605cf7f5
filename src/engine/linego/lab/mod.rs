//! Tuning and measuring, for those who work on the searcher.

mod checks;
mod games;
mod ladder;
mod training;

use crate::engine::common::lab::{Arguments, LabResult, Task, print_ladder, run_task};
use crate::rules::linego::{BLACK, WHITE};

use checks::Target;

const TASKS: &[Task] = &[
    Task {
        usage: "prove SIZE SECONDS [black|white LEAD]",
        about: "solve an empty line and audit the proofs",
        run: prove,
    },
    Task {
        usage: "compare SIZE GAMES NODES",
        about: "check the solver against plain alpha-beta",
        run: |args| checks::compare(args.number()?, args.number()?, args.number()?),
    },
    Task {
        usage: "reach SIZE GAMES MS",
        about: "count the hints that are exact",
        run: |args| checks::reach(args.number()?, args.number()?, args.number()?),
    },
    Task { usage: "ladder SIZE PAIRS MS [LEVEL]", about: "play each level against the one below", run: ladder },
    Task {
        usage: "accuracy SIZE GAMES",
        about: "count each level's perfect moves",
        run: |args| ladder::accuracy(args.number()?, args.number()?),
    },
    Task {
        usage: "train GAMES",
        about: "print weights learnt by self-play",
        run: |args| training::train(args.number()?),
    },
];

pub fn run(words: &[String]) -> LabResult<()> {
    run_task(TASKS, words)
}

fn prove(args: &mut Arguments) -> LabResult<()> {
    let size = args.number()?;
    let seconds = args.number()?;
    if args.is_empty() {
        return checks::prove(size, seconds, None);
    }
    let side = match args.word()? {
        "black" => BLACK,
        "white" => WHITE,
        _ => return Err("the side is black or white".into()),
    };
    checks::prove(size, seconds, Some(Target { side, lead: args.number::<i8>()?.into() }))
}

fn ladder(args: &mut Arguments) -> LabResult<()> {
    let size = args.number()?;
    let pairs = args.number()?;
    let milliseconds = args.number()?;
    let only = if args.is_empty() { None } else { Some(args.number()?) };
    print_ladder(only, |higher| ladder::play_level_below(size, pairs, milliseconds, higher))
}
