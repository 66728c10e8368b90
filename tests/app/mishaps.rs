//! Stopped time, broken rope and lamplight look and sound like what they are.

use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::paint::Art;
use sundown_roundup::sound::Cue;

#[test]
fn quills_fray_a_rope_and_an_elephant_tramples_it() {
    let frayed = ("Frayed!", Art::Quill, Cue::RopeFrayed);
    let trampled = ("Stomp!", Art::Footprint, Cue::RopeTrampled);
    for (species, own, other) in [("porcupine", frayed, trampled), ("elephant", trampled, frayed)] {
        let mut player = Player::in_level(&format!("waves: [[(\"{species}\", 1)]]"));
        let heard = player.listening();
        player.run("wait 1000").wait_until(|player| player.doing(species) == Some("acting"));
        let at = player.places(species)[0];
        player.touch("down", 1, at - Vec2::X * 110.0).touch("move", 1, at + vec2(40.0, 6.0)).run("wait 200");
        for ((words, art, cue), is_expected) in [(own, true), (other, false)] {
            let shown = player.words().contains(&words.into());
            let signs = [shown, player.shows(art), heard.borrow().contains(&cue)];
            assert_eq!(signs, [is_expected; 3], "{words} by the {species}");
        }
        assert!(!player.run("cancel 1\nwait 1200").shows(own.1));
    }
}

#[test]
fn frost_lasts_as_long_as_time_is_stopped_and_is_heard_to_thaw() {
    let mut player = Player::two_herds();
    let (heard, tortoise) = (player.listening(), vec2(120.0, 680.0));
    let frost = |player: &mut Player| [Art::Rime, Art::IceInFront].map(|art| player.shows(art));
    let thaws = || heard.borrow().iter().filter(|&&cue| cue == Cue::Thaw).count();
    assert_eq!(frost(player.herd("tortoise", 1, tortoise)), [false; 2]);
    assert_eq!((frost(player.stroke(&circle(tortoise, 45.0)).run("wait 2500")), thaws()), ([true; 2], 0));
    assert_eq!((frost(player.run("wait 1000")), thaws()), ([false; 2], 1));
}

#[test]
fn a_fingers_lantern_makes_the_night_brighter_and_warm_where_fog_would_grey_it() {
    let mut player = Player::in_level(r#"season: Winter, scene: Lanterns, dusk: true, waves: [[("tortoise", 1)]]"#);
    let (finger, beside) = (vec2(195.0, 640.0), vec2(195.0, 590.0) / 4.0);
    let colour = |player: &mut Player| {
        let image = player.0.image();
        image.pixels[beside.y as usize * image.size.x as usize + beside.x as usize].map(i32::from)
    };
    let dark = colour(player.run("screen 390 844 0.25\nwait 3000"));
    let [red, green, blue, _] = colour(player.touch("down", 1, finger).run("wait 200"));
    assert!(dark[2] > dark[0] && red > 230 && green > dark[1] + 40 && red - blue > 80, "{red} {green} {blue}");
}
