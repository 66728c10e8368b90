//! Which shapes are loops, and what they catch.

use super::*;

#[test]
fn a_full_circle_closes_before_the_lift_however_few_its_samples() {
    for steps in [6, 7, 8, 20, 400] {
        for radius in [50.0, 150.0, 400.0] {
            let mut finger = Finger::drawing(&arc(CENTRE, radius, 10.0, 360.0, steps));
            assert_eq!(finger.closings(), [Closing::Start], "{steps} steps at {radius} u");
            finger.lift();
            assert_eq!(finger.loops.len(), 1);
        }
    }
}

#[test]
fn closing_on_the_start_encloses_what_the_full_circle_would() {
    for radius in [100.0, 200.0, 400.0] {
        let finger = Finger::drawing(&arc(CENTRE, radius, 0.0, 360.0, 300));
        assert!(arc(CENTRE, 0.97 * radius, 0.0, 360.0, 180).into_iter().all(|animal| finger.caught(animal)));
    }
}

#[test]
fn a_rectangle_of_five_samples_closes() {
    let path = corners(&[(0, 0), (300, 0), (300, 200), (0, 200), (0, 0)]);
    assert_eq!(Finger::stroke(&path).loops, [(Closing::Start, path[..4].to_vec())]);
}

#[test]
fn a_long_step_that_passes_the_start_closes_on_it() {
    let path = corners(&[(0, 0), (300, 0), (300, 300), (-40, 300), (-40, -500)]);
    let finger = Finger::drawing(&path);
    assert_eq!(finger.closings(), [Closing::Start]);
    assert_eq!(finger.slack.points(), [path[0], path[4]]);
}

#[test]
fn a_crossing_is_cut_out_and_leaves_its_junction() {
    let finger = Finger::drawing(&corners(&[(-600, 0), (200, 0), (200, 200), (0, 200), (0, -300)]));
    assert_eq!(finger.loops, [(Closing::Crossing, corners(&[(0, 0), (200, 0), (200, 200), (0, 200)]))]);
    assert_eq!(finger.slack.points(), corners(&[(-600, 0), (0, 0), (0, -300)]));
    assert_eq!(finger.slack.length(), 900.0);
}

#[test]
fn lifting_early_closes_where_it_was_promised() {
    for steps in [6, 100] {
        let path = arc(CENTRE, 200.0, 0.0, -300.0, steps);
        let mut finger = Finger::drawing(&path);
        assert_eq!(finger.slack.would_close(), Some(path[0]));
        finger.lift();
        assert_eq!(finger.closings(), [Closing::Lift]);
    }
}

#[test]
fn lifting_closes_a_loop_at_the_end_of_a_long_approach() {
    let path = [vec![CENTRE + vec2(100.0, -700.0)], arc(CENTRE, 100.0, 0.0, 325.0, 40)].concat();
    assert!(Finger::stroke(&path).caught(CENTRE));
}

#[test]
fn open_shapes_and_slivers_are_no_loops() {
    let shapes = [
        ("V", corners(&[(0, 0), (150, 400), (300, 0)])),
        ("narrow V", corners(&[(0, 0), (50, 700), (100, 0)])),
        ("L", corners(&[(0, 0), (0, 400), (300, 400)])),
        ("U", corners(&[(0, 0), (0, 400), (300, 400), (300, 0)])),
        ("narrow U", corners(&[(0, 0), (0, 800), (80, 800), (80, 0)])),
        ("C", arc(CENTRE, 200.0, 45.0, 270.0, 40)),
        ("zigzag", corners(&[(0, 0), (400, 40), (0, 80), (400, 120), (0, 160), (400, 200)])),
        ("there and back", corners(&[(0, 0), (500, 200), (0, 0), (500, 200)])),
        ("sliver", corners(&[(0, 0), (600, 0), (600, 15), (0, 15), (0, -10)])),
        ("curl", arc(CENTRE, 20.0, 0.0, 720.0, 40)),
    ];
    for (name, path) in shapes {
        assert_eq!(Finger::stroke(&path).closings(), [], "{name}");
        assert_eq!(Finger::stroke(&by_pixels(&path)).closings(), [], "slow {name}");
    }
}

#[test]
fn a_figure_eight_catches_two_herds_wherever_it_begins() {
    let eight = |angle: f32| CENTRE + vec2(150.0 * towards(2.0 * angle).y, 350.0 * towards(angle).y);
    let herds = [CENTRE - 230.0 * Vec2::Y, CENTRE + 230.0 * Vec2::Y];
    for from in (0..360).step_by(5) {
        for (sweep, steps) in [(360.0, 16), (360.0, 200), (345.0, 60), (380.0, 60)] {
            let finger = Finger::stroke(&curve(from as f32, sweep, steps, eight));
            assert!(finger.caught_apart(&herds), "from {from} through {sweep} in {steps}");
        }
    }
}

#[test]
fn a_clover_catches_a_herd_in_each_leaf() {
    // The clovers are rose curves, whose leaves all pass through the centre.
    for (petals, sweep, leaves) in [(3.0, 180.0, 3), (2.0, 360.0, 4)] {
        let rose = |angle: f32| CENTRE + 400.0 * towards(petals * angle).x * towards(angle);
        let herds = &arc(CENTRE, 270.0, 0.0, 360.0, leaves)[1..];
        for from in (0..90).step_by(3) {
            for steps in [41, 120, 500] {
                let finger = Finger::stroke(&curve(from as f32, sweep, steps, rose));
                assert!(finger.caught_apart(herds), "{leaves} leaves from {from} in {steps}");
            }
        }
    }
}

#[test]
fn two_herds_are_circled_in_one_stroke() {
    let herds = [vec2(300.0, 400.0), vec2(300.0, 1100.0)];
    for first in [315.0, 335.0, 360.0, 390.0] {
        for second in [315.0, 360.0, 390.0, -330.0, -390.0] {
            for steps in [8, 80] {
                let path = [arc(herds[0], 150.0, 30.0, first, steps), arc(herds[1], 150.0, -45.0, second, steps)];
                assert!(Finger::stroke(&path.concat()).caught_apart(&herds), "{first} then {second} in {steps}");
            }
        }
    }
}

#[test]
fn going_on_round_makes_one_loop_a_lap() {
    for laps in 1..5 {
        let finger = Finger::stroke(&arc(CENTRE, 200.0, 0.0, 360.0 * laps as f32 + 90.0, 77 * laps));
        assert_eq!(finger.loops.len(), laps);
        assert!(finger.loops.iter().all(|(_, outline)| contains(outline, CENTRE)));
    }
}

#[test]
fn loops_that_close_at_once_come_smallest_first() {
    // The last step closes the large loop, and then the small one.
    let path = corners(&[(-300, 0), (100, 0), (100, 200), (-200, 200), (-200, 700), (0, 700), (0, -200)]);
    let finger = Finger::drawing(&path);
    assert_eq!(finger.loops.len(), 2);
    assert!(contains(&finger.loops[0].1, vec2(50.0, 100.0)));
}

#[test]
fn a_mouse_may_cross_at_a_vertex_or_retrace_itself() {
    let paths = [
        corners(&[(-400, 0), (0, 0), (200, 0), (200, 200), (0, 200), (0, 0), (0, -300)]),
        corners(&[(-400, 0), (200, 0), (200, 200), (0, 200), (0, 0), (-400, 0)]),
        corners(&[(-300, -200), (0, 0), (200, 0), (200, 200), (0, 200), (0, 0), (-300, -200)]),
        corners(&[(0, 0), (200, 0), (500, 0), (200, 0), (200, 200), (200, 80), (200, 200), (0, 200), (0, 0)]),
    ];
    for path in paths.into_iter().flat_map(|path| [by_pixels(&path), path]) {
        let finger = Finger::stroke(&path);
        assert_eq!(finger.loops.len(), 1, "{path:?}");
        assert!(finger.caught(vec2(100.0, 100.0)));
    }
}
