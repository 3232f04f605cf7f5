//! Who is to blame when a position repeats. `docs/rules.md` states these rules for players.

use crate::rules::{BySide, Outcome, Reason, Side};

use super::piece::across_river;
use super::{BLACK, Board, RED, Role, Square, Squares, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Draw,
    /// This side checked with every move.
    PerpetualCheck(Side),
    /// This side chased one piece with every move.
    PerpetualChase(Side, Chase),
}

/// A chaser and its victim, on the squares where they stand when the position has repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chase {
    pub chaser: Square,
    pub victim: Square,
}

impl Verdict {
    pub fn outcome(self) -> Outcome {
        match self {
            Verdict::Draw => Outcome::draw(Reason::Repetition),
            Verdict::PerpetualCheck(side) => Outcome::win(!side, Reason::PerpetualCheck),
            Verdict::PerpetualChase(side, _) => Outcome::win(!side, Reason::PerpetualChase),
        }
    }
}

/// Judges `window`, moves without a capture that lead from `board` back to the same position.
pub fn judge(board: &Board, window: &[Step]) -> Verdict {
    let mut checks_always = BySide([true; 2]);
    let mut walk = board.clone();
    for &step in window {
        walk.make(step);
        checks_always[!walk.to_move()] &= !walk.checkers(walk.to_move()).is_empty();
    }
    match (checks_always[RED], checks_always[BLACK]) {
        (true, true) => return Verdict::Draw,
        (true, false) => return Verdict::PerpetualCheck(RED),
        (false, true) => return Verdict::PerpetualCheck(BLACK),
        (false, false) => {}
    }
    let plies = new_threats(board, window);
    match (perpetual_chase(&plies, RED), perpetual_chase(&plies, BLACK)) {
        (Some(chase), None) => Verdict::PerpetualChase(RED, chase),
        (None, Some(chase)) => Verdict::PerpetualChase(BLACK, chase),
        _ => Verdict::Draw,
    }
}

/// The threats that one move made. A piece is known by its square at the start of the window.
struct Ply {
    mover: Side,
    /// Captures that could not be played before the move.
    direct: Vec<Chase>,
    /// Captures that could, and whose victim the move left without protection or exchange.
    indirect: Vec<Chase>,
}

fn new_threats(board: &Board, window: &[Step]) -> Vec<Ply> {
    let mut board = board.clone();
    let mut identity: Vec<Square> = Square::all().collect();
    let named = |identity: &[Square], capture: Step| Chase {
        chaser: identity[capture.from.index()],
        victim: identity[capture.to.index()],
    };
    let mut plies = Vec::with_capacity(window.len());
    for &step in window {
        let mover = board.to_move();
        let before: Vec<(Chase, bool)> =
            captures(&board, mover).map(|capture| (named(&identity, capture), is_threat(&board, capture))).collect();
        board.make(step);
        identity[step.to.index()] = identity[step.from.index()];
        let mut ply = Ply { mover, direct: Vec::new(), indirect: Vec::new() };
        if board.checkers(!mover).is_empty() {
            for capture in captures(&board, mover).filter(|&capture| is_threat(&board, capture)) {
                let chase = named(&identity, capture);
                match before.iter().find(|(earlier, _)| *earlier == chase) {
                    None => ply.direct.push(chase),
                    Some((_, false)) => ply.indirect.push(chase),
                    Some((_, true)) => {}
                }
            }
        }
        plies.push(ply);
    }
    plies
}

/// A chase from the side's last move whose victim every one of its moves chased.
fn perpetual_chase(plies: &[Ply], side: Side) -> Option<Chase> {
    let chases = |index: usize| {
        // A side that answers a chase is not blamed for what its answer leaves unprotected.
        let answering = !plies[(index + plies.len() - 1) % plies.len()].direct.is_empty();
        plies[index].direct.iter().chain(plies[index].indirect.iter().filter(move |_| !answering))
    };
    let own = || (0..plies.len()).filter(|&index| plies[index].mover == side);
    chases(own().next_back()?)
        .find(|chase| own().all(|index| chases(index).any(|other| other.victim == chase.victim)))
        .copied()
}

/// The captures among `victims` that a side could play, whoever is to move.
fn playable(board: &Board, side: Side, victims: Squares) -> impl Iterator<Item = Step> {
    let reach = move |from| board.piece_at(from).map_or(Squares::NONE, |piece| board.reach(piece, from));
    (board.side(side).flat_map(move |from| (reach(from) & victims).map(move |to| Step { from, to })))
        .filter(|&capture| board.dangers_after(capture).is_empty())
}

fn captures(board: &Board, side: Side) -> impl Iterator<Item = Step> {
    playable(board, side, board.side(!side))
}

/// Whether a playable capture is one that its victim must answer.
fn is_threat(board: &Board, capture: Step) -> bool {
    use Role::*;
    let (Some(attacker), Some(victim)) = (board.piece_at(capture.from), board.piece_at(capture.to)) else {
        return false;
    };
    let at_home = victim.role == Soldier && !across_river(victim.side, capture.to.point());
    if matches!(attacker.role, General | Soldier) || victim.role == General || at_home {
        return false;
    }
    let offers_exchange = attacker.role == victim.role
        && playable(board, victim.side, Squares::of(capture.from)).any(|reply| reply.from == capture.to);
    let outranked = matches!(
        (attacker.role, victim.role),
        (Horse | Cannon, Chariot) | (Advisor | Elephant, Chariot | Horse | Cannon)
    );
    let protected = || {
        let mut after = board.clone();
        after.make(capture);
        playable(&after, victim.side, Squares::of(capture.to)).next().is_some()
    };
    !offers_exchange && (outranked || !protected())
}
