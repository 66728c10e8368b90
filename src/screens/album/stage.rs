//! The animal on the open card, which watches a finger, answers pokes and dances.

use super::card;
use super::layout::CardLayout;
use super::sitter::Sitter;
use crate::anim::ease;
use crate::content::Move;
use crate::input::STEP_SECONDS;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::save::Save;
use crate::screens::puppet::Puppet;
use crate::screens::{Age, DrawContext, UpdateContext};
use crate::sound::{Cue, Tune};
use glam::{Vec2, vec2};

pub const TUNE: Tune = Tune::Spring;
/// A dance is mixed anew after this many beats.
const BEATS_PER_DANCE: f32 = 4.0;
const TURN_SECONDS: f32 = 0.28;

pub struct Stage {
    sitter: Sitter,
    puppet: Puppet,
    /// Who was there before, and how long ago the card was turned.
    turned: Option<(Sitter, Age)>,
    /// How long the dance has gone on, or `None` while there is none.
    dance: Option<Age>,
    /// How many pokes this sitter has answered.
    answers: u32,
}

impl Stage {
    pub fn new(sitter: Sitter) -> Self {
        Self { sitter, puppet: sitter.puppet(), turned: None, dance: None, answers: 0 }
    }

    pub fn sitter(&self) -> Sitter {
        self.sitter
    }

    pub fn is_dancing(&self) -> bool {
        self.dance.is_some()
    }

    pub fn answers(&self) -> u32 {
        self.answers
    }

    /// Returns the clips on the animal's head, body, legs and whole layers.
    pub fn clips(&self) -> [Move; 4] {
        self.puppet.clips()
    }

    /// Brings on another sitter. A dance carries on with that one, if it is known.
    pub fn turn_to(&mut self, sitter: Sitter, save: &Save) {
        if sitter != self.sitter {
            let dance = self.dance.filter(|_| sitter.is_known(save));
            *self = Self { turned: Some((self.sitter, Age::default())), dance, ..Self::new(sitter) };
            if let Some(beats) = self.beats() {
                self.puppet.dance(beats, TUNE.beat_seconds());
            }
        }
    }

    fn beats(&self) -> Option<f32> {
        self.dance.map(|age| age.seconds() / TUNE.beat_seconds())
    }

    pub fn poke(&mut self, cx: &mut UpdateContext<'_>) {
        self.puppet.poke();
        cx.requests.haptic_tick = true;
    }

    pub fn rest(&mut self) {
        if self.dance.take().is_some() {
            self.puppet.stand(0.3);
        }
    }

    pub fn toggle_dance(&mut self, cx: &mut UpdateContext<'_>) {
        if self.is_dancing() {
            self.rest();
        } else {
            self.dance = Some(Age::default());
            self.puppet.dance(0.0, TUNE.beat_seconds());
            cx.play(Cue::FromTheTop);
        }
    }

    /// Takes a step. `to_finger` is the way from the animal's eyes to the finger that it watches, in layout units.
    pub fn step(&mut self, to_finger: Option<Vec2>, cx: &mut UpdateContext<'_>) {
        self.turned.iter_mut().for_each(|(_, age)| age.step());
        if !self.sitter.is_known(cx.save()) {
            return;
        }
        let look = to_finger.map_or(Vec2::ZERO, |way| (way / 90.0).clamp_length_max(1.0));
        self.puppet.gaze = self.puppet.gaze.lerp(look, 0.15);
        self.puppet.is_at_ease = to_finger.is_none() && !self.puppet.is_answering();
        if self.is_dancing() {
            self.puppet.wake();
            self.puppet.step();
        } else {
            self.puppet.idle(cx);
        }
        self.keep_dancing();
        if let Some(call) = self.puppet.answering_call(self.answers as u8) {
            cx.play(call);
            self.answers += 1;
        }
    }

    fn keep_dancing(&mut self) {
        self.dance.iter_mut().for_each(Age::step);
        let beats_per_step = STEP_SECONDS / TUNE.beat_seconds();
        if let Some(beats) = self.beats().filter(|&beats| beats > 1.0 && beats % BEATS_PER_DANCE < beats_per_step) {
            self.puppet.dance(beats, TUNE.beat_seconds());
        }
    }

    /// Draws the whole card.
    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &CardLayout, cx: &DrawContext<'_>) {
        let (sitter, scale, feet) = (self.sitter, layout.scale(), layout.feet());
        let (before, turned) = self.turned.map_or((sitter, 1.0), |(before, age)| (before, age.now(cx) / TURN_SECONDS));
        card::draw(canvas, layout, before.ground(cx.save).mixed(sitter.ground(cx.save), turned));
        card::write(canvas, layout, sitter.words(cx.save));

        let grown = if cx.is_calm() { 1.0 } else { ease::lerp(0.6, 1.0, ease::pop(turned)) };
        let ahead = if sitter.is_known(cx.save) { cx.ahead } else { 0.0 };
        self.puppet.draw_as(canvas, Place::at(feet).scaled(scale * grown), ahead, sitter.tinting(cx.save));
        if !sitter.is_known(cx.save) {
            canvas.write("?", feet - Vec2::Y * 70.0 * scale, Lettering::heading(54.0 * scale.min(1.0) * grown));
        } else if let Some(dance) = self.dance {
            let time = dance.breeze(cx);
            for (note, x) in [-108.0, 112.0, -84.0].into_iter().enumerate() {
                let risen = (time * 0.45 + note as f32 / 3.0 + 0.15).fract();
                let at = feet + vec2(x + 6.0 * (risen * 9.0).sin(), -130.0 - 90.0 * risen) * scale;
                let tint = colour::INK.faded((ease::hump(risen) * 2.0).min(dance.seconds() * 4.0));
                canvas.tinted(Art::IconNote, Place::at(at).scaled(scale).turned(0.2 * (risen * 9.0).cos()), tint);
            }
        }
    }
}
