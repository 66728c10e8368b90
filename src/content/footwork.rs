//! Works out a gait's leg keys from its stride, so that a foot on the ground stays where it was put.

use super::{Rig, Track};
use glam::Vec2;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::f32::consts::PI;

const KEYS: usize = 32;

/// How a gait moves the legs. Lengths are in the art's units.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Footwork {
    /// How far one play carries the animal.
    pub stride: f32,
    /// The share of a play that each foot spends on the ground.
    planted: f32,
    /// How far a leg turns each way, in degrees. Its hip slides to make up the rest of the step.
    swing: f32,
    /// How high a foot is carried.
    lift: f32,
    /// For each leg, how far through the play its foot comes down.
    falls: BTreeMap<String, f32>,
}

impl Footwork {
    pub fn legs(&self) -> impl Iterator<Item = &str> {
        self.falls.keys().map(String::as_str)
    }

    pub fn tracks(&self, rig: &Rig) -> impl Iterator<Item = (usize, Track)> {
        self.falls.iter().filter_map(|(leg, &fall)| {
            let leg = rig.bone(leg)?;
            Some((leg, self.track(fall, Rig::GROUND.y - rig.bones[leg].pivot.y)))
        })
    }

    fn track(&self, fall: f32, length: f32) -> Track {
        let mut track: Track = Track::default();
        for key in 0..KEYS {
            let (forward, raised) = self.foot((key as f32 / KEYS as f32 - fall).rem_euclid(1.0));
            let leg = Vec2::from_angle((self.swing * forward).to_radians()) * length;
            track.turn.push(-self.swing * forward);
            track.x.push(forward * self.stride * self.planted / 2.0 - leg.y);
            // A tilted foot stands on its heel or its toe, which makes up about half of what the tilt takes.
            track.y.push((length - leg.x) / 2.0 - raised * self.lift);
        }
        track
    }

    /// Returns how far forward a foot is, from -1 to 1, and how high, from 0 to 1. `since` is the share of a play that
    /// has gone since the foot came down.
    fn foot(&self, since: f32) -> (f32, f32) {
        if since < self.planted {
            return (1.0 - 2.0 * since / self.planted, 0.0);
        }
        let carried = Vec2::from_angle(PI * (since - self.planted) / (1.0 - self.planted));
        (-carried.x, carried.y)
    }
}
