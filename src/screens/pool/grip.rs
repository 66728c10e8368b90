//! One finger's hold on one control, and where that finger meant to be when it lifted.

use crate::input::FingerId;
use glam::Vec2;

/// A fingertip rolls as it leaves the glass. A movement of less than `ROLL` layout units, within `INSTANT` steps of the
/// lift, is taken to be such a roll.
pub const ROLL: f32 = 16.0;
const INSTANT: u32 = 6;
/// A finger that never goes this many layout units from where it landed is a tap, or is only resting.
const TAP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// The aim points at the finger.
    Point,
    /// The finger took hold of the guide's line, and turns it from where it was.
    Line,
    /// The finger took hold of the sling or the ball in it, and has yet to show whether it will draw it or turn it.
    Sling,
    /// The finger swings the sling round, and so turns the aim from where it was.
    Swing,
    /// The finger draws the sling straight back.
    Pouch,
    /// The finger landed on the green while the sling was drawn, and turns the aim only a little.
    Trim,
    /// The finger landed on this burrow. A tap calls it, and a drag aims.
    Burrow(usize),
    Wheel,
    Handle,
    CueBall,
    Spin,
    Lasso,
    /// The finger landed while there was only watching to do, and speeds play up.
    Hurry,
    Nothing,
}

/// What a hold changes. Only one finger at a time has a say in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Aim,
    Power,
    Spin,
    Lasso,
}

impl Hold {
    pub fn job(self) -> Option<Job> {
        match self {
            Self::Point | Self::Line | Self::Sling | Self::Swing | Self::Trim => Some(Job::Aim),
            Self::Burrow(_) | Self::Wheel | Self::CueBall => Some(Job::Aim),
            Self::Handle | Self::Pouch => Some(Job::Power),
            Self::Spin => Some(Job::Spin),
            Self::Lasso => Some(Job::Lasso),
            Self::Hurry | Self::Nothing => None,
        }
    }
}

/// Whether a finger has its say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Working,
    /// Another finger had the job when this one landed. This one takes it over by moving or by tapping.
    Waiting,
    /// Another finger moved while this one rested, as a palm does. This one can come back only by moving.
    Resting,
}

#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub finger: FingerId,
    pub hold: Hold,
    pub standing: Standing,
    /// Where the finger landed, or where it lay when another last took its job.
    pub landed: Vec2,
    /// The offset from the finger to the middle of a ball in hand, so that the ball does not jump under it.
    pub offset: Vec2,
    /// Whether it landed together with another finger. Such fingers are a palm or a pinch, and must not shoot.
    pub is_crowded: bool,
    /// The farthest that the finger has been from `landed`.
    strayed: f32,
    /// Where the finger's last stride ended.
    stride_end: Vec2,
    /// How long the finger has been down, in steps.
    age: u32,
    /// Where the finger is now, and where it was as each of the last few steps began.
    trail: [Vec2; INSTANT as usize + 1],
}

impl Grip {
    pub fn new(finger: FingerId, hold: Hold, at: Vec2, offset: Vec2) -> Self {
        Self {
            finger,
            hold,
            standing: Standing::Working,
            landed: at,
            offset,
            is_crowded: false,
            strayed: 0.0,
            stride_end: at,
            age: 0,
            trail: [at; INSTANT as usize + 1],
        }
    }

    pub fn at(&self) -> Vec2 {
        self.trail[0]
    }

    pub fn has_just_landed(&self) -> bool {
        self.age <= INSTANT
    }

    pub fn is_tap(&self) -> bool {
        self.strayed < TAP
    }

    /// Whether it is a tap by the looser measure that suits a target as large as a button.
    pub fn is_shaky_tap(&self) -> bool {
        self.strayed < ROLL
    }

    /// Returns the job that the finger has a say in now.
    pub fn job(&self) -> Option<Job> {
        self.hold.job().filter(|_| self.standing == Standing::Working)
    }

    pub fn step(&mut self) {
        self.age = self.age.saturating_add(1);
        self.trail.copy_within(..INSTANT as usize, 1);
    }

    /// Moves the finger to `at`, and returns whether that ends a stride, which is farther than a resting finger sways.
    pub fn move_to(&mut self, at: Vec2) -> bool {
        (self.trail[0], self.strayed) = (at, self.strayed.max(at.distance(self.landed)));
        let has_stridden = at.distance(self.stride_end) >= TAP;
        if has_stridden {
            self.stride_end = at;
        }
        has_stridden
    }

    /// Makes the finger rest, as if it had landed where it now lies.
    pub fn give_way(&mut self) {
        self.offset += self.landed - self.at();
        (self.standing, self.landed, self.stride_end, self.strayed) = (Standing::Resting, self.at(), self.at(), 0.0);
    }

    /// Forgets the way that the finger came, now that it is back at `at` after a lift. That lift's roll was no roll,
    /// and the next lift must not go back to before it.
    pub fn come_back(&mut self, at: Vec2) {
        self.trail[1..].fill(at);
    }

    /// Returns where a finger that lifted at `at` was before it rolled.
    pub fn before_lift(&self, at: Vec2) -> Vec2 {
        self.trail.into_iter().take_while(|earlier| earlier.distance(at) < ROLL).last().unwrap_or(at)
    }
}
