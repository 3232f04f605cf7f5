//! How well each level plays.

use fastrand::Rng;

use crate::engine::common::levels::Ladder;
use crate::rules::Rules;
use crate::rules::linego::{Line, LineGo};

use super::moves::{follows_pass, tie_break};
use super::patterns::POINT;

#[derive(Clone, Copy)]
pub struct Level {
    /// In plies.
    pub depth: u8,
    pub nodes: u64,
    /// Each move is misjudged by up to this much, either way.
    noise: i32,
    /// What each stone of a lead in stones adds to a move, whether or not the stones will live.
    greed: i32,
}

#[rustfmt::skip]
pub const LEVELS: Ladder<Level> = Ladder([
    Level { depth: 1,  nodes: 100,      noise: 7 * POINT,     greed: 2 * POINT },
    Level { depth: 1,  nodes: 100,      noise: 3 * POINT,     greed: POINT / 2 },
    Level { depth: 1,  nodes: 100,      noise: 3 * POINT / 2, greed: POINT / 4 },
    Level { depth: 2,  nodes: 100,      noise: POINT,         greed: 0 },
    Level { depth: 3,  nodes: 2_000,    noise: POINT / 2,     greed: 0 },
    Level { depth: 5,  nodes: 5_000,    noise: POINT / 4,     greed: 0 },
    Level { depth: 20, nodes: 20_000,   noise: POINT / 10,    greed: 0 },
    Level { depth: 60, nodes: u64::MAX, noise: 0,             greed: 0 },
]);

impl Level {
    /// What this level adds to the score of the move that leaves this line: its errors, and a little to break ties.
    pub fn bias(self, game: &LineGo, after: Line, rng: &mut Rng) -> i32 {
        let stones = |side| after.stones(side).count_ones() as i32;
        // Misjudging must not make a level give up: a player who sees badly still plays on.
        let ends_game = after == game.line() && follows_pass(game);
        let noise = if ends_game { -self.noise } else { rng.i32(-self.noise..=self.noise) };
        self.greed * (stones(game.to_move()) - stones(!game.to_move())) + noise + tie_break(game, after).clamp(-2, 0)
    }
}
