//! The options that choose a rule set and a first position.

use anyhow::{Result, anyhow, bail};

use crate::base::named;
use crate::rules::gomoku::{self, Opening};
use crate::rules::linego::{self, Ko};
use crate::rules::xiangqi::{self, Handicap};
use crate::rules::{Kind, Move, Point, Position, Setup, SetupFault, Side};
use crate::text::{LABELLED, commands, excerpt, names, refusals};

use super::arguments::{named, one_of, within};

named! {
    pub enum Stone {
        Black = "black",
        White = "white",
    }
}

#[derive(clap::Args, Default)]
pub struct SetupArgs {
    #[arg(long, value_name = "NAME", help = commands::RULES.get())]
    rules: Option<String>,
    #[arg(long, help = commands::FEN.get())]
    fen: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = one_of::<Handicap>(), conflicts_with = "fen", help = commands::HANDICAP.get())]
    handicap: Option<Handicap>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = commands::SIZE.get())]
    size: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = one_of::<Opening>(), help = commands::OPENING.get())]
    opening: Option<Opening>,
    #[arg(long, value_name = "POINTS", help = commands::BLACK.get())]
    black: Option<String>,
    #[arg(long, value_name = "POINTS", help = commands::WHITE.get())]
    white: Option<String>,
    #[arg(long, value_name = "COLOUR", value_parser = one_of::<Stone>(), help = commands::TO_MOVE.get())]
    to_move: Option<Stone>,
    #[arg(long, value_name = "POINTS", value_parser = number, allow_negative_numbers = true, help = commands::KOMI.get())]
    komi: Option<f64>,
    #[arg(long, value_name = "RULE", value_parser = one_of::<Ko>(), help = commands::KO.get())]
    ko: Option<Ko>,
}

impl SetupArgs {
    /// The set-up that the options give, not yet checked by the rules.
    pub fn setup(&self, kind: Kind) -> Result<Setup> {
        self.reject_strays(kind)?;
        let to_move = if self.to_move == Some(Stone::White) { Side::Second } else { Side::First };
        Ok(match kind {
            Kind::Xiangqi => {
                let rules = option("--rules", &self.rules, named)?.unwrap_or_default();
                let layout = self.handicap.unwrap_or_default().layout();
                Setup::Xiangqi(match &self.fen {
                    Some(fen) => xiangqi::Setup::from_fen(fen, rules)
                        .map_err(|fault| impossible(kind, &[SetupFault::Fen(fault)]))?,
                    None => xiangqi::Setup { rules, layout, ..Default::default() },
                })
            }
            Kind::Gomoku => Setup::Gomoku(gomoku::Setup {
                rules: option("--rules", &self.rules, named)?.unwrap_or_default(),
                size: option("--size", &self.size, within(gomoku::SMALLEST..=gomoku::LARGEST))?
                    .unwrap_or(gomoku::Setup::default().size),
                opening: self.opening.unwrap_or_default(),
                stones: self.stones(kind)?,
                to_move,
            }),
            Kind::LineGo => Setup::LineGo(linego::Setup {
                size: option("--size", &self.size, within(1..=linego::LARGEST))?
                    .unwrap_or(linego::Setup::default().size),
                komi: self.komi.unwrap_or_default(),
                ko: self.ko.unwrap_or_default(),
                stones: self.stones(kind)?,
                to_move,
            }),
        })
    }

    pub fn position(&self, kind: Kind) -> Result<Position> {
        start(&self.setup(kind)?)
    }

    fn reject_strays(&self, kind: Kind) -> Result<()> {
        use Kind::*;
        let options: [(&str, bool, &[Kind]); 10] = [
            ("--rules", self.rules.is_some(), &[Xiangqi, Gomoku]),
            ("--fen", self.fen.is_some(), &[Xiangqi]),
            ("--handicap", self.handicap.is_some(), &[Xiangqi]),
            ("--size", self.size.is_some(), &[Gomoku, LineGo]),
            ("--opening", self.opening.is_some(), &[Gomoku]),
            ("--black", self.black.is_some(), &[Gomoku, LineGo]),
            ("--white", self.white.is_some(), &[Gomoku, LineGo]),
            ("--to-move", self.to_move.is_some(), &[Gomoku, LineGo]),
            ("--komi", self.komi.is_some(), &[LineGo]),
            ("--ko", self.ko.is_some(), &[LineGo]),
        ];
        match options.into_iter().find(|(_, given, games)| *given && !games.contains(&kind)) {
            Some((flag, ..)) => bail!(commands::NOT_FOR_GAME.with(&[&flag, &names::game(kind)])),
            None => Ok(()),
        }
    }

    fn stones(&self, kind: Kind) -> Result<Vec<(Point, Side)>> {
        let reader = start(&Setup::usual(kind))?;
        let mut stones = Vec::new();
        for (flag, points, side) in [("--black", &self.black, Side::First), ("--white", &self.white, Side::Second)] {
            let words = points.iter().flat_map(|points| points.split(|c: char| c.is_whitespace() || ",，".contains(c)));
            for word in words.filter(|word| !word.is_empty()) {
                match reader.read_move(word) {
                    Ok(Move::Place(point)) => stones.push((point, side)),
                    _ => bail!(LABELLED.with(&[&flag, &commands::NOT_A_POINT.with(&[&excerpt(word)])])),
                }
            }
        }
        Ok(stones)
    }
}

pub fn start(setup: &Setup) -> Result<Position> {
    setup.start().map_err(|faults| impossible(setup.kind(), &faults))
}

pub fn impossible(kind: Kind, faults: &[SetupFault]) -> anyhow::Error {
    anyhow!(refusals::faults(kind, faults))
}

/// Reads an option whose values depend on the game, which clap cannot know.
fn option<T>(flag: &str, given: &Option<String>, read: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>> {
    given.as_deref().map(read).transpose().map_err(|cause| anyhow!(LABELLED.with(&[&flag, &cause])))
}

fn number(word: &str) -> Result<f64, String> {
    word.trim().parse().map_err(|_| commands::NOT_A_NUMBER.with(&[&excerpt(word)]))
}
