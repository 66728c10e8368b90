//! How animals arrive and move.

use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::content::{Role, SpeciesId};
use sundown_roundup::screens::report::AnimalReport;

fn nearest(animals: &[AnimalReport], pair: impl Fn(&AnimalReport, &AnimalReport) -> bool) -> f32 {
    let pairs = animals.iter().enumerate().flat_map(|(index, a)| animals[..index].iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| pair(a, b)).map(|(a, b)| a.at.distance(b.at)).fold(f32::MAX, f32::min)
}

#[test]
fn left_alone_herds_keep_on_the_field_under_the_caps_and_never_stack_up() {
    for day in 2..=24 {
        let mut player = Player::new(&format!("rate 10\nopen day-{day}"));
        let [x, y, width, height] = player.round().field;
        for second in 0..29 {
            let animals = player.run("wait 2000").round().animals;
            let is_in =
                |at: Vec2| at.cmpgt(vec2(x, y) + 30.0).all() && at.cmplt(vec2(x + width, y + height) - 30.0).all();
            assert!(animals.len() <= 24 && animals.iter().all(|animal| is_in(animal.at)), "day {day}");
            // One that is running for its life, or charging, may brush another.
            let are_calm = |a: &AnimalReport, b: &AnimalReport| a.doing.is_none() && b.doing.is_none();
            assert!(nearest(&animals, are_calm) > 20.0, "day {day}, second {}", 2 * second);
            let of_role = |role| SpeciesId::all().filter(move |species| species.get().role == role);
            let count = |species: SpeciesId| animals.iter().filter(|it| it.species == species.get().name).count();
            assert!(of_role(Role::Ordinary).filter(|&species| count(species) > 0).count() <= 4, "day {day}");
            assert!(of_role(Role::Hazard).map(count).sum::<usize>() <= 1, "day {day}");
        }
    }
}

#[test]
fn a_crowded_field_does_not_jitter() {
    for day in [3, 8, 11, 19, 24] {
        let mut player = Player::new(&format!("open day-{day}\nwait 40000"));
        let mut look =
            || -> Vec<Vec2> { player.run("wait 50").round().animals.iter().map(|animal| animal.at).collect() };
        let looks: Vec<Vec<Vec2>> = (0..200).map(|_| look()).collect();
        for animal in 0..looks[0].len() {
            let steps: Vec<Vec2> = looks.windows(2).map(|pair| pair[1][animal] - pair[0][animal]).collect();
            let reversals = steps.windows(2).filter(|pair| pair[0].dot(pair[1]) < -0.25).count();
            assert!(reversals <= 5, "day {day}: {reversals} reversals in ten seconds");
        }
    }
}

#[test]
fn species_shy_from_each_other() {
    let mut player = Player::new("open day-3\nwait 1000");
    for _ in 0..20 {
        // They keep 260 units, or 104 points, when at rest, and a stride may press a third closer.
        assert!(nearest(&player.run("wait 500").round().animals, |a, b| a.species != b.species) > 68.0);
    }
}

#[test]
fn flamingos_stand_quite_still_and_then_stride_together() {
    let mut player = Player::in_level(r#"waves: [[("flamingo", 4)]]"#);
    player.run("wait 1200");
    let places = |player: &mut Player| -> Vec<Vec2> { player.round().animals.iter().map(|animal| animal.at).collect() };
    let standing = places(&mut player);
    assert_eq!(places(player.run("wait 1000")), standing);
    let moves: Vec<Vec2> =
        places(player.run("wait 3500")).iter().zip(&standing).map(|(now, then)| *now - *then).collect();
    assert!(moves.iter().all(|moved| moved.length() > 80.0 && moved.distance(moves[0]) < 40.0), "{moves:?}");
}

#[test]
fn nobody_arrives_inside_a_rope() {
    let mut player = Player::new("open stampede\nwait 4000");
    let (before, centre) = (player.round().animals.len(), vec2(195.0, 440.0));
    player.draw(1, &arc(centre, 100.0, 0.0, 0.8));
    let animals = player.run("wait 2400").round().animals;
    assert!(animals.len() > before);
    assert!(animals[before..].iter().all(|animal| animal.at.distance(centre) > 100.0));
}

#[test]
fn a_fifth_kind_stays_away_and_the_rest_of_its_wave_still_comes() {
    let opening = r#"[("zebra", 1), ("flamingo", 1), ("penguin", 1), ("armadillo", 1)]"#;
    let mut player = Player::in_level(&format!(r#"opening: [{opening}], waves: [[("lion", 2), ("zebra", 3)]]"#));
    player.run("rate 10\nwait 201000");
    assert_eq!([player.places("lion").len(), player.places("zebra").len()], [0, 4]);
}

#[test]
fn a_half_empty_field_does_not_wait_for_the_whole_of_a_large_wave() {
    let mut player = Player::new("rate 10\nopen day-24");
    assert_eq!(player.round().animals.len(), 12);
    assert!(player.run("wait 20000").round().animals.len() > 12);
}

#[test]
fn a_clear_field_takes_as_much_of_a_wave_as_will_fit() {
    let mut player =
        Player::in_level(r#"patches: [(Pond, 450, 1300, 400)], waves: [[("zebra", 12), ("flamingo", 12)]]"#);
    assert_eq!(player.run("wait 2000").round().animals.len(), 12);
}
