//! The smooth curve through a list of a clip's keys.

/// A Catmull-Rom curve through evenly spaced keys. Between two equal keys it stays level, so that a held pose is still.
pub struct Spline {
    /// The coefficients of the cubic that begins at each key, the constant first.
    pieces: Box<[[f32; 4]]>,
    /// How many pieces one play passes through.
    span: f32,
}

impl Spline {
    /// Makes the curve, which goes on from the last key to the first if it `repeats`. With no keys it stays at 0.
    pub(super) fn through(keys: &[f32], repeats: bool) -> Self {
        let last = keys.len().saturating_sub(1);
        let next = |index: usize| if index < last { index + 1 } else { last * usize::from(!repeats) };
        let slope =
            |before: f32, at: f32, after: f32| if at == before || at == after { 0.0 } else { (after - before) / 2.0 };
        let piece = |index: usize| {
            let previous = if index > 0 { index - 1 } else { last * usize::from(repeats) };
            let [a, b, c, d] = [previous, index, next(index), next(next(index))].map(|index| keys[index]);
            let (leaving, arriving) = (slope(a, b, c), slope(b, c, d));
            [b, leaving, 3.0 * (c - b) - 2.0 * leaving - arriving, 2.0 * (b - c) + leaving + arriving]
        };
        Self { pieces: (0..keys.len()).map(piece).collect(), span: (last + usize::from(repeats)) as f32 }
    }

    /// Returns its value at `plays` of the way through the clip, from 0 to 1.
    #[inline]
    pub fn at(&self, plays: f32) -> f32 {
        let Some(last) = self.pieces.len().checked_sub(1) else { return 0.0 };
        // Conversions between floats and 32-bit integers are single instructions on every processor.
        let place = plays * self.span;
        let index = (place as u32).min(last as u32);
        let ([constant, linear, square, cube], t) = (self.pieces[index as usize], place - index as f32);
        constant + t * (linear + t * (square + t * cube))
    }

    #[cfg(test)]
    pub fn key_count(&self) -> usize {
        self.pieces.len()
    }
}
