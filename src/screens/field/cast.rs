//! All the animals on screen, kept in step with the rules' own.

use super::Moment;
use super::actor::{Actor, Call, Mood};
use super::view::View;
use crate::content::{MAX_ANIMALS, Move, SpeciesId};
use crate::lasso::Round;
use crate::paint::Canvas;
use crate::save::ActorRecord;
use crate::sound::Cue;
use glam::Vec2;

/// Seconds between one animal's leap and the next's.
const LEAP_STAGGER: f32 = 0.035;

pub struct Cast {
    /// The actors in drawing order, from back to front.
    actors: Vec<Actor>,
    /// When a voice was last heard, and how many voices have been heard.
    spoke: f32,
    voices: u8,
}

impl Default for Cast {
    /// Makes an empty cast with room for a full field, and for as many again on their way home.
    fn default() -> Self {
        Self { actors: Vec::with_capacity(2 * MAX_ANIMALS), spoke: 0.0, voices: 0 }
    }
}

/// Returns the seconds of quiet that a call needs before it, which keep a crowd from becoming a din.
fn quiet_before(call: Call) -> f32 {
    match call {
        Call::Chatter => 7.0,
        Call::Alarm => 2.5,
        Call::Warning => 0.3,
    }
}

impl Cast {
    /// Adds an actor for each new animal, and brings the other actors up to date.
    pub fn follow(&mut self, round: &Round, now: f32) {
        for animal in &round.pasture().animals {
            match self.actor(animal.id) {
                Some(actor) => actor.follow(animal, round.pasture(), now),
                None => self.actors.push(Actor::new(animal, round.pasture())),
            }
        }
    }

    fn actor(&mut self, animal: u32) -> Option<&mut Actor> {
        self.actors.iter_mut().find(|actor| actor.animal.id == animal)
    }

    pub fn find(&self, animal: u32) -> Option<&Actor> {
        self.actors.iter().find(|actor| actor.animal.id == animal)
    }

    /// Drops the actors whose animals have left the round without being banked.
    pub fn dismiss_missing(&mut self, round: &Round) {
        let is_in_round = |actor: &Actor| round.pasture().animals.iter().any(|animal| animal.id == actor.animal.id);
        self.actors.retain(|actor| actor.leaves.is_some() || is_in_round(actor));
    }

    /// Puts an animal in a mood, if it is still on the field.
    pub fn feel(&mut self, animal: u32, mood: Mood, now: f32) {
        if let Some(actor) = self.actor(animal) {
            actor.feel(mood, now);
        }
    }

    /// Returns the clip that has taken over the whole of an animal, if one has.
    pub fn showing(&self, animal: u32) -> Option<Move> {
        let [.., whole] = self.find(animal)?.clips();
        (whole != Move::Rest).then_some(whole)
    }

    /// Returns a record for the save of each actor that is still in the round.
    pub fn pack(&self) -> Vec<ActorRecord> {
        self.actors.iter().filter(|actor| actor.leaves.is_none()).map(Actor::pack).collect()
    }

    pub fn unpack(&mut self, records: &[ActorRecord]) {
        for record in records {
            if let Some(actor) = self.actor(record.id) {
                actor.unpack(record);
            }
        }
    }

    /// Sends home an animal that has been banked. The animals of a knot leap one after another, starting at `earliest`.
    pub fn send_home(&mut self, animal: u32, knot: u32, earliest: f32) {
        let queue =
            self.actors.iter().filter(|actor| actor.animal.knot == Some(knot) && actor.leaves.is_some()).count();
        if let Some(actor) = self.actor(animal) {
            actor.leave(knot, earliest + queue as f32 * LEAP_STAGGER);
        }
    }

    /// Returns the points on screen that the rope of a knot must clear by an ordinary animal's width.
    pub fn held_in(&self, knot: u32, moment: Moment) -> impl Iterator<Item = Vec2> + Clone {
        let held = self.actors.iter().filter(move |actor| actor.animal.knot == Some(knot));
        held.flat_map(move |actor| actor.girth(moment))
    }

    /// Steps every actor, and returns a voice if one is to be heard.
    pub fn step(&mut self, round: &Round, view: View, now: f32) -> Option<Cue> {
        self.actors.retain(|actor| !actor.has_gone(now));
        let calls = self.actors.iter_mut().filter_map(|actor| {
            let at = actor.animal.at;
            let tips = round.ropes().iter().map(|rope| rope.tip());
            let nearest = tips.min_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)));
            Some((actor.step(nearest, view, now)?, actor.animal.species))
        });
        let loudest = calls.max_by_key(|&(call, _)| call);
        self.sort(view, now);
        loudest.and_then(|(call, species)| self.speak(call, species, now))
    }

    fn speak(&mut self, call: Call, species: SpeciesId, now: f32) -> Option<Cue> {
        if now - self.spoke < quiet_before(call) {
            return None;
        }
        self.spoke = now;
        self.voices = self.voices.wrapping_add(1);
        Some(Cue::Voice { species, variant: self.voices })
    }

    pub fn sort(&mut self, view: View, now: f32) {
        self.actors.sort_unstable_by_key(|actor| (actor.is_leaping(now), actor.depth(view) as i32, actor.animal.id));
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        for (lonely, other) in self.actors.iter().filter_map(|actor| Some((actor, self.find(actor.pines_for()?)?))) {
            lonely.draw_trail(canvas, other, moment);
        }
        for layer in
            [Actor::draw_ground_tells, Actor::draw_shadow, Actor::draw, Actor::draw_tells, Actor::draw_feelings]
        {
            for actor in &self.actors {
                layer(actor, canvas, moment);
            }
        }
    }
}
