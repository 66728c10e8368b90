use super::*;
use crate::geometry::polygon::{contains, signed_area};
use crate::input::Viewport;
use crate::paint::{Art, Atlas, Picture, Scratch};
use crate::seeded;
use glam::vec2;
use proptest::prelude::*;

/// Returns the sum of the triangles' own areas, so that one folded back or drawn twice would show.
fn area(dial: Dial, region: Rect, progress: f32) -> f32 {
    let fan = dial.fan(region, progress);
    let points = fan.points();
    (2..points.len()).map(|last| signed_area(&[0, last - 1, last].map(|at| points[at] - points[0])).abs()).sum()
}

fn region_and_sweep() -> impl Strategy<Value = (Rect, Sweep)> {
    // Pivots fall on an edge, on a corner, inside and outside.
    let share = || prop_oneof![Just(0.0), Just(1.0), Just(0.5), -0.3..1.3f32];
    let region = (-500.0..500.0f32, -500.0..500.0f32, 4.0..900.0f32, 4.0..900.0f32);
    (region, share(), share(), 0..10usize).prop_map(|((x, y, width, height), across, down, kind)| {
        let region = Rect::new(x, y, width, height);
        let pivot = region.at(across, down);
        let bars = [Sweep::Rightward, Sweep::Leftward, Sweep::Downward, Sweep::Upward];
        let radial = if kind % 2 == 0 { Sweep::Clockwise(pivot) } else { Sweep::Anticlockwise(pivot) };
        (region, bars.get(kind).copied().unwrap_or(radial))
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_area_grows_from_nothing_to_the_whole_sprite((region, sweep) in region_and_sweep()) {
        let (dial, whole) = (Dial::new(sweep), region.width() * region.height());
        prop_assert_eq!(area(dial, region, 0.0), 0.0);
        let mut before = 0.0;
        for step in 1..=400 {
            let progress = step as f32 / 400.0;
            let now = area(dial, region, progress);
            prop_assert!(now >= before - whole * 1e-4, "shrank at {progress}");
            prop_assert!(dial.fan(region, progress).points().iter().all(|&point| region.grown(1e-3).contains(point)));
            before = now;
        }
        prop_assert!((before - whole).abs() <= whole * 1e-4);
    }

    #[test]
    fn a_reversed_dial_shows_exactly_the_rest((region, sweep) in region_and_sweep(), progress in 0.0..=1.0f32) {
        let (dial, whole) = (Dial::new(sweep), region.width() * region.height());
        let together = area(dial, region, progress) + area(dial.reversed(), region, progress);
        prop_assert!((together - whole).abs() <= whole * 1e-3);
    }

    #[test]
    fn a_point_shows_once_the_hand_has_passed_it(
        pivot in (1.0..99.0f32, 1.0..59.0f32),
        point in (1.0..99.0f32, 1.0..59.0f32),
        progress in 0.0..1.0f32,
    ) {
        let (region, pivot, point) = (Rect::new(0.0, 0.0, 100.0, 60.0), Vec2::from(pivot), Vec2::from(point));
        let turn = ((point.x - pivot.x).atan2(pivot.y - point.y) / TAU).rem_euclid(1.0);
        for (sweep, turn) in [(Sweep::Clockwise(pivot), turn), (Sweep::Anticlockwise(pivot), 1.0 - turn)] {
            let shows = contains(Dial::new(sweep).fan(region, progress).points(), point);
            prop_assert!(shows == (turn < progress) || (turn - progress).abs() < 1e-3);
        }
    }
}

#[test]
fn wild_progress_is_held_at_the_ends() {
    let region = Rect::new(-5.0, -5.0, 10.0, 10.0);
    let areas = [-3.0, f32::NAN, f32::NEG_INFINITY, 7.0, f32::INFINITY].map(|wild| area(Dial::CLOCKWISE, region, wild));
    assert_eq!(areas, [0.0, 0.0, 0.0, 100.0, 100.0]);
}

#[test]
fn the_sprite_is_uncovered_and_never_stretched() {
    let (mut atlas, mut picture) = (Atlas::for_density(2.0), Picture::default());
    let mut scratch = Scratch::default();
    let mut canvas = Canvas::new(&mut picture, &mut scratch, &mut atlas, &Viewport::default());
    canvas.sprite(Art::LionFace, vec2(200.0, 300.0));
    canvas.dial(Art::LionFace, vec2(200.0, 300.0), Dial::new(Sweep::Clockwise(vec2(30.0, -20.0))), 0.7);
    let (whole, swept) = picture.vertices.split_at(8);
    let texels_per_point = (whole[4].texel - whole[0].texel) / (whole[4].at - whole[0].at);
    assert!(swept.len() >= 5);
    for vertex in swept {
        assert!(vertex.texel.distance(whole[0].texel + (vertex.at - whole[0].at) * texels_per_point) < 0.01);
    }
}

#[test]
fn a_glide_turns_from_where_it_is_and_arrives_on_time() {
    let mut glide = Glide::new(0.0, 1.0);
    glide.send(100.0, 5.0);
    let half_way = glide.at(5.5);
    glide.send(10.0, 5.5);
    assert_eq!((half_way, glide.at(5.5), glide.at(6.5)), (75.0, 75.0, 10.0));
}
