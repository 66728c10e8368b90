//! Made-up hands, and made-up devices with known faults that sense them.

use crate::player::*;
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};
use std::ops::Range;
use std::rc::Rc;
use sundown_roundup::dice::Dice;
use sundown_roundup::tester::Findings;

const SCREEN: Vec2 = vec2(390.0, 844.0);
pub const LEFT: Vec2 = vec2(110.0, 450.0);
pub const RIGHT: Vec2 = vec2(280.0, 450.0);
pub const MIDDLE: Vec2 = vec2(195.0, 450.0);

/// Where a finger really is. Times are in milliseconds from the start of its gesture.
#[derive(Clone)]
pub struct Finger {
    pub down: Range<f32>,
    pub path: Rc<dyn Fn(f32) -> Vec2>,
    /// The word that ends it: `up`, `cancel`, or none if it stays down.
    pub ending: &'static str,
}

impl Finger {
    /// `path` is given the share of its time that has gone.
    pub fn new(down: Range<f32>, path: impl Fn(f32) -> Vec2 + 'static) -> Self {
        let (start, length) = (down.start, down.end - down.start);
        Self { down, path: Rc::new(move |time| path(((time - start) / length).clamp(0.0, 1.0))), ending: "up" }
    }

    pub fn still(down: Range<f32>, at: Vec2) -> Self {
        Self::new(down, move |_| at)
    }

    pub fn line(down: Range<f32>, from: Vec2, to: Vec2) -> Self {
        Self::new(down, move |share| from.lerp(to, share))
    }

    pub fn circle(down: Range<f32>, centre: Vec2, radius: f32, turns: f32) -> Self {
        Self::new(down, move |share| centre + Vec2::from_angle(share * turns * TAU) * radius)
    }

    /// One side of a hug, which goes down the screen.
    pub fn half_hug(down: Range<f32>, side: f32) -> Self {
        Self::new(down, move |share| {
            MIDDLE + vec2(side * (16.0 + 70.0 * (share * PI).sin()), -90.0 * (share * PI).cos())
        })
    }

    /// Has it rest where it starts and ends, for all the rest of this longer time.
    pub fn lingering(self, down: Range<f32>) -> Self {
        Self { down, ..self }
    }

    pub fn ending(self, ending: &'static str) -> Self {
        Self { ending, ..self }
    }

    /// Adds the slow waver of a hand.
    pub fn wavering(self, points: f32, phase: f32) -> Self {
        let path = self.path.clone();
        Self { path: Rc::new(move |time| path(time) + Vec2::from_angle(phase + time / 170.0) * points), ..self }
    }
}

#[derive(Clone)]
pub struct Device {
    pub hertz: f32,
    /// How far every sample is off, in a direction of its own.
    pub jitter: f32,
    /// The time in each gesture for which it sends nothing, and the time for which it loses every finger.
    pub stall: Range<f32>,
    pub dropout: Range<f32>,
    pub is_dead_at: fn(Vec2) -> bool,
    /// The time in each gesture from which two fingers have each other's ids.
    pub swaps_from: f32,
    pub most_fingers: usize,
    /// Whether it stamps its samples in whole milliseconds and delivers them once a frame, as Android does.
    pub is_batched: bool,
    /// The age of the newest sample as each frame is handed over.
    pub lag: f32,
    pub clock: f32,
    pub dice: Dice,
}

impl Default for Device {
    fn default() -> Self {
        Self {
            hertz: 120.0,
            jitter: 0.1,
            stall: 0.0..0.0,
            dropout: 0.0..0.0,
            is_dead_at: |_| false,
            swaps_from: f32::MAX,
            most_fingers: 10,
            is_batched: true,
            lag: 14.0,
            clock: 0.0,
            dice: Dice::new(5),
        }
    }
}

impl Device {
    /// Returns the script of what it senses of a gesture.
    pub fn sense(&mut self, fingers: &[Finger]) -> String {
        const FRAME: f32 = 1000.0 / 60.0;
        let (period, end) = (1000.0 / self.hertz, fingers.iter().map(|finger| finger.down.end).fold(0.0, f32::max));
        let (mut script, mut played, mut known) = (String::new(), 0.0, vec![None; fingers.len()]);
        let does_swap = fingers.len() == 2 && fingers.iter().all(|finger| finger.down.contains(&self.swaps_from));
        for time in (0..).map(|tick| tick as f32 * period).take_while(|&time| time < end + 2.0 * period) {
            let due = if self.is_batched { (time / FRAME).ceil() * FRAME } else { time };
            if due > played {
                script += &format!("lag {}\nwait {}\n", self.lag, due - std::mem::replace(&mut played, due));
            }
            let stamp = if self.is_batched { format!(" {}", (self.clock + time).floor()) } else { String::new() };
            for (index, finger) in fingers.iter().enumerate().filter(|_| !self.stall.contains(&time)) {
                let (is_there, at) = (finger.down.contains(&time), (finger.path)(time));
                let has_room = known[index].is_some() || known.iter().flatten().count() < self.most_fingers;
                let is_sensed = is_there && has_room && !self.dropout.contains(&time) && !(self.is_dead_at)(at);
                let at = is_sensed.then(|| at + self.dice.direction() * self.jitter);
                let id = if time >= self.swaps_from && does_swap { 1 - index } else { index };
                match (std::mem::replace(&mut known[index], at), at) {
                    (before, Some(Vec2 { x, y })) if before != at => {
                        let word = if before.is_some() { "move" } else { "down" };
                        script += &format!("{word} {id} {x} {y} 0.4 22 finger{stamp}\n");
                    }
                    (Some(Vec2 { x, y }), None) if is_there || finger.ending == "up" => {
                        script += &format!("up {id} {x} {y} - - finger{stamp}\n");
                    }
                    (Some(_), None) if finger.ending == "cancel" => script += &format!("cancel {id}\n"),
                    _ => {}
                }
            }
        }
        self.clock += played + 2000.0;
        script
    }

    /// Returns the script of the whole check, the two trials and a painted grid, by a hand that makes no mistake.
    pub fn examination(&mut self) -> String {
        let mut script = "open touch-test\ntap Check\n".to_owned();
        for step in 0..STEPS {
            script += &format!("{}{}wait 1500\n", self.sense(&right_gesture(step)), after_gesture(step));
        }
        let trials =
            [Finger::still(0.0..2300.0, LEFT), Finger::line(0.0..2500.0, vec2(60.0, 250.0), vec2(150.0, 640.0))];
        script += "tap Fingers\ntap Steady\n";
        trials.into_iter().for_each(|trial| script += &format!("{}wait 600\n", self.sense(&[trial])));
        script += "tap Grid\n";
        for row in (0..23).map(|row| row as f32) {
            let ends = [1.0, SCREEN.x - 1.0].map(|x| vec2(x, (row + 0.5) * SCREEN.y / 23.0));
            script += &format!("{}wait 600\n", self.sense(&[Finger::line(0.0..900.0 + 23.0 * row, ends[0], ends[1])]));
        }
        script
    }

    pub fn findings(mut self) -> Findings {
        Player::new(&format!("rate 10\n{}", self.examination())).findings()
    }
}

pub const STEPS: usize = 12;

/// Returns the gesture that a step asks for.
pub fn right_gesture(step: usize) -> Vec<Finger> {
    let swipe = |from: Vec2, by: Vec2| vec![Finger::line(0.0..300.0, from, from + by * 150.0)];
    match step {
        0 => vec![Finger::still(0.0..90.0, LEFT)],
        1 => vec![Finger::still(0.0..2000.0, LEFT), Finger::still(600.0..700.0, RIGHT)],
        2 => vec![Finger::circle(0.0..1200.0, LEFT, 60.0, 1.1), Finger::circle(0.0..1200.0, RIGHT, 60.0, -1.1)],
        3 => vec![Finger::circle(0.0..600.0, MIDDLE, 80.0, 1.1)],
        4 => (0..5).map(|finger| Finger::still(0.0..400.0, vec2(50.0 + 70.0 * finger as f32, 400.0))).collect(),
        5 => vec![Finger::still(0.0..900.0, LEFT).ending("")],
        6 => vec![Finger::half_hug(0.0..900.0, -1.0), Finger::half_hug(0.0..900.0, 1.0)],
        7 => vec![Finger::still(0.0..1900.0, vec2(60.0, 600.0)), Finger::circle(500.0..1500.0, RIGHT, 60.0, 1.1)],
        8 => swipe(vec2(3.0, 420.0), Vec2::X),
        9 => swipe(vec2(387.0, 420.0), Vec2::NEG_X),
        10 => swipe(vec2(195.0, 841.0), Vec2::NEG_Y),
        _ => swipe(vec2(195.0, 3.0), Vec2::Y),
    }
}

/// Returns what must follow a step's gesture.
pub fn after_gesture(step: usize) -> &'static str {
    if step == 5 { "suspend\nresume\n" } else { "" }
}

impl Player {
    pub fn findings(&mut self) -> Findings {
        self.0.app().findings()
    }
}
