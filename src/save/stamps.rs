//! The calendar's stamps: the best of every try at each date's daily roundup.

use crate::date::Date;
use std::collections::BTreeMap;

/// The stamps as the file has them: by date, the stars as bits from the lowest, and the best score.
pub(super) type WrittenStamps = BTreeMap<String, (u32, u32)>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// The stars for the goal, the higher score and the feat. Those of different tries add up.
    pub stars: [bool; 3],
    pub best: u32,
}

impl Stamp {
    /// Returns how many stars have been won. None counts until the date has been passed.
    pub fn star_count(self) -> usize {
        self.stars.iter().filter(|&&won| won && self.stars[0]).count()
    }

    /// Keeps the better of this and `other`.
    pub fn absorb(&mut self, other: Self) {
        self.stars = std::array::from_fn(|star| self.stars[star] || other.stars[star]);
        self.best = self.best.max(other.best);
    }
}

pub(super) fn write(stamps: &BTreeMap<Date, Stamp>) -> WrittenStamps {
    let bits = |stamp: &Stamp| stamp.stars.iter().rfold(0, |bits, &won| bits << 1 | u32::from(won));
    stamps.iter().map(|(date, stamp)| (date.to_string(), (bits(stamp), stamp.best))).collect()
}

/// Reads the stamps, and passes over any whose key is not a date.
pub(super) fn read(written: &WrittenStamps) -> BTreeMap<Date, Stamp> {
    let stamp = |&(bits, best): &(u32, u32)| Stamp { stars: std::array::from_fn(|star| bits >> star & 1 == 1), best };
    written.iter().filter_map(|(date, entry)| Some((date.parse().ok()?, stamp(entry)))).collect()
}
