//! What a player who fails a day is given: a ghost finger after one failure, and easier tries after two.

use super::GameId;
use crate::content::{Daily, Level};
use crate::save::{SPEEDS, Save};
use std::sync::Arc;

/// This many failures running at one day earn the offer of easier tries.
const FAILURES_FOR_AIDS: u32 = 2;
/// The speed of a slower game, in per cent.
const SLOWER_SPEED: u32 = 70;

/// A way to make the next try easier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    LongerDay,
    SlowerGame,
    TapToLasso,
}

impl Aid {
    pub const ALL: [Self; 3] = [Self::LongerDay, Self::SlowerGame, Self::TapToLasso];

    /// Whether it is a setting, which stays on until the player turns it off.
    pub fn is_setting(self) -> bool {
        self != Self::LongerDay
    }

    /// Gives the aid to a player who has just failed `game`, and returns the game to try next.
    pub fn give(self, save: &mut Save, game: &GameId) -> GameId {
        match (self, game) {
            (Self::LongerDay, GameId::Field(day)) => return GameId::Field(Arc::new(day.longer())),
            (Self::LongerDay, GameId::Pool(_)) => {}
            (Self::SlowerGame, _) => save.settings.set_speed(SLOWER_SPEED),
            (Self::TapToLasso, _) => save.settings.tap_to_lasso = true,
        }
        game.clone()
    }

    fn would_help(self, save: &Save, day: &Level) -> bool {
        match self {
            Self::LongerDay => true,
            Self::SlowerGame => day.seconds.is_some() && save.settings.speed() == *SPEEDS.end(),
            Self::TapToLasso => !save.settings.tap_to_lasso,
        }
    }
}

/// Returns how many times running the player has failed a day.
pub fn failures(save: &Save, day: &Level) -> u32 {
    save.setbacks.get(&day.id).copied().unwrap_or(0)
}

/// Whether a ghost finger teaches this level, which it does until the level has been passed, and after any failure.
pub fn is_taught(save: &Save, level: &Level) -> bool {
    let stamp = Daily::date_of(&level.id).and_then(|date| save.stamps.get(&date));
    let stars = stamp.map_or_else(|| save.stars(&level.id), |stamp| stamp.star_count());
    level.rules.gives_help && (stars == 0 || failures(save, level) > 0)
}

/// Whether the player has failed this game often enough to be offered a longer day, and is not yet playing one.
pub fn may_lengthen(save: &Save, game: &GameId) -> bool {
    matches!(game, GameId::Field(day) if !day.is_longer && failures(save, day) >= FAILURES_FOR_AIDS)
}

/// Counts the failures running at a day, and returns the aids on offer once there have been enough.
pub(super) fn note_try(save: &mut Save, day: &Level, has_passed: bool) -> Vec<Aid> {
    let earlier = save.setbacks.remove(&day.id).unwrap_or(0);
    // There is no end of dates, so only the last daily roundup to be tried keeps its count.
    if Daily::date_of(&day.id).is_some() {
        save.setbacks.retain(|id, _| Daily::date_of(id).is_none());
    }
    let failures = if has_passed { 0 } else { earlier.saturating_add(1) };
    save.setbacks.extend((failures > 0).then(|| (day.id.clone(), failures)));
    Aid::ALL.into_iter().filter(|aid| failures >= FAILURES_FOR_AIDS && aid.would_help(save, day)).collect()
}
