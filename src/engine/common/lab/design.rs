//! Which rows of a network learn together. While it is trained, each row is a sum of parts that it shares with
//! similar rows, so that a rare case starts from what the common ones have taught.

use std::collections::HashMap;
use std::hash::Hash;

use crate::engine::common::network::{HIDDEN, RowBlock};

/// The largest random weight that a part starts with.
const INPUT_SPREAD: f32 = 0.04;
const HEAD_SPREAD: f32 = 0.3;

#[derive(Clone, Default)]
pub struct RowDesign {
    /// A row with no parts stays zero.
    pub parts: Vec<usize>,
    /// Whether the halves of the sum change places, which turns one side's view into the other's.
    pub is_swapped: bool,
}

pub struct Design {
    pub rows: Vec<RowDesign>,
    /// For each part: the largest random weight that it starts with.
    pub spreads: Vec<f32>,
    /// The share of each weight that is lost in a step, for a rate of 1. It keeps a network from learning games by heart.
    pub decay: f32,
}

impl Design {
    pub fn new(rows: usize, decay: f32) -> Design {
        Design { rows: vec![RowDesign::default(); rows], spreads: Vec::new(), decay }
    }

    /// Gives the rows of a block a part for each key. The first part of a row starts at random, and the rest at zero.
    pub fn share<const AXES: usize, Key: Eq + Hash>(
        &mut self,
        block: RowBlock<AXES>,
        key: impl Fn([usize; AXES]) -> Key,
    ) {
        self.share_with_spread(block, INPUT_SPREAD, key);
    }

    /// Gives the rows of a block a part for each number on each axis, and one for each whole case.
    pub fn share_along_each_axis<const AXES: usize>(&mut self, block: RowBlock<AXES>) {
        for axis in 0..AXES {
            self.share(block, |case| case[axis]);
        }
        if AXES > 1 {
            self.share(block, |case| case);
        }
    }

    /// For a block whose axes are the head and the row within it.
    pub fn share_heads(&mut self, heads: RowBlock<2>) {
        self.share_with_spread(heads, HEAD_SPREAD, |[_, row]| row);
        self.share(heads, |case| case);
    }

    /// Swaps the halves of the input weights of some heads.
    pub fn swap_heads(&mut self, heads: RowBlock<2>, is_swapped: impl Fn(usize) -> bool) {
        self.swap(heads, |[head, row]| row < HIDDEN && is_swapped(head));
    }

    pub fn swap<const AXES: usize>(&mut self, block: RowBlock<AXES>, is_swapped: impl Fn([usize; AXES]) -> bool) {
        for row in block.start..block.end() {
            self.rows[row].is_swapped = is_swapped(block.case(row));
        }
    }

    fn share_with_spread<const AXES: usize, Key: Eq + Hash>(
        &mut self,
        block: RowBlock<AXES>,
        spread: f32,
        key: impl Fn([usize; AXES]) -> Key,
    ) {
        let mut part_of_key = HashMap::new();
        for row in block.start..block.end() {
            let parts = &mut self.rows[row].parts;
            let part = *part_of_key.entry(key(block.case(row))).or_insert_with(|| {
                self.spreads.push(if parts.is_empty() { spread } else { 0.0 });
                self.spreads.len() - 1
            });
            parts.push(part);
        }
    }
}
