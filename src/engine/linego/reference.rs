//! Plain alpha-beta on the rules themselves, with no table, to check the solver against.

use fastrand::Rng;

use crate::rules::linego::{LineGo, Setup};
use crate::rules::{Move, Rules};

use super::moves::lead_of;

/// The mover's lead under perfect play, or `None` if that takes more than so many nodes.
pub fn plain_value(game: &LineGo, mut nodes: u64) -> Option<i32> {
    let size = i32::from(game.line().size());
    alpha_beta(&mut game.clone(), -size, size, &mut nodes)
}

fn alpha_beta(game: &mut LineGo, mut alpha: i32, beta: i32, nodes: &mut u64) -> Option<i32> {
    *nodes = nodes.checked_sub(1)?;
    if game.outcome().is_some() {
        return Some(lead_of(game.line(), game.to_move()));
    }
    let mut moves = game.legal_moves();
    // The pass first, then the even points: any order is right, but this one ends sooner.
    moves.sort_by_key(|mv| mv.target().map(|point| point.x % 2 == 0));
    for mv in moves {
        game.play(mv).ok()?;
        alpha = alpha.max(-alpha_beta(game, -beta, -alpha, nodes)?);
        game.undo();
        if alpha >= beta {
            break;
        }
    }
    Some(alpha)
}

/// An unfinished game after up to so many random moves.
pub fn random_game(setup: &Setup, plies: usize, rng: &mut Rng) -> Option<LineGo> {
    let mut game = LineGo::start(setup).ok()?;
    for _ in 0..plies {
        let ends_game = |mv: &Move| *mv == Move::Pass && game.now().last_move == Some(Move::Pass);
        let moves: Vec<Move> = game.legal_moves().into_iter().filter(|mv| !ends_game(mv)).collect();
        let Some(mv) = rng.choice(moves) else { break };
        game.play(mv).ok()?;
    }
    Some(game)
}
