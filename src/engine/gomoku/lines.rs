//! What a stone would make on one line, looked up from the five points on each side of it.

use crate::rules::Side;
use crate::rules::gomoku::{BLACK, RuleSet};

/// Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Row {
    Nothing,
    /// One stone short of a three.
    Two,
    /// One stone short of a four.
    ClosedThree,
    /// One stone short of an open four.
    OpenThree,
    Four,
    /// Two points make five.
    OpenFour,
    /// An overline or two fours on the one line, for Black in renju.
    Foul,
    Five,
}

impl Row {
    pub const ALL: [Row; 8] =
        [Row::Nothing, Row::Two, Row::ClosedThree, Row::OpenThree, Row::Four, Row::OpenFour, Row::Foul, Row::Five];
}

/// How far a window reaches each way. The fifth point only tells a five from an overline.
pub const REACH: usize = 5;

/// Eleven points of a line in the low bits, two bits each: 0 empty, a [`stone_bits`], or 3 off the board.
pub type Window = u64;

pub fn stone_bits(side: Side) -> u64 {
    side as u64 + 1
}

/// The window with a stone on the empty point so many steps from its middle.
#[inline(always)]
pub fn with_stone(window: Window, steps: i16, side: Side) -> Window {
    window | stone_bits(side) << (2 * (steps + REACH as i16))
}

/// The steps from the middle of a window to its other empty points.
#[inline(always)]
pub fn gaps(window: Window) -> Gaps {
    Gaps(!(window | window >> 1) & 0b01_01_01_01_01_00_01_01_01_01_01)
}

/// The same, but without the fifth point each way.
#[inline(always)]
pub fn gaps_within_four(window: Window) -> Gaps {
    Gaps(gaps(window).0 & 0b00_01_01_01_01_00_01_01_01_01_00)
}

/// The low bit of each point that is yet to come.
pub struct Gaps(u64);

impl Iterator for Gaps {
    type Item = i16;

    #[inline(always)]
    fn next(&mut self) -> Option<i16> {
        if self.0 == 0 {
            return None;
        }
        let steps = self.0.trailing_zeros() as i16 / 2 - REACH as i16;
        self.0 &= self.0 - 1;
        Some(steps)
    }
}

/// One side's view from the middle of a window outwards: a bit for each own stone, and a leading 1 where the room ends.
type Arm = u8;

const ARMS: usize = 2 << REACH;
/// Arms that end after four points at the latest are numbers below this.
pub const SHORT_ARMS: usize = ARMS / 2;
const HALVES: usize = 1 << (2 * REACH);

/// The arms of both sides for each half of a window.
const fn arms(is_lower_half: bool, reach: usize) -> [[Arm; 2]; HALVES] {
    let mut arms = [[0; 2]; HALVES];
    let mut entry = 0;
    while entry < 2 * HALVES {
        let half = entry / 2;
        let side = entry % 2;
        let mut room = 0;
        while room < reach {
            let content = half >> (2 * if is_lower_half { REACH - 1 - room } else { room }) & 3;
            if content == side + 1 {
                arms[half][side] |= 1 << room;
            } else if content != 0 {
                break;
            }
            room += 1;
        }
        arms[half][side] |= 1 << room;
        entry += 1;
    }
    arms
}

static LOWER_ARMS: [[Arm; 2]; HALVES] = arms(true, REACH);
static UPPER_ARMS: [[Arm; 2]; HALVES] = arms(false, REACH);
static SHORT_LOWER_ARMS: [[Arm; 2]; HALVES] = arms(true, REACH - 1);
static SHORT_UPPER_ARMS: [[Arm; 2]; HALVES] = arms(false, REACH - 1);

#[inline(always)]
fn halves(window: Window) -> [usize; 2] {
    [window as usize % HALVES, (window >> (2 * REACH + 2)) as usize % HALVES]
}

/// The lower and the upper arm of both sides, up to the fourth point.
#[inline(always)]
pub fn short_arms(window: Window) -> [[Arm; 2]; 2] {
    let [lower, upper] = halves(window);
    [SHORT_LOWER_ARMS[lower], SHORT_UPPER_ARMS[upper]]
}

type RowsByArms = [[Row; ARMS]; ARMS];

pub struct RowTable([RowsByArms; 2]);

impl RowTable {
    pub fn new(rules: RuleSet) -> RowTable {
        let mut table = RowTable([[[Row::Nothing; ARMS]; ARMS]; 2]);
        for side in Side::BOTH {
            // Another stone makes an arm's number larger, so its row is known by the time it is needed.
            for lower in (1..ARMS).rev() {
                for upper in (1..ARMS).rev() {
                    table.0[side as usize][lower][upper] = table.classify(rules, side, lower, upper);
                }
            }
        }
        table
    }

    /// What each side's stone would make in the middle of the window.
    #[inline(always)]
    pub fn rows(&self, window: Window) -> [Row; 2] {
        let [lower, upper] = halves(window);
        let row = |side: Side| {
            self.of_arms(side, LOWER_ARMS[lower][side as usize].into(), UPPER_ARMS[upper][side as usize].into())
        };
        [row(Side::First), row(Side::Second)]
    }

    #[inline(always)]
    pub fn of_arms(&self, side: Side, lower: usize, upper: usize) -> Row {
        self.0[side as usize][lower % ARMS][upper % ARMS]
    }

    /// By row: the number of points on which one more stone would make it.
    pub fn ways_on(&self, side: Side, lower: usize, upper: usize) -> [u8; Row::ALL.len()] {
        let mut ways = [0; Row::ALL.len()];
        let room = |arm: usize| arm.checked_ilog2().unwrap_or(0).min(4);
        let free_points = |arm: usize| (0..room(arm)).map(|step| 1 << step).filter(move |stone| arm & stone == 0);
        for stone in free_points(lower) {
            ways[self.of_arms(side, lower | stone, upper) as usize] += 1;
        }
        for stone in free_points(upper) {
            ways[self.of_arms(side, lower, upper | stone) as usize] += 1;
        }
        ways
    }

    fn classify(&self, rules: RuleSet, side: Side, lower: usize, upper: usize) -> Row {
        let has_fouls = rules == RuleSet::Renju && side == BLACK;
        let run_of = |arm: usize| arm.trailing_ones().min(arm.ilog2());
        let run = 1 + run_of(lower) + run_of(upper);
        match run {
            ..=4 => {}
            6.. if has_fouls => return Row::Foul,
            6.. if !rules.overline_wins(side) => return Row::Nothing,
            _ => return Row::Five,
        }
        let ways = self.ways_on(side, lower, upper);
        let leads_to = |row: Row| ways[row as usize] > 0;
        match ways[Row::Five as usize] {
            2.. if has_fouls && run < 4 => Row::Foul,
            2.. => Row::OpenFour,
            1 => Row::Four,
            0 if leads_to(Row::OpenFour) => Row::OpenThree,
            0 if leads_to(Row::Four) => Row::ClosedThree,
            0 if leads_to(Row::OpenThree) || leads_to(Row::ClosedThree) => Row::Two,
            0 => Row::Nothing,
        }
    }
}
