//! The options that `hint`, `review` and play share: time, level, engine and threads.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::engine::{Limits, Program, STRONGEST, Threads};
use crate::play::ExternalEngine;
use crate::rules::Kind;
use crate::store::Settings;
use crate::text::commands;

use super::game_options;
use super::values::within;

#[derive(clap::Args)]
pub struct LevelArg {
    #[arg(long, value_name = "N", value_parser = within(1..=STRONGEST), help = commands::LEVEL.get())]
    level: Option<u8>,
}

impl LevelArg {
    pub fn get(&self) -> u8 {
        self.level.unwrap_or(STRONGEST)
    }
}

#[derive(clap::Args)]
pub struct EngineArgs {
    #[arg(long, value_name = "PATH", help = game_options::help("engine"))]
    engine: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = within(1..=Threads::MOST), help = commands::THREADS.get())]
    threads: Option<u8>,
}

impl EngineArgs {
    /// Those of the option, or else of the settings.
    pub fn threads(&self, settings: &Settings) -> Threads {
        self.threads.map_or(settings.threads, Threads::Count)
    }

    pub fn is_given(&self) -> bool {
        self.engine.is_some()
    }

    pub fn given(&self, kind: Kind) -> Result<Option<ExternalEngine>> {
        if self.engine.is_some() {
            game_options::check(kind, "engine")?;
            ensure!(self.threads.is_none(), commands::CONFLICT.with(&[&"--threads", &"--engine"]));
        }
        Ok(self.engine.clone().map(|path| ExternalEngine { kind, path }))
    }

    /// The external engine of the option, or else of the settings. If there is one, a signal will cancel `limits`.
    pub fn external(&self, kind: Kind, settings: &Settings, limits: &Limits) -> Result<Option<Program>> {
        let program = settings.engine(kind, self.given(kind)?.map(|given| given.path).as_deref());
        if program.is_some() {
            cancel_on_signal(limits)?;
        }
        Ok(program)
    }
}

/// An engine has a process group of its own, which Ctrl-C does not reach, so we must live to end it.
#[cfg(unix)]
fn cancel_on_signal(limits: &Limits) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, limits.cancel_flag())?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn cancel_on_signal(_: &Limits) -> std::io::Result<()> {
    Ok(())
}

pub fn milliseconds(word: &str) -> Result<Duration, String> {
    within(1..=86_400_000)(word).map(Duration::from_millis)
}
