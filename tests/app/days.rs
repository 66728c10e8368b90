//! Whole days, from the loading dial to the stars.

use crate::player::*;

#[test]
fn a_newcomer_plays_through_three_days_by_touch_alone() {
    let mut player = Player::new("");
    assert_eq!(player.screen(), "loading");
    assert_eq!(player.run("settle").screen(), "title");
    player.run("tap Play");
    for day in ["day-1", "day-2", "day-3"] {
        let (script, outcome) = bot_script(day);
        player.run(script.split_once('\n').unwrap().1);
        let state = player.state();
        assert_eq!((state.screen, state.stars[day]), ("results", 3));
        assert_eq!(state.result.unwrap().score, outcome["score"]);
        player.run("tap Next");
    }
    assert_eq!(player.screen(), "map");
}

#[test]
fn doing_nothing_earns_nothing_and_retry_is_the_same_day() {
    let mut player = Player::new("open day-1");
    let morning = player.round();
    assert_eq!(player.run("wait 59990").screen(), "field");
    let state = player.run("wait 10\nsettle").state();
    assert_eq!((state.screen, state.stars.len()), ("results", 0));
    assert_eq!(player.labels(), ["Retry", "Map"]);
    assert_eq!(player.run("tap Retry").round(), morning);
}

#[test]
fn sundown_banks_what_is_held() {
    let mut player = Player::new("open day-1\nwait 59000");
    let at = player.round().animals[0].at;
    assert!(player.draw(1, &circle(at, 45.0)).held() > 0);
    assert!(player.run("wait 1000\nsettle").state().result.unwrap().score > 0);
}

#[test]
fn the_novice_passes_every_day_but_skill_pays() {
    let scores = |skill| -> Vec<serde_json::Value> {
        let outcomes = lab(&["bot", "day-1", "day-2", "day-3", "--skill", skill]).1;
        outcomes.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let (novice, expert) = (scores("novice"), scores("expert"));
    assert_eq!(novice.len(), 3);
    for (novice, expert) in novice.iter().zip(&expert) {
        assert!(novice["won"] == true && novice["stars"].as_u64() < Some(3));
        assert!(expert["score"].as_u64().unwrap() > 2 * novice["score"].as_u64().unwrap());
    }
}

#[test]
fn loading_hands_out_every_sprite_and_sound_over_several_frames() {
    let (mut player, mut made) = (Player::new(""), Vec::new());
    while player.0.app().is_loading() {
        made.push(player.0.app().sprites().1 + player.0.app().sounds_made());
        player.run("wait 16.67");
    }
    assert!(made.len() > 4 && made.is_sorted_by(|before, after| before < after));
    let (atlas, sprites) = player.0.app().sprites();
    assert_eq!(sprites, atlas.sprite_count());
    assert_eq!(player.0.app().sounds_made(), sundown_roundup::sound::kit().job_count());
}
