//! Every date's roundup can be passed by a casual adult, and few by blind circles.

use super::bot;
use std::collections::BTreeMap;
use sundown_roundup::content::{Daily, Twist};
use sundown_roundup::date::Date;

fn dailies(count: i32) -> Vec<Daily> {
    (0..count).map(|days| Daily::of(Date::new(2027, 1, 1).unwrap().plus(days).unwrap())).collect()
}

/// Returns the stars that the bot earns in one try at each.
fn stars(dailies: &[Daily], skill: &str, routine: &str) -> Vec<u64> {
    let ids: Vec<String> = dailies.iter().map(|daily| Daily::id_of(daily.date)).collect();
    let outcomes: Vec<serde_json::Value> = bot(&ids, &["--skill", skill, "--routine", routine]);
    assert_eq!(outcomes.len(), ids.len());
    outcomes.iter().map(|outcome| outcome["stars"].as_u64().unwrap()).collect()
}

fn percent(stars: &[u64], at_least: u64) -> usize {
    100 * stars.iter().filter(|&&won| won >= at_least).count() / stars.len()
}

#[test]
fn the_casual_adult_passes_four_dates_in_five_and_blind_circles_pass_few() {
    let of_each_twist: BTreeMap<Twist, Daily> = dailies(22).into_iter().map(|daily| (daily.twist(), daily)).collect();
    let dailies: Vec<Daily> = of_each_twist.into_values().collect();
    let [casual, blind] = ["habit", "blind"].map(|routine| stars(&dailies, "casual", routine));
    assert!(percent(&casual, 1) >= 80 && percent(&blind, 1) <= 20, "{casual:?} {blind:?}");
}

#[test]
#[ignore = "prints the table in docs/daily.md"]
fn table_of_730_dates() {
    let dailies = dailies(730);
    for pair in dailies.windows(2) {
        assert!(pair[0].twist() != pair[1].twist() && pair[0].level().scene != pair[1].level().scene);
    }
    let players = [("casual", "habit"), ("child", "habit"), ("casual", "blind")];
    let results = players.map(|(skill, routine)| stars(&dailies, skill, routine));
    let mut rows = BTreeMap::<String, [Vec<u64>; 3]>::new();
    for (index, daily) in dailies.iter().enumerate() {
        let row = rows.entry(format!("{:?}", daily.twist())).or_default();
        row.iter_mut().zip(&results).for_each(|(stars, all)| stars.push(all[index]));
    }
    for (name, [casual, child, blind]) in rows.iter().chain([(&"All".to_owned(), &results)]) {
        let figures = [percent(casual, 1), percent(child, 1), percent(blind, 1), percent(casual, 3)];
        println!("| {name} | {} | {} |", casual.len(), figures.map(|figure| figure.to_string()).join(" | "));
        assert!(figures[0] >= 80, "{name}");
    }
    assert!(percent(&results[1], 1) >= 70 && percent(&results[2], 1) <= 10);
}
