//! The rows of the xiangqi network, and its trained weights.

use std::sync::LazyLock;

use crate::engine::common::network::{HEAD_ROWS, Network, RowBlock, row_blocks};

/// The first half of a row is what a feature means to the side that has it, and the second what it means to the other.
pub const WIDTH: usize = 64;

pub type XiangqiNetwork = Network<WIDTH>;

pub static TRAINED: LazyLock<XiangqiNetwork> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../../assets/xiangqi-network.bin")));

// Ranks count from a side's own edge. An attacker is a chariot, horse, cannon or soldier, and an officer one of the
// first three. Guards are advisors and elephants.
row_blocks! {
    /// A piece: its role, rank and file.
    PLACE: [7, 10, 9],
    /// The numbers of chariots, horses and cannons, and of the enemy's advisors and elephants.
    ARMY: [3, 3, 3, 3, 3],
    /// The numbers of advisors, elephants and soldiers.
    GUARDS: [3, 3, 6],
    /// An officer: its role, its safe moves, and whether it has crossed the river.
    MOBILITY: [3, 18, 2],
    /// A horse: the moves that no leg blocks.
    FREE_LEGS: [9],
    /// An officer, or a soldier across the river: its role, and its ranks and files from the enemy general.
    NEARNESS: [4, 8, 6],
    /// For each role but the general: whether one such piece protects another.
    LINKED: [2, 2, 2, 2, 2, 2],
    /// For each role but the general: whether such a piece is unprotected.
    LOOSE: [2, 2, 2, 2, 2, 2],
    /// An attacked enemy piece: whether it is the attacker's turn, whether the piece is protected, the role of its
    /// cheapest attacker, and its own.
    THREAT: [2, 2, 7, 7],
    /// A general, chariot or cannon in line with the enemy general: its role, whether on the file, the pieces between.
    AIMED: [3, 2, 4],
    /// A piece that alone stops such a check: the aimer's role, whether it is of the aimer's side, and its role.
    PINNED: [3, 2, 7],
    /// Whether it is this side's turn; then for each attacker's role: no check, an unsafe one or a safe one.
    CHECKS: [2, 3, 3, 3, 3],
    /// The force that bears on the enemy palace, the enemy general's safe moves, and the attacked points of that
    /// palace that nothing but the general defends.
    SIEGE: [7, 4, 5],
    /// For each point of the enemy palace: whether it is attacked.
    PALACE_ATTACKS: [8, 8, 8],
    /// A wing of the enemy's half: the force that attacks it, and the force that defends it.
    WING: [7, 4],
    /// A head for each stage of the game.
    HEADS: [4, HEAD_ROWS],
}
