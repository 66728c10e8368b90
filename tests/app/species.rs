//! Each species' own rule, and each season's. Zebras and flamingos are in `herds.rs`.

use crate::player::*;
use glam::{Vec2, vec2};

fn with(waves: &str) -> Player {
    Player::in_level(&format!("waves: [[{waves}]]"))
}

fn gap(from: &[Vec2], to: &[Vec2]) -> f32 {
    from.iter().flat_map(|a| to.iter().map(|b| a.distance(*b))).fold(f32::MAX, f32::min)
}

#[test]
fn penguins_walk_in_single_file_and_a_long_thin_loop_takes_them() {
    let mut player = with(r#"("penguin", 6)"#);
    let start = player.places("penguin");
    for _ in 0..20 {
        let file = player.run("wait 500").places("penguin");
        assert!(file.windows(2).all(|pair| (38.0..70.0).contains(&pair[0].distance(pair[1]))), "{file:?}");
        assert!(file[0].distance(file[3]) > 70.0, "{file:?}");
    }
    let file = player.places("penguin");
    assert!(file[5].distance(start[5]) > 50.0);
    let beside = |index: usize| (file[index.min(4) + 1] - file[index.min(4)]).normalize().perp() * 30.0;
    let ends = [file[5] + (file[5] - file[4]), file[0] + (file[0] - file[1])];
    let (out, back) =
        ((0..6).map(|index| file[index] + beside(index)), (0..6).rev().map(|index| file[index] - beside(index)));
    let path: Vec<Vec2> = [ends[1]].into_iter().chain(out).chain([ends[0]]).chain(back).chain([ends[1]]).collect();
    assert_eq!(player.stroke(&path).round().caught, 6);
}

#[test]
fn the_lion_naps_tells_for_a_second_and_scatters_the_rest_unless_they_are_held() {
    for holds in [false, true] {
        let mut player = with(r#"("lion", 1), ("zebra", 3)"#);
        player.wait_until(|player| player.doing("lion") == Some("telling"));
        let (lion, zebras) = (player.places("lion"), player.places("zebra"));
        if holds {
            player.draw(1, &ring_round(&zebras));
        } else {
            assert!((980..=1040).contains(&player.wait_until(|player| player.doing("lion") == Some("acting"))));
        }
        player.wait_until(|player| player.doing("lion") == Some("acting"));
        let before = gap(&lion, &player.places("zebra"));
        let is_scattering =
            player.run("wait 300").round().animals.iter().any(|animal| animal.doing == Some("scattering"));
        assert_eq!(is_scattering, !holds);
        assert_eq!(gap(&lion, &player.run("wait 300").places("zebra")) > before + 25.0, !holds);
    }
}

#[test]
fn monkeys_hide_in_a_herd_and_spoil_its_loop_until_a_treat_draws_them_out() {
    let mut player = with(r#"("zebra", 5), ("monkey", 2)"#);
    let (zebras, monkeys) = (player.run("wait 3500").places("zebra"), player.places("monkey"));
    assert!(monkeys.iter().all(|&monkey| gap(&[monkey], &zebras) < 70.0));
    assert_eq!(player.stroke(&ring_round(&zebras)).round().caught, 0);

    let away = player.on_field(450.0, if middle(&zebras).y < 450.0 { 1450.0 } else { 250.0 });
    let monkey = player.places("monkey")[0];
    player.touch("down", 2, monkey).run("wait 400").drag(2, &line(monkey, away)).run("wait 2500");
    let zebras = player.places("zebra");
    assert_eq!(player.stroke(&ring_round(&zebras)).round().caught, 5);
}

#[test]
fn monkeys_are_first_to_anybodys_treat() {
    let (mut player, treat) = (Player::new("open paddock"), vec2(195.0, 450.0));
    player
        .herd("zebra", 1, treat - Vec2::Y * 200.0)
        .herd("monkey", 1, treat + Vec2::Y * 230.0)
        .run("treat 195 450\nwait 800");
    assert!(gap(&[treat], &player.places("monkey")) + 30.0 < gap(&[treat], &player.places("zebra")));
}

#[test]
fn the_porcupine_bristles_for_most_of_a_second_and_then_cuts_a_rope_whose_knots_run_free() {
    let mut player = Player::two_herds();
    let porcupine = ZEBRAS + vec2(140.0, 70.0);
    player.herd("porcupine", 1, porcupine).draw(2, &circle(FLAMINGOS, ROUND_A_HERD));
    player.draw(1, &circle(ZEBRAS, ROUND_A_HERD)).drag(1, &[porcupine, porcupine + Vec2::Y * 60.0]);
    assert_eq!((player.doing("porcupine"), player.run("wait 700").held()), (Some("telling"), 6));
    assert_eq!(player.run("wait 150").held(), 3);
    assert_eq!(player.run("cancel 1\ncancel 2").score(), 60);
}

#[test]
fn a_cut_that_leaves_only_a_lifted_fingers_knot_banks_it() {
    let mut player = Player::two_herds();
    let porcupine = ZEBRAS + vec2(140.0, 70.0);
    let flamingos = circle(FLAMINGOS, ROUND_A_HERD);
    player.herd("porcupine", 1, porcupine).herd("zebra", 1, vec2(60.0, 700.0)).draw(2, &flamingos);
    player.draw(1, &circle(ZEBRAS, ROUND_A_HERD)).drag(1, &[porcupine, porcupine + Vec2::Y * 60.0]);
    assert_eq!(player.touch("up", 2, flamingos[0]).run("wait 700").score(), 0);
    assert_eq!((player.run("wait 150").score(), player.held()), (60, 0));
}

#[test]
fn banking_before_the_porcupine_bristles_keeps_the_haul_and_he_is_roped_only_while_calm() {
    let mut player = Player::two_herds();
    let porcupine = ZEBRAS + vec2(140.0, 70.0);
    player.herd("porcupine", 1, porcupine).stroke(&[circle(ZEBRAS, ROUND_A_HERD), vec![porcupine]].concat());
    assert_eq!(player.run("wait 900").score(), 60);
    assert_eq!(player.stroke(&circle(porcupine, 45.0)).round().caught, 3);
    assert_eq!(player.run("wait 2500").stroke(&circle(porcupine, 45.0)).round().caught, 4);
}

#[test]
fn the_tortoise_fits_in_any_loop() {
    let mut player = Player::two_herds();
    player.herd("tortoise", 1, ZEBRAS);
    assert_eq!(player.stroke(&circle(ZEBRAS, ROUND_A_HERD)).score(), 100);
}

#[test]
fn banking_the_tortoise_stops_animals_and_clocks_for_three_seconds() {
    let mut player = with(r#"("tortoise", 1), ("penguin", 4)"#);
    let tortoise = player.run("wait 1500").places("tortoise");
    let stopped = player.stroke(&ring_round(&tortoise)).run("wait 60").round();
    assert!(stopped.frozen);
    assert_eq!(player.run("wait 2950").round(), stopped);
    let later = player.run("wait 1050").round();
    assert!(
        later.animals != stopped.animals
            && (stopped.seconds_left.unwrap() - later.seconds_left.unwrap() - 1.0).abs() < 0.02
    );
}

#[test]
fn a_brushed_armadillo_rolls_rebounds_from_the_hedge_and_uncurls() {
    let (mut player, start) = (Player::new("open paddock"), vec2(270.0, 450.0));
    player.herd("armadillo", 1, start).stroke(&line(start - vec2(90.0, 40.0), start + vec2(0.0, -40.0)));
    assert_eq!(player.doing("armadillo"), None);
    player.stroke(&line(start - Vec2::X * 90.0, start - Vec2::X * 10.0));
    assert_eq!(player.doing("armadillo"), Some("rolling"));
    player.wait_until(|player| player.places("armadillo")[0].x > 330.0);
    player.wait_until(|player| player.doing("armadillo").is_none());
    assert!(player.places("armadillo")[0].x < 290.0);
}

#[test]
fn one_armadillo_bowls_another() {
    let (mut player, start) = (Player::new("open paddock"), vec2(195.0, 600.0));
    player.herd("armadillo", 1, start).herd("armadillo", 1, start - Vec2::Y * 90.0);
    let places =
        player.stroke(&line(start + Vec2::Y * 90.0, start + Vec2::Y * 10.0)).run("wait 2500").places("armadillo");
    assert!(places[0].y > 540.0 && places[1].y < 400.0, "{places:?}");
}

#[test]
fn the_elephant_takes_three_loops_keeps_count_through_a_kill_and_charges_between_them() {
    let mut player = with(r#"("elephant", 1), ("zebra", 1)"#);
    for wraps in 1..=2 {
        let before = player.places("elephant");
        player.stroke(&ring_round(&before)).stroke(&ring_round(&before));
        assert_eq!((player.round().animals[0].wraps, player.doing("elephant")), (Some(wraps), Some("telling")));
        player.run("suspend\nrelaunch\nsettle\ntap Resume").wait_until(|player| player.doing("elephant").is_none());
        assert!(gap(&before, &player.run("wait 400").places("elephant")) > 200.0);
    }
    let place = player.places("elephant");
    assert_eq!(player.stroke(&ring_round(&place)).score(), 400);
}

#[test]
fn animals_keep_out_of_a_pond_and_rope_across_it_costs_double() {
    let mut player = Player::in_level(r#"patches: [(Pond, 450, 800, 200)], waves: [[("zebra", 6), ("penguin", 5)]]"#);
    let pond = player.on_field(450.0, 800.0);
    let mut cost = |from: Vec2| {
        let left = player.draw(1, &line(from, from + Vec2::X * 140.0)).round().rope_left;
        player.run("cancel 1");
        1.0 - left
    };
    let (wet, dry) = (cost(pond - Vec2::X * 70.0), cost(pond - vec2(70.0, 300.0)));
    assert!((wet / dry - 2.0).abs() < 0.05);
    for _ in 0..60 {
        assert!(
            player
                .run(&format!("treat {} {}\nwait 500", pond.x, pond.y))
                .round()
                .animals
                .iter()
                .all(|it| it.at.distance(pond) > 80.0)
        );
    }
}

#[test]
fn on_ice_a_herd_slides_on_further_than_it_would_walk() {
    let walked = |patches: &str| {
        let mut player = Player::in_level(&format!(r#"patches: [{patches}], waves: [[("zebra", 1)]]"#));
        player.wait_until(|player| player.doing("zebra") == Some("telling"));
        let stops = player.run("wait 2550").places("zebra");
        gap(&stops, &player.run("wait 1500").places("zebra"))
    };
    let (grass, ice) = (walked(""), walked("(Ice, 450, 450, 400), (Ice, 450, 800, 400), (Ice, 450, 1150, 400)"));
    assert!(grass < 5.0 && ice > 20.0, "{grass} {ice}");
}

#[test]
fn monkeys_come_out_for_a_picnic() {
    let mut player = Player::in_level(r#"patches: [(Picnic, 300, 1300, 150)], waves: [[("zebra", 4), ("monkey", 3)]]"#);
    player.wait_until(|player| player.doing("monkey") == Some("acting"));
    let (picnic, monkeys) = (player.on_field(300.0, 1300.0), player.run("wait 2400").places("monkey"));
    assert!(middle(&monkeys).distance(picnic) < 70.0);
}

#[test]
fn a_troop_of_monkeys_neither_shoves_a_lone_host_about_nor_piles_up_on_it() {
    let mut player = with(r#"("zebra", 1), ("monkey", 8)"#);
    for _ in 0..30 {
        let (monkeys, zebra) = (player.run("wait 1000").places("monkey"), player.places("zebra"));
        let nearest =
            (1..8).map(|index| gap(&monkeys[..index], &monkeys[index..=index])).fold(gap(&zebra, &monkeys), f32::min);
        assert!(nearest > 32.0, "{nearest}");
    }
}
