//! What is called out, when, and that making way leaves words there to be read.

use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::content::RegularId;
use sundown_roundup::geometry::Rect;

const HERDS: [(&str, Vec2); 4] = [
    ("zebra", vec2(110.0, 400.0)),
    ("flamingo", vec2(280.0, 400.0)),
    ("lion", vec2(280.0, 600.0)),
    ("penguin", vec2(110.0, 600.0)),
];

impl Player {
    /// Returns the box of the first thing of this name that is drawn.
    fn box_of(&mut self, name: &str) -> Option<Rect> {
        self.0.app().ledger().1.iter().find(|entry| entry.name == name).map(|entry| entry.rect)
    }

    fn says(&mut self, words: &str) -> bool {
        self.0.app().ledger().0.lines.iter().any(|line| line.words == words)
    }

    /// Ropes a herd of each of so many kinds with a finger apiece, and waits until they have just been banked.
    fn haul(&mut self, kinds: usize) -> &mut Self {
        for (finger, (species, at)) in (0..).zip(&HERDS[..kinds]) {
            self.herd(species, 3, *at).draw(finger, &arc(*at, 50.0, 0.0, 1.1));
        }
        for (finger, (_, at)) in (0..).zip(&HERDS[..kinds]) {
            self.touch("up", finger, *at + Vec2::X * 50.0);
        }
        self.run("wait 70")
    }
}

#[test]
fn only_great_and_grand_hauls_are_called_out_and_a_grand_one_after_a_held_breath() {
    for (kinds, expected) in [(1, [false, false]), (2, [false, false]), (3, [true, false]), (4, [false, true])] {
        let mut player = Player::new("open paddock");
        assert!(player.haul(kinds).run("wait 350").box_of("haul").is_some() && !player.says("Grand clover!"));
        player.run("wait 150");
        assert_eq!(["Great haul!", "Grand clover!"].map(|words| player.says(words)), expected, "{kinds} kinds");
        assert!(!player.run("wait 2500").says("Great haul!") && !player.says("Grand clover!"));
    }
}

#[test]
fn with_reduced_motion_a_call_out_fades_in_and_stays_still() {
    for is_calm in [true, false] {
        let mut player = Player::new("open paddock");
        player.0.app().adjust(|settings| settings.reduced_motion = is_calm);
        let early = player.haul(4).run("wait 520").box_of("grand haul").unwrap();
        let late = player.run("wait 900").box_of("grand haul").unwrap();
        assert_eq!(early == late, is_calm, "{early:?} and {late:?}");
    }
}

#[test]
fn a_call_out_that_has_no_room_stands_in_for_a_gauge_and_then_gives_it_back() {
    let mut player = Player::new("open paddock");
    player.haul(3);
    for (across, down) in (0..6).flat_map(|across| (0..11).map(move |down| (across, down))) {
        player.run(&format!("place monkey {} {}", 45 + 60 * across, 150 + 62 * down));
    }
    // No margin is left round the field for it to go to.
    player.run("screen 320 568\nwait 600");
    assert!(player.box_of("card").is_some() && player.box_of("rope").is_none() && player.box_of("score").is_some());
    assert!(player.words().join(" ").contains("Great haul!"));
    assert!(player.run("wait 1500").box_of("card").is_none() && player.box_of("rope").is_some());
}

#[test]
fn a_knots_score_steps_out_of_the_way_of_the_fingers_dial_and_stays_there() {
    let mut player = Player::two_herds();
    let ring = arc(ZEBRAS, ROUND_A_HERD, 0.0, 1.1);
    let before = player.draw(1, &ring).run("wait 400").box_of("knot label").unwrap();
    player.drag(1, &line(ring[ring.len() - 1], before.centre())).run("wait 400");
    let (dial, after) = (player.box_of("haul dial").unwrap(), player.box_of("knot label").unwrap());
    assert!(dial.centre().distance(before.centre()) < 3.0 && !dial.overlaps(after));
    assert!(after.size().distance(before.size()) < 1.0 && after.centre().distance(before.centre()) < 110.0);
    for tremble in [2.0, -2.0].repeat(10) {
        let now = player.drag(1, &[before.centre() + tremble]).run("wait 50").box_of("knot label").unwrap();
        assert!(now.centre().distance(after.centre()) < 1.0, "{now:?} was {after:?}");
    }
}

#[test]
fn the_golden_hour_is_called_out_as_it_begins() {
    let mut player = Player::in_level(r#"seconds: 12, waves: [[("zebra", 3)]]"#);
    let words = "Golden hour!";
    assert!(!player.run("wait 3900").says(words) && player.run("wait 500").says(words));
}

#[test]
fn a_regular_who_comes_home_is_called_by_name() {
    let regular = RegularId(0);
    let (mut player, mut is_named) = (Player::new("rate 20"), false);
    for line in bot_script(&regular.day().id).0.lines() {
        if !player.run(line).0.app().report_undrawn().regulars.is_empty() {
            is_named =
                player.run("wait 600").words().iter().any(|words| words.contains(regular.caption().name.english()));
            break;
        }
    }
    assert!(is_named);
}
