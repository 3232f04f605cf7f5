//! What the four rows through an empty point add up to, for one side.

use crate::rules::Side;
use crate::rules::gomoku::{BLACK, RuleSet};

use super::lines::{Row, RowTable};
use super::threat::Threat;
use super::weights::{COUNTED, Feature, PAIRS, WeightSet, Weights, Worth, pair_index};

/// The rows in the four directions, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cross(u16);

impl Cross {
    pub fn with(self, direction: usize, row: Row) -> Cross {
        Cross(self.0 & !(15 << (4 * direction)) | (row as u16) << (4 * direction))
    }

    pub fn row(self, direction: usize) -> Row {
        Row::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub worth: Worth,
    pub threat: Threat,
    /// Whether the point may be forbidden, so that the rules must be asked.
    pub is_suspect: bool,
}

/// The threat of four rows, and whether they look like a foul.
fn threat_of(rows: [Row; 4], has_fouls: bool) -> (Threat, bool) {
    let count = |is_wanted: fn(Row) -> bool| rows.into_iter().filter(|&row| is_wanted(row)).count();
    let fours = count(|row| matches!(row, Row::Four | Row::OpenFour));
    let threes = count(Row::is_open_three);
    if rows.contains(&Row::Five) {
        return (Threat::Five, false);
    }
    if rows.contains(&Row::Foul) || (has_fouls && fours > 1) {
        return (Threat::Foul, true);
    }
    let has_closed_three = count(Row::is_closed_three) > 0;
    let threat = if fours > 1 || rows.contains(&Row::OpenFour) {
        Threat::OpenFour
    } else {
        match (fours, threes, has_closed_three) {
            (1, 1.., _) => Threat::FourThree,
            (1, 0, true) => Threat::FourAndMore,
            (1, 0, false) => Threat::Four,
            (_, 2.., _) => Threat::DoubleThree,
            (_, 1, _) => Threat::Three,
            (_, 0, true) => Threat::ClosedThree,
            (_, 0, false) if count(|row| row >= Row::ClosedTwo) > 0 => Threat::Two,
            (_, 0, false) => Threat::Nothing,
        }
    };
    (threat, has_fouls && threes > 1)
}

/// The features whose weights add up to the worth of a point.
pub fn features([a, b, c, d]: [Row; 4], threat: Threat) -> [Feature; 11] {
    use Feature::{Pair, Row};
    #[rustfmt::skip]
    let all = [
        Feature::Threat(threat), Row(a), Row(b), Row(c), Row(d),
        Pair(a, b), Pair(a, c), Pair(a, d), Pair(b, c), Pair(b, d), Pair(c, d),
    ];
    all
}

const PAIR_SLOTS: usize = PAIRS.next_power_of_two();

/// Everything that is looked up during a search, for one rule set.
pub struct Patterns {
    pub rows: RowTable,
    /// The [`pair_index`] of the two rows in a byte of a [`Cross`].
    pairs: [u8; 256],
    /// By side, and by the pairs in both bytes of a cross.
    by_pairs: Vec<Pattern>,
    /// By side, threat, and the number of points that make it.
    pub counts: [[[Worth; COUNTED + 1]; Threat::ALL.len()]; 2],
    /// By side: the worth of having the move.
    pub tempo: [i32; 2],
}

impl Patterns {
    pub fn new(rules: RuleSet, weights: &Weights) -> Patterns {
        let mut patterns = Patterns {
            rows: RowTable::new(rules),
            pairs: [0; 256],
            by_pairs: vec![Pattern::default(); 2 * PAIR_SLOTS * PAIR_SLOTS],
            counts: Default::default(),
            tempo: Side::BOTH.map(|side| weights.get(WeightSet::of(rules, side), Feature::Tempo).moving.into()),
        };
        for (a, b) in Row::ALL.into_iter().flat_map(|a| Row::ALL.map(|b| (a, b))) {
            patterns.pairs[(a as usize) << 4 | b as usize] = pair_index(a, b) as u8;
        }
        for side in Side::BOTH {
            let set = WeightSet::of(rules, side);
            for rows in sorted_rows() {
                let (threat, is_suspect) = threat_of(rows, rules == RuleSet::Renju && side == BLACK);
                // Points far from every stone count for nothing, so the size of the board does not matter.
                let counted = features(rows, threat).into_iter().filter(|_| threat != Threat::Nothing);
                let worth = counted.fold(Worth::default(), |sum, feature| sum + weights.get(set, feature));
                patterns.store(side, rows, Pattern { worth, threat, is_suspect });
            }
            for (threat, count) in Threat::ALL.into_iter().flat_map(|threat| (1..=COUNTED).map(move |n| (threat, n))) {
                patterns.counts[side as usize][threat as usize][count] =
                    weights.get(set, Feature::Count(threat, count));
            }
        }
        patterns
    }

    fn store(&mut self, side: Side, [a, b, c, d]: [Row; 4], pattern: Pattern) {
        for [a, b, c, d] in [[a, b, c, d], [a, c, b, d], [a, d, b, c]] {
            let one = pair_index(a, b);
            let other = pair_index(c, d);
            self.by_pairs[slot(side, one, other)] = pattern;
            self.by_pairs[slot(side, other, one)] = pattern;
        }
    }

    pub fn of(&self, side: Side, cross: Cross) -> Pattern {
        let [low, high] = cross.0.to_le_bytes();
        self.by_pairs[slot(side, self.pairs[usize::from(low)].into(), self.pairs[usize::from(high)].into())]
    }
}

fn slot(side: Side, one: usize, other: usize) -> usize {
    (side as usize * PAIR_SLOTS + one) * PAIR_SLOTS + other
}

fn sorted_rows() -> impl Iterator<Item = [Row; 4]> {
    let from = |least: Row| Row::ALL[least as usize..].iter().copied();
    let pairs = move |least| from(least).flat_map(move |a| from(a).map(move |b| (a, b)));
    pairs(Row::Dead).flat_map(move |(a, b)| pairs(b).map(move |(c, d)| [a, b, c, d]))
}
