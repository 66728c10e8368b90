//! One animal on the field: it acts out what the rules say, and then leaps home.

use super::Moment;
use super::view::View;
use crate::anim::{Thread, ease};
use crate::content::{Move, content};
use crate::input::STEP_SECONDS;
use crate::lasso::{Animal, Gait};
use crate::paint::{Art, Canvas, Place};
use crate::screens::puppet::{self, Eyes, Puppet};
use glam::{Vec2, vec2};

/// Field units a unit of the art.
const ART_SCALE: f32 = 0.835;
/// From an animal's centre down to its feet, in the art's units.
const FEET_BELOW: f32 = 84.0;
const LEAP_SECONDS: f32 = 0.62;
/// Field units. A fingertip within the first is watched, and within the second it startles.
const NOTICES: f32 = 420.0;
const STARTLES: f32 = 115.0;
const STARTLE_SECONDS: f32 = 0.6;
const TAUNT_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mood {
    Idle,
    Startled,
    /// It spoiled a loop, and is pleased about it.
    Taunting,
}

pub struct Actor {
    /// As the rules last had it.
    pub animal: Animal,
    /// When it leaps, once it has been banked.
    pub leaves: Option<f32>,
    puppet: Puppet,
    mood: Mood,
    mood_began: f32,
    mood_ends: f32,
    /// 1 for right and -1 for left, and between them as it turns.
    facing: f32,
    wants_to_face: f32,
    landed: f32,
}

impl Actor {
    pub fn new(animal: &Animal) -> Self {
        let mut puppet = Puppet::new(animal.species.get().rig(), animal.id.into());
        let facing = if puppet.dice.pick(3) == 0 { -1.0 } else { 1.0 };
        let mood_ends = puppet.dice.between(0.3, 3.0);
        let (mood, wants_to_face) = (Mood::Idle, facing);
        Self {
            animal: *animal,
            leaves: None,
            puppet,
            mood,
            mood_began: 0.0,
            mood_ends,
            facing,
            wants_to_face,
            landed: -1.0,
        }
    }

    pub fn taunt(&mut self, now: f32) {
        self.feel(Mood::Taunting, now, TAUNT_SECONDS);
    }

    pub fn has_gone(&self, now: f32) -> bool {
        self.leaves.is_some_and(|leaves| now > leaves + LEAP_SECONDS)
    }

    /// `fingertip` is the nearest one, in field units.
    pub fn step(&mut self, gait: Gait, fingertip: Option<Vec2>, view: View, now: f32) {
        let to_finger = fingertip.map(|tip| tip - self.animal.at).filter(|apart| apart.length() < NOTICES);
        self.change_mood(gait, to_finger, now);
        if self.animal.landing > 0 {
            self.landed = now;
        }

        let velocity = view.turned(self.animal.velocity);
        if self.leaves.is_some_and(|leaves| now > leaves - 0.1) {
            self.wants_to_face = (view.gate().x - view.to_screen(self.animal.at).x).signum();
        } else if velocity.x.abs() > 30.0 && self.animal.knot.is_none() {
            self.wants_to_face = velocity.x.signum();
        }
        self.facing += (self.wants_to_face - self.facing).clamp(-0.17, 0.17);

        let look = to_finger.map_or(Vec2::ZERO, |apart| view.turned(apart).normalize_or_zero());
        self.puppet.gaze = self.puppet.gaze.lerp(look * vec2(self.wants_to_face, 1.0), 0.15);
        self.choose_clips(gait, now);
        self.puppet.step();
    }

    fn feel(&mut self, mood: Mood, now: f32, seconds: f32) {
        (self.mood, self.mood_began, self.mood_ends) = (mood, now, now + seconds);
    }

    fn change_mood(&mut self, gait: Gait, to_finger: Option<Vec2>, now: f32) {
        let is_brushed = to_finger.is_some_and(|apart| apart.length() < STARTLES);
        self.puppet.is_at_ease = gait == Gait::Resting && to_finger.is_none();
        match self.mood {
            Mood::Idle if is_brushed => self.feel(Mood::Startled, now, STARTLE_SECONDS),
            Mood::Startled if is_brushed => self.mood_ends = self.mood_ends.max(now + 0.2),
            _ if now < self.mood_ends => {}
            _ => self.feel(Mood::Idle, now, 0.0),
        }
    }

    fn choose_clips(&mut self, gait: Gait, now: f32) {
        let (is_held, speed) = (self.animal.knot.is_some(), self.animal.velocity.length());
        let is_flying = self.animal.landing > 0 || self.leaves.is_some_and(|leaves| now >= leaves);
        let legs = match gait {
            _ if is_flying => Move::Leap,
            _ if speed > 12.0 && self.leaves.is_none() => Move::Walk,
            Gait::Telling | Gait::Walking if !is_held => Move::Ready,
            _ => Move::Stand,
        };
        let (body, head, eyes) = match self.mood {
            _ if is_held => (Move::Rejoice, Move::Rest, Eyes::Happy),
            Mood::Startled => (Move::Startle, Move::Rest, Eyes::Wide),
            Mood::Taunting => (Move::Breathe, Move::Raspberry, Eyes::Shut),
            Mood::Idle => (Move::Breathe, Move::Look, Eyes::Open),
        };
        let keeps_habit = body == Move::Breathe && self.puppet.has_habit();
        let animator = &mut self.puppet.animator;
        animator.play(Thread::Legs, legs, if is_flying { 0.08 } else { 0.2 });
        if !keeps_habit {
            animator.play(Thread::Body, body, if body == Move::Breathe { 0.25 } else { 0.07 });
        }
        animator.play(Thread::Head, head, if head == Move::Raspberry { 0.1 } else { 0.35 });
        let clip = animator.rig().get().clip(legs);
        if let Some(stride) = clip.stride {
            animator.set_speed(Thread::Legs, speed / (stride * ART_SCALE) * clip.seconds);
        }
        self.puppet.eyes = eyes;
    }

    /// Its centre on screen, blended between the last two steps.
    pub fn centre(&self, view: View, ahead: f32) -> Vec2 {
        let velocity = if self.leaves.is_some() { Vec2::ZERO } else { self.animal.velocity };
        view.to_screen(self.animal.at + velocity * (ahead - STEP_SECONDS))
    }

    pub fn is_leaping(&self, now: f32) -> bool {
        self.leaves.is_some_and(|leaves| now >= leaves)
    }

    /// Where the ground is under it, its height above that, and its size, as it lands, stands or leaves.
    fn flight(&self, Moment { view, now, ahead, is_calm }: Moment) -> (Vec2, f32, f32) {
        let ground = self.centre(view, ahead) + Vec2::Y * FEET_BELOW * ART_SCALE * view.scale;
        let leapt = self.leaves.map_or(0.0, |leaves| ease::through(now, leaves, LEAP_SECONDS));
        let falling = (self.animal.landing as f32 * STEP_SECONDS - ahead).max(0.0) / content().tuning.landing_seconds;
        if is_calm {
            return (ground, 0.0, 1.0 - leapt.max(falling));
        }
        let height = 4.0 * leapt * (1.0 - leapt) * 95.0 + falling * (2.0 - falling) * 70.0;
        let size = (1.0 - ease::through(leapt, 0.6, 0.4).powi(2)) * ease::out((1.0 - falling) * 1.6);
        (ground.lerp(view.gate(), ease::lerp(leapt, ease::smooth(leapt), 0.5)), height * view.size(), size)
    }

    pub fn draw_shadow(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        let (ground, height, size) = self.flight(moment);
        let scale = ART_SCALE * moment.view.scale * size / (1.0 + height / 120.0);
        puppet::shadow(canvas, Place::at(ground).stretched(self.wants_to_face * scale, scale));
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        let (ground, height, size) = self.flight(moment);
        let Moment { view, now, ahead, is_calm } = moment;
        let squash = if is_calm { 1.0 } else { 1.0 - 0.12 * ease::hump((now - self.landed - STEP_SECONDS) / 0.2) };
        // Edge on, a paper animal would vanish for a frame.
        let facing = self.facing.signum() * self.facing.abs().max(0.25);
        let feet = Place::at(ground - Vec2::Y * height).scaled(ART_SCALE * view.scale * size);
        self.puppet.draw(canvas, feet.stretched(facing / squash, squash), ahead);
    }

    /// Marks the odd one out of a mixed loop.
    pub fn draw_mark(&self, canvas: &mut Canvas<'_>, Moment { view, now, ahead, .. }: Moment) {
        if self.mood != Mood::Taunting || self.animal.knot.is_some() {
            return;
        }
        let shown = ease::pop((now - self.mood_began) / 0.25).min((self.mood_ends - now).max(0.0) / 0.1);
        canvas.within(Place::at(self.centre(view, ahead)).scaled(view.size()), |canvas| {
            canvas.sprite(Art::OddMark, Place::at(vec2(-14.0 * self.wants_to_face, -48.0)).scaled(shown));
            let rig = self.puppet.animator.rig().get();
            let jaw = rig.bone("jaw").map_or(vec2(190.0, 130.0), |jaw| rig.bones[jaw].pivot);
            let mouth = (vec2(206.0, jaw.y + 10.0) - vec2(120.0, 220.0 - FEET_BELOW)) / 3.0;
            let place = Place::at(mouth * vec2(self.wants_to_face, 1.0)).turned(0.2 * (now * 40.0).sin());
            canvas.sprite(Art::Raspberry, place.stretched(self.wants_to_face * shown, shown));
        });
    }
}
