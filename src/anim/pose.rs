//! Where each bone of a rig is at one instant.

use super::ease::lerp;
use crate::content::{MAX_BONES, Rig, Spline, Track};
use glam::{Affine2, Vec2};

/// One bone's departure from the drawing, about its pivot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Joint {
    /// The rotation, in degrees clockwise.
    pub turn: f32,
    pub shift: Vec2,
    /// How much taller the bone is drawn, in per cent. It is as much narrower.
    pub stretch: f32,
    /// How much larger the bone is drawn, in per cent.
    pub grow: f32,
}

impl Joint {
    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self {
            turn: lerp(self.turn, to.turn, share),
            shift: self.shift.lerp(to.shift, share),
            stretch: lerp(self.stretch, to.stretch, share),
            grow: lerp(self.grow, to.grow, share),
        }
    }

    /// Samples a track at `plays` of the way through its clip, from 0 to 1.
    pub(super) fn sampled(track: &Track<Spline>, plays: f32) -> Self {
        let shift = Vec2::new(track.x.at(plays), track.y.at(plays));
        Self { turn: track.turn.at(plays), shift, stretch: track.stretch.at(plays), grow: track.grow.at(plays) }
    }

    fn transform(self, pivot: Vec2) -> Affine2 {
        let (taller, larger) = (1.0 + self.stretch / 100.0, 1.0 + self.grow / 100.0);
        let along = direction(self.turn.to_radians()) * larger;
        let (across, down) = (along / taller, along.perp() * taller);
        Affine2::from_cols(across, down, pivot + self.shift - across * pivot.x - down * pivot.y)
    }
}

/// Returns the unit vector at an angle. Bones seldom turn far, and there a short series is within a millionth of it.
fn direction(radians: f32) -> Vec2 {
    let square = radians * radians;
    if square > 0.4 {
        return Vec2::from_angle(radians);
    }
    let terms =
        [Vec2::new(-1.0 / 720.0, -1.0 / 5040.0), Vec2::new(1.0 / 24.0, 1.0 / 120.0), Vec2::new(-0.5, -1.0 / 6.0)];
    (((terms[0] * square + terms[1]) * square + terms[2]) * square + 1.0) * Vec2::new(1.0, radians)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose(pub [Joint; MAX_BONES]);

impl Pose {
    /// Returns, for each bone, where its part of the drawing goes within the animal's box.
    pub fn transforms(&self, rig: &Rig) -> [Affine2; MAX_BONES] {
        let mut transforms = [Affine2::IDENTITY; MAX_BONES];
        for &index in &rig.parents_first {
            let (bone, joint) = (&rig.bones[index], self.0[index]);
            let parent = bone.parent.map_or(Affine2::IDENTITY, |parent| transforms[parent]);
            transforms[index] = if joint == Joint::default() { parent } else { parent * joint.transform(bone.pivot) };
        }
        transforms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bone_turns_by_its_angle_however_far() {
        for radians in (-700..700).map(|hundredths| hundredths as f32 / 100.0) {
            assert!(direction(radians).distance(Vec2::from_angle(radians)) < 1e-6, "{radians}");
        }
    }
}
