//! The search for a proof that one side ends with at least a given lead.

use crate::engine::linego::moves::mix;
use crate::rules::linego::Line;
use crate::rules::{BySide, Side};

use super::failures::Failures;
use super::graph::{BoardId, DefaultVec, Graph, NO_BOARD, Turn};
use super::history::BoardHistory;
use super::proofs::{ProofId, ProofStep, Proofs};

/// Beyond this the tables are emptied. Their vectors may have reserved as much again.
const MOST_BYTES: usize = 200 << 20;
const NODES_BETWEEN_CHECKS: u64 = 256;
/// A search of about this many plies still fits the stack.
const DEEPEST: i16 = 4000;
/// Each of the prover's moves is searched so much less deeply than the one before, as most proofs use likely moves.
const PLIES_PER_RANK: i16 = 5;

/// What the searches of one game share.
pub struct SolverTables {
    pub graph: Graph,
    pub history: BoardHistory,
    pub proofs: BySide<Proofs>,
    /// For each prover and turn, the move that last decided it.
    deciders: BySide<DefaultVec<BoardId>>,
    failures: Failures,
}

impl SolverTables {
    /// The history starts empty.
    pub fn new(size: u8) -> SolverTables {
        SolverTables {
            graph: Graph::new(size),
            history: BoardHistory::default(),
            proofs: BySide::default(),
            deciders: BySide::default(),
            failures: Failures::new(size),
        }
    }

    /// Adds those of a game's boards that the history lacks.
    pub fn extend_history(&mut self, played: &[Line]) {
        for &line in played {
            let board = self.graph.number(line);
            if !self.history.holds(board) {
                self.history.push(board);
            }
        }
    }

    pub fn are_full(&self) -> bool {
        self.bytes() > MOST_BYTES
    }

    /// Whether a later search would have room to work.
    pub fn are_worth_keeping(&self) -> bool {
        self.bytes() <= MOST_BYTES / 2
    }

    fn bytes(&self) -> usize {
        let of_side = |side: Side| self.proofs[side].bytes() + self.deciders[side].bytes();
        self.graph.bytes() + of_side(Side::First) + of_side(Side::Second)
    }
}

/// How far a search goes, and how much it trusts earlier failures. Each [`Effort::next`] is more thorough.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    /// A sweep deepens up to a limit. The next forgets its failures, and tells more histories apart.
    sweep: u8,
    pub depth: i16,
}

impl Effort {
    pub fn next(self, size: u8) -> Effort {
        let deepest = (50 * i16::from(size)).saturating_mul(i16::from(self.sweep) + 1).min(DEEPEST);
        if self.depth < deepest {
            // Some proofs run through hundreds of plies of captures, so the steps grow.
            Effort { depth: self.depth + (self.depth / 3).max(2), ..self }
        } else {
            Effort { sweep: self.sweep.wrapping_add(1), depth: i16::from(size) }
        }
    }

    /// How many earlier boards are part of a failure's key.
    fn memory(self) -> usize {
        2 + usize::from(self.sweep).pow(2) / 4
    }

    /// Whether that includes boards that only lack some of the present stones, which seldom come back soon.
    fn minds_every_board(self) -> bool {
        self.sweep >= 4 && self.sweep % 2 == 1
    }
}

/// The search ran out of nodes, time or memory.
pub struct Interrupted;

type Searched = Result<Option<ProofId>, Interrupted>;

pub struct Prover<'a> {
    pub tables: &'a mut SolverTables,
    pub side: Side,
    pub target: i8,
    pub effort: Effort,
    pub nodes: u64,
    pub most_nodes: u64,
    pub must_stop: &'a dyn Fn() -> bool,
}

impl Prover<'_> {
    /// Searches a turn whose board is already in the history. `None` says nothing about its value.
    pub fn prove(&mut self, turn: Turn, depth: i16) -> Searched {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
            && (self.nodes > self.most_nodes || self.tables.are_full() || (self.must_stop)())
        {
            return Err(Interrupted);
        }
        let lead = self.tables.graph.lead(turn.board, self.side);
        if turn.follows_pass && turn.mover == self.side && lead >= self.target {
            let ending = self.known(turn, lead);
            let step = ProofStep { branches: &[], barred: &[], created: None, count: Some(lead) };
            return Ok(ending.or_else(|| Some(self.record(turn, &step))));
        }
        if turn.follows_pass && turn.mover != self.side && lead < self.target {
            return Ok(None);
        }
        let known = self.known(turn, self.target);
        if known.is_some() || depth <= 0 {
            return Ok(known);
        }
        let key = self.failure_key(turn);
        if self.tables.failures.covers(key, depth, self.target) {
            return Ok(None);
        }
        let proof = if turn.mover == self.side { self.find_move(turn, depth) } else { self.answer_all(turn, depth) }?;
        if proof.is_none() {
            self.tables.failures.add(key, depth, self.target);
        }
        Ok(proof)
    }

    /// The prover's turn.
    fn find_move(&mut self, turn: Turn, mut depth: i16) -> Searched {
        // Short of the target, a pass would let the opponent end the game.
        let may_pass = self.tables.graph.lead(turn.board, self.side) >= self.target;
        let mut moves = self.moves(turn);
        while let Some(board) = moves.next(&self.tables.graph) {
            let is_stone = board != turn.board;
            let is_open = if is_stone { !self.tables.history.holds(board) } else { may_pass };
            if !is_open {
                continue;
            }
            if let Some(branch) = self.after(turn, board, depth - 1)? {
                self.tables.deciders[self.side].set(turn.index(), board);
                let step =
                    ProofStep { branches: &[branch], barred: &[], created: is_stone.then_some(board), count: None };
                return Ok(Some(self.record(turn, &step)));
            }
            depth -= PLIES_PER_RANK;
        }
        Ok(None)
    }

    /// The opponent's turn.
    fn answer_all(&mut self, turn: Turn, depth: i16) -> Searched {
        let mut branches = Vec::new();
        let mut barred = Vec::new();
        let mut count = None;
        let mut moves = self.moves(turn);
        while let Some(board) = moves.next(&self.tables.graph) {
            if board == turn.board && turn.follows_pass {
                count = Some(self.tables.graph.lead(board, self.side));
            } else if board != turn.board && self.tables.history.holds(board) {
                barred.push(board);
            } else if let Some(branch) = self.after(turn, board, depth - 1)? {
                branches.push(branch);
            } else {
                self.tables.deciders[self.side].set(turn.index(), board);
                return Ok(None);
            }
        }
        Ok(Some(self.record(turn, &ProofStep { branches: &branches, barred: &barred, created: None, count })))
    }

    /// Searches the turn after a legal move that does not end the game.
    pub fn after(&mut self, turn: Turn, board: BoardId, depth: i16) -> Searched {
        if board == turn.board {
            return self.prove(turn.then(board), depth);
        }
        self.tables.history.push(board);
        let searched = self.prove(turn.then(board), depth);
        self.tables.history.pop();
        searched
    }

    fn moves(&mut self, turn: Turn) -> Moves {
        let decider = self.tables.deciders[self.side].get(turn.index());
        Moves { first: (decider != NO_BOARD).then_some(decider), decider, places: self.tables.graph.moves(turn) }
    }

    fn known(&mut self, turn: Turn, target: i8) -> Option<ProofId> {
        self.tables.proofs[self.side].find(turn, target, &self.tables.history)
    }

    fn record(&mut self, turn: Turn, step: &ProofStep) -> ProofId {
        self.tables.proofs[self.side].add(turn, step, &self.tables.history)
    }

    fn failure_key(&self, turn: Turn) -> u64 {
        let SolverTables { graph, history, .. } = &*self.tables;
        let now = graph.line(turn.board);
        let has_all_of =
            |line: Line, other: Line| Side::BOTH.iter().all(|&it| other.stones(it) & !line.stones(it) == 0);
        let matters = |&(age, board): &(usize, BoardId)| {
            let earlier = graph.line(board);
            let is_recent = age <= self.effort.memory();
            // A board with all the present stones can come back without a capture, however old it is.
            has_all_of(earlier, now) || (is_recent && (self.effort.minds_every_board() || !has_all_of(now, earlier)))
        };
        let start = mix(u64::from(self.effort.sweep) << 40 | (self.side as u64) << 48, turn.index() as u64);
        history.since(0).enumerate().skip(1).filter(matters).fold(start, |key, (_, board)| key ^ mix(0, board.into()))
    }
}

/// A turn's moves with its last decider first. It borrows nothing, since the graph grows between two moves.
struct Moves {
    first: Option<BoardId>,
    decider: BoardId,
    places: std::ops::Range<u32>,
}

impl Moves {
    fn next(&mut self, graph: &Graph) -> Option<BoardId> {
        let mut rest = self.places.by_ref().map(|place| graph.move_at(place));
        self.first.take().or_else(|| rest.find(|&board| board != self.decider))
    }
}
