//! The triangle of fifteen balls that opens a game of eight-ball.

use glam::DVec2;

use super::{EIGHT, Group};
use crate::dice::Dice;
use crate::pool::cue::direction;
use crate::pool::layout::{BALLS, Layout};
use crate::pool::table::Table;

/// The mean gap between neighbours, in metres. In a perfectly tight rack the break would hang on the order of ties.
const GAP: f64 = 1.75e-4;

/// How far a ball may lie from its place, in metres, which gives gaps of 0.05 to 0.3 mm.
const STRAY: f32 = 6.25e-5;

/// The place in the middle of the rack. Places are counted row by row from the front.
const MIDDLE: usize = 4;
const BACK_CORNERS: [usize; 2] = [10, 14];

/// Returns a shuffled rack on the foot spot, with the cue ball on the head spot.
pub fn rack(table: &Table, dice: &mut Dice) -> Layout {
    let pitch = (table.ball_width() + GAP) * DVec2::new(1.0, 0.75_f64.sqrt());
    let places = (0..5).flat_map(|row| (0..=row).map(move |place| (f64::from(place), f64::from(row))));
    let mut layout = Layout::default().with_cue_ball(table.head_spot());
    for (ball, (place, row)) in order(dice).into_iter().zip(places) {
        let stray = direction(dice.between(0.0, std::f32::consts::TAU).into()) * f64::from(dice.between(0.0, STRAY));
        layout.0[ball] = Some(table.rack_front() + DVec2::new(place - row / 2.0, row) * pitch + stray);
    }
    layout
}

/// Returns the ball in each place: the eight in the middle, one of each group at the back corners, and the rest by
/// chance.
fn order(dice: &mut Dice) -> [usize; BALLS - 1] {
    let mut order = std::array::from_fn(|place| place + 1);
    order.swap(EIGHT - 1, MIDDLE);
    let past_middle = |place: usize| place + usize::from(place >= MIDDLE);
    for place in (1..order.len() - 1).rev() {
        order.swap(past_middle(place), past_middle(dice.pick(place + 1)));
    }
    let [left, right] = BACK_CORNERS;
    let wanted = Group::of(order[left]).map(Group::other);
    if let Some(place) = order.iter().rposition(|&ball| Group::of(ball) == wanted) {
        order.swap(place, right);
    }
    order
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::pool::tests::{played, seeded};
    use crate::pool::{Stroke, check_layout, heading};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_full_pull_straight_up_the_green_scatters_the_rack(seed: u64) {
            let stroke = Stroke { heading: heading(DVec2::Y), power: 1.0, tip: DVec2::ZERO };
            let outcome = played(Table::green(), &rack(Table::green(), &mut Dice::new(seed)), stroke);
            prop_assert!(outcome.cushioned.or(outcome.potted()).len() > 4);
        }

        #[test]
        fn the_eight_is_in_the_middle_and_each_group_has_a_back_corner(seed: u64) {
            let table = Table::green();
            let layout = rack(table, &mut Dice::new(seed));
            prop_assert_eq!((layout.iter().count(), check_layout(table, &layout)), (BALLS, Ok(())));
            let eight = layout.get(EIGHT).unwrap();
            let within = |widths: f64| {
                layout.iter().skip(1).filter(move |(_, at)| at.distance(eight) < widths * table.ball_width())
            };
            prop_assert_eq!(within(1.01).count(), 7);
            prop_assert!((eight.x - table.width / 2.0).abs() < 1e-3);
            let is_corner = |at: DVec2| (at.x - eight.x).abs() > 1.9 * table.ball_width();
            let corners = within(3.0).filter(|&(_, at)| is_corner(at));
            let corners: Vec<_> = corners.map(|(ball, _)| Group::of(ball)).collect();
            prop_assert!(corners.len() == 2 && corners[0] != corners[1]);
        }
    }
}
