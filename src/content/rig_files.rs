//! The files of `assets/clips/` as they are written, and how they and the drawings become rigs.

use super::footwork::Footwork;
use super::{Clip, Eyes, Fault, Marks, Move, Rig, RigId, Sheet, Track, from_ron};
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

    /// With whatever it leaves out taken from `shared`.
    fn over(self, shared: Self) -> Self {
        Self {
            seconds: self.seconds.or(shared.seconds),
            once: self.once.or(shared.once),
            eyes: self.eyes.or(shared.eyes),
            gait: self.gait.or(shared.gait),
            bones: shared.bones.into_iter().chain(self.bones).collect(),
        }
    }

    /// Over those of its bones that the rig has. `None` if it has no length.
    fn fitted(self, rig: &Rig) -> Option<Clip> {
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

/// One file of `assets/clips/`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenClips {
    marks: Marks,
    clips: BTreeMap<Move, WrittenClip>,
}

impl WrittenClips {
    fn read(name: &str, source: &str, has_bone: impl Fn(&str) -> bool) -> Result<Self, Fault> {
        let file = format!("clips/{name}.ron");
        let written: Self = from_ron(&file, source)?;
        if let Some(bone) = written.clips.values().flat_map(WrittenClip::bones).find(|bone| !has_bone(bone)) {
            return Err(Fault::in_file(file, format!("there is no bone `{bone}`")));
        }
        Ok(written)
    }
}

/// `shared` has clips for every rig, and `own` has what each rig adds to them, by its name.
pub(super) fn read_all(sheets: Vec<Sheet>, shared: &str, own: &[(&str, &str)]) -> Result<Vec<Rig>, Fault> {
    let names: Vec<&str> = sheets.iter().map(|sheet| sheet.name).collect();
    let ball = |name: &str| names.iter().position(|ball| ball.strip_suffix("-ball") == Some(name)).map(RigId);
    let rigs = sheets.into_iter().zip(&names).map(|(sheet, name)| Rig::new(sheet, ball(name)));
    let mut rigs: Vec<Rig> = rigs.collect::<Result<_, _>>()?;
    let shared = WrittenClips::read("shared", shared, |bone| rigs.iter().any(|rig| rig.bone(bone).is_some()))?;
    for rig in &mut rigs {
        let name = rig.sheet.name;
        let source = own.iter().find(|(animal, _)| *animal == name).map_or("()", |(_, source)| source);
        let written = WrittenClips::read(name, source, |bone| rig.bone(bone).is_some())?;
        let mut clips = shared.clips.clone();
        for (name, clip) in written.clips {
            let under = clips.remove(&name).unwrap_or_default();
            clips.insert(name, clip.over(under));
        }
        for (clip_name, clip) in clips {
            let fault =
                || Fault::in_file(format!("clips/{name}.ron"), format!("{clip_name:?} needs `seconds` above 0"));
            rig.clips.insert(clip_name, clip.fitted(rig).ok_or_else(fault)?);
        }
        rig.marks = written.marks;
    }
    Ok(rigs)
}
