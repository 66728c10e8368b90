//! A bristled porcupine or a charging elephant cuts any rope that he touches, and its knots run free.

use super::Round;
use crate::content::BehaviourKind;
use crate::geometry::polygon::nearest_on_segment;
use crate::lasso::{Animal, Breakage, Knot, Rope, RoundEvent};
use glam::Vec2;

/// The distance from a held animal's centre to the rope round it, in field units.
const KNOT_RADIUS: f32 = 85.0;

impl Round {
    pub(super) fn cut_ropes(&mut self) {
        for index in 0..self.pasture.animals.len() {
            let hazard = self.pasture.animals[index];
            if !self.pasture.is_dangerous(&hazard) {
                continue;
            }
            for rope in 0..self.ropes.live.len() {
                if let Some(at) = touch_point(&self.ropes.live[rope], &hazard) {
                    self.cut(rope, breaking(&hazard, at));
                }
            }
            while let Some((knot, at)) = self.knot_touching(&hazard) {
                match knot.finger.and_then(|finger| self.ropes.index_of(finger)) {
                    Some(rope) => self.cut(rope, breaking(&hazard, at)),
                    None => self.events.push_back(breaking(&hazard, at)),
                }
                self.free(|other| other.id == knot.id);
            }
        }
    }

    fn knot_touching(&self, hazard: &Animal) -> Option<(Knot, Vec2)> {
        let is_touched = |animal: &&Animal| animal.at.distance(hazard.at) < hazard.radius() + KNOT_RADIUS;
        let mut touched = self.pasture.animals.iter().filter(is_touched);
        touched.find_map(|held| Some((self.knot_of(held)?, held.at.midpoint(hazard.at))))
    }

    pub(super) fn knot_of(&self, animal: &Animal) -> Option<Knot> {
        self.knots().find(|knot| Some(knot.id) == animal.knot).copied()
    }

    /// Cuts a rope and frees its knots. The finger goes on with a new rope.
    fn cut(&mut self, rope: usize, event: RoundEvent) {
        let (finger, side) = (self.ropes.live[rope].finger, self.ropes.live[rope].side);
        self.events.extend(self.dropped(rope));
        self.events.push_back(event);
        self.ropes.restart(rope, self.ropes.live[rope].tip());
        self.ropes.live[rope].has_knotted = false;
        self.free(|knot| knot.finger == Some(finger));
        // A bank takes animals off the field, so it waits until every hazard has been seen to.
        self.sides[side].waits_for_partner.get_or_insert(0);
    }

    fn free(&mut self, is_cut: impl Fn(&Knot) -> bool) {
        for index in 0..self.pasture.animals.len() {
            if self.knot_of(&self.pasture.animals[index]).is_some_and(|knot| is_cut(&knot)) {
                self.untie(index);
            }
        }
    }
}

/// Returns the event of a hazard breaking a rope at a point.
fn breaking(hazard: &Animal, at: Vec2) -> RoundEvent {
    let has_quills = hazard.species.get().behaviour == BehaviourKind::Bristle;
    let cause = if has_quills { Breakage::Frayed } else { Breakage::Trampled };
    RoundEvent::Cut { at, along: (at - hazard.at).perp().normalize_or(Vec2::X), cause }
}

/// Returns where a hazard touches a rope, if he does. A stub no longer than the hazard is wide is left alone, or a
/// finger that crossed him would be cut at every step.
fn touch_point(rope: &Rope, hazard: &Animal) -> Option<Vec2> {
    if rope.has_treat || (!rope.has_knotted && rope.slack.length() <= 2.0 * hazard.radius()) {
        return None;
    }
    let mut nearest = rope.slack.points().windows(2).map(|ends| nearest_on_segment(ends[0], ends[1], hazard.at));
    nearest.find(|point| point.distance(hazard.at) < hazard.radius())
}
