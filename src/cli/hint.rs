//! `qipan hint`: suggests a move.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::json;

use crate::engine::{self, Limits, STRONGEST};
use crate::rules::Kind;
use crate::text::{commands as say, refusals};

use super::arguments::{named, within};
use super::setup::SetupArgs;
use super::{FAULTY, complain, report};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = named::<Kind>, help = say::GAME.get())]
    game: Kind,
    #[arg(value_name = "MOVE", help = say::MOVES.get())]
    moves: Vec<String>,
    #[command(flatten)]
    setup: SetupArgs,
    #[arg(long, value_name = "MS", value_parser = within(1..=86_400_000u64))]
    time: Option<u64>,
    #[arg(long, value_name = "N", value_parser = within(1..=STRONGEST))]
    level: Option<u8>,
    #[arg(long, help = say::JSON.get())]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let time = Duration::from_millis(args.time.unwrap_or(1000));
    let limits = Limits::new(time, args.level.unwrap_or(STRONGEST), fastrand::u64(..));
    let mut position = args.setup.position(args.game)?;
    if let Err(illegal) = report::play_moves(&mut position, &args.moves, |_, _| {}) {
        complain(&illegal.message());
        return Ok(FAULTY.into());
    }
    let Some(advice) = engine::advise(&position, &limits) else { bail!(refusals::GAME_OVER.get()) };
    let line: Vec<String> = advice.line.iter().map(|&mv| args.game.move_code(mv)).collect();
    let answer = json!({
        "move": line.first(),
        "line": line,
        "score": report::number_json(advice.score),
        "win_in": advice.win_in,
        "depth": advice.depth,
        "nodes": advice.nodes,
    });
    writeln!(stdout(), "{answer}")?;
    Ok(ExitCode::SUCCESS)
}
