//! What the solver and the estimating search both need to know about moves.

use crate::rules::linego::{BLACK, Line, LineGo};
use crate::rules::{Move, Point, Rules, Side};

/// Each stone that is no suicide, with the line after it.
pub fn stones(line: Line, side: Side) -> impl Iterator<Item = (u8, Line)> {
    points(line.empty()).filter_map(move |point| Some((point, line.after(point, side)?)))
}

fn points(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let point = (set != 0).then_some(set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(point)
    })
}

/// How good a stone looks before any search; a pass would be 0. Captures come first, then stones that keep two
/// liberties, stand apart from their friends, and leave an odd number of points towards the nearer end.
pub fn stone_priority(line: Line, side: Side, point: u8, after: Line) -> i32 {
    let stone = 1u64 << point;
    let own = line.stones(side);
    let taken = (line.stones(!side) & !after.stones(!side)).count_ones() as i32;
    let from_end = point.min(line.size() - 1 - point);
    let features = [
        (taken > 0, 20 + 2 * taken),
        (liberties(after, side, point) < 2, -10),
        (from_end == 0, -4),
        (from_end == 1, 4),
        (from_end % 2 == 1, 2),
        ((own << 1 | own >> 1) & stone != 0, -4),
        (line.territory(side) & stone != 0, -1),
    ];
    features.into_iter().map(|(applies, weight)| i32::from(applies) * weight).sum()
}

/// Ranks moves of equal value. A pass that ends the game comes first, unless it would draw a game that has not begun.
/// Any other pass comes after the sound stones, which leave the opponent room to go wrong, and before sacrifices and
/// filling in, which only drag on.
pub fn tie_break(game: &LineGo, after: Line) -> i32 {
    let line = game.line();
    if let Move::Place(point) = move_between(line, after) {
        return 2 * stone_priority(line, game.to_move(), point.x, after);
    }
    let is_worth_ending = line != Line::new(line.size()) || score_of(game, 0.0) > 0.0;
    if follows_pass(game) && is_worth_ending { i32::MAX } else { -1 }
}

/// The empty neighbours of the group on a point.
fn liberties(line: Line, side: Side, point: u8) -> u32 {
    let own = line.stones(side);
    let right = 1 << (u32::from(point) + (own >> point).trailing_ones());
    let left = (1 << point) >> (own << (63 - point)).leading_ones();
    ((left | right) & line.empty()).count_ones()
}

/// The move that turns one line into the next.
pub fn move_between(before: Line, after: Line) -> Move {
    let placed = points(before.empty() & !after.empty()).next();
    placed.map_or(Move::Pass, |point| Move::Place(Point::new(point, 0)))
}

/// The mover's legal moves as the lines they leave, the pass last.
pub fn legal_lines(game: &LineGo) -> Vec<Line> {
    let placed = Point::all(game.line().size(), 1).filter_map(|point| game.try_stone(point).ok());
    placed.chain([game.line()]).collect()
}

/// The line before each move of a game, and the present one.
pub fn played_lines(game: &LineGo) -> Vec<Line> {
    game.earlier().iter().chain([game.now()]).map(|state| state.line).collect()
}

pub fn follows_pass(game: &LineGo) -> bool {
    game.now().last_move == Some(Move::Pass)
}

/// A side's area minus the other's.
pub fn lead_of(line: Line, side: Side) -> i32 {
    line.area(side) - line.area(!side)
}

/// The mover's score when it ends with this lead, rounded as the rules round theirs.
pub fn score_of(game: &LineGo, lead: f64) -> f64 {
    let komi = if game.to_move() == BLACK { game.komi() } else { -game.komi() };
    // Adding zero turns -0 into 0.
    ((lead - komi) * 1e6).round() / 1e6 + 0.0
}

pub fn fingerprint(line: Line) -> u64 {
    mix(mix(1, line.stones(Side::First)), line.stones(Side::Second))
}

/// Adds a number to a hash.
pub fn mix(hash: u64, number: u64) -> u64 {
    let product = u128::from(hash ^ number ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
