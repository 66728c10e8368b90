//! Each level and mode keeps its own unfinished game.

use super::*;
use sundown_roundup::content::{Level, content};
use sundown_roundup::lasso::Round;
use sundown_roundup::save::{RoundRecord, Unfinished};

const GAMES: [&str; 6] = ["Day 1", "Stampede", "Stroll", "Team", "Rivals", "Friend"];

fn choose<'a>(player: &'a mut Player, game: &str) -> &'a mut Player {
    player.run(if game == "Day 1" { "open map" } else { "open map\ntap More games" }).run(&format!("tap {game}"))
}

#[test]
fn starting_other_games_throws_none_away_and_choosing_one_continues_it() {
    let mut player = Player::new("");
    let scene = |player: &mut Player| (player.state().round, player.state().pool.map(|pool| pool.balls));
    let left = GAMES.map(|game| {
        match choose(&mut player, game).run("wait 700").state().pool {
            Some(pool) => player.stroke(&line(pool.pull[0], pool.pull[1])).run("wait 15000"),
            None => player.stroke(&circle(ZEBRAS, 60.0)).run("wait 500"),
        };
        scene(player.run("tap Pause"))
    });
    player.run("relaunch\nsettle");
    for (game, left) in GAMES.into_iter().zip(left) {
        assert_eq!((choose(&mut player, game).screen(), scene(&mut player)), ("pause", left), "{game}");
    }
}

#[test]
fn an_unfinished_game_is_marked_where_it_is_chosen() {
    use sundown_roundup::paint::Art;
    for (game, page) in [("day-1", "open map"), ("versus", "open map\ntap More games"), ("table-1", "open map")] {
        let mut player = Player::new(page);
        assert!(!player.shows(Art::IconPause));
        assert!(player.run(&format!("open {game}\n{page}")).shows(Art::IconPause), "{game}");
    }
}

#[test]
fn continue_leads_on_through_the_campaign_and_not_back_to_an_older_game() {
    let mut save = about_to_pass(1);
    let stroll = Round::new(content().level("stroll").unwrap().clone(), 1);
    save.unfinished.insert("stroll".to_owned(), Unfinished::Round(RoundRecord::of(&stroll, Vec::new())).into());
    let mut player = Player::with_save(save);
    player.run("tap Resume\nwait 10\nsettle\nrelaunch\ntap Continue\ntap Pause");
    assert!(player.words().contains(&content().days[1].name));
}

#[test]
fn a_round_goes_on_under_the_level_that_it_began_with_and_retry_gives_todays() {
    let old = Level::from_source("day-2", include_str!("../../fixtures/levels/short.ron")).unwrap();
    let name = old.name.clone();
    let round = Round::new(old.into(), 1);
    let mut player = Player::with_save(Unfinished::Round(RoundRecord::of(&round, Vec::new())).into());
    assert!(player.run("settle").words().contains(&name));
    assert_eq!(player.round().seconds_left, Some(5.0));
    assert_eq!(player.run("tap Retry").round().seconds_left, content().days[1].seconds);
}

/// Launches with a save of version 1, in whose JSON some text has been replaced by as much other text.
fn with_edited_fixture(old: &str, new: &str) -> Player {
    let edited = resealed(|sealed| sealed.replace(old, new));
    assert!(edited != FIXTURE && edited.len() == FIXTURE.len());
    Frail::holding([&edited; 2]).player()
}

#[test]
fn a_version_1_round_whose_day_has_been_shortened_still_opens_with_its_score() {
    let json = str::from_utf8(FIXTURE).unwrap();
    let clock = &json[json.find("\"clock\":").unwrap()..][.."\"clock\":0000".len()];
    let round = with_edited_fixture(clock, "\"clock\":9999").round();
    assert_eq!((round.score, round.seconds_left), (8329, Some(10.0)));
}

#[test]
fn the_player_is_told_of_a_round_that_cannot_be_restored() {
    let state = with_edited_fixture("\"round\":{\"level\":\"day-5\"", "\"round\":{\"level\":\"day-0\"").state();
    assert_eq!((state.screen, state.stars["day-1"]), ("title", 3));
    assert!(state.notice.unwrap().contains("could not be opened"));
}

#[test]
fn launching_with_an_own_level_continues_it_unless_its_file_has_changed() {
    let source = include_str!("../../fixtures/levels/two-kinds.ron");
    for (edit, screen) in [("", "pause"), ("// Edited.", "field")] {
        let mut player = Player::new("");
        player.0.begin_with(Level::from_source("./mine.ron", source).unwrap());
        player.run("settle\nwait 3000\nsuspend");
        player.0.begin_with(Level::from_source("./mine.ron", &format!("{source}{edit}")).unwrap());
        assert_eq!(player.run("settle").screen(), screen);
    }
}
