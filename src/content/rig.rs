//! An animal as rigid parts, with the clips that it can play.

use super::clip::{Clip, Eyes, Move};
use super::{Fault, Sheet, content};
use glam::Vec2;
use serde::Deserialize;

/// Poses are arrays of this length, so that animating allocates nothing.
pub const MAX_BONES: usize = 20;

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
    /// A bone for each part of the sheet, in the same order. Then come `all`, which carries the rest, and
    /// perhaps `ball`.
    pub bones: Vec<Bone>,
    /// The bones' indices, each after its parent's.
    pub parents_first: Vec<usize>,
    /// The bone that turns to look at things.
    pub head: usize,
    pub marks: Marks,
    /// What it curls up into, if there is a rig named after it with `-ball`.
    pub ball: Option<Ball>,
    /// A bone for each kind of [`Eyes`].
    eyes: [Option<usize>; Eyes::PARTS.len()],
    /// Each clip is at its move's own index, because a frame looks up hundreds.
    clips: Vec<Option<(Move, Clip)>>,
}

pub struct Bone {
    pub name: String,
    pub pivot: Vec2,
    pub parent: Option<usize>,
    /// Whether it is one of the pairs of eyes, of which one shows at a time.
    pub is_eyes: bool,
    /// Whether it is the head, or hangs from it.
    pub is_of_head: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub rig: RigId,
    /// The ball's bone. Its `grow` is how much the ball has taken the animal's place, from 0 to 100, and its `turn`
    /// rolls the ball.
    pub bone: usize,
}

/// Places on the drawing, for what is drawn round it.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marks {
    /// The height of the animal's middle, which on the field is the point that a loop must go round.
    pub middle: f32,
    pub mouth: Vec2,
    /// The point between the ears. What is above it shows when the animal hides.
    pub crown: Vec2,
}

impl Rig {
    /// Where the feet stand in every animal's 240-unit box.
    pub const GROUND: Vec2 = Vec2::new(120.0, 220.0);
    /// The middle of a curled animal.
    pub const BALL: Vec2 = Vec2::new(120.0, 162.0);

    pub fn bone(&self, name: &str) -> Option<usize> {
        self.bones.iter().position(|bone| bone.name == name)
    }

    pub fn eyes(&self, eyes: Eyes) -> Option<usize> {
        self.eyes[eyes as usize]
    }

    /// Returns the clip for a move. A rig with no clip for that move stays at rest through it.
    pub fn clip(&self, name: Move) -> &Clip {
        static REST: Clip = Clip::REST;
        self.own_clip(name).unwrap_or(&REST)
    }

    fn own_clip(&self, name: Move) -> Option<&Clip> {
        self.clips.get(name as usize)?.as_ref().map(|(_, clip)| clip)
    }

    pub(super) fn learn(&mut self, name: Move, clip: Clip) {
        self.clips.resize_with(self.clips.len().max(name as usize + 1), || None);
        self.clips[name as usize] = Some((name, clip));
    }

    /// Returns the moves that the rig has a clip for.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.clips.iter().flatten().map(|&(name, _)| name)
    }

    pub fn can(&self, name: Move) -> bool {
        self.own_clip(name).is_some()
    }

    pub(super) fn new(sheet: Sheet, ball: Option<RigId>) -> Result<Self, Fault> {
        let fault = |cause: String| Fault::in_file(format!("{}.svg", sheet.name), cause);
        let part = |id: &str| sheet.parts.iter().position(|part| part.id == id);
        let needed = |id: &str| part(id).ok_or_else(|| fault(format!("no part `{id}`")));
        let all = sheet.parts.len();
        if all + 2 > MAX_BONES {
            return Err(fault(format!("a rig has at most {} parts", MAX_BONES - 2)));
        }
        let mut bones = Vec::new();
        for part in &sheet.parts {
            bones.push(Bone::new(&part.id, part.pivot, Some(part.parent.as_deref().map_or(Ok(all), needed)?)));
        }
        bones.push(Bone::new("all", Self::GROUND, None));
        bones.extend(ball.map(|_| Bone::new("ball", Self::BALL, Some(all))));

        let head = needed("head")?;
        let line = |bone: usize| std::iter::successors(Some(bone), |&bone| bones[bone].parent).take(MAX_BONES);
        let lines: Vec<Vec<usize>> = (0..bones.len()).map(|bone| line(bone).collect()).collect();
        bones.iter_mut().zip(&lines).for_each(|(bone, line)| bone.is_of_head = line.contains(&head));
        let mut parents_first: Vec<usize> = (0..bones.len()).collect();
        parents_first.sort_by_key(|&bone| lines[bone].len());
        let eyes = Eyes::PARTS.map(|id| part(id).or_else(|| part("eyes")));
        let ball = ball.map(|rig| Ball { rig, bone: all + 1 });
        Ok(Self { sheet, bones, parents_first, head, marks: Marks::default(), ball, eyes, clips: Vec::new() })
    }
}

impl Bone {
    fn new(name: &str, pivot: Vec2, parent: Option<usize>) -> Self {
        Self { name: name.to_owned(), pivot, parent, is_eyes: name.starts_with("eyes"), is_of_head: false }
    }
}
