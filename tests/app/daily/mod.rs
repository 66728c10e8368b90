//! The daily roundup: its dates, its stamps and its calendar.

mod calendar;
mod clock;

use crate::player::*;
use glam::{Vec2, vec2};
use sundown_roundup::content::{Daily, Twist};
use sundown_roundup::date::Date;
use sundown_roundup::save::{Save, Stamp};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// Returns a save with a stamp of this many stars and this score on each date.
fn stamped(stamps: &[(&str, usize, u32)]) -> Save {
    let stamp = |&(day, stars, best): &(&str, usize, u32)| {
        (date(day), Stamp { stars: std::array::from_fn(|star| star < stars), best })
    };
    Save { stamps: stamps.iter().map(stamp).collect(), ..Save::default() }
}

/// Returns a date with this twist. Tests that need a kind of day ask for it, so that the recipes may change.
fn date_with(twist: Twist) -> Date {
    date("2027-03-01").month().days().find(|&day| Daily::of(day).twist() == twist).unwrap()
}

impl Player {
    /// Returns the date that the calendar has chosen, in words.
    fn chosen_day(&mut self) -> String {
        format!("{} {}", self.control("date").label, self.control("year").label)
    }

    fn cell(&mut self, day: usize) -> Vec2 {
        centre_of(self.control(&day.to_string()).rect)
    }

    fn wait_for_results(&mut self) -> &mut Self {
        assert!((0..60).any(|_| self.run("wait 2500").screen() == "results"));
        self.run("settle")
    }
}

#[test]
fn a_pass_over_midnight_stamps_the_date_that_was_started_and_outlives_a_kill() {
    let day = date_with(Twist::Dusk);
    let (script, outcome) = bot_script(&Daily::id_of(day));
    let play = script.split_once('\n').unwrap().1;
    let (before, after) = play.split_at(play.match_indices("down ").nth(3).unwrap().0);
    let mut player = Player::new(&format!("date {day}\nopen daily\n{before}date {}\n{after}", day.plus(1).unwrap()));
    let result = player.state().result.unwrap();
    assert!(result.earned > 0 && outcome["score"] == result.score, "{outcome} {result:?}");

    let line = player.run("tap Copy").state().copied.unwrap().replace(',', "");
    assert_eq!(line, format!("Sundown Roundup {day}: {} points {}/3 stars", result.score, result.earned));
    assert_eq!(player.run("tap Next").chosen_day(), format!("{} March 2027", day.day()));
    let save = player.run("relaunch\nsettle").whole_save();
    let stamps = save.stamps.iter().map(|(&day, stamp)| (day, stamp.star_count(), stamp.best));
    assert_eq!(Vec::from_iter(stamps), [(day, result.earned, result.score)]);
    assert!(save.levels.is_empty() && save.unfinished.is_empty() && player.state().stars.is_empty());
}

#[test]
fn a_failure_takes_nothing_from_a_stamp_and_leaves_one_count_of_setbacks_however_many_dates_are_failed() {
    let day = date_with(Twist::Guard);
    let others = (1..30).map(|days| day.plus(days).unwrap()).find(|&other| Daily::of(other).twist() == Twist::Guard);
    let mut player = Player::with_save(stamped(&[(&day.to_string(), 2, 9000)]));
    for day in [others.unwrap(), day] {
        player.run(&format!("date {day}\nopen daily")).wait_for_results();
    }
    assert_eq!(player.labels(), ["Retry", "Copy", "Calendar"]);
    player.run("tap Calendar");
    assert_eq!([player.control("stars").value, player.control("score").value], [Some(2), Some(9000)]);
    assert_eq!(Vec::from_iter(player.whole_save().setbacks), [(Daily::id_of(day), 1)]);
}

#[test]
fn stamps_merge_star_by_star_in_either_order_and_however_often() {
    let mut ours = stamped(&[("2027-01-01", 1, 900), ("2027-01-02", 2, 5000)]);
    ours.stamps.get_mut(&date("2027-01-01")).unwrap().stars[2] = true;
    let theirs = stamped(&[("2027-01-01", 2, 4000), ("2027-01-02", 0, 10), ("2090-06-01", 1, 700)]);
    let both = stamped(&[("2027-01-01", 3, 4000), ("2027-01-02", 2, 5000), ("2090-06-01", 1, 700)]);
    for (first, second) in [(&ours, &theirs), (&theirs, &ours)] {
        let mut player = Player::with_save(first.clone());
        for _ in 0..2 {
            player.import(second.clone());
        }
        assert_eq!(player.run("wait 100\nrelaunch").whole_save().stamps, both.stamps);
    }
}

#[test]
fn two_copies_of_the_game_on_one_folder_keep_each_others_stamps() {
    let folder = tempfile::tempdir().unwrap();
    let mut players = [(); 2].map(|()| Player::with_save_in(folder.path(), "rate 10"));
    for (player, day) in players.iter_mut().zip(["2027-01-01", "2027-01-02"]) {
        player.import(stamped(&[(day, 1, 800)])).run("suspend");
    }
    assert_eq!(Player::with_save_in(folder.path(), "").whole_save().stamps.len(), 2);
}

#[test]
fn unfinished_dailies_are_bounded_and_push_out_nothing_else() {
    let mut player = Player::new(&format!("rate 10\nopen {SHORT}\nopen day-2"));
    for day in 1..=20 {
        player.run(&format!("open daily-2027-01-{day:02}"));
    }
    let ids: Vec<String> = player.run("open daily-1970-01-01").whole_save().unfinished.into_keys().collect();
    let dates: Vec<Date> = ids.iter().filter_map(|id| Daily::date_of(id)).collect();
    assert_eq!((dates.len(), dates[0], dates[1]), (16, date("1970-01-01"), date("2027-01-06")));
    assert_eq!(ids.len(), 18, "{ids:?}");
}
