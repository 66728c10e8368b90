//! Stampede, Stroll, the games for two, and tap to lasso.

use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::content::{SpeciesId, content};
use sundown_roundup::dice::Dice;
use sundown_roundup::lasso::{Animal, FIELD, Pasture, Progress, Round};
use sundown_roundup::save::{RoundRecord, Save, Unfinished};

/// Stands four zebras in the middle of a mode, on an otherwise empty field.
fn four_zebras_in(mode: &str) -> Player {
    let mut pasture = Pasture::default();
    for offset in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let zebra = Animal::new(pasture.fresh_id(), SpeciesId::named("zebra").unwrap(), FIELD.centre() + offset * 90.0);
        pasture.animals.push(zebra);
    }
    let progress = Progress { wave_in: u32::MAX, ..Progress::default() };
    let round = Round::resumed(content().level(mode).unwrap().clone(), Dice::new(1), pasture, &[], progress);
    let unfinished = Unfinished::Round(RoundRecord::of(&round, Vec::new()));
    let mut player = Player::with_save(Save::from(unfinished));
    player.run("tap Resume");
    player
}

/// Draws a ring round the zebras, begun in a player's own half.
fn throw_from(player: &mut Player, side: usize, finger: u64) -> usize {
    let herd = player.places("zebra");
    let start = player.on_field(450.0, [1590.0, 10.0][side]);
    let toward = (start - middle(&herd)).to_angle() / std::f32::consts::TAU;
    let ring = arc(middle(&herd), ring_round(&herd)[0].distance(middle(&herd)) - 12.0, toward + 0.03, toward + 1.12);
    player.draw(finger, &[vec![start], ring].concat()).held()
}

#[test]
fn looping_a_rivals_knot_steals_it() {
    let mut player = four_zebras_in("versus");
    assert_eq!([throw_from(&mut player, 0, 1), throw_from(&mut player, 1, 2)], [4, 4]);
    assert_eq!(player.run("cancel 1").round().scores, [0, 0]);
    assert_eq!(player.run("cancel 2").round().scores, [0, 100]);
    let state = player.run("rate 10\nwait 600000\nsettle").state();
    assert_eq!((state.screen, state.result.unwrap().score, state.stars.len()), ("results", 100, 0));
}

#[test]
fn a_team_cannot_steal_and_each_player_banks_their_own_haul() {
    let mut player = four_zebras_in("team");
    throw_from(&mut player, 0, 1);
    throw_from(&mut player, 1, 2);
    assert_eq!(player.run("cancel 2").round().scores, [0, 0]);
    assert_eq!(player.run("cancel 1\nsuspend\nrelaunch\nsettle").round().scores, [100, 0]);
}

#[test]
fn a_team_has_a_rope_each_and_rivals_have_no_limit() {
    let left = |mode: &str, y: f32| {
        let zigzag: Vec<Vec2> = (0..5).map(|turn| vec2([20.0, 370.0][turn % 2], y + 10.0 * turn as f32)).collect();
        Player::new(&format!("open {mode}")).draw(1, &zigzag).round().rope_left
    };
    assert!(left("team", 600.0) < 0.4);
    assert_eq!([left("team", 200.0), left("versus", 600.0)], [1.0, 1.0]);
}

#[test]
fn a_stampede_ends_five_seconds_after_the_field_overflows_and_keeps_records() {
    let mut player = Player::new("rate 10\nopen stampede");
    assert_eq!(player.catch_something().round().seconds_left, None);
    let score = player.score();
    player.wait_until(|player| player.round().animals.len() > 20);
    assert!(!player.run("wait 4900").labels().is_empty());
    assert_eq!(player.run("wait 200\nsettle").state().result.unwrap().score, score);
    let first = player.run("tap Retry").round();
    assert_ne!(player.run("tap Pause\ntap Retry").round(), first);
}

#[test]
fn thinning_the_field_saves_a_stampede() {
    let mut player = Player::new("rate 10\nsettle\ntap Settings\ntap Tap to lasso\nopen stampede");
    player.wait_until(|player| player.round().animals.len() > 20);
    for animal in player.run("wait 2000").round().animals.iter().step_by(5) {
        player.stroke(&[animal.at]);
    }
    assert_eq!(player.run("wait 4000").labels(), ["Pause"]);
}

#[test]
fn a_stroll_has_no_clock_no_score_and_no_end() {
    let mut player = four_zebras_in("stroll");
    let ring = ring_round(&player.places("zebra"));
    let round = player.stroke(&ring).run("wait 300000").round();
    assert_eq!((round.caught, round.score, round.seconds_left), (4, 0, None));
}

#[test]
fn a_day_is_passed_by_taps_alone_with_tap_to_lasso_and_not_without_it() {
    let passes = |setting: &str| {
        let mut player = Player::new(&format!("rate 10\nsettle\ntap Settings\n{setting}\nopen {ARMADILLOS}"));
        while let Some(round) = player.state().round {
            if let Some(animal) = round.animals.iter().find(|animal| !animal.held) {
                player.stroke(&[animal.at]);
            }
            player.run("wait 1000");
        }
        player.run("settle").state().result.unwrap().earned > 0
    };
    assert_eq!([passes("tap Tap to lasso"), passes("")], [true, false]);
}

#[test]
fn taps_in_a_row_make_one_haul_and_a_pause_banks_it() {
    let mut player = Player::new("settle\ntap Settings\ntap Tap to lasso\nopen paddock");
    player.herd("zebra", 3, ZEBRAS).herd("flamingo", 3, FLAMINGOS);
    assert_eq!(player.stroke(&[ZEBRAS]).run("wait 1500").stroke(&[FLAMINGOS]).held(), 6);
    assert_eq!(player.run("key escape").score(), 240);
}

#[test]
fn a_thumb_that_rested_beside_a_herd_throws_no_loop() {
    let mut player = Player::new("settle\ntap Settings\ntap Tap to lasso\nopen paddock");
    let beside = ZEBRAS + Vec2::X * 55.0;
    assert_eq!(
        player.herd("zebra", 3, ZEBRAS).touch("down", 1, beside).run("wait 2500").touch("up", 1, beside).held(),
        0
    );
}

#[test]
fn one_small_catch_every_few_seconds_does_not_hold_off_a_stampede() {
    let mut player = Player::new("rate 10\nsettle\ntap Settings\ntap Tap to lasso\nopen stampede");
    let mut catches = 0;
    while let Some(round) = player.state().round {
        player.stroke(&[round.animals.first().map_or(ZEBRAS, |animal| animal.at)]).run("wait 3000");
        catches += 1;
        assert!(catches < 80);
    }
}
