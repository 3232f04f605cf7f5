//! `qipan open`: a record on the board.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use crate::record;
use crate::text::{LABELLED, commands as say, library, records};
use crate::ui::{Preferences, Start};

use super::arguments::within;
use super::thinking::EngineArg;
use super::{FAULTY, complain, input, play};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = records::FILE.get())]
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = within(1..=record::MOST_GAMES), help = say::GAME_NUMBER.get())]
    game: Option<usize>,
    #[command(flatten)]
    engine: EngineArg,
}

pub fn run(args: &Args, preferences: Preferences) -> Result<ExitCode> {
    let about_file = |what: String| LABELLED.with(&[&args.file.display(), &what]);
    let bytes = input::read(&args.file)?;
    let name = args.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let games = || record::read(&bytes, Default::default());
    let chosen = games().map(|mut games| (games.nth(args.game.unwrap_or(1) - 1), games.count()));
    let engine = |entry: &record::Entry| entry.kind.map_or(Ok(None), |kind| args.engine.given(kind));
    let why_not = match (chosen, args.game) {
        (Err(unreadable), _) => records::unreadable(&unreadable),
        (Ok((None, _)), number) => {
            let count = games().map_or(0, Iterator::count);
            return Err(anyhow!(about_file(library::NO_SUCH_GAME.with(&[&number.unwrap_or(1), &count]))));
        }
        (Ok((Some(first), others @ 1..)), None) => {
            return play::start(preferences, Start::Games(name, bytes, others + 1), engine(&first)?);
        }
        (Ok((Some(entry), _)), _) => match (&entry.game, &entry.fault) {
            (None, Some(fault)) => records::fault(fault),
            _ => {
                let engine = engine(&entry)?;
                return play::start(preferences, Start::Record(name, Box::new(entry)), engine);
            }
        },
    };
    complain(&about_file(why_not));
    Ok(FAULTY.into())
}
