//! The worth of a position, without looking ahead.

use crate::engine::common::advice::score_scale;
use crate::engine::common::network::{ONE, Simd, Vector, with_simd};
use crate::rules::xiangqi::{Board, RED, Role, Step};
use crate::rules::{BySide, Kind, Side};

use super::exchange::role_worth;
use super::features::{Relations, place_row};
use super::network::{HEADS, WIDTH, XiangqiNetwork};
use super::score::LARGEST_ESTIMATE;

/// The part of the evaluation that a move changes only a little, and that is updated move by move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The rows of each side's pieces.
    sums: BySide<Vector<WIDTH>>,
    /// Red's lead by [`material`].
    material_lead: i32,
}

impl Placement {
    pub fn of(board: &Board, network: &XiangqiNetwork) -> Placement {
        let mut sums = BySide([Vector::ZERO; 2]);
        for (square, piece) in board.layout().pieces() {
            with_simd!(simd => sums[piece.side].add(simd, &network.rows[place_row(piece, square)]));
        }
        Placement { sums, material_lead: material_lead(board, RED) }
    }

    /// Becomes the placement after a step from `board`, whose own placement is `before`.
    #[inline(always)]
    pub fn follow(&mut self, simd: impl Simd, before: &Placement, board: &Board, step: Step, network: &XiangqiNetwork) {
        let us = board.to_move();
        let mut ours = before.sums[us];
        let mut theirs = before.sums[!us];
        self.material_lead = before.material_lead;
        if let Some(mover) = board.piece_at(step.from) {
            ours.subtract(simd, &network.rows[place_row(mover, step.from)]);
            ours.add(simd, &network.rows[place_row(mover, step.to)]);
        }
        if let Some(victim) = board.piece_at(step.to) {
            theirs.subtract(simd, &network.rows[place_row(victim, step.to)]);
            self.material_lead += if us == RED { material(victim.role) } else { -material(victim.role) };
        }
        self.sums[us] = ours;
        self.sums[!us] = theirs;
    }
}

/// What a piece adds to the network's score. The network learns only the chances of winning, so without this a side
/// that is sure to win would not care what it gave away.
fn material(role: Role) -> i32 {
    role_worth(role) / 2
}

pub fn material_lead(board: &Board, side: Side) -> i32 {
    let lead = |role| board.pieces(side, role).len() as i32 - board.pieces(!side, role).len() as i32;
    Role::ALL.into_iter().map(|role| lead(role) * material(role)).sum()
}

/// The first row of the head for the stage that the game has reached.
#[inline(always)]
pub fn head_row(board: &Board) -> usize {
    let force = 2 * board.role(Role::Chariot).len() + (board.role(Role::Horse) | board.role(Role::Cannon)).len();
    HEADS.row([force.saturating_sub(1) as usize / 4, 0])
}

/// The score for the side to move.
pub fn evaluate(board: &Board, placement: &Placement, network: &XiangqiNetwork) -> i32 {
    let us = board.to_move();
    let log_odds = with_simd!(simd => log_odds(simd, board, placement, network));
    let lead = if us == RED { placement.material_lead } else { -placement.material_lead };
    (lead + log_odds * score_scale(Kind::Xiangqi) as i32 / ONE).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
}

#[inline(always)]
fn log_odds(simd: impl Simd, board: &Board, placement: &Placement, network: &XiangqiNetwork) -> i32 {
    let us = board.to_move();
    let mut relations = Relations::new();
    relations.find(board);
    let mut theirs = placement.sums[!us];
    for &row in relations.rows(!us) {
        theirs.add(simd, &network.rows[usize::from(row)]);
    }
    let mut sum = theirs.with_halves_swapped(simd);
    sum.add(simd, &placement.sums[us]);
    for &row in relations.rows(us) {
        sum.add(simd, &network.rows[usize::from(row)]);
    }
    network.run_head(simd, head_row(board), &sum.clipped(simd))
}
