//! Other people's engines, behind the same questions as our own.

mod gomocup;
mod process;
mod uci;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::Duration;

use crate::rules::{Move, Position};

use super::{Advice, Limits};
use process::Process;

/// The time that an engine has to load and introduce itself.
const START_UP: Duration = Duration::from_secs(5);
/// How far past its time an engine may answer.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotStart(ErrorKind),
    Silent,
    Died,
    /// What it said.
    Refused(String),
    IllegalMove(String),
    Cancelled,
}

/// Gives advice from an external engine if one is named, and otherwise from our own.
pub struct Adviser {
    pub path: Option<PathBuf>,
    running: Option<Running>,
}

struct Running {
    process: Process,
    /// The board that it was started for.
    size: (u8, u8),
    first_rank: u8,
}

impl Adviser {
    /// The engine is not started until it is needed.
    pub fn new(path: Option<PathBuf>) -> Adviser {
        Adviser { path, running: None }
    }

    /// `None` when the game is over. Our own searcher answers what the protocols cannot ask.
    pub fn advise(&mut self, position: &Position, limits: &Limits) -> Result<Option<Advice>, Trouble> {
        let is_askable = match position {
            Position::Xiangqi(game) => uci::can_judge(game),
            Position::Gomoku(game) => game.duty().is_none(),
            Position::LineGo(_) => false,
        };
        let Some(path) = self.path.as_ref().filter(|_| is_askable && position.outcome().is_none()) else {
            return Ok(super::advise(position, limits));
        };
        // Any trouble drops the process, which ends it.
        let time = limits.time_left();
        let mut running = match self.running.take().filter(|running| running.size == position.size()) {
            Some(running) => running,
            None => {
                let mut process = Process::start(path)?;
                let first_rank = match position {
                    Position::Gomoku(game) => gomocup::greet(&mut process, game.grid().size(), limits).map(|()| 0),
                    _ => uci::greet(&mut process, limits),
                }?;
                Running { process, size: position.size(), first_rank }
            }
        };
        let limits = &limits.lasting(time);
        let mut advice = match position {
            Position::Xiangqi(game) => uci::ask(&mut running.process, running.first_rank, game, limits)?,
            Position::Gomoku(game) => gomocup::ask(&mut running.process, game, limits)?,
            Position::LineGo(_) => return Ok(None),
        };
        let (first, mut walk) = (advice.line.first().copied().unwrap_or(Move::Pass), position.clone());
        let legal = advice.line.iter().take_while(|&&mv| walk.play(mv).is_ok()).count();
        if legal == 0 {
            return Err(Trouble::IllegalMove(position.kind().move_code(first)));
        }
        advice.line.truncate(legal);
        self.running = Some(running);
        Ok(Some(advice))
    }
}
