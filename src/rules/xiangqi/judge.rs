//! The rules of HDU problem 1691, which takes any starting board.

use crate::rules::{Point, Side};

use super::movement::{pieces_between, trace};
use super::{Layout, Piece, Role, Step};

/// The number, from 1, of the first illegal move. `None` in `moves` is a move off the board.
pub fn first_illegal_move(mut layout: Layout, mut mover: Side, moves: &[Option<Step>]) -> Option<usize> {
    let mut general_taken = false;
    for (number, step) in (1..).zip(moves) {
        let Some(step) = step.filter(|&step| !general_taken && trace(&layout, mover, step, false).is_ok()) else {
            return Some(number);
        };
        general_taken = layout[step.to].is_some_and(|victim| victim.role == Role::General);
        layout[step.to] = layout[step.from].take();
        if generals_face(&layout) {
            return Some(number);
        }
        mover = !mover;
    }
    None
}

fn generals_face(layout: &Layout) -> bool {
    let generals = |side| layout.squares_of(Piece::new(side, Role::General)).map(|square| square.point());
    let face = |red: Point, black: Point| red.x == black.x && pieces_between(layout, red, black).next().is_none();
    generals(Side::First).any(|red| generals(Side::Second).any(|black| face(red, black)))
}
