//! Each finger's rope, and the one length that a player's fingers share.

use super::slack::Slack;
use crate::content::SpeciesId;
use crate::input::{FingerId, MAX_FINGERS};
use glam::Vec2;

#[derive(Clone, Debug)]
pub struct Rope {
    pub finger: FingerId,
    /// The index of its player.
    pub side: usize,
    pub slack: Slack,
    /// Whether it has tied a knot since the finger landed.
    pub(super) has_knotted: bool,
    /// The finger's rest where it landed, which lasts until it first moves off.
    pub(super) rest: Option<Rest>,
    /// How much of the slack lies in ponds, and so counts twice.
    pub(super) wet: f32,
}

/// A finger that is still where it landed, and may yet prove to be a tap or a treat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rest {
    pub(super) at: Vec2,
    pub(super) steps: u32,
    /// The kind of animal that it landed on.
    pub(super) on: Option<SpeciesId>,
}

impl Rope {
    pub fn tip(&self) -> Vec2 {
        self.slack.points().last().copied().unwrap_or_default()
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

    pub(super) fn begin(&mut self, finger: FingerId, side: usize, rest: Rest) {
        let mut slack = self.spare.pop().unwrap_or_default();
        slack.begin(rest.at, self.stamp());
        self.live.push(Rope { finger, side, slack, has_knotted: false, rest: Some(rest), wet: 0.0 });
    }

    /// Drops a rope's slack. The rope goes on from `tip`.
    pub(super) fn restart(&mut self, index: usize, tip: Vec2) {
        let stamp = self.stamp();
        self.live[index].slack.begin(tip, stamp);
        self.live[index].wet = 0.0;
    }

    pub(super) fn index_of(&self, finger: FingerId) -> Option<usize> {
        self.live.iter().position(|rope| rope.finger == finger)
    }

    pub(super) fn drop_rope(&mut self, index: usize) {
        self.spare.push(self.live.remove(index).slack);
    }

    /// Returns how much of a player's rope their slack takes up.
    pub(super) fn cost(&self, side: usize) -> f32 {
        self.live.iter().filter(|rope| rope.side == side).map(|rope| rope.slack.length() + rope.wet).sum()
    }

    /// Reels in a player's oldest slack, whichever finger's it is, until it costs at most `allowed`.
    pub(super) fn reel_in_to(&mut self, side: usize, allowed: f32) {
        loop {
            let excess = self.cost(side) - allowed.max(0.0);
            let drawn = self.live.iter_mut().filter(|rope| rope.side == side && rope.slack.length() > 0.0);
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
