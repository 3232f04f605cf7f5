//! The two players, and the score between them over a run of games.

use crate::rules::{BySeat, Seat};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Empty when none was given.
    pub name: String,
    /// The computer's level, from 1, when it has this seat.
    pub level: Option<u8>,
}

/// Players change seats from game to game, and take their score with them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub players: BySeat<Player>,
    /// Counted from 1.
    pub game: u32,
    /// From the earlier games: two for a win and one for a draw.
    pub half_points: BySeat<u32>,
}

impl Default for Series {
    fn default() -> Series {
        Series { players: BySeat::default(), game: 1, half_points: BySeat::default() }
    }
}

impl Series {
    /// Whether a seat has a name, or the computer.
    pub fn has_names(&self) -> bool {
        self.players != BySeat::default()
    }

    /// The seat that the player now in `seat` had in the first game, and the other way round.
    pub fn first_seat(&self, seat: Seat) -> Seat {
        if self.game % 2 == 1 { seat } else { !seat }
    }

    /// The series one game on, with the score so far and the seats exchanged.
    pub(super) fn next(&self, half_points: BySeat<u32>) -> Series {
        let players = self.players.clone().swapped();
        Series { players, game: self.game.saturating_add(1), half_points: half_points.swapped() }
    }
}
