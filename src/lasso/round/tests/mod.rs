//! The rules of a round with no screen, on levels that the tests write for themselves.

mod choices;
mod goals;
mod golden_hour;
mod ground;
mod regulars;

use crate::content::{Count, Level, Rules, SpeciesId, Stat};
use crate::input::Phase;
use crate::lasso::{Animal, Assists, Command, Round, RoundEvent, steps};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use std::sync::Arc;

const UPPER: Vec2 = vec2(400.0, 500.0);
const LOWER: Vec2 = vec2(400.0, 1100.0);
const RADIUS: f32 = 170.0;

fn day(fields: &str) -> Level {
    let source = format!("(name: \"Test\", seed: 1, seconds: 10, quota: 60, star_score: 240, {fields})");
    Level::from_source("test", &source).unwrap()
}

/// Makes a round in which no wave comes. Three zebras stand at [`UPPER`], and three flamingos at [`LOWER`].
fn two_herds(rules: Rules) -> Round {
    let level = day(r#"feat: Kinds(2), waves: [[("zebra", 1)]], wave_seconds: 600"#);
    let mut round = Round::new(Arc::new(Level { rules, waves: Vec::new(), ..level }), 1);
    for (name, middle) in [("zebra", UPPER), ("flamingo", LOWER)] {
        for index in 0..3 {
            let at = middle + Vec2::from_angle(index as f32 * TAU / 3.0) * 55.0;
            round.apply(Command::Place { species: species(name), at });
        }
    }
    round
}

/// Starts a round of a day that lasts five minutes, and has these fields besides.
fn long_day(seed: u64, fields: &str) -> Round {
    let source = format!("(name: \"Test\", seed: 1, seconds: 300, star_score: 9999, feat: Herd(9), {fields})");
    Round::new(Arc::new(Level::from_source("test", &source).unwrap()), seed)
}

fn species(name: &str) -> SpeciesId {
    SpeciesId::named(name).unwrap()
}

impl Round {
    /// Draws a path with a finger that lands at its start, and stays down.
    fn trace(&mut self, finger: u64, path: impl IntoIterator<Item = Vec2>) -> &mut Self {
        for (index, at) in path.into_iter().enumerate() {
            self.finger(finger, if index == 0 { Phase::Down } else { Phase::Move }, at);
        }
        self
    }

    /// Draws a close loop round the animals that `is_meant` picks, and stays down.
    fn lasso(&mut self, finger: u64, is_meant: impl Fn(&Animal) -> bool) -> &mut Self {
        let places = self.places(is_meant);
        let corner = |side: usize| {
            let outward = Vec2::from_angle(side as f32 / 40.0 * TAU);
            crate::geometry::polygon::farthest(places.iter().copied(), outward).unwrap() + outward * 70.0
        };
        self.trace(finger, (0..=41).map(corner))
    }

    /// Ropes the animals that `is_meant` picks, and lifts.
    fn catch(&mut self, is_meant: impl Fn(&Animal) -> bool) -> &mut Self {
        self.lasso(1, is_meant).let_go_of(1)
    }

    fn places(&self, is_meant: impl Fn(&Animal) -> bool) -> Vec<Vec2> {
        self.pasture().animals.iter().filter(|animal| is_meant(animal)).map(|animal| animal.at).collect()
    }

    /// Takes every event, and returns how many of them `is_counted` picks.
    fn count_events(&mut self, is_counted: impl Fn(&RoundEvent) -> bool) -> usize {
        std::iter::from_fn(|| self.next_event()).filter(is_counted).count()
    }

    /// Waits until something is so, which must be within a minute.
    fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..steps(60.0)).any(|_| is_so(self) || is_so(self.wait(0.01))), "it never happened");
        self
    }

    fn finger(&mut self, finger: u64, phase: Phase, at: Vec2) -> &mut Self {
        self.apply(Command::Touch { finger, phase, at });
        self
    }

    /// Lands at `start`, draws a little over one turn of an ellipse from its right, and stays down.
    fn ring_from(&mut self, finger: u64, start: Vec2, middle: Vec2, radii: Vec2) -> &mut Self {
        self.finger(finger, Phase::Down, start);
        for sample in 0..=44 {
            self.finger(finger, Phase::Move, middle + Vec2::from_angle(sample as f32 / 40.0 * TAU) * radii);
        }
        self
    }

    fn ring(&mut self, finger: u64, middle: Vec2) -> &mut Self {
        self.ring_from(finger, middle + Vec2::X * RADIUS, middle, Vec2::splat(RADIUS))
    }

    fn let_go_of(&mut self, finger: u64) -> &mut Self {
        // The end of a round has dropped every rope already.
        let tip = self.ropes().iter().find(|rope| rope.finger == finger).map(|rope| rope.tip());
        assert!(tip.is_some() || self.is_over());
        self.finger(finger, Phase::Up, tip.unwrap_or_default())
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..steps(seconds)).for_each(|_| self.step());
        self
    }

    fn held(&self) -> usize {
        self.pasture().animals.iter().filter(|animal| animal.knot.is_some()).count()
    }

    fn scores(&self) -> Vec<u32> {
        self.sides().iter().map(|side| side.tally.score).collect()
    }
}

#[test]
fn a_loop_holds_one_species_and_the_lift_banks_it() {
    let mut round = two_herds(Rules::default());
    assert_eq!((round.ring(1, UPPER).held(), round.score()), (3, 0));
    assert_eq!((round.let_go_of(1).score(), round.pasture().animals.len()), (60, 3));
}

#[test]
fn a_loop_round_two_species_springs_open_and_names_the_odd_ones() {
    let (mut round, middle, radii) = (two_herds(Rules::default()), UPPER.midpoint(LOWER), vec2(220.0, 480.0));
    assert_eq!(round.ring_from(1, middle + Vec2::X * radii.x, middle, radii).held(), 0);
    let events: Vec<RoundEvent> = std::iter::from_fn(|| round.next_event()).collect();
    assert!(matches!(events[0], RoundEvent::Sprang { .. }));
    assert_eq!(events.iter().filter(|event| matches!(event, RoundEvent::OddOneOut { .. })).count(), 3);
}

#[test]
fn two_species_in_one_haul_pay_double_and_count_toward_each_stat() {
    let mut round = two_herds(Rules::default());
    assert_eq!(round.ring(1, UPPER).ring(2, LOWER).let_go_of(1).let_go_of(2).score(), 240);
    let tally = round.sides()[0].tally;
    let stats = [Stat::Herd, Stat::Haul, Stat::Kinds, Stat::Combos, Stat::Streak, Stat::Worth, Stat::Lured];
    assert_eq!(stats.map(|stat| tally.count(Count::Stat(stat))), [3, 6, 2, 1, 1, 240, 0]);
    assert_eq!(tally.count(Count::Caught(species("zebra"))), 3);
    assert_eq!(round.stars(), Some([true; 3]));
}

#[test]
fn dropping_the_ropes_banks_what_is_held_and_sundown_does_too() {
    let mut paused = two_herds(Rules::default());
    paused.ring(1, UPPER).apply(Command::DropRopes);
    assert_eq!((paused.score(), paused.ropes().len()), (60, 0));

    let mut late = two_herds(Rules::default());
    assert_eq!((late.wait(9.99).ring(1, UPPER).score(), late.is_over()), (0, false));
    assert_eq!((late.wait(0.01).score(), late.is_over(), late.stars()), (60, true, Some([true, false, false])));
}

#[test]
fn a_tap_throws_a_loop_only_with_that_assist() {
    let held = |tap_to_lasso: bool| {
        let mut round = two_herds(Rules::default());
        round.apply(Command::SetAssists(Assists { tap_to_lasso }));
        round.finger(1, Phase::Down, UPPER).let_go_of(1).held()
    };
    assert_eq!([held(false), held(true)], [0, 3]);
}

#[test]
fn a_treat_calls_its_own_species_and_a_greedy_one_but_no_other() {
    let (mut round, corner) = (two_herds(Rules::default()), vec2(700.0, 1400.0));
    round.apply(Command::Place { species: species("monkey"), at: corner });
    round.apply(Command::DropTreat(vec2(400.0, 200.0)));
    let moved = round.wait(1.0).pasture().animals.iter().filter(|animal| animal.velocity != Vec2::ZERO);
    assert!(moved.map(|animal| animal.species.get().name.as_str()).eq(["zebra", "zebra", "zebra", "monkey"]));
}

#[test]
fn the_switches_for_the_score_and_the_streak_each_take_their_own_part_away() {
    let score = |rules: Rules| two_herds(rules).ring(1, UPPER).let_go_of(1).ring(1, LOWER).let_go_of(1).score();
    let usual = Rules::default();
    assert!(score(usual) > 120);
    assert_eq!([score(Rules { has_streak: false, ..usual }), score(Rules { is_scored: false, ..usual })], [120, 0]);
}

#[test]
fn a_knot_can_be_stolen_only_in_a_contest() {
    let scores = |is_contest: bool| {
        let mut round = two_herds(Rules { players: 2, is_contest, ..Rules::default() });
        round.ring(1, LOWER).ring_from(2, vec2(700.0, 700.0), LOWER, Vec2::splat(RADIUS));
        round.let_go_of(2).let_go_of(1).scores()
    };
    assert_eq!([scores(false), scores(true)], [[60, 0], [0, 60]]);
}

#[test]
fn waves_come_in_turn_unless_the_rules_are_random() {
    let level = day(r#"feat: Herd(1), waves: [[("zebra", 1)], [("flamingo", 1)], [("penguin", 1)]], wave_seconds: 1"#);
    let arrivals = |is_random: bool| -> Vec<&str> {
        let mut round = Round::new(Arc::new(Level { rules: Rules { is_random, ..level.rules }, ..level.clone() }), 1);
        round.wait(5.5).pasture().animals.iter().map(|animal| animal.species.get().name.as_str()).collect()
    };
    assert_eq!(arrivals(false), ["zebra", "flamingo", "penguin"].repeat(2));
    assert!(arrivals(true).len() == 6 && arrivals(true) != arrivals(false));
}

#[test]
fn a_full_field_ends_the_round_only_if_it_can_overflow() {
    let level = day(r#"feat: Herd(1), waves: [[("zebra", 3)]], wave_seconds: 1"#);
    let is_over = |can_overflow: bool| {
        let level = Level { rules: Rules { can_overflow, ..level.rules }, seconds: None, ..level.clone() };
        Round::new(Arc::new(level), 1).wait(60.0).is_over()
    };
    assert_eq!([is_over(false), is_over(true)], [false, true]);
}

#[test]
fn a_stampede_ends_within_ten_minutes_for_a_player_who_catches_everything_as_it_lands() {
    let mut round = Round::new(crate::content::content().level("stampede").unwrap().clone(), 1);
    round.apply(Command::SetAssists(Assists { tap_to_lasso: true }));
    let mut tenths = 0;
    while !round.is_over() && tenths < 6000 {
        for at in round.places(|animal| animal.is_loose()) {
            round.finger(1, Phase::Down, at).finger(1, Phase::Up, at);
        }
        round.apply(Command::DropRopes);
        round.wait(0.1);
        tenths += 1;
    }
    assert!(round.is_over() && (3600..6000).contains(&tenths), "{tenths}");
}
