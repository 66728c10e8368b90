//! Knows a touch that was meant for the screen before this one, so that it presses no button here.

use glam::Vec2;
use std::time::Duration;

/// A finger that lands this soon after another lifted is the same flurry: its player has not yet seen any change.
const FLURRY_GAP: Duration = Duration::from_millis(350);
/// How long a flurry can outlast its screen. Whoever is still tapping by then means it.
const LONGEST_FLURRY: Duration = Duration::from_millis(1500);
/// How near the first tap the second of a double tap lands, in points.
const DOUBLE_TAP_REACH: f32 = 40.0;

/// What a touch was meant for, from the freshest to the stalest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum MeantFor {
    #[default]
    ThisScreen,
    /// More of the same lands in the same place.
    LastScreen,
    /// More of the same can land anywhere.
    EndedGame,
}

#[derive(Debug, Default)]
pub struct Leftovers {
    changed: Duration,
    /// Where and when a finger last lifted.
    lift: (Vec2, Duration),
    /// What the present flurry of touches is meant for.
    flurry: MeantFor,
}

impl Leftovers {
    pub fn change_screen(&mut self, now: Duration) {
        self.changed = now;
        self.flurry = self.flurry.max(MeantFor::LastScreen);
    }

    /// Notes that a finger has landed, and returns whether it is left over from the last screen.
    pub fn land(&mut self, at: Vec2, now: Duration) -> bool {
        let (lifted_at, lifted) = self.lift;
        let is_soon = now - lifted < FLURRY_GAP && now - self.changed < LONGEST_FLURRY;
        if !is_soon || (self.flurry == MeantFor::LastScreen && lifted_at.distance(at) > DOUBLE_TAP_REACH) {
            self.flurry = MeantFor::ThisScreen;
        }
        self.flurry != MeantFor::ThisScreen
    }

    pub fn lift(&mut self, at: Vec2, now: Duration, meant_for: MeantFor) {
        self.lift = (at, now);
        self.flurry = self.flurry.max(meant_for);
    }
}
