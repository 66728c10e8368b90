//! An animator as plain state for the save, fades and all. Clips and bones go by name, so it outlives new art.

// nanoserde's derive for an `Option` is written in a way that this lint dislikes.
#![allow(clippy::question_mark)]

use super::player::{Fading, Outgoing, Player, Playhead, WeightedJoint, WeightedPose};
use super::{Animator, Joint, Layer};
use crate::content::{Move, Rig, RigId};
use glam::Vec2;
use nanoserde::{DeJson, SerJson};

/// The limit on any figure in a record. No figure of a valid record comes near it.
const LARGEST: f32 = 1e4;

/// An animator as it is saved. A layer that is at rest is left out.
#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
pub struct AnimatorRecord {
    head: Option<LayerRecord>,
    body: Option<LayerRecord>,
    legs: Option<LayerRecord>,
    whole: Option<LayerRecord>,
}

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
struct LayerRecord {
    clip: ClipRecord,
    /// The age and length of a fade, in seconds. The fade is from one of the next two fields.
    fade: Option<[f32; 2]>,
    from_clip: Option<ClipRecord>,
    from_pose: Option<Vec<BoneRecord>>,
    /// The layer's presence and its rate of change, unless the layer is simply on.
    presence: Option<[f32; 2]>,
}

/// A clip's name, progress and speed.
type ClipRecord = (String, f32, f32);
/// A bone's name, and its weight, turn, x, y, stretch and growth.
type BoneRecord = (String, [f32; 6]);

impl Animator {
    pub fn pack(&self) -> AnimatorRecord {
        let [head, body, legs, whole] = Layer::ALL.map(|layer| {
            let player = &self.players[layer as usize];
            (*player != Player::default()).then(|| LayerRecord::of(player, self.rig.get()))
        });
        AnimatorRecord { head, body, legs, whole }
    }

    /// Rebuilds an animator from its record. A layer whose record makes no sense to this version is left at rest.
    pub fn unpack(rig: RigId, record: &AnimatorRecord) -> Self {
        let layers = [&record.head, &record.body, &record.legs, &record.whole];
        Self {
            rig,
            players: layers.map(|layer| layer.as_ref().and_then(|it| it.restore(rig.get())).unwrap_or_default()),
        }
    }
}

impl LayerRecord {
    fn of(player: &Player, rig: &Rig) -> Self {
        let (from_clip, from_pose) = match player.fading.as_ref().map(|fading| &fading.from) {
            Some(Outgoing::Clip(playhead)) => (Some(pack_clip(*playhead)), None),
            Some(Outgoing::Pose(weighted_pose)) => (None, Some(pack_pose(weighted_pose, rig))),
            None => (None, None),
        };
        Self {
            clip: pack_clip(player.playhead),
            fade: player.fading.as_ref().map(|fading| [fading.age, fading.seconds]),
            from_clip,
            from_pose,
            presence: Some([player.presence, player.presence_rate]).filter(|&pair| pair != [1.0, 0.0]),
        }
    }

    fn restore(&self, rig: &Rig) -> Option<Player> {
        let fading = self.fade.and_then(valid).filter(|&[age, seconds]| (0.0..seconds).contains(&age));
        let fading = fading.and_then(|[age, seconds]| {
            let from = match &self.from_clip {
                Some(clip) => Outgoing::Clip(unpack_clip(clip)?),
                None => Outgoing::Pose(unpack_pose(self.from_pose.as_ref()?, rig)?),
            };
            Some(Fading { from, age, seconds })
        });
        let [presence, presence_rate] = valid(self.presence.unwrap_or([1.0, 0.0]))?;
        Some(Player { playhead: unpack_clip(&self.clip)?, fading, presence: presence.clamp(0.0, 1.0), presence_rate })
    }
}

fn pack_clip(Playhead { clip, plays, speed }: Playhead) -> ClipRecord {
    (clip.name(), plays, speed)
}

fn unpack_clip((name, plays, speed): &ClipRecord) -> Option<Playhead> {
    let [plays, speed] = valid([*plays, *speed])?;
    Some(Playhead { clip: Move::named(name)?, plays: plays.clamp(0.0, 1.0), speed })
}

fn pack_pose(weighted_pose: &WeightedPose, rig: &Rig) -> Vec<BoneRecord> {
    let moved = rig.bones.iter().zip(weighted_pose).filter(|(_, weighted)| weighted.weight > 0.0);
    moved
        .map(|(bone, &WeightedJoint { joint, weight })| {
            (bone.name.clone(), [weight, joint.turn, joint.shift.x, joint.shift.y, joint.stretch, joint.grow])
        })
        .collect()
}

fn unpack_pose(bones: &[BoneRecord], rig: &Rig) -> Option<WeightedPose> {
    let mut weighted_pose = WeightedPose::default();
    for (name, figures) in bones {
        let [weight, turn, x, y, stretch, grow] = valid(*figures)?;
        weighted_pose[rig.bone(name)?] =
            WeightedJoint { joint: Joint { turn, shift: Vec2::new(x, y), stretch, grow }, weight };
    }
    Some(weighted_pose)
}

fn valid<const N: usize>(figures: [f32; N]) -> Option<[f32; N]> {
    figures.iter().all(|figure| figure.abs() < LARGEST).then_some(figures)
}
