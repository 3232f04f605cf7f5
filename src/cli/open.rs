//! `qipan open`: a record on the board, or a collection as a list.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};

use crate::play::{Collection, FileContent, LoadJob, Record};
use crate::record::{self, MOST_BYTES};
use crate::store::{LARGEST_SMALL_FILE, ReadError};
use crate::text::{LABELLED, commands, library, records};
use crate::ui::{Preferences, Start};

use super::thinking::EngineArgs;
use super::values::within;
use super::{FAULTY, complain, input, play};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = library::FILE_OR_FOLDER.get())]
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = within(1..=record::MOST_GAMES), help = commands::GAME_NUMBER.get())]
    game: Option<usize>,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    encoding: input::EncodingArg,
}

pub fn run(args: &Args, mut preferences: Preferences) -> Result<ExitCode> {
    preferences.settings.threads = args.engine.threads(&preferences.settings);
    let options = args.encoding.read_options();
    let path = &args.file;
    if path.is_dir() && !input::is_standard_stream(path) {
        ensure!(args.game.is_none(), commands::CONFLICT.with(&[&"--game", &library::A_FOLDER]));
        ensure!(!args.engine.is_given(), commands::CONFLICT.with(&[&"--engine", &library::A_FOLDER]));
        let folder = Collection::Folder { path: path.clone(), options };
        return play::start(preferences, Start::File(FileContent::Collection(folder)), None);
    }
    // The screen comes first, unless an option must be checked against what the file holds.
    let is_large = path.metadata().is_ok_and(|file| (LARGEST_SMALL_FILE..=MOST_BYTES as u64).contains(&file.len()));
    if is_large && args.game.is_none() && !args.engine.is_given() && File::open(path).is_ok() {
        return play::start(preferences, Start::LargeFile(LoadJob::of_path(path.clone(), options)), None);
    }
    let file = match input::open(path, options) {
        Ok(file) => file,
        Err(ReadError::Unreadable(why)) => return Ok(refuse(path, &records::unreadable(&why))),
        Err(error) => bail!(input::describe_failure(path, &error)),
    };
    let entry = input::nth_game(&file, args.game.unwrap_or(1), path)?;
    let engine = match entry.kind {
        Some(kind) => args.engine.given(kind)?,
        None => None,
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let content = if args.game.is_none() && file.games().nth(1).is_some() {
        FileContent::Collection(Collection::File { name, file: file.into() })
    } else {
        match Record::of(entry, &name) {
            Ok(record) => FileContent::Record(Box::new(record)),
            Err(why) => return Ok(refuse(path, &why)),
        }
    };
    play::start(preferences, Start::File(content), engine)
}

fn refuse(file: &Path, why: &str) -> ExitCode {
    complain(&LABELLED.with(&[&file.display(), &why]));
    FAULTY.into()
}
