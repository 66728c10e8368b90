//! What holds of every stroke, tried on seeded random ones.

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::geometry::polygon::signed_area;
use crate::lasso::slack::gap::{self, Standard};

fn offset(reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(Vec2::from)
}

/// Generates strokes that range from a tremor to far off the field, and some on a grid so that points
/// coincide and line up.
fn scribble() -> impl Strategy<Value = Vec<Vec2>> {
    let on_grid = offset(3.0).prop_map(|point| point.round() * 100.0);
    prop_oneof![vec(offset(30.0), 1..80), vec(offset(500.0), 1..80), vec(offset(3e7), 1..80), vec(on_grid, 1..80)]
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn any_shaky_oval_catches_what_is_at_its_centre(
        width in 50.0..400.0f32,
        stretch in 1.0..2.0f32,
        from in 0.0..360.0f32,
        sweep in prop_oneof![335.0..450.0f32, -450.0..-335.0f32],
        shakes in vec(offset(4.0), 9..200),
    ) {
        let oval = curve(from, sweep, shakes.len() - 1, |angle| CENTRE + towards(angle) * vec2(width, width * stretch));
        let path: Vec<_> = oval.iter().zip(&shakes).map(|(&point, &shake)| point + shake).collect();
        prop_assert!(Finger::stroke(&path).caught(CENTRE));
    }

    #[test]
    fn a_clover_whose_leaves_miss_the_centre_catches_each_herd(from in 0.0..60.0f32, drift in offset(40.0)) {
        let rose = |angle: f32| CENTRE + 400.0 * towards(3.0 * angle).x * towards(angle) + drift * angle / 180.0;
        let herds = &arc(CENTRE, 270.0, 0.0, 360.0, 3)[1..];
        prop_assert!(Finger::stroke(&curve(from, 180.0, 120, rose)).caught_apart(herds));
    }

    #[test]
    fn a_stroke_with_no_loop_is_past_the_limit_that_its_miss_names(
        path in prop_oneof![scribble(), (10.0..400.0f32, 5.0..400.0f32, 30.0..400.0f32).prop_map(|(width, height, sweep)| {
            curve(0.0, sweep, 50, |angle| CENTRE + towards(angle) * vec2(width, height))
        })],
    ) {
        let finger = Finger::stroke(&path);
        let is_past = match finger.slack.nearest_miss() {
            Miss::Thin { girth, least } => girth < least,
            Miss::Open { gap, most } => gap > most * 0.9999,
            Miss::LittleTurn { degrees, least } => degrees < least,
            Miss::RoundNothing => true,
            Miss::ReeledIn => false,
        };
        prop_assert!(is_past || !finger.loops.is_empty(), "{:?}", finger.slack.nearest_miss());
    }

    #[test]
    fn an_open_circle_is_told_its_own_gap(radius in 80.0..400.0f32, sweep in 190.0..275.0f32) {
        let path = arc(CENTRE, radius, 0.0, sweep, 60);
        let Miss::Open { gap, .. } = Finger::stroke(&path).slack.nearest_miss() else { panic!("it is open") };
        prop_assert!((gap / path[0].distance(path[60]) - 1.0).abs() < 0.01);
    }

    #[test]
    fn a_resting_thumb_makes_no_loop(path in vec(offset(20.0), 1..300)) {
        prop_assert_eq!(Finger::stroke(&path).closings(), []);
    }

    #[test]
    fn the_slack_stays_valid_through_any_scribble(path in scribble(), reel in prop::option::of(0.0..200.0f32)) {
        let mut finger = Finger::default();
        let mut oldest = 0;
        for to in path {
            finger.loops.clear();
            finger.draw(&[to]);
            prop_assert!(finger.loops.is_sorted_by_key(|(_, outline)| signed_area(outline).abs()));
            prop_assert!(finger.loops.iter().all(|(_, outline)| outline.len() >= 3));
            if let Some(length) = reel {
                finger.slack.reel_in(length);
            }

            let points = finger.slack.points();
            let measured = crate::geometry::path::length(points);
            prop_assert_eq!(points.last(), Some(&to));
            prop_assert!((finger.slack.length() - measured).abs() <= 0.01 + measured * 1e-3);
            prop_assert!((oldest..=finger.stamp).contains(&finger.slack.oldest_stamp()));
            oldest = finger.slack.oldest_stamp();
        }
    }

    #[test]
    fn the_quick_look_at_the_tip_agrees_with_the_lift(path in scribble()) {
        let finger = Finger::drawing(&path);
        for standard in [Standard::FIRST, Standard::FURTHER] {
            let lifted = gap::close_on_lift(finger.slack.points(), standard, |_| true).tip.ok();
            prop_assert_eq!(gap::junction_of_tip(finger.slack.points(), standard), lifted.map(|tip| tip.junction));
        }
    }

    #[test]
    fn a_promised_join_is_kept(path in scribble()) {
        let mut finger = Finger::drawing(&path);
        let promised = finger.slack.would_close();
        finger.loops.clear();
        finger.lift();
        prop_assert!(promised.is_none_or(|junction| finger.loops.iter().any(|(_, outline)| outline[0] == junction)));
    }
}
