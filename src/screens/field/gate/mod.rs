//! The zoo's gate, which swings open for each haul, cheers it by its tier, and shuts behind it.

mod drawing;
mod party;

use super::news::Since;
use crate::content::{Level, Season};
use crate::input::STEP_SECONDS;
use crate::lasso::Tier;
use crate::sound::Cue;
use arrayvec::ArrayVec;
use party::Party;

/// The seconds that the leaves take to open, which is less than the nearest animal takes to reach them, and to shut.
const OPENING_SECONDS: f32 = 0.2;
const SHUTTING_SECONDS: f32 = 0.4;
/// The most hauls that are cheered at once. One more puts an end to the oldest.
const MAX_PARTIES: usize = 3;

pub struct Gate {
    has_snow: bool,
    is_night: bool,
    /// How far the leaves have swung, from 0 when they are shut to 1.
    open: f32,
    /// When the leaves last came to either stop, and when an animal last went through.
    stopped: Since,
    passed: Since,
    parties: ArrayVec<Party, MAX_PARTIES>,
}

impl Gate {
    pub fn new(level: &Level) -> Self {
        Self {
            has_snow: level.season == Season::Winter,
            is_night: level.dusk,
            open: 0.0,
            stopped: Since::default(),
            passed: Since::default(),
            parties: ArrayVec::new(),
        }
    }

    pub fn openness(&self) -> f32 {
        self.open
    }

    /// Begins to cheer a haul. A small one is not worth a party.
    pub fn cheer(&mut self, tier: Tier, now: f32) {
        if let Some(party) = Party::of(tier, now) {
            if self.parties.is_full() {
                self.parties.remove(0);
            }
            self.parties.push(party);
        }
    }

    /// Notes that an animal is under the arch.
    pub fn let_through(&mut self, now: f32) {
        if now - self.passed.0 > drawing::NOD_SECONDS {
            self.passed = Since(now);
        }
    }

    /// Swings the leaves a step toward open or shut, and returns the sound of the latch as they meet.
    pub fn step(&mut self, is_wanted: bool, now: f32) -> Option<Cue> {
        self.parties.retain(|party| !party.is_over(now));
        let before = self.open;
        let swing = if is_wanted { STEP_SECONDS / OPENING_SECONDS } else { -STEP_SECONDS / SHUTTING_SECONDS };
        self.open = (self.open + swing).clamp(0.0, 1.0);
        let has_stopped = self.open != before && self.open.fract() == 0.0;
        if has_stopped {
            self.stopped = Since(now);
        }
        (has_stopped && !is_wanted).then_some(Cue::Latch)
    }
}
