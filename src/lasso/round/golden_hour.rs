//! The last seconds of a day, when the light turns gold and a last rush of animals comes.

use super::Round;
use super::waves::{landing_steps, thin};
use crate::content::{Formation, Goal, Role, content};
use crate::lasso::{RoundEvent, steps};

/// How long before sundown the golden hour begins.
pub const GOLDEN_SECONDS: f32 = 8.0;

impl Round {
    /// Returns how many seconds of the golden hour have gone, once it has begun.
    pub fn golden_hour(&self) -> Option<f32> {
        self.seconds_left().map(|left| GOLDEN_SECONDS - left).filter(|&gone| gone >= 0.0)
    }

    /// Does whatever of the golden hour is due at the step that the clock has just come to.
    pub(super) fn step_golden_hour(&mut self) {
        let Some(gone) = self.seconds_left().and_then(|left| steps(GOLDEN_SECONDS).checked_sub(steps(left))) else {
            return;
        };
        if gone == 0 {
            self.events.push_back(RoundEvent::GoldenHour);
        }
        let (waves, apart) = (content().tuning.rush_waves, steps(content().tuning.rush_seconds));
        if self.level.has_rush && gone.is_multiple_of(apart) && gone / apart < waves {
            self.send_rush();
        }
    }

    /// Sends as much of the next wave as there is room for. A rush is a gift, so it has no hazard and no thief.
    fn send_rush(&mut self) {
        let Some(mut wave) = self.next_herds() else { return };
        let (goal, is_crowd) = (self.level.goal(), self.level.formation == Formation::Crowd);
        let is_guarded = matches!(goal, Some(Goal::Guard(_)));
        wave.retain(|herd| herd.species.get().role == Role::Ordinary && !(is_guarded && herd.species.get().is_greedy));
        let room = match goal {
            Some(Goal::Reunite(_)) => (self.room() / 2).min(self.pasture.free_scarves().count()),
            _ => self.room(),
        };
        // A few herds that are worth roping are better than one animal of every kind.
        wave.truncate(if is_crowd { room } else { room.div_ceil(3) });
        thin(&mut wave, room);
        for part in wave.chunks(if is_crowd { wave.len().max(1) } else { 1 }) {
            self.descend(landing_steps(), 0, |descent, pasture, dice| descent.land(part, pasture, dice));
        }
        self.progress.waves_sent += 1;
    }
}
