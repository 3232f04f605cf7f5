//! `qipan review`: writes a record back with its mistakes marked.

use std::io::{IsTerminal, Write, stderr};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use crate::annotate::{self, REVIEW_TIME};
use crate::engine::{Limits, STRONGEST, review};
use crate::game::Tree;
use crate::store::Settings;
use crate::text::{coach, commands as say};

use super::convert;
use super::thinking::{self, EngineArg, milliseconds};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: convert::Args,
    #[arg(long, value_name = "MS", value_parser = milliseconds, help = say::REVIEW_TIME.get())]
    time: Option<Duration>,
    #[command(flatten)]
    engine: EngineArg,
}

pub fn run(args: &Args, settings: &Settings) -> Result<ExitCode> {
    let time = args.time.unwrap_or(REVIEW_TIME);
    let limits = Limits::new(time, STRONGEST, 0);
    convert::rewrite(&args.files, |game, notation| {
        let mut adviser = args.engine.adviser(game.kind(), settings, &limits)?;
        let (start, moves) = (game.place_of(Tree::ROOT).position, game.tree().main_line_moves());
        let progress = |done| show_progress(&coach::REVIEWING.with(&[&done, &(moves.len() + 1)]));
        let findings = review::review(start, &moves, &mut adviser, (time, &limits), progress);
        show_progress("");
        annotate::write_review(game, &findings.map_err(|trouble| thinking::failure(&adviser, &trouble))?, notation);
        Ok(())
    })
}

fn show_progress(line: &str) {
    if stderr().is_terminal() {
        let _ = write!(stderr(), "\r\x1b[K{line}");
    }
}
