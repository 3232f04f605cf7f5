//! The mistakes of the lower levels. They are those that people make, and none puts a piece where it is simply taken.

use fastrand::Rng;

use crate::engine::Advice;
use crate::rules::xiangqi::{Board, Role, RuleSet, Setup, Step, Xiangqi};
use crate::rules::{Move, Rules};

use super::exchange::{gains, worth};
use super::path::has_repeated_position;
use super::picker::is_playable;

/// A slow move may cost this much against the best one, which is about a soldier.
const SLOW_MOVE_COST: f64 = 120.0;

/// For each kind of mistake: the percentage of moves on which a level is open to it.
#[derive(Clone, Copy)]
pub struct Habits {
    /// Takes the most valuable piece that looks free, without asking why it was left there.
    pub greed: u8,
    /// Plays the move that it had in mind before the opponent's, and so misses a threat.
    pub inattention: u8,
    /// Shuffles a guard or pushes an edge soldier, where there is something better to do.
    pub slowness: u8,
}

impl Habits {
    pub const NONE: Habits = Habits { greed: 0, inattention: 0, slowness: 0 };
}

/// The level's own search of a position, with some moves left out.
pub type LevelSearch<'a> = &'a dyn Fn(&Xiangqi, &[Move]) -> Option<Advice>;

/// The move that a habit makes of `best`, the advice of the level's search. The seed decides which habit shows.
pub fn mistake(game: &Xiangqi, best: &Advice, habits: Habits, seed: u64, search: LevelSearch) -> Option<Step> {
    // A mate, a check and a ruling that is near all get a player's whole attention.
    if best.win_in.is_some() || game.in_check(game.to_move()) || has_repeated_position(game) {
        return None;
    }
    let mut rng = Rng::with_seed(seed ^ game.board().key());
    let mut shows = |percentage| rng.u8(..100) < percentage;
    if shows(habits.greed)
        && let Some(step) = greedy_capture(game)
    {
        return Some(step);
    }
    if shows(habits.inattention) {
        return prepared_step(game, search);
    }
    if shows(habits.slowness) { slow_step(game, best, search) } else { None }
}

fn greedy_capture(game: &Xiangqi) -> Option<Step> {
    let board = game.board();
    let free_pieces = board.steps(RuleSet::Tournament).into_iter().filter(|&step| gains(board, step, 1));
    free_pieces.max_by_key(|step| worth(board, step.to))
}

/// What the level would have played had the opponent passed. Nobody overlooks a capture, so the last move is a quiet one.
fn prepared_step(game: &Xiangqi, search: LevelSearch) -> Option<Step> {
    game.history().last().filter(|played| played.captured.is_none())?;
    let mut earlier = game.clone();
    earlier.undo();
    let after_pass = Xiangqi::start(&Setup { to_move: game.to_move(), ..earlier.as_setup() }).ok()?;
    let step = Step::of(*search(&after_pass, &[])?.line.first()?)?;
    let board = game.board();
    let has_same_target = board.piece_at(step.to) == after_pass.board().piece_at(step.to);
    (has_same_target && is_playable(board, step) && gains(board, step, 0)).then_some(step)
}

/// Whether it moves a guard or an edge soldier.
pub fn is_slow(board: &Board, step: Step) -> bool {
    match board.piece_at(step.from).map(|piece| piece.role) {
        Some(Role::Advisor | Role::Elephant) => true,
        Some(Role::Soldier) => matches!(step.from.file(), 0 | 8),
        _ => false,
    }
}

fn slow_step(game: &Xiangqi, best: &Advice, search: LevelSearch) -> Option<Step> {
    let board = game.board();
    let steps = board.steps(RuleSet::Tournament).into_iter();
    let others: Vec<Move> =
        steps.filter(|&step| !is_slow(board, step) || !gains(board, step, 0)).map(Move::from).collect();
    let slow = search(game, &others).filter(|slow| slow.score >= best.score - SLOW_MOVE_COST)?;
    Step::of(*slow.line.first()?)
}
