//! How far the evaluation has been from the scores of searches, in positions that have something in common.

use crate::engine::common::merit::nudge;
use crate::engine::common::table::{HashSlots, scramble};
use crate::rules::xiangqi::{Board, Squares};

use super::features::officers;
use super::piece_to::RecentMoves;

const SLOTS: usize = 1 << 14;
/// The sum of the merits, divided by this, is the correction.
const MERITS_FOR_A_POINT: i32 = 136;

/// The slow pieces of both sides; the mover's chariots, horses and cannons; the other side's; the last two moves.
pub type CorrectionKeys = [u64; 4];

pub fn correction_keys(board: &Board, recent: RecentMoves) -> CorrectionKeys {
    let us = board.to_move();
    let officers = officers(board);
    let fold = |squares: Squares| squares.0 as u64 ^ ((squares.0 >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let slow_pieces = fold(board.occupied() & !officers);
    let last_moves = (recent[0] << 16 | recent[1]) as u64;
    let mut keys = [slow_pieces, fold(officers & board.side(us)), fold(officers & board.side(!us)), last_moves];
    for (kind, key) in keys.iter_mut().enumerate() {
        *key = scramble(*key).wrapping_add(2 * kind as u64 + us as u64);
    }
    keys
}

pub struct Corrections(HashSlots<i16>);

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(HashSlots::new(SLOTS))
    }

    /// What to add to the evaluation.
    pub fn of(&self, keys: CorrectionKeys) -> i32 {
        keys.into_iter().map(|key| i32::from(self.0[key])).sum::<i32>() / MERITS_FOR_A_POINT
    }

    /// Notes that a search of this depth scored `error` above the corrected evaluation.
    pub fn learn(&mut self, keys: CorrectionKeys, error: i32, depth: i32) {
        for key in keys {
            nudge(&mut self.0[key], (error * depth * 2).clamp(-2_000, 2_000));
        }
    }
}
