//! The network's view of the position under search, kept up to date stone by stone.
//!
//! Each empty point has the sum of the rows of its four lines. Those sums are clipped and added up over the board, and
//! a head turns the total into a score.

use crate::engine::common::advice::score_scale;
use crate::engine::common::network::{ONE, Simd, Vector, with_simd};
use crate::rules::gomoku::BLACK;
use crate::rules::{Kind, Side};

use super::board::Board;
use super::cells::{CELLS, Cell};
use super::lines::{Window, gaps_within_four, short_arms, with_stone};
use super::network::{BIAS, CHOICE, GomokuNetwork, HEADS, LINE, WIDTH};
use super::threat::Threat;

/// A point counts for this much less in the total, so that the total of the largest board fits in 16 bits.
pub const POINT_DIVISOR: i16 = 16;
/// The points within four steps of a stone.
const MOST_CHANGES: usize = 32;

/// 1 under renju rules.
#[inline(always)]
pub fn rules_axis(board: &Board) -> usize {
    board.has_fouls(BLACK).into()
}

/// Black's row and White's for the line in a window.
#[inline(always)]
pub fn line_rows(rules_axis: usize, window: Window) -> [usize; 2] {
    let [lower, upper] = short_arms(window);
    // The arms always fit their axes, so this spares the checks of `RowBlock::row`.
    let row = |side: usize| {
        LINE.row([rules_axis, side, 0, 0]) + usize::from(lower[side]) * LINE.sizes[3] + usize::from(upper[side])
    };
    [row(0), row(1)]
}

pub fn head_row(board: &Board) -> usize {
    HEADS.row([2 * rules_axis(board) + board.mover() as usize, 0])
}

pub fn choice_row(board: &Board) -> usize {
    let is_threatened = board.count(!board.mover(), Threat::OpenFour) > 0;
    CHOICE.row([rules_axis(board), board.mover() as usize, is_threatened.into()])
}

/// What a point with this sum adds to the total.
#[inline(always)]
fn share_of_total(simd: impl Simd, sum: Vector<WIDTH>) -> Vector<WIDTH> {
    sum.clipped(simd).divided(simd, POINT_DIVISOR)
}

/// What it takes to undo a stone.
#[derive(Clone)]
struct Undo {
    total: Vector<WIDTH>,
    sums: [Vector<WIDTH>; MOST_CHANGES],
    cells: [Cell; MOST_CHANGES],
    changes: usize,
}

pub struct Evaluator<'a> {
    network: &'a GomokuNetwork,
    /// For each empty point.
    sums: Vec<Vector<WIDTH>>,
    /// Counted from an empty board of the same points, so that the size of the board does not matter.
    total: Vector<WIDTH>,
    /// The share of a point with no stone near it.
    blank_share: Vector<WIDTH>,
    /// The first `stones` are in use.
    undos: Vec<Undo>,
    stones: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(board: &Board, network: &'a GomokuNetwork) -> Evaluator<'a> {
        with_simd!(simd => Evaluator::add_up(simd, board, network))
    }

    #[inline(always)]
    fn add_up(simd: impl Simd, board: &Board, network: &'a GomokuNetwork) -> Evaluator<'a> {
        let bias = network.rows[BIAS.row([rules_axis(board)])];
        let blank_share = share_of_total(simd, bias);
        let mut sums = vec![bias; CELLS];
        let mut total = Vector::ZERO;
        for cell in board.empty() {
            for direction in 0..4 {
                for row in line_rows(rules_axis(board), board.window(cell, direction)) {
                    sums[cell.index()].add(simd, &network.rows[row]);
                }
            }
            total.add(simd, &share_of_total(simd, sums[cell.index()]));
            total.subtract(simd, &blank_share);
        }
        Evaluator { network, sums, total, blank_share, undos: Vec::new(), stones: 0 }
    }

    /// Takes in the stone that the mover is about to play on `board`.
    pub fn play(&mut self, board: &Board, cell: Cell) {
        if self.undos.len() == self.stones {
            let sums = [Vector::ZERO; MOST_CHANGES];
            self.undos.push(Undo { total: self.total, sums, cells: [cell; MOST_CHANGES], changes: 0 });
        }
        with_simd!(simd => self.add_stone(simd, board, cell, board.mover()));
        self.stones += 1;
    }

    #[inline(always)]
    fn add_stone(&mut self, simd: impl Simd, board: &Board, cell: Cell, side: Side) {
        let rows = &self.network.rows[..LINE.end()];
        let sums = &mut self.sums[..CELLS];
        let rules_axis = rules_axis(board);
        let undo = &mut self.undos[self.stones];
        let mut changes = 0;
        let mut total = self.total;
        undo.total = total;
        total.subtract(simd, &share_of_total(simd, sums[cell.index()]));
        total.add(simd, &self.blank_share);
        for direction in 0..4 {
            let line = board.line_through(cell, direction);
            for steps in gaps_within_four(line.window(0)) {
                let neighbour = cell.along(direction, steps);
                let window = line.window(steps);
                let mut sum = sums[neighbour.index()];
                undo.cells[changes % MOST_CHANGES] = neighbour;
                undo.sums[changes % MOST_CHANGES] = sum;
                changes += 1;
                total.subtract(simd, &share_of_total(simd, sum));
                for row in line_rows(rules_axis, window) {
                    sum.subtract(simd, &rows[row]);
                }
                for row in line_rows(rules_axis, with_stone(window, -steps, side)) {
                    sum.add(simd, &rows[row]);
                }
                total.add(simd, &share_of_total(simd, sum));
                sums[neighbour.index()] = sum;
            }
        }
        undo.changes = changes;
        self.total = total;
    }

    /// Takes back the last [`Evaluator::play`].
    pub fn undo(&mut self) {
        self.stones -= 1;
        let undo = &self.undos[self.stones];
        self.total = undo.total;
        let sums = &mut self.sums[..CELLS];
        with_simd!(_ => {
            for (cell, &sum) in undo.cells[..undo.changes].iter().zip(&undo.sums) {
                sums[cell.index()] = sum;
            }
        });
    }

    /// The standing of the mover, without looking ahead.
    pub fn evaluate(&self, board: &Board) -> i32 {
        let log_odds = with_simd!(simd => self.network.run_head(simd, head_row(board), &self.total));
        log_odds * score_scale(Kind::Gomoku) as i32 / ONE
    }

    /// How likely the mover is to play on each point, in hundredths of a natural logarithm.
    pub fn choice(&self, board: &Board) -> ChoiceOdds<'_> {
        ChoiceOdds { weights: self.network.rows[choice_row(board)], sums: &self.sums }
    }
}

pub struct ChoiceOdds<'a> {
    weights: Vector<WIDTH>,
    sums: &'a [Vector<WIDTH>],
}

impl ChoiceOdds<'_> {
    #[inline(always)]
    pub fn of(&self, simd: impl Simd, cell: Cell) -> i32 {
        self.sums[cell.index()].clipped(simd).dot(simd, &self.weights) / (ONE * ONE / 100)
    }
}
