//! The animals of a story, each of which follows its role and can be poked meanwhile.

use super::story::{Act, Role, Story, Travel};
use crate::anim::Layer;
use crate::campaign;
use crate::content::{Eyes, Move};
use crate::input::STEP_SECONDS;
use crate::save::Save;
use crate::screens::facing::Facing;
use crate::screens::puppet::Puppet;
use crate::screens::report::TrouperReport;
use crate::screens::{Age, UpdateContext};
use crate::sound::Cue;
use glam::{Affine2, Vec2, vec2};

/// How near its middle a touch must be to poke an animal, in the art's units.
const POKE_REACH: f32 = 115.0;
const FADE_SECONDS: f32 = 0.15;

pub struct Troupe {
    pub members: Vec<Trouper>,
    /// How much of the story has been acted.
    pub told: Age,
    beat_seconds: f32,
}

pub struct Trouper {
    pub role: &'static Role,
    pub puppet: Puppet,
    pub facing: Facing,
    /// The clip that has the whole animal, which it goes back to after a poke.
    whole: Option<Move>,
    /// Whether a finger has poked it, and its call has yet to be heard.
    owes_call: bool,
}

impl Troupe {
    pub fn new(story: &Story, save: &Save, beat_seconds: f32) -> Self {
        let members = story.roles.iter().zip(1..).map(|(role, seed)| {
            let mut puppet = match role.casting.regular().filter(|&regular| campaign::is_home(save, regular)) {
                Some(regular) => Puppet::of_regular(regular, seed),
                None => Puppet::new(role.casting.species().get().rig(), seed),
            };
            puppet.is_at_ease = false;
            Trouper { role, puppet, facing: Facing::toward(role.scale), whole: None, owes_call: false }
        });
        Self { members: members.collect(), told: Age::default(), beat_seconds }
    }

    /// Takes as many steps as bring the story to `time`. Everybody watches the boss.
    pub fn act_until(&mut self, time: f32) {
        while self.told.seconds() < time {
            let before = self.told.seconds();
            self.told.step();
            let (now, boss) = (self.told.seconds(), self.members[0].middle(before));
            for member in &mut self.members {
                member.role.acts_in(before..now).for_each(|act| member.begin(act, now, self.beat_seconds));
                member.watch(boss, before);
                member.step(now);
            }
        }
    }

    /// Pokes the animal nearest to a point of the stage, if one is in reach.
    pub fn poke(&mut self, at: Vec2) {
        let time = self.told.seconds();
        let distance = |member: &Trouper| member.middle(time).distance(at) / member.role.scale.abs();
        let in_reach = self.members.iter_mut().filter(|member| distance(member) < POKE_REACH);
        if let Some(member) = in_reach.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            member.puppet.poke();
            member.owes_call = true;
        }
    }

    /// Plays the calls of those who were poked. With reduced motion it also moves them, since nothing else does.
    pub fn answer_pokes(&mut self, variant: u8, cx: &mut UpdateContext<'_>) {
        for member in &mut self.members {
            if cx.is_calm() {
                member.hold(member.whole);
                member.puppet.idle(cx);
            }
            if std::mem::take(&mut member.owes_call) {
                cx.play(Cue::Voice { species: member.role.casting.species(), variant });
            }
        }
    }

    pub fn report(&self, in_points: Affine2) -> Vec<TrouperReport> {
        let report = |member: &Trouper| TrouperReport {
            regular: member.puppet.regular.map(|regular| regular.get().id),
            at: in_points.transform_point2(member.middle(self.told.seconds())),
            is_answering: member.puppet.is_answering(),
        };
        self.members.iter().map(report).collect()
    }
}

impl Trouper {
    pub fn feet(&self, time: f32) -> Vec2 {
        let spot = self.role.spot(time);
        vec2(spot.x, spot.y - spot.z)
    }

    pub fn middle(&self, time: f32) -> Vec2 {
        self.feet(time) - Vec2::Y * self.puppet.rig().marks.middle * self.role.scale.abs()
    }

    fn begin(&mut self, act: Act, time: f32, beat_seconds: f32) {
        match act {
            Act::Go(..) | Act::Call => {}
            Act::Face(way) => self.facing.step(way),
            Act::Whole(clip) => self.whole = Some(clip),
            Act::Body(clip) => self.puppet.animator.play(Layer::Body, clip, FADE_SECONDS),
            Act::Head(clip) => self.puppet.animator.play(Layer::Head, clip, FADE_SECONDS),
            Act::Show(eyes) => self.puppet.eyes = eyes,
            Act::ShowOff => self.puppet.poke(),
            Act::Stand => {
                (self.whole, self.puppet.eyes) = (None, Eyes::Open);
                self.puppet.stand(FADE_SECONDS);
            }
            Act::Dance => {
                (self.whole, self.puppet.eyes) = (None, Eyes::Happy);
                self.puppet.dance(time / beat_seconds, beat_seconds);
            }
        }
    }

    fn watch(&mut self, point: Vec2, time: f32) {
        let look = (point - self.middle(time)).normalize_or_zero() * vec2(self.facing.side(), 1.0);
        self.puppet.gaze = self.puppet.gaze.lerp(look, 0.1);
    }

    fn step(&mut self, time: f32) {
        let (travel, animator) = (self.role.travel(time), &mut self.puppet.animator);
        if travel == Some(Travel::Walk) {
            let speed = self.feet(time).distance(self.feet(time - STEP_SECONDS)) / STEP_SECONDS;
            self.puppet.animator.play(Layer::Legs, Move::Walk, FADE_SECONDS);
            self.puppet.animator.keep_pace(Layer::Legs, speed / self.role.scale.abs());
        } else if animator.playing(Layer::Legs) == Move::Walk {
            animator.play(Layer::Legs, Move::Stand, FADE_SECONDS);
        }
        self.hold(self.whole.or(matches!(travel, Some(Travel::Leap(_))).then_some(Move::Leap)));
        self.facing.step(0.0);
        self.puppet.wake();
        self.puppet.step();
    }

    /// Gives the whole animal to a clip, or back to its layers, unless it is answering a poke.
    fn hold(&mut self, whole: Option<Move>) {
        match whole {
            _ if self.puppet.is_answering() => {}
            Some(clip) => self.puppet.animator.take_over(clip, FADE_SECONDS / 2.0),
            None => self.puppet.animator.hand_back(FADE_SECONDS),
        }
    }
}
