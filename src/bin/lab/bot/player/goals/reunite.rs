//! Pairing mothers and babies by their scarves.

use crate::bot::outline::Plan;
use crate::bot::player::{Played, Player};
use crate::bot::sight::{self, Animal};
use glam::Vec2;
use sundown_roundup::lasso::Kind;

impl Player<'_> {
    /// Now and then takes two animals' scarves for each other's.
    pub(in crate::bot::player) fn muddle_scarves(&mut self, animals: &mut [Animal]) {
        let scarved: Vec<usize> =
            (0..animals.len()).filter(|&it| matches!(animals[it].kind, Kind::Family(_))).collect();
        if !scarved.is_empty() && self.luck.happens(self.me.muddles) {
            let [one, other] = [(); 2].map(|()| scarved[self.luck.0.pick(scarved.len())]);
            (animals[one].kind, animals[other].kind) = (animals[other].kind, animals[one].kind);
        }
    }

    /// Returns a loop round both of a family. Matching their scarves takes as long as planning a dent.
    pub(super) fn plan_for_family(&self, family: Kind, both: &[Vec2], strangers: &[Vec2]) -> Option<Plan> {
        let plan = self.pen().take_all(family, both, strangers).filter(|_| both.len() == 2)?;
        Some(Plan { dents: plan.dents + 1, ..plan })
    }

    /// Brings a family together with a treat, if others stand between every one, and returns whether it did.
    pub(super) fn call_a_family(&mut self) -> Played<bool> {
        let animals = self.in_view();
        let mut families = sight::kinds(&animals);
        families.retain(|&kind| matches!(kind, Kind::Family(_)) && sight::kin(&animals, kind).len() == 2);
        let is_parted = |&family: &Kind| {
            self.plan_for_family(family, &sight::kin(&animals, family), &sight::strangers(&animals, family)).is_none()
        };
        match families.first() {
            Some(&family) if families.iter().all(is_parted) => self.gather(family, &animals).map(|()| true),
            _ => Ok(false),
        }
    }
}
