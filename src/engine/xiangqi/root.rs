//! The choice among the moves of the real position, by searches of growing depth.

use crate::engine::{Advice, Dice};
use crate::rules::xiangqi::{Role, RuleSet, Step, Xiangqi};
use crate::rules::{Move, Rules};

use super::exchange::{gains, worth};
use super::picker::is_playable;
use super::score::{self, INFINITE, LIKELY, MATE, RULED, mated_at};
use super::search::{Brief, Memory, Search};
use super::table::Table;

const ASPIRATION: i32 = 18;
/// The nodes spent looking for a quicker mate. Taking the first one found could put the end off for ever.
const SHORTENING: u64 = 400_000;
/// With such a lead nearly every line is cut short as good enough, so mates need a search of their own.
const COMMANDING_LEAD: i32 = 700;
const HUNTED_PLIES: i32 = 11;
/// The nodes that come before any hunt, so that the quickest searches keep all of theirs.
const FIRST_HUNT: u64 = 10_000;

/// `None` when there is no move at all.
pub fn choose(game: &Xiangqi, brief: Brief, memory: &mut Memory) -> Option<Advice> {
    if let Some(advice) = last_move(game) {
        return Some(advice);
    }
    let board = game.board();
    let (mut steps, mut forfeits): (Vec<Step>, Vec<Step>) = split_off_forfeits(game);
    if steps.is_empty() {
        std::mem::swap(&mut steps, &mut forfeits);
    }
    // Shuffled for variety among equal moves; captures first, in case no search finishes.
    Dice::with_seed(brief.limits.seed).shuffle(&mut steps);
    steps.sort_by_key(|&step| if gains(board, step, 0) { -worth(board, step.to) } else { 1 });
    steps.first()?;
    let mut root = Root {
        search: Search::new(game, brief, memory),
        steps,
        score: 0,
        hunt: Hunt { table: Table::new(1 << 15), depth: 0, nodes: 0 },
    };
    let depth = root.deepen();
    // Under classic rules a forfeit is only bad manners, and might have saved the game.
    let is_unproven = root.score < 0 && game.rules() == RuleSet::Classic && !forfeits.is_empty();
    let score = if is_unproven { root.score.max(-LIKELY) } else { root.score };
    Some(Advice { nodes: root.search.nodes, ..advice(root.line(game, depth), score, depth) })
}

fn advice(line: Vec<Move>, score: i32, depth: i32) -> Advice {
    Advice { line, score: score.into(), win_in: score::win_in(score), depth: depth as u32, ..Advice::default() }
}

/// Under classic rules: the capture of the general, or some move for a side that cannot prevent it.
fn last_move(game: &Xiangqi) -> Option<Advice> {
    let (board, steps) = (game.board(), game.board().steps(game.rules()));
    if let Some(&capture) = steps.iter().find(|step| board.role(Role::General).contains(step.to)) {
        return Some(advice(vec![capture.into()], MATE - 1, 1));
    }
    let defiance = steps.into_iter().max_by_key(|step| worth(board, step.to)).filter(|_| game.is_mated())?;
    Some(advice(vec![defiance.into()], mated_at(2), 1))
}

/// The safe moves, and apart from them those that lose by repetition at once or after one reply.
/// The referee is asked, so that even the shallowest search keeps clear of them.
fn split_off_forfeits(game: &Xiangqi) -> (Vec<Step>, Vec<Step>) {
    let steps = game.board().steps(RuleSet::Tournament);
    let mut keys: Vec<u64> = game
        .history()
        .iter()
        .rev()
        .take(game.as_setup().quiet_plies as usize)
        .map(|played| played.key_before)
        .collect();
    keys.sort_unstable();
    if keys.windows(2).all(|pair| pair[0] != pair[1]) {
        return (steps, Vec::new());
    }
    let (opponent, mut trial) = (!game.to_move(), game.clone());
    let is_lost = |game: &Xiangqi| game.repetition(3).is_some_and(|verdict| verdict.outcome().winner == Some(opponent));
    let has_fatal_reply =
        |game: &mut Xiangqi| game.legal_moves().into_iter().any(|reply| holds_after(game, reply, |game| is_lost(game)));
    steps
        .into_iter()
        .partition(|&step| !holds_after(&mut trial, step.into(), |game| is_lost(game) || has_fatal_reply(game)))
}

fn holds_after(game: &mut Xiangqi, mv: Move, test: impl Fn(&mut Xiangqi) -> bool) -> bool {
    game.replay(mv).is_ok() && {
        let holds = test(game);
        game.undo();
        holds
    }
}

struct Root<'a> {
    search: Search<'a>,
    /// The best so far comes first.
    steps: Vec<Step>,
    score: i32,
    hunt: Hunt,
}

/// A search for nothing but a short mate.
struct Hunt {
    /// Kept apart, since the hunt prunes every line that merely wins material.
    table: Table,
    depth: i32,
    nodes: u64,
}

impl Root<'_> {
    /// Searches until it is stopped or has a proof, and returns the last depth that it finished.
    fn deepen(&mut self) -> i32 {
        let (mut finished, mut changed_at) = (0, 0);
        while finished < self.search.brief.level.depth {
            let before = self.score;
            self.aspire(finished + 1);
            if self.search.is_stopped {
                // Some move that was not reached might still escape the mate.
                if self.score < -RULED {
                    self.score = before;
                }
                break;
            }
            finished += 1;
            if (COMMANDING_LEAD..=RULED).contains(&self.score) && self.search.nodes > FIRST_HUNT {
                self.hunt();
            }
            if self.score != before {
                changed_at = self.search.nodes;
            }
            let has_stood = self.search.nodes - changed_at >= SHORTENING;
            let is_settled = |plies| plies <= 1 || finished >= if has_stood { plies } else { 5 * plies };
            if score::plies_to_end(self.score).is_some_and(is_settled) {
                break;
            }
        }
        finished
    }

    /// Deepens the hunt until it has had a third of the nodes.
    fn hunt(&mut self) {
        std::mem::swap(&mut self.hunt.table, &mut self.search.memory.table);
        while 3 * self.hunt.nodes < self.search.nodes && self.hunt.depth < 4 * HUNTED_PLIES && !self.search.is_stopped {
            let before = self.search.nodes;
            self.hunt.depth += 1;
            self.search.root_depth = self.hunt.depth;
            self.try_steps(MATE - HUNTED_PLIES - 1, INFINITE, self.hunt.depth);
            self.hunt.nodes += self.search.nodes - before;
            if score::is_proof(self.score) {
                // The table that holds the proof is the one to go on with.
                return;
            }
        }
        std::mem::swap(&mut self.hunt.table, &mut self.search.memory.table);
    }

    /// Searches to one depth in a window around the last score, which widens until the score falls inside.
    fn aspire(&mut self, depth: i32) {
        self.search.root_depth = depth;
        if self.score > RULED {
            // A win that is proven stays proven, even if this depth is too shallow to see it again.
            self.try_steps(self.score, INFINITE, depth);
            return;
        }
        let mut margin = if depth < 4 { 2 * INFINITE } else { ASPIRATION + self.score.abs() / 16 };
        let (mut alpha, mut beta) = (self.score - margin, self.score + margin);
        loop {
            let score = self.try_steps(alpha.max(-INFINITE), beta.min(INFINITE), depth);
            margin *= 2;
            match score {
                _ if self.search.is_stopped => return,
                _ if score <= alpha => alpha = score - margin,
                _ if score >= beta => beta = score + margin,
                _ => return,
            }
        }
    }

    /// A move that beats alpha goes to the front at once, so an unfinished pass still counts.
    fn try_steps(&mut self, mut alpha: i32, beta: i32, depth: i32) -> i32 {
        let mut best = -INFINITE;
        for index in 0..self.steps.len() {
            let score = self.search.try_at_root(self.steps[index], alpha, beta, depth, index + 1);
            if self.search.is_stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, self.score) = (score, score);
                self.steps[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    /// The best move, then the table's moves for as long as the game would go on.
    fn line(&self, game: &Xiangqi, depth: i32) -> Vec<Move> {
        let length = score::plies_to_end(self.score).unwrap_or(depth).max(1) as usize;
        let (mut game, mut line, mut next) = (game.clone(), Vec::new(), self.steps.first().copied());
        while let Some(step) = next.filter(|&step| line.len() < length && game.play(step.into()).is_ok()) {
            line.push(step.into());
            let remembered = self.search.memory.table.get(game.board().key(), 0).and_then(|entry| entry.step);
            next = remembered.filter(|&step| is_playable(game.board(), step));
        }
        line
    }
}
