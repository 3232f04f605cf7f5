//! Starts each search, and decides whether it may use the tables of the one before.

use fastrand::Rng;

use crate::engine::common::helpers::with_helpers;
use crate::engine::common::table::nodes_to_store;
use crate::engine::{Advice, Limits, STRONGEST};
use crate::rules::gomoku::{Gomoku, RuleSet};
use crate::rules::{Move, Rules};

use super::board::Board;
use super::levels::{LEVELS, Level};
use super::network::{GomokuNetwork, TRAINED};
use super::opening;
use super::patterns::Patterns;
use super::root::Choice;
use super::searcher::Searcher;
use super::table::TranspositionTable;
use super::without_search::choose_without_search;

#[derive(Default)]
pub struct GomokuEngine {
    tables: Option<Box<SearchTables>>,
}

/// No score depends on the order of the moves, so these hold for every position with the same rules and size.
struct SearchTables {
    rules: RuleSet,
    size: u8,
    patterns: Patterns,
    /// For the strongest level. The lower levels neither use nor change it.
    table: TranspositionTable,
}

impl GomokuEngine {
    pub fn search(&mut self, game: &Gomoku, limits: &Limits, report: &mut dyn FnMut(&Advice)) -> Option<Advice> {
        let rules = game.rules();
        let size = game.grid().size();
        self.tables.take_if(|tables| tables.rules != rules || tables.size != size);
        let tables = self.tables.get_or_insert_with(|| {
            let patterns = Patterns::new(rules);
            Box::new(SearchTables { rules, size, patterns, table: TranspositionTable::new(0) })
        });
        let level = LEVELS.level(limits.level);
        if limits.level < STRONGEST {
            return search_afresh(game, &tables.patterns, &TRAINED, level, limits, report);
        }
        tables.table.make_room_for(nodes_to_store(limits.time_left()));
        let searcher = |limits: &Limits| {
            let board = Board::new(game, game.to_move(), &tables.patterns);
            Searcher::new(board, &TRAINED, &tables.table, level, limits)
        };
        let help = |limits: &Limits| {
            let mut helper = searcher(limits);
            advise(game, &mut helper, limits, &mut |_| {});
            helper.budget.nodes()
        };
        let (advice, helpers_nodes) =
            with_helpers(limits, help, || advise(game, &mut searcher(limits), limits, report));
        advice.map(|advice| Advice { nodes: advice.nodes + helpers_nodes, ..advice })
    }
}

/// Searches with an empty table.
pub fn search_afresh(
    game: &Gomoku,
    patterns: &Patterns,
    network: &GomokuNetwork,
    level: Level,
    limits: &Limits,
    report: &mut dyn FnMut(&Advice),
) -> Option<Advice> {
    let table = TranspositionTable::new(level.nodes.min(nodes_to_store(limits.time_left())));
    let board = Board::new(game, game.to_move(), patterns);
    advise(game, &mut Searcher::new(board, network, &table, level, limits), limits, report)
}

fn advise(game: &Gomoku, searcher: &mut Searcher, limits: &Limits, report: &mut dyn FnMut(&Advice)) -> Option<Advice> {
    if game.outcome().is_some() {
        return None;
    }
    let mut rng = Rng::with_seed(limits.seed);
    let advice = match game.duty() {
        Some(duty) => opening::advise(game, duty, searcher, &mut rng),
        None => advise_stone(searcher, &limits.excluded, &mut rng, report),
    };
    // Only forbidden points are left. The pass comes last among the legal moves, where there is one.
    advice.or_else(|| Some(Advice { line: vec![game.legal_moves().pop()?], ..Advice::default() }))
}

fn advise_stone(
    searcher: &mut Searcher,
    excluded: &[Move],
    rng: &mut Rng,
    report: &mut dyn FnMut(&Advice),
) -> Option<Advice> {
    let mut cells = searcher.allowed();
    cells.retain(|cell| !excluded.contains(&Move::Place(cell.point())));
    if searcher.board.grid().stones().next().is_none() {
        cells.truncate(1);
    }
    let choice = if searcher.level.depth == 0 {
        let cell = choose_without_search(searcher, &cells, rng)?;
        let unsearched = Choice { cell, score: searcher.estimate(), depth: 0 };
        searcher.plain_win().map_or(unsearched, Choice::from)
    } else {
        searcher.choose(cells, report)?
    };
    Some(searcher.final_advice(choice))
}
