//! `qipan` and `qipan GAME`: the full-screen program.

use std::process::ExitCode;

use anyhow::Result;

use crate::game::{Game, TimeControl};
use crate::rules::{Kind, Pair};
use crate::text::{commands as say, excerpt};
use crate::ui::{self, Preferences};

use super::setup::{SetupArgs, impossible};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: SetupArgs,
    #[arg(long, value_name = "TIME", value_parser = clock, allow_hyphen_values = true, help = say::CLOCK.get())]
    clock: Option<Pair<TimeControl>>,
}

pub fn run(kind: Kind, args: &Args, preferences: Preferences) -> Result<ExitCode> {
    let mut game = Game::new(args.setup.setup(kind)?).map_err(|faults| impossible(kind, &faults))?;
    game.set_time_controls(args.clock);
    start(preferences, Some(game))
}

pub fn start(preferences: Preferences, game: Option<Game>) -> Result<ExitCode> {
    ui::run(preferences, game).map(|()| ExitCode::SUCCESS)
}

fn clock(word: &str) -> Result<Pair<TimeControl>, String> {
    TimeControl::parse_pair(word).ok_or_else(|| say::NOT_A_CLOCK.with(&[&excerpt(word)]))
}
