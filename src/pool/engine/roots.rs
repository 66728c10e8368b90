//! Finds when a gap, given as a polynomial in time, first closes.
//!
//! Roots are bracketed, not taken from the formula for a quartic. That formula loses or invents contacts when the
//! leading terms vanish (two balls rolling the same way) and when two roots nearly coincide (a graze).

/// The step, in seconds, below which the search for a root stops. Newton's method doubles its digits each step, so a
/// root is far better than its last step.
const LAST_STEP: f64 = 1e-12;

/// The most steps in a search: enough for halving alone to bring any bracket down to `LAST_STEP`.
const MAX_STEPS: usize = 64;

/// Returns the first time in `0..=horizon` at which a gap is at or below zero and falling. `gap[n]` multiplies tⁿ.
///
/// Small roots are never thrown away, since that would let a ball pass through one that it touches. It is the
/// direction of the gap that tells a contact about to happen from one just resolved.
pub fn first_closing(gap: [f64; 5], horizon: f64) -> Option<f64> {
    let slope = [gap[1], 2.0 * gap[2], 3.0 * gap[3], 4.0 * gap[4]];
    let bends = quadratic_roots([slope[1], 2.0 * slope[2], 3.0 * slope[3]]).into_iter().flatten();
    let (mut from, mut fell) = (0.0, slope[0] < 0.0);
    // Between bends the slope only rises or only drops, so each stretch has at most one falling part.
    for to in bends.filter(|&time| 0.0 < time && time < horizon).chain([horizon]) {
        let falls = value(&slope, to) < 0.0;
        let falling = match (fell, falls) {
            (true, true) => Some((from, to)),
            (true, false) => Some((from, crossing(&slope.map(|term| -term), from, to))),
            (false, true) => Some((crossing(&slope, from, to), to)),
            (false, false) => None,
        };
        if let Some((top, bottom)) = falling
            && value(&gap, bottom) < 0.0
        {
            return Some(crossing(&gap, top, bottom));
        }
        (from, fell) = (to, falls);
    }
    None
}

/// Returns the real roots in rising order, computed without cancellation. If the last term is zero, one of them is
/// infinite.
pub fn quadratic_roots([constant, linear, square]: [f64; 3]) -> Option<[f64; 2]> {
    let discriminant = linear * linear - 4.0 * square * constant;
    (discriminant > 0.0).then(|| {
        let sum = -0.5 * (linear + discriminant.sqrt().copysign(linear));
        let (one, other) = (sum / square, constant / sum);
        if one < other { [one, other] } else { [other, one] }
    })
}

fn value<const N: usize>(terms: &[f64; N], time: f64) -> f64 {
    value_and_slope(terms, time).0
}

fn value_and_slope<const N: usize>(terms: &[f64; N], time: f64) -> (f64, f64) {
    let (mut value, mut slope) = (terms[N - 1], 0.0);
    for term in terms[..N - 1].iter().rev() {
        slope = slope * time + value;
        value = value * time + term;
    }
    (value, slope)
}

/// Returns the time at which a polynomial that falls from `early` to `late` reaches zero, or `early` itself if it
/// already has.
fn crossing<const N: usize>(terms: &[f64; N], mut early: f64, mut late: f64) -> f64 {
    let mut time = early;
    for _ in 0..MAX_STEPS {
        let (value, slope) = value_and_slope(terms, time);
        if value > 0.0 {
            early = time;
        } else {
            late = time;
        }
        let newton = time - value / slope;
        let next = if (early..=late).contains(&newton) { newton } else { 0.5 * (early + late) };
        if (next - time).abs() < LAST_STEP {
            return next;
        }
        time = next;
    }
    time
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::pool::tests::seeded;

    fn with_roots(roots: [f64; 4]) -> [f64; 5] {
        roots.into_iter().fold([1.0, 0.0, 0.0, 0.0, 0.0], |terms, root| {
            std::array::from_fn(|power| power.checked_sub(1).map_or(0.0, |lower| terms[lower]) - root * terms[power])
        })
    }

    #[test]
    fn a_closed_gap_is_a_contact_only_while_it_falls() {
        assert_eq!(first_closing([0.0, -1.0, 0.0, 0.0, 0.0], 1.0), Some(0.0));
        assert_eq!(first_closing([0.0, 0.0, -1.0, 0.0, 0.0], 1.0), Some(0.0));
        assert_eq!(first_closing([-1e-15, 1.0, 0.0, 0.0, 0.0], 1.0), None);
        assert_eq!(first_closing([0.0; 5], 1.0), None);
    }

    #[test]
    fn a_graze_is_told_from_a_near_miss() {
        let passing = |nearest: f64| first_closing([1.0 + nearest, -2.0, 1.0, 0.0, 0.0], 3.0);
        assert!((passing(-1e-12).unwrap() - (1.0 - 1e-6)).abs() < 1e-9);
        assert_eq!(passing(1e-12), None);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_first_falling_root_within_the_horizon_is_found(
            first in -3.0..2.0f64,
            steps in prop::array::uniform3(0.01..1.5f64),
            horizon in 0.1..5.0f64,
        ) {
            let [a, b, c] = steps;
            let roots = [first, first + a, first + a + b, first + a + b + c];
            let gap = with_roots(roots);
            prop_assume!(gap[0] > 0.0);
            let expected = [roots[0], roots[2]].into_iter().find(|root| (0.0..horizon).contains(root));
            let found = first_closing(gap, horizon);
            prop_assert_eq!(found.is_some(), expected.is_some());
            prop_assert!((found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-8);
        }
    }
}
