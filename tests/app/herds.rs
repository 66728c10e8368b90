//! How animals arrive and move.

use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::screens::report::AnimalReport;

fn nearest(animals: &[AnimalReport], pair: impl Fn(&AnimalReport, &AnimalReport) -> bool) -> f32 {
    let pairs = animals.iter().enumerate().flat_map(|(index, a)| animals[..index].iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| pair(a, b)).map(|(a, b)| a.at.distance(b.at)).fold(f32::MAX, f32::min)
}

#[test]
fn left_alone_herds_keep_on_the_field_under_the_cap_and_never_stack_up() {
    let mut player = Player::new("open day-3");
    let [x, y, width, height] = player.round().field;
    for _ in 0..58 {
        let animals = player.run("wait 1000").round().animals;
        assert!((12..=24).contains(&animals.len()));
        assert!(animals.iter().all(|it| it.at.cmpgt(vec2(x, y) + 30.0).all() && it.at.cmplt(vec2(x + width, y + height) - 30.0).all()));
        assert!(nearest(&animals, |_, _| true) > 28.0);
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
    let mut player = Player::new("open day-2\nwait 1500");
    let places = |player: &mut Player| -> Vec<Vec2> { player.round().animals.iter().map(|animal| animal.at).collect() };
    let standing = places(&mut player);
    assert_eq!(places(player.run("wait 1000")), standing);
    let moves: Vec<Vec2> =
        places(player.run("wait 3500")).iter().zip(&standing).map(|(now, then)| *now - *then).collect();
    assert!(moves.iter().all(|moved| moved.length() > 80.0 && moved.distance(moves[0]) < 40.0), "{moves:?}");
}

#[test]
fn nobody_arrives_inside_a_rope() {
    let mut player = Player::new("open day-1\nwait 11000");
    let (before, centre) = (player.round().animals.len(), vec2(195.0, 300.0));
    player.draw(1, &arc(centre, 150.0, 0.0, 0.8));
    let animals = player.run("wait 1400").round().animals;
    assert!(animals.len() > before);
    assert!(animals[before..].iter().all(|animal| animal.at.distance(centre) > 150.0));
}
