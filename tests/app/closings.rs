//! The story that closes each season: when it plays, where it leads, and what fingers can do to it.

use crate::player::*;
use glam::{Vec2, vec2};
use std::sync::Arc;
use sundown_roundup::campaign;
use sundown_roundup::content::{Level, RegularId, content};
use sundown_roundup::geometry::Rect;
use sundown_roundup::paint::Vertex;
use sundown_roundup::save::Save;
use sundown_roundup::sound::Cue;

impl Player {
    /// At the results of a finale. A saved round carries its own level, so a quota can stand in for the boss.
    fn having_won(day: usize) -> Self {
        let (finale, source) = (&content().days[day - 1], std::fs::read_to_string(TWO_KINDS).unwrap());
        let level = Level::from_saved(&finale.id, &source, finale.rules).unwrap();
        let mut player = Self::with_save(about_to_meet_quota(Arc::new(level)));
        assert_eq!(player.run("tap Resume\nwait 10\nsettle\nwait 1000").screen(), "results");
        player
    }

    /// Presses a button with a finger that slips a little, and waits only for the iris.
    fn press_and_watch(&mut self, label: &str) -> &mut Self {
        let at = self.button(label);
        self.touch("down", 1, at).run("wait 90").touch("up", 1, at + vec2(5.0, -4.0)).run("wait 600")
    }

    fn troupe(&mut self) -> Vec<Vec2> {
        self.0.app().report_undrawn().troupe.iter().map(|member| member.at).collect()
    }
}

fn watching(season: &str, is_calm: bool) -> Player {
    let mut player = Player::new("rate 10\nsettle");
    player.0.app().adjust(|settings| settings.reduced_motion = is_calm);
    player.run(&format!("open closing-{season}"));
    player
}

#[test]
fn a_passed_finale_leads_through_its_story_to_where_the_player_was_going() {
    for (day, label, then) in [(6, "Map", "map"), (12, "Next", "field"), (18, "Map", "map"), (24, "Next", "credits")] {
        let mut player = Player::having_won(day);
        assert_eq!(player.press_and_watch(label).screen(), "closing");
        assert_eq!(player.words(), [SEASONS[day / 6 - 1], "Skip"]);
        assert_eq!(player.run("wait 7000").screen(), "closing");
        assert_eq!(player.run("wait 3000").screen(), then);
    }
}

#[test]
fn an_ordinary_day_and_a_retry_lead_straight_on() {
    assert_eq!(Player::having_passed(1).press_and_watch("Map").screen(), "map");
    assert_eq!(Player::having_won(6).press_and_watch("Retry").screen(), "field");
}

#[test]
fn a_script_that_knows_nothing_of_the_story_waits_it_out() {
    assert_eq!(Player::having_won(24).run("tap Next").screen(), "credits");
    assert_eq!(Player::having_won(6).press_and_watch("Map").run("tap Back").screen(), "title");
    let mut player = Player::having_won(6);
    assert_eq!(player.run("key back\nwait 600").screen(), "closing");
    assert_eq!(player.run("settle").screen(), "map");
}

#[test]
fn a_kill_during_the_story_loses_nothing() {
    let mut player = Player::having_won(6);
    let stars = player.press_and_watch("Next").run("wait 2000").state().stars;
    assert!(stars.contains_key("day-6"));
    let state = player.run("relaunch\nsettle").state();
    assert_eq!((state.screen, state.stars), ("title", stars));
}

#[test]
fn the_button_and_the_keys_skip_it_even_with_a_palm_on_the_glass() {
    let mut player = watching("spring", false);
    assert_eq!(player.run("down 9 40 600\nwait 700").press_and_watch("Skip").run("up 9 40 600").screen(), "map");
    for key in ["back", "escape", "enter"] {
        assert_eq!(player.run(&format!("open closing-winter\nkey {key}\nwait 600")).screen(), "credits", "{key}");
    }
    let heard = player.listening();
    assert_eq!(player.run("open closing-summer\ntap Skip").screen(), "map");
    assert!(!heard.borrow().contains(&Cue::Squeak), "`tap Skip` waited for the story");
}

#[test]
fn a_stray_tap_pokes_an_animal_and_the_story_goes_on() {
    for is_calm in [false, true] {
        let mut player = watching("autumn", is_calm);
        let (heard, penguin) = (player.listening(), player.troupe()[4]);
        player.stroke(&[vec2(30.0, 40.0)]).run("wait 100").stroke(&[penguin + 9.0, penguin + 14.0]).run("wait 100");
        let answering = |player: &mut Player| player.state().troupe.iter().position(|member| member.is_answering);
        assert_eq!(answering(&mut player), Some(4));
        assert_eq!(voices(&heard.borrow()).len(), 1);
        assert_eq!((answering(player.run("wait 2000")), player.screen()), (None, "closing"));
    }
}

#[test]
fn only_the_seasons_own_regulars_who_are_home_take_their_parts() {
    let mut save = Save::default();
    for id in ["dozy", "skipper", "hocus"] {
        campaign::bring_home(&mut save, RegularId::named(id).unwrap());
    }
    let troupe = Player::with_save(save).run("open closing-summer").state().troupe;
    assert_eq!(troupe.iter().filter_map(|member| member.regular).collect::<Vec<_>>(), ["skipper", "hocus"]);
}

#[test]
fn with_reduced_motion_it_is_four_still_pictures_with_the_same_sounds() {
    for season in SEASONS {
        let [(moving, sounds), (calm, calm_sounds)] = [false, true].map(|is_calm| {
            let mut player = watching(season, is_calm);
            let heard = player.listening();
            // The dial on the button turns.
            let button = player.button("Skip");
            let is_story = |vertex: &Vertex| vertex.at.distance(button) > 80.0;
            let mut look =
                || Vec::from_iter(player.run("wait 500").0.app().picture().0.vertices.iter().copied().filter(is_story));
            let mut pictures: Vec<_> = (0..19).map(|_| look()).collect();
            pictures.dedup();
            (pictures.len(), heard.take())
        });
        assert_eq!((moving, calm), (19, 4), "{season}");
        assert!(sounds.len() >= 10 && sounds == calm_sounds, "{season}");
    }
}

#[test]
fn on_any_screen_the_troupe_ends_in_view_and_clear_of_the_name_and_the_button() {
    for season in SEASONS {
        let mut player = watching(season, false);
        for wait in [0, 9000] {
            player.run(&format!("wait {wait}"));
            for (width, height) in [(280, 653), (320, 480), (360, 320), (568, 320), (844, 390), (768, 1024)] {
                let state = player.run(&format!("screen {width} {height}")).state();
                let screen = Rect::new(0.0, 0.0, width as f32, height as f32);
                let controls = state.controls.iter().map(|it| rect(it.rect));
                for (control, at) in controls.flat_map(|it| state.troupe.iter().map(move |member| (it, member.at))) {
                    assert!(screen.grown(-16.0).contains(at), "{season} at {width} x {height}: {at}");
                    assert!(!control.grown(6.0).contains(at), "{season} at {width} x {height}: {at} in {control:?}");
                }
            }
        }
    }
}

#[test]
fn no_story_makes_scenery_once_it_is_under_way() {
    for season in SEASONS {
        let mut player = Player::new(&format!("screen 390 844 3\nopen closing-{season}"));
        let mut work = |wait: u32| player.run(&format!("wait {wait}")).0.app().picture().1.work_asked();
        let made = (0..5).map(|_| work(17)).last();
        assert!((0..24).all(|_| Some(work(390)) == made), "{season}");
    }
}
