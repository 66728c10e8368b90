//! How animals arrive and move.

use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::screens::report::AnimalReport;

pub fn nearest(animals: &[AnimalReport], pair: impl Fn(&AnimalReport, &AnimalReport) -> bool) -> f32 {
    let pairs = animals.iter().enumerate().flat_map(|(index, a)| animals[..index].iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| pair(a, b)).map(|(a, b)| a.at.distance(b.at)).fold(f32::MAX, f32::min)
}

#[test]
fn species_shy_from_each_other() {
    let mut player = Player::opening(BIG_HERDS, "wait 1000");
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
    let mut player = Player::in_level(r#"waves: [[("zebra", 4)], [("flamingo", 4)]], wave_seconds: 5"#);
    player.run("wait 4000");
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
    let mut player = Player::in_level(
        r#"opening: [[("zebra", 6), ("flamingo", 6)]], wave_seconds: 11,
        waves: [[("zebra", 4), ("flamingo", 4), ("penguin", 4), ("armadillo", 3)]]"#,
    );
    assert_eq!(player.round().animals.len(), 12);
    assert!(player.run("wait 20000").round().animals.len() > 12);
}

#[test]
fn a_clear_field_takes_as_much_of_a_wave_as_will_fit() {
    let mut player =
        Player::in_level(r#"patches: [(Pond, 450, 1300, 400)], waves: [[("zebra", 12), ("flamingo", 12)]]"#);
    assert_eq!(player.run("wait 2000").round().animals.len(), 12);
}
