//! How the two lowest levels choose a move.

use fastrand::Rng;

use super::cells::Cell;
use super::searcher::Searcher;
use super::threat::Threat;

/// The move that looks best without reading ahead. A greedy move overlooks a three, but never a four.
pub fn choose_without_search(searcher: &Searcher, cells: &[Cell], rng: &mut Rng) -> Option<Cell> {
    let Searcher { board, level, .. } = searcher;
    let us = board.mover();
    let is_greedy = rng.u8(..100) < level.greed;
    let defences = board.defences().filter(|_| !is_greedy);
    cells.iter().copied().max_by_key(|&cell| {
        let ours = board.pattern(us, cell);
        let theirs = board.pattern(!us, cell);
        let appeal = if is_greedy { ours.gain.into() } else { board.appeal(cell) };
        let is_near = ours.threat.max(theirs.threat) > Threat::Nothing;
        let urgency = [
            ours.threat == Threat::Five,
            theirs.threat == Threat::Five,
            ours.threat == Threat::OpenFour,
            defences.is_some_and(|defences| defences.contains(cell)),
            is_near,
        ];
        (urgency, appeal + rng.i32(-level.noise..=level.noise))
    })
}
