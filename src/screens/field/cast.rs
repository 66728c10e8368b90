//! All the animals on screen, kept in step with the rules' own.

use super::Moment;
use super::actor::{Actor, Call, Manner, Mood, Stride};
use super::board::Board;
use super::scenery::Sunlight;
use super::view::View;
use crate::content::{MAX_ANIMALS, Move, SpeciesId};
use crate::geometry::Rect;
use crate::input::MAX_FINGERS;
use crate::lasso::{Round, Tier};
use crate::paint::{Canvas, Subject};
use crate::save::ActorRecord;
use crate::screens::report::RunnerReport;
use crate::sound::Cue;
use arrayvec::ArrayVec;
use glam::Vec2;

/// The most gaps' time that one knot takes to set off. The animals of a larger one follow each other more closely.
const MAX_GAPS: f32 = 6.0;
/// With reduced motion, the seconds between the animals that walk in at the gate, and the most of them in a haul.
const WALKING_GAP: f32 = 0.4;
const MAX_WALKERS: usize = 4;
/// How far past the threshold an animal is clear of the gate's leaves, in points on a phone.
const CLEAR_OF_THE_GATE: f32 = 100.0;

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

/// Returns the seconds between one animal's setting off and the next's. A greater haul makes a longer procession.
fn gap(tier: Tier) -> f32 {
    match tier {
        Tier::Small => 0.065,
        Tier::Good => 0.08,
        Tier::Great => 0.1,
        Tier::Grand => 0.125,
    }
}

/// Draws an actor, and enters one that is at large in the ledger, so that banners keep off it.
fn draw_entered(actor: &Actor, canvas: &mut Canvas<'_>, moment: Moment) {
    if actor.is_at_large() {
        canvas.entered(Subject::LooseAnimal, "animal", |canvas| actor.draw(canvas, moment));
    } else {
        actor.draw(canvas, moment);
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

    /// Drops the actors whose animals are not in the round, after a haul has been taken back, and those on their way
    /// home, who would otherwise be seen twice.
    pub fn dismiss_missing(&mut self, round: &Round) {
        let is_in_round = |actor: &Actor| round.pasture().animals.iter().any(|animal| animal.id == actor.animal.id);
        self.actors.retain(|actor| actor.leaves.is_none() && is_in_round(actor));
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

    /// Sends home an animal that has been banked, no sooner than `earliest`. [`Self::line_up`] then gives it its turn.
    pub fn send_home(&mut self, animal: u32, knot: u32, earliest: f32) {
        if let Some(actor) = self.actor(animal) {
            actor.leave(knot, earliest);
        }
    }

    /// Gives a turn to each animal that has just been sent home. In each knot, the nearest to the gate goes first.
    pub fn line_up(&mut self, tier: Tier, view: View, is_calm: bool, now: f32) {
        let to_gate = |actor: &Actor| actor.standing(view, 0.0).distance(view.gate());
        for knots_before in 0.. {
            let Some(knot) = self.actors.iter().find(|actor| actor.is_unlined()).map(|it| it.animal.knot) else {
                break;
            };
            let is_waiting = |actor: &Actor| actor.is_unlined() && actor.animal.knot == knot;
            let count = self.actors.iter().filter(|actor| is_waiting(actor)).count();
            for turn in 0..count {
                let (manner, wait) = match turn {
                    _ if !is_calm => (Manner::Runs, turn as f32 * gap(tier) * (MAX_GAPS / count as f32).min(1.0)),
                    0 if knots_before < MAX_WALKERS => (Manner::WalksIn(knots_before as f32 * WALKING_GAP), 0.0),
                    _ => (Manner::Fades, 0.0),
                };
                let waiting = self.actors.iter_mut().filter(|actor| is_waiting(actor));
                if let Some(nearest) = waiting.min_by(|a, b| to_gate(a).total_cmp(&to_gate(b))) {
                    nearest.line_up(tier, manner, wait, now);
                }
            }
        }
    }

    /// Returns where each animal that has set off for home is.
    pub fn strides(&self, view: View, now: f32) -> impl Iterator<Item = Stride> {
        self.actors.iter().filter_map(move |actor| actor.stride(view, now))
    }

    /// Returns whether anybody is on the way to the gate, or is not yet clear of it.
    pub fn wants_the_gate(&self, view: View, now: f32) -> bool {
        self.strides(view, now).any(|it| it.beyond < 0.0 || it.opacity > 0.0 && it.beyond < CLEAR_OF_THE_GATE)
    }

    /// Returns whether every animal that has been banked has crossed the threshold.
    pub fn are_all_home(&self, view: View, now: f32) -> bool {
        let mut banked = self.actors.iter().filter(|actor| actor.leaves.is_some());
        banked.all(|actor| actor.stride(view, now).is_some_and(|stride| stride.beyond > 0.0))
    }

    /// Returns a report of each banked animal that can still be seen.
    pub fn report_runners(&self, moment: Moment, zoom: f32) -> Vec<RunnerReport> {
        let report = |actor: &Actor| {
            let ((ground, height, size), [.., legs, whole]) = (actor.flight(moment), actor.clips());
            let (species, opacity) = (&actor.animal.species.get().name, opacity(actor, moment));
            let clip = if whole == Move::Rest { legs } else { whole };
            RunnerReport { species, feet: ground * zoom, height: height * zoom, size, opacity, clip }
        };
        self.actors.iter().filter(|actor| actor.leaves.is_some()).map(report).filter(|it| it.opacity > 0.0).collect()
    }

    /// Returns the points on screen that the rope of a knot must clear by an ordinary animal's width.
    pub fn held_in(&self, knot: u32, moment: Moment) -> impl Iterator<Item = Vec2> + Clone {
        let held = self.actors.iter().filter(move |actor| actor.animal.knot == Some(knot));
        held.flat_map(move |actor| actor.girth(moment))
    }

    /// Steps every actor, and returns a voice if one is to be heard.
    pub fn step(&mut self, round: &Round, view: View, now: f32) -> Option<Cue> {
        self.actors.retain(|actor| !actor.has_gone(view, now));
        self.actors.iter_mut().for_each(|actor| actor.plan_leaps(&round.level().terrain, view));
        let tips: ArrayVec<Vec2, MAX_FINGERS> = round.ropes().iter().map(|rope| rope.tip()).take(MAX_FINGERS).collect();
        let calls = self.actors.iter_mut().filter_map(|actor| {
            let at = actor.animal.at;
            // The bits of squares are in the same order as the squares, and are quicker to compare.
            let nearest = tips.iter().copied().min_by_key(|tip| tip.distance_squared(at).to_bits());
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
        self.actors.sort_unstable_by_key(|actor| (actor.depth(view, now) as i32, actor.animal.id));
    }

    /// Returns the room on screen that each animal needs: those that are at large, or else those in knots.
    pub fn rooms(&self, are_at_large: bool, moment: Moment) -> impl Iterator<Item = Rect> {
        let staying = self.actors.iter().filter(move |actor| !actor.has_set_off(moment.now));
        staying.filter(move |actor| actor.is_at_large() == are_at_large).map(move |actor| actor.room(moment))
    }

    /// Posts the actors' dials in the order of their ids, which does not change as they walk past each other.
    pub fn post_dials(&self, board: &mut Board<'_, '_>, round: &Round) {
        for actor in round.pasture().animals.iter().filter_map(|animal| self.find(animal.id)) {
            actor.post_dials(board);
        }
    }

    /// Returns whether anybody has set off for home and is not yet gone.
    pub fn has_runners(&self, now: f32) -> bool {
        self.actors.iter().any(|actor| actor.has_set_off(now))
    }

    pub fn draw_long_shadows(&self, canvas: &mut Canvas<'_>, sunlight: Sunlight, moment: Moment) {
        for actor in &self.actors {
            canvas.faded(opacity(actor, moment), |canvas| actor.draw_long_shadow(canvas, sunlight, moment));
        }
    }

    /// Draws what the animals put on the ground: their trails, tells, shadows and dust.
    pub fn draw_ground(&self, canvas: &mut Canvas<'_>, sunlight: Sunlight, moment: Moment) {
        for (lonely, other) in self.actors.iter().filter_map(|actor| Some((actor, self.find(actor.pines_for()?)?))) {
            lonely.draw_trail(canvas, other, moment);
        }
        self.actors.iter().for_each(|actor| actor.draw_ground_tells(canvas, moment));
        for actor in &self.actors {
            canvas.faded(opacity(actor, moment) * (1.0 - 0.6 * sunlight.gold), |canvas| {
                actor.draw_shadow(canvas, moment)
            });
        }
        self.actors.iter().for_each(|actor| actor.draw_wake(canvas, moment));
    }

    /// Draws those on their way home. They go under the gate, which goes under the rest, so neither hides any play.
    pub fn draw_runners(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        for actor in self.actors.iter().filter(|actor| actor.has_set_off(moment.now)) {
            canvas.faded(opacity(actor, moment), |canvas| {
                actor.draw(canvas, moment);
                actor.draw_feelings(canvas, moment);
            });
        }
    }

    /// Draws the animals that have not set off for home, with the signs that they wear.
    pub fn draw(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        for layer in [draw_entered, Actor::draw_tells, Actor::draw_feelings] {
            for actor in self.actors.iter().filter(|actor| !actor.has_set_off(moment.now)) {
                layer(actor, canvas, moment);
            }
        }
    }
}

fn opacity(actor: &Actor, Moment { view, now, .. }: Moment) -> f32 {
    actor.stride(view, now).map_or(1.0, |stride| stride.opacity)
}
