//! The golden hour and its last rush.

use super::*;
use crate::content::{MAX_ANIMALS, Role, content};

/// Returns a day of five minutes with no wave due, one step before its golden hour.
fn on_the_brink(fields: &str) -> Round {
    let mut round = long_day(1, &format!("wave_seconds: 600, {fields}"));
    round.progress.clock = steps(292.0) - 1;
    round
}

fn count(round: &Round, name: &str) -> usize {
    round.places(|animal| animal.species == species(name)).len()
}

#[test]
fn it_begins_once_with_eight_seconds_left_and_brings_nobody_unless_the_level_asks() {
    let mut round = on_the_brink(r#"quota: 9, waves: [[("zebra", 3)]]"#);
    assert_eq!(round.golden_hour(), None);
    assert_eq!(round.wait(0.01).count_events(|event| *event == RoundEvent::GoldenHour), 1);
    assert!(round.golden_hour().is_some_and(|gone| gone < 0.005));
    assert_eq!(round.wait(9.0).count_events(|event| *event == RoundEvent::GoldenHour), 0);
    assert_eq!(count(&round, "zebra"), 3);
}

#[test]
fn a_rush_brings_three_waves_with_no_hazard() {
    let waves = r#"opening: [[("lion", 1)]], waves: [[("zebra", 3), ("porcupine", 1)]]"#;
    let mut round = on_the_brink(&format!("quota: 9, rush: true, {waves}"));
    let zebras = [0.01, 1.2, 1.2, 5.0].map(|seconds| count(round.wait(seconds), "zebra"));
    assert_eq!((zebras, count(&round, "porcupine")), ([3, 6, 9, 9], 0));
}

#[test]
fn a_rush_brings_no_thief_to_a_picnic() {
    let waves = r#"opening: [[("lion", 1)]], waves: [[("monkey", 3), ("zebra", 2)]]"#;
    let mut round = on_the_brink(&format!("goal: Guard(3), patches: [(Picnic, 450, 400, 150)], rush: true, {waves}"));
    assert_eq!([count(round.wait(5.0), "zebra"), count(&round, "monkey")], [6, 0]);
}

#[test]
fn every_day_with_a_clock_has_a_rush_that_keeps_to_the_caps() {
    for day in content().days.iter().filter(|day| day.seconds.is_some()) {
        let mut round = Round::new(day.clone(), day.seed);
        round.sides[0].tally.score = day.goals.unwrap().quota().unwrap_or(0);
        (round.progress.clock, round.progress.wave_in) = (steps(day.seconds.unwrap() - 8.0) - 1, steps(60.0));
        let before = round.pasture().animals.len();
        let after = &round.wait(3.0).pasture().animals;
        assert!(after.len() > before || before + 4 > MAX_ANIMALS, "{}: {before} and then {}", day.id, after.len());
        let is_out = |species: &SpeciesId| after.iter().any(|it| it.species == *species && it.role() == Role::Ordinary);
        assert!(after.len() <= MAX_ANIMALS && SpeciesId::all().filter(is_out).count() <= 4, "{}", day.id);
    }
}
