//! Orders, reunions, riddles, the guard and bosses.

use super::*;
use crate::content::Trial;
use crate::lasso::{Ending, Kind, Manner, Mark, Snack};

fn is(name: &str) -> impl Fn(&Animal) -> bool {
    move |animal| animal.species == species(name) && !animal.is_boss()
}

impl Round {
    fn tap(&mut self, is_meant: impl Fn(&Animal) -> bool) -> &mut Self {
        let at = self.places(is_meant)[0];
        self.apply(Command::SetAssists(Assists { tap_to_lasso: true }));
        self.finger(1, Phase::Down, at).let_go_of(1)
    }

    fn done(&self) -> u32 {
        self.toward_goal().unwrap().0
    }
}

const ORDERS: &str = r#"goal: Orders(2), orders: [[("zebra", 4)], [("lion", 2), ("zebra", 1)]],
    opening: [[("zebra", 5), ("penguin", 1)]], waves: [[("penguin", 1)]], wave_seconds: 600"#;

#[test]
fn a_line_takes_exactly_its_number_and_the_keeper_sends_for_what_is_lacking() {
    let mut round = long_day(1, ORDERS);
    assert_eq!((round.catch(is("zebra")).done(), round.score()), (0, 150));
    assert!(round.wait(1.0).places(is("zebra")).len() >= 4);
    assert_eq!(round.tap(is("zebra")).wait(2.5).done(), 1);
    let filled = |round: &Round| round.card().map(|line| line.is_filled).collect::<Vec<_>>();
    assert_eq!((filled(round.tap(is("zebra")).wait(2.5)), round.has_met_goal()), (vec![false, true], false));
    assert_eq!((filled(round.tap(is("lion")).wait(2.5)), round.has_met_goal()), (vec![false], true));
    assert!(!round.is_over());
}

#[test]
fn a_miscount_tells_of_its_own_card_when_the_same_haul_fills_that_card() {
    let mut round = long_day(1, ORDERS);
    round.pasture.animals.clear();
    for (count, middle) in [(3, UPPER), (4, LOWER)] {
        (0..count).for_each(|_| round.apply(Command::Place { species: species("zebra"), at: middle }));
    }
    assert_eq!(round.ring(1, UPPER).ring(2, LOWER).let_go_of(1).let_go_of(2).done(), 1);
    let zebra = species("zebra");
    let is_told = |event: &RoundEvent| matches!(*event, RoundEvent::Miscounted { species, wanted: 4, held: 3, .. } if species == zebra);
    assert_eq!(round.count_events(is_told), 1);
}

#[test]
fn a_baby_goes_home_only_with_its_own_mother() {
    let mut round = long_day(2, r#"goal: Reunite(2), waves: [[("zebra", 2)]], wave_seconds: 600"#);
    let [mother, baby, other, _] = round.pasture().animals[..].try_into().unwrap();
    assert!(mother.mark == baby.mark && baby.is_young && !mother.is_young && other.mark != baby.mark);
    let is_lonely = |event: &RoundEvent| matches!(event, RoundEvent::Lonely { other, .. } if *other == mother.id);
    assert_eq!(round.catch(|animal| animal.id == baby.id).count_events(is_lonely), 1);
    assert_eq!(round.catch(|_| true).count_events(|event| matches!(event, RoundEvent::Sprang { .. })), 1);
    assert_eq!((round.score(), round.done()), (0, 0));
    round.lasso(1, |animal| animal.kind() == baby.kind()).lasso(2, |animal| animal.kind() == other.kind());
    assert_eq!((round.let_go_of(1).let_go_of(2).done(), round.score()), (2, 600));
}

#[test]
fn no_two_families_on_the_field_share_a_scarf() {
    let mut round = long_day(1, r#"goal: Reunite(2), waves: [[("zebra", 1), ("lion", 1)]], wave_seconds: 1"#);
    let animals = &round.wait(30.0).pasture().animals;
    assert_eq!(animals.len(), 12);
    assert!((0..6).all(|scarf| animals.iter().filter(|animal| animal.kind() == Kind::Family(scarf)).count() == 2));
}

/// A lion stands between two zebras, so he must go first.
fn riddle() -> Round {
    let animals = r#"[("zebra", 200, 800), ("lion", 450, 800), ("zebra", 700, 800)]"#;
    let source =
        format!(r#"(name: "Test", seed: 1, goal: Riddle(2), star_score: 40, feat: Herd(2), animals: {animals})"#);
    Round::new(Arc::new(Level::from_source("test", &source).unwrap()), 1)
}

#[test]
fn a_riddle_stands_still_for_ever_and_ends_when_it_is_solved() {
    let mut round = riddle();
    let before = round.pasture().animals.clone();
    round.apply(Command::DropTreat(vec2(450.0, 300.0)));
    assert_eq!(round.wait(700.0).pasture().animals, before);
    assert_eq!(round.seconds_left(), None);
    assert_eq!(round.catch(is("zebra")).hauls_left(), Some(2));
    assert_eq!(round.lasso(1, is("lion")).wait(60.0).held(), 1);
    assert_eq!(round.let_go_of(1).catch(is("zebra")).ending(), Some(Ending::Solved));
    assert_eq!((round.stars(), round.count_events(|event| *event == RoundEvent::Ended)), (Some([true; 3]), 1));
}

#[test]
fn a_riddle_that_is_out_of_hauls_is_lost_unless_one_is_taken_back_in_time() {
    let mut round = riddle();
    round.catch(is("lion")).catch(|animal| animal.at.x < 300.0);
    assert_eq!((round.catch(is("zebra")).done(), round.wait(5.9).ending()), (2, None));
    assert_eq!((round.clone().wait(0.2).ending(), round.stars()), (Some(Ending::OutOfHauls), Some([false; 3])));
    round.apply(Command::Undo);
    assert_eq!((round.wait(9.0).hauls_left(), round.score(), round.loose()), (Some(1), 10, 2));
    assert_eq!(round.clone().catch(is("zebra")).ending(), Some(Ending::Solved));
    round.apply(Command::Undo);
    assert_eq!(
        (round.wait(1.0).places(|_| true), round.score(), round.can_undo()),
        (riddle().places(|_| true), 0, false)
    );
}

const GUARD: &str = r#"goal: Guard(2), patches: [(Picnic, 450, 800, 160)], corner_pond: false,
    opening: [[("monkey", 2), ("zebra", 1)]], waves: [[("zebra", 1)]], wave_seconds: 600"#;

#[test]
fn monkeys_who_are_left_alone_eat_the_picnic_and_end_the_day() {
    let mut round = long_day(1, GUARD);
    assert!(round.places(is("monkey")).iter().all(|at| at.distance(vec2(450.0, 800.0)) > 500.0));
    assert_eq!(round.wait_until(Round::is_over).ending(), Some(Ending::PicnicGone));
    assert_eq!(round.stars(), Some([false; 3]));
}

#[test]
fn roping_a_thief_brings_his_snack_back_and_each_that_is_left_pays_at_sundown() {
    let mut round = long_day(1, GUARD);
    round.wait_until(|round| round.pasture().animals.iter().any(|animal| animal.snack == Snack::Carried));
    assert_eq!(round.snacks().map(|snacks| (snacks.left, snacks.on_blanket)), Some((2, 1)));
    while !round.places(is("monkey")).is_empty() {
        round.tap(is("monkey")).wait(1.7);
    }
    let score = round.score();
    assert_eq!((round.snacks().unwrap().on_blanket, round.has_met_goal()), (2, false));
    assert_eq!((round.wait(300.0).has_met_goal(), round.score()), (true, score + 800));
}

fn fight(seed: u64, phases: &str) -> Round {
    let waves = r#"opening: [[("tortoise", 1)]], waves: [[("tortoise", 1), ("zebra", 1)]], wave_seconds: 600"#;
    long_day(seed, &format!(r#"goal: Boss("lion"), phases: [{phases}], {waves}"#))
}

/// Makes the one move that a trial calls for.
fn answer(round: &mut Round, trial: Trial) {
    round.wait(0.6);
    match trial {
        Trial::Chase => {
            _ = round.wait_until(|round| !round.is_roused(round.pasture().boss().unwrap())).catch(Animal::is_boss)
        }
        Trial::Coil => _ = round.catch(Animal::is_boss),
        Trial::Parade => _ = round.tap(Animal::is_boss),
        Trial::Escort => {
            let guards = round.pasture().herds.iter().find(|herd| herd.manner == Manner::Escort).map(|herd| herd.id);
            while let Some(guard) = round.pasture().animals.iter().find(|it| it.herd == guards).map(|it| it.id) {
                round.catch(|animal| animal.id == guard);
            }
            round.catch(Animal::is_boss);
        }
        Trial::Lure => {
            let before = round.boss_fight().unwrap();
            round.apply(Command::SetAssists(Assists::default()));
            round.finger(1, Phase::Down, before.animal.at).wait(0.4).finger(1, Phase::Move, before.spot.unwrap().0);
            round.wait_until(|round| round.boss_fight().is_none_or(|now| now.spot != before.spot));
            round.finger(1, Phase::Cancel, Vec2::ZERO);
        }
    }
}

#[test]
fn each_trial_is_done_by_its_own_move_and_the_last_catches_him_and_ends_the_day() {
    let names = ["Chase", "Escort", "Lure", "Coil", "Parade"];
    for first in 0..names.len() {
        let phases: Vec<String> = (first..first + 3).map(|index| format!("({}, 2)", names[index % 5])).collect();
        let mut round = fight(first as u64, &phases.join(", "));
        for moves in 0..6 {
            let now = round.boss_fight().unwrap();
            assert_eq!((now.phase as u32, now.done, round.has_met_goal()), (moves / 2, moves % 2, false), "{phases:?}");
            answer(&mut round, now.trial);
        }
        assert_eq!((round.ending(), round.has_met_goal()), (Some(Ending::BossCaught), true), "{phases:?}");
        assert!(
            round.pasture().boss().is_none() && round.score() > round.ending_bonus() + 1000 && round.ending_bonus() > 0
        );
    }
}

#[test]
fn plain_loops_get_nowhere_with_guards_a_lure_a_parade_or_coils_too_far_apart() {
    for trial in ["Escort", "Lure", "Parade", "Coil"] {
        let mut round = fight(1, &format!("({trial}, 2), (Chase, 1), (Chase, 1)"));
        for _ in 0..5 {
            round.catch(Animal::is_boss).wait(2.0);
        }
        assert_eq!(round.boss_fight().map(|fight| (fight.phase, fight.done)), Some((0, 0)), "{trial}");
    }
}

#[test]
fn no_score_passes_a_day_whose_boss_is_still_out() {
    let mut round = fight(1, "(Parade, 1), (Chase, 1), (Chase, 1)");
    assert!(round.pasture().animals.iter().any(|animal| animal.mark == Mark::Follower));
    round.sides[0].tally.score = 999_999;
    assert_eq!((round.wait(300.0).ending(), round.stars()), (Some(Ending::Sundown), Some([false; 3])));
}

#[test]
fn the_keeper_sends_a_herd_in_parts_where_the_ground_has_no_room_for_it_whole() {
    let fields = r#"goal: Orders(1), orders: [[("zebra", 8)]], patches: [(Pond, 450, 800, 300)],
        waves: [[("lion", 1)]], wave_seconds: 600"#;
    for seed in 0..8 {
        let zebras = long_day(seed, fields).wait(10.0).places(is("zebra")).len();
        assert!((8..=20).contains(&zebras), "seed {seed}: {zebras}");
    }
}

#[test]
fn those_whom_undo_brings_back_spoil_a_riddles_loop_and_no_rope_rolls_an_armadillo_there() {
    let mut round = riddle();
    round.catch(is("lion")).apply(Command::Undo);
    let oval = |step: usize| vec2(450.0, 800.0) + Vec2::from_angle(step as f32 / 40.0 * TAU) * vec2(340.0, 120.0);
    round.trace(1, (0..20).map(oval)).wait(1.0);
    assert_eq!((20..44).fold(&mut round, |round, step| round.finger(1, Phase::Move, oval(step))).held(), 0);

    round.let_go_of(1).apply(Command::Place { species: species("armadillo"), at: UPPER });
    round.trace(1, (-5..5).map(|step| UPPER + Vec2::X * 20.0 * step as f32));
    assert_eq!(round.wait(1.0).places(is("armadillo")), [UPPER]);
}

#[test]
fn thieves_ignore_treats() {
    let mut round = long_day(1, GUARD);
    for _ in 0..30 {
        round.apply(Command::DropTreat(vec2(150.0, 800.0)));
        round.wait(2.0);
    }
    assert_eq!(round.ending(), Some(Ending::PicnicGone));
}

#[test]
fn thieves_keep_coming_to_a_player_who_ropes_nobody_else() {
    let fields = r#"goal: Guard(12), patches: [(Picnic, 450, 800, 160)], corner_pond: false,
        waves: [[("monkey", 2), ("zebra", 3), ("lion", 2)]], wave_seconds: 1"#;
    let mut round = long_day(1, fields);
    for _ in 0..30 {
        round.wait_until(|round| !round.places(|it| is("monkey")(it) && it.is_loose()).is_empty());
        round.tap(|it| is("monkey")(it) && it.is_loose()).wait(1.7);
    }
    assert!(round.places(|it| !is("monkey")(it)).len() <= 12);
}

#[test]
fn a_full_field_makes_up_a_bosss_company_from_those_who_are_out() {
    for trial in ["Escort", "Parade"] {
        let mut round = fight(1, &format!("(Coil, 1), ({trial}, 1), (Chase, 1)"));
        for index in round.pasture().animals.len()..23 {
            round.apply(Command::Place { species: species("zebra"), at: vec2(120.0 + 30.0 * index as f32, 1450.0) });
        }
        let pasture = round.tap(Animal::is_boss).pasture();
        let is_guard = |animal: &Animal| pasture.manner_of(animal) == Some(Manner::Escort);
        let company = pasture.animals.iter().filter(|animal| animal.mark == Mark::Follower || is_guard(animal));
        assert_eq!((company.count(), pasture.animals.len()), (5, 24), "{trial}");
    }
}

#[test]
fn the_seconds_and_the_snacks_of_an_easier_try_pay_nothing() {
    let scores = [false, true].map(|is_longer| {
        let (mut boss, mut picnic) = (fight(1, "(Coil, 1), (Coil, 1), (Coil, 1)"), long_day(1, GUARD));
        if is_longer {
            [&mut boss, &mut picnic].into_iter().for_each(|round| round.apply(Command::Lengthen));
        }
        (0..3).for_each(|_| answer(&mut boss, Trial::Coil));
        while !picnic.places(is("monkey")).is_empty() {
            picnic.tap(is("monkey")).wait(1.7);
        }
        [boss.ending_bonus(), picnic.wait(300.0).ending_bonus()]
    });
    assert_eq!(scores, [[29_900, 800]; 2]);
}
