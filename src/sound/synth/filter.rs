//! A two-pole state-variable filter with trapezoidal integrators, which stays stable while it is swept.

use std::f32::consts::PI;

#[derive(Clone, Copy, Default)]
pub struct Filter {
    damping: f32,
    /// The factor that solves the loop through both integrators without a delay, times their gain to the power of 0, 1
    /// and 2. With these worked out ahead, each point waits on the last for only a few operations.
    gains: [f32; 3],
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
        let rate = libm::tanf(PI * centre.min(0.45));
        self.damping = 1.0 / sharpness;
        let feedback = 1.0 / (1.0 + rate * (rate + self.damping));
        self.gains = [feedback, feedback * rate, feedback * rate * rate];
    }

    #[inline]
    pub fn pass(&mut self, input: f32) -> Bands {
        let ([first, second], [none, once, twice]) = (self.state, self.gains);
        let drive = input - second;
        let (band, low) = ((none * first + once * drive) * self.damping, second + once * first + twice * drive);
        self.state =
            [(2.0 * none - 1.0) * first + 2.0 * once * drive, second + 2.0 * once * first + 2.0 * twice * drive];
        Bands { low, band, high: input - band - low }
    }
}
