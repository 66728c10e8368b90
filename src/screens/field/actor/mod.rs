//! One animal on the field: it acts out what the rules say, and then runs home.

mod clips;
mod dials;
mod drawing;
mod dress;
mod leaving;
mod mood;
mod part;
mod run;
mod tells;
mod twinkle;

pub use leaving::Manner;
pub use mood::Mood;
pub use run::Stride;

use super::view::View;
use crate::anim::{Animator, Layer};
use crate::content::Move;
use crate::input::STEP_SECONDS;
use crate::lasso::{Animal, HerdState, Mark, Pasture, Snack, Status};
use crate::save::ActorRecord;
use crate::screens::facing::Facing;
use crate::screens::puppet::Puppet;
use glam::{Vec2, vec2};
use leaving::Leaving;
use part::Part;
use std::f32::consts::TAU;

/// Field units per unit of the art, for an animal of the usual radius.
const ART_SCALE: f32 = 0.835;
const USUAL_RADIUS: f32 = 60.0;
/// A boss is drawn this much larger again, so that he towers over his company.
const BOSS_BULK: f32 = 1.15;
/// An animal watches a fingertip within this distance, in field units.
const NOTICES: f32 = 420.0;
/// How far a dive into leaves and a coat of frost each advance in one step.
const HIDING: f32 = 0.05;
const FREEZING: f32 = 0.07;

/// Why an animal would like to be heard, the least pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Call {
    Chatter,
    Alarm,
    /// The call is part of a tell, which warns of what the animal is about to do.
    Warning,
}

pub struct Actor {
    /// A copy of the animal as the rules last had it.
    pub animal: Animal,
    part: Part,
    /// When it sets off for home, and how it goes, once it has been banked.
    pub leaves: Option<f32>,
    leaving: Option<Leaving>,
    puppet: Puppet,
    mood: Mood,
    mood_began: f32,
    mood_ends: f32,
    facing: Facing,
    /// How far it is under leaves, and how far it is iced over, each from 0 to 1.
    hidden: f32,
    frost: f32,
    /// When it last landed, moved and was wrapped in a loop, in seconds.
    landed: f32,
    moved: f32,
    wrapped: f32,
}

impl Actor {
    /// Makes an actor that is already in the midst of whatever its animal is doing.
    pub fn new(animal: &Animal, pasture: &Pasture) -> Self {
        let mut puppet = Puppet::new(animal.species.get().rig(), animal.id.into());
        let facing = Facing::toward(if puppet.dice.pick(3) == 0 { -1.0 } else { 1.0 });
        puppet.regular = animal.regular;
        let mut actor = Self {
            animal: *animal,
            part: Part::of(animal, pasture),
            leaves: None,
            leaving: None,
            puppet,
            mood: Mood::Calm,
            mood_began: 0.0,
            mood_ends: 0.0,
            facing,
            hidden: 0.0,
            frost: 0.0,
            landed: -1.0,
            moved: -1.0,
            wrapped: -1.0,
        };
        (actor.hidden, actor.frost) = (actor.is_hiding().into(), actor.is_frozen().into());
        actor.choose_clips(0.0);
        actor.puppet.animator.advance(0.5);
        actor
    }

    pub fn pack(&self) -> ActorRecord {
        let Puppet { ref animator, gaze, rolled, .. } = self.puppet;
        ActorRecord {
            id: self.animal.id,
            layers: animator.pack(),
            stance: [self.facing.turned(), gaze.x, gaze.y, rolled],
        }
    }

    pub fn unpack(&mut self, record: &ActorRecord) {
        self.puppet.animator = Animator::unpack(self.puppet.animator.rig(), &record.layers);
        if let [facing @ -1.0..=1.0, x @ -1.0..=1.0, y @ -1.0..=1.0, rolled @ -7.0..=7.0] = record.stance {
            self.facing = Facing::part_turned(facing);
            (self.puppet.gaze, self.puppet.rolled) = (vec2(x, y), rolled);
        }
    }

    pub fn follow(&mut self, animal: &Animal, pasture: &Pasture, now: f32) {
        if animal.wraps > self.animal.wraps {
            self.wrapped = now;
            self.feel(Mood::Startled, now);
        }
        (self.animal, self.part) = (*animal, Part::of(animal, pasture));
        self.puppet.regular = animal.regular;
    }

    /// Sets it to go home at `sets_off`.
    /// It may have been knotted and banked between two steps, so it drops whatever it was doing.
    pub fn leave(&mut self, knot: u32, sets_off: f32) {
        (self.animal.knot, self.leaves) = (Some(knot), Some(sets_off));
        self.part = Part::of(&self.animal, &Pasture::default());
    }

    /// Returns whether it is winding up to, or in the middle of, a roar, a bristling or a charge.
    pub fn is_performing(&self) -> bool {
        self.part.is_performing()
    }

    /// Returns the clips on its head, body, legs and whole layers.
    pub fn clips(&self) -> [Move; 4] {
        self.puppet.clips()
    }

    /// Returns its scale, in field units per unit of the art.
    /// A large animal is drawn a little short of its radius, since its art is wide.
    fn scale(&self) -> f32 {
        let grown = 1.0 + 0.7 * (self.animal.radius() / USUAL_RADIUS - 1.0).max(0.0);
        match self.animal.mark {
            Mark::Boss(_) => ART_SCALE * (grown * BOSS_BULK).max(self.animal.size()),
            _ if self.animal.radius() > USUAL_RADIUS => ART_SCALE * grown,
            _ => ART_SCALE * self.animal.size(),
        }
    }

    /// Returns its velocity, or zero while time is stopped and once it is banked. The rules' own velocity keeps its
    /// last value at those times.
    fn velocity(&self) -> Vec2 {
        if self.leaves.is_some() || self.part.frozen > 0 { Vec2::ZERO } else { self.animal.velocity }
    }

    /// Returns whether it is iced over by stopped time. It thaws in a knot, and just before time goes on.
    fn is_frozen(&self) -> bool {
        self.part.frozen as f32 * FREEZING > 1.0 && self.animal.is_loose()
    }

    /// Returns whether it is hiding in leaves. It comes out for anything that the player needs to see.
    fn is_hiding(&self) -> bool {
        let Animal { status, mark, snack, .. } = self.animal;
        let is_on_show = self.part.is_performing() || !matches!(self.mood, Mood::Calm | Mood::Startled);
        let is_ordinary = (status, mark, snack) == (Status::None, Mark::None, Snack::None);
        self.part.is_in_leaves && self.animal.is_loose() && is_ordinary && !is_on_show
    }

    /// Takes one step, and returns any call that it would like to make. `fingertip` is the nearest one, in field units.
    pub fn step(&mut self, fingertip: Option<Vec2>, view: View, now: f32) -> Option<Call> {
        self.hidden += (f32::from(self.is_hiding()) - self.hidden).clamp(-HIDING, HIDING);
        self.frost += (f32::from(self.is_frozen()) - self.frost).clamp(-FREEZING, FREEZING);
        if let Some(leaving) = self.leaving {
            self.mood = Mood::Calm;
            self.roll(view);
            self.step_leaving(leaving, view, now);
            return None;
        }
        if self.animal.landing > 0 {
            self.landed = now;
        }
        let to_finger = fingertip.map(|tip| tip - self.animal.at).filter(|apart| apart.length() < NOTICES);
        self.change_mood(to_finger, now);
        self.watch(self.part.treat.map(|treat| treat - self.animal.at).or(to_finger), view);
        if self.is_frozen() {
            return None;
        }
        if self.velocity().length() > clips::STIRS {
            self.moved = now;
        }
        self.turn(view);
        self.roll(view);
        self.puppet.is_at_ease = self.part.state == HerdState::Resting
            && to_finger.is_none()
            && now - self.moved > 0.2
            && self.hidden == 0.0
            && self.puppet.animator.playing(Layer::Whole) == Move::Rest;
        let before = self.clips();
        self.choose_clips(now);
        self.puppet.step();
        self.call(before)
    }

    fn watch(&mut self, toward: Option<Vec2>, view: View) {
        let toward = toward.filter(|_| self.puppet.animator.playing(Layer::Whole) != Move::Nap);
        let look = toward.map_or(Vec2::ZERO, |apart| view.turned(apart).normalize_or_zero());
        self.puppet.gaze = self.puppet.gaze.lerp(look * vec2(self.facing.side(), 1.0), 0.15);
    }

    /// Turns it to face a treat, or the way that it is going or is about to go.
    fn turn(&mut self, view: View) {
        let velocity = view.turned(self.velocity()).x;
        let way = match self.part.treat {
            _ if self.animal.knot.is_some() || self.animal.status == Status::Rolling => 0.0,
            Some(treat) => view.turned(treat - self.animal.at).x,
            None if self.part.state == HerdState::Telling && velocity.abs() < 30.0 => {
                view.turned(self.part.heading).x * 200.0
            }
            None => velocity,
        };
        self.facing.step(if way.abs() > 30.0 { way } else { 0.0 });
    }

    /// Rolls a curled animal as far as it travels, and brings it the right way up before it opens.
    fn roll(&mut self, view: View) {
        let (velocity, rolled) = (view.turned(self.velocity()), &mut self.puppet.rolled);
        if self.animal.status == Status::Rolling {
            let turned = velocity.length() * STEP_SECONDS / self.animal.species.get().radius;
            *rolled += turned * (velocity.x * self.facing.side()).signum();
            *rolled -= (*rolled / TAU).round() * TAU;
        } else {
            *rolled -= rolled.clamp(-0.2, 0.2);
        }
    }
}
