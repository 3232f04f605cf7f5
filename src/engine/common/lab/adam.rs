//! The Adam optimiser, without its correction for the first steps.

/// What it remembers about one weight.
#[derive(Clone, Copy, Default)]
pub struct Adam {
    mean_slope: f32,
    mean_square: f32,
}

impl Adam {
    /// Moves the weight against `slope`, the gradient of the loss on one batch.
    #[inline(always)]
    pub fn step(&mut self, weight: &mut f32, slope: f32, rate: f32) {
        // Means that faded to almost nothing would be subnormal numbers, which are slow.
        let slope = slope + 1e-15;
        self.mean_slope += 0.1 * (slope - self.mean_slope);
        self.mean_square += 0.01 * (slope * slope - self.mean_square);
        *weight -= rate * self.mean_slope / (self.mean_square.sqrt() + 1e-6);
    }
}
