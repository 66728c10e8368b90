//! Which clip goes on each of an actor's layers, and which changes are worth a call.

use super::{Actor, Call, Mood};
use crate::anim::{Fade, Layer};
use crate::content::{BehaviourKind, Move};
use crate::lasso::{HerdState, Snack, Status};

/// Two speeds, in field units per second. An animal takes steps above the first, and is not at rest above the second.
const STEPS: f32 = 12.0;
pub(super) const STIRS: f32 = 28.0;
/// The strides per second at which a walk breaks into a run, and at which a run drops back to a walk.
const BREAKS: f32 = 3.0;
const DROPS_BACK: f32 = 2.4;
/// The speeds at which a slide on ice begins and ends, in field units per second.
const SLIDES: f32 = 70.0;
const FINDS_FEET: f32 = 30.0;
/// Feet that find no grip go this much faster than the ground.
const SCRABBLE: f32 = 1.7;
/// How long a lion stands still before he lies down.
const DROWSY_SECONDS: f32 = 0.35;
const UNCURLING_SPEED: f32 = -0.7;

impl Actor {
    pub(super) fn choose_clips(&mut self, now: f32) {
        self.choose_legs();
        self.choose_body();
        let (head, fade) = if self.is_taunting() { (Move::Raspberry, 0.1) } else { (Move::Look, 0.3) };
        self.puppet.animator.play(Layer::Head, head, fade);
        self.choose_whole(now);
    }

    pub(super) fn is_taunting(&self) -> bool {
        self.mood == Mood::Taunting && self.animal.knot.is_none()
    }

    /// Returns whether it is performing with clips of its own. A boss may charge though his species has none for that.
    fn has_an_act(&self) -> bool {
        self.part.is_performing() && self.puppet.rig().can(Move::Act)
    }

    fn choose_legs(&mut self) {
        let (speed, playing) = (self.velocity().length(), self.puppet.animator.playing(Layer::Legs));
        let pace = speed / self.scale() * if self.part.is_on_ice { SCRABBLE } else { 1.0 };
        let strides = self.puppet.rig().clip(Move::Walk).stride.map_or(0.0, |stride| pace / stride);
        let legs = match self.part.state {
            _ if strides > if playing == Move::Run { DROPS_BACK } else { BREAKS } => Move::Run,
            _ if speed > STEPS => Move::Walk,
            HerdState::Telling | HerdState::Walking if !self.has_an_act() => Move::Ready,
            _ => Move::Stand,
        };
        if legs != playing {
            // A herd sets off together, but not in step.
            let progress = if self.puppet.rig().clip(legs).repeats { self.puppet.dice.unit() } else { 0.0 };
            self.puppet.animator.start_at(Layer::Legs, legs, progress, Fade::Playing(0.16));
        }
        self.puppet.animator.keep_pace(Layer::Legs, pace);
    }

    fn choose_body(&mut self) {
        let is_huddling = self.part.behaviour == BehaviourKind::Hide && self.part.state == HerdState::Acting;
        let (body, fade) = match self.mood {
            _ if !self.animal.is_loose() => (Move::Rejoice, 0.1),
            Mood::Startled | Mood::Alert => (Move::Startle, 0.06),
            Mood::Tickled => (Move::Rejoice, 0.06),
            Mood::Pining(_) | Mood::Missed => (Move::Beg, 0.1),
            Mood::Calm if self.animal.snack != Snack::None => (Move::Beg, 0.2),
            Mood::Taunting => (Move::Breathe, 0.1),
            Mood::Calm if self.part.treat.is_some() => (Move::Beg, 0.2),
            Mood::Calm if is_huddling => (Move::Flourish, 0.25),
            Mood::Calm if self.puppet.has_habit() => return,
            Mood::Calm => (Move::Breathe, 0.25),
        };
        self.puppet.animator.play(Layer::Body, body, fade);
    }

    fn choose_whole(&mut self, now: f32) {
        let Some((whole, fade)) = self.whole(now) else { return self.puppet.animator.hand_back(0.22) };
        let animator = &mut self.puppet.animator;
        animator.take_over(whole, fade);
        match whole {
            Move::WindUp => animator.fit(Layer::Whole, self.part.tell_seconds()),
            // A porcupine trots and an elephant runs, under whatever the rest of them is doing.
            Move::Act => animator.enable(Layer::Legs, fade),
            Move::Curl if self.animal.status == Status::Rolling => animator.set_speed(Layer::Whole, 1.6),
            Move::Curl => animator.set_speed(Layer::Whole, UNCURLING_SPEED),
            _ => {}
        }
    }

    /// Returns the clip that should take over the whole animal, if any, and the seconds that it takes to fade in.
    fn whole(&self, now: f32) -> Option<(Move, f32)> {
        match (self.animal.status, self.part.state) {
            _ if !self.animal.is_loose() => None,
            (Status::Rolling | Status::Uncurling(_), _) => Some((Move::Curl, 0.05)),
            (Status::Scattering(_), _) => None,
            (_, HerdState::Telling) if self.has_an_act() => Some((Move::WindUp, 0.25)),
            (_, HerdState::Acting) if self.has_an_act() => Some((Move::Act, 0.08)),
            _ if self.is_taunting() => None,
            _ if self.is_sliding() => Some((Move::Skid, 0.22)),
            (_, HerdState::Resting) if self.is_drowsy(now) => Some((Move::Nap, 0.5)),
            _ => None,
        }
    }

    /// Returns whether it is sliding on ice.
    /// A penguin slides because it likes to, and others when they had meant to stop.
    fn is_sliding(&self) -> bool {
        let least = if self.puppet.animator.playing(Layer::Whole) == Move::Skid { FINDS_FEET } else { SLIDES };
        let is_coasting = self.part.state != HerdState::Walking && self.part.treat.is_none();
        self.part.is_on_ice
            && self.velocity().length() > least
            && (is_coasting || self.part.behaviour == BehaviourKind::File)
    }

    fn is_drowsy(&self, now: f32) -> bool {
        self.puppet.rig().can(Move::Nap)
            && self.mood == Mood::Calm
            && !self.animal.is_boss()
            && self.part.treat.is_none()
            && now - self.moved.max(self.landed) > DROWSY_SECONDS
    }

    /// Returns the most pressing call among the clips that have just begun.
    /// `before` is what its layers were playing a step ago.
    pub(super) fn call(&self, before: [Move; 4]) -> Option<Call> {
        let is_upstaged = self.puppet.animator.playing(Layer::Whole) != Move::Rest;
        let begun = self.clips().into_iter().zip(before).filter(|(now, before)| now != before);
        let calls = begun.filter_map(|(clip, _)| match clip {
            // The lion gives no warning call, since his roar is about to follow.
            Move::WindUp if self.part.behaviour != BehaviourKind::Roar => Some(Call::Warning),
            Move::Curl => Some(Call::Alarm),
            Move::Startle | Move::Beg if !is_upstaged => Some(Call::Alarm),
            Move::Fidget | Move::Flourish | Move::Skid => Some(Call::Chatter),
            _ => None,
        });
        calls.max()
    }
}
