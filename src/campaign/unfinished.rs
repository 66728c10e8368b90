//! The game that was left before its end. The save holds at most one.

use super::Game;
use crate::save::{Save, Unfinished};

/// Whether the level or table with this id is the one that was left unfinished.
pub fn is_unfinished(save: &Save, id: &str) -> bool {
    save.unfinished.as_ref().is_some_and(|game| game.level() == id)
}

/// Keeps a game in progress, in place of any other.
pub fn keep(save: &mut Save, game: Unfinished) {
    save.unfinished = Some(game);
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

/// Drops the unfinished game, because it has ended or cannot be played.
pub fn forget(save: &mut Save, id: &str) {
    save.unfinished.take_if(|game| game.level() == id);
}
