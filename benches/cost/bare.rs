//! The app with nothing round it, so that whatever a frame costs is the game's own. The tests of cost use it too.

use glam::{Vec2, vec2};
use std::f32::consts::TAU;
use std::path::Path;
use std::time::Duration;
use sundown_roundup::app::{App, Launch, Requests};
use sundown_roundup::content::{Level, MAX_ANIMALS};
use sundown_roundup::dice::Dice;
use sundown_roundup::input::{Event, Input, MAX_FINGERS, Phase, Timed, Touch, Viewport};
use sundown_roundup::save::{Opened, Save};

/// A phone's screen of 1170 x 2532 pixels.
const PHONE: Viewport = Viewport { size: vec2(390.0, 844.0), scale: 3.0, insets: [47.0, 0.0, 34.0, 0.0] };
pub const FRAMES_PER_SECOND: usize = 120;
pub const BUSIEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/cost/busiest.ron");
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND as u64);

pub struct Bare {
    pub app: App,
    events: Vec<Timed>,
}

impl Bare {
    pub fn launched(save: Save) -> Self {
        let launch = Launch { viewport: PHONE, opened: Opened { save, ..Opened::default() }, ..Launch::default() };
        Self { app: App::new(launch), events: Vec::new() }
    }

    /// Launches the app, opens `name`, and runs its first frame, in which it saves.
    pub fn opened(name: &str) -> Self {
        let mut bare = Self::launched(Save::default());
        bare.settle();
        bare.open(name);
        let _ = bare.frame();
        bare
    }

    /// Opens a screen, a built-in game or a level's file.
    pub fn open(&mut self, name: &str) {
        if !self.app.open(name) {
            self.app.open_level(Level::from_file(Path::new(name)).unwrap());
        }
    }

    pub fn settle(&mut self) {
        while self.app.settling().is_some() {
            let _ = self.advance();
        }
    }

    /// Queues an event. `share` is how far through the next frame it happens.
    pub fn send(&mut self, event: Event, share: f32) {
        self.events.push(Timed { after: FRAME.mul_f32(share), event });
    }

    /// Returns where the animals stand, in points.
    pub fn animals(&mut self) -> Vec<Vec2> {
        self.app.report().round.iter().flat_map(|round| &round.animals).map(|animal| animal.at).collect()
    }

    /// Takes every finger off the field until it is full, since no animal arrives under a rope.
    pub fn refill(&mut self) {
        (0..MAX_FINGERS).for_each(|finger| self.touch(finger, Phase::Cancel, Vec2::ZERO, 0.0));
        let is_full = (0..40).any(|_| {
            (0..FRAMES_PER_SECOND / 2).for_each(|_| drop(self.advance()));
            self.animals().len() >= MAX_ANIMALS
        });
        assert!(is_full, "only {} animals came", self.animals().len());
    }

    pub fn touch(&mut self, finger: usize, phase: Phase, at: Vec2, share: f32) {
        self.send(Event::from(Touch { finger: finger as u64, phase, at }), share);
    }

    /// Runs a frame without drawing its picture.
    pub fn advance(&mut self) -> Requests {
        let requests = self.app.frame(&Input { elapsed: FRAME, viewport: PHONE, events: &self.events });
        self.events.clear();
        requests
    }

    pub fn frame(&mut self) -> Requests {
        let requests = self.advance();
        std::hint::black_box(self.app.picture());
        requests
    }
}

/// Fingers that ring one animal after another, each sampled twice a frame.
pub struct Roping {
    fingers: Vec<Ring>,
    dice: Dice,
}

#[derive(Clone, Copy, Default)]
struct Ring {
    centre: Vec2,
    radius: f32,
    /// How many turns the finger has gone round, and how many it will go before it lifts.
    turns: f32,
    last_turn: f32,
}

impl Ring {
    /// Returns where the finger is. It spirals and drifts, so that it crosses itself as a real finger does.
    fn tip(self) -> Vec2 {
        self.centre + Vec2::from_angle(self.turns * TAU) * self.radius + vec2(9.0, -12.0) * self.turns
    }
}

impl Roping {
    /// Each finger's speed, in points per second.
    const SPEED: f32 = 700.0;

    pub fn new(fingers: usize, seed: u64) -> Self {
        Self { fingers: vec![Ring::default(); fingers], dice: Dice::new(seed) }
    }

    /// Queues one frame's touches.
    pub fn touch(&mut self, bare: &mut Bare) {
        for share in [0.25, 0.75] {
            for (finger, ring) in self.fingers.iter_mut().enumerate() {
                if ring.turns < ring.last_turn {
                    ring.turns += Self::SPEED / (2 * FRAMES_PER_SECOND) as f32 / (TAU * ring.radius);
                    bare.touch(
                        finger,
                        if ring.turns < ring.last_turn { Phase::Move } else { Phase::Up },
                        ring.tip(),
                        share,
                    );
                } else {
                    // Most rings go anywhere, or the field would not stay full.
                    let aim = (self.dice.pick(4) == 0).then(|| bare.animals()).and_then(|all| all.get(finger).copied());
                    let centre = aim.unwrap_or(self.dice.within(vec2(60.0, 220.0), vec2(330.0, 720.0)));
                    let (radius, last_turn) = (self.dice.between(30.0, 75.0), self.dice.between(1.2, 2.5));
                    *ring = Ring { centre, radius, turns: 0.0, last_turn };
                    bare.touch(finger, Phase::Down, ring.tip(), share);
                }
            }
        }
    }
}

/// One finger that aims and shoots, over and over.
#[derive(Default)]
pub struct Potting {
    frames: usize,
    pull: [Vec2; 2],
}

impl Potting {
    /// Queues one frame's touches.
    pub fn touch(&mut self, bare: &mut Bare) {
        let (shot, frame) = (self.frames / 600, self.frames % 600);
        self.frames += 1;
        if frame == 0 {
            self.pull = bare.app.report().pool.map_or(self.pull, |pool| pool.pull);
        }
        let aim = vec2(195.0, 400.0) + Vec2::from_angle(shot as f32 * 2.0 + frame as f32 * 0.01) * 110.0;
        let pull = self.pull[0].lerp(self.pull[1], (frame as f32 - 70.0) / 50.0);
        match frame {
            0 => bare.touch(0, Phase::Down, aim, 0.5),
            1..60 => bare.touch(0, Phase::Move, aim, 0.5),
            60 => bare.touch(0, Phase::Up, aim, 0.5),
            70 => bare.touch(0, Phase::Down, pull, 0.5),
            71..120 => bare.touch(0, Phase::Move, pull, 0.5),
            120 => bare.touch(0, Phase::Up, pull, 0.5),
            _ => {}
        }
    }
}
