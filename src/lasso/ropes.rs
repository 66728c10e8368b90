//! Each finger's rope, and the one length that a player's fingers share.

use super::Kind;
use super::footprints::Since;
use super::slack::Slack;
use crate::input::{FingerId, MAX_FINGERS};
use glam::Vec2;

/// How near where it landed a finger must stay to count as resting, in field units.
pub const TREMBLE: f32 = 40.0;
/// A finger that has not gone `STIR` field units in this many steps has stopped.
const STEPS_TO_STOP: u32 = 20;
const STIR: f32 = 15.0;

#[derive(Clone, Debug)]
pub struct Rope {
    pub finger: FingerId,
    /// The index of its player.
    pub side: usize,
    pub slack: Slack,
    /// Whether its finger is off the glass, and may yet come back.
    pub is_raised: bool,
    /// Whether its finger has a treat. Its slack then costs nothing, and is kept only in case it closes a loop.
    pub has_treat: bool,
    /// The kind that its treat was for, if it has had one.
    pub(super) treated: Option<Kind>,
    /// When the loop that it is drawing began: at the touch, or at its last loop round any animal.
    pub(super) since: Since,
    /// Whether the loop that it is drawing has run out of rope.
    pub is_taut: bool,
    /// Whether it has tied a knot since the finger landed, and whether any loop of it has gone round an animal.
    pub(super) has_knotted: bool,
    pub(super) has_caught: bool,
    pub(super) landing: Landing,
    /// Where the finger last counted as moving, and how many steps ago that was.
    stirred: (Vec2, u32),
    /// How much of the slack lies in ponds, and so counts twice.
    pub(super) wet: f32,
}

/// How a finger began, which tells a tap or a treat from a rope.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    pub(super) at: Vec2,
    /// The kind of animal that it landed on.
    pub(super) on: Option<Kind>,
    /// How long it has been on the glass, and the farthest that it has been from where it landed.
    pub(super) steps: u32,
    pub(super) strayed: f32,
}

impl Rope {
    pub fn tip(&self) -> Vec2 {
        self.slack.points().last().copied().unwrap_or_default()
    }

    /// Whether the finger has stayed where it landed.
    pub(super) fn is_resting(&self) -> bool {
        self.landing.strayed <= TREMBLE
    }

    pub(super) fn is_moving(&self) -> bool {
        self.stirred.1 < STEPS_TO_STOP && !self.is_resting()
    }

    /// Whether the slack curves so far round that it looks like a loop in the making.
    pub fn is_curling(&self) -> bool {
        let chord = self.slack.points().first().map_or(0.0, |start| start.distance(self.tip()));
        !self.is_resting() && chord < 0.8 * self.slack.length() - TREMBLE
    }

    pub(super) fn note_move(&mut self, to: Vec2) {
        self.landing.strayed = self.landing.strayed.max(self.landing.at.distance(to));
        if to.distance(self.stirred.0) > STIR {
            self.stirred = (to, 0);
        }
    }

    pub(super) fn step(&mut self) {
        self.landing.steps = self.landing.steps.saturating_add(u32::from(!self.is_raised));
        self.stirred.1 = self.stirred.1.saturating_add(1);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Ropes {
    pub(super) live: Vec<Rope>,
    /// Buffers that no finger is using, kept so that drawing allocates nothing.
    spare: Vec<Slack>,
    /// A count of touch samples, which stamps each one so as to tell whose slack is oldest.
    samples: u32,
}

impl Default for Ropes {
    /// Starts with no ropes, and with a buffer ready for every finger.
    fn default() -> Self {
        let spare = std::iter::repeat_with(Slack::roomy).take(MAX_FINGERS).collect();
        Self { live: Vec::with_capacity(MAX_FINGERS), spare, samples: 0 }
    }
}

impl Ropes {
    pub(super) fn stamp(&mut self) -> u32 {
        self.samples = self.samples.saturating_add(1);
        self.samples
    }

    pub(super) fn begin(&mut self, finger: FingerId, side: usize, at: Vec2, on: Option<Kind>, since: Since) {
        let mut slack = self.spare.pop().unwrap_or_default();
        slack.begin(at, self.stamp());
        self.live.push(Rope {
            finger,
            side,
            slack,
            is_raised: false,
            has_treat: false,
            treated: None,
            since,
            is_taut: false,
            has_knotted: false,
            has_caught: false,
            landing: Landing { at, on, steps: 0, strayed: 0.0 },
            stirred: (at, 0),
            wet: 0.0,
        });
    }

    /// Drops a rope's slack. The rope goes on from `tip`.
    pub(super) fn restart(&mut self, index: usize, tip: Vec2) {
        let stamp = self.stamp();
        self.live[index].slack.begin(tip, stamp);
        (self.live[index].wet, self.live[index].is_taut) = (0.0, false);
    }

    pub(super) fn index_of(&self, finger: FingerId) -> Option<usize> {
        self.live.iter().position(|rope| rope.finger == finger)
    }

    pub(super) fn drop_rope(&mut self, index: usize) {
        self.spare.push(self.live.remove(index).slack);
    }

    /// Returns how much of a player's rope their slack takes up.
    pub(super) fn cost(&self, side: usize) -> f32 {
        self.live
            .iter()
            .filter(|rope| rope.side == side && !rope.has_treat)
            .map(|rope| rope.slack.length() + rope.wet)
            .sum()
    }

    /// Reels in a player's oldest slack, whichever finger's it is, until it costs at most `allowed`.
    pub(super) fn reel_in_to(&mut self, side: usize, allowed: f32) {
        loop {
            let excess = self.cost(side) - allowed.max(0.0);
            let own = self.live.iter_mut().filter(|rope| rope.side == side && !rope.has_treat);
            let drawn = own.filter(|rope| rope.slack.length() > 0.0);
            match drawn.min_by_key(|rope| rope.slack.oldest_stamp()) {
                // A sliver too small to subtract would never go.
                Some(oldest) if excess > 0.01 => {
                    oldest.slack.reel_in(excess);
                    oldest.wet = oldest.wet.min(oldest.slack.length());
                }
                _ => return,
            }
        }
    }
}
