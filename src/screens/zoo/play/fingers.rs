//! What fingers take hold of in a pen, and what comes of it.

use super::event::{Deed, PenEvent};
use super::hand::{Grip, Hand};
use super::resident::Footing;
use super::{Piece, Playpen};
use crate::input::{FingerId, STEP_SECONDS};
use glam::Vec2;

/// How far outside a thing a finger may land and still have it, where 1 is at its edge.
const LANDING_REACH: f32 = 1.25;
/// How far a finger may stray from the animal that it is stroking before the animal stops feeling it.
const STROKING_REACH: f32 = 2.6;
/// How long an animal goes on enjoying a stroke that has ended.
const AFTERGLOW_SECONDS: f32 = 0.6;
/// How far above its shadow a carried animal hangs.
const LIFT: f32 = 75.0;
/// How far a finger goes over the ground between one mark and the next.
const MARK_SPACING: f32 = 75.0;
/// An animal that is let go at this speed has been tossed.
const TOSS: f32 = 700.0;

impl Playpen {
    /// Lands a finger on whatever is nearest to it.
    pub fn land(&mut self, finger: FingerId, at: Vec2) {
        let has_popped = self.toy.as_mut().is_some_and(|toy| toy.pop_bubbles(at, &mut self.events));
        let residents = self.residents.iter().enumerate().map(|(index, it)| (Piece::Resident(index), it.reach_to(at)));
        let loose = self.foods.iter().enumerate().filter(|(_, food)| food.holder.is_none());
        let foods = loose.map(|(index, food)| (Piece::Food(index), food.reach_to(at)));
        let targets = residents.chain(foods).chain(self.toy.iter().map(|toy| (Piece::Toy, toy.reach_to(at))));
        let nearest = targets.filter(|&(_, reach)| reach < LANDING_REACH).min_by(|a, b| a.1.total_cmp(&b.1));
        match nearest.map(|(target, _)| target) {
            _ if has_popped => self.add_hand(finger, at, Grip::Nothing),
            Some(Piece::Resident(index)) => self.land_on(finger, at, index),
            Some(Piece::Food(index)) => {
                self.foods[index].holder = Some(finger);
                self.events.push(PenEvent::FoodPicked);
                self.add_hand(finger, at, Grip::Food);
            }
            Some(Piece::Toy) => {
                self.prod_toy(Some(at));
                self.add_hand(finger, at, Grip::Toy);
            }
            None => {
                self.events.push(PenEvent::GroundTouched(at));
                self.add_hand(finger, at, Grip::Nothing);
            }
        }
    }

    /// Lands a finger on one animal. One that is off the ground is caught, so a finger that lost it has it again.
    pub fn land_on(&mut self, finger: FingerId, at: Vec2, resident: usize) {
        self.events.deed(resident, Deed::Touched);
        let grip = match self.residents[resident].footing {
            Footing::Air | Footing::Toy => Grip::Carrying(resident),
            Footing::Ground | Footing::Held => Grip::Stroking { resident, middle: self.residents[resident].middle() },
        };
        self.add_hand(finger, at, grip);
    }

    /// Lands a finger on the basket, which gives it food.
    pub fn land_on_basket(&mut self, finger: FingerId, at: Vec2) {
        self.add_food(at, Some(finger));
        self.add_hand(finger, at, Grip::Food);
    }

    fn add_hand(&mut self, finger: FingerId, at: Vec2, grip: Grip) {
        if self.hands.try_push(Hand::new(finger, at, grip)).is_err() {
            self.drop_food(finger, Vec2::ZERO);
        }
    }

    /// Moves a finger. One that `is_lifted` keeps its hold until [`Self::let_go`], in case it comes back.
    pub fn move_finger(&mut self, finger: FingerId, at: Vec2, is_lifted: bool) {
        if let Some(hand) = self.hands.iter_mut().find(|hand| hand.finger == finger) {
            hand.move_to(at);
            hand.is_lifted = is_lifted;
        }
    }

    /// Ends a finger's touch. One that never lifted was cancelled, and neither pokes nor throws.
    pub fn let_go(&mut self, finger: FingerId) {
        let Some(index) = self.hands.iter().position(|hand| hand.finger == finger) else { return };
        let hand = self.hands.remove(index);
        let throw = if hand.is_lifted && !self.is_calm { hand.velocity } else { Vec2::ZERO };
        match hand.grip {
            Grip::Stroking { resident, .. } if hand.is_lifted && hand.could_be_poke() => self.poke(resident),
            Grip::Carrying(index) if self.hands.iter().all(|other| other.grip != hand.grip) => {
                let resident = &mut self.residents[index];
                (resident.footing, resident.was_dropped) = (Footing::Air, true);
                resident.body.throw(throw);
                if throw.length() > TOSS {
                    self.events.deed(index, Deed::Tossed);
                }
            }
            Grip::Food => self.drop_food(finger, throw),
            Grip::Toy if hand.has_dragged() => self.toy.iter_mut().for_each(|toy| toy.body.throw(throw)),
            _ => {}
        }
    }

    pub fn poke(&mut self, resident: usize) {
        self.residents[resident].poke();
        self.events.deed(resident, Deed::Poked);
    }

    pub(super) fn step_fingers(&mut self) {
        for index in 0..self.hands.len() {
            self.hands[index].step();
            self.change_grip(index);
        }
        (0..self.residents.len()).for_each(|resident| self.handle(resident));
    }

    fn change_grip(&mut self, index: usize) {
        let hand = &mut self.hands[index];
        match hand.grip {
            Grip::Stroking { resident, middle } => {
                let animal = &self.residents[resident];
                let is_left_behind =
                    animal.middle().distance(middle) > 60.0 && animal.reach_to(hand.at) > STROKING_REACH;
                if hand.is_resting() || is_left_behind {
                    hand.grip = Grip::Nothing;
                } else if hand.lifts(middle, animal.radii()) {
                    hand.grip = Grip::Carrying(resident);
                }
            }
            Grip::Nothing if hand.at.distance(hand.marked) > MARK_SPACING => {
                hand.marked = hand.at;
                if self.residents.iter().all(|resident| resident.reach_to(hand.at) > 1.0) {
                    self.events.push(PenEvent::GroundTouched(hand.at));
                }
            }
            Grip::Nothing if !hand.is_resting() => {
                self.toy.iter_mut().for_each(|toy| _ = toy.pop_bubbles(hand.at, &mut self.events));
            }
            _ => {}
        }
    }

    /// Has an animal carried by all the fingers that have lifted it, and stroked by any others that are on it.
    fn handle(&mut self, index: usize) {
        let resident = &mut self.residents[index];
        let carriers = self.hands.iter().filter(|hand| hand.grip == Grip::Carrying(index));
        let (sum, count) = carriers.fold((Vec2::ZERO, 0.0), |(sum, count), hand| (sum + hand.at, count + 1.0));
        if count > 0.0 {
            if resident.footing != Footing::Held {
                (resident.footing, resident.act) = (Footing::Held, None);
                self.events.deed(index, Deed::Lifted);
            }
            resident.body.follow(sum / count + Vec2::Y * resident.hang(), LIFT, self.room);
        }

        let is_on_it = |hand: &&Hand| match hand.grip {
            Grip::Stroking { resident, .. } => resident == index,
            // The finger that brought a meal is still on the animal, and must not keep it from chewing.
            Grip::Nothing if resident.meal > 0.0 => false,
            Grip::Nothing => hand.has_dragged() && !hand.is_resting() && resident.reach_to(hand.at) < 1.0,
            _ => false,
        };
        let on_it = self.hands.iter().filter(is_on_it);
        let is_stroked = on_it.clone().any(|hand| !hand.could_be_poke());
        let fastest = on_it.max_by(|a, b| a.velocity.length_squared().total_cmp(&b.velocity.length_squared()));
        resident.touched_at = fastest.map(|hand| hand.at);
        // A stroke is often many short ones, so the pleasure of each lasts into the next.
        resident.stroked = match resident.touched_at {
            Some(_) if is_stroked || resident.afterglow > 0.0 => resident.stroked + STEP_SECONDS,
            _ if resident.afterglow > 0.0 && resident.footing == Footing::Ground => resident.stroked,
            _ => 0.0,
        };
        resident.afterglow = if is_stroked { AFTERGLOW_SECONDS } else { (resident.afterglow - STEP_SECONDS).max(0.0) };
        if is_stroked {
            resident.act = None;
        }
    }
}
