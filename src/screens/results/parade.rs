//! The catch dancing past the score, in step with the tune. It is only a show: the buttons never wait for it.

use crate::anim::{Layer, ease};
use crate::content::{Move, RegularId, SpeciesId};
use crate::input::STEP_SECONDS;
use crate::paint::{Art, Canvas, Place};
use crate::screens::puppet::{BEATS_PER_MOVE, Eyes, Puppet};
use crate::screens::{Age, DrawContext, UpdateContext};
use crate::sound::{Cue, Tune};
use glam::{Vec2, vec2};

/// The number of dancers, which is the most that a wide screen has room for. A smaller catch goes by more than once.
const DANCERS: usize = 14;
/// The least distance between dancers, and how far off screen they come and go, in layout units.
const SPACING: f32 = 86.0;
const WINGS: f32 = 60.0;
/// The dancers' scale, in layout units per unit of the art.
const SCALE: f32 = 0.42;
/// Each dancer mixes a new dance this often, half of them at a time.
const BEATS_PER_DANCE: usize = 8;

pub struct Parade {
    dancers: Vec<Puppet>,
    beat_seconds: f32,
    /// Whether the game went well. After a day that was lost, the dancers only stand about.
    is_happy: bool,
    is_dancing: bool,
    age: Age,
}

impl Parade {
    /// Lines up the catch. A regular who has just come home is second in the line, and so is in view from the start.
    pub fn new(catch: &[SpeciesId], regular: Option<RegularId>, tune: Tune, is_happy: bool) -> Self {
        let dancers = catch.iter().cycle().zip(0..).take(DANCERS).map(|(species, seed)| match regular {
            Some(regular) if seed == 1 => Puppet::of_regular(regular, seed),
            _ => Puppet::new(species.get().rig(), seed),
        });
        let (dancers, beat_seconds) = (dancers.collect(), tune.beat_seconds());
        Self { dancers, beat_seconds, is_happy, is_dancing: false, age: Age::default() }
    }

    pub fn step(&mut self, cx: &mut UpdateContext<'_>) {
        let beats = self.age.seconds() / self.beat_seconds;
        if beats == 0.0 && self.is_happy {
            self.is_dancing = !cx.is_calm();
            cx.play(Cue::FromTheTop);
        }
        let beat = (beats.fract() < STEP_SECONDS / self.beat_seconds).then_some(beats as usize);
        for (index, dancer) in self.dancers.iter_mut().enumerate() {
            let is_due = |beat: usize| beat == 0 || beat % BEATS_PER_DANCE == index % 2 * BEATS_PER_DANCE / 2;
            if self.is_dancing && beat.is_some_and(is_due) {
                dancer.dance(beats, self.beat_seconds);
            } else if self.is_happy && !self.is_dancing {
                dancer.eyes = Eyes::Happy;
            }
            dancer.idle(cx);
            if let Some(call) = dancer.answering_call(index as u8) {
                cx.play(call);
            }
        }
        self.age.step();
    }

    /// Pokes the dancer at `at`, if there is one. `path` is the height of the dancers' feet.
    pub fn poke(&mut self, at: Vec2, path: f32, width: f32) {
        let distance = |index: usize| at.distance(vec2(self.across(index, self.age.seconds(), width), path - 34.0));
        if let Some(index) = (0..self.dancers.len()).find(|&index| distance(index) < SPACING / 2.0) {
            self.dancers[index].poke();
        }
    }

    /// Returns how far across the screen a dancer is.
    /// The line moves one stride of a strut for each move, so that feet do not skate.
    fn across(&self, index: usize, time: f32, width: f32) -> f32 {
        let spacing = SPACING.max((width + 2.0 * WINGS) / DANCERS as f32);
        let stride = self.dancers[index].rig().clip(Move::Strut).stride.filter(|_| self.is_dancing).unwrap_or(0.0);
        let walked = stride * SCALE * time / (BEATS_PER_MOVE * self.beat_seconds);
        (index as f32 * spacing + walked + WINGS + 28.0).rem_euclid(DANCERS as f32 * spacing) - WINGS
    }

    /// Returns the clips on each dancer's head, body and legs.
    pub fn moves(&self) -> Vec<[Move; 3]> {
        let moves = |dancer: &Puppet| [Layer::Head, Layer::Body, Layer::Legs].map(|it| dancer.animator.playing(it));
        self.dancers.iter().map(moves).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>, path: f32) {
        let (time, width) = (self.age.now(cx), cx.layout.screen.width());
        for (index, dancer) in self.dancers.iter().enumerate() {
            let x = self.across(index, time, width);
            if x > width + WINGS {
                continue;
            }
            let feet = vec2(x, path + if index % 2 == 0 { 3.0 } else { 10.0 });
            dancer.draw_standing(canvas, Place::at(feet).scaled(SCALE), cx.ahead);
            let risen = (time * 0.5 + index as f32 * 0.37).fract();
            if self.is_dancing && index % 2 == 0 {
                let place = Place::at(vec2(x + 22.0, path - 96.0 - 26.0 * risen)).turned(0.2 * (time * 3.0).sin());
                canvas.faded(ease::hump(risen) * 2.0, |canvas| canvas.sprite(Art::Note, place));
            }
        }
    }
}
