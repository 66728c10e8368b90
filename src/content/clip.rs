//! A clip: how some of a rig's bones move over time.

use super::Rig;
use serde::Deserialize;
use std::collections::BTreeMap;

/// The names that screens play clips by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Move {
    /// Names no bone, and so leaves them all to other threads.
    Rest,
    // Legs.
    Stand,
    Ready,
    Walk,
    Leap,
    Dance,
    // Body.
    Breathe,
    Rejoice,
    Startle,
    // Head.
    Look,
    Graze,
    Raspberry,
}

pub struct Clip {
    pub seconds: f32,
    /// Whether it starts again at its end, rather than holding its last pose.
    pub repeats: bool,
    /// How far one play carries the animal, in the art's units, if it is a gait.
    pub stride: Option<f32>,
    /// Each with the index of its bone.
    pub tracks: Vec<(usize, Track)>,
}

impl Clip {
    pub(super) const REST: Self = Self { seconds: 1.0, repeats: true, stride: None, tracks: Vec::new() };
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
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenClip {
    seconds: f32,
    #[serde(default)]
    once: bool,
    #[serde(default)]
    stride: Option<f32>,
    bones: BTreeMap<String, Track>,
}

impl WrittenClip {
    pub(super) fn bones(&self) -> impl Iterator<Item = &str> {
        self.bones.keys().map(String::as_str)
    }

    pub(super) fn fitted(&self, rig: &Rig) -> Clip {
        let tracks = self.bones.iter().filter_map(|(bone, track)| Some((rig.bone(bone)?, track.clone())));
        Clip { seconds: self.seconds, repeats: !self.once, stride: self.stride, tracks: tracks.collect() }
    }
}
