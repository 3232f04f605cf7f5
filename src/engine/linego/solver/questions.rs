//! The value of a position. Each side proves ever higher floors for its own lead, until the two meet.

use crate::engine::linego::moves::{follows_pass, lead_of, move_between, played_lines};
use crate::rules::linego::{Line, LineGo};
use crate::rules::{BySide, Move, Rules, Side};

use super::graph::Turn;
use super::proofs::ProofId;
use super::prover::{Effort, Interrupted, Prover, SolverTables};

/// The fewest nodes that a side searches before the other gets its turn.
const SHORTEST_SLICE: u64 = 2000;

/// What one side has proved, and how far it is with proving one point more.
#[derive(Clone, Debug, Default)]
pub struct Claim {
    /// The side ends with at least this lead.
    pub floor: i32,
    /// The longest game that the proof allows, if there is one.
    pub plies: Option<u16>,
    /// The line after the proof's first move, when that is this side's.
    pub first_line: Option<Line>,
    /// With the generation of the tables that hold it.
    proof: Option<(u32, ProofId)>,
    effort: Effort,
    nodes: u64,
}

/// The value of the game's position, or of the position after one more move, as far as it is known.
#[derive(Clone, Debug)]
pub struct Question {
    /// The line after that move.
    pub after: Option<Line>,
    pub claims: BySide<Claim>,
}

impl Question {
    /// A side's lead under perfect play, without komi.
    pub fn value(&self, side: Side) -> Option<i32> {
        let floor = self.claims[side].floor;
        (floor >= -self.claims[!side].floor).then_some(floor)
    }

    pub fn is_open(&self) -> bool {
        self.value(Side::First).is_none()
    }

    pub fn nodes(&self) -> u64 {
        self.claims.0.iter().map(|claim| claim.nodes).sum()
    }

    pub fn depth(&self) -> u32 {
        self.claims.0.iter().map(|claim| claim.effort.depth as u32).max().unwrap_or_default()
    }
}

/// Answers questions about one unfinished game, keeping its proofs from one question to the next.
pub struct Solver<'a> {
    pub(super) game: &'a LineGo,
    pub(super) tables: SolverTables,
    /// How often the tables have been emptied.
    generation: u32,
}

impl<'a> Solver<'a> {
    #[cfg(any(test, feature = "lab"))]
    pub fn new(game: &'a LineGo) -> Solver<'a> {
        Solver::resume(game, SolverTables::new(game.line().size()))
    }

    /// `tables` must be empty, or come from this game at this or an earlier move.
    pub fn resume(game: &'a LineGo, mut tables: SolverTables) -> Solver<'a> {
        tables.extend_history(&played_lines(game));
        Solver { game, tables, generation: 0 }
    }

    pub fn into_tables(self) -> SolverTables {
        self.tables
    }

    /// `after` must be the line after a legal move.
    pub fn question(&self, after: Option<Line>) -> Question {
        let line = self.game.line();
        let ends_game = after == Some(line) && follows_pass(self.game);
        let claim = |side| {
            if ends_game {
                Claim { floor: lead_of(line, side), plies: Some(0), ..Claim::default() }
            } else {
                Claim { floor: -i32::from(line.size()), ..Claim::default() }
            }
        };
        Question { after, claims: BySide(Side::BOTH.map(claim)) }
    }

    /// Works on a question until it is answered or the search must stop.
    pub fn solve(&mut self, question: &mut Question, must_stop: &dyn Fn() -> bool) {
        while question.is_open() && !must_stop() {
            self.advance(question, must_stop);
        }
    }

    /// Gives a slice of work to the side that has had less. One of the two targets is false, and nobody knows which.
    pub fn advance(&mut self, question: &mut Question, must_stop: &dyn Fn() -> bool) {
        let claims = &mut question.claims;
        let side = if claims[Side::First].nodes <= claims[Side::Second].nodes { Side::First } else { Side::Second };
        let target = claims[side].floor + 1;
        self.attempt(question, side, target, must_stop);
    }

    /// One search for a proof that a side ends with at least the lead `target`.
    pub fn attempt(&mut self, question: &mut Question, side: Side, target: i32, must_stop: &dyn Fn() -> bool) {
        let size = self.game.line().size();
        if self.tables.are_full() {
            // The old tables go first, so that the two never exist at once.
            self.tables = SolverTables::new(1);
            self.tables = SolverTables::new(size);
            self.tables.extend_history(&played_lines(self.game));
            self.generation += 1;
        }
        let turn = self.turn();
        let after = question.after.map(|line| self.tables.graph.number(line));
        let claim = &mut question.claims[side];
        let effort = claim.effort;
        let most_nodes = SHORTEST_SLICE.max(claim.nodes / 4);
        let mut prover =
            Prover { tables: &mut self.tables, side, target: target as i8, effort, nodes: 0, most_nodes, must_stop };
        let searched = match after {
            Some(board) => prover.after(turn, board, effort.depth),
            None => prover.prove(turn, effort.depth),
        };
        claim.nodes += prover.nodes;
        match searched {
            Ok(Some(id)) => {
                let proofs = &self.tables.proofs[side];
                let proof = proofs.get(id);
                let branch = proofs.branches(id).first();
                let first_board = branch.map_or(proof.board, |&branch| proofs.get(branch).board);
                let moves_first = (side == turn.mover) == after.is_none();
                claim.first_line = moves_first.then(|| self.tables.graph.line(first_board));
                claim.floor = proof.floor.into();
                claim.plies = Some(proof.plies);
                claim.proof = Some((self.generation, id));
            }
            Ok(None) => claim.effort = effort.next(size),
            // The next slice starts the same search again, and the tables bring it quickly to where this one stopped.
            Err(Interrupted) => {}
        }
    }

    fn turn(&mut self) -> Turn {
        let board = self.tables.graph.number(self.game.line());
        Turn { board, mover: self.game.to_move(), follows_pass: follows_pass(self.game) }
    }

    pub(super) fn proof(&self, claim: &Claim) -> Option<ProofId> {
        claim.proof.filter(|&(generation, _)| generation == self.generation).map(|(_, id)| id)
    }

    /// The game that the two sides' proofs play against each other. A side with nothing to lose passes.
    pub fn expected_play(&self, question: &Question) -> Vec<Move> {
        let mut line = question.after.unwrap_or(self.game.line());
        let mut mover = if question.after.is_some() { !self.game.to_move() } else { self.game.to_move() };
        let mut at = BySide(Side::BOTH.map(|side| self.proof(&question.claims[side])));
        let line_of = |side: Side, id| self.tables.graph.line(self.tables.proofs[side].get(id).board);
        let branches = |side: Side, id: Option<ProofId>| id.map_or(&[][..], |id| self.tables.proofs[side].branches(id));
        let mut moves = Vec::new();
        while at[mover].is_some() || (at[!mover].is_some() && question.claims[mover].plies.is_none()) {
            at[mover] = branches(mover, at[mover]).first().copied();
            let next = at[mover].map_or(line, |id| line_of(mover, id));
            at[!mover] = branches(!mover, at[!mover]).iter().copied().find(|&id| line_of(!mover, id) == next);
            moves.push(move_between(line, next));
            line = next;
            mover = !mover;
        }
        moves
    }
}
