//! What the banners, the pause pen and the results say of each goal.

use super::*;

impl Player {
    #[track_caller]
    fn tells(&mut self, lines: &[&str]) -> &mut Self {
        let mut words = self.words();
        words.extend(self.state().controls.into_iter().map(|control| control.label));
        assert!(lines.iter().all(|line| words.iter().any(|words| words == line)), "{lines:?} among {words:?}");
        self
    }
}

#[test]
fn the_banner_and_the_pause_pen_say_what_each_goal_asks() {
    let boss = boss("(Lure, 2), (Coil, 2), (Chase, 1)");
    let goals = [
        (ORDERS, "Fill 1 card", "Fill 1 card (0/1)"),
        (&REUNITE.replace("(1)", "(4)"), "Bring 4 families home", "Bring 4 families home (0/4)"),
        (RIDDLE, "All home in 2 hauls", "All home in 2 hauls (2 hauls left)"),
        (GUARD, "Guard the picnic", "Guard the picnic (2 snacks left)"),
        (&boss, "Catch the king", "Lead him with a treat (0/2)"),
    ];
    for (fields, banner, progress) in goals {
        Day::new(fields, 1).open().run("wait 800").tells(&[banner]).run("tap Pause").tells(&[progress]);
    }
}

#[test]
fn a_riddles_banner_is_soon_gone() {
    assert!(!Day::new(RIDDLE, 1).open().run("wait 1500").words().contains(&"Test".to_owned()));
}

#[test]
fn a_picnic_that_outlasts_the_day_pays_for_its_snacks_and_leads_on_with_nobody_caught() {
    let mut player = Day::lasting(5, GUARD, 1).open();
    player.run("wait 5500").tells(&["Picnic saved!", "2 snacks left: +800"]);
    player.run("settle").tells(&["Picnic saved!", "2 snacks left: +800", "Next"]);
}

#[test]
fn a_lost_picnic_and_a_lost_riddle_say_why() {
    let mut player = Day::new(GUARD, 1).open();
    player.wait_until(|player| player.run("wait 400").goal_report().snacks == Some(0));
    player.run("wait 300").tells(&["Picnic gone!"]).run("settle").tells(&["Not quite!", "Guard for 60 seconds"]);

    let mut player = Day::new(&RIDDLE.replace("Riddle(2)", "Riddle(1)"), 1).open();
    player.copy_ghost("riddle").run("wait 6400").tells(&["Out of hauls!"]);
    player.run("settle").tells(&["Not quite!", "Bring 7 home"]);
    let home = player.state().result.unwrap().caught;
    assert!(home > 0 && player.figure("goal-1") == Some(home));
}

#[test]
fn a_boss_who_gets_away_leaves_word_of_the_phases_that_were_won() {
    let mut player = Day::lasting(6, &boss("(Coil, 1), (Lure, 1), (Chase, 1)"), 1).open();
    player.copy_ghost("coil").run("wait 6000\nsettle").tells(&["Not quite!", "Catch the king (1/3)"]);
}

#[test]
fn the_pause_pen_tells_of_the_quota_until_it_is_met_and_then_of_the_feat() {
    let mut player = Day::new(r#"quota: 50, waves: [[("zebra", 3)]]"#, 1).open();
    player.run("tap Pause").tells(&["Get 50 points (0/50)"]);
    player.run("tap Resume").copy_ghost("loop").run("tap Pause").tells(&["9 in one loop (3/9)"]);
}

#[test]
fn a_boss_who_is_caught_pays_for_the_seconds_left() {
    let mut player = Day::new(&boss("(Coil, 1), (Coil, 1), (Coil, 1)"), 1).open();
    let left =
        player.copy_ghost("coil").copy_ghost("coil").copy_ghost("coil").round().seconds_left.unwrap().ceil() as u32;
    let paid = format!("{left} seconds left: +{},{}00", left / 10, left % 10);
    player.run("wait 1400").tells(&["Caught!", &paid]).run("settle").tells(&["Caught!", &paid, "Next"]);
}
