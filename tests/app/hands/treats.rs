//! A finger that waits on an animal: a treat, a slow start, or only a thumb at rest.

use super::*;
use glam::vec2;

#[test]
fn a_loop_that_starts_late_beside_an_animal_is_still_a_loop() {
    family(400, 0.98, |player, dice| {
        let turns = dice.between(0.9, 1.15) * either_way(dice);
        let ring = Gesture::ring(1, ZEBRAS, turns, dice.between(400.0, 2500.0), dice);
        let beside = ring.0[0].at + (ZEBRAS - ring.0[0].at).normalize() * dice.between(10.0, 28.0);
        player.back_to_two_herds().herd("zebra", 1, beside).herd("monkey", dice.pick(2), vec2(340.0, 200.0));
        let round = player.play(&ring.hesitating(dice.between(0.0, 700.0))).round();
        round.caught == 4 && round.treats.is_empty()
    });
}

#[test]
fn a_figure_eight_that_starts_late_takes_both_herds_of_the_kind_that_it_called() {
    family(100, 0.98, |player, dice| {
        let (waist, way) = (ZEBRAS.midpoint(FLAMINGOS), either_way(dice));
        let path = figure_eight(way);
        let eight = Gesture::along(1, dice.between(1000.0, 3000.0), dice, path).hesitating(dice.between(360.0, 700.0));
        player.run("open paddock").herd("zebra", 3, ZEBRAS).herd("zebra", 3, FLAMINGOS);
        player.herd("zebra", 1, waist + Vec2::Y * way * 24.0).play(&eight).round().caught == 7
    });
}

#[test]
fn a_hold_anywhere_on_an_animal_is_a_treat_for_the_nearest() {
    family(100, 1.0, |player, dice| {
        let (zebra, goal) = (vec2(180.0, 400.0), vec2(100.0, 700.0));
        player.run("open paddock").herd("zebra", 1, zebra).herd("flamingo", 1, zebra + Vec2::X * 62.0);
        let (flamingo, held) = (player.places("flamingo"), zebra + dice.direction() * dice.between(0.0, 26.0));
        player.play(&Gesture::through(1, &[held, goal], 500.0, dice).hesitating(450.0)).run("wait 2000");
        player.places("zebra")[0].distance(goal) < 100.0 && player.places("flamingo") == flamingo
    });
}

#[test]
fn a_thumb_that_rests_and_rolls_on_an_animal_calls_nobody_even_as_it_lifts() {
    family(40, 1.0, |player, dice| {
        let thumb = vec2(50.0, 700.0);
        let before = player.back_to_two_herds().herd("zebra", 1, thumb).places("zebra");
        let rest = Gesture::through(9, &[thumb, thumb + dice.direction() * 15.0], dice.between(1600.0, 3900.0), dice);
        player.play(&rest).run("wait 500").places("zebra") == before
    });
}

#[test]
fn a_treat_that_is_led_round_nothing_goes_on() {
    let mut player = Player::two_herds();
    let (zebra, away) = (player.places("zebra")[0], vec2(90.0, 720.0));
    player.touch("down", 1, zebra).run("wait 400").drag(1, &line(zebra, vec2(370.0, 700.0)));
    let round = player.drag(1, &arc(away, 30.0, 0.0, 1.3)).round();
    assert_eq!((round.treats.len(), round.rope_left, player.held()), (1, 1.0, 0));
}
