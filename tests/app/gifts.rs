//! Parcels, their unwrapping, and the ropes that come out of them.

use crate::map::after_days;
use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::content::GiftId;
use sundown_roundup::paint::Art;
use sundown_roundup::save::{LevelRecord, Save};
use sundown_roundup::sound::Cue;

/// Each rope's label, and the strand that it is drawn with.
const ROPES: [(&str, Art); 5] = [
    ("Daisy chain", Art::StrandDaisy),
    ("Candy rope", Art::StrandCandy),
    ("Jungle vine", Art::StrandVine),
    ("Rainbow rope", Art::StrandRainbow),
    ("Starlight rope", Art::StrandStarlight),
];

pub fn with_every_gift(mut save: Save) -> Save {
    save.keepsakes.gifts = GiftId::all().map(|gift| gift.get().id.to_owned()).collect();
    save
}

fn shows_parcel(player: &mut Player, screen: &str) -> bool {
    player.run(&format!("open {screen}")).shows(Art::Parcel)
}

/// The labels of the ropes that show while a finger draws in a game.
fn drawn_with(player: &mut Player, game: &str) -> Vec<&'static str> {
    player.run(&format!("open {game}")).draw(1, &line(vec2(60.0, 700.0), vec2(300.0, 700.0)));
    let drawn = ROPES.into_iter().filter(|&(_, strand)| player.shows(strand)).map(|(label, _)| label).collect();
    player.run("cancel 1");
    drawn
}

#[test]
fn the_album_wears_a_parcel_until_the_last_is_unwrapped_and_never_opens_one_unasked() {
    assert!(!shows_parcel(&mut Player::new(""), "title"));
    let mut player = Player::with_save(after_days(3));
    let heard = player.listening();
    for gift in ["Beach ball", "Fountain"] {
        assert!(["title", "map", "album"].into_iter().all(|screen| shows_parcel(&mut player, screen)));
        assert!(player.state().album.is_some(), "the album opens at an animal, as scripts expect");
        player.run("tap Gifts\nkey enter\nwait 300");
        assert!(player.shows(Art::ParcelLid) && !player.words().contains(&gift.into()));
        assert!(player.run("wait 1000").words().contains(&gift.into()) && !player.shows(Art::ParcelLid));
    }
    assert!(["title", "map", "album"].into_iter().all(|screen| !shows_parcel(&mut player, screen)));
    assert!(player.run("tap Gifts\ntap Fountain").words().contains(&"Fountain".into()));
    assert_eq!(heard.borrow().iter().filter(|&&cue| cue == Cue::Unwrap).count(), 2);
    assert!(!player.run("tap Thanks!").labels().contains(&"Daisy chain".into()), "six stars do not earn it");
}

#[test]
fn a_drummed_parcel_is_still_seen_and_a_kill_in_the_ceremony_loses_nothing() {
    let mut player = Player::with_save(after_days(4));
    let parcel = player.run("open album\ntap Gifts").button("Daisy chain");
    for slip in [0.0, 9.0, -14.0, 5.0] {
        player.stroke(&line(parcel, parcel + Vec2::splat(slip))).run("wait 90");
    }
    assert!(player.run("wait 600").words().contains(&"Daisy chain".into()));

    let mut player = Player::with_save(after_days(4));
    player.run("open album\ntap Gifts\ntap Daisy chain\nwait 200\nrelaunch");
    assert_eq!(drawn_with(&mut player, "paddock"), ["Daisy chain"]);
}

#[test]
fn the_chosen_rope_is_drawn_and_knotted_by_one_player_but_not_by_two() {
    let mut player = Player::with_save(with_every_gift(Save::default()));
    for (rope, _) in ROPES {
        player.run(&format!("open album\ntap Gifts\ntap {rope}"));
        assert_eq!(drawn_with(&mut player, "paddock"), [rope]);
    }
    player.herd("zebra", 3, ZEBRAS).stroke(&circle(ZEBRAS, ROUND_A_HERD)).run("wait 150");
    assert!(player.shows(Art::KnotStarlight) && !player.shows(Art::Coil));
    assert!(drawn_with(&mut player, "versus").is_empty());
    assert!(drawn_with(player.run("open album\ntap Gifts\ntap Plain rope"), "paddock").is_empty());
}

#[test]
fn the_way_to_the_next_gift_starts_from_the_stars_that_have_been_won() {
    for (days, way) in [(0, ["0", "2"]), (3, ["6", "8"]), (4, ["8", "11"])] {
        let words = Player::with_save(after_days(days)).run("open album\ntap Gifts").words();
        assert_eq!(words[1..3], way, "{words:?}");
    }
}

/// At the results of day 2, whose star is the second of the save and so earns the first gift. The game launches after
/// the line of script in `screen`.
pub fn having_earned_a_gift(screen: &str) -> Player {
    let mut save = about_to_pass(2);
    save.absorb(&LevelRecord { level: "day-1".into(), stars: [true, false, false], best: 1 });
    let mut player = Player::new(&format!("{screen}\nrate 20"));
    player.launch_with(save);
    assert_eq!(player.run("tap Resume\nwait 10\nsettle").screen(), "results");
    player
}

#[test]
fn a_parcel_on_the_results_moves_no_button_and_leads_to_the_gifts_and_back() {
    let (mut player, without) = (having_earned_a_gift(""), Player::having_passed(2).state().buttons);
    let (parcel, others): (Vec<_>, Vec<_>) = player.state().buttons.into_iter().partition(|it| it.label == "Gifts");
    assert_eq!((parcel.len(), &others), (1, &without));
    assert_eq!(player.run("wait 4000").screen(), "results");
    player.run("tap Gifts\ntap Beach ball\nwait 700\ntap Thanks!\ntap Back");
    assert_eq!(player.state().buttons, without);
}

#[test]
fn with_reduced_motion_parcels_and_regulars_hold_still() {
    let mut save = crate::outfits::with_home(after_days(4), &["dozy", "peggy"]);
    save.settings.reduced_motion = true;
    let mut player = Player::with_save(save);
    for way in ["screen 160 280\nopen map", "tap Album\ntap Regulars", "tap Gifts", "tap Beach ball"] {
        let first = player.run(way).run("wait 1200").0.image().pixels;
        assert!(player.run("wait 333").0.image().pixels == first, "{way}");
    }
}
