//! The sizes at which each game's board can be drawn.

use crate::rules::Kind;

/// The most rows from one point to the next.
const LARGEST_STEP: u16 = 9;

/// Columns and rows from one point to the next, and the room around the outer points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub across: u16,
    pub down: u16,
    /// The rows that a piece or a stone covers above its point.
    pub reach: u16,
    pub left: u16,
    pub right: u16,
    pub top: u16,
    pub bottom: u16,
}

impl Scale {
    /// Largest first.
    pub fn all(kind: Kind) -> Vec<Scale> {
        match kind {
            Kind::Xiangqi => xiangqi_scales(),
            Kind::Gomoku => gomoku_scales(),
            Kind::LineGo => line_go_scales(),
        }
    }
}

fn xiangqi_scales() -> Vec<Scale> {
    let mut scales = Vec::new();
    for down in (3..=LARGEST_STEP).rev() {
        let reach = (down - 1) / 2;
        // The file letters have a row of their own if there is room for it.
        for bottom in [reach + 2, reach + 1] {
            scales.push(Scale {
                across: 2 * down,
                down,
                reach,
                left: down + 3,
                right: down + 2,
                top: reach + 1,
                bottom,
            });
        }
    }
    for (down, bottom) in [(2, 2), (2, 1), (1, 1)] {
        scales.push(Scale { across: 4, down, reach: 0, left: 4, right: 3, top: 1, bottom });
    }
    scales
}

fn gomoku_scales() -> Vec<Scale> {
    let mut scales = Vec::new();
    for down in (3..=LARGEST_STEP).rev() {
        let reach = (down - 1) / 2;
        // A stone covers an odd number of rows, so an even step leaves it smaller, and it needs fewer columns.
        let across = if down % 2 == 1 { 2 * down } else { 2 * down - 1 };
        scales.push(Scale { across, down, reach, left: down + 4, right: down + 1, top: reach, bottom: reach + 1 });
    }
    // Five columns stretch the board a little, but make a rounder stone than four.
    for across in [5, 4] {
        scales.push(Scale { across, down: 2, reach: 0, left: 6, right: 4, top: 1, bottom: 2 });
    }
    scales.push(Scale { across: 2, down: 1, reach: 0, left: 5, right: 3, top: 0, bottom: 1 });
    scales
}

/// Under the line are a row for the points' numbers and one for the values of a hint.
fn line_go_scales() -> Vec<Scale> {
    let mut scales = Vec::new();
    for down in (3..=LARGEST_STEP).rev() {
        let reach = down / 2;
        let left = (down + 2).max(5);
        let right = if down > 3 { down + 1 } else { 3 };
        scales.push(Scale { across: 2 * down, down, reach, left, right, top: reach + 1, bottom: reach + 2 });
    }
    for across in [5, 4] {
        scales.push(Scale { across, down: 2, reach: 0, left: 6, right: 3, top: 1, bottom: 3 });
    }
    scales.push(Scale { across: 3, down: 1, reach: 0, left: 6, right: 3, top: 1, bottom: 2 });
    scales.push(Scale { across: 2, down: 1, reach: 0, left: 6, right: 3, top: 2, bottom: 2 });
    scales
}
