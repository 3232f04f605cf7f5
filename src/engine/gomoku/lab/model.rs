//! The weights as real numbers that learn, and as the text of their file.

use crate::engine::common::advice::score_scale;
use crate::engine::common::lab::Adam;
use crate::engine::gomoku::lines::Row;
use crate::engine::gomoku::threat::Threat;
use crate::engine::gomoku::weights::{COUNTED, Feature, GRAIN, WEIGHT_SETS, WeightSet, Weights, Worth};
use crate::rules::Kind;

/// The fields of a [`Worth`].
#[derive(Clone, Copy)]
pub enum Field {
    Moving,
    Waiting,
    Attack,
    Defence,
}

const FIELDS: usize = 4;
/// Pulls each weight towards 0.
const DECAY: f32 = 2e-4;
/// Pulls each set's weight towards the mean of the sets, so that what one learns helps the others.
const PULL_TO_MEAN: f32 = 2e-3;

/// The place of a weight in a [`Model`].
pub fn place(set: WeightSet, feature: Feature, field: Field) -> usize {
    (feature.index() * FIELDS + field as usize) * WEIGHT_SETS + set as usize
}

/// Weights in units of log-odds, trained by Adam.
pub struct Model {
    pub weights: Vec<f32>,
    /// Summed over a batch.
    pub gradient: Vec<f32>,
    optimisers: Vec<Adam>,
}

impl Model {
    pub const SIZE: usize = Feature::TOTAL * FIELDS * WEIGHT_SETS;

    pub fn blank() -> Model {
        Model {
            weights: vec![0.0; Model::SIZE],
            gradient: vec![0.0; Model::SIZE],
            optimisers: vec![Adam::default(); Model::SIZE],
        }
    }

    pub fn step(&mut self, rate: f32, batch: usize) {
        for first in (0..Model::SIZE).step_by(WEIGHT_SETS) {
            let mean = self.weights[first..first + WEIGHT_SETS].iter().sum::<f32>() / WEIGHT_SETS as f32;
            for place in first..first + WEIGHT_SETS {
                let weight = &mut self.weights[place];
                let pull = DECAY * *weight + PULL_TO_MEAN * (*weight - mean);
                let slope = std::mem::take(&mut self.gradient[place]) / batch as f32 + pull;
                self.optimisers[place].step(weight, slope, rate);
            }
        }
    }

    pub fn rounded(&self) -> Weights {
        let value = score_scale(Kind::Gomoku) as f32 * GRAIN as f32;
        let appeal = 100.0;
        let worth = |of_feature: &[f32], set: usize| {
            let field =
                |field: Field, unit: f32| (of_feature[field as usize * WEIGHT_SETS + set] * unit).round() as i16;
            Worth {
                moving: field(Field::Moving, value),
                waiting: field(Field::Waiting, value),
                attack: field(Field::Attack, appeal),
                defence: field(Field::Defence, appeal),
            }
        };
        Weights(
            self.weights
                .chunks(FIELDS * WEIGHT_SETS)
                .map(|chunk| std::array::from_fn(|set| worth(chunk, set)))
                .collect(),
        )
    }
}

/// A guess to play the first games with: longer and more open rows are worth more.
pub fn starting_weights() -> Weights {
    let values = [0, 0, 0, 4, 12, 16, 20, 24, 28, 60, 80, 70, 200, 0, 0];
    let appeals = [0, 5, 10, 40, 100, 120, 140, 120, 140, 260, 300, 200, 600, 0, 900];
    let mut weights = Weights::read("");
    for (row, (value, appeal)) in Row::ALL.into_iter().zip(values.into_iter().zip(appeals)) {
        let worth = Worth { moving: value * 3 / 2, waiting: value, attack: appeal, defence: appeal * 3 / 4 };
        weights.0[Feature::Row(row).index()] = [worth; WEIGHT_SETS];
    }
    weights
}

/// The text that [`Weights::read`] reads.
pub fn spell(weights: &Weights) -> String {
    let mut names = vec![String::new(); Feature::TOTAL];
    let mut name = |feature: Feature| names[feature.index()] = format!("{feature:?}");
    for row in Row::ALL {
        name(Feature::Row(row));
        for other in Row::ALL {
            name(Feature::Pair(row, other));
        }
    }
    for threat in Threat::ALL {
        name(Feature::Threat(threat));
        for count in 1..=COUNTED {
            name(Feature::Count(threat, count));
        }
    }
    name(Feature::Tempo);
    let columns = |set| format!("\t{set} moving\t{set} waiting\t{set} attack\t{set} defence");
    let mut text = format!("feature{}\n", ["black", "white", "plain"].map(columns).concat());
    for (name, sets) in names.iter().zip(&weights.0) {
        let columns = |of: Worth| format!("\t{}\t{}\t{}\t{}", of.moving, of.waiting, of.attack, of.defence);
        text += &format!("{name}{}\n", sets.map(columns).concat());
    }
    text
}
