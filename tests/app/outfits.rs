//! Where the regulars are seen: on the field, the results, the album, the map and the title.

use crate::map::after_days;
use crate::player::*;
use glam::vec2;
use sundown_roundup::content::RegularId;
use sundown_roundup::paint::{Art, Sprite};
use sundown_roundup::save::Save;
use sundown_roundup::sound::Cue;

/// A riddle, whose animals stand still, and its regular.
const HOCUS_DAY: &str = "open day-11";

pub fn with_home(mut save: Save, regulars: &[&str]) -> Save {
    save.keepsakes.regulars = regulars.iter().map(|&id| id.to_owned()).collect();
    save
}

/// The regulars whose outfits are in the picture.
fn on_show(player: &mut Player) -> Vec<&'static str> {
    let mut is_worn = |part: &str| player.shows(Sprite::named(part).unwrap());
    let shown = RegularId::all().filter(|regular| is_worn(regular.get().outfit.pieces[0].part));
    shown.map(|regular| regular.get().id).collect()
}

/// Spends a riddle's hauls on one monkey each, and on the regular first, until its results are on screen.
pub fn lose_the_riddle(player: &mut Player) {
    for _ in 0..3 {
        let monkeys = player.round().animals.into_iter().filter(|animal| animal.species == "monkey");
        let at = monkeys.max_by_key(|animal| animal.regular.is_some()).unwrap().at;
        player.stroke(&circle(at, 30.0)).run("wait 1500");
    }
    player.wait_until(|player| player.run("wait 480").screen() == "results");
    player.run("settle\nwait 600");
}

#[test]
fn a_regular_is_dressed_and_heard_on_its_day_and_joins_the_results_only_that_once() {
    let mut player = Player::new("rate 20\nsettle");
    let heard = player.listening();
    let jingles =
        || [Cue::RegularLands, Cue::RegularHome].map(|it| heard.borrow().iter().filter(|&&cue| cue == it).count());
    assert_eq!(on_show(player.run(HOCUS_DAY).run("wait 3000")), ["hocus"]);
    assert_eq!(jingles(), [1, 0]);
    lose_the_riddle(&mut player);
    assert_eq!((on_show(&mut player), jingles()), (vec!["hocus"], [1, 1]));
    assert!(player.words().contains(&"Hocus".into()));

    assert!(on_show(player.run(HOCUS_DAY).run("wait 3000")).is_empty());
    lose_the_riddle(&mut player);
    assert_eq!((on_show(&mut player), jingles()), (vec![], [1, 1]));
}

#[test]
fn a_regular_twinkles_now_and_then_and_nobody_else_does() {
    let twinkles = |save: Save| {
        let mut player = Player::with_save(save);
        player.run(HOCUS_DAY);
        (0..12).filter(|_| player.run("wait 250").shows(Art::Sparkle)).count()
    };
    assert!((2..8).contains(&twinkles(Save::default())));
    assert_eq!(twinkles(with_home(Save::default(), &["hocus"])), 0);
}

#[test]
fn only_a_passed_day_whose_regular_is_at_large_has_it_peeking_on_the_map() {
    // No species has been met, so no pen shows a regular of its own.
    let mut player = Player::with_save(with_home(after_days(4), &["petal"]));
    assert_eq!(on_show(player.run("open map")), ["dozy", "bolt", "tulip"]);
}

#[test]
fn regulars_who_are_home_take_turns_on_the_title_and_the_newest_is_first() {
    assert!(on_show(&mut Player::new("open title")).is_empty());
    let mut player = Player::with_save(with_home(Save::default(), &["dozy", "skipper", "peggy", "nobody", "tulip"]));
    assert_eq!(on_show(player.run("open title")), ["tulip", "peggy", "skipper"]);
    assert_eq!(on_show(player.run("wait 5500")), ["dozy", "tulip", "skipper"]);
    assert_eq!(on_show(player.run("wait 4500")), ["tulip", "peggy", "skipper"]);
}

#[test]
fn with_reduced_motion_a_regular_stays_on_the_title_until_it_is_poked() {
    let mut save = with_home(Save::default(), &["dozy", "peggy"]);
    save.settings.reduced_motion = true;
    let mut player = Player::with_save(save);
    assert_eq!(on_show(player.run("open title\nwait 5500")), ["peggy"]);
    assert_eq!(on_show(player.stroke(&[vec2(150.0, 620.0)]).run("wait 3500")), ["dozy"]);
}

#[test]
fn a_regulars_card_has_its_words_and_answers_once_it_is_home_and_leads_to_its_day_until_then() {
    let mut player = Player::with_save(with_home(after_days(1), &["dozy"]));
    let card = player.run("open album\ntap Regulars\ntap Dozy\ntap Poke\nwait 100").state().album.unwrap();
    assert_eq!((card.regular, card.answers), (Some("dozy"), 1));
    assert!(player.words().contains(&"Dozy".into()) && !player.labels().contains(&"Find".into()));

    let locked = player.run("tap Previous").labels();
    assert!(player.words().contains(&"Day 24".into()) && !player.words().contains(&"Thora".into()));
    assert!(!["Find", "Poke", "Dance"].iter().any(|label| locked.contains(&(*label).to_owned())), "{locked:?}");
    player.run("key escape\ntap Regular 2\ntap Find\nwait 100\nkey escape\nwait 400");
    assert!(player.words().contains(&RegularId::named("petal").unwrap().day().name));
}
