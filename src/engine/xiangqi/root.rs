//! The choice among the moves of the real position, by searches of growing depth.

use std::cell::OnceCell;

use fastrand::Rng;

use crate::engine::common::helpers::with_helpers;
use crate::engine::common::score::{self, WIN, lost_at};
use crate::engine::{Advice, Limits};
use crate::rules::xiangqi::{Role, RuleSet, Step, Xiangqi};
use crate::rules::{Move, Rules};

use super::exchange::{gains, worth};
use super::history::MoveHistory;
use super::path::has_repeated_position;
use super::picker::is_playable;
use super::score::{INFINITE, LARGEST_ESTIMATE, RULED_WIN};
use super::search::{Search, SearchOptions};
use super::table::TranspositionTable;

const ASPIRATION: i32 = 18;
/// The nodes spent looking for a quicker mate. Taking the first one found could put the end off for ever.
const NODES_TO_SHORTEN: u64 = 400_000;
/// With such a lead nearly every line is cut short as good enough, so mates need a search of their own.
const COMMANDING_LEAD: i32 = 700;
const MATE_SEARCH_PLIES: i32 = 11;
const MATE_TABLE_NODES: u64 = 1 << 15;
/// The nodes that come before any mate search, so that the quickest searches keep all of theirs.
const NODES_BEFORE_MATE_SEARCH: u64 = 10_000;

/// What a search learns, and a later one could use.
pub struct SearchTables {
    pub table: TranspositionTable,
    /// Of the first thread. The others start with empty ones, and so try moves in another order.
    history: MoveHistory,
}

impl SearchTables {
    pub fn new(nodes: u64) -> SearchTables {
        SearchTables { table: TranspositionTable::new(nodes), history: MoveHistory::new() }
    }
}

/// `None` when there is no move at all.
pub fn choose(
    game: &Xiangqi,
    options: SearchOptions,
    tables: &mut SearchTables,
    report: &mut dyn FnMut(&Advice),
) -> Option<Advice> {
    if let Some(advice) = last_move(game) {
        return Some(advice);
    }
    let excluded = &options.limits.excluded;
    let board = game.board();
    let safe_steps = board.steps(RuleSet::Tournament);
    let mut steps = without_forfeits(game, &safe_steps);
    if steps.is_empty() {
        steps.clone_from(&safe_steps);
    }
    let has_all_steps = steps.len() == safe_steps.len();
    steps.retain(|&step| !excluded.contains(&step.into()));
    if steps.is_empty() {
        return None;
    }
    let can_prove_loss = game.rules() == RuleSet::Tournament || has_all_steps;
    let table = &tables.table;
    let help = |limits: &Limits| {
        let mut history = MoveHistory::new();
        let own_options = SearchOptions { network: options.network, level: options.level, limits };
        let search = Search::new(game, own_options, table, &mut history);
        let mut root = Root::new(game, search, &steps, can_prove_loss);
        root.deepen(&mut |_| {});
        root.search.budget.nodes()
    };
    let mate_table = OnceCell::new();
    let (mut advice, helpers_nodes) = with_helpers(options.limits, help, || {
        let search = Search::new(game, options, table, &mut tables.history);
        let mut root = Root::new(game, search, &steps, can_prove_loss);
        root.mate_search = Some(MateSearch { table: &mate_table, depth: 0, nodes: 0 });
        let depth = root.deepen(report);
        root.advice(depth)
    });
    advice.nodes += helpers_nodes;
    Some(advice)
}

fn advice(line: Vec<Move>, score: i32, depth: i32) -> Advice {
    Advice { line, score: score.into(), win_in: score::win_in(score), depth: depth as u32, ..Advice::default() }
}

/// Under classic rules: the capture of the general, or some move for a side that cannot prevent it.
fn last_move(game: &Xiangqi) -> Option<Advice> {
    let board = game.board();
    let steps = game.board().steps(game.rules());
    if let Some(&capture) = steps.iter().find(|step| board.role(Role::General).contains(step.to)) {
        return Some(advice(vec![capture.into()], WIN - 1, 1));
    }
    let any_step = steps.into_iter().max_by_key(|step| worth(board, step.to)).filter(|_| game.is_mated())?;
    Some(advice(vec![any_step.into()], lost_at(2), 1))
}

/// Leaves out the moves that lose by repetition at once or after one reply.
/// The referee is asked, so that even the shallowest search keeps clear of them.
fn without_forfeits(game: &Xiangqi, steps: &[Step]) -> Vec<Step> {
    let mut steps = steps.to_vec();
    if has_repeated_position(game) {
        let opponent = !game.to_move();
        let is_lost = |game: &Xiangqi| game.repetition(3).is_some_and(|it| it.outcome().winner == Some(opponent));
        let has_fatal_reply = |game: &mut Xiangqi| {
            game.legal_moves().into_iter().any(|reply| holds_after(game, reply, |game| is_lost(game)))
        };
        let mut trial = game.clone();
        steps.retain(|&step| !holds_after(&mut trial, step.into(), |game| is_lost(game) || has_fatal_reply(game)));
    }
    steps
}

fn holds_after(game: &mut Xiangqi, mv: Move, test: impl Fn(&mut Xiangqi) -> bool) -> bool {
    if game.replay(mv).is_err() {
        return false;
    }
    let holds = test(game);
    game.undo();
    holds
}

struct Root<'a> {
    game: &'a Xiangqi,
    search: Search<'a>,
    /// The best so far comes first.
    steps: Vec<Step>,
    /// Under classic rules a move that was left out as a forfeit is still legal, and might have saved the game.
    can_prove_loss: bool,
    score: i32,
    /// Only the first thread has one.
    mate_search: Option<MateSearch<'a>>,
}

/// A search for nothing but a short mate.
struct MateSearch<'a> {
    /// Kept apart, since this search prunes every line that merely wins material. Most positions never need it.
    table: &'a OnceCell<TranspositionTable>,
    depth: i32,
    nodes: u64,
}

impl<'a> Root<'a> {
    fn new(game: &'a Xiangqi, search: Search<'a>, steps: &[Step], can_prove_loss: bool) -> Root<'a> {
        let board = game.board();
        let mut steps = steps.to_vec();
        // Shuffled for variety among equal moves; captures first, in case no search finishes.
        Rng::with_seed(search.options.limits.seed).shuffle(&mut steps);
        steps.sort_by_key(|&step| if gains(board, step, 0) { -worth(board, step.to) } else { 1 });
        Root { game, search, steps, can_prove_loss, score: 0, mate_search: None }
    }

    /// Searches until it is stopped or has a proof, and returns the last depth that it finished.
    fn deepen(&mut self, report: &mut dyn FnMut(&Advice)) -> i32 {
        let mut finished = 0;
        let mut changed_at = 0;
        while finished < self.search.options.level.depth {
            let before = self.score;
            self.aspire(finished + 1);
            if self.search.budget.is_spent() {
                // Some move that was not reached might still escape the mate.
                if self.score < -RULED_WIN {
                    self.score = before;
                }
                break;
            }
            finished += 1;
            // The level's limit counts only from here, so that every move has been looked at once.
            self.search.budget.set_most_nodes(self.search.options.level.nodes);
            if (COMMANDING_LEAD..=RULED_WIN).contains(&self.score)
                && self.search.budget.nodes() > NODES_BEFORE_MATE_SEARCH
            {
                self.search_for_mate();
            }
            report(&self.advice(finished));
            if self.score != before {
                changed_at = self.search.budget.nodes();
            }
            let has_stood = self.search.budget.nodes() - changed_at >= NODES_TO_SHORTEN;
            let is_settled = |plies| plies <= 1 || finished >= if has_stood { plies } else { 5 * plies };
            if score::plies_to_end(self.score).is_some_and(is_settled) {
                break;
            }
        }
        finished
    }

    /// Deepens the mate search until it has had a third of the nodes.
    fn search_for_mate(&mut self) {
        let Some(mut mate_search) = self.mate_search.take() else { return };
        let main_table = self.search.table;
        self.search.table = mate_search.table.get_or_init(|| TranspositionTable::new(MATE_TABLE_NODES));
        while 3 * mate_search.nodes < self.search.budget.nodes()
            && mate_search.depth < 4 * MATE_SEARCH_PLIES
            && !self.search.budget.is_spent()
        {
            let before = self.search.budget.nodes();
            mate_search.depth += 1;
            self.search.root_depth = mate_search.depth;
            self.try_steps(WIN - MATE_SEARCH_PLIES - 1, INFINITE, mate_search.depth);
            mate_search.nodes += self.search.budget.nodes() - before;
            if score::is_proof(self.score) {
                // The table that holds the proof is the one to go on with.
                return;
            }
        }
        self.search.table = main_table;
        self.mate_search = Some(mate_search);
    }

    /// Searches to one depth in a window around the last score, which widens until the score falls inside.
    fn aspire(&mut self, depth: i32) {
        self.search.root_depth = depth;
        if self.score > RULED_WIN {
            // A win that is proven stays proven, even if this depth is too shallow to see it again.
            self.try_steps(self.score, INFINITE, depth);
            return;
        }
        let mut margin = if depth < 4 { 2 * INFINITE } else { ASPIRATION + self.score.abs() / 16 };
        let mut alpha = self.score - margin;
        let mut beta = self.score + margin;
        loop {
            let score = self.try_steps(alpha.max(-INFINITE), beta.min(INFINITE), depth);
            margin *= 2;
            if self.search.budget.is_spent() || (alpha < score && score < beta) {
                return;
            }
            if score <= alpha {
                alpha = score - margin;
            } else {
                beta = score + margin;
            }
        }
    }

    /// A move that beats alpha goes to the front at once, so an unfinished pass still counts.
    fn try_steps(&mut self, mut alpha: i32, beta: i32, depth: i32) -> i32 {
        let mut best = -INFINITE;
        for index in 0..self.steps.len() {
            let score = self.search.try_at_root(self.steps[index], alpha, beta, depth, index + 1);
            if self.search.budget.is_spent() {
                break;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.score = score;
                self.steps[..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    fn advice(&self, depth: i32) -> Advice {
        let score = if self.can_prove_loss { self.score } else { self.score.max(-LARGEST_ESTIMATE) };
        Advice { nodes: self.search.budget.nodes(), ..advice(self.line(depth), score, depth) }
    }

    /// The best move, then the table's moves for as long as the game would go on.
    fn line(&self, depth: i32) -> Vec<Move> {
        let length = score::plies_to_end(self.score).unwrap_or(depth).max(1) as usize;
        let mut game = self.game.clone();
        let mut line = Vec::new();
        let mut next = self.steps.first().copied();
        while let Some(step) = next
            && line.len() < length
            && game.play(step.into()).is_ok()
        {
            line.push(step.into());
            let remembered = self.search.table.get(game.board().key(), 0).and_then(|entry| entry.step);
            next = remembered.filter(|&step| is_playable(game.board(), step));
        }
        line
    }
}
