//! A clip: how some of a rig's bones move over time. `docs/animation.md` describes the files.

use serde::{Deserialize, Serialize};

/// The names that screens play clips by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Move {
    /// Names no bone, and so leaves them all to other layers.
    Rest,

    // For the legs.
    Stand,
    /// The tell before a walk.
    Ready,
    Walk,
    Run,
    Strut,
    Hop,
    Dance,

    // For the body.
    Breathe,
    /// This and the next are an animal's two idle habits.
    Graze,
    Fidget,
    Startle,
    /// Held in a knot.
    Rejoice,
    /// At a treat.
    Beg,
    Sway,
    Shimmy,
    Flourish,

    // For the head.
    Look,
    Raspberry,
    Nod,
    Wag,
    Sing,

    // For the whole animal.
    Leap,
    Poke,
    /// On ice.
    Skid,
    Nap,
    /// The tell before an act.
    WindUp,
    /// What its rule has it do: the roar, the bristling or the charge.
    Act,
    Curl,
}

impl Move {
    pub fn named(name: &str) -> Option<Self> {
        ron::from_str(name).ok()
    }

    pub fn name(self) -> String {
        format!("{self:?}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Eyes {
    Open,
    Happy,
    Shut,
    Wide,
    Cross,
}

impl Eyes {
    /// The parts that show them, in order. A rig that lacks one shows its plain `eyes`.
    pub(super) const PARTS: [&str; 5] = ["eyes-open", "eyes-happy", "eyes-shut", "eyes-wide", "eyes-cross"];
}

pub struct Clip {
    pub seconds: f32,
    /// Whether it starts again at its end, rather than holding its last pose.
    pub repeats: bool,
    /// How far one play carries the animal, in the art's units, if it is a gait.
    pub stride: Option<f32>,
    /// Each with the index of its bone.
    pub tracks: Vec<(usize, Track)>,
    /// Each has an equal share of the clip.
    pub(super) eyes: Vec<Eyes>,
}

impl Clip {
    pub(super) const REST: Self =
        Self { seconds: 1.0, repeats: true, stride: None, tracks: Vec::new(), eyes: Vec::new() };

    /// `plays` is how far through the clip, from 0 to 1.
    pub fn eyes_at(&self, plays: f32) -> Option<Eyes> {
        self.eyes.get((plays * self.eyes.len() as f32) as usize).or(self.eyes.last()).copied()
    }
}

/// One bone's keys, evenly spaced through the clip. A list that is left out stays at 0.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Track {
    /// Degrees clockwise, for an animal that faces right.
    pub turn: Vec<f32>,
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    /// Per cent taller, and as much narrower.
    pub stretch: Vec<f32>,
    /// Per cent larger.
    pub grow: Vec<f32>,
}

impl Track {
    pub fn lists(&self) -> [&[f32]; 5] {
        [&self.turn, &self.x, &self.y, &self.stretch, &self.grow]
    }
}
