//! A clip: how some of a rig's bones move over time. `docs/animation.md` describes the files.

use super::Rig;
use super::footwork::Footwork;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
    eyes: Vec<Eyes>,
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

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WrittenClip {
    seconds: Option<f32>,
    once: Option<bool>,
    eyes: Option<Vec<Eyes>>,
    gait: Option<Footwork>,
    bones: BTreeMap<String, Track>,
}

impl WrittenClip {
    pub(super) fn bones(&self) -> impl Iterator<Item = &str> {
        self.bones.keys().map(String::as_str).chain(self.gait.iter().flat_map(Footwork::legs))
    }

    /// With whatever it leaves out taken from `shared`.
    pub(super) fn over(self, shared: Self) -> Self {
        Self {
            seconds: self.seconds.or(shared.seconds),
            once: self.once.or(shared.once),
            eyes: self.eyes.or(shared.eyes),
            gait: self.gait.or(shared.gait),
            bones: shared.bones.into_iter().chain(self.bones).collect(),
        }
    }

    /// Over those of its bones that the rig has. `None` if it has no length.
    pub(super) fn fitted(self, rig: &Rig) -> Option<Clip> {
        let keyed = self.bones.into_iter().filter_map(|(bone, track)| Some((rig.bone(&bone)?, track)));
        Some(Clip {
            seconds: self.seconds.filter(|&seconds| seconds > 0.0)?,
            repeats: self.once != Some(true),
            stride: self.gait.as_ref().map(|gait| gait.stride),
            tracks: keyed.chain(self.gait.iter().flat_map(|gait| gait.tracks(rig))).collect(),
            eyes: self.eyes.unwrap_or_default(),
        })
    }
}
