//! The calendar, under the fingers of somebody who cannot read.

use super::*;
use crate::atlas::MAX_WORK_PER_FRAME;
use sundown_roundup::dice::Dice;
use sundown_roundup::paint::Art;
use sundown_roundup::save::LevelRecord;

#[test]
fn the_title_leads_to_it_once_day_1_is_passed_and_wears_a_sun_until_today_is_played() {
    let mut player = Player::with_save(stamped(&[("2027-01-15", 1, 900)]));
    assert!(!player.run("settle").labels().contains(&"Daily roundup".into()));
    assert_eq!(player.run("tap Map\ntap More games\ntap Daily roundup").screen(), "calendar");
    assert_eq!(player.run("tap Back").screen(), "map");

    let levels = vec![LevelRecord { level: "day-1".into(), stars: [true; 3], best: 1 }];
    player.import(Save { levels, ..Save::default() });
    assert!(!player.run("open title").shows(Art::Sun));
    assert!(player.run("date 2027-01-16").shows(Art::Sun));
    assert_eq!(player.run("tap Daily roundup").chosen_day(), "16 January 2027");
}

#[test]
fn a_tap_that_lands_off_centre_and_rolls_chooses_a_missed_day_and_never_one_to_come() {
    let mut dice = Dice::new(5);
    for screen in ["320 568", "844 390"] {
        let mut player = Player::new(&format!("screen {screen}\nrate 10\ndate 2027-05-20\nopen calendar"));
        let mut chosen = 20;
        for _ in 0..16 {
            let day = 1 + dice.pick(31);
            let landing = player.cell(day) + dice.within(Vec2::splat(-12.0), Vec2::splat(12.0));
            let lift = landing + dice.direction() * 9.0;
            player.touch("down", 1, landing).run("wait 60").touch("move", 1, lift).touch("up", 1, lift).run("wait 200");
            chosen = if day <= 20 { day } else { chosen };
            assert_eq!(player.chosen_day(), format!("{chosen} May 2027"), "a tap on {day} at {screen}");
        }
        assert!(!player.run("tap Play\nwait 100").round().goal.unwrap().kind.is_empty());
        assert_eq!(player.whole_save().last_played.unwrap(), format!("daily-2027-05-{chosen:02}"));
    }
}

#[test]
fn a_finger_slides_from_day_to_day_past_a_resting_palm_and_stops_at_today() {
    let mut player = Player::new("rate 20\ndate 2027-05-20\nopen calendar");
    let path = line(player.cell(17), player.cell(23));
    player.touch("down", 9, vec2(385.0, 835.0)).run("wait 700").stroke(&path);
    assert_eq!(player.chosen_day(), "20 May 2027");
}

#[test]
fn paging_and_copying_follow_the_chosen_day() {
    let mut player = Player::with_save(stamped(&[("2026-12-31", 1, 1200), ("2026-12-30", 3, 12_345)]));
    assert_eq!(player.run("open calendar").labels(), ["Play", "Earlier day", "Earlier month", "Back"]);
    let line = player.run("tap Earlier month\ntap Copy").state().copied.unwrap();
    assert_eq!(line, "Sundown Roundup 2026-12-31: 1,200 points, 1/3 stars");
    assert!(player.words().contains(&"Copied!".into()));
    assert!(!player.run("tap Earlier day").words().contains(&"Copied!".into()));
    assert_eq!(player.run("tap Copy").state().copied.unwrap(), "Sundown Roundup 2026-12-30: 12,345 points, 3/3 stars");
    assert_eq!(player.run("tap Later month").chosen_day(), "15 January 2027");
}

#[test]
fn stepping_through_every_venue_makes_no_frame_wait_for_its_art() {
    let mut player = Player::new("screen 390 844 3\nopen calendar\nwait 500");
    let mut work = player.0.app().picture().1.work_asked();
    for _ in 0..48 {
        player.run("tap Earlier day");
        for _ in 0..12 {
            let asked = player.run("wait 16.667").0.app().picture().1.work_asked();
            assert!(
                asked - std::mem::replace(&mut work, asked) <= MAX_WORK_PER_FRAME.into(),
                "{}",
                player.chosen_day()
            );
        }
    }
}
