//! The moves that led to the position being searched, and the rulings that follow from them.

use crate::engine::common::score::{WIN, lost_at};
use crate::rules::xiangqi::repetition::{self, Verdict};
use crate::rules::xiangqi::{Board, MOVE_LIMIT, Piece, Quiet, RuleSet, Step, Xiangqi};
use crate::rules::{Rules, Side};

use super::score::{MOST_PLIES, RULED_WIN};

/// Repetitions of positions further back than this are left to the root, which asks the referee.
const REMEMBERED: usize = 120;
const VERDICT_SLOTS: usize = 512;

/// Whether some position has stood twice since the last capture, so that one more return brings a ruling.
pub fn has_repeated_position(game: &Xiangqi) -> bool {
    let since_capture = game.history().iter().rev().take(game.as_setup().quiet_plies as usize);
    let mut keys: Vec<u64> = since_capture.map(|played| played.key_before).collect();
    keys.push(game.board().key());
    keys.sort_unstable();
    keys.windows(2).any(|pair| pair[0] == pair[1])
}

/// A position, and how it came about.
#[derive(Clone, Copy, Default)]
struct PathEntry {
    key: u64,
    step: Step,
    captured: Option<Piece>,
    in_check: bool,
    quiet: Quiet,
    /// The plies since a capture or a pass, which is as far back as a repetition can lie.
    reversible: usize,
}

pub struct SearchPath {
    board: Board,
    rules: RuleSet,
    searcher: Side,
    now: PathEntry,
    earlier: Vec<PathEntry>,
    root: usize,
    /// Judging a chase is slow, and a search meets the same few loops again and again.
    verdicts: Vec<Option<(u64, Verdict)>>,
}

impl SearchPath {
    pub fn new(game: &Xiangqi) -> SearchPath {
        let recent = game.history().iter().rev().take(REMEMBERED).take_while(|played| played.captured.is_none());
        let mut earlier = Vec::with_capacity(REMEMBERED + MOST_PLIES);
        let mut step = Step::default();
        for played in &game.history()[game.history().len() - recent.count()..] {
            earlier.push(PathEntry { key: played.key_before, step, ..PathEntry::default() });
            step = played.step;
        }
        let board = game.board().clone();
        let searcher = game.to_move();
        let root = earlier.len();
        let in_check = game.in_check(searcher);
        let now = PathEntry { key: board.key(), step, captured: None, in_check, quiet: game.quiet(), reversible: root };
        SearchPath { board, rules: game.rules(), searcher, now, earlier, root, verdicts: vec![None; VERDICT_SLOTS] }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The plies from the root.
    pub fn ply(&self) -> usize {
        self.earlier.len() - self.root
    }

    pub fn in_check(&self) -> bool {
        self.now.in_check
    }

    pub fn last_step(&self) -> Step {
        self.now.step
    }

    pub fn quiet_plies(&self) -> u32 {
        self.now.quiet.counted_plies()
    }

    #[inline]
    pub fn make(&mut self, step: Step) {
        let mover = self.board.to_move();
        let captured = self.board.make(step);
        let in_check = !self.board.checkers(!mover).is_empty();
        let quiet = if captured.is_some() { Quiet::default() } else { self.now.quiet.after(mover, in_check) };
        let reversible = if captured.is_some() { 0 } else { self.now.reversible + 1 };
        self.earlier.push(self.now);
        self.now = PathEntry { key: self.board.key(), step, captured, in_check, quiet, reversible };
    }

    #[inline]
    pub fn unmake(&mut self) {
        self.board.unmake(self.now.step, self.now.captured);
        self.now = self.earlier.pop().unwrap_or_default();
    }

    pub fn pass(&mut self) {
        self.board.pass();
        self.earlier.push(self.now);
        self.now = PathEntry { key: self.board.key(), quiet: self.now.quiet, ..PathEntry::default() };
    }

    pub fn unpass(&mut self) {
        self.board.pass();
        self.now = self.earlier.pop().unwrap_or_default();
    }

    /// The score of a mover who has no safe move. Classic rules play on until the general is taken.
    pub fn mated(&self) -> i32 {
        let plays_on = self.rules == RuleSet::Classic && self.board.count_steps(RuleSet::Classic) > 0;
        lost_at(self.ply() + if plays_on { 2 } else { 0 })
    }

    /// The mover's score, if the line ends here by repetition, the move limit or dead material.
    #[inline]
    pub fn ruling(&mut self) -> Option<i32> {
        let out_of_moves = self.rules == RuleSet::Tournament && self.quiet_plies() >= MOVE_LIMIT;
        let is_drawn = out_of_moves || self.board.is_dead();
        let ruling = self.repetition().or(is_drawn.then_some(0))?;
        Some(if is_drawn && self.board.count_steps(RuleSet::Tournament) == 0 { self.mated() } else { ruling })
    }

    /// A loop within the search is judged at once, since whoever gains by it can go round again.
    /// One that starts before the root is judged only when the referee would.
    fn repetition(&mut self) -> Option<i32> {
        let len = self.earlier.len();
        let mut matches = (2..=self.now.reversible / 2)
            .map(|moves| len - 2 * moves)
            .filter(|&index| self.earlier[index].key == self.now.key);
        let latest = matches.next()?;
        let first = matches.next().or((latest >= self.root).then_some(latest))?;
        let Some(winner) = self.verdict(first).outcome().winner else { return Some(0) };
        let score = match self.rules {
            RuleSet::Tournament if self.ply() == 1 => WIN - 1,
            RuleSet::Tournament => RULED_WIN,
            // Nothing stops the opponent from going on for ever, but the searcher holds itself to the rule.
            RuleSet::Classic if winner == self.searcher => 0,
            RuleSet::Classic => RULED_WIN,
        };
        Some(if winner == self.board.to_move() { score } else { -score })
    }

    fn verdict(&mut self, first: usize) -> Verdict {
        let window = || self.earlier[first + 1..].iter().chain([&self.now]);
        let name = window().fold(0, |name: u64, visit| name.rotate_left(7) ^ visit.key);
        let slot = name as usize % VERDICT_SLOTS;
        let verdict = match self.verdicts[slot] {
            Some((known, verdict)) if known == name => verdict,
            _ => repetition::judge(&self.board, &window().map(|visit| visit.step).collect::<Vec<_>>()),
        };
        self.verdicts[slot] = Some((name, verdict));
        verdict
    }
}
