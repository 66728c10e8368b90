//! A round of any goal outlives a kill.

use crate::player::*;
use sundown_roundup::content::content;
use sundown_roundup::screens::report::RoundReport;

/// Returns all that a player could tell a round by.
fn standing(round: RoundReport) -> String {
    let animals = round.animals.iter().map(|it| (it.species, it.at, it.scarf, it.boss, it.follower, it.snack));
    format!("{} {:?} {:?} {:?} {:?}", round.score, round.seconds_left, round.goal, round.feat, Vec::from_iter(animals))
}

#[test]
fn every_day_is_picked_up_as_it_stood_wherever_it_is_killed_and_goes_on_as_it_would_have() {
    for day in &content().days {
        let (script, _) = bot_script(&day.id);
        let lines: Vec<&str> = script.lines().collect();
        for eighths in [1, 3, 7] {
            let played = format!("rate 10\n{}\nkey escape\nsuspend", lines[..lines.len() * eighths / 8].join("\n"));
            let [mut kept, mut killed] =
                ["resume", "relaunch"].map(|last| Player::new(&format!("{played}\n{last}\nsettle")));
            if kept.screen() != "pause" {
                assert!(eighths == 7, "{} ended early", day.id);
                continue;
            }
            assert_eq!(standing(killed.round()), standing(kept.round()), "{}, {eighths}/8", day.id);
            let [kept, killed] = [kept, killed].map(|mut player| player.run("tap Resume\nwait 1500").state().round);
            assert_eq!(killed.map(|it| it.goal), kept.map(|it| it.goal), "{}, {eighths}/8", day.id);
        }
    }
}

#[test]
fn undo_takes_back_one_haul_at_a_time_after_a_kill() {
    let mut player = Player::new("open day-17\nwait 3000");
    let mut before = Vec::new();
    for _ in 0..2 {
        before.push(standing(player.round()));
        player.catch_something().run("wait 500");
    }
    player.run("relaunch\nsettle\ntap Resume");
    for earlier in before.into_iter().rev() {
        assert_eq!(standing(player.run("tap Undo\nwait 600").round()), earlier);
    }
}
