//! What must hold throughout any shot: no overlap, no escape, no gain of energy, and an end.

use glam::{DVec2, DVec3};
use proptest::prelude::*;

use super::{any_break, any_stroke, layout, scattered, seeded};
use crate::dice::Dice;
use crate::pool::*;

/// The error allowed: in metres for an overlap, and in J/kg for a rise of energy.
const TOLERANCE: f64 = 1e-9;

/// Plays out a started shot, checking it at every event and half-way to the next.
pub fn assert_sound(simulator: &mut Simulator, name: &str) {
    let mut energy = checked_energy(simulator, 0.0, f64::INFINITY, name);
    while let Some(next) = simulator.next_time() {
        assert!(next >= simulator.now(), "{name}: time ran backwards");
        energy = checked_energy(simulator, (simulator.now() + next) / 2.0, energy, name);
        // The check comes before the event as well as after it, or the easing apart would hide a missed contact.
        energy = checked_energy(simulator, next, energy, name);
        simulator.step();
        energy = checked_energy(simulator, next, energy, name);
    }
    assert!(!simulator.was_cut_short(), "{name}: it never came to rest");
    assert_eq!(energy, 0.0, "{name}: it ended with a ball moving");
}

fn checked_energy(simulator: &Simulator, time: f64, before: f64, name: &str) -> f64 {
    let table = simulator.table();
    let balls: Vec<Motion> = (0..BALLS).filter_map(|ball| simulator.ball_at(ball, time)).collect();
    for (index, &Motion { position, .. }) in balls.iter().enumerate() {
        let on_a_lip = |mouth: &Mouth| position.distance(mouth.pocket.centre) < mouth.pocket.radius + TOLERANCE;
        assert!(table.holds(position) || table.border.mouths.iter().any(on_a_lip), "{name}: an escape at {time}");
        assert!(table.border.overlap(position, table.ball.radius) < TOLERANCE, "{name}: in a cushion at {time}");
        let clear = |other: &Motion| position.distance_squared(other.position).sqrt() > table.ball_width() - TOLERANCE;
        assert!(balls[..index].iter().all(clear), "{name}: an overlap at {time}");
    }
    let energy = balls.iter().map(|ball| ball.energy(table.ball.radius)).sum();
    assert!(energy < before + TOLERANCE, "{name}: energy rose at {time}");
    energy
}

/// Returns up to fifteen balls that touch or all but touch, often against a cushion, and a stroke into them.
fn any_cluster(table: &Table, dice: &mut Dice) -> (Layout, Stroke) {
    let [low, high] = Zone::Anywhere.corners(table);
    let mut layout = Layout::default();
    let seed = table.size() * DVec2::new(dice.between(-0.3, 1.3).into(), dice.between(-0.3, 1.3).into());
    layout.0[1] = Some(nearest_spot(table, &layout, 1, seed, Zone::Anywhere));
    let pitch = table.ball_width() + [1e-15, 1e-9, 1e-6, 1e-4][dice.pick(4)];
    // Six ways make a honeycomb and four a grid, in both of which many contacts tie.
    let ways = [4, 6, 6, 360][dice.pick(4)];
    let mut count = 1;
    for _ in 0..dice.pick(80) {
        let way = direction(std::f64::consts::TAU * dice.pick(ways) as f64 / ways as f64);
        let spot = (layout.get(1 + dice.pick(count)).unwrap() + way * pitch).clamp(low, high);
        if count + 1 < BALLS && check_spot(table, &layout, count + 1, spot, Zone::Anywhere).is_ok() {
            count += 1;
            layout.0[count] = Some(spot);
        }
    }
    let mark = layout.get(1 + dice.pick(count)).unwrap();
    let wanted = mark + direction(dice.between(0.0, 7.0).into()) * f64::from(dice.between(0.0, 0.6));
    let from = nearest_spot(table, &layout, CUE_BALL, wanted, Zone::Anywhere);
    (layout.with_cue_ball(from), Stroke { heading: heading(mark - from), ..any_stroke(dice) })
}

/// Plays `count` shots on each table, checking each throughout, against its guide, and at two frame rates.
fn assert_all_sound(count: u64, make: fn(&Table, &mut Dice) -> (Layout, Stroke)) {
    for (name, table) in [("reference", Table::reference()), ("green", Table::green())] {
        let (mut simulator, mut max_events) = (Simulator::new(table), 0);
        for seed in 0..count {
            let (layout, stroke) = make(table, &mut Dice::new(seed));
            simulator.start(stroke.launch(table, &layout));
            assert_sound(&mut simulator, &format!("{name}, seed {seed}"));
            max_events = max_events.max(simulator.events());
            super::replay::assert_same_at_any_rate(table, &layout, stroke, &[24.0, 144.0]);
            super::replay::assert_true_guide(table, &layout, stroke);
        }
        println!("{name}: the longest of {count} shots had {max_events} events");
    }
}

#[test]
fn breaks_are_sound() {
    assert_all_sound(100, any_break);
}

#[test]
fn tight_clusters_are_sound() {
    assert_all_sound(150, any_cluster);
}

#[test]
#[ignore = "long"]
fn ten_thousand_breaks_are_sound() {
    assert_all_sound(10_000, any_break);
}

#[test]
#[ignore = "long"]
fn ten_thousand_tight_clusters_are_sound() {
    assert_all_sound(10_000, any_cluster);
}

#[test]
fn two_balls_that_reach_pockets_at_one_instant_both_drop() {
    let table = Table::green();
    let mut simulator = Simulator::new(table);
    let towards_side =
        |x: f64, speed: f64| Motion { position: DVec2::new(x, 0.8), velocity: DVec2::X * speed, spin: DVec3::ZERO };
    simulator.start([None, Some(towards_side(0.25, -2.0)), Some(towards_side(0.75, 2.0))]);
    let (one, other) = (simulator.step().unwrap(), simulator.step().unwrap());
    assert!((one.time - other.time).abs() < 1e-15);
    assert_eq!((one.strength > 1.0, simulator.step(), simulator.layout()), (true, None, Layout::default()));
}

#[test]
fn balls_piled_on_one_spot_are_parted() {
    let mut simulator = Simulator::new(Table::green());
    simulator.start(Stroke::default().launch(Table::green(), &layout(&[(0.5, 0.8); 4])));
    assert_sound(&mut simulator, "a pile");
}

#[test]
fn a_shot_that_would_go_on_for_days_is_cut_short() {
    let table = Table::green();
    let mut simulator = Simulator::new(table);
    let pressed =
        Motion { spin: DVec3::X * -1e8, ..Motion::resting(DVec2::new(0.5, table.length - table.ball.radius)) };
    simulator.start([Some(pressed)]);
    while simulator.step().is_some() {}
    assert!(simulator.was_cut_short());
    assert_eq!(simulator.ball_at(0, simulator.now()).unwrap().energy(table.ball.radius), 0.0);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_stroke_on_any_table_is_sound(seed: u64, count in 1..=BALLS) {
        let (table, mut dice) = (Table::green(), Dice::new(seed));
        let mut simulator = Simulator::new(table);
        simulator.start(any_stroke(&mut dice).launch(table, &scattered(table, count, &mut dice)));
        assert_sound(&mut simulator, "a scatter");
    }

    #[test]
    fn nonsense_from_a_damaged_save_still_ends(seed: u64, numbers in prop::array::uniform7(prop::num::f64::ANY)) {
        let [x, y, heading, power, side, follow, elapsed] = numbers;
        let (table, mut dice) = (Table::green(), Dice::new(seed));
        let mut layout = scattered(table, 4, &mut dice);
        layout.0[dice.pick(4)] = Some(DVec2::new(x, y));
        let stroke = Stroke { heading, power, tip: DVec2::new(side, follow) };
        Guide::trace(&mut Simulator::new(table), &layout, stroke);
        let mut shot = Shot::new(table);
        shot.resume(&layout, stroke, elapsed);
        shot.advance(3600.0, |_| {});
        prop_assert!(shot.outcome().is_some());
    }
}
