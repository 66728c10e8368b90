//! Plays the tunes. It counts frames of output, so it keeps time however the game's own frames fall.

use super::fader::{Fader, SWITCH};
use super::ringing::Ringing;
use super::unheard;
use crate::dice::Dice;
use crate::sound::phrase::Note;
use crate::sound::recipe::Source;
use crate::sound::score::{Score, scores};
use crate::sound::{Ambience, Kit, Tune};
use kira::Frame;
use kira::command::CommandReader;
use kira::info::Info;
use kira::sound::Sound;

const MAX_NOTES: usize = 64;
/// The seconds in which one tune dies away under the next.
const HANDOVER: f32 = 0.3;
/// The gain of ducked music, which is -10 dB, and the seconds that it takes to get there.
const DUCKED: f32 = 0.316;
const DUCKING: f32 = 0.25;
/// The gain of hushed music, which is -26 dB, and the seconds that it takes to get there.
const HUSHED: f32 = 0.05;
const HUSHING: f32 = 0.08;
/// No two strokes are quite alike: each is up to this many decibels louder or softer.
const UNEVENNESS: f32 = 1.0;
/// What a note between beats gives up, in decibels, so that the beat is felt.
const OFF_BEAT: f32 = -1.5;

pub struct Band {
    scores: &'static [Score; 5],
    stated: CommandReader<Ambience>,
    restarts: CommandReader<()>,
    ambience: Ambience,
    performance: Option<Performance>,
    ringing: Ringing,
    switch: Fader,
    duck: Fader,
    hush: Fader,
}

/// A place in a tune.
struct Performance {
    tune: Tune,
    score: &'static Score,
    /// The next step, counted from the start through every repeat.
    step: usize,
    /// Frames until that step. The fraction is carried from step to step, so the tempo never drifts.
    until_step: f64,
    /// How many layers are playing, as it stood at the last bar line.
    layers: u8,
    dice: Dice,
}

impl Band {
    pub fn new(kit: &'static Kit, stated: CommandReader<Ambience>, restarts: CommandReader<()>) -> Self {
        Self {
            scores: scores(),
            stated,
            restarts,
            ambience: unheard(),
            performance: None,
            ringing: Ringing::new(kit, MAX_NOTES),
            switch: Fader::default(),
            duck: Fader::default(),
            hush: Fader::default(),
        }
    }

    fn take_orders(&mut self, dt: f64) {
        self.ambience = self.stated.read().unwrap_or(self.ambience);
        let playing = self.performance.as_ref().map(|performance| performance.tune);
        if self.restarts.read().is_some() || playing != self.ambience.tune {
            self.ringing.damp(HANDOVER, dt);
            self.performance = self.ambience.tune.map(|tune| Performance {
                tune,
                score: &self.scores[tune as usize],
                step: 0,
                until_step: 0.0,
                layers: 1,
                dice: Dice::new(tune as u64),
            });
        }
    }

    /// Adds the tune to `out`. Switched off, the band still counts, so that a dance is in step when it is switched on
    /// again.
    fn play(&mut self, mut out: &mut [Frame], dt: f64) {
        let Some(performance) = self.performance.as_mut().filter(|_| self.ambience.is_foreground) else {
            return self.ringing.add_to(out);
        };
        while !out.is_empty() {
            if performance.until_step < 1.0 {
                performance.take_step(self.ambience.layers, dt, |note| {
                    if self.ambience.music_on {
                        self.ringing.start(note, dt);
                    }
                });
            }
            let (now, later) = out.split_at_mut(out.len().min(performance.until_step as usize));
            self.ringing.add_to(now);
            performance.until_step -= now.len() as f64;
            out = later;
        }
    }
}

impl Performance {
    fn take_step(&mut self, layers: u8, dt: f64, mut play: impl FnMut(Note)) {
        let score = self.score;
        let (repeat, step) = (self.step / score.steps.len(), self.step % score.steps.len());
        if step.is_multiple_of(score.steps_per_bar) {
            self.layers = layers.max(1);
        }
        let (share, stress) = if step.is_multiple_of(2) { (score.swing, 0.0) } else { (1.0 - score.swing, OFF_BEAT) };
        let beat = 60.0 / f64::from(self.tune.beats_per_minute());
        for stroke in &score.steps[step] {
            let player = &score.players[stroke.player];
            let unevenness = self.dice.between(-UNEVENNESS, UNEVENNESS);
            let beats = f64::from(stroke.steps / 2) + share * f64::from(stroke.steps % 2);
            if player.layer <= self.layers {
                play(Note {
                    source: Source::Instrument(player.instruments[repeat % player.instruments.len()]),
                    pitch: stroke.pitch,
                    decibels: player.decibels + stroke.decibels + stress + unevenness,
                    pan: player.pan,
                    delay: stroke.delay,
                    length: (beats * beat) as f32,
                });
            }
        }
        self.step += 1;
        self.until_step += share * beat / dt;
    }
}

impl Sound for Band {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        self.take_orders(dt);
        let is_on = self.ambience.is_foreground && self.ambience.music_on;
        if !is_on && self.switch.is_shut() {
            self.ringing.clear();
        } else if is_on && self.ringing.is_empty() {
            self.switch.open();
        }
        out.fill(Frame::ZERO);
        self.play(out, dt);
        for frame in out {
            let ducking = self.duck.slide(self.ambience.is_ducked, dt as f32 / DUCKING);
            let hushing = self.hush.slide(self.ambience.is_hushed, dt as f32 / HUSHING);
            *frame *= 1.0 + (HUSHED - 1.0) * hushing;
            *frame *= self.switch.slide(is_on, dt as f32 / SWITCH) * (1.0 + (DUCKED - 1.0) * ducking);
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
