//! The notes that are sounding or about to, in a store of fixed size.

use crate::anim::ease::smooth;
use crate::sound::kit::Kit;
use crate::sound::phrase::Note;
use crate::sound::synth::RATE;
use kira::Frame;

pub struct Ringing {
    kit: &'static Kit,
    notes: Vec<Sounding>,
    most: usize,
}

struct Sounding {
    wave: &'static [f32],
    /// The place that playing has reached, in points of the wave.
    place: f64,
    /// The speed, in points of the wave per frame of output.
    speed: f64,
    gains: Frame,
    /// Frames until the note starts.
    wait: usize,
    /// Frames from the note's start until it is damped.
    hold: usize,
    /// What is left of the note, from 1 while it is undamped to 0 when it is over.
    life: f32,
    /// What each damped frame takes from `life`.
    damping: f32,
}

impl Ringing {
    pub fn new(kit: &'static Kit, most: usize) -> Self {
        Self { kit, notes: Vec::with_capacity(most), most }
    }

    /// Starts a note. With no room it is dropped: among so many it is not missed, whereas one cut short would click.
    /// `dt` is the seconds in a frame of output.
    pub fn start(&mut self, note: Note, dt: f64) {
        let Some(sample) = self.kit.nearest(note.source, note.pitch) else { return };
        let Some(wave) = sample.wave().filter(|_| self.notes.len() < self.most) else { return };
        let recipe = &sample.recipe;
        let transposition = note.pitch.map_or(1.0, |pitch| pitch.hertz() / recipe.root.hertz());
        let (gain, pan) = (libm::exp10f(note.decibels / 20.0), note.pan.clamp(-1.0, 1.0));
        let frames = |seconds: f32| (f64::from(seconds) / dt).round() as usize;
        self.notes.push(Sounding {
            wave,
            place: 0.0,
            speed: f64::from(transposition * RATE) * dt,
            gains: Frame::new((1.0 - pan).sqrt(), (1.0 + pan).sqrt()) * gain,
            wait: frames(note.delay),
            hold: recipe.damping.map_or(usize::MAX, |_| frames(note.length)),
            life: 1.0,
            damping: recipe.damping.map_or(0.0, |seconds| dt as f32 / seconds),
        });
    }

    /// Fades out what is sounding within `seconds`, and forgets what has not started.
    pub fn damp(&mut self, seconds: f32, dt: f64) {
        self.notes.retain(|note| note.wait == 0);
        for note in &mut self.notes {
            (note.hold, note.damping) = (0, note.damping.max(dt as f32 / seconds));
        }
    }

    /// Stops dead, which is safe only behind a shut fader.
    pub fn clear(&mut self) {
        self.notes.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.notes.is_empty()
    }

    pub fn add_to(&mut self, out: &mut [Frame]) {
        self.notes.retain_mut(|note| {
            note.add_to(out);
            !note.is_over()
        });
    }
}

impl Sounding {
    fn is_over(&self) -> bool {
        self.life <= 0.0 || self.place as usize + 4 > self.wave.len()
    }

    fn add_to(&mut self, out: &mut [Frame]) {
        let waited = self.wait.min(out.len());
        self.wait -= waited;
        for frame in &mut out[waited..] {
            if self.is_over() {
                return;
            }
            let index = self.place as usize;
            let before = if index == 0 { 0.0 } else { self.wave[index - 1] };
            let around = [before, self.wave[index], self.wave[index + 1], self.wave[index + 2]];
            let point = between(around, (self.place - index as f64) as f32) * smooth(self.life);
            frame.left += self.gains.left * point;
            frame.right += self.gains.right * point;
            self.place += self.speed;
            match self.hold {
                0 => self.life -= self.damping,
                _ => self.hold -= 1,
            }
        }
    }
}

/// Returns the Catmull-Rom curve through four points, at `share` of the way from the second to the third.
#[inline]
fn between([a, b, c, d]: [f32; 4], share: f32) -> f32 {
    b + 0.5 * share * (c - a + share * (2.0 * a - 5.0 * b + 4.0 * c - d + share * (3.0 * (b - c) + d - a)))
}
