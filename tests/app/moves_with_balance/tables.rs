//! The Bedtime tables as they are laid out.

use super::bot;
use crate::player::{Player, bot_script};
use serde_json::Value;
use sundown_roundup::pool::puzzles;

#[test]
fn a_newcomers_first_pull_sends_two_sleepers_home_for_the_trick() {
    for share in [0.5, 0.6, 0.7, 0.8, 0.9, 1.0] {
        let state = Player::new("open table-1").shoot(share).watch().state();
        let is_cleared = state.stars.get("table-1") == Some(&3);
        assert!(is_cleared || state.pool.is_some_and(|pool| pool.balls.len() == 2 && pool.trick_done), "{share}");
    }
}

/// Returns the shots that it took.
fn expert_earns_three_stars_and_replays(table: &str) -> u64 {
    let (script, outcome) = bot_script(table);
    assert_eq!((&outcome["level"], &outcome["won"], &outcome["stars"]), (&table.into(), &true.into(), &3.into()));
    let state = Player::new(&format!("rate 90\n{script}")).state();
    assert_eq!((state.stars[table], &state.result.unwrap().score.into()), (3, &outcome["score"]), "{table}");
    outcome["score"].as_u64().unwrap()
}

/// Returns its stars and its shots.
fn novice_clears(table: &str) -> (u64, u64) {
    let outcome: Value = bot(&[table], &["--skill", "novice"]).remove(0);
    assert_eq!(outcome["won"], true, "{table}");
    (outcome["stars"].as_u64().unwrap(), outcome["score"].as_u64().unwrap())
}

#[test]
fn the_expert_earns_three_stars_on_a_table_that_takes_the_novice_longer() {
    assert!(expert_earns_three_stars_and_replays("table-4") < novice_clears("table-4").1);
}

#[test]
#[ignore = "plays all twelve tables three times"]
fn the_expert_earns_three_stars_on_every_table_and_the_novice_is_clearly_worse() {
    let tables = || puzzles().iter().map(|table| table.id);
    let expert: u64 = tables().map(expert_earns_three_stars_and_replays).sum();
    let (stars, shots) = tables().map(novice_clears).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    println!("expert: 36 stars in {expert} shots; novice: {stars} stars in {shots}");
    assert!(tables().count() == 12 && stars <= 24 && shots * 2 >= expert * 3);
}
