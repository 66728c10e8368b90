//! Each finger's rope, and the one length that they all share.

use super::slack::Slack;
use crate::input::FingerId;
use glam::Vec2;

#[derive(Clone, Debug)]
pub struct Rope {
    pub finger: FingerId,
    pub slack: Slack,
    /// Whether it has tied a knot since the finger landed.
    pub(super) has_knotted: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ropes {
    pub(super) live: Vec<Rope>,
    /// The buffers of fingers that have lifted, kept so that drawing allocates nothing.
    spare: Vec<Slack>,
    /// Counts samples, to tell whose slack is oldest.
    samples: u32,
}

impl Ropes {
    pub(super) fn stamp(&mut self) -> u32 {
        self.samples = self.samples.saturating_add(1);
        self.samples
    }

    pub(super) fn begin(&mut self, finger: FingerId, at: Vec2) {
        let mut slack = self.spare.pop().unwrap_or_default();
        slack.begin(at, self.stamp());
        self.live.push(Rope { finger, slack, has_knotted: false });
    }

    pub(super) fn index_of(&self, finger: FingerId) -> Option<usize> {
        self.live.iter().position(|rope| rope.finger == finger)
    }

    pub(super) fn drop_rope(&mut self, index: usize) {
        self.spare.push(self.live.remove(index).slack);
    }

    pub(super) fn length(&self) -> f32 {
        self.live.iter().map(|rope| rope.slack.length()).sum()
    }

    /// Reels in the oldest slack, whoever's it is, until at most `allowed` is out.
    pub(super) fn reel_in_to(&mut self, allowed: f32) {
        loop {
            let excess = self.length() - allowed.max(0.0);
            let drawn = self.live.iter_mut().filter(|rope| rope.slack.length() > 0.0);
            match drawn.min_by_key(|rope| rope.slack.oldest_stamp()) {
                // A sliver too small to subtract would never go.
                Some(oldest) if excess > 0.01 => oldest.slack.reel_in(excess),
                _ => return,
            }
        }
    }
}
