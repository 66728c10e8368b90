//! Where each bone of a rig is at one instant.

use crate::content::{Clip, MOST_BONES, Rig, Track};
use glam::{Affine2, Vec2};

/// One bone's departure from the drawing, about its pivot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Joint {
    /// Degrees clockwise.
    pub turn: f32,
    pub shift: Vec2,
    /// Per cent taller.
    pub stretch: f32,
}

impl Joint {
    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            turn: self.turn + (to.turn - self.turn) * share,
            shift: self.shift.lerp(to.shift, share),
            stretch: self.stretch + (to.stretch - self.stretch) * share,
        }
    }

    /// `plays` counts times through the clip.
    pub(super) fn sampled(track: &Track, clip: &Clip, plays: f32) -> Self {
        let at = |keys: &[f32]| sample(keys, plays, clip.repeats);
        Self { turn: at(&track.turn), shift: Vec2::new(at(&track.x), at(&track.y)), stretch: at(&track.stretch) }
    }

    fn transform(self, pivot: Vec2) -> Affine2 {
        let taller = 1.0 + self.stretch / 100.0;
        let scale = Vec2::new(1.0 / taller, taller);
        Affine2::from_scale_angle_translation(scale, self.turn.to_radians(), pivot + self.shift)
            * Affine2::from_translation(-pivot)
    }
}

/// A Catmull-Rom curve through evenly spaced keys.
fn sample(keys: &[f32], plays: f32, repeats: bool) -> f32 {
    let count = keys.len() as isize;
    if count == 0 {
        return 0.0;
    }
    let place = if repeats { plays.rem_euclid(1.0) * count as f32 } else { plays.clamp(0.0, 1.0) * (count - 1) as f32 };
    let [a, b, c, d] = [-1, 0, 1, 2].map(|offset| {
        let index = place as isize + offset;
        keys[if repeats { index.rem_euclid(count) } else { index.clamp(0, count - 1) } as usize]
    });
    let t = place.fract();
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose(pub [Joint; MOST_BONES]);

impl Pose {
    /// For each bone, where its part of the drawing goes within the animal's box.
    pub fn transforms(&self, rig: &Rig) -> [Affine2; MOST_BONES] {
        let mut transforms = [Affine2::IDENTITY; MOST_BONES];
        for &index in &rig.parents_first {
            let bone = &rig.bones[index];
            let parent = bone.parent.map_or(Affine2::IDENTITY, |parent| transforms[parent]);
            transforms[index] = parent * self.0[index].transform(bone.pivot);
        }
        transforms
    }
}
