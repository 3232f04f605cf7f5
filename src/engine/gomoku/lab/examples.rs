//! Turns games of self-play into positions for the network to learn from.

use crate::base::Named;
use crate::engine::common::lab::{Design, Example, Floats, GameRecord, LabResult, Learner, Losses};
use crate::engine::common::network::Simd;
use crate::engine::gomoku::board::Board;
use crate::engine::gomoku::cells::Cell;
use crate::engine::gomoku::evaluation::{POINT_DIVISOR, choice_row, head_row, line_rows, rules_axis};
use crate::engine::gomoku::lines::RowTable;
use crate::engine::gomoku::network::{BIAS, CHOICE, HEADS, LINE, ROWS, WIDTH};
use crate::engine::gomoku::patterns::Patterns;
use crate::engine::gomoku::score::LARGEST_ESTIMATE;
use crate::rules::gomoku::{BLACK, RuleSet, WHITE};
use crate::rules::{Kind, Point};

use super::games::empty_board;

/// How much the choice of move counts in the loss, beside the evaluation.
const CHOICE_WEIGHT: f32 = 0.05;
/// The points of the board that the games are played on.
const MOST_POINTS: usize = 15 * 15;

/// An arm's stones are its bits below the leading one.
fn stones_in(arm: usize) -> u32 {
    arm.count_ones().saturating_sub(1)
}

/// White's rows and heads are Black's with the halves swapped, apart from what the rules make different.
pub fn design() -> Design {
    let table = RowTable::new(RuleSet::Freestyle);
    let row = |lower, upper| table.of_arms(BLACK, lower, upper);
    // The row that a stone makes, and what further stones could make of it.
    let outlook = |lower, upper| (row(lower, upper) as u8, table.ways_on(BLACK, lower, upper).map(|ways| ways.min(3)));
    let mut design = Design::new(ROWS, 0.1);
    design.share(LINE, |[.., lower, upper]| (row(lower, upper) as u8, stones_in(lower) + stones_in(upper)));
    design.share(LINE, |[.., lower, upper]| (outlook(lower, upper), stones_in(lower) + stones_in(upper)));
    design.share(LINE, |[.., lower, upper]| [lower.min(upper), lower.max(upper)]);
    design.share(LINE, |[rules, side, lower, upper]| (rules, rules * side, row(lower, upper) as u8));
    design.share(LINE, |[rules, side, lower, upper]| [rules, rules * side, lower.min(upper), lower.max(upper)]);
    for row in (LINE.start..LINE.end()).filter(|&row| !has_stones(row)) {
        design.rows[row].parts.clear();
    }
    design.swap(LINE, |[_, side, ..]| side == WHITE as usize);
    design.share(BIAS, |_| ());
    design.share(BIAS, |case| case);
    design.share(CHOICE, |_| ());
    design.share(CHOICE, |case| case);
    design.swap(CHOICE, |[_, mover, _]| mover == WHITE as usize);
    design.share_heads(HEADS);
    design.swap_heads(HEADS, |head| head % 2 == WHITE as usize);
    design
}

#[inline]
fn has_stones(line_row: usize) -> bool {
    let [.., lower, upper] = LINE.case(line_row);
    !(lower.is_power_of_two() && upper.is_power_of_two())
}

pub struct GomokuExample {
    /// The rows of each point in turn. Points with no stone near them are left out.
    rows: Box<[u16]>,
    /// How many rows each point has. The moves to choose from come first, and the chosen one before them.
    row_counts: Box<[u8]>,
    /// The points that are moves to choose from. It is 0 where the choice says nothing.
    move_count: usize,
    bias_row: usize,
    choice_row: usize,
    head_row: usize,
    label: f32,
}

impl GomokuExample {
    fn new(board: &Board, chosen: Option<Cell>, label: f32) -> GomokuExample {
        let moves = board.defences().unwrap_or_else(|| board.plausible());
        let mut cells: Vec<Cell> = board.empty().into_iter().collect();
        cells.sort_by_key(|&cell| (Some(cell) != chosen, !moves.contains(cell)));
        let mut rows = Vec::new();
        let mut row_counts = Vec::new();
        let mut move_count = 0;
        for cell in cells {
            let earlier_rows = rows.len();
            for direction in 0..4 {
                let both_sides = line_rows(rules_axis(board), board.window(cell, direction));
                rows.extend(both_sides.into_iter().filter(|&row| has_stones(row)).map(|row| row as u16));
            }
            let is_move = chosen.is_some() && (Some(cell) == chosen || moves.contains(cell));
            move_count += usize::from(is_move);
            if is_move || rows.len() > earlier_rows {
                row_counts.push((rows.len() - earlier_rows) as u8);
            }
        }
        GomokuExample {
            rows: rows.into(),
            row_counts: row_counts.into(),
            move_count,
            bias_row: BIAS.row([rules_axis(board)]),
            choice_row: choice_row(board),
            head_row: head_row(board),
            label,
        }
    }

    /// The rows of each point.
    #[inline(always)]
    fn points(&self) -> impl Iterator<Item = &[u16]> {
        let mut rest = &self.rows[..];
        self.row_counts.iter().filter_map(move |&count| rest.split_off(..usize::from(count)))
    }
}

impl Example<WIDTH> for GomokuExample {
    #[inline(always)]
    fn learn(&self, simd: impl Simd, learner: &mut Learner<WIDTH>) -> Losses {
        let share = 1.0 / f32::from(POINT_DIVISOR);
        let bias = learner.rows[self.bias_row];
        let choice_weights = learner.rows[self.choice_row];
        let mut sums: Vec<Floats<WIDTH>> = Vec::with_capacity(self.row_counts.len());
        let mut total = Floats::ZERO;
        for rows in self.points() {
            let mut sum = learner.sum_of(simd, rows);
            sum.add_scaled(simd, &bias, 1.0);
            total.add_scaled(simd, &sum.clipped(simd), share);
            sums.push(sum);
        }
        let blank_share = -share * sums.len() as f32;
        total.add_scaled(simd, &bias.clipped(simd), blank_share);
        let result = learner.learn_head(simd, self.head_row, &total, 0.0, self.label);

        let mut odds = [0.0; MOST_POINTS];
        for (point_odds, &sum) in odds.iter_mut().zip(&sums[..self.move_count]) {
            *point_odds = sum.clipped(simd).dot(simd, &choice_weights).exp();
        }
        let all_odds: f32 = odds[..self.move_count].iter().sum();

        let mut bias_slopes = Floats::ZERO;
        let mut choice_slopes = Floats::ZERO;
        bias_slopes.add_scaled(simd, &result.input_slopes.through_clip(simd, &bias), blank_share);
        for (point, (rows, sum)) in self.points().zip(&sums).enumerate() {
            let mut slopes = Floats::ZERO;
            slopes.add_scaled(simd, &result.input_slopes, share);
            if point < self.move_count {
                let error = CHOICE_WEIGHT * (odds[point] / all_odds - f32::from(point == 0));
                slopes.add_scaled(simd, &choice_weights, error);
                choice_slopes.add_scaled(simd, &sum.clipped(simd), error);
            }
            let slopes = slopes.through_clip(simd, sum);
            bias_slopes.add_scaled(simd, &slopes, 1.0);
            learner.add_slopes(simd, rows, slopes);
        }
        learner.slopes[self.bias_row].add_scaled(simd, &bias_slopes, 1.0);
        learner.slopes[self.choice_row].add_scaled(simd, &choice_slopes, 1.0);
        let choice = if self.move_count == 0 { 0.0 } else { (all_odds / odds[0]).ln() };
        Losses { evaluation: result.squared_error, choice }
    }
}

/// Makes examples under every rule set. Keep it, since its tables take a while to fill.
pub struct ExampleMaker {
    patterns: Vec<(RuleSet, Patterns)>,
}

impl ExampleMaker {
    pub fn new() -> ExampleMaker {
        ExampleMaker { patterns: RuleSet::ALL.iter().map(|&rules| (rules, Patterns::new(rules))).collect() }
    }

    /// Each position that was searched, except those with a four to block, which the search never evaluates.
    pub fn examples(&self, record: &GameRecord) -> LabResult<Vec<GomokuExample>> {
        let of_rules = self.patterns.iter().find(|(rules, _)| rules.name() == record.start);
        let (rules, patterns) = of_rules.ok_or("a game has unknown rules")?;
        let mut board = Board::new(&empty_board(*rules)?, BLACK, patterns);
        let mut examples = Vec::new();
        for (mv, label) in record.moves.iter().zip(record.labels(Kind::Gomoku)) {
            let point = Point::new(mv.place[0], mv.place[1]);
            if !board.grid().contains(point) || !board.empty().contains(Cell::of(point)) {
                return Err("a game has a stone that cannot be played".into());
            }
            if let Some(score) = mv.score
                && board.five(!board.mover()).is_none()
            {
                let chosen = (score > -LARGEST_ESTIMATE).then_some(Cell::of(point));
                examples.push(GomokuExample::new(&board, chosen, label));
            }
            board.play(Cell::of(point));
        }
        Ok(examples)
    }
}
