//! The rules between games, with no screen. Stops are found from the schedule, so these hold for any campaign.

use super::*;
use crate::content::{Level, Rules, Season, SpeciesId, content};
use crate::pool::{PoolGameId, Rival};
use crate::save::{LevelRecord, RoundRecord, Save, Unfinished};
use std::sync::Arc;

const PASS: [bool; 3] = [true, false, false];
const FAIL: [bool; 3] = [false; 3];

fn having_passed(stops: impl IntoIterator<Item = Stop>, stars: [bool; 3]) -> Save {
    let record = |stop: Stop| LevelRecord { level: stop.id().to_owned(), stars, best: 0 };
    Save { levels: stops.into_iter().map(record).collect(), ..Save::default() }
}

fn play(save: &mut Save, game: &GameId, score: u32, stars: impl Into<Option<[bool; 3]>>) -> Rewards {
    record(save, &Outcome { game: game.clone(), score, stars: stars.into() })
}

fn mode(is_wanted: impl Fn(Rules) -> bool) -> GameId {
    GameId::Field(content().modes.iter().find(|mode| is_wanted(mode.rules)).unwrap().clone())
}

fn own_level() -> GameId {
    GameId::Field(Arc::new(Level::from_source("./mine.ron", &content().days[1].source).unwrap()))
}

fn seed_of(save: &mut Save, game: &GameId) -> u64 {
    match start(save, game.clone()) {
        Game::Field(round) => round.dice().seed(),
        Game::Pool(pool_match) => pool_match.seed,
    }
}

#[test]
fn each_pass_opens_one_more_day_and_the_tables_that_wait_for_it() {
    for passed in 0..=content().days.len() {
        let save = having_passed(Stop::days().take(passed), PASS);
        assert!(Stop::days().filter(|day| day.is_open(&save)).eq(Stop::days().take(passed + 1)));
        for (table, scheduled) in Stop::tables().zip(&content().tables) {
            assert_eq!(table.is_open(&save), scheduled.opens_after < passed, "{table:?} after {passed}");
        }
        assert_eq!(next_day(&save), Stop::days().nth(passed));
        assert_eq!(is_won(&save), passed == content().days.len());
    }
}

#[test]
fn a_locked_day_is_open_while_it_is_the_unfinished_game() {
    let (mut save, last) = (Save::default(), Stop::days().last().unwrap());
    let Game::Field(round) = start(&mut save, last.game()) else { panic!("a day is played on the field") };
    assert!(!last.is_open(&save));
    keep(&mut save, Unfinished::Round(RoundRecord::of(&round, Vec::new())));
    assert!(last.is_open(&save));
    play(&mut save, &last.game(), 0, FAIL);
    assert!(!last.is_open(&save) && save.unfinished.is_empty());
}

#[test]
fn next_leads_through_every_day_with_each_table_after_its_own_day_and_then_to_the_credits() {
    let (mut save, mut next, mut visited) = (Save::default(), Next::Game(Stop::Day(0).game()), Vec::new());
    while let Next::Game(game) = next {
        visited.push(Stop::named(game.as_str()).unwrap());
        next = play(&mut save, &game, 1, PASS).next;
    }
    let last_day = content().days.len() - 1;
    let mut expected: Vec<Stop> = Stop::days().chain(Stop::tables().filter(|it| it.day() < last_day)).collect();
    expected.sort_by_key(|stop| stop.day());
    assert_eq!((visited, next), (expected, Next::Credits));
}

#[test]
fn a_player_who_skips_a_table_is_not_led_to_the_next_one() {
    let day = Stop::Table(1).day();
    let next = |mut save: Save| play(&mut save, &Stop::Day(day).game(), 1, PASS).next;
    assert_eq!(next(Save::default()), Next::Game(Stop::Day(day + 1).game()));
    assert_eq!(next(having_passed([Stop::Table(0)], PASS)), Next::Game(Stop::Table(1).game()));
    assert_eq!(next(having_passed([Stop::Table(0), Stop::Table(1)], PASS)), Next::Game(Stop::Day(day + 1).game()));
}

#[test]
fn stars_add_up_over_tries_and_only_a_higher_pass_is_a_new_best() {
    let (mut save, day) = (Save::default(), Stop::Day(1));
    let tries = [(90, FAIL), (300, [true, true, false]), (300, PASS), (200, [true, false, true])];
    let news = tries.map(|(score, stars)| play(&mut save, &day.game(), score, stars));
    let news = news.map(|rewards| (rewards.is_best, rewards.standing_best));
    assert_eq!(news, [(false, None), (true, None), (false, Some(300)), (false, Some(300))]);
    assert_eq!((day.stars(&save), save.level(day.id()).unwrap().best), (3, 300));
}

#[test]
fn a_team_keeps_its_best_but_no_stars_and_a_contest_or_an_own_level_keeps_nothing() {
    let (mut save, team) = (Save::default(), mode(|rules| rules.players == 2 && !rules.is_contest));
    for game in [mode(|rules| rules.is_contest), own_level(), GameId::Pool(PoolGameId::EightBall(Rival::Friend))] {
        assert!(!play(&mut save, &game, 500, PASS).is_best);
    }
    assert_eq!(play(&mut save, &team, 500, PASS).next, Next::Game(team.clone()));
    assert_eq!(save.levels, [LevelRecord { level: team.as_str().to_owned(), stars: FAIL, best: 500 }]);
}

#[test]
fn two_failures_running_at_one_day_offer_a_longer_one() {
    let (mut save, first, second) = (Save::default(), Stop::Day(1).game(), own_level());
    let tries = [(&first, FAIL), (&second, FAIL), (&second, FAIL), (&second, FAIL), (&second, PASS), (&second, FAIL)];
    let offers = tries.map(|(game, stars)| play(&mut save, game, 0, stars).aids.contains(&Aid::LongerDay));
    assert_eq!(offers, [false, false, true, true, false, false]);
    assert!(play(&mut save, &first, 0, FAIL).aids == Aid::ALL, "trying another day in between takes nothing away");
    assert!(may_lengthen(&save, &first) && !may_lengthen(&save, &second));
}

#[test]
fn retry_after_a_longer_day_is_the_usual_one() {
    let longer = GameId::Field(Arc::new(content().days[1].longer()));
    assert_eq!(play(&mut Save::default(), &longer, 0, FAIL).retry, Stop::Day(1).game());
    let GameId::Field(own) = own_level() else { panic!("a level is played on the field") };
    assert_eq!(play(&mut Save::default(), &GameId::Field(Arc::new(own.longer())), 0, FAIL).retry, own_level());
}

#[test]
fn only_a_players_own_levels_are_limited_in_how_many_keep_a_round() {
    let mut save = Save::default();
    let own =
        (0..20).map(|number| Arc::new(Level { id: format!("./{number}.ron"), ..Level::clone(&content().days[1]) }));
    for level in content().days.iter().cloned().chain(own) {
        let id = level.id.clone();
        keep(&mut save, Unfinished::Round(RoundRecord::of(&crate::lasso::Round::new(level, 1), Vec::new())));
        assert_eq!(last_game(&save).unwrap().level(), id);
    }
    assert_eq!(save.unfinished.len(), content().days.len() + 16);
}

#[test]
fn the_best_three_stampedes_are_kept_in_order_and_a_score_of_nothing_is_not() {
    let (mut save, stampede) = (Save::default(), mode(|rules| rules.can_overflow));
    let places = [0, 20, 40, 20, 10, 30].map(|score| play(&mut save, &stampede, score, None).stampede_place);
    assert_eq!(places, [None, Some(0), Some(0), Some(2), None, Some(1)]);
    assert_eq!(save.stampedes, [40, 30, 20]);
}

#[test]
fn a_stop_has_the_same_seed_every_time_and_any_other_game_a_new_one_that_a_replay_repeats() {
    let seeds = |game: GameId| {
        let mut save = Save::default();
        [seed_of(&mut save, &game), seed_of(&mut save, &game)]
    };
    for [first, second] in [Stop::Day(1).game(), Stop::Table(0).game(), own_level()].map(seeds) {
        assert_eq!(first, second);
    }
    for game in [mode(|rules| rules.is_random), GameId::Pool(PoolGameId::EightBall(Rival::Friend))] {
        let [first, second] = seeds(game.clone());
        assert!(first != second && seeds(game) == [first, second]);
    }
}

#[test]
fn a_season_is_closed_by_passing_its_finale_and_by_nothing_else() {
    let closed_by = |stars: [bool; 3]| -> Vec<_> {
        let closes = |stop: Stop| Some((stop.id(), play(&mut Save::default(), &stop.game(), 1, stars).closes?));
        Stop::all().filter_map(closes).collect()
    };
    let last_day = |season: Season| Stop::days().filter(|day| day.season() == season).last().unwrap();
    assert_eq!(closed_by(PASS), Season::ALL.map(|season| (last_day(season).id(), season)));
    assert_eq!(closed_by(FAIL), []);
}

#[test]
fn a_pen_is_empty_until_its_species_is_met_and_then_fills_with_its_seasons_stars() {
    let species = SpeciesId(0);
    let residents = |stops: usize, is_met: bool| {
        let mut save = having_passed(Stop::of_season(species.get().pen.season).take(stops), [true; 3]);
        if is_met {
            meet(&mut save, species);
        }
        zoo(&save).into_iter().find(|enclosure| enclosure.species == species).unwrap().residents
    };
    assert_eq!([0, 2, 3, 5, 6, 99].map(|stops| residents(stops, true)), [1, 1, 2, 2, 3, 3]);
    assert_eq!(residents(99, false), 0);
}

#[test]
fn every_species_but_the_first_is_introduced_once_and_never_in_a_game_for_two() {
    let (mut save, alone, species) = (Save::default(), Rules::default(), SpeciesId(1));
    [SpeciesId(0), species, species].into_iter().for_each(|species| meet(&mut save, species));
    assert!(needs_introducing(&save, alone, species) && !needs_introducing(&save, alone, SpeciesId(0)));
    assert!(!needs_introducing(&save, Rules { players: 2, ..alone }, species));
    introduce(&mut save, species);
    assert!(!needs_introducing(&save, alone, species));
    assert_eq!((save.met.len(), last_met(&save)), (2, Some(species)));
}
