//! Writing a review into a game, for the screen and the command line alike.

use std::time::Duration;

use crate::engine::review::{Finding, Lapse};
use crate::game::{Game, NodeId};
use crate::rules::xiangqi::Notation;
use crate::text::{coach as say, names};

/// For each position, unless the command line asks otherwise.
pub const REVIEW_TIME: Duration = Duration::from_millis(300);

/// PGN's numbers for `?` and `??`.
const MISTAKE: u8 = 2;
const BLUNDER: u8 = 4;
const DUBIOUS: u8 = 6;

pub fn is_lapse(mark: u8) -> bool {
    [MISTAKE, BLUNDER, DUBIOUS].contains(&mark)
}

/// Marks each lapse of the main line, says what was better, and adds that as a variation. Returns how many there are.
pub fn write_review(game: &mut Game, findings: &[Finding], notation: Notation) -> usize {
    let nodes: Vec<NodeId> = game.tree().main_line().collect();
    let mut count = 0;
    for (pair, finding) in nodes.windows(2).zip(findings.iter().skip(1)) {
        let Some((lapse, better @ [first, ..])) = finding.lapse.as_ref().map(|(lapse, line)| (*lapse, &line[..]))
        else {
            continue;
        };
        let name = names::any_move(&game.place_of(pair[0]).position, *first, notation);
        let mark = if lapse == Lapse::Mistake { MISTAKE } else { BLUNDER };
        game.remark_on(pair[1], mark, &say::BETTER.with(&[&say::lapse(lapse), &name]));
        game.add_line(pair[0], better);
        count += 1;
    }
    count
}
