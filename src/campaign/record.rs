//! What a finished game leaves in the save, and what the player is offered next.

use super::help::note_try;
use super::{Aid, GameId, Outcome, Stop, forget, next_day};
use crate::content::{Level, Season, content};
use crate::date::Date;
use crate::pool::PoolGameId;
use crate::save::{LevelRecord, STAMPEDES_KEPT, Save, Stamp};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Rewards {
    /// Whether this try passed, and beat the best score that was kept.
    pub is_best: bool,
    /// The best score from an earlier try, if this one did not beat it.
    pub standing_best: Option<u32>,
    /// This try's index among the best stampedes, if it is one of them.
    pub stampede_place: Option<usize>,
    /// The game that Retry starts: the same one again, but with a day back at its usual length.
    pub retry: GameId,
    /// The game as it was just played, and the ways to make it easier that a player who keeps failing is offered.
    pub played: GameId,
    pub aids: Vec<Aid>,
    pub next: Next,
    /// The season whose finale this try passed.
    pub closes: Option<Season>,
}

/// Where a player who has passed goes on to.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Game(GameId),
    Map,
    Credits,
    /// The calendar, at the date that was played.
    Calendar(Date),
}

/// Records a finished game's result in the save, forgets the unfinished game, and returns what the player is offered.
pub fn record(save: &mut Save, outcome: &Outcome) -> Rewards {
    let id = outcome.game.as_str();
    let (date, mut best_before) = (outcome.game.date(), save.level(id).map_or(0, |record| record.best));
    let is_kept = date.is_some() || keeps_records(&outcome.game);
    forget(save, id);
    if let Some(date) = date {
        let stamp = save.stamps.entry(date).or_default();
        best_before = stamp.best;
        stamp.absorb(Stamp { stars: outcome.stars.unwrap_or_default(), best: outcome.score });
    } else if is_kept {
        // Only a stop's stars are kept, because only they count toward anything.
        let stars = Stop::named(id).and(outcome.stars).unwrap_or_default();
        save.absorb(&LevelRecord { level: id.to_owned(), stars, best: outcome.score });
    }
    let level = if let GameId::Field(level) = &outcome.game { Some(level) } else { None };
    let stampede_place = level.filter(|it| it.rules.can_overflow).and_then(|_| note_stampede(save, outcome.score));
    let aids = level.filter(|it| it.rules.gives_help).map(|it| note_try(save, it, outcome.has_passed()));
    Rewards {
        is_best: is_kept && outcome.has_passed() && outcome.score > best_before,
        standing_best: (best_before > 0 && best_before >= outcome.score).then_some(best_before),
        stampede_place,
        retry: at_usual_length(&outcome.game),
        played: outcome.game.clone(),
        aids: aids.unwrap_or_default(),
        closes: Stop::named(id).filter(|stop| stop.is_finale() && outcome.has_passed()).map(Stop::season),
        next: date.map_or_else(|| what_follows(id, save), Next::Calendar),
    }
}

/// Keeps a day's feat from the moment that it is done. Its star counts once the day has been passed, in any try.
pub fn keep_feat(save: &mut Save, day: &Level) {
    if Stop::named(&day.id).is_some() {
        save.absorb(&LevelRecord { level: day.id.clone(), stars: [false, false, true], best: 0 });
    }
}

fn at_usual_length(game: &GameId) -> GameId {
    let own = match game {
        GameId::Field(level) if level.is_longer => Level::from_saved(&level.id, &level.source, level.rules).ok(),
        _ => None,
    };
    GameId::named(game.as_str()).or(own.map(|level| GameId::Field(Arc::new(level)))).unwrap_or_else(|| game.clone())
}

/// Whether the save keeps this game's results. It keeps none for a player's own level, or for a game that one person
/// wins against another.
fn keeps_records(game: &GameId) -> bool {
    match game {
        GameId::Field(level) => content().level(&level.id).is_some() && !level.rules.is_contest,
        GameId::Pool(game) => matches!(game, PoolGameId::Bedtime(_)),
    }
}

/// Adds a score to the best stampedes, and returns its index there, if it is good enough to be kept.
fn note_stampede(save: &mut Save, score: u32) -> Option<usize> {
    let place = save.stampedes.iter().take_while(|&&record| record >= score).count();
    save.stampedes.insert(place, score);
    save.stampedes.retain(|&score| score > 0);
    save.stampedes.truncate(STAMPEDES_KEPT);
    (place < save.stampedes.len()).then_some(place)
}

/// Returns where the game with this id leads. A mode leads to another round of itself, and eight-ball or a player's own
/// level leads to the map.
fn what_follows(id: &str, save: &Save) -> Next {
    match Stop::named(id) {
        Some(Stop::Day(day)) if day + 1 == content().days.len() => Next::Credits,
        Some(Stop::Day(day)) => Next::Game(table_after(day, save).unwrap_or(Stop::Day(day + 1)).game()),
        Some(Stop::Table(_)) => next_day(save).map_or(Next::Map, |day| Next::Game(day.game())),
        None => content().level(id).map_or(Next::Map, |mode| Next::Game(GameId::Field(mode.clone()))),
    }
}

/// Returns the table that branches from a day, unless it has been cleared. A player who has not cleared the previous
/// table is not led to another, since the map has them all.
fn table_after(day: usize, save: &Save) -> Option<Stop> {
    let table = content().tables.iter().position(|table| table.day == day)?;
    let is_cleared = |table: usize| Stop::Table(table).is_passed(save);
    (!is_cleared(table) && table.checked_sub(1).is_none_or(is_cleared)).then_some(Stop::Table(table))
}

/// Returns the index of the job rank that a stampede's score earns.
pub fn rank(score: u32) -> usize {
    content().tuning.ranks.iter().rposition(|&least| score >= least).unwrap_or(0)
}

/// Returns the score at which the next rank begins, or `None` if `score` earns the highest rank.
pub fn next_rank_score(score: u32) -> Option<u32> {
    content().tuning.ranks.get(rank(score) + 1).copied()
}
