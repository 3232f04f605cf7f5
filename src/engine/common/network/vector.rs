//! Arithmetic on rows of 16-bit numbers, in the processor's vector instructions.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

/// Runs an expression as compiled for the best instruction set of this processor, which `$simd` then stands for.
/// The result is the same on all of them. Only inlined code gains, so mark what it calls `#[inline(always)]`.
macro_rules! with_simd {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $work)
    };
}

pub(crate) use with_simd;

/// Stands for 1 in every weight, and in the sums of rows.
pub const ONE: i32 = 1 << 10;
/// The numbers that are worked on at once. A width is a multiple of this.
const LANES: usize = 32;

/// A row of weights, or a sum of rows. Sums wrap, so subtracting a row always undoes adding it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Vector<const WIDTH: usize>(pub [i16; WIDTH]);

impl<const WIDTH: usize> Vector<WIDTH> {
    pub const ZERO: Vector<WIDTH> = Vector([0; WIDTH]);
    const GROUPS: usize = WIDTH / LANES;

    #[inline(always)]
    fn group<S: Simd>(&self, simd: S, group: usize) -> i16x32<S> {
        i16x32::from_slice(simd, &self.0[group * LANES..][..LANES])
    }

    #[inline(always)]
    fn set_group<S: Simd>(&mut self, group: usize, numbers: i16x32<S>) {
        numbers.store_slice(&mut self.0[group * LANES..][..LANES]);
    }

    #[inline(always)]
    pub fn add(&mut self, simd: impl Simd, other: &Vector<WIDTH>) {
        for group in 0..Self::GROUPS {
            self.set_group(group, self.group(simd, group) + other.group(simd, group));
        }
    }

    #[inline(always)]
    pub fn subtract(&mut self, simd: impl Simd, other: &Vector<WIDTH>) {
        for group in 0..Self::GROUPS {
            self.set_group(group, self.group(simd, group) - other.group(simd, group));
        }
    }

    /// With every number held between 0 and [`ONE`].
    #[inline(always)]
    pub fn clipped(mut self, simd: impl Simd) -> Vector<WIDTH> {
        for group in 0..Self::GROUPS {
            self.set_group(group, self.group(simd, group).max(0).min(ONE as i16));
        }
        self
    }

    /// Divided by a power of two, and rounded.
    #[inline(always)]
    pub fn divided(mut self, simd: impl Simd, divisor: i16) -> Vector<WIDTH> {
        for group in 0..Self::GROUPS {
            self.set_group(group, (self.group(simd, group) + divisor / 2) >> divisor.ilog2());
        }
        self
    }

    /// Each half must be whole groups.
    #[inline(always)]
    pub fn with_halves_swapped(self, simd: impl Simd) -> Vector<WIDTH> {
        const { assert!(Self::GROUPS % 2 == 0) };
        let mut swapped = self;
        for group in 0..Self::GROUPS {
            swapped.set_group((group + Self::GROUPS / 2) % Self::GROUPS, self.group(simd, group));
        }
        swapped
    }

    #[inline(always)]
    pub fn dot(&self, simd: impl Simd, other: &Vector<WIDTH>) -> i32 {
        let mut sums = i32x16::splat(simd, 0);
        for group in 0..Self::GROUPS {
            sums += self.group(simd, group).pairwise_dot_product(other.group(simd, group));
        }
        sums.reduce_sum()
    }
}
