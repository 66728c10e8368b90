//! Sets the species' behaviours to work on the pasture: herds go from one state to the next, and animals move.

use super::{Animal, Herd, HerdState, Manner, Pasture, RoundEvent, behaviour, steering};
use crate::content::SpeciesId;
use crate::dice::Dice;
use glam::Vec2;
use std::collections::VecDeque;

impl Pasture {
    /// Adds an animal that stands where a script puts it. It has a herd only if it needs one to answer a rope.
    pub(super) fn place(&mut self, species: SpeciesId, at: Vec2, dice: &mut Dice) {
        let herd = behaviour::of(species).is_roused_by_rope().then(|| self.add_herd(species, Manner::Own, dice));
        self.herds.iter_mut().filter(|other| Some(other.id) == herd).for_each(|herd| herd.is_rooted = true);
        self.add(Animal { herd, ..Animal::new(0, species, at) });
    }

    /// Makes a herd enter a state now, and returns it.
    pub(super) fn begin(&mut self, herd: u32, state: HerdState, dice: &mut Dice) -> Option<&mut Herd> {
        let index = self.herds.iter().position(|other| other.id == herd)?;
        if state == HerdState::Telling {
            self.herds[index].heading = behaviour::of_herd(&self.herds[index]).heading(&self.herds[index], self, dice);
        }
        self.herds[index].begin(state, dice);
        Some(&mut self.herds[index])
    }

    pub(super) fn step(&mut self, dice: &mut Dice, events: &mut VecDeque<RoundEvent>) {
        self.treats.retain_mut(|treat| {
            treat.steps_left = treat.steps_left.saturating_sub(1);
            treat.steps_left > 0
        });
        if self.frozen > 0 {
            self.frozen -= 1;
            self.animals.iter_mut().for_each(|animal| animal.landing = animal.landing.saturating_sub(1));
            return;
        }
        for index in 0..self.herds.len() {
            self.step_herd(index, dice, events);
        }
        for index in 0..self.animals.len() {
            let animal = &self.animals[index];
            let is_led = self.treat_for(animal).is_some_and(|treat| treat.finger.is_some());
            let called_from = animal.called_from.or(is_led.then_some(animal.at));
            self.animals[index] = Animal { called_from, ..steering::stepped(animal, self) };
        }
        behaviour::roll::rebound(self, events);
    }

    fn step_herd(&mut self, index: usize, dice: &mut Dice, events: &mut VecDeque<RoundEvent>) {
        let herd = self.herds[index];
        let behaviour = behaviour::of_herd(&herd);
        if (herd.is_rooted && herd.state == HerdState::Resting) || self.members(herd.id).next().is_none() {
            return;
        }
        if herd.steps_left > 0 {
            self.herds[index].steps_left -= 1;
        } else if self
            .begin(herd.id, behaviour.after(herd.state), dice)
            .is_some_and(|herd| herd.state == HerdState::Acting)
        {
            events.push_back(RoundEvent::Acted { behaviour: herd.acts_as() });
        }
        if herd.state == HerdState::Acting {
            behaviour.act(&herd, self, dice);
        }
    }
}
