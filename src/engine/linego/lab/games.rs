//! Positions for the tasks to work on.

use fastrand::Rng;

use crate::engine::common::lab::LabResult;
use crate::engine::linego::reference;
use crate::rules::linego::{LineGo, Setup};

/// An unfinished game under superko, after up to so many random moves.
pub fn random_game(size: u8, plies: usize, rng: &mut Rng) -> LabResult<LineGo> {
    let game = reference::random_game(&Setup { size, ..Setup::default() }, plies, rng);
    game.ok_or_else(|| format!("there is no line of {size} points").into())
}
