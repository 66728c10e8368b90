//! A palm rests on the glass while a finger works.

use super::*;
use glam::vec2;

/// A palm that lands at the screen's edge, rolls a little, and stays until after anything else that a test does.
fn palm(dice: &mut Dice) -> Gesture {
    let landed = vec2([4.0, 386.0][dice.pick(2)], dice.between(420.0, 700.0));
    let mut palm = Gesture::through(9, &[landed, landed + dice.direction() * dice.between(0.0, 20.0)], 150.0, dice);
    palm.0.pop();
    palm
}

/// A swipe with a palm that lands before it, or a little after it has begun.
fn beside_a_palm(from: Vec2, by: Vec2, dice: &mut Dice) -> Gesture {
    let (swipe, palm) = (Gesture::through(1, &[from, from + by], dice.between(150.0, 400.0), dice), palm(dice));
    if dice.pick(3) == 0 {
        swipe.and(palm, dice.between(0.0, 120.0))
    } else {
        palm.then(dice.between(200.0, 2000.0), swipe)
    }
}

#[test]
fn the_map_and_the_album_turn() {
    family(100, 0.98, |player, dice| {
        let swipe = beside_a_palm(vec2(330.0, 330.0), Vec2::NEG_X * 200.0, dice);
        player.run("cancel 9\nopen map").play(&swipe).labels().contains(&"Autumn".to_owned())
            && player.run("cancel 9\nopen album").play(&swipe).state().album.unwrap().species == "flamingo"
    });
}

#[test]
fn the_pen_follows_the_finger() {
    family(100, 0.98, |player, dice| {
        let (by, screen) = [(Vec2::Y, "field"), (Vec2::NEG_X, "map")][dice.pick(2)];
        let swipe = beside_a_palm(vec2(195.0, 400.0), by * 120.0, dice);
        player.run("cancel 9\nopen stroll\nkey escape").play(&swipe).screen() == screen
    });
}

#[test]
fn the_licences_scroll() {
    family(20, 1.0, |player, dice| {
        let before = player.run("cancel 9\nopen settings\ntap Licences").words();
        let mut swipe = Gesture::through(1, &[vec2(195.0, 700.0), vec2(195.0, 200.0)], 400.0, dice);
        swipe = swipe.and(Gesture(vec![Sample { at: vec2(4.0, 600.0), ..palm(dice).0[0] }]), dice.between(0.0, 60.0));
        player.play(&swipe).words() != before
    });
}
