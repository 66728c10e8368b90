//! Plays everything that the Effects setting switches: cues, thinned out when they crowd, and the rope's swish.

use super::fader::{Fader, SWITCH};
use super::ringing::Ringing;
use super::swish::Swish;
use super::{MAX_WAITING, unheard};
use crate::sound::phrase::{self, Note};
use crate::sound::{Ambience, Cue, Kit};
use kira::Frame;
use kira::command::CommandReader;
use kira::info::Info;
use kira::sound::Sound;
use std::mem::{Discriminant, discriminant};
use std::sync::mpsc::Receiver;

/// The most notes that can ring together. Two of the longest hauls at once take 154.
const MAX_NOTES: usize = 192;
/// How many cues of a kind may wait behind one that has just started. Later ones would lag behind their pictures.
const LONGEST_LINE: u64 = 3;
/// The room kept for the kinds of cue that have only just sounded, which is more than a moment ever has.
const MAX_KINDS: usize = 64;
/// An offset far below hearing. Without it the reverb's tail dies into subnormal numbers, which are very slow.
const FLOOR: f32 = 1e-12;

pub struct Foley {
    stated: CommandReader<Ambience>,
    waiting: Receiver<Cue>,
    ambience: Ambience,
    /// Frames of output so far.
    now: u64,
    /// For each kind of cue heard lately, the frame at which another may start.
    turns: Vec<(Discriminant<Cue>, u64)>,
    ringing: Ringing,
    swish: Swish,
    switch: Fader,
}

impl Foley {
    pub fn new(kit: &'static Kit, stated: CommandReader<Ambience>, waiting: Receiver<Cue>) -> Self {
        Self {
            stated,
            waiting,
            ambience: unheard(),
            now: 0,
            turns: Vec::with_capacity(MAX_KINDS),
            ringing: Ringing::new(kit, MAX_NOTES),
            swish: Swish::new(),
            switch: Fader::default(),
        }
    }

    fn start(&mut self, cue: Cue, dt: f64) {
        let (kind, spacing) = (discriminant(&cue), (f64::from(phrase::spacing(cue)) / dt) as u64);
        let turn = self.turns.iter().find(|turn| turn.0 == kind).map_or(self.now, |turn| turn.1.max(self.now));
        if turn - self.now > LONGEST_LINE * spacing {
            return;
        }
        self.turns.retain(|turn| turn.0 != kind && turn.1 > self.now);
        self.turns.push((kind, turn + spacing));
        let wait = ((turn - self.now) as f64 * dt) as f32;
        phrase::perform(cue, |note| self.ringing.start(Note { delay: note.delay + wait, ..note }, dt));
    }
}

impl Sound for Foley {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        // Cues are taken before the ambience, which is sent first, so none is judged by an older one than its own.
        let was_idle = self.ringing.is_empty() && self.switch.is_shut();
        for _ in 0..MAX_WAITING {
            let Ok(cue) = self.waiting.try_recv() else { break };
            self.start(cue, dt);
        }
        self.ambience = self.stated.read().unwrap_or(self.ambience);
        let is_on = self.ambience.is_foreground && self.ambience.effects_on;
        if !is_on && self.switch.is_shut() {
            self.ringing.clear();
            self.swish.stop();
        } else if is_on && was_idle {
            self.switch.open();
        }

        out.fill(Frame::ZERO);
        self.ringing.add_to(out);
        self.swish.add_to(out, if is_on { self.ambience.finger_speed } else { 0.0 }, dt as f32);
        for frame in out.iter_mut() {
            *frame = *frame * self.switch.slide(is_on, dt as f32 / SWITCH) + Frame::from_mono(FLOOR);
        }
        self.now += out.len() as u64;
    }

    fn finished(&self) -> bool {
        false
    }
}
