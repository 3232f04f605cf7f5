//! The weights as real numbers that learn, and as the text of their file.

use crate::engine::common::advice::score_scale;
use crate::engine::gomoku::lines::Row;
use crate::engine::gomoku::patterns::Threat;
use crate::engine::gomoku::weights::{COUNTED, Feature, GRAIN, ROLES, Role, Weights, Worth};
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
/// Pulls each role's weight towards the mean of the roles, so that what one learns helps the others.
const KINSHIP: f32 = 2e-3;

/// The place of a weight in a [`Model`].
pub fn place(role: Role, feature: Feature, field: Field) -> usize {
    (feature.index() * FIELDS + field as usize) * ROLES + role as usize
}

/// Weights in units of log-odds, trained by Adam.
pub struct Model {
    pub weights: Vec<f32>,
    /// Summed over a batch.
    pub gradient: Vec<f32>,
    /// Running means of the gradient and of its square.
    moments: Vec<(f32, f32)>,
}

impl Model {
    pub const SIZE: usize = Feature::TOTAL * FIELDS * ROLES;

    pub fn blank() -> Model {
        Model {
            weights: vec![0.0; Model::SIZE],
            gradient: vec![0.0; Model::SIZE],
            moments: vec![(0.0, 0.0); Model::SIZE],
        }
    }

    pub fn step(&mut self, rate: f32, batch: usize) {
        for first in (0..Model::SIZE).step_by(ROLES) {
            let mean = self.weights[first..first + ROLES].iter().sum::<f32>() / ROLES as f32;
            for place in first..first + ROLES {
                let (weight, (drift, spread)) = (&mut self.weights[place], &mut self.moments[place]);
                let pull = DECAY * *weight + KINSHIP * (*weight - mean);
                let slope = std::mem::take(&mut self.gradient[place]) / batch as f32 + pull;
                *drift += 0.1 * (slope - *drift);
                *spread += 0.01 * (slope * slope - *spread);
                *weight -= rate * *drift / (spread.sqrt() + 1e-6);
            }
        }
    }

    pub fn rounded(&self) -> Weights {
        let (value, appeal) = (score_scale(Kind::Gomoku) as f32 * GRAIN as f32, 100.0);
        let worth = |of_feature: &[f32], role: usize| {
            let field = |field: Field, unit: f32| (of_feature[field as usize * ROLES + role] * unit).round() as i16;
            Worth {
                moving: field(Field::Moving, value),
                waiting: field(Field::Waiting, value),
                attack: field(Field::Attack, appeal),
                defence: field(Field::Defence, appeal),
            }
        };
        Weights(
            self.weights.chunks(FIELDS * ROLES).map(|chunk| std::array::from_fn(|role| worth(chunk, role))).collect(),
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
        weights.0[Feature::Row(row).index()] = [worth; ROLES];
    }
    weights
}

/// The text that [`Weights::read`] reads.
pub fn spell(weights: &Weights) -> String {
    let mut names = vec![String::new(); Feature::TOTAL];
    let mut name = |feature: Feature| names[feature.index()] = format!("{feature:?}");
    for row in Row::ALL {
        name(Feature::Row(row));
        Row::ALL.into_iter().for_each(|other| name(Feature::Pair(row, other)));
    }
    for threat in Threat::ALL {
        name(Feature::Threat(threat));
        (1..=COUNTED).for_each(|count| name(Feature::Count(threat, count)));
    }
    name(Feature::Tempo);
    let columns = |role| format!("\t{role} moving\t{role} waiting\t{role} attack\t{role} defence");
    let mut text = format!("feature{}\n", ["black", "white", "plain"].map(columns).concat());
    for (name, roles) in names.iter().zip(&weights.0) {
        let columns = |of: Worth| format!("\t{}\t{}\t{}\t{}", of.moving, of.waiting, of.attack, of.defence);
        text += &format!("{name}{}\n", roles.map(columns).concat());
    }
    text
}
