//! When the coach is asked, and what its answers do to the game on the board.

use std::path::PathBuf;
use std::time::Duration;

use crate::annotate;
use crate::engine::review::Finding;
use crate::engine::{Advice, STRONGEST};
use crate::game::{MoveMark, NodeId, Tree};
use crate::rules::{Kind, Position};
use crate::text::{coach as say, refusals};

use super::coach::{Answer, Question, Subject, Task};
use super::screens::respond;
use super::session::Session;
use super::table::Table;

const THINKING_TIME: Duration = Duration::from_millis(1500);
/// Long enough to solve every point of the usual line.
const LINE_GO_HINT_TIME: Duration = Duration::from_secs(2);
/// On a clock, the computer spends at most this part of what it has left.
const MOVES_IN_HAND: u32 = 25;

/// What the coach has said about the game on a table.
#[derive(Default)]
pub struct Counsel {
    pub hint: Option<(NodeId, Advice)>,
    /// The first side's prospects at each node of the line that was reviewed.
    pub graph: Vec<(NodeId, f64)>,
    /// How many positions the review under way has judged.
    pub progress: usize,
    /// What the computer thought of its game when it last moved.
    pub computers_prospects: Option<f64>,
}

/// The external engines in use.
#[derive(Default)]
pub struct Engines {
    /// From the command line, for one kind of game.
    pub given: Option<(Kind, PathBuf)>,
    /// One that went wrong and is no longer asked, and how.
    pub failed: Option<(PathBuf, String)>,
}

impl Subject {
    fn on(table: &Table, task: Task) -> Subject {
        let node = if task == Task::Hint { table.game.viewed().node } else { table.game.live().node };
        Subject { task, node, revision: table.game.revision() }
    }
}

impl Session {
    pub fn ask_for_hint(&mut self) -> Option<()> {
        let table = self.table()?;
        match table.position() {
            _ if table.game.viewed_outcome().is_some() => self.warn(refusals::GAME_OVER),
            _ if table.computer_to_act().is_some() => self.tell(say::THINKING),
            position => {
                let time = if position.kind() == Kind::LineGo { LINE_GO_HINT_TIME } else { THINKING_TIME };
                self.ask(Task::Hint, position.clone(), time, STRONGEST)?;
            }
        }
        Some(())
    }

    pub fn ask_for_review(&mut self) -> Option<()> {
        let table = self.table_mut()?;
        table.counsel.progress = 0;
        let start = table.game.place_of(Tree::ROOT).position;
        self.ask(Task::Review, start, annotate::REVIEW_TIME, STRONGEST)
    }

    /// Drops a question that the game has left behind, and sets the computer thinking when it is its turn.
    pub(super) fn direct_coach(&mut self, board_in_view: bool) -> Option<()> {
        let is_wanted = |table: &Table, task| match task {
            Task::Play => board_in_view && !table.paused && table.computer_to_act().is_some(),
            Task::Hint => board_in_view,
            Task::Review => true,
        };
        let stands = |it: Subject| {
            self.table().is_some_and(|table| it == Subject::on(table, it.task) && is_wanted(table, it.task))
        };
        if self.coach.subject().is_some_and(stands) {
            return None;
        }
        self.coach.cancel();
        let table = self.table().filter(|table| is_wanted(table, Task::Play))?;
        let share = table
            .game
            .reading(table.game.position().seat_to_act(), self.now)
            .map(|clock| if clock.in_byo_yomi { clock.left / 3 } else { clock.left / MOVES_IN_HAND });
        let time = share.map_or(THINKING_TIME, |share| share.min(THINKING_TIME));
        self.ask(Task::Play, table.game.position().clone(), time, table.computer_to_act()?)
    }

    /// Acts on whatever the coach has answered.
    pub(super) fn hear_coach(&mut self) -> Option<()> {
        while let Some(heard) = self.coach.hear() {
            match heard {
                (Task::Play, Answer::Advice(advice)) => {
                    // A move that is played ends the pause. Without one, the computer is not asked over and over.
                    self.table_mut()?.paused = true;
                    self.play_for_computer(&advice?)?;
                }
                (_, Answer::Advice(advice)) => {
                    let (notation, table) = (self.preferences.look.notation, self.table()?);
                    let hint = (table.game.viewed().node, advice?);
                    self.tell(say::HINT.with(&[&say::suggestion(table.position(), &hint.1, notation)]));
                    self.table_mut()?.counsel.hint = Some(hint);
                }
                (_, Answer::Progress(done)) => {
                    let table = self.table_mut()?;
                    table.counsel.progress = done;
                    let node = table.game.tree().main_line().nth(done - 1)?;
                    table.game.look_at(node);
                }
                (_, Answer::Review(findings)) => self.show_review(&findings)?,
                (task, Answer::Trouble(engine, trouble)) => {
                    let complaint = say::TAKES_OVER.with(&[&say::engine_error(engine.as_deref(), &trouble)]);
                    self.warn(complaint.clone());
                    self.engines.failed = Some((engine?, complaint));
                    match task {
                        Task::Hint => self.ask_for_hint()?,
                        Task::Review => self.ask_for_review()?,
                        Task::Play => {}
                    }
                }
            }
        }
        Some(())
    }

    fn ask(&mut self, task: Task, position: Position, time: Duration, level: u8) -> Option<()> {
        let (table, kind) = (self.table()?, position.kind());
        let given = self.engines.given.as_ref().filter(|given| given.0 == kind).map(|given| given.1.clone());
        let has_failed = |path: &PathBuf| self.engines.failed.as_ref().is_some_and(|failed| failed.0 == *path);
        let engine = given.or_else(|| self.preferences.settings.engine(kind)).filter(|path| !has_failed(path));
        let moves = if task == Task::Review { table.game.tree().main_line_moves() } else { Vec::new() };
        self.coach.ask(Subject::on(table, task), Question { position, moves, engine, time, level });
        Some(())
    }

    fn play_for_computer(&mut self, advice: &Advice) -> Option<()> {
        let (now, table) = (self.now, self.table_mut()?);
        table.counsel.computers_prospects = Some(advice.prospects(table.game.kind()));
        // The person may be looking back, and stays there.
        let looked_at = table.game.is_looking().then(|| table.game.viewed().node);
        let response = table.play_live(*advice.line.first()?, now);
        respond(response, self)?;
        let game = &mut self.table_mut()?.game;
        looked_at.into_iter().for_each(|node| game.look_at(node));
        Some(())
    }

    fn show_review(&mut self, findings: &[Finding]) -> Option<()> {
        let (notation, table) = (self.preferences.look.notation, self.table_mut()?);
        let count = annotate::write_review(&mut table.game, findings, notation);
        let tree = table.game.tree();
        table.counsel.graph = tree.main_line().zip(findings.iter().map(|finding| finding.prospects)).collect();
        let first = tree.main_line().find(|&id| tree[id].mark.is_some_and(MoveMark::is_bad));
        table.game.look_at(first.unwrap_or(table.game.live().node));
        self.tell(say::REVIEWED.with(&[&count]));
        Some(())
    }
}
