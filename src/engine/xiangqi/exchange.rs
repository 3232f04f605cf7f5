//! What a move wins or loses if both sides go on capturing on its square.

use crate::rules::xiangqi::{Board, Role, Square, Squares, Step};

pub const CHEAPEST_FIRST: [Role; 7] =
    [Role::Soldier, Role::Advisor, Role::Elephant, Role::Horse, Role::Cannon, Role::Chariot, Role::General];

/// A rough worth of the piece on a square, for ordering and pruning.
pub fn worth(board: &Board, at: Square) -> i32 {
    board.piece_at(at).map_or(0, |piece| role_worth(piece.role))
}

pub fn role_worth(role: Role) -> i32 {
    match role {
        Role::General => 10_000,
        Role::Chariot => 1_000,
        Role::Horse | Role::Cannon => 450,
        Role::Advisor | Role::Elephant => 180,
        Role::Soldier => 100,
    }
}

/// Whether a step gains at least `threshold`. Pins are ignored.
pub fn gains(board: &Board, step: Step, threshold: i32) -> bool {
    // How far the side that captured last is beyond its goal, if the exchange stops here.
    let mut surplus = worth(board, step.to) - threshold;
    if surplus < 0 {
        return false;
    }
    let mut at_stake = worth(board, step.from);
    let mut last = board.to_move();
    let mut occupied = board.occupied() & !Squares::of(step.from) & !Squares::of(step.to);
    while surplus < at_stake {
        // Found afresh each time, since every capture can give a cannon its screen or take it away.
        let attackers = board.attackers(step.to, !last, occupied);
        let cheapest = CHEAPEST_FIRST.iter().find_map(|&role| Some((role, (attackers & board.role(role)).next()?)));
        let Some((role, from)) = cheapest else { break };
        occupied ^= Squares::of(from);
        surplus = at_stake - surplus - 1;
        at_stake = role_worth(role);
        last = !last;
    }
    last == board.to_move()
}
