//! Keeps one search running: the one that the game on screen wants.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use crate::engine::{EngineError, Limits, Program};
use crate::play::game_id::GameId;
use crate::play::open_game::OpenGame;
use crate::play::open_games::{BoardOnScreen, OpenGames};
use crate::rules::Kind;
use crate::store::Settings;
use crate::text::coach;

use super::question::{Answer, Question};
use super::worker::{Job, Message, Wake, Worker};

/// An engine named on the command line. It outranks the one in the settings.
pub struct ExternalEngine {
    pub kind: Kind,
    pub path: PathBuf,
}

struct FailedEngine {
    path: PathBuf,
    message: String,
}

struct RunningSearch {
    question: Question,
    external_engine: Option<Program>,
    limits: Limits,
    answers: Receiver<Result<Answer, EngineError>>,
}

pub struct Coach {
    wake: Wake,
    /// Started by the first question.
    worker: Option<Worker>,
    running: Option<RunningSearch>,
    /// The games for which the worker holds an engine.
    games_with_engines: Vec<GameId>,
    given_engine: Option<ExternalEngine>,
    failed_engine: Option<FailedEngine>,
}

impl Coach {
    /// `wake` is called from another thread when [`Coach::next_answer`] has something.
    pub fn new(given_engine: Option<ExternalEngine>, wake: impl Fn() + Send + Sync + 'static) -> Coach {
        Coach {
            wake: Arc::new(wake),
            worker: None,
            running: None,
            games_with_engines: Vec::new(),
            given_engine,
            failed_engine: None,
        }
    }

    #[cfg(test)]
    pub fn is_searching(&self) -> bool {
        self.running.is_some()
    }

    /// What went wrong with the external engine, for as long as the built-in one stands in for it.
    pub fn engine_failure(&self) -> Option<&str> {
        self.failed_engine.as_ref().map(|failed| failed.message.as_str())
    }

    /// Goes by the settings from now on, and gives an engine that failed another try.
    pub fn use_engines_in_settings(&mut self) {
        self.given_engine = None;
        self.failed_engine = None;
    }

    /// Cancels a search that is no longer wanted, and starts the one that is.
    pub fn update(&mut self, games: &OpenGames, settings: &Settings, now: Instant) {
        let game = games.on_screen().game().and_then(|id| games.get(id));
        let is_in_view = matches!(games.on_screen(), BoardOnScreen::InView(_));
        let wanted = game.and_then(|game| game.question_for_coach(is_in_view));
        let is_running = wanted == self.running.as_ref().map(|running| running.question);
        if !is_running {
            self.cancel();
        }
        self.drop_engines_of_closed_games(games);
        if !is_running
            && let Some(game) = game
            && let Some(question) = wanted
        {
            self.start(question, game, settings, now);
        }
    }

    /// The next answer of the running search, if one has come, with the question that it is for.
    pub fn next_answer(&mut self) -> Option<(Question, Answer)> {
        let running = self.running.as_ref()?;
        let question = running.question;
        let answer = match running.answers.try_recv().ok()? {
            Ok(answer) => answer,
            Err(error) => self.give_up_engine(running.external_engine.clone(), &error),
        };
        if !matches!(answer, Answer::ReviewProgress(_) | Answer::Lines(_)) {
            self.running = None;
        }
        Some((question, answer))
    }

    fn start(&mut self, question: Question, game: &OpenGame, settings: &Settings, now: Instant) {
        if self.worker.is_none() {
            self.worker = Worker::start(self.wake.clone()).ok();
        }
        let Some(worker) = &self.worker else { return };
        let search = game.search_for(question.task, now);
        let external_engine = self.external_engine(search.position.kind(), settings);
        let limits = Limits::new(search.time, search.level, fastrand::u64(..)).on_threads(settings.threads);
        let (sender, answers) = mpsc::channel();
        let job =
            Job { question, search, external_engine: external_engine.clone(), limits: limits.clone(), answers: sender };
        worker.send(Message::Search(Box::new(job)));
        self.running = Some(RunningSearch { question, external_engine, limits, answers });
        if !self.games_with_engines.contains(&question.game) {
            self.games_with_engines.push(question.game);
        }
    }

    fn cancel(&mut self) {
        if let Some(running) = self.running.take() {
            running.limits.cancel();
        }
    }

    fn drop_engines_of_closed_games(&mut self, games: &OpenGames) {
        let Some(worker) = &self.worker else { return };
        for closed in self.games_with_engines.extract_if(.., |id| games.get(*id).is_none()) {
            worker.send(Message::DropEngine(closed));
        }
    }

    fn external_engine(&self, kind: Kind, settings: &Settings) -> Option<Program> {
        let given = self.given_engine.as_ref().filter(|given| given.kind == kind);
        let program = settings.engine(kind, given.map(|given| given.path.as_path()))?;
        let has_failed = self.failed_engine.as_ref().is_some_and(|failed| failed.path == program.path);
        if has_failed { None } else { Some(program) }
    }

    fn give_up_engine(&mut self, program: Option<Program>, error: &EngineError) -> Answer {
        // The built-in engine has no stand-in, so the question ends without advice.
        let Some(program) = program else { return Answer::Advice(None) };
        let message = coach::TAKES_OVER.with(&[&coach::engine_error(Some(&program), error)]);
        self.failed_engine = Some(FailedEngine { path: program.path, message: message.clone() });
        Answer::EngineFailed(message)
    }
}

impl Drop for Coach {
    fn drop(&mut self) {
        self.cancel();
        if let Some(worker) = self.worker.take() {
            worker.finish();
        }
    }
}
