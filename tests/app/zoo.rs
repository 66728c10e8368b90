//! The zoo's pens, played with by careful fingers, clumsy ones, buttons and keys.

use crate::gifts::with_every_gift;
use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::content::{Move, RegularId, SpeciesId};
use sundown_roundup::dice::Dice;
use sundown_roundup::geometry::Rect;
use sundown_roundup::save::Save;
use sundown_roundup::screens::report::{ResidentReport, ZooReport};

const HEAD: usize = 0;
const BODY: usize = 1;
const LEGS: usize = 2;
const WHOLE: usize = 3;

pub fn having_met(species: &[&str]) -> Save {
    Save { met: species.iter().map(|&name| name.to_owned()).collect(), ..Save::default() }
}

/// A save with every species, regular and gift.
pub fn full_zoo() -> Save {
    let mut save = Save { met: SpeciesId::all().map(|it| it.get().name.clone()).collect(), ..Save::default() };
    save.keepsakes.regulars = RegularId::all().map(|regular| regular.get().id.to_owned()).collect();
    with_every_gift(save)
}

fn in_pen(save: Save, species: &str) -> Player {
    let mut player = Player::with_save(save);
    player.run(&format!("open zoo-{species}\nwait 50"));
    player
}

fn alone_with_a_zebra() -> Player {
    in_pen(having_met(&["zebra"]), "zebra")
}

impl Player {
    fn zoo(&mut self) -> ZooReport {
        self.state().zoo.expect("a pen is on screen")
    }

    fn resident(&mut self, index: usize) -> ResidentReport {
        self.zoo().residents[index]
    }

    /// Moves a finger in a straight line, at the pace of a small child.
    fn toddle(&mut self, finger: u64, from: Vec2, to: Vec2) -> &mut Self {
        for at in line(from, to) {
            self.run("wait 20").touch("move", finger, at);
        }
        self
    }

    /// Lifts the first animal, and returns where the finger is.
    fn pick_up(&mut self) -> Vec2 {
        let at = self.resident(0).at;
        let up = at - Vec2::Y * 170.0;
        assert!(self.touch("down", 1, at).toddle(1, at, up).run("wait 200").resident(0).held);
        up
    }
}

#[test]
fn a_newcomer_who_opens_the_zoo_has_zebras_to_play_with_and_a_way_back() {
    let mut player = Player::new("open zoo");
    assert_eq!((player.screen(), player.zoo().species, player.zoo().residents.len()), ("zoo", "zebra", 3));
    assert_eq!(player.labels(), ["Feed", "Stroke", "Lift", "Dance", "Back"]);
    assert_eq!(player.run("tap Back").screen(), "map");
    assert!(!player.labels().contains(&"Zebra pen".into()), "the species has not been met");
}

#[test]
fn a_pen_opens_from_the_map_leads_round_the_open_pens_and_returns_to_its_own_season() {
    let mut player = Player::with_save(having_met(&["zebra", "lion", "penguin"]));
    let pen = player.run("open map").button("Zebra pen");
    assert!(player.stroke(&line(pen, pen + Vec2::Y * 90.0)).run("settle").labels().contains(&"Lion pen".into()));
    assert_eq!(player.run("open map").stroke(&[pen + Vec2::X * 58.0]).run("settle").zoo().species, "zebra");
    for (label, species) in [("Lion", "lion"), ("Penguin", "penguin"), ("Zebra", "zebra"), ("Penguin", "penguin")] {
        assert_eq!(player.run(&format!("tap {label} pen")).zoo().species, species);
    }
    assert!(player.run("key escape\nsettle").words().contains(&"Winter".into()));
}

#[test]
fn one_animal_walks_chews_and_watches_a_finger_at_once_in_every_pen() {
    let mut player = Player::with_save(Save { met: full_zoo().met, ..Save::default() });
    for species in SpeciesId::all().map(|species| &species.get().name) {
        let basket = player.run(&format!("open zoo-{species}\nwait 50")).button("Feed");
        let held_out = vec2(350.0, 380.0);
        player.touch("down", 1, basket).toddle(1, basket, vec2(350.0, 700.0)).toddle(1, vec2(350.0, 700.0), held_out);
        player.wait_until(|player| player.run("wait 80").resident(0).clips[BODY] == Move::Beg);
        let mouth = player.resident(0).mouth;
        player.toddle(1, held_out, mouth).touch("up", 1, mouth).touch("down", 2, vec2(30.0, 700.0));
        let (before, after) = (player.run("wait 500").resident(0), player.run("wait 200").resident(0));
        assert_eq!((after.meals, after.clips), (1, [Move::Watch, Move::Chew, Move::Walk, Move::Rest]), "{species}");
        assert!(after.at.y > before.at.y + 2.0 && after.gaze.y > 0.5, "{species}: {before:?}, {after:?}");
        player.run("cancel 2").wait_until(|player| player.run("wait 200").resident(0).clips[WHOLE] == Move::Savour);
    }
}

#[test]
fn a_clumsy_rub_is_a_stroke_and_never_lifts() {
    let mut player = alone_with_a_zebra();
    for mut dice in (0..12).map(Dice::new) {
        let middle = player.run("open zoo\nwait 50").resident(0).at;
        let (mut at, mut finger) = (middle + dice.direction() * dice.between(0.0, 70.0), 1);
        let (along, reach) = (Vec2::from_angle(dice.between(-0.6, 0.6)), dice.between(25.0, 105.0));
        player.touch("down", finger, at).run(&format!("wait {}", dice.pick(900)));
        for rub in 0..7 {
            let to = middle + along * reach * [1.0, -1.0][rub % 2] + dice.direction() * 14.0;
            assert!(!player.toddle(finger, at, to).resident(0).aloft, "seed {}", dice.seed());
            at = to;
            if dice.pick(3) == 0 {
                player.touch("up", finger, at).run("wait 40").touch("down", finger + 1, at);
                finger += 1;
            }
        }
        assert_eq!(player.resident(0).clips[BODY], Move::Purr, "seed {}", dice.seed());
        player.run(&format!("cancel {finger}"));
    }
}

#[test]
fn short_strokes_that_run_off_the_animal_or_land_beside_it_add_up_to_bliss() {
    let mut player = alone_with_a_zebra();
    let middle = player.resident(0).at;
    for (from, to) in [(45.0, -115.0), (135.0, -40.0)].repeat(6) {
        let (from, to) = (middle + Vec2::X * from, middle + Vec2::X * to);
        assert!(
            !player.touch("down", 1, from).toddle(1, from, to).touch("up", 1, to).run("wait 150").resident(0).aloft
        );
    }
    assert_eq!(player.resident(0).clips[BODY..=LEGS], [Move::Purr, Move::Melt]);
}

#[test]
fn a_slipping_tap_is_a_poke_and_a_cancelled_one_is_not() {
    let mut player = alone_with_a_zebra();
    let at = player.resident(0).at;
    assert_eq!(player.touch("down", 1, at).run("wait 100\ncancel 1\nwait 200").resident(0).clips[WHOLE], Move::Rest);
    player.touch("down", 1, at).toddle(1, at, at + 15.0).touch("up", 1, at + 15.0);
    assert_eq!(player.run("wait 200").resident(0).clips[WHOLE], Move::Poke);
}

#[test]
fn a_pull_in_any_direction_lifts_and_the_animal_swings_behind_the_finger() {
    let mut player = alone_with_a_zebra();
    for turn in 0..8_u8 {
        let at = player.run("open zoo\nwait 50").resident(0).at;
        let to = at + Vec2::from_angle(f32::from(turn) * std::f32::consts::FRAC_PI_4) * 135.0;
        let lifted = player.touch("down", 1, at).run("wait 600").toddle(1, at, to).run("wait 400").resident(0);
        assert!(lifted.held && lifted.clips[LEGS] == Move::Dangle && (lifted.at.x - to.x).abs() < 5.0, "{lifted:?}");
    }
    let (left, right) = (vec2(60.0, 300.0), vec2(330.0, 300.0));
    assert!(player.touch("move", 1, left).run("wait 1500").toddle(1, left, right).resident(0).swing > 0.3);
    assert!(player.run("wait 1500").toddle(1, right, left).resident(0).swing < -0.3);
}

#[test]
fn a_dropout_keeps_hold_and_a_finger_that_lifted_early_can_catch_again() {
    let mut player = alone_with_a_zebra();
    let at = player.pick_up();
    assert!(player.touch("up", 1, at).run("wait 40").touch("down", 2, at).run("wait 300").resident(0).held);
    let falling = player.touch("up", 2, at).run("wait 150").resident(0);
    assert!(!falling.held && falling.clips[LEGS] == Move::Float);
    assert!(player.touch("down", 3, at).run("wait 20").resident(0).held);
}

#[test]
fn however_a_carry_ends_the_animal_lands_on_screen() {
    let endings = [
        ("move 1 -9000 -9000\nwait 10\nup 1 -9000 -9000", vec2(390.0, 844.0)),
        ("move 1 9000 9000\nwait 500\nup 1 9000 9000", vec2(390.0, 844.0)),
        ("cancel 1", vec2(390.0, 844.0)),
        ("suspend\nresume", vec2(390.0, 844.0)),
        ("screen 844 390", vec2(844.0, 390.0)),
    ];
    for (ending, size) in endings {
        let mut player = alone_with_a_zebra();
        player.pick_up();
        player.run(ending).wait_until(|player| {
            let resident = player.run("wait 40").resident(0);
            assert!(Rect { min: Vec2::ZERO, max: size }.grown(-20.0).contains(resident.at), "{ending}: {resident:?}");
            resident.clips[WHOLE] == Move::Land
        });
    }
}

#[test]
fn a_resting_palm_stops_neither_a_carry_nor_a_meal() {
    let mut player = alone_with_a_zebra();
    let at = player.resident(0).at;
    for (finger, offset) in (5..).zip([vec2(20.0, 30.0), vec2(-30.0, 30.0), vec2(150.0, 200.0), vec2(120.0, 170.0)]) {
        player.touch("down", finger, at + offset);
    }
    let up = player.pick_up();
    player.touch("up", 1, up).run("tap Feed").wait_until(|player| player.run("wait 200").resident(0).meals == 1);
}

#[test]
fn several_fingers_carry_stroke_and_feed_at_once_and_two_can_share_one_animal() {
    let mut player = Player::new("open zoo\nwait 50");
    let ([first, second, third], basket) = ([0, 1, 2].map(|index| player.resident(index)), player.button("Feed"));
    let fingers = [
        (first.at - 15.0, vec2(70.0, 150.0)),
        (first.at + 15.0, vec2(170.0, 150.0)),
        (second.at, second.at + Vec2::X * 45.0),
        (basket, third.mouth),
    ];
    for step in 0..=30_u8 {
        for (finger, (from, to)) in (1..).zip(fingers) {
            player.touch(if step == 0 { "down" } else { "move" }, finger, from.lerp(to, f32::from(step) / 30.0));
        }
        player.run("wait 20");
    }
    let mouth = player.resident(2).mouth;
    let zoo = player.touch("move", 4, mouth).run("wait 400").zoo();
    assert!(zoo.residents[0].held && (zoo.residents[0].at.x - 120.0).abs() < 3.0, "{zoo:?}");
    assert_eq!([1, 2].map(|index| zoo.residents[index].clips[BODY]), [Move::Purr, Move::Chew]);
    let kept = player.run("cancel 1\nwait 400").resident(0);
    assert!(kept.held && (kept.at.x - 170.0).abs() < 3.0);
    let tickled = player.touch("down", 5, kept.at).run("wait 600").resident(0);
    assert_eq!(tickled.clips[BODY..=LEGS], [Move::Purr, Move::Dangle]);
}

#[test]
fn every_action_has_a_button_and_a_key() {
    let mut save = having_met(&["zebra"]);
    save.keepsakes.gifts.push("ball".into());
    let mut player = in_pen(save, "zebra");
    for (ways, layer, clip) in [
        (["tap Feed", "key f"], BODY, Move::Chew),
        (["tap Stroke", "key s"], LEGS, Move::Melt),
        (["tap Lift", "key l"], LEGS, Move::Dangle),
        (["tap Dance", "key d"], HEAD, Move::Sing),
        (["tap Beach ball", "key t"], WHOLE, Move::Play),
        (["key p", "key p"], WHOLE, Move::Poke),
    ] {
        for way in ways {
            player.run("open zoo").run(way);
            // Five seconds is too soon for the ghost to have done it.
            assert!((0..48).any(|_| player.run("wait 100").resident(0).clips[layer] == clip), "{way}");
        }
    }
}

#[test]
fn a_dance_keeps_the_tunes_time_and_ends_by_itself_or_at_a_call() {
    let mut player = alone_with_a_zebra();
    let beats = player.run("key d\nwait 5000").zoo().beats.unwrap();
    assert!((beats - 9.0).abs() < 0.05, "spring has 108 beats a minute: {beats}");
    assert_eq!(player.resident(0).clips, [Move::Nod, Move::Shimmy, Move::Hop, Move::Rest]);
    assert_eq!(player.switch("Dance"), Some(true));
    assert_eq!(player.run("wait 13000").switch("Dance"), Some(false));
    assert_eq!(player.run("key d\nsuspend\nresume").switch("Dance"), Some(false));
}

#[test]
fn every_regular_lives_in_its_pen_and_answers_a_poke_with_its_name_and_a_clip_of_its_own() {
    let (mut player, mut clips) = (Player::with_save(full_zoo()), std::collections::BTreeSet::new());
    for regular in RegularId::all() {
        let zoo = player.run(&format!("open zoo-{}\nwait 10", regular.get().species.get().name)).zoo();
        let index = zoo.residents.iter().position(|it| it.regular == Some(regular.get().id)).unwrap();
        let clip = player.stroke(&[zoo.residents[index].at]).run("wait 300").resident(index).clips[WHOLE];
        assert!(clips.insert(clip) && ![Move::Rest, Move::Poke].contains(&clip), "{}", regular.get().id);
        assert!(player.words().contains(&regular.caption().name.english().into()));
    }
}

#[test]
fn a_toy_is_there_once_it_is_earned_and_can_be_carried_about() {
    assert_eq!(alone_with_a_zebra().zoo().toy, None);
    let mut player = Player::with_save(full_zoo());
    for species in SpeciesId::all().map(|species| &species.get().name) {
        let (at, to) = (player.run(&format!("open zoo-{species}\nwait 10")).zoo().toy.unwrap().at, vec2(90.0, 230.0));
        assert!(player.touch("down", 1, at).run("wait 20").zoo().toy.unwrap().vigour > 0.9, "{species}");
        assert!(player.toddle(1, at, to).run("wait 300").zoo().toy.unwrap().at.distance(to) < 5.0, "{species}");
    }
}

#[test]
fn the_ghost_shows_an_idle_player_what_has_not_been_tried_and_leaves_at_a_touch() {
    let mut player = alone_with_a_zebra();
    player.run("key s");
    let mut shown: Vec<_> = (0..70).filter_map(|_| player.run("wait 500").zoo().ghost).collect();
    shown.dedup();
    assert_eq!((shown, player.resident(0).meals), (vec!["feed", "lift", "dance"], 1));
    player.wait_until(|player| player.run("wait 500").zoo().ghost.is_some());
    assert_eq!(player.run("down 1 20 300").zoo().ghost, None);
}

#[test]
fn with_reduced_motion_nobody_wanders_swings_or_is_thrown() {
    let mut save = having_met(&["zebra"]);
    save.settings.reduced_motion = true;
    let mut player = in_pen(save, "zebra");
    let home = player.resident(0).at;
    assert_eq!(player.run("wait 4500\nkey p\nwait 4500\nkey d\nwait 4500").resident(0).at, home);
    let (from, to) = (player.pick_up(), vec2(280.0, 200.0));
    assert_eq!(player.toddle(1, from, to).resident(0).swing, 0.0);
    let landed = player.touch("up", 1, to).run("wait 2000").resident(0);
    assert!(!landed.aloft && (landed.at.x - to.x).abs() < 5.0, "{landed:?}");
}
