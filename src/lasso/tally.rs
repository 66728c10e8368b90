//! All that one player has banked and done in a round.

use super::{Haul, Knot};
use crate::content::{Count, MAX_SPECIES, Stat, Stats, content};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    /// How many animals of each species are home, indexed by the species' id.
    pub caught: [u32; MAX_SPECIES],
    /// The number of big hauls in a row.
    pub streak: u32,
    pub stats: Stats,

    // Lessons read these two, and stop once their move has been made.
    pub has_hugged: bool,
    pub has_used_two_ropes: bool,
}

impl Tally {
    /// Returns the points that a haul would earn.
    pub(super) fn worth(&self, haul: &Haul) -> u32 {
        let loops: u32 = haul.knots.iter().map(Knot::points).sum();
        loops.saturating_mul(haul.multiplier() * (100 + self.streak_percent())) / 100
    }

    /// Adds a haul to the score, the streak and the stats. The animals themselves are counted as they go home.
    pub(super) fn bank(&mut self, haul: &Haul, points: u32) {
        self.score = self.score.saturating_add(points);
        self.streak = if haul.count() >= content().tuning.streak_haul { self.streak.saturating_add(1) } else { 0 };
        self.stats.note(Stat::Streak, self.streak);
        self.stats.note(Stat::Haul, haul.count());
        self.stats.note(Stat::Worth, points);
        self.stats.note(Stat::Kinds, haul.multiplier());
        self.stats.note(Stat::Combos, u32::from(haul.multiplier() > 1));
        for knot in &haul.knots {
            self.stats.note(Stat::Herd, knot.count);
            self.stats.note(Stat::Lured, knot.count * u32::from(knot.was_lured));
            self.stats.note(Stat::Frozen, knot.count * u32::from(knot.was_frozen));
        }
    }

    pub fn heads(&self) -> u32 {
        self.caught.into_iter().fold(0, u32::saturating_add)
    }

    /// Returns what the streak adds to the next haul, in per cent.
    pub fn streak_percent(&self) -> u32 {
        let tuning = &content().tuning;
        self.streak.min(tuning.longest_streak) * tuning.streak_percent
    }

    pub fn count(&self, what: Count) -> u32 {
        match what {
            Count::Stat(stat) => self.stats.get(stat),
            Count::Caught(species) => self.caught[species.0],
        }
    }
}
