//! The named tricks that earn a Bedtime table's third star.

use serde::Deserialize;

use super::layout::CUE_BALL;
use super::outcome::Outcome;
use super::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Trick {
    /// A ball drops after coming off a rail. Brushing a rail that leads to that pocket does not count.
    Bank,
    /// The cue ball comes off a rail before it hits anything, and then a ball drops.
    Kick,
    /// A ball drops that was set going by another object ball.
    Combination,
    /// Two or more drop in one shot.
    TwoInOne,
    /// A ball drops at least half the table's length from where it lay.
    LongShot,
}

impl Trick {
    pub const ALL: [Self; 5] = [Self::Bank, Self::Kick, Self::Combination, Self::TwoInOne, Self::LongShot];

    /// Returns whether a shot did this trick. A shot that pots the cue ball does no trick.
    pub fn is_shown_by(self, table: &Table, outcome: &Outcome) -> bool {
        let potted = outcome.potted();
        let shown_by_ball = |ball: usize| {
            let journey = &outcome.journeys[ball];
            let (Some(pocket), Some(start)) = (journey.pocket, outcome.start.get(ball)) else { return false };
            let mut rails = table.border.rails.iter().zip(journey.rails);
            let mouth = table.border.mouths.get(pocket);
            match self {
                Self::Bank => rails.any(|(rail, touched)| touched && !rail.pockets.contains(&pocket)),
                Self::Kick => outcome.rail_first,
                Self::Combination => journey.first_met.is_some_and(|met| met != CUE_BALL),
                Self::TwoInOne => potted.len() >= 2,
                Self::LongShot => mouth.is_some_and(|mouth| start.distance(mouth.target) >= table.length / 2.0),
            }
        };
        !outcome.scratched() && potted.iter().any(shown_by_ball)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pool::EventKind::{self, Ball, Jaw, Pocket, Rail};
    use crate::pool::tests::{layout, outcome_of};

    /// Returns the tricks that these events show. Pocket 0 is at the origin, between rails 0 and 5, and pocket 5 is the
    /// far corner.
    fn tricks(events: &[(usize, EventKind)]) -> Vec<Trick> {
        let outcome = outcome_of(layout(&[(0.5, 0.5), (0.3, 0.3), (0.2, 0.2)]), events);
        Trick::ALL.into_iter().filter(|trick| trick.is_shown_by(Table::green(), &outcome)).collect()
    }

    #[test]
    fn a_plain_pot_is_no_trick_even_off_its_own_rail_and_jaw() {
        assert_eq!(tricks(&[(0, Ball(1)), (1, Rail(5)), (1, Jaw(0)), (0, Rail(2)), (1, Pocket(0))]), []);
    }

    #[test]
    fn a_pot_off_a_far_rail_is_a_bank() {
        assert_eq!(tricks(&[(0, Ball(1)), (1, Rail(1)), (1, Pocket(0))]), [Trick::Bank]);
    }

    #[test]
    fn a_rail_before_the_hit_is_a_kick_if_a_ball_drops() {
        assert_eq!(tricks(&[(0, Rail(1)), (0, Ball(1)), (1, Pocket(0))]), [Trick::Kick]);
        assert_eq!(tricks(&[(0, Rail(1)), (0, Ball(1))]), []);
    }

    #[test]
    fn a_combination_pots_the_second_ball_and_not_the_first() {
        assert_eq!(tricks(&[(0, Ball(1)), (1, Ball(2)), (2, Pocket(0))]), [Trick::Combination]);
        assert_eq!(tricks(&[(0, Ball(1)), (1, Ball(2)), (1, Pocket(0))]), []);
    }

    #[test]
    fn two_pots_are_two_in_one() {
        assert_eq!(tricks(&[(0, Ball(1)), (0, Ball(2)), (1, Pocket(1)), (2, Pocket(0))]), [Trick::TwoInOne]);
    }

    #[test]
    fn a_pot_in_a_far_pocket_is_a_long_shot() {
        assert_eq!(tricks(&[(0, Ball(1)), (1, Pocket(5))]), [Trick::LongShot]);
    }

    #[test]
    fn potting_the_cue_ball_spoils_a_trick() {
        assert_eq!(tricks(&[(0, Ball(1)), (1, Pocket(5)), (0, Pocket(2))]), []);
    }
}
