//! The pardon, the squeeze, the sorting treat, crowds, strays, strain and raids.

use super::*;
use crate::lasso::{HerdState, Status};

/// Returns points round [`UPPER`], between two shares of a turn.
fn arc(from: f32, to: f32) -> impl Iterator<Item = Vec2> {
    (0..=20).map(move |step| UPPER + Vec2::from_angle((from + (to - from) * step as f32 / 20.0) * TAU) * RADIUS)
}

impl Round {
    fn place(&mut self, name: &str, at: Vec2) -> &mut Self {
        self.apply(Command::Place { species: species(name), at });
        self
    }

    fn finish_ring(&mut self) -> &mut Self {
        arc(0.5, 1.1).fold(self, |round, at| round.finger(1, Phase::Move, at))
    }

    fn hug_upper(&mut self) -> &mut Self {
        for (index, (left, right)) in arc(0.28, 0.73).zip(arc(0.22, -0.23)).enumerate() {
            let phase = if index == 0 { Phase::Down } else { Phase::Move };
            self.finger(1, phase, left).finger(2, phase, right);
        }
        self
    }
}

fn is_pop(event: &RoundEvent) -> bool {
    matches!(event, RoundEvent::Popped { .. })
}

#[test]
fn a_stranger_who_comes_after_the_loop_began_hops_out_and_one_who_was_there_spoils_it() {
    let (mut late, mut early) = (two_herds(Rules::default()), two_herds(Rules::default()));
    late.trace(1, arc(0.0, 0.5)).place("lion", UPPER + 70.0).wait(1.0).finish_ring();
    assert_eq!((late.held(), late.count_events(is_pop)), (3, 1));
    assert!(late.wait(0.5).places(|animal| animal.species == species("lion"))[0].distance(UPPER) > RADIUS + 60.0);
    assert_eq!(early.place("lion", UPPER + 70.0).trace(1, arc(0.0, 0.5)).wait(1.0).finish_ring().held(), 0);
}

#[test]
fn the_pardon_looks_back_three_seconds_at_most() {
    let held = |seconds: f32| {
        two_herds(Rules::default())
            .trace(1, arc(0.0, 0.5))
            .place("lion", UPPER + 70.0)
            .wait(seconds)
            .finish_ring()
            .held()
    };
    assert_eq!([held(2.9), held(3.2)], [3, 0]);
}

#[test]
fn a_hug_squeezes_out_up_to_four_strangers_who_are_no_majority_and_no_hazard() {
    let caught = |zebras: usize, strangers: &[&str]| {
        let mut round = two_herds(Rules::default());
        (3..zebras).for_each(|_| _ = round.place("zebra", UPPER));
        for (index, name) in strangers.iter().enumerate() {
            round.place(name, UPPER + Vec2::from_angle(index as f32) * 100.0);
        }
        (round.hug_upper().sides()[0].tally.heads(), round.count_events(is_pop))
    };
    assert_eq!(caught(4, &["lion", "penguin", "lion", "penguin"]), (4, 4));
    assert_eq!(caught(3, &["lion", "penguin", "lion", "penguin"]), (0, 0));
    assert_eq!(caught(9, &["lion"; 5]), (0, 0));
    assert_eq!(caught(9, &["porcupine"]), (0, 0));
    // With nobody to pop out, the haul stays open for more.
    assert_eq!(two_herds(Rules::default()).hug_upper().held(), 3);
}

const CROWD: &str = r#"quota: 1, crowds: true, waves: [[("zebra", 6), ("lion", 6)]], wave_seconds: 600"#;

/// Returns how many animals have one of another species for their nearest neighbour.
fn beside_strangers(round: &Round) -> usize {
    let animals = &round.pasture().animals;
    let nearest =
        |to: &Animal| Animal::nearest(animals.iter().filter(|other| other.id != to.id), to.at).unwrap().species;
    animals.iter().filter(|animal| nearest(animal) != animal.species).count()
}

#[test]
fn a_crowd_stays_shuffled_with_room_for_a_rope_until_a_treat_sorts_it() {
    let (mut shuffled, mut sorted) = (0, 0);
    for seed in 0..10 {
        let mut round = long_day(seed, CROWD);
        let places = round.wait(20.0).places(|_| true);
        assert!(
            places.iter().all(|at| places.iter().all(|other| at == other || at.distance(*other) > 125.0)),
            "{seed}"
        );
        shuffled += beside_strangers(&round);
        let first = round.pasture().animals[0].at;
        let open = vec2(450.0, if first.y < 800.0 { 1250.0 } else { 400.0 });
        round.finger(1, Phase::Down, first).wait(0.4).finger(1, Phase::Move, open).wait(3.5);
        sorted += beside_strangers(&round);
    }
    assert!(shuffled > 40 && sorted <= 2, "{shuffled} and then {sorted}");
}

#[test]
fn strays_land_alone_and_stay_apart_where_herds_would_bunch() {
    let bunched = |strays: bool| {
        let fields = format!(r#"quota: 1, strays: {strays}, waves: [[("zebra", 5), ("lion", 5)]], wave_seconds: 600"#);
        let places = long_day(1, &fields).wait(20.0).places(|_| true);
        places.iter().filter(|at| places.iter().any(|other| *at != other && at.distance(*other) < 180.0)).count()
    };
    assert_eq!([bunched(false), bunched(true)], [10, 0]);
}

#[test]
fn under_strain_a_knot_creaks_and_then_slips_down_to_six() {
    let knot_of_nine = |strain: bool| {
        let mut round =
            long_day(1, &format!(r#"quota: 1, strain: {strain}, waves: [[("zebra", 9)]], wave_seconds: 600"#));
        round.lasso(1, |_| true);
        round
    };
    let mut round = knot_of_nine(true);
    assert_eq!(round.wait(0.01).count_events(|event| *event == RoundEvent::Creaked), 1);
    assert_eq!([0.48, 0.01, 0.34, 0.01, 0.35, 2.0].map(|seconds| round.wait(seconds).held()), [9, 8, 8, 7, 6, 6]);
    assert_eq!(knot_of_nine(false).wait(3.0).held(), 9);
}

#[test]
fn a_raid_is_aimed_at_a_held_knot_and_frees_it_unless_it_is_banked_in_time() {
    let held_after = |raids: bool, seed: u64| {
        let waves = r#"opening: [[("zebra", 4), ("lion", 1), ("elephant", 1)]], waves: [[("lion", 1)]]"#;
        let mut round = long_day(seed, &format!("quota: 1, raids: {raids}, {waves}, wave_seconds: 600"));
        let is_telling = |round: &Round| round.pasture().herds.iter().any(|herd| herd.state == HerdState::Telling);
        assert!(!is_telling(round.lasso(1, |animal| animal.species == species("zebra")).wait(0.14)));
        assert_eq!((is_telling(round.wait(0.03)), round.wait(1.0).held()), (raids, 4));
        round.wait(1.2).held()
    };
    assert!((0..6).all(|seed| held_after(true, seed) == 0 && held_after(false, seed) == 4));
}

#[test]
fn the_next_wave_lands_as_the_last_herd_is_knotted() {
    let mut round = long_day(1, r#"quota: 1, waves: [[("zebra", 3), ("lion", 3)]], wave_seconds: 600"#);
    assert_eq!(round.lasso(1, |animal| animal.species == species("lion")).wait(1.0).loose(), 3);
    let middle = round.places(|animal| animal.is_loose()).iter().sum::<Vec2>() / 3.0;
    for (index, at) in (0..=90).map(|step| middle + Vec2::from_angle(step as f32 / 85.0 * TAU) * 200.0).enumerate() {
        round.finger(2, if index == 0 { Phase::Down } else { Phase::Move }, at).wait(0.01);
    }
    assert_eq!((round.held(), round.loose()), (6, 6));
    assert!(round.pasture().animals.iter().all(|animal| animal.status == Status::None));
}

#[test]
fn a_loop_that_was_begun_round_nobody_pardons_nobody() {
    let held = |latecomers: &[&str]| {
        let mut round = two_herds(Rules::default());
        round.ring(1, UPPER).let_go_of(1).trace(1, arc(0.0, 0.5));
        for (index, name) in latecomers.iter().enumerate() {
            round.place(name, UPPER + Vec2::from_angle(2.0 * index as f32) * 80.0);
        }
        round.wait(0.2).finish_ring().held()
    };
    assert_eq!([held(&["zebra", "zebra"]), held(&["zebra", "zebra", "lion"])], [2, 0]);
}

#[test]
fn two_herds_that_are_large_enough_to_strain_both_land() {
    for seed in 0..100 {
        let round =
            long_day(seed, r#"quota: 1, strain: true, waves: [[("zebra", 9), ("lion", 9)]], wave_seconds: 600"#);
        assert_eq!(round.loose(), 18, "seed {seed}");
    }
}
