//! All the animals on screen, kept in step with the rules' own.

use super::Moment;
use super::actor::Actor;
use super::view::View;
use crate::lasso::{Gait, Round};
use crate::paint::Canvas;
use crate::screens::Context;
use glam::Vec2;

/// Seconds between one animal's leap and the next's.
const LEAP_STAGGER: f32 = 0.035;

#[derive(Default)]
pub struct Cast {
    /// Back to front.
    actors: Vec<Actor>,
}

impl Cast {
    /// Takes up new animals, and copies where the rest are.
    pub fn follow(&mut self, round: &Round) {
        for animal in &round.pasture.animals {
            match self.actor(animal.id) {
                Some(actor) => actor.animal = *animal,
                None => self.actors.push(Actor::new(animal)),
            }
        }
    }

    pub fn actor(&mut self, animal: u32) -> Option<&mut Actor> {
        self.actors.iter_mut().find(|actor| actor.animal.id == animal)
    }

    /// An animal has been banked from a knot. They leap one after another, from `earliest`.
    pub fn send_home(&mut self, animal: u32, knot: u32, earliest: f32) {
        let queue =
            self.actors.iter().filter(|actor| actor.animal.knot == Some(knot) && actor.leaves.is_some()).count();
        if let Some(actor) = self.actor(animal) {
            actor.animal.knot = Some(knot);
            actor.leaves = Some(earliest + queue as f32 * LEAP_STAGGER);
        }
    }

    /// Where the animals of a knot are on screen.
    pub fn held_in(&self, knot: u32, moment: Moment) -> impl Iterator<Item = Vec2> + Clone {
        let held = self.actors.iter().filter(move |actor| actor.animal.knot == Some(knot));
        held.map(move |actor| actor.centre(moment.view, moment.ahead))
    }

    pub fn step(&mut self, round: &Round, view: View, now: f32) {
        self.actors.retain(|actor| !actor.has_gone(now));
        for actor in &mut self.actors {
            let at = actor.animal.at;
            let tips = round.ropes().iter().filter_map(|rope| rope.slack.points().last().copied());
            let nearest = tips.min_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)));
            let gait = round.pasture.herd_of(&actor.animal).map_or(Gait::Resting, |herd| herd.gait);
            actor.step(gait, nearest, view, now);
        }
        self.sort(view, now);
    }

    /// Opens the album's page for any species that the player has not seen before.
    pub fn introduce(&self, cx: &mut Context<'_>) {
        for name in self.actors.iter().map(|actor| &actor.animal.species.get().name) {
            if !cx.save().met.contains(name) {
                cx.change_save().met.push(name.clone());
            }
        }
    }

    pub fn sort(&mut self, view: View, now: f32) {
        let depth = |actor: &Actor| (actor.is_leaping(now), view.to_screen(actor.animal.at).y as i32, actor.animal.id);
        self.actors.sort_unstable_by_key(depth);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        for layer in [Actor::draw_shadow, Actor::draw, Actor::draw_mark] {
            for actor in &self.actors {
                layer(actor, canvas, moment);
            }
        }
    }
}
