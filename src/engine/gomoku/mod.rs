//! The gomoku searcher. `docs/engine-gomoku.md` describes it.

mod board;
mod budget;
mod cells;
#[cfg(feature = "lab")]
pub mod lab;
mod levels;
mod lines;
mod moves;
mod opening;
mod patterns;
mod root;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod weights;

use crate::rules::gomoku::Gomoku;
use crate::rules::{Move, Rules};

use super::{Advice, Dice, Limits};
use board::Board;
use budget::Budget;
use levels::Style;
use patterns::Patterns;
use root::Choice;
use search::Searcher;
use table::{LARGEST_ESTIMATE, PROVEN, WIN};
use weights::Weights;

pub fn advise(game: &Gomoku, limits: &Limits) -> Option<Advice> {
    advise_with(game, limits, Style::of(limits.level), &Patterns::new(game.rules(), &Weights::tuned()))
}

fn advise_with(game: &Gomoku, limits: &Limits, style: Style, patterns: &Patterns) -> Option<Advice> {
    if game.outcome().is_some() {
        return None;
    }
    let board = Board::new(game, game.to_move(), patterns);
    let mut searcher = Searcher::new(board, Budget::new(limits, style.nodes), style, limits.seed);
    let mut dice = Dice::with_seed(limits.seed);
    let advice = match game.duty() {
        Some(duty) => opening::advise(game, duty, &mut searcher, &mut dice),
        None => advise_stone(&mut searcher, &mut dice),
    };
    // Only forbidden points are left. The pass comes last among the legal moves, where there is one.
    advice.or_else(|| Some(Advice { line: vec![game.legal_moves().pop()?], ..Advice::default() }))
}

fn advise_stone(searcher: &mut Searcher, dice: &mut Dice) -> Option<Advice> {
    let mut cells = searcher.allowed();
    if searcher.board.grid().stones().next().is_none() {
        cells.truncate(1);
    }
    let choice = if searcher.style.depth == 0 {
        let cell = levels::glance(&searcher.board, &cells, searcher.style, dice)?;
        let at_sight = Choice { cell, score: searcher.estimate(), depth: 0 };
        searcher.plain_win().map_or(at_sight, Choice::from)
    } else {
        searcher.choose(cells)?
    };
    let line = searcher.line_from(choice.cell).into_iter().map(|cell| Move::Place(cell.point())).collect();
    let plies = WIN - choice.score.abs();
    let win_in = (choice.score.abs() >= PROVEN).then_some(choice.score.signum() * ((plies + 1) / 2));
    Some(Advice { win_in, ..advice(line, choice, searcher.budget.nodes) })
}

fn advice(line: Vec<Move>, choice: Choice, nodes: u64) -> Advice {
    let score = choice.score.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE).into();
    Advice { line, score, depth: choice.depth.unsigned_abs(), nodes, ..Advice::default() }
}
