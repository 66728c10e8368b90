//! One finger, and what its recent movement says of it. Lengths are in points.

use crate::input::{ControlId, FingerId};
use glam::Vec2;
use std::time::Duration;

/// How long the glass may lose a finger that is still there.
const LONGEST_DROPOUT: Duration = Duration::from_millis(60);
/// How far from its course a lost finger may be found. Two fingertips cannot land closer together than this.
const OFF_COURSE: f32 = 28.0;
/// How much further a moving finger may be off its course for each second that it is lost, since it can speed up.
const SURGE: f32 = 600.0;
/// Speed is measured over at least this long, so that one noisy sample does not decide it.
const SPEED_SPAN: Duration = Duration::from_millis(6);
/// A finger that has not moved for this long when it lifts is heading nowhere.
const SPEED_LASTS: Duration = Duration::from_millis(50);
/// A finger that has not gone `STIR` within `STILLNESS` has stopped. A palm that creeps is slower than that.
const STIR: f32 = 5.0;
const STILLNESS: Duration = Duration::from_millis(150);
/// A finger that swiped and has been still for this long is a palm, and gives way even to a tap.
const ABANDONED: Duration = Duration::from_secs(1);
/// How far a finger must go to be swiping, and no longer tapping or resting.
const SWIPE_BEGINS: f32 = 14.0;
/// A path that is this much longer than the straight way between its ends is a drawing, and no press.
const WANDERING: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Screen,
    Button(ControlId),
    /// The finger landed while play was about to begin, and goes to the screen when play does.
    Waiting,
    /// The screen follows one finger, and is following another.
    Benched,
    /// What the finger landed on has gone.
    Nobody,
}

#[derive(Clone, Copy, Debug)]
struct Sample {
    at: Vec2,
    time: Duration,
}

#[derive(Clone, Copy, Debug)]
pub struct Finger {
    /// The name that screens know it by, which outlasts a dropout.
    pub id: FingerId,
    /// The platform's name for its latest contact.
    pub contact: FingerId,
    pub owner: Owner,
    pub landed: Vec2,
    /// Whether it landed on a game that had already ended.
    pub is_on_ended_game: bool,
    /// Where its present movement began.
    pub set_off: Vec2,
    /// When it left the glass, while it may yet come back.
    pub lifted: Option<Duration>,
    /// The last sample that moved it, and the one that its speed is measured from.
    latest: Sample,
    earlier: Sample,
    velocity: Vec2,
    stirred: Sample,
    /// The length of its path in strides too long to be a tremor, and where the last of those ended.
    travelled: f32,
    trodden: Vec2,
}

impl Finger {
    pub fn new(id: FingerId, contact: FingerId, at: Vec2, now: Duration) -> Self {
        let sample = Sample { at, time: now };
        Self {
            id,
            contact,
            owner: Owner::Nobody,
            landed: at,
            is_on_ended_game: false,
            set_off: at,
            lifted: None,
            latest: sample,
            earlier: sample,
            velocity: Vec2::ZERO,
            stirred: sample,
            travelled: 0.0,
            trodden: at,
        }
    }

    pub fn at(&self) -> Vec2 {
        self.latest.at
    }

    pub fn is_down(&self) -> bool {
        self.lifted.is_none()
    }

    pub fn move_to(&mut self, at: Vec2, now: Duration) {
        if at == self.at() {
            return;
        }
        self.latest = Sample { at, time: now };
        let span = now - self.earlier.time;
        if span >= SPEED_SPAN {
            (self.velocity, self.earlier) = ((at - self.earlier.at) / span.as_secs_f32(), self.latest);
        }
        if at.distance(self.stirred.at) >= STIR {
            if self.has_stopped(now) {
                self.set_off = self.stirred.at;
            }
            self.stirred = self.latest;
        }
        if at.distance(self.trodden) >= SWIPE_BEGINS {
            (self.travelled, self.trodden) = (self.travelled + at.distance(self.trodden), at);
        }
    }

    /// Whether it has been off the glass for too long to come back.
    pub fn is_gone(&self, now: Duration) -> bool {
        self.lifted.is_some_and(|lifted| now - lifted > LONGEST_DROPOUT)
    }

    /// Returns how far a new contact is from where this finger was heading, if it can be the same finger.
    ///
    /// The finger may have turned back, doubled its speed or turned by 60 degrees. A real dropout lasts at least a
    /// sample, so a contact in the same instant as the lift is another finger.
    pub fn distance_off_course(&self, at: Vec2, now: Duration) -> Option<f32> {
        let lifted = self.lifted.filter(|&lifted| lifted < now && !self.is_gone(now))?;
        let is_moving = lifted - self.latest.time <= SPEED_LASTS && self.stirred.at != self.landed;
        let seconds = if is_moving { (now - self.latest.time).as_secs_f32() } else { 0.0 };
        let (unseen, reach) = (self.velocity * seconds, OFF_COURSE + SURGE * seconds);
        let has_turned_back = at.distance(self.at()) <= reach + unseen.length() / 2.0;
        Some(at.distance(self.at() + unseen)).filter(|&off| off <= reach + unseen.length() || has_turned_back)
    }

    fn has_stopped(&self, now: Duration) -> bool {
        now - self.stirred.time > STILLNESS
    }

    /// Whether a screen that follows this finger should follow `other` instead. One that has stopped gives way to one
    /// that moves.
    pub fn gives_way_to(&self, other: &Self, now: Duration) -> bool {
        let is_idle = !self.is_down() || !self.has_swiped() || now - self.stirred.time > ABANDONED;
        is_idle || (self.has_stopped(now) && other.is_swiping(now))
    }

    /// Whether it has ever gone further than a tap does.
    pub fn has_swiped(&self) -> bool {
        self.travelled > 0.0
    }

    /// Whether it is moving now, and has come some way since it last stopped.
    pub fn is_swiping(&self, now: Duration) -> bool {
        !self.has_stopped(now) && self.at().distance(self.set_off) >= SWIPE_BEGINS
    }

    pub fn has_wandered(&self) -> bool {
        self.travelled > self.at().distance(self.landed) + WANDERING
    }
}
