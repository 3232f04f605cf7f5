//! The scores of proven wins and losses in xiangqi and gomoku. Line go counts points instead.

/// A win at the root. One that is `n` plies away scores `n` less.
pub const WIN: i32 = 30_000;
/// Scores from here up are proven wins.
pub const PROVEN: i32 = WIN - 1_000;

pub fn is_proof(score: i32) -> bool {
    score.abs() >= PROVEN
}

/// The score of a mover who has lost so many plies from the root.
pub fn lost_at(ply: usize) -> i32 {
    ply as i32 - WIN
}

/// The plies to the end of the game, if the score proves how it ends.
pub fn plies_to_end(score: i32) -> Option<i32> {
    is_proof(score).then(|| WIN - score.abs())
}

/// The mover's own moves to a proven win, negative for a proven loss.
pub fn win_in(score: i32) -> Option<i32> {
    plies_to_end(score).map(|plies| score.signum() * ((plies + 1) / 2))
}

/// The same score for a root that lies `plies` further down the line. Only scores from `least_win` up count plies.
/// Tables store a win as seen from its own position, which may come up again at another ply.
#[inline]
pub fn seen_from(score: i32, plies: i32, least_win: i32) -> i32 {
    if score.abs() >= least_win { score + score.signum() * plies } else { score }
}
