//! The one rule for each field of the save, for when two copies of it differ.
//!
//! Progress only grows, so both copies' is kept. A choice can be taken back, so it goes to the copy that changed it.

use super::{Keepsakes, STAMPEDES_KEPT, Save, Settings};
use std::collections::{BTreeMap, BTreeSet};

impl Save {
    /// Adds all the progress in `other` to this save. The result is the same in either order, and however often.
    pub fn absorb_progress(&mut self, other: &Self) {
        let Self { levels, met, introduced, lessons, keepsakes, stamps, stampedes, breaks, deals, .. } = other;
        levels.iter().for_each(|level| self.absorb(level));
        for (ours, theirs) in [(&mut self.met, met), (&mut self.introduced, introduced), (&mut self.lessons, lessons)] {
            add_names(ours, theirs);
        }
        self.keepsakes.absorb_progress(keepsakes);
        // After most writes the two are the same, which is quicker to see than to merge.
        if self.stamps != *stamps {
            stamps.iter().for_each(|(&date, &stamp)| self.stamps.entry(date).or_default().absorb(stamp));
        }
        self.stampedes = best_of_both(&self.stampedes, stampedes);
        keep_higher(&mut self.breaks, breaks);
        self.deals = self.deals.max(*deals);
    }

    /// Merges in `theirs`, which began as the same `base` that this save did. Where both changed a choice, ours wins.
    pub(super) fn merged(mut self, theirs: &Self, base: &Self) -> Self {
        self.absorb_progress(theirs);
        let place = |save: &Self| (save.last_played.clone(), save.is_set_aside);
        let (last_played, is_set_aside) = changed([&self, theirs, base].map(place));
        // Every field is named, so that a new one does not compile until it has a rule.
        Self {
            settings: Settings::merged([self.settings, theirs.settings, base.settings]),
            language: changed([&self.language, &theirs.language, &base.language]).clone(),
            setbacks: changed_by_key([&self.setbacks, &theirs.setbacks, &base.setbacks]),
            unfinished: changed_by_key([&self.unfinished, &theirs.unfinished, &base.unfinished]),
            keepsakes: self.keepsakes.with_choices(&theirs.keepsakes, &base.keepsakes),
            last_played,
            is_set_aside,
            levels: self.levels,
            met: self.met,
            introduced: self.introduced,
            lessons: self.lessons,
            stamps: self.stamps,
            stampedes: self.stampedes,
            breaks: self.breaks,
            deals: self.deals,
        }
    }
}

impl Keepsakes {
    fn absorb_progress(&mut self, other: &Self) {
        let Self { regulars, gifts, ledgers, best_hauls, richest_haul, rope: _, own_ledger: _ } = other;
        add_names(&mut self.regulars, regulars);
        add_names(&mut self.gifts, gifts);
        for (name, ledger) in ledgers {
            keep_higher(self.ledgers.entry(name.clone()).or_default(), ledger);
        }
        keep_higher(&mut self.best_hauls, best_hauls);
        self.richest_haul = self.richest_haul.max(*richest_haul);
    }

    fn with_choices(self, theirs: &Self, base: &Self) -> Self {
        let rope = changed([&self.rope, &theirs.rope, &base.rope]).clone();
        Self { rope, own_ledger: self.own_ledger.or_else(|| theirs.own_ledger.clone()), ..self }
    }
}

impl Settings {
    fn merged(copies: [Self; 3]) -> Self {
        Self {
            music: changed(copies.map(|it| it.music)),
            effects: changed(copies.map(|it| it.effects)),
            haptics: changed(copies.map(|it| it.haptics)),
            tap_to_lasso: changed(copies.map(|it| it.tap_to_lasso)),
            reduced_motion: changed(copies.map(|it| it.reduced_motion)),
            left_handed: changed(copies.map(|it| it.left_handed)),
            larger_text: changed(copies.map(|it| it.larger_text)),
            speed: changed(copies.map(|it| it.speed)),
        }
    }
}

fn add_names(ours: &mut Vec<String>, theirs: &[String]) {
    for name in theirs {
        if !ours.contains(name) {
            ours.push(name.clone());
        }
    }
}

fn keep_higher(ours: &mut BTreeMap<String, u32>, theirs: &BTreeMap<String, u32>) {
    for (name, &count) in theirs {
        let ours = ours.entry(name.clone()).or_default();
        *ours = count.max(*ours);
    }
}

/// Returns our value if we changed it from the base, and otherwise theirs.
fn changed<T: PartialEq>([ours, theirs, base]: [T; 3]) -> T {
    if ours == base { theirs } else { ours }
}

/// Merges each entry by itself. One that we removed stays if they have changed it.
fn changed_by_key<T: Clone + PartialEq>(maps: [&BTreeMap<String, T>; 3]) -> BTreeMap<String, T> {
    let keys: BTreeSet<&String> = maps.iter().flat_map(|map| map.keys()).collect();
    let merged = keys.into_iter().filter_map(|key| {
        let [ours, theirs, base] = maps.map(|map| map.get(key));
        let kept = changed([ours, theirs, base]).or(theirs.filter(|_| theirs != base))?;
        Some((key.clone(), kept.clone()))
    });
    merged.collect()
}

/// Returns the best scores of two lists. A score that is in both is taken to be the same game.
fn best_of_both(ours: &[u32], theirs: &[u32]) -> Vec<u32> {
    let (mut all, mut unmatched) = (ours.to_vec(), ours.to_vec());
    for score in theirs {
        match unmatched.iter().position(|other| other == score) {
            Some(twin) => _ = unmatched.swap_remove(twin),
            None => all.push(*score),
        }
    }
    all.sort_unstable_by(|a, b| b.cmp(a));
    all.truncate(STAMPEDES_KEPT);
    all
}
