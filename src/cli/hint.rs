//! `qipan hint`: suggests a move.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};

use crate::engine::{self, Advice, EngineError, Limits, analysis};
use crate::rules::Kind;
use crate::store::Settings;
use crate::text::{LABELLED, coach, commands, refusals, study};

use super::setup::SetupArgs;
use super::thinking::{EngineArgs, LevelArg, milliseconds};
use super::values::{one_of, within};
use super::{FAULTY, complain, report};

const USUAL_TIME: Duration = Duration::from_secs(1);
const MOST_LINES: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = one_of::<Kind>(), help = commands::GAME.get())]
    game: Kind,
    #[arg(value_name = "MOVE", help = commands::MOVES.get())]
    moves: Vec<String>,
    #[command(flatten)]
    setup: SetupArgs,
    #[arg(long, value_name = "MS", value_parser = milliseconds, help = commands::HINT_TIME.get())]
    time: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = within(1..=MOST_LINES), help = study::LINES_HELP.get())]
    lines: Option<usize>,
    #[command(flatten)]
    level: LevelArg,
    #[command(flatten)]
    engine: EngineArgs,
    #[arg(long, help = commands::JSON.get())]
    json: bool,
}

pub fn run(args: &Args, settings: &Settings) -> Result<ExitCode> {
    let limits = Limits::new(args.time.unwrap_or(USUAL_TIME), args.level.get(), fastrand::u64(..))
        .on_threads(args.engine.threads(settings));
    let external = args.engine.external(args.game, settings, &limits)?;
    let mut position = args.setup.position(args.game)?;
    if let Err(illegal) = report::play_moves(&mut position, &args.moves, |_, _| {}) {
        complain(&illegal.message());
        return Ok(FAULTY.into());
    }
    let mut engine = engine::open(args.game, external.as_ref());
    let describe = |error| coach::engine_error(external.as_ref(), &error);
    let lines = analysis::best_lines(engine.as_mut(), &position, args.lines.unwrap_or(1), &limits);
    let lines = lines.map_err(|error| anyhow!(describe(error)))?;
    ensure!(!limits.is_cancelled(), describe(EngineError::Cancelled));
    let Some(best) = lines.first() else {
        complain(refusals::GAME_OVER.get());
        return Ok(FAULTY.into());
    };
    if !args.json {
        let notation = settings.notation.unwrap_or_default();
        let line = LABELLED.with(&[&coach::LINE, &coach::line(&position, &best.line, notation)]);
        let figures = coach::FIGURES.with(&[&coach::signed(best.score), &best.depth, &best.nodes]);
        writeln!(stdout(), "{}\n{line}\n{figures}", coach::suggestion(&position, best, notation))?;
        for (number, other) in (1..).zip(&lines).skip(1) {
            let line = coach::line(&position, &other.line, notation);
            writeln!(stdout(), "{number}. {} · {line}", study::value(other))?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    let mut answer = line_json(args.game, best);
    answer["depth"] = best.depth.into();
    answer["nodes"] = lines.iter().map(|line| line.nodes).sum::<u64>().into();
    if args.lines.is_some() {
        answer["lines"] = lines.iter().map(|line| line_json(args.game, line)).collect();
    }
    writeln!(stdout(), "{answer}")?;
    Ok(ExitCode::SUCCESS)
}

fn line_json(kind: Kind, advice: &Advice) -> Value {
    let line: Vec<String> = advice.line.iter().map(|&mv| kind.move_code(mv)).collect();
    json!({"move": line.first(), "line": line, "score": report::number_json(advice.score), "win_in": advice.win_in})
}
