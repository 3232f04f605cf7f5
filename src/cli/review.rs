//! `qipan review`: writes a record back with its mistakes marked.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::annotate::{self, REVIEW_TIME};
use crate::engine::review::{self, Finding};
use crate::engine::{self, Limits, STRONGEST};
use crate::game::Game;
use crate::rules::Move;
use crate::store::Settings;
use crate::text::{coach, commands, names, records, review as words};

use super::thinking::{EngineArgs, milliseconds};
use super::{convert, report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: convert::FileArgs,
    #[arg(long, value_name = "MS", value_parser = milliseconds, help = commands::REVIEW_TIME.get())]
    time: Option<Duration>,
    #[command(flatten)]
    engine: EngineArgs,
    #[arg(long, conflicts_with_all = ["output", "output_encoding"], help = words::JSON_HELP.get())]
    json: bool,
}

pub fn run(args: &Args, settings: &Settings) -> Result<ExitCode> {
    if args.files.image_output().is_some() {
        bail!(records::REVIEW_IS_NO_PICTURE);
    }
    let limits = Limits::new(args.time.unwrap_or(REVIEW_TIME), STRONGEST, 0).on_threads(args.engine.threads(settings));
    if args.json {
        return convert::visit_games(&args.files, |game| {
            let mut moves = Vec::new();
            if let Some(game) = game {
                moves = moves_json(game, &findings_of(game, args, settings, &limits)?);
            }
            Ok(writeln!(stdout(), "{}", json!({"moves": moves}))?)
        });
    }
    let mut review_game = |game: &mut Game, notation| {
        let findings = findings_of(game, args, settings, &limits)?;
        annotate::write_review(game, &findings, notation);
        Ok(())
    };
    convert::rewrite(&args.files, Some(&mut review_game))
}

fn findings_of(game: &Game, args: &Args, settings: &Settings, limits: &Limits) -> Result<Vec<Finding>> {
    let external = args.engine.external(game.kind(), settings, limits)?;
    let mut engine = engine::open(game.kind(), external.as_ref());
    let positions = game.tree().main_line().count();
    let bar = progress_bar(positions)?;
    let progress = |done| {
        bar.set_message(words::REVIEWING.with(&[&done, &positions]));
        bar.inc(1);
    };
    let time = args.time.unwrap_or(REVIEW_TIME);
    let findings = review::review(annotate::stretches_to_review(game), engine.as_mut(), time, limits, progress);
    bar.finish_and_clear();
    findings.map_err(|error| anyhow!(coach::engine_error(external.as_ref(), &error)))
}

fn moves_json(game: &Game, findings: &[Finding]) -> Vec<Value> {
    let code = |mv: &Move| game.kind().move_code(*mv);
    let mut moves = Vec::new();
    for (node, finding) in game.tree().main_line().zip(findings) {
        let Some(judgement) = &finding.judgement else { continue };
        moves.push(json!({
            "move": game.tree().mv(node).as_ref().map(code),
            "mark": judgement.mistake.map(|mistake| names::mark(Some(annotate::mark_of(mistake.kind)))),
            "best": judgement.best.first().map(code),
            "answer": judgement.answer.iter().map(code).collect::<Vec<_>>(),
            "score": report::number_json(judgement.score),
        }));
    }
    moves
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(positions: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("[{bar:20}] {msg}")?.progress_chars("=> ");
    Ok(ProgressBar::new(positions as u64).with_style(style))
}
