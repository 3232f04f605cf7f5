//! `qipan` and `qipan GAME`: the full-screen program.

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::Result;

use crate::game::{Game, TimeControl};
use crate::play::ExternalEngine;
use crate::record;
use crate::rules::xiangqi::Notation;
use crate::rules::{BySeat, Kind, Seat};
use crate::text::{commands, excerpt, library};
use crate::ui::{self, Ending, Preferences, Start};

use super::setup::{SetupArgs, impossible};
use super::thinking::{EngineArgs, LevelArg};
use super::values::{one_of, within};
use super::{FAULTY, complain};

const LONGEST_MATCH: u8 = 99;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: SetupArgs,
    #[arg(long, value_name = "TIME", value_parser = clock, allow_hyphen_values = true, help = commands::CLOCK.get())]
    clock: Option<BySeat<TimeControl>>,
    #[arg(long, value_name = "N", value_parser = within(1..=LONGEST_MATCH), help = commands::GAMES.get())]
    games: Option<u8>,
    #[arg(long, help = commands::STRICT.get())]
    strict: bool,
    #[arg(long, value_name = "SEAT", value_parser = one_of::<Seat>(), help = commands::COMPUTER.get())]
    computer: Option<Seat>,
    #[command(flatten)]
    level: LevelArg,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(kind: Kind, args: &Args, mut preferences: Preferences) -> Result<ExitCode> {
    preferences.settings.threads = args.engine.threads(&preferences.settings);
    let mut game = Game::new(args.setup.setup(kind)?).map_err(|faults| impossible(kind, &faults))?;
    game.set_time_controls(args.clock);
    game.series.length = args.games;
    game.series.is_strict = args.strict;
    if let Some(seat) = args.computer {
        game.series.players[seat].level = Some(args.level.get());
    }
    start(preferences, Start::Game(Box::new(game)), args.engine.given(kind)?)
}

pub fn start(preferences: Preferences, start: Start, engine: Option<ExternalEngine>) -> Result<ExitCode> {
    let unsaved = match ui::run(preferences, start, engine)? {
        Ending::Quit => return Ok(ExitCode::SUCCESS),
        Ending::NotOpened(why) => {
            complain(&why);
            return Ok(FAULTY.into());
        }
        Ending::Unsaved(unsaved) => unsaved,
    };
    // The terminal's scrollback is the last place left to keep them.
    for game in unsaved.games {
        writeln!(stdout(), "{}", record::write(&game, Notation::Chinese))?;
    }
    complain(&library::RESCUED.with(&[&unsaved.reason]));
    Ok(ExitCode::SUCCESS)
}

fn clock(word: &str) -> Result<BySeat<TimeControl>, String> {
    TimeControl::parse_pair(word).ok_or_else(|| commands::NOT_A_CLOCK.with(&[&excerpt(word)]))
}
