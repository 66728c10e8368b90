//! What the field and the HUD show of each rule and goal, with and without reduced motion.

use crate::player::*;
use crate::teaching::{CROWD, Day, GUARD, ORDERS, RAIDS, RIDDLE, boss};
use glam::vec2;
use sundown_roundup::paint::Art;

const BADGES: [Art; 6] =
    [Art::FamilyDots, Art::FamilyStripes, Art::FamilyStar, Art::FamilyHeart, Art::FamilyChecks, Art::FamilyPlain];

/// Plays a day twice, since no tell may depend on motion.
fn either_way(fields: &str, play: impl Fn(&mut Player)) {
    for is_calm in [false, true] {
        let day = Day::new(fields, 1);
        let mut player = day.open();
        player.0.app().adjust(|settings| settings.reduced_motion = is_calm);
        play(&mut player);
    }
}

impl Player {
    /// Rings all of a species, and keeps the finger down.
    fn hold(&mut self, species: &str) -> &mut Self {
        let ring = ring_round(&self.places(species));
        self.draw(1, &ring).drag(1, &ring[..3])
    }

    /// Whether a stranger is laughing, and whether one is marked as the cause of a spoiled loop.
    fn verdict(&mut self) -> (bool, bool) {
        (self.shows(Art::Giggle), self.shows(Art::OddMark))
    }
}

#[test]
fn a_squeezed_stranger_giggles_and_wears_no_cross() {
    either_way(&format!("lesson: Hug, {CROWD}"), |player| {
        assert_eq!(player.copy_ghost("hug").verdict(), (true, false));
    });
}

#[test]
fn a_latecomer_giggles_and_only_a_stranger_who_was_there_all_along_wears_the_cross() {
    let ring = [circle(ZEBRAS, ROUND_A_HERD), arc(ZEBRAS, ROUND_A_HERD, 0.0, 0.05)].concat();
    let mut player = Player::new("open paddock");
    player.herd("zebra", 3, ZEBRAS).herd("flamingo", 1, ZEBRAS + vec2(0.0, 40.0));
    assert_eq!(player.draw(1, &ring).run("wait 150").verdict(), (false, true));

    // A flamingo runs in after a treat while the loop is being drawn.
    let mut player = Player::new("open paddock");
    player.herd("zebra", 1, ZEBRAS - vec2(0.0, 45.0)).herd("flamingo", 1, ZEBRAS + vec2(0.0, 85.0));
    player.draw(1, &ring[..20]).run(&format!("treat {} {}\nwait 600", ZEBRAS.x, ZEBRAS.y + 25.0));
    assert_eq!(player.drag(1, &ring[20..]).run("wait 150").verdict(), (true, false));
    assert_eq!(player.held(), 1);
}

#[test]
fn a_strained_rope_frays_before_anyone_slips_and_is_whole_once_it_can_hold() {
    either_way(r#"quota: 9000, strain: true, waves: [[("zebra", 8)]]"#, |player| {
        assert_eq!((player.hold("zebra").run("wait 100").shows(Art::Fray), player.held()), (true, 8));
        player.wait_until(|player| player.held() == 7);
        assert_eq!(player.run("wait 100").verdict(), (true, false));
        player.wait_until(|player| player.held() == 6);
        assert!(!player.run("wait 100").shows(Art::Fray));
    });
}

#[test]
fn a_raider_starts_and_marks_his_lane_while_there_is_still_time_to_bank() {
    either_way(RAIDS, |player| {
        assert!(!player.shows(Art::Alert) && !player.shows(Art::LaneArrow));
        player.hold("zebra").run("wait 400");
        assert!(player.shows(Art::Alert) && player.shows(Art::LaneArrow));
        assert_eq!((player.doing("elephant"), player.held()), (Some("telling"), 4));
    });
}

#[test]
fn a_snack_counts_until_it_is_eaten_and_roping_its_thief_saves_it() {
    let lone_thief = GUARD.replace(r#"("monkey", 2), ("zebra", 3)"#, r#"("monkey", 1)"#);
    let steal = |player: &mut Player| {
        player.wait_until(|player| player.run("wait 100").round().animals[0].snack);
        assert!(player.run("wait 300").shows(Art::Ring), "the pinch has a dial");
        player.wait_until(|player| !player.shows(Art::Ring));
        assert_eq!(player.figure("goal"), Some(2));
    };
    either_way(&lone_thief, |player| {
        steal(player);
        player.wait_until(|player| player.run("wait 100").figure("goal") == Some(1));
        assert!(player.run("wait 100").shows(Art::Giggle));
    });
    either_way(&lone_thief, |player| {
        steal(player);
        let thief = player.places("monkey")[0];
        player.stroke(&circle(thief, 70.0)).run("wait 1000");
        assert_eq!((player.round().caught, player.figure("goal")), (1, Some(2)));
    });
}

#[test]
fn a_card_ticks_the_right_count_and_tells_a_wrong_one() {
    either_way(&ORDERS.replace("Orders(1)", "Orders(2)"), |player| {
        let ring = ring_round(&player.places("zebra"));
        player.stroke(&ring).run("wait 400");
        assert!(player.words().contains(&"5".to_owned()) && !player.shows(Art::IconTick));
        assert_eq!(player.figure("goal"), Some(0));
        assert!(player.copy_ghost("order").run("wait 100").shows(Art::IconTick));
        assert_eq!(player.figure("goal"), Some(1));
        assert!(!player.run("wait 1200").shows(Art::IconTick), "the next card is up");
    });
}

#[test]
fn a_baby_who_is_ringed_alone_points_the_way_with_hearts() {
    either_way(r#"goal: Reunite(2), waves: [[("lion", 1)]]"#, |player| {
        assert!(!player.shows(Art::Heart));
        let baby = player.places("lion")[1];
        player.stroke(&circle(baby, 30.0)).run("wait 400");
        assert_eq!((player.shows(Art::Heart), player.shows(Art::OddMark), player.round().caught), (true, false, 0));
    });
}

#[test]
fn each_family_has_a_badge_of_its_own_and_keeps_it_in_a_knot() {
    let badges = |player: &mut Player| BADGES.into_iter().filter(|&badge| player.shows(badge)).count();
    either_way(r#"goal: Reunite(6), waves: [[("zebra", 3), ("penguin", 3)]]"#, |player| assert_eq!(badges(player), 6));
    either_way(r#"goal: Reunite(2), waves: [[("zebra", 1)]]"#, |player| {
        let badge = BADGES[player.round().animals[0].scarf.unwrap()];
        assert_eq!((player.hold("zebra").held(), player.shows(badge)), (2, true));
    });
}

#[test]
fn undo_takes_the_score_and_the_count_back_even_while_points_are_in_the_air() {
    let standing = |player: &mut Player| ["score", "goal", "hauls-left"].map(|id| player.figure(id).unwrap());
    for wait in [100, 1500] {
        either_way(RIDDLE, |player| {
            let [_, home, hauls] = standing(player.copy_ghost("riddle").run(&format!("wait {wait}")));
            assert!(player.score() > 0 && home > 0 && hauls == 1);
            assert_eq!(standing(player.run("tap Undo\nwait 1500")), [0, 0, 2]);
        });
    }
}

#[test]
fn each_phase_of_a_boss_has_a_look_of_its_own() {
    let props = [Art::GuardHat, Art::SpotFlag, Art::LaneArrow];
    let looks = [
        ("Chase", [false, false, false]),
        ("Escort", [true, false, false]),
        ("Lure", [false, true, true]),
        ("Coil", [false, false, true]),
    ];
    for (trial, look) in looks {
        either_way(&boss(&format!("({trial}, 1), (Chase, 1), (Chase, 1)")), |player| {
            assert!(player.run("wait 100").shows(Art::BossCrown));
            assert_eq!(props.map(|prop| player.shows(prop)), look, "{trial}");
        });
    }
    either_way(&boss("(Parade, 1), (Coil, 1), (Chase, 1)"), |player| {
        assert!(player.shows(Art::GuardHat) && !player.shows(Art::IconTick));
        player.copy_ghost("parade").run("wait 2000");
        assert_eq!((player.shows(Art::GuardHat), player.shows(Art::IconTick)), (false, true));
    });
}
