//! How food is handed out, begged for and eaten.

use super::Playpen;
use super::body::Body;
use super::event::{Deed, PenEvent};
use super::food::{self, Food};
use super::hand::Grip;
use super::resident::{Footing, MEAL_SECONDS, Resident};
use crate::input::{FingerId, STEP_SECONDS};
use glam::{Vec2, vec2};

/// Held food rides this far above its finger, which would otherwise hide it.
const ABOVE_FINGER: f32 = 14.0;
/// A mouth takes food that is this near, and after begging for `PATIENCE` seconds, food that is `SNATCH` away.
const BITE: f32 = 52.0;
const SNATCH: f32 = 150.0;
const PATIENCE: f32 = 1.8;
/// Food is seen to leave the basket before anyone may have it.
const FRESH_SECONDS: f32 = 0.3;
/// How long food from the Feed button is in the air.
const TOSS_SECONDS: f32 = 0.8;

impl Playpen {
    pub(super) fn add_food(&mut self, at: Vec2, holder: Option<FingerId>) {
        if self.foods.is_full() {
            // There is room for more food than there are fingers, so some is always loose.
            let oldest = self.foods.iter().position(|food| food.holder.is_none()).unwrap_or(0);
            self.events.push(PenEvent::FoodCleared(self.foods.remove(oldest).middle()));
        }
        self.foods.push(Food { body: Body::at(self.room.air.nearest(at)), holder, age: 0.0 });
        self.events.push(PenEvent::FoodPicked);
    }

    /// Throws food from the basket to the ground near an animal.
    pub fn toss_food(&mut self, basket: Vec2, resident: usize) {
        let (resident, floor) = (&self.residents[resident], self.room.floor);
        let inward = self.room.inward(resident.body.at);
        let to = floor
            .nearest(resident.body.at + self.dice.within(vec2(170.0, -20.0), vec2(260.0, 90.0)) * vec2(inward, 1.0));
        self.add_food(basket, None);
        if let Some(Food { body, .. }) = self.foods.last_mut() {
            (body.velocity, body.rise) = ((to - body.at) / TOSS_SECONDS, food::WEIGHT.gravity * TOSS_SECONDS / 2.0);
        }
    }

    pub(super) fn drop_food(&mut self, finger: FingerId, throw: Vec2) {
        for food in self.foods.iter_mut().filter(|food| food.holder == Some(finger)) {
            food.holder = None;
            food.body.throw(throw);
        }
    }

    pub(super) fn step_food(&mut self) {
        for food in &mut self.foods {
            food.age += STEP_SECONDS;
            food.body.begin_step();
            match self.hands.iter().find(|hand| Some(hand.finger) == food.holder) {
                Some(hand) => food.body.follow(hand.at - Vec2::Y * ABOVE_FINGER, 70.0, self.room),
                None if food.body.fall(food::WEIGHT, self.room).is_some_and(|speed| speed > 400.0) => {
                    self.events.push(PenEvent::FoodLanded(food.body.at));
                }
                None => {}
            }
        }
        for index in (0..self.foods.len()).rev() {
            let food = &self.foods[index];
            let takers = self.residents.iter().enumerate().filter(|(_, resident)| takes(resident, food));
            let gap = |resident: &Resident| resident.mouth().distance(food.middle());
            if let Some((resident, _)) = takers.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1))) {
                self.eat(resident, index);
            }
        }
    }

    fn eat(&mut self, index: usize, food: usize) {
        let food = self.foods.remove(food);
        self.hands
            .iter_mut()
            .filter(|hand| Some(hand.finger) == food.holder)
            .for_each(|hand| hand.grip = Grip::Nothing);
        // It takes its meal away to eat in peace.
        let stroll = self.quiet_place(index).filter(|_| !self.is_calm);
        let resident = &mut self.residents[index];
        (resident.meal, resident.meals, resident.act) = (MEAL_SECONDS, resident.meals.saturating_add(1), None);
        (resident.stroll, resident.rest) = (stroll, MEAL_SECONDS);
        self.events.deed(index, Deed::Bit(food.middle()));
    }

    /// Sends a hungry animal to food, and returns whether there is any for it.
    pub(super) fn seek_food(&mut self, index: usize) -> bool {
        let at = self.residents[index].body.at;
        // It leaves food on the ground to anyone who is nearer, but everyone hopes for what is held out.
        let rivals = |place: Vec2| {
            let others = self.residents.iter().filter(|other| other.is_free() && other.is_hungry());
            others.filter(|other| other.body.at.distance(place) < at.distance(place)).count() as f32
        };
        let is_offered = |food: &Food| self.hands.iter().any(|it| Some(it.finger) == food.holder && !it.is_resting());
        let wanted = self.foods.iter().enumerate().filter(|(_, food)| match food.holder {
            Some(_) => is_offered(food),
            None => food.age > FRESH_SECONDS && rivals(food.body.at) == 0.0,
        });
        let Some((which, &food)) = wanted.min_by(|a, b| at.distance(a.1.body.at).total_cmp(&at.distance(b.1.body.at)))
        else {
            return false;
        };
        let rank = rivals(food.body.at);
        let resident = &mut self.residents[index];
        let mouth = resident.mouth_from_feet();
        resident.watching = Some(food.middle());
        if food.holder.is_some() {
            let (place, near) = (food.middle() + Vec2::Y * (45.0 - mouth.y), vec2(mouth.x + 70.0, 20.0));
            resident.is_begging = resident.go_near(place, near + vec2(45.0, 50.0) * rank, true, self.room);
        } else if resident.go_near(food.body.at, vec2(mouth.x, 12.0), true, self.room) && food.is_lying() {
            self.eat(index, which);
        }
        true
    }
}

/// Returns whether an animal takes food that is held or falling near it. Even a full one takes it from a hand.
fn takes(resident: &Resident, food: &Food) -> bool {
    let (gap, is_held) = (resident.mouth().distance(food.middle()), food.holder.is_some());
    let is_near = gap < BITE || resident.reach_to(food.middle()) < 0.6 || (resident.begged > PATIENCE && gap < SNATCH);
    let is_ready = resident.is_hungry() || (is_held && resident.meal < MEAL_SECONDS - 1.0);
    let is_in_reach = is_held || food.body.rise < 0.0 || resident.footing == Footing::Held;
    is_near && is_ready && is_in_reach && food.age > FRESH_SECONDS
}
