//! What the four rows through an empty point add up to, for one side.

use crate::rules::Side;
use crate::rules::gomoku::{BLACK, RuleSet};

use super::lines::{Row, RowTable};
use super::threat::Threat;

const ROW_BITS: usize = 3;
const ROW_MASK: u16 = (1 << ROW_BITS) - 1;
const CROSSES: usize = 1 << (4 * ROW_BITS);

/// The rows in the four directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cross(u16);

impl Cross {
    pub fn with(self, direction: usize, row: Row) -> Cross {
        Cross(self.0 & !(ROW_MASK << (ROW_BITS * direction)) | (row as u16) << (ROW_BITS * direction))
    }

    pub fn row(self, direction: usize) -> Row {
        Row::ALL[usize::from(self.0 >> (ROW_BITS * direction) & ROW_MASK)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub threat: Threat,
    /// Whether the point may be forbidden, so that the rules must be asked.
    pub is_suspect: bool,
    /// A rough measure of what the side gains by playing there, for searches that do without the network.
    pub gain: i16,
}

impl Pattern {
    fn of(rows: [Row; 4], has_fouls: bool) -> Pattern {
        let (threat, is_suspect) = threat_of(rows, has_fouls);
        Pattern { threat, is_suspect, gain: rows.into_iter().map(gain_of).sum() }
    }
}

/// In hundredths of a natural logarithm of the odds of playing there.
fn gain_of(row: Row) -> i16 {
    match row {
        Row::Nothing | Row::Foul => 0,
        Row::Two => 90,
        Row::ClosedThree => 130,
        Row::Four => 200,
        Row::OpenThree => 280,
        Row::OpenFour => 600,
        Row::Five => 900,
    }
}

/// The threat of four rows, and whether they look like a foul.
fn threat_of(rows: [Row; 4], has_fouls: bool) -> (Threat, bool) {
    let count = |wanted: Row| rows.into_iter().filter(|&row| row == wanted).count();
    let fours = count(Row::Four) + count(Row::OpenFour);
    let threes = count(Row::OpenThree);
    if rows.contains(&Row::Five) {
        return (Threat::Five, false);
    }
    if rows.contains(&Row::Foul) || (has_fouls && fours > 1) {
        return (Threat::Foul, true);
    }
    let threat = if fours > 1 || rows.contains(&Row::OpenFour) {
        Threat::OpenFour
    } else {
        match (fours, threes, rows.contains(&Row::ClosedThree)) {
            (1, 1.., _) => Threat::FourThree,
            (1, 0, true) => Threat::FourAndMore,
            (1, 0, false) => Threat::Four,
            (_, 2.., _) => Threat::DoubleThree,
            (_, 1, _) => Threat::Three,
            (_, 0, true) => Threat::ClosedThree,
            (_, 0, false) if rows.contains(&Row::Two) => Threat::Two,
            (_, 0, false) => Threat::Nothing,
        }
    };
    (threat, has_fouls && threes > 1)
}

/// Everything that the board looks up, for one rule set.
pub struct Patterns {
    pub rows: RowTable,
    /// By side and [`Cross`].
    by_cross: [[Pattern; CROSSES]; 2],
}

impl Patterns {
    pub fn new(rules: RuleSet) -> Patterns {
        let of_side = |side: Side| {
            let has_fouls = rules == RuleSet::Renju && side == BLACK;
            std::array::from_fn(|bits| {
                let rows = [0, 1, 2, 3].map(|direction| Cross(bits as u16).row(direction));
                Pattern::of(rows, has_fouls)
            })
        };
        Patterns { rows: RowTable::new(rules), by_cross: Side::BOTH.map(of_side) }
    }

    #[inline(always)]
    pub fn of(&self, side: Side, cross: Cross) -> Pattern {
        self.by_cross[side as usize][usize::from(cross.0) % CROSSES]
    }
}
