//! Arithmetic on rows of real numbers, in the processor's vector instructions.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

/// The numbers that are worked on at once. A width is a multiple of twice this.
const LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Floats<const WIDTH: usize>(pub [f32; WIDTH]);

impl<const WIDTH: usize> Floats<WIDTH> {
    pub const ZERO: Floats<WIDTH> = Floats([0.0; WIDTH]);
    const GROUPS: usize = WIDTH / LANES;

    #[inline(always)]
    fn group<S: Simd>(&self, simd: S, group: usize) -> f32x16<S> {
        f32x16::from_slice(simd, &self.0[group * LANES..][..LANES])
    }

    #[inline(always)]
    fn set_group<S: Simd>(&mut self, group: usize, numbers: f32x16<S>) {
        numbers.store_slice(&mut self.0[group * LANES..][..LANES]);
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, simd: impl Simd, other: &Floats<WIDTH>, factor: f32) {
        for group in 0..Self::GROUPS {
            self.set_group(group, self.group(simd, group) + other.group(simd, group) * factor);
        }
    }

    #[inline(always)]
    pub fn dot(&self, simd: impl Simd, other: &Floats<WIDTH>) -> f32 {
        let mut sums = f32x16::splat(simd, 0.0);
        for group in 0..Self::GROUPS {
            sums += self.group(simd, group) * other.group(simd, group);
        }
        sums.reduce_sum()
    }

    /// With every number held between 0 and 1.
    #[inline(always)]
    pub fn clipped(mut self, simd: impl Simd) -> Floats<WIDTH> {
        for group in 0..Self::GROUPS {
            self.set_group(group, self.group(simd, group).max(0.0).min(1.0));
        }
        self
    }

    /// The slopes by some sums, if these are the slopes by their [`Floats::clipped`] values.
    #[inline(always)]
    pub fn through_clip(mut self, simd: impl Simd, sums: &Floats<WIDTH>) -> Floats<WIDTH> {
        for group in 0..Self::GROUPS {
            let sums = sums.group(simd, group);
            let is_unclipped = sums.simd_gt(0.0) & sums.simd_lt(1.0);
            self.set_group(group, is_unclipped.select(self.group(simd, group), f32x16::splat(simd, 0.0)));
        }
        self
    }

    #[inline(always)]
    pub fn with_halves_swapped(self, simd: impl Simd) -> Floats<WIDTH> {
        let mut swapped = self;
        for group in 0..Self::GROUPS {
            swapped.set_group((group + Self::GROUPS / 2) % Self::GROUPS, self.group(simd, group));
        }
        swapped
    }
}
