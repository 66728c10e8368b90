//! All that one player has banked and done in a round.

use super::{Haul, Knot};
use crate::content::{Feat, MAX_SPECIES, content};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    /// By species.
    pub caught: [u32; MAX_SPECIES],
    /// Big hauls in a row.
    pub streak: u32,

    // For feats.
    pub longest_streak: u32,
    pub largest_loop: u32,
    pub largest_lured: u32,
    pub largest_haul: u32,
    pub richest_haul: u32,
    pub most_kinds: u32,
    /// Hauls that had a multiplier.
    pub combos: u32,
    pub caught_frozen: u32,

    // For lessons, which stop once their move has been made.
    pub has_hugged: bool,
    pub has_used_two_ropes: bool,
}

impl Tally {
    /// What a haul would earn.
    pub(super) fn worth(&self, haul: &Haul) -> u32 {
        let loops: u32 = haul.knots.iter().map(Knot::points).sum();
        loops.saturating_mul(haul.multiplier() * (100 + self.streak_percent())) / 100
    }

    /// The animals themselves are counted as they go home.
    pub(super) fn bank(&mut self, haul: &Haul, points: u32) {
        self.score = self.score.saturating_add(points);
        self.streak = if haul.count() >= content().tuning.streak_haul { self.streak.saturating_add(1) } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        self.largest_haul = self.largest_haul.max(haul.count());
        self.richest_haul = self.richest_haul.max(points);
        self.most_kinds = self.most_kinds.max(haul.multiplier());
        self.combos = self.combos.saturating_add(u32::from(haul.multiplier() > 1));
        for knot in &haul.knots {
            self.largest_loop = self.largest_loop.max(knot.count);
            self.largest_lured = self.largest_lured.max(knot.count * u32::from(knot.was_lured));
            self.caught_frozen = self.caught_frozen.saturating_add(knot.count * u32::from(knot.was_frozen));
        }
    }

    pub fn heads(&self) -> u32 {
        self.caught.into_iter().fold(0, u32::saturating_add)
    }

    /// What the streak adds to the next haul.
    pub fn streak_percent(&self) -> u32 {
        let tuning = &content().tuning;
        self.streak.min(tuning.longest_streak) * tuning.streak_percent
    }

    /// How far the player has come toward a feat, in the feat's own measure.
    pub fn toward(&self, feat: Feat) -> u32 {
        match feat {
            Feat::Herd => self.largest_loop,
            Feat::Combos => self.combos,
            Feat::Haul => self.largest_haul,
            Feat::Kinds => self.most_kinds,
            Feat::Streak => self.longest_streak,
            Feat::Worth => self.richest_haul,
            Feat::Lured => self.largest_lured,
            Feat::Frozen => self.caught_frozen,
            Feat::Catch(species) => self.caught[species.0],
        }
    }
}
