//! Games that were left before their end. Each level and mode keeps its own.

use super::{Game, GameId};
use crate::content::{Daily, content};
use crate::save::{Save, Unfinished};
use std::sync::Arc;

/// How many of a player's own levels keep a round. Each carries its file, so there must be a limit.
const OWN_LEVELS_KEPT: usize = 16;
/// How many daily roundups do, apart from those.
const DAILIES_KEPT: usize = 16;

pub fn is_unfinished(save: &Save, id: &str) -> bool {
    save.unfinished.contains_key(id)
}

/// Returns the game to pick up when this one is chosen. A player who has edited their own level wants the new one.
pub fn left_unfinished<'a>(save: &'a Save, game: &GameId) -> Option<&'a Arc<Unfinished>> {
    save.unfinished.get(game.as_str()).filter(|left| match (&***left, game) {
        (Unfinished::Round(round), GameId::Field(level)) => {
            content().level(&level.id).is_some() || game.date().is_some() || round.is_of(level)
        }
        _ => true,
    })
}

/// Returns the game that was last on screen, if it is unfinished.
pub fn last_game(save: &Save) -> Option<&Arc<Unfinished>> {
    save.unfinished.get(save.last_played.as_ref()?)
}

/// Keeps the game that is on screen, in place of any earlier one of its level or mode.
pub fn keep(save: &mut Save, game: Unfinished) {
    let id = game.level().to_owned();
    let is_daily: fn(&str) -> bool = |id| Daily::date_of(id).is_some();
    let is_own: fn(&str) -> bool = |id| Daily::date_of(id).is_none() && GameId::named(id).is_none();
    for (is_of_kind, most) in [(is_own, OWN_LEVELS_KEPT), (is_daily, DAILIES_KEPT)] {
        if !is_unfinished(save, &id) && is_of_kind(&id) {
            let others = save.unfinished.keys().filter(|other| is_of_kind(other));
            if let Some(surplus) = others.rev().nth(most - 1).cloned() {
                forget(save, &surplus);
            }
        }
    }
    save.unfinished.insert(id.clone(), Arc::new(game));
    save.last_played = Some(id);
}

/// Notes that the player has left the game by choice, so that the next launch shows the title.
pub fn set_aside(save: &mut Save) {
    save.is_set_aside = true;
}

/// Notes that a game is on screen again, so that the next launch goes back to it.
pub fn take_up(save: &mut Save) {
    save.is_set_aside = false;
}

/// Restores a game from the save. It returns `None` for one that this version cannot play.
pub fn resume(unfinished: &Unfinished) -> Option<Game> {
    match unfinished {
        Unfinished::Round(record) => record.restore().map(|round| Game::Field(Box::new(round))),
        Unfinished::Table(record) => record.restore().map(|pool_match| Game::Pool(Box::new(pool_match))),
    }
}

/// Returns the game that Retry starts. A round from the save may be of a built-in level that has changed since.
pub fn as_it_is_today(game: GameId) -> GameId {
    match (&game, GameId::named(game.as_str())) {
        (GameId::Field(old), Some(GameId::Field(level))) if old.is_longer => GameId::Field(Arc::new(level.longer())),
        (_, todays) => todays.unwrap_or(game),
    }
}

/// Drops an unfinished game, because it has ended or cannot be played.
pub fn forget(save: &mut Save, id: &str) {
    save.unfinished.remove(id);
}
