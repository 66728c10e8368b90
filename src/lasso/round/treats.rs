//! When a finger has a treat, and when it turns out to have been drawing a loop all along.

use super::Round;
use crate::content::content;
use crate::lasso::judge::{self, Hold};
use crate::lasso::slack::Loop;
use crate::lasso::{Animal, FIELD, Kind, ROAM, RoundEvent, Treat, steps};
use glam::Vec2;

/// With tap to lasso on, a treat takes this long, so that a slow tap is still a tap.
const SLOW_HOLD_SECONDS: f32 = 0.9;
/// A finger that lifts within this time has put its treat down. One that stays longer and never leads it was resting.
const PUT_DOWN_SECONDS: f32 = 1.5;

impl Round {
    /// Returns the kind of the animal that a finger at this point is on.
    pub(super) fn animal_under(&self, at: Vec2) -> Option<Kind> {
        self.tempted_near(at, content().tuning.treat_reach)
    }

    pub(super) fn drop_treat(&mut self, at: Vec2) {
        let at = ROAM.nearest(at);
        if let Some(kind) = self.tempted_near(at, f32::MAX).filter(|_| !self.is_over()) {
            self.offer(Treat::new(kind, at, None));
        }
    }

    /// Gives a treat to a finger that has rested long enough on an animal, and frees one whose treat has run out.
    pub(super) fn step_treat(&mut self, index: usize) {
        let hold = if self.assists.tap_to_lasso { SLOW_HOLD_SECONDS } else { content().tuning.treat_hold_seconds };
        let rope = &self.ropes.live[index];
        let (finger, tip, landing) = (rope.finger, rope.tip(), rope.landing);
        if rope.has_treat {
            if self.treat_of(index).is_none() {
                (self.ropes.live[index].has_treat, self.ropes.live[index].treated) = (false, None);
                self.ropes.restart(index, tip);
            }
        } else if rope.is_resting()
            && landing.steps == steps(hold)
            && let Some(kind) = landing.on.or_else(|| self.animal_under(landing.at))
        {
            (self.ropes.live[index].has_treat, self.ropes.live[index].treated) = (true, Some(kind));
            self.offer(Treat::new(kind, tip, Some(finger)));
        }
    }

    pub(super) fn lead_treat(&mut self, rope: usize, to: Vec2) {
        if let Some(treat) = self.treat_of(rope) {
            treat.lead(FIELD.nearest(to));
        }
        let slack = &mut self.ropes.live[rope].slack;
        while slack.length() > content().tuning.rope_length {
            slack.reel_in(f32::MAX);
        }
    }

    /// Leaves a lifted finger's treat on the ground, unless that finger was only resting.
    pub(super) fn put_treat_down(&mut self, rope: usize) {
        let is_quick = self.ropes.live[rope].landing.steps <= steps(PUT_DOWN_SECONDS);
        let Some(treat) = self.treat_of(rope).filter(|treat| treat.is_calling || is_quick) else { return };
        treat.let_go();
        let treat = *treat;
        self.pasture.treats.retain(|other| other.finger.is_some() || other.kind != treat.kind);
        self.pasture.treats.push(treat);
    }

    pub(super) fn take_treat_away(&mut self, rope: usize) {
        let rope = &mut self.ropes.live[rope];
        rope.has_treat = false;
        self.pasture.treats.retain(|treat| treat.finger != Some(rope.finger));
    }

    /// Judges a loop by a finger that has had a treat. If one catches, the finger was roping all along.
    ///
    /// Animals have chased the treat meanwhile. Each is judged where it is or where it was, whichever suits the player.
    pub(super) fn close_after_treat(&mut self, rope: usize, kind: Kind, found: &Loop<'_>, hold: Hold) {
        for animal in &mut self.pasture.animals {
            animal.is_put_back = match animal.fits(kind) {
                true => !judge::reaches(found.outline, animal),
                false => judge::encloses(found.outline, animal.at),
            };
        }
        self.swap_called_animals();
        if self.catches(rope, found.outline, hold) {
            self.take_treat_away(rope);
        }
        if !self.ropes.live[rope].has_treat {
            self.judge_loop(rope, found, hold);
        }
        self.swap_called_animals();
    }

    fn swap_called_animals(&mut self) {
        for animal in self.pasture.animals.iter_mut().filter(|animal| animal.is_put_back) {
            animal.called_from.iter_mut().for_each(|from| std::mem::swap(from, &mut animal.at));
        }
    }

    pub(super) fn forget_old_calls(&mut self) {
        if self.ropes.live.iter().all(|rope| rope.treated.is_none()) {
            self.pasture.animals.iter_mut().for_each(|animal| (animal.called_from, animal.is_put_back) = (None, false));
        }
    }

    /// Puts a treat on the field. One that no finger holds takes the place of any other such for its kind.
    fn offer(&mut self, treat: Treat) {
        let is_replaced = |other: &Treat| other.finger.or(treat.finger).is_none() && other.kind == treat.kind;
        self.pasture.treats.retain(|other| !is_replaced(other));
        self.pasture.treats.push(treat);
        self.events.push_back(RoundEvent::Treated { at: treat.at });
    }

    /// Takes every treat for a kind off the field. A finger that had one goes on with a new rope.
    pub(super) fn take_treats_from(&mut self, kind: Kind) {
        self.pasture.treats.retain(|treat| treat.kind != kind);
    }

    /// Returns the kind of the nearest animal that a treat would call, if it is within reach. Nobody in a riddle stirs.
    fn tempted_near(&self, at: Vec2, reach: f32) -> Option<Kind> {
        let nearest =
            Animal::nearest(self.pasture.animals.iter().filter(|animal| self.pasture.is_tempted(animal)), at)?;
        let reach = if nearest.is_boss() { reach.max(1.3 * nearest.radius()) } else { reach };
        (nearest.at.distance(at) <= reach && !self.is_riddle()).then(|| nearest.kind())
    }

    fn treat_of(&mut self, rope: usize) -> Option<&mut Treat> {
        let finger = self.ropes.live[rope].finger;
        self.pasture.treats.iter_mut().find(|treat| treat.finger == Some(finger))
    }
}
