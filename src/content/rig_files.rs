//! The files of `assets/clips/` as they are written, and how they and the drawings become rigs.

use super::assets::Assets;
use super::footwork::Footwork;
use super::{Clip, Eyes, Fault, Marks, Move, Rig, RigId, Sheet, Track};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenClip {
    seconds: Option<f32>,
    once: Option<bool>,
    eyes: Option<Vec<Eyes>>,
    gait: Option<Footwork>,
    bones: BTreeMap<String, Track>,
}

impl WrittenClip {
    fn bones(&self) -> impl Iterator<Item = &str> {
        self.bones.keys().map(String::as_str).chain(self.gait.iter().flat_map(Footwork::legs))
    }

    /// Returns this clip, with whatever it leaves out taken from `shared`.
    fn over(self, shared: Self) -> Self {
        Self {
            seconds: self.seconds.or(shared.seconds),
            once: self.once.or(shared.once),
            eyes: self.eyes.or(shared.eyes),
            gait: self.gait.or(shared.gait),
            bones: shared.bones.into_iter().chain(self.bones).collect(),
        }
    }

    /// Makes a clip for `rig`, leaving out any bones that the rig lacks. Returns `None` if the clip has no length.
    fn fitted(self, rig: &Rig) -> Option<Clip> {
        let keyed = self.bones.into_iter().filter_map(|(bone, track)| Some((rig.bone(&bone)?, track)));
        let tracks = keyed.chain(self.gait.iter().flat_map(|gait| gait.tracks(rig)));
        let repeats = self.once != Some(true);
        Some(Clip {
            seconds: self.seconds.filter(|&seconds| seconds > 0.0)?,
            repeats,
            stride: self.gait.as_ref().map(|gait| gait.stride),
            tracks: tracks.map(|(bone, track)| (bone, track.smoothed(repeats))).collect(),
            eyes: self.eyes.unwrap_or_default(),
        })
    }
}

/// One file of `assets/clips/`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenClips {
    marks: Marks,
    clips: BTreeMap<Move, WrittenClip>,
}

impl WrittenClips {
    fn read(assets: &Assets, file: &str, has_bone: impl Fn(&str) -> bool) -> Result<Self, Fault> {
        let written: Self = assets.ron(file)?;
        if let Some(bone) = written.clips.values().flat_map(WrittenClip::bones).find(|bone| !has_bone(bone)) {
            return Err(Fault::in_file(file, format!("there is no bone `{bone}`")));
        }
        Ok(written)
    }
}

/// Makes a rig of each drawing in `animals/`. Each gets the clips of `clips/shared.ron`, which its own file overrides.
pub(super) fn read_all(assets: &Assets) -> Result<Vec<Rig>, Fault> {
    let drawings: Vec<(&str, &str)> = assets.folder("animals", ".svg").collect();
    let ball = |name: &str| drawings.iter().position(|(ball, _)| ball.strip_suffix("-ball") == Some(name)).map(RigId);
    let rigs = drawings.iter().map(|&(name, source)| Rig::new(Sheet::read(name, source)?, ball(name)));
    let mut rigs: Vec<Rig> = rigs.collect::<Result<_, _>>()?;
    let is_any_rigs_bone = |bone: &str| rigs.iter().any(|rig| rig.bone(bone).is_some());
    let shared = WrittenClips::read(assets, "clips/shared.ron", is_any_rigs_bone)?;
    for rig in &mut rigs {
        let file = format!("clips/{}.ron", rig.sheet.name);
        let own = WrittenClips::read(assets, &file, |bone| rig.bone(bone).is_some())?;
        let mut clips = shared.clips.clone();
        for (name, clip) in own.clips {
            let under = clips.remove(&name).unwrap_or_default();
            clips.insert(name, clip.over(under));
        }
        for (name, clip) in clips {
            let fault = || Fault::in_file(&file, format!("{name:?} needs `seconds` above 0"));
            rig.learn(name, clip.fitted(rig).ok_or_else(fault)?);
        }
        rig.marks = own.marks;
    }
    Ok(rigs)
}
