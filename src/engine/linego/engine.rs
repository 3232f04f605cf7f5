//! Shares the time between the solver and the estimating search, and keeps their tables along a game.

use std::time::Duration;

use fastrand::Rng;

use crate::engine::common::budget::Budget;
use crate::engine::common::helpers::with_helpers;
use crate::engine::{Advice, Limits, STRONGEST};
use crate::rules::linego::{Ko, Line, LineGo};
use crate::rules::{Move, Rules};

use super::exact::{Analysis, LONGEST_SOLVED};
use super::levels::LEVELS;
use super::moves::{follows_pass, lead_of, played_lines, score_of};
use super::patterns::{POINT, Patterns};
use super::search::{Estimate, Search};
use super::solver::SolverTables;
use super::table::TranspositionTable;

/// For an estimate to report before the solver starts.
const FIRST_ESTIMATE_NODES: u64 = 256;
/// A long search is split into rounds of doubling length, so that the solver does not hold up the reports for long.
const FIRST_ROUND: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct LineGoEngine {
    patterns: Option<Patterns>,
    last: Option<LastSearch>,
}

/// The last search at the strongest level. The lower levels neither use nor change it. No table counts komi.
struct LastSearch {
    ko: Ko,
    played: Vec<Line>,
    table: TranspositionTable,
    solver_tables: Option<SolverTables>,
}

impl LineGoEngine {
    pub fn search(&mut self, game: &LineGo, limits: &Limits, report: &mut dyn FnMut(&Advice)) -> Option<Advice> {
        if game.outcome().is_some() {
            return None;
        }
        let patterns = self.patterns.get_or_insert_with(Patterns::tuned);
        let nodes = LEVELS.level(limits.level).nodes;
        if limits.level < STRONGEST {
            let table = &TranspositionTable::new(nodes);
            return Some(Estimator::new(game, patterns, table, report).run(limits, nodes));
        }

        // Which moves are barred depends on the history, so the tables are used only further along the same game.
        let played = played_lines(game);
        let ko = game.ko();
        self.last.take_if(|last| last.ko != ko || !played.starts_with(&last.played));
        let last = self.last.get_or_insert_with(|| LastSearch {
            ko,
            played: Vec::new(),
            table: TranspositionTable::new(nodes),
            solver_tables: None,
        });
        last.played = played;
        let LastSearch { table, solver_tables, .. } = last;
        // The solver has one thread. The others estimate all the while, and so fill the table for this one.
        let help = |own: &Limits| {
            let search = Search::new(game, patterns, table, Budget::new(own, nodes)).in_random_order(own.seed);
            search.run(LEVELS.level(STRONGEST).depth, &own.excluded, |_| 0, &mut |_| {}).nodes
        };
        let mut estimator = Estimator::new(game, patterns, table, report);
        let (advice, helpers_nodes) = with_helpers(limits, help, || advise(&mut estimator, solver_tables, limits));
        Some(Advice { nodes: advice.nodes + helpers_nodes, ..advice })
    }
}

/// At the strongest level.
fn advise(estimator: &mut Estimator, solver_tables: &mut Option<SolverTables>, limits: &Limits) -> Advice {
    let game = estimator.game;
    if game.ko() != Ko::Superko {
        return estimator.run(limits, u64::MAX);
    }
    let tables = solver_tables.take().unwrap_or_else(|| SolverTables::new(game.line().size()));
    let mut analysis = Analysis::new(game, tables);
    let advice = if limits.excluded.is_empty() {
        solve_or_estimate(&mut analysis, estimator, limits)
    } else {
        solve_or_estimate_others(&mut analysis, estimator, limits)
    };
    *solver_tables = Some(analysis.into_tables()).filter(SolverTables::are_worth_keeping);
    advice
}

fn solve_or_estimate(analysis: &mut Analysis, estimator: &mut Estimator, limits: &Limits) -> Advice {
    // Freeing the tables takes a time that grows with the time spent filling them.
    let limits = limits.lasting(limits.time_left().mul_f64(0.97).saturating_sub(Duration::from_millis(4)));
    let solver_share = solver_share(estimator.game);
    let mut guess = estimator.run(&limits, FIRST_ESTIMATE_NODES);
    let mut round_time = FIRST_ROUND;
    loop {
        let is_last_round = limits.time_left() < 2 * round_time;
        let round = if is_last_round { limits.clone() } else { limits.lasting(round_time) };
        let solving = round.lasting(round.time_left().mul_f64(solver_share));
        if analysis.solve_position(&|| solving.are_reached()) {
            (estimator.report)(&Advice { nodes: analysis.nodes() + estimator.nodes, ..analysis.advice() });
            analysis.solve_moves(&|| limits.are_reached());
            return Advice { nodes: analysis.nodes() + estimator.nodes, ..analysis.advice() };
        }
        let next_guess = estimator.run(&round, u64::MAX);
        if next_guess.depth >= guess.depth {
            guess = next_guess;
        }
        if is_last_round || limits.are_reached() {
            return Advice { nodes: analysis.nodes() + estimator.nodes, ..combine(analysis, guess) };
        }
        round_time *= 2;
    }
}

/// The best of the moves that `limits` does not leave out. It is exact only once all of them are solved.
fn solve_or_estimate_others(analysis: &mut Analysis, estimator: &mut Estimator, limits: &Limits) -> Advice {
    let solving = limits.lasting(limits.time_left().mul_f64(solver_share(estimator.game)));
    analysis.solve_moves(&|| solving.are_reached());
    analysis.advice_without(&limits.excluded).unwrap_or_else(|| estimator.run(limits, u64::MAX))
}

/// Of the time.
fn solver_share(game: &LineGo) -> f64 {
    if game.line().size() <= LONGEST_SOLVED + 2 { 0.8 } else { 0.2 }
}

/// Joins an unfinished analysis and an estimate.
fn combine(analysis: &Analysis, guess: Advice) -> Advice {
    if guess.win_in.is_some() {
        return guess;
    }
    let proved = analysis.advice();
    let least = analysis.least_score();
    let most = analysis.most_score();
    // A proof is worth more than a guess, when it wins or when the guess promises no more.
    if proved.win_in.is_some_and(|moves| moves > 0) || guess.score < least {
        return Advice { score: guess.score.max(least).min(most), ..proved };
    }
    Advice { score: guess.score.min(most), win_in: proved.win_in, values: proved.values, ..guess }
}

/// Runs the estimating search on one position, as often as it is asked to, and reports each depth once.
struct Estimator<'a> {
    game: &'a LineGo,
    patterns: &'a Patterns,
    table: &'a TranspositionTable,
    report: &'a mut dyn FnMut(&Advice),
    reported_depth: u8,
    /// Of all the finished runs.
    nodes: u64,
}

impl<'a> Estimator<'a> {
    fn new(
        game: &'a LineGo,
        patterns: &'a Patterns,
        table: &'a TranspositionTable,
        report: &'a mut dyn FnMut(&Advice),
    ) -> Estimator<'a> {
        Estimator { game, patterns, table, report, reported_depth: 0, nodes: 0 }
    }

    fn run(&mut self, limits: &Limits, most_nodes: u64) -> Advice {
        let game = self.game;
        let count = score_of(game, lead_of(game.line(), game.to_move()).into());
        if follows_pass(game) && count > 0.0 && !limits.excluded.contains(&Move::Pass) {
            return Advice { line: vec![Move::Pass], score: count, win_in: Some(1), depth: 1, ..Advice::default() };
        }
        let earlier_nodes = self.nodes;
        let to_advice = |found: Estimate| Advice {
            line: found.line,
            score: score_of(game, f64::from(found.score) / f64::from(POINT)),
            depth: found.depth.into(),
            nodes: earlier_nodes + found.nodes,
            ..Advice::default()
        };
        let mut report = |found: Estimate| {
            if found.depth > self.reported_depth {
                self.reported_depth = found.depth;
                (self.report)(&to_advice(found));
            }
        };
        let level = LEVELS.level(limits.level);
        let mut rng = Rng::with_seed(limits.seed);
        let search = Search::new(game, self.patterns, self.table, Budget::new(limits, most_nodes));
        let found = search.run(level.depth, &limits.excluded, |after| level.bias(game, after, &mut rng), &mut report);
        let advice = to_advice(found);
        self.nodes = advice.nodes;
        advice
    }
}
