//! The bot's one finger: no faster than a person's, and not quite steady. All that it does is a script.

use super::Skill;
use glam::Vec2;
use std::fmt::Arguments;
use sundown_roundup::dice::Dice;
use sundown_roundup::driver::Driver;
use sundown_roundup::screens::report::Report;
use sundown_roundup::script::Command;

/// The expert's speed, in points per second. With the wobble on top, it stays under 1,200.
const EXPERT_SPEED: f32 = 1100.0;
/// The milliseconds between touch samples.
const SAMPLE: u32 = 10;
/// How far the finger strays from its line, and how far the stray drifts in one sample, both in points.
const WOBBLE: f32 = 3.0;
const DRIFT: f32 = 0.45;

pub struct Finger {
    pub script: String,
    /// How long it has played.
    pub milliseconds: u64,
    pub at: Vec2,
    pub is_down: bool,
    driver: Driver,
    /// How far the finger moves, in points per sample.
    stride: f32,
    wobble: Vec2,
    dice: Dice,
}

impl Finger {
    pub fn new(skill: Skill) -> Self {
        let speed = if skill == Skill::Expert { EXPERT_SPEED } else { EXPERT_SPEED / 2.0 };
        Self {
            script: String::new(),
            milliseconds: 0,
            at: Vec2::new(195.0, 600.0),
            is_down: false,
            driver: Driver::in_memory(),
            stride: speed * SAMPLE as f32 / 1000.0,
            wobble: Vec2::ZERO,
            dice: Dice::new(1),
        }
    }

    /// Runs a line as it is written down, so that the script replays exactly.
    pub fn say(&mut self, line: Arguments<'_>) -> Result<(), String> {
        let line = format!("{line}\n");
        self.script.push_str(&line);
        Command::parse(&line)?.map_or(Ok(None), |command| self.driver.run(&command)).map(drop)
    }

    pub fn look(&mut self) -> Report {
        self.driver.app().report()
    }

    pub fn wait(&mut self, milliseconds: u32) -> Result<(), String> {
        self.milliseconds += u64::from(milliseconds);
        self.say(format_args!("wait {milliseconds}"))
    }

    /// Goes to the path, through the air if it is not down, and draws it.
    /// Returns what it saw `glance` milliseconds before the end.
    pub fn trace(&mut self, path: &[Vec2], glance: u32) -> Result<Report, String> {
        if !self.is_down {
            self.wait((self.at.distance(path[0]) / self.stride).ceil() as u32 * SAMPLE)?;
            (self.at, self.is_down) = (path[0], true);
            self.touch("down")?;
        }
        let samples = self.samples(path);
        let (early, late) = samples.split_at(samples.len().saturating_sub((glance / SAMPLE) as usize));
        self.draw(early)?;
        let seen = self.look();
        self.draw(late)?;
        Ok(seen)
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
        let Vec2 { x, y } = self.at + self.wobble;
        self.say(format_args!("{word} 1 {x:.1} {y:.1}"))
    }
}
