//! An animal as rigid parts, with the clips that it can play.

use super::clip::{Clip, Move, WrittenClip};
use super::reading::from_ron;
use super::{Fault, Sheet, content};
use glam::Vec2;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Poses are arrays of this length, so that animating allocates nothing.
pub const MOST_BONES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RigId(pub usize);

impl RigId {
    pub fn named(name: &str) -> Option<Self> {
        content().rigs.iter().position(|rig| rig.sheet.name == name).map(Self)
    }

    pub fn get(self) -> &'static Rig {
        &content().rigs[self.0]
    }
}

pub struct Rig {
    pub sheet: Sheet,
    /// One for each part of the sheet, in the same order.
    pub bones: Vec<Bone>,
    /// The bones' indices, each after its parent's.
    pub parents_first: Vec<usize>,
    clips: BTreeMap<Move, Clip>,
}

pub struct Bone {
    pub pivot: Vec2,
    pub parent: Option<usize>,
}

impl Rig {
    /// Where the feet stand in every animal's 240-unit box.
    pub const GROUND: Vec2 = Vec2::new(120.0, 220.0);

    pub fn bone(&self, id: &str) -> Option<usize> {
        self.sheet.parts.iter().position(|part| part.id == id)
    }

    /// A rig with no clip for a move stays at rest through it.
    pub fn clip(&self, name: Move) -> &Clip {
        static REST: Clip = Clip::REST;
        self.clips.get(&name).unwrap_or(&REST)
    }

    fn new(sheet: Sheet) -> Result<Self, Fault> {
        let fault = |cause: String| Fault::in_file(format!("{}.svg", sheet.name), cause);
        if sheet.parts.len() > MOST_BONES {
            return Err(fault(format!("a rig has at most {MOST_BONES} parts")));
        }
        let mut bones = Vec::new();
        for part in &sheet.parts {
            let find = |id: &String| {
                sheet.parts.iter().position(|part| part.id == *id).ok_or_else(|| fault(format!("no part `{id}`")))
            };
            bones.push(Bone { pivot: part.pivot, parent: part.parent.as_ref().map(find).transpose()? });
        }
        let depth =
            |bone: usize| std::iter::successors(Some(bone), |&bone| bones[bone].parent).take(MOST_BONES).count();
        let mut parents_first: Vec<usize> = (0..bones.len()).collect();
        parents_first.sort_by_key(|&bone| depth(bone));
        Ok(Self { sheet, bones, parents_first, clips: BTreeMap::new() })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenClips {
    /// For every rig, over those of the named bones that it has.
    shared: BTreeMap<Move, WrittenClip>,
    /// By rig, in place of the shared clip of the same name.
    own: BTreeMap<String, BTreeMap<Move, WrittenClip>>,
}

pub(super) fn read_all(sheets: Vec<Sheet>, clips: &str) -> Result<Vec<Rig>, Fault> {
    const FILE: &str = "clips.ron";
    let written: WrittenClips = from_ron(FILE, clips)?;
    let mut rigs: Vec<Rig> = sheets.into_iter().map(Rig::new).collect::<Result<_, _>>()?;
    let unknown = |what: &str, name: &str| Fault::in_file(FILE, format!("there is no {what} `{name}`"));

    for (&name, clip) in &written.shared {
        if let Some(bone) = clip.bones().find(|bone| rigs.iter().all(|rig| rig.bone(bone).is_none())) {
            return Err(unknown("bone", bone));
        }
        for rig in &mut rigs {
            rig.clips.insert(name, clip.fitted(rig));
        }
    }
    for (animal, clips) in &written.own {
        let rig = rigs.iter_mut().find(|rig| rig.sheet.name == animal).ok_or_else(|| unknown("rig", animal))?;
        for (&name, clip) in clips {
            if let Some(bone) = clip.bones().find(|bone| rig.bone(bone).is_none()) {
                return Err(unknown("bone", bone));
            }
            rig.clips.insert(name, clip.fitted(rig));
        }
    }
    Ok(rigs)
}
