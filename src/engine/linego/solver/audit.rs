//! A second opinion on finished proofs. It takes only their moves from the solver, asks the rules for the legal ones,
//! and works out the history that each branch depends on as plain sets.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::engine::linego::moves::{follows_pass, lead_of, played_lines};
use crate::rules::linego::Line;
use crate::rules::{Rules, Side};

use super::graph::{BoardId, Graph};
use super::proofs::{ProofId, Proofs};
use super::questions::{Question, Solver};

/// A strategy that is right if the history has all of `needs` and none of `creates`.
#[derive(Default)]
struct Conditions {
    needs: HashSet<Line>,
    /// Sorted.
    creates: Vec<BoardId>,
}

struct Audit<'a> {
    graph: &'a Graph,
    proofs: &'a Proofs,
    prover: Side,
    floor: i32,
    passed: HashMap<(ProofId, Side, bool), Rc<Conditions>>,
}

impl Solver<'_> {
    /// Checks a side's claim about the game's own position. Gives the number of steps in its proof, or the flaw.
    pub fn audit(&self, question: &Question, prover: Side) -> Result<usize, &'static str> {
        let claim = &question.claims[prover];
        let graph = &self.tables.graph;
        let proofs = &self.tables.proofs[prover];
        if claim.floor == -i32::from(self.game.line().size()) {
            return Ok(0);
        }
        let id = self.proof(claim).ok_or("the proof is no longer in memory")?;
        require(graph.line(proofs.get(id).board) == self.game.line(), "the proof is of another board")?;
        let mut audit = Audit { graph, proofs, prover, floor: claim.floor, passed: HashMap::new() };
        let conditions = audit.check(id, self.game.to_move(), follows_pass(self.game))?;
        let played: HashSet<Line> = played_lines(self.game).into_iter().collect();
        require(conditions.needs.is_subset(&played), "a legal move has no answer")?;
        require(
            !conditions.creates.iter().any(|&board| played.contains(&graph.line(board))),
            "a board of the game recurs",
        )?;
        Ok(audit.passed.len())
    }
}

impl Audit<'_> {
    fn check(&mut self, id: ProofId, mover: Side, follows_pass: bool) -> Result<Rc<Conditions>, &'static str> {
        if let Some(conditions) = self.passed.get(&(id, mover, follows_pass)) {
            return Ok(conditions.clone());
        }
        let graph = self.graph;
        let proofs = self.proofs;
        let board = proofs.get(id).board;
        let branches = proofs.branches(id);
        let line = graph.line(board);
        let empty = (0..line.size()).filter(|&point| line.stone(point).is_none());
        let mut unanswered: HashSet<Line> = empty.filter_map(|point| line.after(point, mover)).collect();
        unanswered.extend((!follows_pass).then_some(line));

        let mut conditions = Conditions::default();
        for &branch in branches {
            let next = proofs.get(branch).board;
            require(unanswered.remove(&graph.line(next)), "a branch follows no move")?;
            let below = self.check(branch, !mover, next == board)?;
            conditions.needs.extend(&below.needs);
            conditions.creates.extend(&below.creates);
            conditions.creates.extend((mover == self.prover && next != board).then_some(next));
        }
        if mover == self.prover {
            require(branches.len() == 1 || (branches.is_empty() && follows_pass), "the prover has no single move")?;
        } else {
            require(!unanswered.contains(&line), "a pass has no answer")?;
            conditions.needs.extend(unanswered);
        }
        let may_end = follows_pass && (mover != self.prover || branches.is_empty());
        require(!may_end || lead_of(line, self.prover) >= self.floor, "the game ends below the floor")?;

        conditions.needs.remove(&line);
        conditions.creates.sort();
        conditions.creates.dedup();
        conditions.creates.shrink_to_fit();
        require(conditions.creates.binary_search(&board).is_err(), "the prover repeats a board")?;
        Ok(self.passed.entry((id, mover, follows_pass)).insert_entry(Rc::new(conditions)).get().clone())
    }
}

fn require(holds: bool, flaw: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(flaw) }
}
