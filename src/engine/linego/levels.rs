//! How well each level plays.

use crate::engine::Dice;
use crate::rules::Rules;
use crate::rules::linego::{Line, LineGo};

use super::moves::{appeal, follows_pass};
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
            ..=1 => (1, 100, 7 * POINT, 2 * POINT),
            2 => (1, 100, 3 * POINT, POINT / 2),
            3 => (1, 100, 3 * POINT / 2, POINT / 4),
            4 => (2, 100, POINT, 0),
            5 => (3, 2_000, POINT / 2, 0),
            6 => (5, 5_000, POINT / 4, 0),
            7 => (20, 20_000, POINT / 10, 0),
            _ => (60, u64::MAX, 0, 0),
        };
        Level { budget: Budget { depth, nodes }, blur, greed }
    }

    /// What this level adds to the score of the move that leaves this line: its errors, and a trifle to break ties.
    pub fn bias(self, game: &LineGo, after: Line, dice: &mut Dice) -> i32 {
        let stones = |side| after.stones(side).count_ones() as i32;
        // Misjudging must not make a level give up: a player who sees badly still plays on.
        let ends_game = after == game.line() && follows_pass(game);
        let blur = if ends_game { -self.blur } else { dice.i32(-self.blur..=self.blur) };
        self.greed * (stones(game.to_move()) - stones(!game.to_move())) + blur + appeal(game, after).clamp(-2, 0)
    }
}
