//! How the expert plays for the third star: which loops it favours, and which animals it saves up.

use super::Player;
use crate::bot::outline::Plan;
use crate::bot::sight::{self, Animal, best, is_hazard, species};
use sundown_roundup::content::{Count, Feat, MAX_ANIMALS, Stat, content};
use sundown_roundup::lasso::Kind;

/// How many times its points a loop is worth when it would do the feat, and when it would only help.
const EAGER: f32 = 100.0;
const KEEN: f32 = 3.0;
/// It saves animals up only once ordinary play has had this many seconds, and while this many are left.
const FAIR_CHANCE: f32 = 12.0;
const LAST_MOMENT: f32 = 5.0;
/// With more animals than this on the field, there may be no room for a wave, so it does not wait for one.
const FULL_FIELD: usize = MAX_ANIMALS * 2 / 3;
/// The fewest animals that make it worth stopping time.
const WORTH_A_FREEZE: usize = 8;

impl Player<'_> {
    /// Returns the feat, while it plays for one that is not yet done.
    pub(super) fn open_feat(&self) -> Option<Feat> {
        let is_open = self.me.is_shrewd && self.newest().round.feat.is_some_and(|feat| feat.done < feat.of);
        self.goals.filter(|_| is_open).map(|goals| goals.feat)
    }

    /// Returns how much more or less than its points a loop is wanted, for the feat's sake.
    pub(super) fn keenness(&self, plan: &Plan, held: &[Plan]) -> f32 {
        let Some(Feat { counts, at_least }) = self.open_feat() else { return 1.0 };
        let (loose, wanted, size) = (&self.seen().loose, at_least as usize, plan.members.len());
        let herds = sight::kinds(loose).into_iter().filter(|&kind| sight::kin(loose, kind).len() > 1).count();
        let heads = loose.iter().filter(|animal| !is_hazard(animal.kind)).count();
        let waits_if = |is_short: bool| f32::from(!(is_short && held.is_empty() && self.can_save_up()));
        match counts {
            Count::Caught(quarry) if plan.kind == Kind::Species(quarry) => {
                if is_hazard(plan.kind) {
                    EAGER
                } else {
                    KEEN
                }
            }
            Count::Stat(Stat::Herd) if size >= wanted => EAGER,
            Count::Stat(Stat::Lured) if size >= wanted && !self.seen().round.treats.is_empty() => EAGER,
            Count::Stat(Stat::Herd | Stat::Lured) => f32::from(!self.saves(plan.kind, wanted)),
            Count::Stat(Stat::Haul) => waits_if(heads < wanted),
            Count::Stat(Stat::Kinds) => waits_if(herds < wanted),
            Count::Stat(Stat::Combos) => waits_if(herds < 2),
            Count::Stat(Stat::Streak) => f32::from(!held.is_empty() || heads >= content().tuning.streak_haul as usize),
            // The tortoise is banked first and alone, while there are plenty to rope in the time that he stops.
            Count::Stat(Stat::Frozen) if plan.kind.is_friend() => {
                EAGER * f32::from(held.is_empty() && heads > WORTH_A_FREEZE)
            }
            Count::Stat(Stat::Frozen) => f32::from(!held.iter().any(|plan| plan.kind.is_friend())),
            Count::Stat(Stat::Worth) | Count::Caught(_) => 1.0,
        }
    }

    /// Returns the kind to call with a treat, if the feat asks for that and there are enough of them.
    pub(super) fn kind_to_lure(&self, animals: &[Animal]) -> Option<Kind> {
        let feat = self.open_feat().filter(|feat| feat.counts == Count::Stat(Stat::Lured))?;
        commonest(animals).filter(|&kind| sight::kin(animals, kind).len() >= feat.at_least as usize)
    }

    fn can_save_up(&self) -> bool {
        let has_time = self.seen().round.seconds_left.is_some_and(|left| left > LAST_MOMENT);
        has_time && self.ticks as f32 * self.me.tick() > FAIR_CHANCE && self.seen().loose.len() <= FULL_FIELD
    }

    /// Whether it leaves a kind alone until there are enough for one loop of `wanted`.
    fn saves(&self, kind: Kind, wanted: usize) -> bool {
        let loose = &self.seen().loose;
        self.can_save_up() && commonest(loose) == Some(kind) && sight::kin(loose, kind).len() < wanted
    }
}

/// Returns the most numerous species. Of two that are level it is always the same one.
fn commonest(animals: &[Animal]) -> Option<Kind> {
    let ordinary = Kind::all().filter(|&kind| species(kind).is_some() && !is_hazard(kind) && !kind.is_friend());
    best(ordinary, |&kind| sight::kin(animals, kind).len() as f32)
}
