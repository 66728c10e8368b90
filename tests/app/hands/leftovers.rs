//! A gesture that was meant for the last screen.

use super::*;
use glam::vec2;

/// Returns where the results' main button is, and leaves the player shortly before sundown.
fn before_sundown(player: &mut Player, dice: &mut Dice) -> Vec2 {
    let retry = player.run(&format!("open {SHORT}\nwait 5000\nsettle")).button("Retry");
    player.run(&format!("open {SHORT}\nwait {}", dice.between(4000.0, 5000.0)));
    retry
}

#[test]
fn loops_that_go_on_after_sundown_press_nothing() {
    family(20, 1.0, |player, dice| {
        let (retry, radius) = (before_sundown(player, dice), dice.between(35.0, 90.0));
        let ring = |share: f32| retry + (Vec2::from_angle((share + 0.25) * TAU) - Vec2::Y) * radius;
        let more = |so_far: Gesture, _| so_far.then(dice.between(100.0, 600.0), Gesture::along(1, 400.0, dice, ring));
        player.play(&(0..9).fold(Gesture::default(), more)).screen() == "results"
    });
}

#[test]
fn taps_that_go_on_after_sundown_press_nothing_but_the_next_deliberate_one_does() {
    family(20, 1.0, |player, dice| {
        let (retry, mut taps_on_results) = (before_sundown(player, dice), 0);
        while taps_on_results < 2 {
            taps_on_results += usize::from(player.state().buttons.iter().any(|button| button.label == "Retry"));
            player.perform(&Gesture::tap(1, retry, dice)).run(&format!("wait {}", dice.between(80.0, 300.0)));
        }
        player.screen() == "results" && player.run("wait 400").play(&Gesture::tap(1, retry, dice)).screen() == "field"
    });
}

#[test]
fn a_double_or_triple_tap_on_pause_only_pauses() {
    family(40, 1.0, |player, dice| {
        let pause = player.run("open team").button("Pause");
        let count = 2 + dice.pick(2);
        let more = |so_far: Gesture, _| {
            so_far.then(dice.between(20.0, 300.0), Gesture::tap(1, pause + dice.direction() * 8.0, dice))
        };
        let taps = (0..count).fold(Gesture::default(), more);
        player.play(&taps).screen() == "pause"
            && player.run("wait 400").play(&Gesture::tap(1, pause, dice)).screen() == "settings"
    });
}

#[test]
fn a_rivals_next_loop_is_no_swipe() {
    family(200, 0.98, |player, dice| {
        let pause = Gesture::tap(2, player.run("open versus\nwait 1000").button("Pause"), dice);
        let (centre, turns) = (dice.within(vec2(100.0, 150.0), vec2(290.0, 400.0)), dice.between(0.6, 2.2));
        let ring = Gesture::ring(1, centre, turns * either_way(dice), turns * 400.0, dice);
        player.play(&pause.then(dice.between(0.0, 500.0), ring)).screen() == "pause"
    });
}
