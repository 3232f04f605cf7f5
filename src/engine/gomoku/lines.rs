//! What a stone would make on one line, looked up from the five points on each side of it.

use crate::rules::Side;
use crate::rules::gomoku::{BLACK, RuleSet};

/// Weakest first. An open row is one stone short of the next open row, a closed row of the next closed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Row {
    /// No room for a five.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// With one or two ways to an open three.
    NarrowTwo,
    /// With three.
    OpenTwo,
    /// With four.
    WideTwo,
    ClosedThree,
    /// A closed three with more than two ways to a four.
    LooseThree,
    /// With one way to an open four.
    OpenThree,
    /// With two.
    WideThree,
    Four,
    /// Two points make five.
    OpenFour,
    /// An overline or two fours on the one line, for Black in renju.
    Foul,
    Five,
}

impl Row {
    #[rustfmt::skip]
    pub const ALL: [Row; 15] = {
        use Row::*;
        [
            Dead, ClosedOne, OpenOne, ClosedTwo, NarrowTwo, OpenTwo, WideTwo, ClosedThree, LooseThree, OpenThree,
            WideThree, Four, OpenFour, Foul, Five,
        ]
    };

    pub fn is_closed_three(self) -> bool {
        matches!(self, Row::ClosedThree | Row::LooseThree)
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Row::OpenThree | Row::WideThree)
    }
}

/// How far a window reaches each way. The fifth point only tells a five from an overline.
pub const REACH: usize = 5;

/// Eleven points of a line in the low bits, two bits each: 0 empty, a [`stone_bits`], or 3 off the board.
pub type Window = u64;

pub fn stone_bits(side: Side) -> u64 {
    side as u64 + 1
}

/// One side's view from the middle of a window outwards: a bit for each own stone, and a leading 1 where the room ends.
type Arm = u8;

const ARMS: usize = 2 << REACH;
const HALVES: usize = 1 << (2 * REACH);

/// The arms of both sides for each half of a window.
const fn arms(is_lower_half: bool) -> [[Arm; 2]; HALVES] {
    let mut arms = [[0; 2]; HALVES];
    let mut entry = 0;
    while entry < 2 * HALVES {
        let half = entry / 2;
        let side = entry % 2;
        let mut room = 0;
        while room < REACH {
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

static LOWER_ARMS: [[Arm; 2]; HALVES] = arms(true);
static UPPER_ARMS: [[Arm; 2]; HALVES] = arms(false);

type RowsByArms = [[Row; ARMS]; ARMS];

pub struct RowTable([RowsByArms; 2]);

impl RowTable {
    pub fn new(rules: RuleSet) -> RowTable {
        RowTable(Side::BOTH.map(|side| {
            let mut rows = [[Row::Dead; ARMS]; ARMS];
            // Another stone makes an arm's number larger, so its row is known by the time it is needed.
            for lower in (1..ARMS).rev() {
                for upper in (1..ARMS).rev() {
                    rows[lower][upper] = classify(&rows, lower, upper, rules, side);
                }
            }
            rows
        }))
    }

    /// What each side's stone would make in the middle of the window.
    pub fn rows(&self, window: Window) -> [Row; 2] {
        let lower = LOWER_ARMS[window as usize % HALVES];
        let upper = UPPER_ARMS[(window >> (2 * REACH + 2)) as usize % HALVES];
        let row = |side: usize| self.0[side][usize::from(lower[side]) % ARMS][usize::from(upper[side]) % ARMS];
        [row(0), row(1)]
    }
}

fn classify(known: &RowsByArms, lower: usize, upper: usize, rules: RuleSet, side: Side) -> Row {
    let has_fouls = rules == RuleSet::Renju && side == BLACK;
    let run_of = |arm: usize| arm.trailing_ones().min(arm.ilog2());
    let run = 1 + run_of(lower) + run_of(upper);
    match run {
        ..=4 => {}
        6.. if has_fouls => return Row::Foul,
        6.. if !rules.overline_wins(side) => return Row::Dead,
        _ => return Row::Five,
    }
    let mut ways = [0; Row::ALL.len()];
    let gaps = |arm: usize| (0..arm.ilog2().min(4)).map(|step| 1 << step).filter(move |stone| arm & stone == 0);
    for stone in gaps(lower) {
        ways[known[lower | stone][upper] as usize] += 1;
    }
    for stone in gaps(upper) {
        ways[known[lower][upper | stone] as usize] += 1;
    }
    let ways_to = |first: Row, last: Row| ways[first as usize..=last as usize].iter().sum::<u8>();
    match (ways[Row::Five as usize], ways[Row::OpenFour as usize], ways[Row::Four as usize]) {
        (2.., ..) if has_fouls && run < 4 => Row::Foul,
        (2.., ..) => Row::OpenFour,
        (1, ..) => Row::Four,
        (_, 2.., _) => Row::WideThree,
        (_, 1, _) => Row::OpenThree,
        (.., 3..) => Row::LooseThree,
        (.., 1..) => Row::ClosedThree,
        _ => match ways_to(Row::OpenThree, Row::WideThree) {
            4.. => Row::WideTwo,
            3 => Row::OpenTwo,
            1.. => Row::NarrowTwo,
            _ if ways_to(Row::ClosedThree, Row::LooseThree) > 0 => Row::ClosedTwo,
            _ if ways_to(Row::NarrowTwo, Row::WideTwo) > 0 => Row::OpenOne,
            _ if ways[Row::ClosedTwo as usize] > 0 => Row::ClosedOne,
            _ => Row::Dead,
        },
    }
}
