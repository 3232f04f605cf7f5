//! Fits the evaluation to how games went, and the order of moves to what the search chose.

use std::collections::HashMap;

use fastrand::Rng;

use crate::base::Named;
use crate::engine::common::advice::score_scale;
use crate::engine::common::lab::LabResult;
use crate::engine::gomoku::board::Board;
use crate::engine::gomoku::cells::Cell;
use crate::engine::gomoku::patterns::{Patterns, features};
use crate::engine::gomoku::score::LARGEST_ESTIMATE;
use crate::engine::gomoku::threat::Threat;
use crate::engine::gomoku::weights::{COUNTED, Feature, WeightSet, Weights};
use crate::rules::gomoku::{BLACK, RuleSet};
use crate::rules::{Kind, Side};

use super::games::{Record, empty_board};
use super::model::{Field, Model, place};

const EPOCHS: usize = 12;
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.015;
/// The part of the target that is the game's result. The rest is the score of the search.
const RESULT_SHARE: f32 = 0.4;

/// Weights that are added together, by their places in the model. Many points share one.
#[derive(Default)]
struct Sums {
    places: Vec<Vec<usize>>,
    numbers: HashMap<(usize, [u8; 4]), u32>,
}

impl Sums {
    /// The number of the sum that is one field of a point's worth.
    fn of_point(&mut self, board: &Board, cell: Cell, (side, set): (Side, WeightSet), field: Field) -> u32 {
        let mut rows = [0, 1, 2, 3].map(|direction| board.cross(side, cell).row(direction));
        rows.sort_unstable();
        let threat = board.pattern(side, cell).threat;
        let key = (place(set, Feature::Tempo, field), rows.map(|row| row as u8));
        *self.numbers.entry(key).or_insert_with(|| {
            let counted = features(rows, threat).into_iter().filter(|_| threat != Threat::Nothing);
            self.places.push(counted.map(|feature| place(set, feature, field)).collect());
            self.places.len() as u32 - 1
        })
    }
}

struct Sample {
    /// The places of the weights that the evaluation adds up, and how often each.
    terms: Vec<(u16, i16)>,
    target: f32,
    /// The sums for attack and defence of each move, the chosen one first. Empty where the choice says nothing.
    moves: Vec<[u32; 2]>,
}

fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

fn terms(board: &Board, sides: [(Side, WeightSet); 2], sums: &mut Sums) -> Vec<(u16, i16)> {
    let mut times = vec![0; Model::SIZE];
    times[place(sides[0].1, Feature::Tempo, Field::Moving)] = 1;
    for ((side, set), field, sign) in [(sides[0], Field::Moving, 1), (sides[1], Field::Waiting, -1)] {
        for cell in board.points_among(side, Threat::Foul..=Threat::OpenFour) {
            let sum = sums.of_point(board, cell, (side, set), field);
            for &place in &sums.places[sum as usize] {
                times[place] += sign;
            }
        }
        for &threat in &Threat::ALL[Threat::Foul as usize..Threat::Five as usize] {
            if let count @ 1.. = board.count(side, threat).min(COUNTED) {
                times[place(set, Feature::Count(threat, count), field)] += sign;
            }
        }
    }
    (0..).zip(times).filter(|&(_, times)| times != 0).collect()
}

fn samples(record: &Record, patterns: &Patterns, sums: &mut Sums) -> LabResult<Vec<Sample>> {
    let mut board = Board::new(&empty_board(record.rules)?, BLACK, patterns);
    let mut samples = Vec::new();
    for &(point, score) in &record.stones {
        let us = board.mover();
        let chosen = Cell::of(point);
        if !board.grid().contains(point) || !board.empty().contains(chosen) {
            return Err("a game has a stone that cannot be played".into());
        }
        if let (Some(score), None) = (score, board.five(!us)) {
            let sides = [us, !us].map(|side| (side, WeightSet::of(record.rules, side)));
            let result = if us == BLACK { record.result } else { 1.0 - record.result };
            let target = RESULT_SHARE * result
                + (1.0 - RESULT_SHARE) * logistic(score as f32 / score_scale(Kind::Gomoku) as f32);
            let others = board.defences().unwrap_or_else(|| board.plausible()).into_iter().filter(|&at| at != chosen);
            let cells = [chosen].into_iter().chain(others).filter(|_| score > -LARGEST_ESTIMATE);
            let moves = cells.map(|cell| {
                [(sides[0], Field::Attack), (sides[1], Field::Defence)]
                    .map(|(side, field)| sums.of_point(&board, cell, side, field))
            });
            samples.push(Sample { moves: moves.collect(), terms: terms(&board, sides, sums), target });
        }
        board.play(chosen);
    }
    Ok(samples)
}

/// Adds to the gradient of the evaluation's cross-entropy, and gives the squared error.
fn learn_value(model: &mut Model, sample: &Sample) -> f32 {
    let terms = || sample.terms.iter().map(|&(place, times)| (usize::from(place), f32::from(times)));
    let error = logistic(terms().map(|(place, times)| model.weights[place] * times).sum()) - sample.target;
    for (place, times) in terms() {
        model.gradient[place] += error * times;
    }
    error * error
}

/// Adds to the slope of the choice's cross-entropy by each sum, and gives that cross-entropy.
fn learn_choice(values: &[f32], slopes: &mut [f32], sample: &Sample) -> f32 {
    let appeal = |&[attack, defence]: &[u32; 2]| (values[attack as usize] + values[defence as usize]).exp();
    let appeals: Vec<f32> = sample.moves.iter().map(appeal).collect();
    let total: f32 = appeals.iter().sum();
    for (index, (sums, appeal)) in sample.moves.iter().zip(&appeals).enumerate() {
        for &sum in sums {
            slopes[sum as usize] += appeal / total - f32::from(index == 0);
        }
    }
    appeals.first().map_or(0.0, |chosen| (total / chosen).ln())
}

pub fn fit(records: &[Record]) -> LabResult<Weights> {
    let mut sums = Sums::default();
    let mut all = Vec::new();
    for &rules in RuleSet::ALL {
        let patterns = Patterns::new(rules, &Weights::read(""));
        for record in records.iter().filter(|record| record.rules == rules) {
            all.extend(samples(record, &patterns, &mut sums)?);
        }
    }
    let mut model = Model::blank();
    let mut rng = Rng::with_seed(1);
    let mut steps_left = EPOCHS * all.len().div_ceil(BATCH);
    let rate_per_step = FIRST_RATE / steps_left as f32;
    for epoch in 1..=EPOCHS {
        rng.shuffle(&mut all);
        let mut value_loss = 0.0;
        let mut choice_loss = 0.0;
        for batch in all.chunks(BATCH) {
            let total = |places: &Vec<usize>| places.iter().map(|&place| model.weights[place]).sum();
            let values: Vec<f32> = sums.places.iter().map(total).collect();
            let mut slopes = vec![0.0; values.len()];
            for sample in batch {
                value_loss += learn_value(&mut model, sample) / all.len() as f32;
                choice_loss += learn_choice(&values, &mut slopes, sample) / all.len() as f32;
            }
            for (places, slope) in sums.places.iter().zip(slopes) {
                for &place in places {
                    model.gradient[place] += slope;
                }
            }
            model.step(rate_per_step * steps_left as f32, batch.len());
            steps_left -= 1;
        }
        eprintln!("epoch {epoch}: {} positions, value {value_loss:.5}, choice {choice_loss:.4}", all.len());
    }
    Ok(model.rounded())
}
