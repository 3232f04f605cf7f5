//! A network in real numbers, with the slopes of the loss by each of its weights.

use crate::engine::common::network::{HIDDEN, Simd};

use super::floats::Floats;
use super::record::logistic;

pub struct Learner<const WIDTH: usize> {
    pub rows: Vec<Floats<WIDTH>>,
    /// Summed over a batch.
    pub slopes: Vec<Floats<WIDTH>>,
}

/// What a head made of one position.
pub struct HeadResult<const WIDTH: usize> {
    /// Of the expected share of the game.
    pub squared_error: f32,
    pub input_slopes: Floats<WIDTH>,
}

impl<const WIDTH: usize> Learner<WIDTH> {
    /// Runs a head as `Network::run_head` does, and adds to its slopes. `offset` is added to its log-odds.
    #[inline(always)]
    pub fn learn_head(
        &mut self,
        simd: impl Simd,
        first_row: usize,
        inputs: &Floats<WIDTH>,
        offset: f32,
        label: f32,
    ) -> HeadResult<WIDTH> {
        let biases = first_row + HIDDEN;
        let outputs = biases + 1;
        let mut activations = [0.0; HIDDEN];
        let mut log_odds = offset;
        for (unit, activation) in activations.iter_mut().enumerate() {
            let sum = inputs.dot(simd, &self.rows[first_row + unit]) + self.rows[biases].0[unit];
            *activation = if unit == 0 { sum } else { sum.max(0.0) };
            log_odds += *activation * self.rows[outputs].0[unit];
        }
        // The slope of the cross-entropy by the log-odds.
        let error = logistic(log_odds) - label;
        let mut input_slopes = Floats::ZERO;
        for (unit, activation) in activations.into_iter().enumerate() {
            let slope = error * self.rows[outputs].0[unit] * f32::from(activation != 0.0);
            self.slopes[outputs].0[unit] += error * activation;
            self.slopes[biases].0[unit] += slope;
            self.slopes[first_row + unit].add_scaled(simd, inputs, slope);
            input_slopes.add_scaled(simd, &self.rows[first_row + unit], slope);
        }
        HeadResult { squared_error: error * error, input_slopes }
    }

    #[inline(always)]
    pub fn sum_of(&self, simd: impl Simd, rows: &[u16]) -> Floats<WIDTH> {
        let mut sum = Floats::ZERO;
        for &row in rows {
            sum.add_scaled(simd, &self.rows[usize::from(row)], 1.0);
        }
        sum
    }

    #[inline(always)]
    pub fn add_slopes(&mut self, simd: impl Simd, rows: &[u16], slopes: Floats<WIDTH>) {
        for &row in rows {
            self.slopes[usize::from(row)].add_scaled(simd, &slopes, 1.0);
        }
    }
}
