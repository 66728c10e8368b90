//! The tree of controls: what it says of every page, and that it is the one that presses are made through.

use crate::player::*;
use crate::tour::routes;
use std::collections::BTreeSet;
use std::time::Duration;
use sundown_roundup::input::{Event, Input, Timed, Viewport};
use sundown_roundup::script::Command;
use sundown_roundup::ui::Role;

impl Player {
    fn activate(&mut self, id: &'static str) -> &mut Self {
        self.0.run(&Command::Event(Event::Activate(id))).unwrap();
        self.run("settle")
    }

    fn ids(&mut self) -> Vec<&'static str> {
        self.state().controls.iter().map(|control| control.id).collect()
    }
}

#[test]
fn every_control_of_every_page_has_a_label_and_an_id_of_its_own_which_outlasts_a_turn_of_the_phone() {
    for route in routes() {
        let mut player = route.follow();
        let mut seen = BTreeSet::new();
        for control in player.state().controls {
            assert!(control.group.is_none_or(|group| seen.contains(group)), "{control:?} after {route:?}");
            assert!(!control.label.is_empty() && seen.insert(control.id), "{control:?} after {route:?}");
        }
        let upright = player.ids();
        assert_eq!(player.run("screen 844 390").ids(), upright, "{route:?}");
    }
}

#[test]
fn every_heading_says_what_is_drawn_there() {
    let mut headed = BTreeSet::new();
    for route in routes() {
        let mut player = route.follow();
        let (state, capture) = (player.run("wait 600").state(), player.0.app().text_capture());
        // The title's heading is its logo, which is a picture.
        for heading in state.controls.iter().filter(|it| it.role == Role::Heading && state.screen != "title") {
            let rect = rect(heading.rect);
            let is_there = capture.lines.iter().any(|line| {
                line.words == *heading.shown.as_ref().unwrap_or(&heading.label) && line.rect.overlaps(rect)
            });
            assert!(is_there, "{heading:?} after {route:?}");
            headed.insert(state.screen);
        }
    }
    assert!(headed.is_superset(&["album", "map", "pause", "results", "settings", "touch-test"].into()), "{headed:?}");
}

#[test]
fn an_id_stays_when_its_label_changes() {
    let mut player = Player::new("settle");
    assert_eq!(player.control("play").label, "Play");
    assert_eq!(player.activate("play").run("tap Pause\ntap Map\ntap Back").control("play").label, "Continue");
}

#[test]
fn a_role_does_not_follow_the_look() {
    let mut player = Player::new("open map\ntap More games");
    let easy = player.control("eight-ball-easy");
    assert_eq!((easy.role, player.control(easy.group.unwrap()).label), (Role::Button, "Eight-ball".into()));
    player.run("open touch-test\ntap Record\ntap Pen");
    let roles = ["fingers", "pen", "record"].map(|id| player.control(id).role);
    assert_eq!(roles, [Role::Tab { selected: false }, Role::Tab { selected: true }, Role::Button]);
    assert_eq!(player.run("open settings").activate("music").control("music").role, Role::Switch { on: false });
}

#[test]
fn a_locked_stop_is_in_the_tree_but_cannot_be_pressed() {
    let mut player = Player::new("open map");
    assert!(player.control("day-2").disabled && !player.labels().contains(&"Day 2".into()));
    assert_eq!(player.activate("day-2").activate("no-such-control").screen(), "map");
    assert_eq!(player.activate("day-1").screen(), "field");
}

#[test]
fn the_score_the_clock_and_pools_handle_can_be_read() {
    let mut player = Player::opening(SHORT, "");
    let score = player.catch_something().run("wait 2000").score();
    assert_eq!(["score", "seconds-left"].map(|id| player.control(id).value), [Some(score), Some(3)]);
    player.run("wait 3000\nsettle");
    assert_eq!(["score", "stars"].map(|id| player.control(id).value), [Some(score), Some(1)]);
    assert_eq!(["goal-1", "goal-2"].map(|id| player.control(id).role), [true, false].map(|met| Role::Goal { met }));

    let handle = player.run("open eight-ball").pull(1, 1.0).control("handle");
    assert_eq!((handle.role, handle.value, handle.disabled), (Role::Slider, Some(100), false));
    assert!(player.let_go(1, 1.0).control("handle").disabled);
}

#[test]
fn activating_a_control_is_recorded_as_a_tap_that_replays() {
    let mut app = sundown_roundup::app::App::new(sundown_roundup::app::Launch { records: true, ..Default::default() });
    let mut script = String::new();
    for frame in 0..200 {
        let events =
            Vec::from_iter((frame == 150).then_some(Timed { after: Duration::ZERO, event: Event::Activate("album") }));
        script += &app
            .frame(&Input { elapsed: Duration::from_millis(20), viewport: Viewport::default(), events: &events })
            .recorded;
    }
    assert_eq!(Player::new(&(script + &app.finish_recording())).screen(), "album");
}
