//! The small neural networks that evaluate xiangqi and gomoku positions. `docs/engine-networks.md` describes them.

mod blocks;
mod vector;

pub use blocks::RowBlock;
pub(crate) use blocks::row_blocks;
pub use fearless_simd::Simd;
pub(crate) use vector::with_simd;
pub use vector::{ONE, Vector};

/// The units of a head's hidden layer. The first is linear, and the others pass on only what is above zero.
pub const HIDDEN: usize = 16;
/// A head has a row of weights for each hidden unit, then a row of their biases, then a row of output weights.
pub const HEAD_ROWS: usize = HIDDEN + 2;

/// All the weights, as rows of one width. Each game divides them into [`RowBlock`]s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network<const WIDTH: usize> {
    pub rows: Vec<Vector<WIDTH>>,
}

impl<const WIDTH: usize> Network<WIDTH> {
    /// Reads rows of little-endian 16-bit weights.
    pub fn from_bytes(bytes: &[u8]) -> Network<WIDTH> {
        let (weights, _) = bytes.as_chunks::<2>();
        let (rows, _) = weights.as_chunks::<WIDTH>();
        Network { rows: rows.iter().map(|row| Vector(row.map(i16::from_le_bytes))).collect() }
    }

    #[cfg(feature = "lab")]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
    }

    /// The mover's log-odds, with [`ONE`] for 1, by the head that starts at this row.
    #[inline(always)]
    pub fn run_head(&self, simd: impl Simd, first_row: usize, inputs: &Vector<WIDTH>) -> i32 {
        let head = &self.rows[first_row..first_row + HEAD_ROWS];
        let biases = &head[HIDDEN].0;
        let output_weights = &head[HIDDEN + 1].0;
        let mut output = 0_i32;
        for unit in 0..HIDDEN {
            let sum = (inputs.dot(simd, &head[unit]) >> ONE.ilog2()) + i32::from(biases[unit]);
            let activation = if unit == 0 { sum } else { sum.max(0) };
            output = output.wrapping_add(activation.wrapping_mul(output_weights[unit].into()));
        }
        output / ONE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_read_row_by_row_with_the_low_byte_first() {
        let network = Network::<2>::from_bytes(&[1, 0, 0, 1, 0xff, 0xff, 2, 0]);
        assert_eq!(network.rows, [Vector([1, 256]), Vector([-1, 2])]);
    }

    #[test]
    fn only_the_first_hidden_unit_passes_on_a_negative_sum() {
        let one = ONE as i16;
        let output_with = |unit: usize, weight: i16| {
            let mut rows = vec![Vector::<32>::ZERO; HEAD_ROWS];
            rows[unit].0[3] = weight;
            rows[HIDDEN].0[unit] = one / 2;
            rows[HIDDEN + 1].0[unit] = 2 * one;
            let network = Network { rows };
            with_simd!(simd => network.run_head(simd, 0, &Vector([one; 32])))
        };
        assert_eq!([output_with(0, one), output_with(0, -one)], [3 * ONE, -ONE]);
        assert_eq!([output_with(5, one), output_with(5, -one)], [3 * ONE, 0]);
    }
}
