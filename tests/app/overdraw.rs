//! How often each pixel is shaded, and that what spares the GPU and the processor leaves each picture as it was.

use crate::player::*;
use crate::tour::routes;
use sundown_roundup::content::content;

/// A phone with a notch, upright and on its side, a tablet and a desktop's screen.
const SCREENS: [&str; 4] = ["390 844 3 47 0 34 0", "844 390 3 0 47 21 47", "1024 768 2", "1920 1080 1"];
const DAYLIT_FIELD: f32 = 2.0;
const ANY_SCREEN: f32 = 2.5;

/// Returns the greatest overdraw of the present instant on any of the screens.
fn worst(player: &mut Player) -> f32 {
    SCREENS
        .map(|screen| player.run(&format!("screen {screen}\nwait 20")).state().draw.overdraw)
        .into_iter()
        .fold(0.0, f32::max)
}

#[test]
fn every_day_and_mode_is_within_its_limit_in_play_and_paused() {
    let mut faults = Vec::new();
    for level in content().days.iter().chain(&content().modes) {
        let mut player = Player::new(&format!("rate 10\nopen {}\nwait 9000", level.id));
        let limit = if level.dusk { ANY_SCREEN } else { DAYLIT_FIELD };
        let (in_play, paused) = (worst(&mut player), worst(player.run("key escape\nwait 600")));
        if in_play > limit || paused > ANY_SCREEN {
            faults.push(format!("{}: {in_play} in play and {paused} paused", level.id));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_other_page_is_within_the_limit() {
    let pages = routes().iter().map(|route| (route, route.then("wait 600").follow()));
    let faults = pages.filter_map(|(route, mut player)| {
        let overdraw = worst(&mut player);
        (player.screen() != "field" && overdraw > ANY_SCREEN).then(|| format!("{overdraw} after {:?}", route.script))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_textures_take_at_most_48_mb_on_the_finest_phone() {
    let bytes = |scale: u32| {
        Player::opening("title", "")
            .run(&format!("screen 390 844 {scale}\nrelaunch\nsettle"))
            .state()
            .draw
            .texture_bytes
    };
    assert!(bytes(3) <= 48_000_000 && bytes(2) < bytes(3), "{} and {}", bytes(2), bytes(3));
}

/// One of the players is drawn all along, so its scenery is kept from frame to frame. The other's is made at the end.
#[test]
fn scenery_that_is_kept_follows_the_light_the_screen_and_the_atlas() {
    let steps = [
        "wait 30000",
        "wait 6000",
        "screen 280 130 2",
        "key escape\nwait 600\ntap Settings\nsettle",
        "key escape\nsettle\ntap Resume\nsettle",
        "wait 9000",
        "wait 300",
    ];
    for day in ["day-7", "day-13"] {
        let opened = || Player::new(&format!("screen 130 280 2\nrate 10\nopen {day}"));
        let mut watched = opened();
        for done in 1..=steps.len() {
            watched.0.image();
            let (kept, fresh) =
                (watched.run(steps[done - 1]).0.image(), opened().run(&steps[..done].join("\n")).0.image());
            let mut channels = kept.pixels.as_flattened().iter().zip(fresh.pixels.as_flattened());
            assert!(channels.all(|(a, b)| a.abs_diff(*b) <= 1), "{day} after {:?}", &steps[..done]);
        }
    }
}
