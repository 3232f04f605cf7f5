//! How well each level plays.

use crate::engine::Dice;
use crate::rules::Side;
use crate::rules::linego::Line;

use super::patterns::POINT;
use super::search::Budget;

#[derive(Clone, Copy)]
pub struct Level {
    pub budget: Budget,
    /// Each move is misjudged by up to this much, either way.
    blur: i32,
    /// What each stone of a lead in stones adds to a move, whether or not the stones will live.
    greed: i32,
}

impl Level {
    pub fn new(level: u8) -> Level {
        let (depth, nodes, blur, greed) = match level {
            ..=1 => (1, 100, 3 * POINT, 3 * POINT),
            2 => (1, 100, 2 * POINT, POINT),
            3 => (1, 100, POINT, 0),
            4 => (2, 100, POINT / 2, 0),
            5 => (4, 2_000, POINT / 4, 0),
            6 => (8, 5_000, POINT / 10, 0),
            7 => (20, 40_000, POINT / 20, 0),
            _ => (60, u64::MAX, 0, 0),
        };
        Level { budget: Budget { depth, nodes }, blur, greed }
    }

    /// What this level wrongly adds to the score of the move that leaves this line.
    pub fn bias(self, after: Line, mover: Side, dice: &mut Dice) -> i32 {
        let stones = |side| after.stones(side).count_ones() as i32;
        self.greed * (stones(mover) - stones(!mover)) + dice.i32(-self.blur..=self.blur)
    }
}
