//! The thread that searches. It holds each open game's engine, so that no key waits for one to start or end.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::engine::{self, Engine, EngineError, Limits, Program, STACK_SIZE, analysis, review};
use crate::play::game_id::GameId;

use super::question::{ANALYSED_LINES, Answer, Question, Search, Task};

/// A reply that comes sooner is hard to see.
const SHORTEST_TURN: Duration = Duration::from_millis(350);

/// Tells the main thread that there is an answer to collect.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Job {
    pub question: Question,
    pub search: Search,
    pub external_engine: Option<Program>,
    pub limits: Limits,
    pub answers: Sender<Result<Answer, EngineError>>,
}

pub enum Message {
    Search(Box<Job>),
    /// The game has been closed.
    DropEngine(GameId),
}

pub struct Worker {
    messages: Sender<Message>,
    thread: JoinHandle<()>,
}

struct GameEngine {
    external: Option<Program>,
    engine: Box<dyn Engine>,
}

impl Worker {
    pub fn start(wake: Wake) -> io::Result<Worker> {
        let (messages, received) = mpsc::channel();
        let thread = thread::Builder::new().stack_size(STACK_SIZE).spawn(move || run(&received, &wake))?;
        Ok(Worker { messages, thread })
    }

    pub fn send(&self, message: Message) {
        // The thread is gone only after a panic, and then the program is ending.
        let _ = self.messages.send(message);
    }

    /// Waits until the thread has ended every external engine.
    pub fn finish(self) {
        drop(self.messages);
        let _ = self.thread.join();
    }
}

fn run(messages: &Receiver<Message>, wake: &Wake) {
    let mut engines: HashMap<GameId, GameEngine> = HashMap::new();
    for message in messages {
        match message {
            Message::DropEngine(game) => {
                engines.remove(&game);
            }
            Message::Search(job) if job.limits.is_cancelled() => {}
            Message::Search(job) => {
                let engine = engine_for(&job, &mut engines);
                answer(*job, engine, wake);
            }
        }
    }
}

/// The game's engine, which is replaced only when another one has been chosen.
fn engine_for<'a>(job: &Job, engines: &'a mut HashMap<GameId, GameEngine>) -> &'a mut dyn Engine {
    let game = job.question.game;
    if engines.get(&game).is_some_and(|current| current.external != job.external_engine) {
        engines.remove(&game);
    }
    let current = engines.entry(game).or_insert_with(|| GameEngine {
        external: job.external_engine.clone(),
        engine: engine::open(job.search.position.kind(), job.external_engine.as_ref()),
    });
    current.engine.as_mut()
}

fn answer(job: Job, engine: &mut dyn Engine, wake: &Wake) {
    let Job { question, search, limits, answers, .. } = job;
    let send = |answer| {
        if answers.send(answer).is_ok() {
            wake();
        }
    };
    let earliest_move = Instant::now() + SHORTEST_TURN.min(search.time);
    let result = match question.task {
        Task::Hint | Task::Move | Task::DrawOffer => {
            engine.search(&search.position, &limits, &mut |_| {}).map(Answer::Advice)
        }
        Task::Analysis => {
            let report = |lines| send(Ok(Answer::Lines(lines)));
            analysis::deepen(engine, &search.position, ANALYSED_LINES, &limits, report)
                .map(|()| Answer::AnalysisFinished)
        }
        Task::Review => {
            let progress = |done| send(Ok(Answer::ReviewProgress(done)));
            review::review(search.stretches, engine, search.time, &limits, progress).map(Answer::Review)
        }
    };
    while question.task == Task::Move && Instant::now() < earliest_move && !limits.is_cancelled() {
        thread::sleep(Duration::from_millis(5));
    }
    send(result);
}
