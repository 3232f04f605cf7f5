//! Xiangqi, under classic and tournament rules.

mod board;
mod fen;
pub mod judge;
mod layout;
mod movegen;
mod movement;
pub mod notation;
pub mod opening;
mod piece;
pub mod repetition;
mod rule_set;
mod setup;
mod square;
mod tables;
#[cfg(test)]
mod tests;

pub use super::ruling::FenFault;
pub use board::Board;
pub use layout::Layout;
pub use notation::Notation;
pub use piece::{BLACK, FILES, Piece, RANKS, RED, Role, own_rank};
pub use rule_set::RuleSet;
pub use setup::{Handicap, Setup};
pub use square::{Square, Squares, Step};

use repetition::Verdict;

use super::{BySide, Move, Outcome, Point, Reason, Refusal, Rules, SetupFault, Side};

/// Plies without a capture that draw the game.
pub const MOVE_LIMIT: u32 = 100;
/// The checks by one side that count towards the move limit.
const CHECKS_COUNTED: u32 = 10;

#[derive(Clone, Debug)]
pub struct Xiangqi {
    rules: RuleSet,
    board: Board,
    quiet: Quiet,
    move_number: u32,
    history: Vec<Played>,
}

/// What has happened since the last capture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quiet {
    plies: u32,
    checks: BySide<u32>,
}

impl Quiet {
    /// The count after one more move that captures nothing.
    pub fn after(mut self, mover: Side, gives_check: bool) -> Quiet {
        self.plies += 1;
        self.checks[mover] += u32::from(gives_check);
        self
    }

    /// The plies that count towards [`MOVE_LIMIT`] for one side: its own checks beyond the tenth, and the replies, do not.
    fn counted_plies_of(self, side: Side) -> u32 {
        self.plies.saturating_sub(2 * self.checks[side].saturating_sub(CHECKS_COUNTED))
    }

    /// The lower of the two sides' counts, which draws the game with no claim.
    pub fn counted_plies(self) -> u32 {
        self.counted_plies_of(RED).min(self.counted_plies_of(BLACK))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub step: Step,
    pub captured: Option<Piece>,
    pub key_before: u64,
    quiet_before: Quiet,
}

impl Xiangqi {
    pub fn start(setup: &Setup) -> Result<Xiangqi, Vec<SetupFault>> {
        Ok(Xiangqi {
            rules: setup.rules,
            board: setup.board()?,
            quiet: Quiet { plies: setup.quiet_plies, checks: BySide::default() },
            move_number: setup.move_number,
            history: Vec::new(),
        })
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn history(&self) -> &[Played] {
        &self.history
    }

    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        self.board.layout().at(point)
    }

    /// This position as the start of another game.
    pub fn as_setup(&self) -> Setup {
        Setup {
            rules: self.rules,
            layout: *self.board.layout(),
            to_move: self.to_move(),
            quiet_plies: self.quiet.plies,
            move_number: self.move_number,
        }
    }

    pub fn in_check(&self, side: Side) -> bool {
        !self.board.checkers(side).is_empty()
    }

    /// Whether every move leaves the mover's general to be taken. Classic rules announce this and play on.
    pub fn is_mated(&self) -> bool {
        !self.general_taken() && !self.can_take_general() && self.board.count_steps(RuleSet::Tournament) == 0
    }

    /// The pieces that a side has captured, strongest first.
    pub fn taken_by(&self, side: Side) -> Vec<Piece> {
        use Role::*;
        let mut taken: Vec<Piece> = self.history.iter().filter_map(|played| played.captured).collect();
        taken.retain(|piece| piece.side != side);
        let order = [General, Chariot, Cannon, Horse, Elephant, Advisor, Soldier];
        taken.sort_by_key(|piece| order.iter().position(|&role| role == piece.role));
        taken
    }

    /// Whether the rules of movement allow a step, whatever the state of the game.
    pub fn allows(&self, step: Step) -> Result<(), Refusal> {
        movement::allows(&self.board, self.rules, step)
    }

    /// The judgement on the moves since this position first stood, if it has now stood `times` times.
    pub fn repetition(&self, times: usize) -> Option<Verdict> {
        let reversible = self.history.len().saturating_sub(self.quiet.plies as usize)..self.history.len();
        let first = reversible.rev().filter(|&ply| self.history[ply].key_before == self.board.key()).nth(times - 2)?;
        let window: Vec<Step> = self.history[first..].iter().map(|played| played.step).collect();
        Some(repetition::judge(&self.board, &window))
    }

    pub fn quiet(&self) -> Quiet {
        self.quiet
    }

    /// The plies that count towards [`MOVE_LIMIT`].
    pub fn counted_plies(&self) -> u32 {
        self.quiet.counted_plies()
    }

    /// Whether a side's own count of quiet plies is full, while the other's checks keep the game going.
    pub fn may_claim_draw(&self, side: Side) -> bool {
        self.rules == RuleSet::Tournament && self.quiet.counted_plies_of(side) >= MOVE_LIMIT
    }

    /// The ending by repetition, move count or material. It ends a tournament game; classic rules only announce it.
    pub fn arbiters_ruling(&self) -> Option<Outcome> {
        if let Some(verdict) = self.repetition(3) {
            Some(verdict.outcome())
        } else if self.board.is_dead() {
            Some(Outcome::draw(Reason::DeadMaterial))
        } else {
            (self.counted_plies() >= MOVE_LIMIT).then_some(Outcome::draw(Reason::MoveLimit))
        }
    }

    fn general_taken(&self) -> bool {
        self.board.general(self.to_move()).is_none()
    }

    fn can_take_general(&self) -> bool {
        self.in_check(!self.to_move()) || self.board.generals_face()
    }

    /// The ending that leaves no move to play.
    fn final_outcome(&self) -> Option<Outcome> {
        let reason = if self.general_taken() {
            let taker = self.board.piece_at(self.history.last()?.step.to)?;
            if taker.role == Role::General { Reason::FlyingGeneral } else { Reason::GeneralCaptured }
        } else if self.board.count_steps(self.rules) > 0 {
            return None;
        } else if self.rules == RuleSet::Tournament && self.in_check(self.to_move()) {
            Reason::Checkmate
        } else {
            Reason::Stalemate
        };
        Some(Outcome::win(!self.to_move(), reason))
    }
}

impl Rules for Xiangqi {
    fn to_move(&self) -> Side {
        self.board.to_move()
    }

    fn legal_moves(&self) -> Vec<Move> {
        match self.outcome() {
            Some(_) => Vec::new(),
            None => self.board.steps(self.rules).into_iter().map(Move::from).collect(),
        }
    }

    fn replay(&mut self, mv: Move) -> Result<(), Refusal> {
        let checked = match mv {
            _ if self.general_taken() => Err(Refusal::GameOver),
            Move::Step(..) => Step::of(mv).ok_or(Refusal::OffBoard).and_then(|step| self.allows(step).map(|()| step)),
            Move::Pass => Err(Refusal::NoPass),
            _ => Err(Refusal::Unreadable),
        };
        let step = checked.map_err(|refusal| self.final_outcome().map_or(refusal, |_| Refusal::GameOver))?;
        let (mover, key_before) = (self.to_move(), self.board.key());
        let captured = self.board.make(step);
        self.history.push(Played { step, captured, key_before, quiet_before: self.quiet });
        self.quiet = if captured.is_some() { Quiet::default() } else { self.quiet.after(mover, self.in_check(!mover)) };
        self.move_number += u32::from(mover == BLACK);
        Ok(())
    }

    fn undo(&mut self) {
        if let Some(played) = self.history.pop() {
            self.board.unmake(played.step, played.captured);
            self.quiet = played.quiet_before;
            self.move_number -= u32::from(self.to_move() == BLACK);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.final_outcome().or_else(|| (self.rules == RuleSet::Tournament).then(|| self.arbiters_ruling())?)
    }

    fn read_move(&self, text: &str) -> Result<Move, Refusal> {
        notation::read(&self.board, self.rules, text)
            .map_err(|refusal| self.final_outcome().map_or(refusal, |_| Refusal::GameOver))
    }

    fn spell(&self) -> String {
        self.as_setup().fen()
    }

    /// Counts by movement alone, as other programs do: the arbiter's rulings end no line.
    fn perft(&mut self, depth: u32) -> u64 {
        self.board.perft(self.rules, depth)
    }
}
