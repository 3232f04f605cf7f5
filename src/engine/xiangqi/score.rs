//! The scale of scores. Evaluations lie within [`LIKELY`]; rulings and mates lie beyond it.

pub const MOST_PLIES: usize = 120;

pub const LIKELY: i32 = 8_000;
/// A win by the opponent's perpetual check or chase. It depends on the path, so it is never claimed as a proof.
pub const RULED: i32 = 9_000;
/// A win at the root. One that is `n` plies away scores `n` less.
pub const MATE: i32 = 30_000;
pub const INFINITE: i32 = MATE + 1;
const FURTHEST_MATE: i32 = MATE - 1_000;

pub fn is_proof(score: i32) -> bool {
    score.abs() >= FURTHEST_MATE
}

pub fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

/// The plies to the end of the game, if the score proves how it ends.
pub fn plies_to_end(score: i32) -> Option<i32> {
    is_proof(score).then(|| MATE - score.abs())
}

/// The mover's own moves to a proven win, negative for a proven loss.
pub fn win_in(score: i32) -> Option<i32> {
    plies_to_end(score).map(|plies| score.signum() * ((plies + 1) / 2))
}

/// The same score, with a mate counted from a position so many plies further down the line.
pub fn seen_from(score: i32, plies_on: i32) -> i32 {
    if is_proof(score) { score + score.signum() * plies_on } else { score }
}
