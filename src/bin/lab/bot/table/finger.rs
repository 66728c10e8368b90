//! The bot's one finger at a table: no faster than a person's, and not quite steady.

use crate::bot::Skill;
use crate::bot::phone::Phone;
use glam::Vec2;
use sundown_roundup::dice::Dice;
use sundown_roundup::screens::report::Report;

/// The expert's speed, in points per second. With the wobble on top, it stays under 1,200.
const EXPERT_SPEED: f32 = 1100.0;
/// The milliseconds between touch samples.
const SAMPLE: u32 = 10;
/// How far the finger strays from its line, and how far the stray drifts in one sample, both in points.
const WOBBLE: f32 = 3.0;
const DRIFT: f32 = 0.45;

pub struct Finger<'a> {
    phone: &'a mut Phone,
    pub at: Vec2,
    is_down: bool,
    /// How far the finger moves, in points per sample.
    stride: f32,
    wobble: Vec2,
    dice: Dice,
}

impl<'a> Finger<'a> {
    pub fn new(phone: &'a mut Phone, skill: Skill, seed: u64) -> Self {
        let speed = if skill == Skill::Expert { EXPERT_SPEED } else { EXPERT_SPEED / 2.0 };
        Self {
            phone,
            at: Vec2::new(195.0, 600.0),
            is_down: false,
            stride: speed * SAMPLE as f32 / 1000.0,
            wobble: Vec2::ZERO,
            dice: Dice::new(seed),
        }
    }

    pub fn look(&mut self) -> Report {
        self.phone.look()
    }

    pub fn wait(&mut self, milliseconds: u32) -> Result<(), String> {
        self.phone.wait(milliseconds)
    }

    /// Goes to the path, through the air if it is not down, and draws it.
    pub fn trace(&mut self, path: &[Vec2]) -> Result<(), String> {
        if !self.is_down {
            self.wait((self.at.distance(path[0]) / self.stride).ceil() as u32 * SAMPLE)?;
            (self.at, self.is_down) = (path[0], true);
            self.touch("down")?;
        }
        self.draw(&self.samples(path))
    }

    pub fn lift(&mut self) -> Result<(), String> {
        if std::mem::take(&mut self.is_down) { self.touch("up") } else { Ok(()) }
    }

    /// Returns points along the path, a stride apart, starting from where the finger is.
    fn samples(&self, path: &[Vec2]) -> Vec<Vec2> {
        let (mut samples, mut at, mut left) = (Vec::new(), self.at, self.stride);
        for &goal in path {
            while at.distance(goal) >= left {
                at += (goal - at).normalize() * left;
                samples.push(at);
                left = self.stride;
            }
            left -= at.distance(goal);
            at = goal;
        }
        samples.push(at);
        samples
    }

    fn draw(&mut self, samples: &[Vec2]) -> Result<(), String> {
        samples.iter().try_for_each(|&at| {
            self.at = at;
            self.wobble = (self.wobble + self.dice.direction() * DRIFT).clamp_length_max(WOBBLE);
            self.wait(SAMPLE)?;
            self.touch("move")
        })
    }

    fn touch(&mut self, word: &str) -> Result<(), String> {
        self.phone.touch(word, 1, self.at + self.wobble)
    }
}
