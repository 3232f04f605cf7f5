//! Searching on a thread of its own. One question is open at a time, and the answer to an older one is dropped.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::annotate::REVIEW_TIME;
use crate::engine::review::{self, Finding};
use crate::engine::{self, Advice, EngineError, Limits};
use crate::game::NodeId;
use crate::rules::{Move, Position};

use super::{Wake, Waker};

/// The searchers recurse deeply.
const STACK: usize = 16 << 20;
/// A reply that comes sooner is hard to see.
const SHORTEST_TURN: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Hint,
    Play,
    Review,
}

/// What a question is about: a node of a game as that game then was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub task: Task,
    pub node: NodeId,
    pub revision: u64,
}

pub struct Question {
    pub position: Position,
    /// For a review: the moves from that position.
    pub moves: Vec<Move>,
    pub engine: Option<PathBuf>,
    pub time: Duration,
    pub level: u8,
}

pub enum Answer {
    Advice(Option<Advice>),
    /// The number of positions reviewed so far.
    Progress(usize),
    Review(Vec<Finding>),
    Trouble(Option<PathBuf>, EngineError),
}

struct Job {
    task: Task,
    question: Question,
    limits: Limits,
    answers: Sender<Answer>,
}

pub struct Coach {
    waker: Waker,
    /// Started by the first question.
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
    open: Option<(Subject, Limits, Receiver<Answer>)>,
}

impl Coach {
    pub fn new(waker: Waker) -> Coach {
        Coach { waker, worker: None, open: None }
    }

    pub fn subject(&self) -> Option<Subject> {
        self.open.as_ref().map(|(subject, ..)| *subject)
    }

    pub fn is_at(&self, task: Task) -> bool {
        self.subject().is_some_and(|subject| subject.task == task)
    }

    pub fn ask(&mut self, subject: Subject, question: Question) {
        self.cancel();
        if self.worker.is_none() {
            let ((sender, jobs), waker) = (mpsc::channel(), self.waker.clone());
            self.worker =
                thread::Builder::new().stack_size(STACK).spawn(move || work(&jobs, &waker)).ok().map(|it| (sender, it));
        }
        let (limits, (answers, receiver)) =
            (Limits::new(question.time, question.level, fastrand::u64(..)), mpsc::channel());
        let job = Job { task: subject.task, question, limits: limits.clone(), answers };
        if self.worker.as_ref().is_some_and(|(jobs, _)| jobs.send(job).is_ok()) {
            self.open = Some((subject, limits, receiver));
        }
    }

    pub fn cancel(&mut self) {
        if let Some((_, limits, _)) = self.open.take() {
            limits.cancel();
        }
    }

    /// The next answer to the open question, if one has come.
    pub fn hear(&mut self) -> Option<(Task, Answer)> {
        let (subject, _, answers) = self.open.as_ref()?;
        let (task, answer) = (subject.task, answers.try_recv().ok()?);
        self.open.take_if(|_| !matches!(answer, Answer::Progress(_)));
        Some((task, answer))
    }
}

impl Drop for Coach {
    /// The worker notices at once, and ends any external engine on its way out.
    fn drop(&mut self) {
        self.cancel();
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

fn work(jobs: &Receiver<Job>, waker: &Waker) {
    let mut opened = None;
    for Job { task, question, limits, answers } in jobs.iter().filter(|job| !job.limits.is_cancelled()) {
        let tell = |answer| {
            if answers.send(answer).is_ok() {
                let _ = waker.send(Wake::News);
            }
        };
        let wanted = (question.position.kind(), question.engine.clone());
        opened.take_if(|(key, _)| *key != wanted);
        let (_, engine) =
            opened.get_or_insert_with(|| (wanted, engine::open(question.position.kind(), question.engine.as_deref())));
        let due = Instant::now() + if task == Task::Play { SHORTEST_TURN.min(question.time) } else { Duration::ZERO };
        let answer = match task {
            Task::Hint | Task::Play => engine.search(&question.position, &limits, &mut |_| {}).map(Answer::Advice),
            Task::Review => {
                let progress = |done| tell(Answer::Progress(done));
                review::review(question.position, &question.moves, engine.as_mut(), REVIEW_TIME, &limits, progress)
                    .map(Answer::Review)
            }
        };
        while Instant::now() < due && !limits.is_cancelled() {
            thread::sleep(Duration::from_millis(5));
        }
        tell(answer.unwrap_or_else(|trouble| Answer::Trouble(question.engine, trouble)));
    }
}
