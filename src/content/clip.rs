//! A clip: how some of a rig's bones move over time. `docs/animation.md` describes the files.

use super::spline::Spline;
use serde::{Deserialize, Serialize};

/// The names that screens play clips by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Move {
    /// This move names no bone, and so leaves them all to other layers.
    Rest,

    // These moves are for the legs.
    Stand,
    /// The tell before a walk.
    Ready,
    Walk,
    Run,
    Strut,
    Hop,
    Dance,
    /// The move of an animal that has been stroked for a good while.
    Melt,
    /// This and the next are for an animal that is carried, and one that has been let go.
    Dangle,
    Float,

    // These moves are for the body.
    Breathe,
    /// This and the next are an animal's two idle habits.
    Graze,
    Fidget,
    Startle,
    /// The move of an animal that is held in a knot.
    Rejoice,
    /// The move of an animal that is at a treat.
    Beg,
    Chew,
    /// The move of an animal that is being stroked.
    Purr,
    Sway,
    Shimmy,
    Flourish,

    // These moves are for the head.
    Look,
    /// The move of an animal that has its eye on a finger.
    Watch,
    Raspberry,
    Nod,
    Wag,
    Sing,

    // These moves are for the whole animal.
    Leap,
    Poke,
    /// The move of an animal that is sliding on ice.
    Skid,
    Nap,
    /// The tell before an act.
    WindUp,
    /// What the species' behaviour has it do: the roar, the bristling or the charge.
    Act,
    Curl,
    /// What ends a meal.
    Savour,
    Land,
    /// What it does with its pen's toy.
    Play,

    // Each of these is one regular's quirk, and takes the whole animal.
    Bask,
    Bathe,
    Beckon,
    Boo,
    Bow,
    Bump,
    Deliver,
    Doze,
    Flutter,
    Gallop,
    Guard,
    Juggle,
    Mew,
    Paint,
    Peer,
    Puff,
    Sail,
    Search,
    Sledge,
    Snorkel,
    Spin,
    Stomp,
    Vanish,
    Wring,
}

impl Move {
    pub fn named(name: &str) -> Option<Self> {
        ron::from_str(name).ok()
    }

    pub fn name(self) -> String {
        format!("{self:?}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Eyes {
    Open,
    Happy,
    Shut,
    Wide,
    Cross,
}

impl Eyes {
    /// The id of the part that shows each kind of eyes, in the enum's order. A rig that lacks one shows
    /// its plain `eyes`.
    pub(super) const PARTS: [&str; 5] = ["eyes-open", "eyes-happy", "eyes-shut", "eyes-wide", "eyes-cross"];
}

pub struct Clip {
    pub seconds: f32,
    /// Whether it starts again at its end, rather than holding its last pose.
    pub repeats: bool,
    /// How far one play carries the animal, in the art's units, if it is a gait.
    pub stride: Option<f32>,
    /// The clip's tracks, each with the index of its bone.
    pub tracks: Vec<(usize, Track<Spline>)>,
    /// The eyes to show in turn, each for an equal share of the clip.
    pub(super) eyes: Vec<Eyes>,
}

impl Clip {
    pub(super) const REST: Self =
        Self { seconds: 1.0, repeats: true, stride: None, tracks: Vec::new(), eyes: Vec::new() };

    /// Returns the eyes to show, if the clip sets any. `plays` is how far through the clip it is, from 0 to 1.
    pub fn eyes_at(&self, plays: f32) -> Option<Eyes> {
        self.eyes.get((plays * self.eyes.len() as f32) as usize).or(self.eyes.last()).copied()
    }
}

/// One bone's keys, evenly spaced through the clip. A list that is left out stays at 0.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, bound = "Keys: Default + Deserialize<'de>")]
pub struct Track<Keys = Vec<f32>> {
    /// The bone's turn in degrees, clockwise for an animal that faces right.
    pub turn: Keys,
    pub x: Keys,
    pub y: Keys,
    /// How much taller the bone is, in per cent. It is as much narrower.
    pub stretch: Keys,
    /// How much larger the bone is, in per cent.
    pub grow: Keys,
}

impl Track {
    pub(super) fn smoothed(&self, repeats: bool) -> Track<Spline> {
        let [turn, x, y, stretch, grow] = self.lists().map(|keys| Spline::through(keys, repeats));
        Track { turn, x, y, stretch, grow }
    }
}

impl<Keys> Track<Keys> {
    pub fn lists(&self) -> [&Keys; 5] {
        [&self.turn, &self.x, &self.y, &self.stretch, &self.grow]
    }
}
