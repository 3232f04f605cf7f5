//! `qipan convert`: writes any record as PGN or SGF.

use std::io::{BufWriter, Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use crate::game::Game;
use crate::record::{self, Games, Overrides};
use crate::rules::xiangqi::Notation;
use crate::store::{Destination, write_atomically};
use crate::text::{library, records, system};

use super::{FAULTY, arguments, input};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = records::FILE.get())]
    file: PathBuf,
    #[arg(long, value_name = "NAME", value_parser = arguments::one_of::<Notation>(), help = records::NOTATION.get())]
    notation: Option<Notation>,
    #[arg(short, long, value_name = "FILE", help = records::OUTPUT.get())]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    rewrite(args, |_, _| Ok(()))
}

/// Writes a file's games out again, after `edit` has seen each.
pub fn rewrite(args: &Args, edit: impl FnMut(&mut Game, Notation) -> Result<()>) -> Result<ExitCode> {
    let output = args.output.as_deref().filter(|path| !input::is_standard_stream(path));
    if let Some(output) = output {
        check_output(output, &args.file)?;
    }
    let bytes = input::read(&args.file)?;
    let games = match record::read(&bytes, Overrides::default()) {
        Ok(games) => games,
        Err(unreadable) => {
            input::complain_of_file(&args.file, &unreadable);
            return Ok(FAULTY.into());
        }
    };
    let Some(path) = output else { return convert(games, args, edit, BufWriter::new(stdout().lock())) };
    let mut text = Vec::new();
    let status = convert(games, args, edit, &mut text)?;
    if !text.is_empty() {
        write_atomically(path, &text)
            .map_err(|error| anyhow!(records::CANNOT_WRITE.with(&[&path.display(), &system::io(&error)])))?;
    }
    Ok(status)
}

/// Writes the legal part of every game.
fn convert(
    games: Games,
    args: &Args,
    mut edit: impl FnMut(&mut Game, Notation) -> Result<()>,
    mut out: impl Write,
) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    let mut gap = "";
    for (index, entry) in (1..).zip(games) {
        input::complain_of_game(&args.file, index, &entry);
        if entry.fault.is_some() {
            status = FAULTY.into();
        }
        if let Some(mut game) = entry.game {
            let notation = args.notation.unwrap_or_default();
            edit(&mut game, notation)?;
            write!(out, "{gap}{}", record::write(&game, notation))?;
            gap = "\n";
        }
    }
    out.flush()?;
    Ok(status)
}

/// Refuses an output that must not be replaced, before any time is spent on the games.
fn check_output(output: &Path, input: &Path) -> Result<()> {
    let destination = Destination::of(output);
    let is_input = if input::is_standard_stream(input) {
        destination.is_standard_input()
    } else {
        destination.is_same_file(input)
    };
    // Even a sound record may hold things that qipan does not keep, such as labels on the board.
    if is_input {
        bail!(records::SAME_FILE.with(&[&output.display()]));
    }
    if destination.is_read_only() {
        bail!(library::READ_ONLY.with(&[&output.display()]));
    }
    Ok(())
}
