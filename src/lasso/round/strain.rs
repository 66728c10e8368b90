//! On a day with strain, a knot that is too full creaks, and then slips one animal after another.

use super::Round;
use crate::content::{Role, content};
use crate::lasso::{Knot, RoundEvent, bunch, steps};

impl Round {
    /// Returns how much of the wait until a knot's next slip has gone, from 0 to 1, while it is too full.
    pub fn strain_on(&self, knot: &Knot) -> Option<f32> {
        let tuning = &content().tuning;
        let (first, next) = (steps(tuning.strain_seconds), steps(tuning.slip_seconds));
        (self.level.has_strain && knot.count > tuning.strain_holds).then(|| match knot.age.checked_sub(first) {
            None => knot.age as f32 / first as f32,
            Some(since) => (since % next) as f32 / next as f32,
        })
    }

    /// Makes each of a player's knots a step older.
    pub(super) fn age_knots(&mut self, side: usize) {
        for index in 0..self.sides[side].haul.knots.len() {
            self.sides[side].haul.knots[index].age += 1;
            let knot = self.sides[side].haul.knots[index];
            match self.strain_on(&knot) {
                Some(0.0) => self.slip(&knot),
                Some(_) if knot.age == 1 => self.events.push_back(RoundEvent::Creaked),
                _ => {}
            }
        }
    }

    /// Lets out the animal that is nearest the rope.
    fn slip(&mut self, knot: &Knot) {
        let held = self.pasture.animals.iter().enumerate().filter(|(_, animal)| animal.knot == Some(knot.id));
        let middle = bunch::middle(held.clone().map(|(_, animal)| animal));
        let ordinary = held.filter(|(_, animal)| animal.role() == Role::Ordinary);
        let outermost = ordinary.max_by(|a, b| a.1.at.distance(middle).total_cmp(&b.1.at.distance(middle)));
        let Some((index, animal)) = outermost.map(|(index, animal)| (index, animal.id)) else { return };
        self.untie(index);
        self.pasture.animals[index].hop_from(middle);
        self.events.push_back(RoundEvent::Slipped { animal });
    }
}
