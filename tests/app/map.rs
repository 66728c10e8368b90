//! The map, the other games that it leads to, and the ending.

use crate::keys::steer_to;
use crate::player::*;
use crate::zoo::having_met;
use glam::{Vec2, vec2};
use sundown_roundup::content::content;
use sundown_roundup::pool::puzzles;
use sundown_roundup::save::{LevelRecord, Save};

const OTHER_GAMES: [(&str, &str); 8] = [
    ("stampede", "Stampede"),
    ("stroll", "Stroll"),
    ("team", "Team"),
    ("versus", "Rivals"),
    ("eight-ball", "Friend"),
    ("eight-ball-easy", "Easy"),
    ("eight-ball-medium", "Medium"),
    ("eight-ball-hard", "Hard"),
];

pub fn after_days(days: usize) -> Save {
    let passed = |day| LevelRecord { level: format!("day-{day}"), stars: [true, true, false], best: 1 };
    Save { levels: (1..=days).map(passed).collect(), ..Save::default() }
}

pub fn on_the_map(save: Save) -> Player {
    let mut player = Player::with_save(save);
    player.run("open map");
    player
}

fn offers(player: &mut Player, label: &str) -> bool {
    player.labels().iter().any(|offered| offered == label)
}

/// By its banner.
fn season(player: &mut Player) -> String {
    player.words().into_iter().find(|words| SEASONS.contains(&words.as_str())).unwrap()
}

/// The numbers of the days and of the tables that can be pressed, in all four seasons.
pub fn open_stops(player: &mut Player) -> [Vec<usize>; 2] {
    let mut labels = Vec::new();
    for name in ["Autumn", "Summer", "Spring", "Summer", "Autumn", "Winter"] {
        if offers(player, name) {
            player.run(&format!("tap {name}"));
        }
        labels.extend(player.labels());
    }
    ["Day ", "Table "].map(|kind| {
        let numbers = labels.iter().filter_map(|label| label.strip_prefix(kind)?.parse().ok());
        numbers.collect::<std::collections::BTreeSet<usize>>().into_iter().collect()
    })
}

fn swipe(player: &mut Player, from: Vec2, by: Vec2) -> String {
    season(player.stroke(&line(from, from + by)).run("settle"))
}

#[test]
fn the_map_opens_at_the_next_day_and_enter_plays_it() {
    for (passed, day) in content().days.iter().enumerate() {
        let mut player = on_the_map(after_days(passed));
        assert_eq!(season(&mut player), SEASONS[day.season as usize]);
        assert!(player.run("key enter\nsettle\nkey escape\nwait 400").words().contains(&day.name), "{}", day.id);
    }
}

#[test]
fn the_star_count_is_of_days_and_tables() {
    let mut save = after_days(2);
    save.absorb(&LevelRecord { level: "table-1".into(), stars: [true; 3], best: 0 });
    let words = on_the_map(save).words();
    let count = ["7".to_owned(), format!("/{}", 3 * (content().days.len() + puzzles().len()))];
    assert!(words.windows(2).any(|pair| pair == count), "{words:?}");
}

#[test]
fn a_swipe_turns_one_season_and_stops_at_the_ends() {
    for (shape, onward) in [("390 844", Vec2::Y), ("390 844", Vec2::NEG_X), ("844 390", Vec2::NEG_X)] {
        let (mut player, from) = (Player::new(&format!("screen {shape}\nopen map")), vec2(200.0, 200.0));
        let ways = [-1.0, 1.0, 1.0, 1.0, 1.0, -1.0].map(|way| swipe(&mut player, from, onward * way * 120.0));
        assert_eq!(ways, ["Spring", "Summer", "Autumn", "Winter", "Winter", "Autumn"], "{shape}");
    }
}

#[test]
fn a_swipe_from_a_stop_plays_nothing_and_a_slip_or_a_cancel_turns_nothing() {
    let mut player = Player::new("open map");
    let day = player.button("Day 1");
    assert_eq!(swipe(&mut player, day, Vec2::Y * 40.0), "Spring");
    assert_eq!(season(player.draw(1, &line(day, day + Vec2::Y * 200.0)).run("cancel 1\nsettle")), "Spring");
    assert_eq!(player.button("Day 1"), day);
    assert_eq!(swipe(&mut player, day, Vec2::Y * 90.0), "Summer");
    let slipped = player.run("open map").stroke(&line(day, day + Vec2::Y * 25.0));
    assert_eq!(slipped.run("settle").screen(), "field", "a lift inside the pressed button is a press");
}

#[test]
fn a_second_finger_does_not_take_the_map_from_the_first() {
    let mut player = Player::new("open map\ndown 1 200 200\nmove 1 200 300\ndown 2 300 500\nup 2 300 200");
    assert_eq!(season(player.run("up 1 200 300\nsettle")), "Summer");
}

#[test]
fn a_locked_stop_does_not_open() {
    let day = on_the_map(after_days(1)).button("Day 2");
    assert_eq!(on_the_map(after_days(0)).stroke(&[day]).run("settle").screen(), "map");
    assert_eq!(on_the_map(after_days(1)).stroke(&[day]).run("settle").screen(), "field");
}

#[test]
fn a_pen_is_a_riddle_until_its_species_is_met() {
    let riddles = |met: &[&str]| on_the_map(having_met(met)).words().iter().filter(|&words| words == "?").count();
    assert_eq!([riddles(&[]), riddles(&["zebra"]), riddles(&["zebra", "flamingo", "lion"])], [3, 2, 1]);
}

#[test]
fn an_unfinished_game_is_picked_up_by_its_own_button_and_by_continue() {
    let stops = [("day-1", "Day 1"), ("table-11", "Table 11")].map(|(id, label)| (id, format!("tap {label}")));
    let others = OTHER_GAMES.map(|(id, label)| (id, format!("tap More games\ntap {label}")));
    for (id, way) in stops.into_iter().chain(others) {
        let mut player = Player::new(&format!("rate 20\nopen {id}\nwait 500"));
        let (screen, left) = (player.screen(), player.run("key escape").state());
        let found = player.run("tap Map").run(&way).state();
        assert_eq!((found.screen, found.round, found.pool), ("pause", left.round, left.pool), "{id}");
        assert_eq!(player.run("tap Map\ntap Continue").screen(), screen, "{id}");
    }
}

#[test]
fn a_newcomer_can_start_every_other_game() {
    let mut player = Player::new("rate 20\nopen map\ntap More games");
    for (_, label) in OTHER_GAMES {
        assert!(["field", "pool"].contains(&player.run(&format!("tap {label}")).screen()), "{label}");
        // Its button picks it up again only if it started the game that it names.
        assert_eq!(player.run(&format!("key escape\ntap Map\ntap More games\ntap {label}")).screen(), "pause");
        assert_eq!(player.run("tap Map\ntap More games").screen(), "map");
    }
}

#[test]
fn the_chooser_shows_the_best_stampede() {
    let mut save = Save::default();
    save.absorb(&LevelRecord { level: "stampede".into(), best: 4321, ..LevelRecord::default() });
    assert!(on_the_map(save).run("tap More games").words().contains(&"Best 4,321".into()));
}

#[test]
fn keys_alone_turn_the_seasons_and_start_another_game() {
    let mut player = Player::new("rate 20\nopen map");
    for label in ["Summer", "Autumn", "Winter", "Autumn", "More games", "Easy"] {
        assert!(steer_to(&mut player, &[label.to_owned()]).is_some(), "{label}");
        player.run("key enter\nsettle");
        assert!(!SEASONS.contains(&label) || season(&mut player) == label);
    }
    assert_eq!(player.screen(), "pool");
}

#[test]
fn the_gate_leads_to_the_credits_once_the_last_day_is_passed() {
    for (passed, is_open) in [(content().days.len() - 1, false), (content().days.len(), true)] {
        let mut player = on_the_map(after_days(passed));
        for _ in SEASONS {
            swipe(&mut player, vec2(200.0, 200.0), Vec2::Y * 120.0);
        }
        assert_eq!(offers(&mut player, "Credits"), is_open);
        assert!(!is_open || player.run("tap Credits").screen() == "credits");
    }
}

#[test]
fn the_credits_can_be_left_at_once_and_otherwise_show_every_line() {
    for way in ["tap Skip", "key enter", "key escape"] {
        assert_eq!(Player::new(&format!("open credits\n{way}\nsettle")).screen(), "map");
    }
    let mut player = Player::new("rate 4\nopen credits");
    let seen: Vec<String> = (0..26).flat_map(|_| player.run("wait 1000").words()).collect();
    let headings = ["Everybody home", "The game", "Lettering", "Made with", "Good night!"];
    assert!(headings.iter().all(|heading| seen.iter().any(|words| words == heading)));
    assert!(["Fredoka", "Nunito", "Rounded", "KuaiLe"].iter().all(|font| seen.concat().contains(font)));
    assert_eq!(player.run("tap Map").screen(), "map");
}

#[test]
fn in_landscape_the_button_to_the_last_season_does_not_look_like_back() {
    let mut player = Player::new("screen 844 390\nopen map\ntap Summer");
    let image = player.0.image();
    let [back, spring, autumn] =
        ["Back", "Spring", "Autumn"].map(|label| image.pixel((player.button(label) - Vec2::Y * 19.0).as_uvec2()));
    assert_ne!(back, spring);
    assert_eq!(spring, autumn, "the season's sign must leave its button in sight");
}
