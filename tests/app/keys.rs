//! Every page, worked by keys alone.

use crate::player::*;
use crate::tour::{page_of, routes};
use std::collections::{BTreeMap, BTreeSet};

/// These give the arrows a meaning of their own, and have their own tests of it.
const PLAYED_BY_KEYS: [&str; 3] = ["field", "pool", "pause"];

fn focus(player: &mut Player) -> Option<String> {
    player.state().buttons.into_iter().find(|button| button.focused).map(|button| button.label)
}

/// Presses arrows, from each button the next in turn, until one of `labels` is chosen. Returns which.
pub fn steer_to(player: &mut Player, labels: &[String]) -> Option<String> {
    let (mut visits, mut at) = (BTreeMap::new(), focus(player));
    for _ in 0..2000 {
        let visit: &mut usize = visits.entry(at).or_default();
        *visit += 1;
        at = focus(player.run(["key left", "key down", "key right", "key up"][*visit % 4]));
        if at.as_ref().is_some_and(|label| labels.contains(label)) {
            return at;
        }
    }
    None
}

#[test]
fn the_arrows_reach_every_button_of_every_menu() {
    let mut seen = BTreeSet::new();
    for (route, shape) in routes().iter().flat_map(|route| [(route, "390 844"), (route, "844 390")]) {
        let mut player = route.then(&format!("screen {shape}\nwait 600")).follow();
        let (screen, mut labels) = page_of(&mut player);
        if labels.len() > 1 && !PLAYED_BY_KEYS.contains(&screen) && seen.insert((shape, labels.clone())) {
            while !labels.is_empty() {
                let reached = steer_to(&mut player, &labels);
                let reached = reached.unwrap_or_else(|| panic!("{labels:?} on {shape} after {route:?}"));
                labels.retain(|label| *label != reached);
            }
        }
    }
    assert!(seen.len() >= 8);
}

#[test]
fn escape_leaves_every_page_but_the_title() {
    for route in routes() {
        let mut player = route.follow();
        let page = page_of(&mut player);
        assert!(page.0 == "title" || page_of(player.run("key escape\nsettle\nwait 300")) != page, "{route:?}");
    }
}

#[test]
fn keys_alone_change_settings_read_the_licences_and_start_pause_and_leave_a_day() {
    let mut player = Player::new("settle");
    let mut choose = |label: &str| {
        assert!(steer_to(&mut player, &[label.to_owned()]).is_some(), "{label}");
        player.run("key enter\nsettle").words()
    };
    choose("Settings");
    choose("Larger text");
    assert!(choose("Slower").contains(&"Game speed 90%".into()));
    assert!(choose("Licences").contains(&"Fredoka".into()));
    assert_eq!(player.run("key enter\nsettle").switch("Larger text"), Some(true));
    assert_eq!(player.run("key escape\nsettle\nkey enter\nsettle").screen(), "field");
    assert_eq!(player.run("key escape\nkey left\nkey enter\nsettle").screen(), "map");
}
