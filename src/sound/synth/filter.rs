//! A two-pole state-variable filter with trapezoidal integrators, which stays stable while it is swept.

use std::f32::consts::PI;

#[derive(Clone, Copy, Default)]
pub struct Filter {
    /// The integrators' gain.
    rate: f32,
    damping: f32,
    /// The factor that solves the loop through both integrators without a delay.
    feedback: f32,
    state: [f32; 2],
}

/// One point of the input, split three ways. Each has a gain of 1 where it passes.
pub struct Bands {
    pub low: f32,
    pub band: f32,
    pub high: f32,
}

impl Filter {
    /// Makes a filter. `centre` is in cycles per point, below 0.5. A `sharpness` (Q) of 0.7 has no resonance.
    pub fn new(centre: f32, sharpness: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(centre, sharpness);
        filter
    }

    pub fn tune(&mut self, centre: f32, sharpness: f32) {
        self.rate = libm::tanf(PI * centre.min(0.45));
        self.damping = 1.0 / sharpness;
        self.feedback = 1.0 / (1.0 + self.rate * (self.rate + self.damping));
    }

    #[inline]
    pub fn pass(&mut self, input: f32) -> Bands {
        let [first, second] = self.state;
        let high = (input - (self.rate + self.damping) * first - second) * self.feedback;
        let band = self.rate * high + first;
        let low = self.rate * band + second;
        self.state = [2.0 * band - first, 2.0 * low - second];
        Bands { low, band: band * self.damping, high }
    }
}
