//! The rows of the gomoku network, and its trained weights.

use std::sync::LazyLock;

use crate::engine::common::network::{HEAD_ROWS, Network, RowBlock, row_blocks};

use super::lines::SHORT_ARMS;

/// The first half of a row is what a feature means to Black, and the second what it means to White.
pub const WIDTH: usize = 64;

pub type GomokuNetwork = Network<WIDTH>;

pub static TRAINED: LazyLock<GomokuNetwork> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/gomoku-network.bin")));

// The first axis of every block is 1 under renju rules, and 0 under the others.
row_blocks! {
    /// One line through an empty point: a side, and its two arms. The rows for arms without a stone are zero.
    LINE: [2, 2, SHORT_ARMS, SHORT_ARMS],
    /// Added to every point.
    BIAS: [2],
    /// Turns a point into the odds of playing there: the mover, and whether it must stop an open four.
    CHOICE: [2, 2, 2],
    /// A head for each mover: those of the other rules, then those of renju.
    HEADS: [4, HEAD_ROWS],
}
