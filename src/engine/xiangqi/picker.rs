//! Hands out a position's safe moves, likeliest first, and does no more work than a cutoff needs.

use crate::rules::xiangqi::{Board, RuleSet, Square, Step};

use super::exchange::{gains, worth};
use super::history::MoveHistory;
use super::piece_to::RecentMoves;

/// More than any position has.
const MOST_MOVES: usize = 128;
const KILLER_MERIT: i32 = 30_000;
const CHECK_MERIT: i32 = 4_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListCaptures,
    GoodCaptures,
    Quiets,
    BadCaptures,
}

pub struct Picker {
    stage: Stage,
    remembered: Option<Step>,
    killer: Option<Step>,
    recent: RecentMoves,
    wants_quiets: bool,
    wants_bad_captures: bool,
    /// A merit above two squares. Bad captures collect at the start, and `next..end` are yet to be tried.
    moves: [i32; MOST_MOVES],
    bad_captures: usize,
    next: usize,
    end: usize,
}

impl Picker {
    pub fn all(remembered: Option<Step>, killer: Option<Step>, recent: RecentMoves) -> Picker {
        Picker {
            stage: Stage::Remembered,
            remembered,
            killer,
            recent,
            wants_quiets: true,
            wants_bad_captures: true,
            moves: [0; MOST_MOVES],
            bad_captures: 0,
            next: 0,
            end: 0,
        }
    }

    /// Only the captures that lose nothing.
    pub fn good_captures() -> Picker {
        Picker { wants_quiets: false, wants_bad_captures: false, ..Picker::all(None, None, RecentMoves::default()) }
    }

    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    pub fn next(&mut self, board: &Board, history: &MoveHistory) -> Option<Step> {
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::ListCaptures;
                    if let Some(step) = self.remembered.filter(|&step| is_playable(board, step)) {
                        return Some(step);
                    }
                }
                Stage::ListCaptures => {
                    self.list_captures(board, history);
                    self.stage = Stage::GoodCaptures;
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some(step) if gains(board, step, -50) => return Some(step),
                    Some(step) => {
                        self.moves[self.bad_captures] = pack(step, 0);
                        self.bad_captures += 1;
                    }
                    None => {
                        if self.wants_quiets {
                            self.list_quiets(board, history);
                        }
                        self.stage = Stage::Quiets;
                    }
                },
                Stage::Quiets if self.wants_quiets && self.next < self.end => return self.take_best(),
                Stage::Quiets => {
                    self.next = 0;
                    self.end = if self.wants_bad_captures { self.bad_captures } else { 0 };
                    self.stage = Stage::BadCaptures;
                }
                Stage::BadCaptures => {
                    self.next += 1;
                    return (self.next <= self.end).then(|| unpack(self.moves[self.next - 1]));
                }
            }
        }
    }

    fn list_captures(&mut self, board: &Board, history: &MoveHistory) {
        board.each_piece_going_to(board.side(!board.to_move()), RuleSet::Tournament, |from, targets| {
            for step in targets.map(|to| Step { from, to }) {
                let trade = 16 * worth(board, step.to) - worth(board, from).min(1_100);
                self.push(step, trade + history.capture_merit(board, step) / 4);
            }
        });
    }

    fn list_quiets(&mut self, board: &Board, history: &MoveHistory) {
        let general = board.general(!board.to_move()).unwrap_or_default();
        board.each_piece_going_to(!board.occupied(), RuleSet::Tournament, |from, targets| {
            let Some(piece) = board.piece_at(from) else { return };
            let checks = board.posts(piece, general);
            for step in targets.map(|to| Step { from, to }) {
                let merit = history.quiet_merit(piece, self.recent, step);
                let merit = merit + CHECK_MERIT * i32::from(checks.contains(step.to));
                self.push(step, if Some(step) == self.killer { KILLER_MERIT } else { merit });
            }
        });
    }

    #[inline]
    fn push(&mut self, step: Step, merit: i32) {
        if Some(step) != self.remembered && self.end < MOST_MOVES {
            self.moves[self.end] = pack(step, merit);
            self.end += 1;
        }
    }

    fn take_best(&mut self) -> Option<Step> {
        let (best, rest) = self.moves[self.next..self.end].split_first_mut()?;
        let mut top = *best;
        for other in rest {
            let lower = top.min(*other);
            top = top.max(*other);
            *other = lower;
        }
        self.next += 1;
        Some(unpack(top))
    }
}

pub fn checks(board: &Board, step: Step) -> bool {
    let mut after = board.clone();
    after.make(step);
    !after.checkers(after.to_move()).is_empty()
}

/// Whether a step gives check with the piece that moves. Cheaper than [`checks`], and blind to uncovered ones.
pub fn checks_directly(board: &Board, step: Step) -> bool {
    let (Some(piece), Some(general)) = (board.piece_at(step.from), board.general(!board.to_move())) else {
        return false;
    };
    board.posts(piece, general).contains(step.to)
}

/// Whether a step from the table, which may belong to another position, is a safe move here.
pub fn is_playable(board: &Board, step: Step) -> bool {
    board.piece_at(step.from).is_some_and(|piece| {
        piece.side == board.to_move()
            && (board.reach(piece, step.from) & !board.side(piece.side)).contains(step.to)
            && board.dangers_after(step).is_empty()
    })
}

fn pack(step: Step, merit: i32) -> i32 {
    merit << 14 | (step.from.index() << 7 | step.to.index()) as i32
}

fn unpack(packed: i32) -> Step {
    Step { from: Square::from_index(packed as usize >> 7 & 127), to: Square::from_index(packed as usize & 127) }
}
