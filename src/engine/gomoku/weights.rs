//! The tuned numbers behind the evaluation and the order of moves.

use std::ops::Add;

use crate::rules::Side;
use crate::rules::gomoku::{BLACK, RuleSet};

use super::lines::Row;
use super::threat::Threat;

pub const PAIRS: usize = Row::ALL.len() * (Row::ALL.len() + 1) / 2;
/// Points that make the same threat are counted up to this number.
pub const COUNTED: usize = 3;
/// The values in [`Worth`] are this many to a point of score, since hundreds of them are added up.
pub const GRAIN: i32 = 4;

/// The number of an unordered pair of rows.
pub fn pair_index(a: Row, b: Row) -> usize {
    let low = a.min(b) as usize;
    let high = a.max(b) as usize;
    high * (high + 1) / 2 + low
}

/// Who a set of weights is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightSet {
    RenjuBlack,
    RenjuWhite,
    /// Either side in a game without fouls.
    Plain,
}

pub const WEIGHT_SETS: usize = 3;

impl WeightSet {
    pub fn of(rules: RuleSet, side: Side) -> WeightSet {
        match rules {
            RuleSet::Renju if side == BLACK => WeightSet::RenjuBlack,
            RuleSet::Renju => WeightSet::RenjuWhite,
            RuleSet::Standard | RuleSet::Freestyle => WeightSet::Plain,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Feature {
    /// Of an empty point: a row through it.
    Row(Row),
    /// Of an empty point: two rows that cross on it.
    Pair(Row, Row),
    /// Of an empty point.
    Threat(Threat),
    /// Of the board: from 1 to [`COUNTED`] points make this threat.
    Count(Threat, usize),
    Tempo,
}

impl Feature {
    const FIRST_PAIR: usize = Row::ALL.len();
    const FIRST_THREAT: usize = Feature::FIRST_PAIR + PAIRS;
    const FIRST_COUNT: usize = Feature::FIRST_THREAT + Threat::ALL.len();
    pub const TOTAL: usize = Feature::FIRST_COUNT + Threat::ALL.len() * COUNTED + 1;

    /// Its line in the file of weights.
    pub fn index(self) -> usize {
        match self {
            Feature::Row(row) => row as usize,
            Feature::Pair(a, b) => Feature::FIRST_PAIR + pair_index(a, b),
            Feature::Threat(threat) => Feature::FIRST_THREAT + threat as usize,
            Feature::Count(threat, count) => Feature::FIRST_COUNT + threat as usize * COUNTED + count - 1,
            Feature::Tempo => Feature::TOTAL - 1,
        }
    }
}

/// What a feature means to the side that has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    /// Its value when that side is to move.
    pub moving: i16,
    /// Its value when the other side is.
    pub waiting: i16,
    /// How likely that side is to play on the point, in hundredths of a natural logarithm.
    pub attack: i16,
    /// How likely the other side is.
    pub defence: i16,
}

impl Add for Worth {
    type Output = Worth;

    fn add(self, other: Worth) -> Worth {
        Worth {
            moving: self.moving.saturating_add(other.moving),
            waiting: self.waiting.saturating_add(other.waiting),
            attack: self.attack.saturating_add(other.attack),
            defence: self.defence.saturating_add(other.defence),
        }
    }
}

/// By feature and [`WeightSet`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub Vec<[Worth; WEIGHT_SETS]>);

impl Weights {
    pub fn tuned() -> Weights {
        Weights::read(include_str!("../../../assets/gomoku-weights.tsv"))
    }

    /// After a heading, a line for each feature: its name, then a [`Worth`] for each set. What is missing is 0.
    pub fn read(text: &str) -> Weights {
        let mut weights = vec![[Worth::default(); WEIGHT_SETS]; Feature::TOTAL];
        for (sets, line) in weights.iter_mut().zip(text.lines().skip(1)) {
            let mut fields = line.split('\t').skip(1);
            let mut next = || fields.next().and_then(|field| field.parse().ok()).unwrap_or(0);
            sets.fill_with(|| Worth { moving: next(), waiting: next(), attack: next(), defence: next() });
        }
        Weights(weights)
    }

    pub fn get(&self, set: WeightSet, feature: Feature) -> Worth {
        self.0[feature.index()][set as usize]
    }
}
