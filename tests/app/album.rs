//! The album and the parade, where the animals only play.

use crate::player::{Player, ROUND_A_HERD, TWO_KINDS, ZEBRAS, circle, line, voices};
use crate::zoo::having_met;
use glam::vec2;
use sundown_roundup::content::Move;
use sundown_roundup::screens::report::AlbumReport;

const ON_THE_ANIMAL: &str = "down 1 195 290\nwait 40\nup 1 195 290\nwait 80\n";

/// Has met the zebra and the lion, and no other.
fn in_the_album() -> Player {
    let mut player = Player::new("");
    player.launch_with(having_met(&["zebra", "lion"])).run("settle\ntap Album");
    player
}

fn page(player: &mut Player) -> AlbumReport {
    player.state().album.expect("the album is open")
}

#[test]
fn three_taps_on_the_lion_are_three_yawns_one_after_another() {
    let mut player = in_the_album();
    let heard = player.listening();
    player.run("tap Lion").run(&ON_THE_ANIMAL.repeat(3));
    for yawn in 1..=3 {
        assert_eq!((page(&mut player).answers, page(&mut player).clips[3]), (yawn, Move::Poke));
        player.run("wait 1500");
    }
    assert_eq!((page(player.run("wait 3000")).answers, page(&mut player).clips[3]), (3, Move::Rest));
    assert_eq!(voices(&heard.borrow()), ["lion"; 3]);
}

#[test]
fn an_animal_that_has_not_been_met_keeps_its_name_and_does_nothing() {
    let mut player = in_the_album();
    assert!(player.labels().contains(&"Zebra".to_owned()) && !player.labels().contains(&"Flamingo".to_owned()));
    let flamingo = page(player.run("tap Page 2").run(ON_THE_ANIMAL));
    assert_eq!((flamingo.species, flamingo.met, flamingo.answers), ("flamingo", false, 0));
    assert!(!player.labels().contains(&"Dance".to_owned()));
}

#[test]
fn seeing_a_species_on_the_field_opens_its_page_for_good() {
    let mut player = Player::new("open album");
    assert!(!page(&mut player).met);
    player.run(&format!("open {TWO_KINDS}\nwait 100\nrelaunch\nopen album"));
    assert_eq!((page(&mut player).species, page(&mut player).met), ("flamingo", true));
}

#[test]
fn a_swipe_turns_the_page_and_the_last_leads_round_to_the_first() {
    let mut player = in_the_album();
    let (left, right) = (vec2(80.0, 520.0), vec2(300.0, 520.0));
    assert_eq!(page(player.run("tap Zebra").stroke(&line(left, right))).species, "elephant");
    assert_eq!(page(player.stroke(&line(right, left))).species, "zebra");
}

#[test]
fn keys_alone_choose_a_page_poke_it_make_it_dance_and_leave() {
    let mut player = in_the_album();
    assert_eq!(page(&mut player).species, "lion");
    let resting = page(&mut player).clips;
    let dances: Vec<_> = (0..4).map(|turn| page(player.run(["key enter", "wait 2300"][turn.min(1)])).clips).collect();
    assert!(dances.iter().all(|dance| (0..3).all(|layer| dance[layer] != resting[layer])), "{dances:?}");
    assert!(dances.iter().any(|dance| *dance != dances[0]), "it is mixed anew");
    assert_eq!(page(player.run("key enter")).clips, resting);
    assert_eq!(page(player.run("key left\nkey enter\nwait 50")).answers, 1);
    assert_ne!(page(player.run("key up\nkey up\nkey enter")).species, "lion");
    assert_eq!(player.run("key escape\nsettle").screen(), "title");
}

#[test]
fn the_parade_mixes_many_dances_and_can_be_left_at_once() {
    let mut player = Player::having_passed(1);
    let mut dances = player.state().parade;
    assert!(dances.iter().all(|[_, _, legs]| [Move::Strut, Move::Hop, Move::Dance].contains(legs)));
    dances.sort();
    dances.dedup();
    assert!(dances.len() >= 8, "{dances:?}");
    assert_ne!(player.run("tap Next").screen(), "results");
}

#[test]
fn back_leads_to_the_screen_that_the_album_was_opened_from() {
    for (screen, way_out) in [("title", "tap Back"), ("map", "tap Back"), ("map", "key escape\nsettle")] {
        let mut player = Player::opening(screen, "tap Album\ntap Regulars\ntap Regular 3");
        assert_eq!(player.run(way_out).screen(), "album", "the first Back only puts the card away");
        assert_eq!(player.run(way_out).screen(), screen);
    }
}

#[test]
fn a_page_counts_its_animals_and_their_best_haul_and_shows_no_count_of_none() {
    let figures = |player: &mut Player| {
        let controls = player.state().controls;
        ["home", "best-haul"].map(|id| controls.iter().find(|control| control.id == id).and_then(|it| it.value))
    };
    let mut player = in_the_album();
    assert_eq!(figures(player.run("tap Zebra")), [None, None]);
    assert!(!player.words().contains(&"0".into()));
    for count in [3, 2] {
        player.run("open paddock").herd("zebra", count, ZEBRAS).stroke(&circle(ZEBRAS, ROUND_A_HERD)).run("wait 200");
    }
    assert_eq!(figures(player.run("open album\ntap Zebra")), [Some(5), Some(3)]);
    assert!(["5", "3"].iter().all(|figure| player.words().contains(&(*figure).to_owned())));
    assert_eq!(figures(player.run("tap Lion")), [None, None]);
    assert!(player.run("tap Gifts").words().contains(&"Richest haul".into()));
}
