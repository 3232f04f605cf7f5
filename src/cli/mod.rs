//! The command line: one file for each subcommand.

mod arguments;
mod diagram;
mod hint;
mod judge;
#[cfg(feature = "lab")]
mod lab;
mod perft;
mod play;
mod report;
mod setup;
mod show;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::rules::Kind;
use crate::store::Paths;
use crate::text::{Language, commands as say};
use crate::ui::Preferences;

/// An illegal move or a faulty record.
const FAULTY: u8 = 1;
/// A wrong call, an impossible position or a file that cannot be opened.
pub const WRONG_CALL: u8 = 2;

#[derive(Parser)]
#[command(name = "qipan", version, about = say::ABOUT.get())]
struct Cli {
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = arguments::named::<Language>, help = say::LANG.get())]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say::PLAY_XIANGQI.get())]
    Xiangqi(play::Args),
    #[command(about = say::PLAY_GOMOKU.get())]
    Gomoku(play::Args),
    #[command(about = say::PLAY_LINEGO.get())]
    Linego(play::Args),
    #[command(about = say::SHOW.get())]
    Show(show::Args),
    #[command(about = say::PERFT.get())]
    Perft(perft::Args),
    #[command(about = say::JUDGE.get())]
    Judge,
    Hint(hint::Args),
    #[command(about = crate::text::solve::ABOUT.get())]
    Solve(solve::Args),
    #[cfg(feature = "lab")]
    Lab(lab::Args),
}

/// Does what the arguments ask. An error is a wrong call, and its message is ready to print.
pub fn run() -> Result<ExitCode> {
    let preferences = Preferences::load(&Paths::of_user());
    let Some(cli) = arguments::parse::<Cli>(preferences.settings.language)? else { return Ok(ExitCode::SUCCESS) };
    match cli.command {
        None => play::start(preferences, None),
        Some(Command::Xiangqi(args)) => play::run(Kind::Xiangqi, &args, preferences),
        Some(Command::Gomoku(args)) => play::run(Kind::Gomoku, &args, preferences),
        Some(Command::Linego(args)) => play::run(Kind::LineGo, &args, preferences),
        Some(Command::Show(args)) => show::run(&args),
        Some(Command::Perft(args)) => perft::run(&args),
        Some(Command::Judge) => judge::run(),
        Some(Command::Hint(args)) => hint::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        #[cfg(feature = "lab")]
        Some(Command::Lab(args)) => lab::run(&args),
    }
}

/// Prints one line to standard error, which may be gone.
pub fn complain(message: &str) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "qipan: {}", crate::text::printable(message));
}
