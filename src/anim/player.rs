//! One layer's state: the clip that it plays, what it is fading from, and whether it is switched on.

use super::{Joint, Pose, ease};
use crate::content::{MAX_BONES, Move, Rig};

/// How a layer leaves its old clip, over so many seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fade {
    /// The old clip plays on as it fades.
    Playing(f32),
    /// The old clip stops where it is.
    Frozen(f32),
}

/// A layer's joint for one bone, and how much of it covers the layers below.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct WeightedJoint {
    pub joint: Joint,
    pub weight: f32,
}

pub(super) type WeightedPose = [WeightedJoint; MAX_BONES];

impl WeightedJoint {
    fn lerp(self, to: Self, share: f32) -> Self {
        // Most bones are in neither clip.
        if self.weight == 0.0 && to.weight == 0.0 {
            return to;
        }
        let weight = ease::lerp(self.weight, to.weight, share);
        let joint = if weight > 0.0 { self.joint.lerp(to.joint, to.weight * share / weight) } else { to.joint };
        Self { joint, weight }
    }
}

/// A place in a clip, and how fast it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Playhead {
    pub clip: Move,
    /// The progress through the clip, from 0 at its start to 1 at its end.
    pub plays: f32,
    pub speed: f32,
}

impl Playhead {
    pub fn at_start(clip: Move) -> Self {
        Self { clip, plays: 0.0, speed: 1.0 }
    }

    pub fn after(self, seconds: f32, rig: &Rig) -> Self {
        if self.clip == Move::Rest {
            return self;
        }
        let clip = rig.clip(self.clip);
        let plays = self.plays + seconds * self.speed / clip.seconds;
        if (0.0..1.0).contains(&plays) {
            return Self { plays, ..self };
        }
        Self { plays: if clip.repeats { plays - plays.floor() } else { plays.clamp(0.0, 1.0) }, ..self }
    }

    /// Returns whether the playhead has run into the end that it is heading for.
    fn has_ended(self, rig: &Rig) -> bool {
        !rig.clip(self.clip).repeats && if self.speed < 0.0 { self.plays <= 0.0 } else { self.plays >= 1.0 }
    }

    fn joints(self, rig: &Rig) -> impl Iterator<Item = (usize, Joint)> {
        rig.clip(self.clip).tracks.iter().map(move |(bone, track)| (*bone, Joint::sampled(track, self.plays)))
    }

    fn weighted_pose(self, rig: &Rig) -> WeightedPose {
        let mut weighted_pose = WeightedPose::default();
        self.joints(rig).for_each(|(bone, joint)| weighted_pose[bone] = WeightedJoint { joint, weight: 1.0 });
        weighted_pose
    }
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a box would allocate in the middle of play")]
pub(super) enum Outgoing {
    Clip(Playhead),
    /// What an interrupted fade was showing, which no one clip can give.
    Pose(WeightedPose),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fading {
    pub from: Outgoing,
    pub age: f32,
    pub seconds: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Player {
    pub playhead: Playhead,
    pub fading: Option<Fading>,
    /// How strongly the layer shows, from 0 when it is disabled to 1.
    pub presence: f32,
    /// The change in `presence` each second, which is 0 once it has arrived.
    pub presence_rate: f32,
}

impl Default for Player {
    fn default() -> Self {
        Self { playhead: Playhead::at_start(Move::Rest), fading: None, presence: 1.0, presence_rate: 0.0 }
    }
}

impl Player {
    pub fn start(&mut self, playhead: Playhead, fade: Fade, rig: &Rig) {
        let (Fade::Playing(seconds) | Fade::Frozen(seconds)) = fade;
        let from = match (&self.fading, fade) {
            (Some(fading), _) => Outgoing::Pose(self.blended(fading, 0.0, rig)),
            (None, Fade::Playing(_)) => Outgoing::Clip(self.playhead),
            (None, Fade::Frozen(_)) => Outgoing::Clip(Playhead { speed: 0.0, ..self.playhead }),
        };
        self.fading = (seconds > 0.0).then_some(Fading { from, age: 0.0, seconds });
        self.playhead = playhead;
    }

    /// Starts fading the layer towards `presence`, which is 0 or 1. `seconds` is the time for the whole way between
    /// them.
    pub fn head_for(&mut self, presence: f32, seconds: f32) {
        if seconds <= 0.0 || self.presence == presence {
            (self.presence, self.presence_rate) = (presence, 0.0);
        } else {
            self.presence_rate = (presence - self.presence).signum() / seconds;
        }
    }

    /// Lets time pass, and returns the clip if this is the moment that it ends.
    pub fn advance(&mut self, seconds: f32, rig: &Rig) -> Option<Move> {
        if let Some(fading) = &mut self.fading {
            fading.age += seconds;
            if let Outgoing::Clip(old) = &mut fading.from {
                *old = old.after(seconds, rig);
            }
        }
        if self.fading.as_ref().is_some_and(|fading| fading.age >= fading.seconds) {
            self.fading = None;
        }
        let presence = self.presence + self.presence_rate * seconds;
        self.presence = presence.clamp(0.0, 1.0);
        if self.presence != presence {
            self.presence_rate = 0.0;
        }
        let before = self.playhead;
        self.playhead = before.after(seconds, rig);
        (self.playhead.plays != before.plays && self.playhead.has_ended(rig)).then_some(before.clip)
    }

    /// Lays the layer's bones, as they will be `ahead` seconds from now, over the pose of the layers below.
    pub fn cover(&self, pose: &mut Pose, ahead: f32, rig: &Rig) {
        let presence = ease::smooth(self.presence + self.presence_rate * ahead);
        match &self.fading {
            _ if presence == 0.0 => {}
            None => {
                for (bone, joint) in self.playhead.after(ahead, rig).joints(rig) {
                    pose.0[bone] = if presence == 1.0 { joint } else { pose.0[bone].lerp(joint, presence) };
                }
            }
            Some(fading) => {
                let blended = self.blended(fading, ahead, rig);
                for (joint, weighted) in pose.0.iter_mut().zip(&blended).filter(|(_, it)| it.weight != 0.0) {
                    *joint = joint.lerp(weighted.joint, weighted.weight * presence);
                }
            }
        }
    }

    fn blended(&self, fading: &Fading, ahead: f32, rig: &Rig) -> WeightedPose {
        let old = match &fading.from {
            Outgoing::Clip(playhead) => &playhead.after(ahead, rig).weighted_pose(rig),
            Outgoing::Pose(weighted_pose) => weighted_pose,
        };
        let (mut new, share) =
            (self.playhead.after(ahead, rig).weighted_pose(rig), (fading.age + ahead) / fading.seconds);
        new.iter_mut().zip(old).for_each(|(new, old)| *new = old.lerp(*new, ease::smooth(share)));
        new
    }
}
