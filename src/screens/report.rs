//! What is on screen, as the lab's `state` prints it. `docs/scripts.md` describes each field.

use crate::content::Move;
use crate::geometry::Rect;
use crate::input::ControlId;
use crate::tester::Findings;
use crate::ui::Role;
use glam::Vec2;
use serde::Serialize;
use std::collections::BTreeMap;

/// Everything that `state` prints. Lengths are in points.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub screen: &'static str,
    /// The tag of the language that is shown.
    pub language: &'static str,
    pub fingers: usize,
    /// The controls that can be pressed now.
    pub buttons: Vec<ButtonReport>,
    /// The whole tree, each group before what it holds.
    pub controls: Vec<ControlReport>,
    #[serde(flatten)]
    pub round: Option<RoundReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ghost: Option<GhostReport>,
    /// The animals of a season's closing story, the boss first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub troupe: Vec<TrouperReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub homeward: Option<HomewardReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pen: Option<PenReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pool: Option<PoolReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zoo: Option<ZooReport>,
    #[serde(flatten)]
    pub result: Option<ResultReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub touch_test: Option<TouchTestReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub album: Option<AlbumReport>,
    /// Each dancer's clips for its head, body and legs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parade: Vec<[Move; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
    /// The line that the player last asked to copy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copied: Option<String>,
    pub stars: BTreeMap<String, usize>,
    /// The ids of the regulars who have been brought home.
    pub regulars: Vec<&'static str>,
    /// Every line of text in the picture, from back to front.
    pub words: Vec<String>,
    pub draw: DrawReport,
}

impl Report {
    /// Returns the button that has this English label, or else the one that shows it. Case does not count.
    pub fn button_labelled(&self, label: &str) -> Option<ControlId> {
        let plain = |label: &str| label.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let is_it = |other: &str| plain(other) == plain(label);
        let shows_it =
            |id: ControlId| self.controls.iter().any(|it| it.id == id && it.shown.as_deref().is_some_and(is_it));
        let english = self.buttons.iter().find(|button| is_it(&button.label));
        english.or_else(|| self.buttons.iter().find(|button| shows_it(button.id))).map(|button| button.id)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ButtonReport {
    #[serde(skip)]
    pub id: ControlId,
    /// Its English label, which `tap` takes in every language.
    pub label: String,
    pub rect: [f32; 4],
    /// Whether a switch is on. Other buttons have `None`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<bool>,
    /// Whether the arrow keys have chosen it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub focused: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ControlReport {
    pub id: ControlId,
    #[serde(flatten)]
    pub role: Role,
    pub label: String,
    /// Its label in the language that is shown, if that is not the English one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
    pub rect: [f32; 4],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub disabled: bool,
    /// The id of the group that holds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<ControlId>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundReport {
    pub field: [f32; 4],
    pub score: u32,
    /// Each player's score, in a game for two.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<u32>,
    pub caught: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_left: Option<f32>,
    pub rope_left: f32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub frozen: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub treats: Vec<Vec2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub feat: Option<FeatReport>,
    pub animals: Vec<AnimalReport>,
}

/// The gate, and the animals that have been banked and can still be seen.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HomewardReport {
    pub gate: [f32; 4],
    /// How far its leaves have swung, from 0 when they are shut to 1.
    pub open: f32,
    pub runners: Vec<RunnerReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct RunnerReport {
    pub species: &'static str,
    /// The point of the ground under it, and its height above that.
    pub feet: Vec2,
    pub height: f32,
    /// Its size, against the size that it had in play.
    pub size: f32,
    pub opacity: f32,
    /// The clip that moves its legs.
    pub clip: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct FeatReport {
    pub done: u32,
    pub of: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GoalReport {
    pub kind: &'static str,
    pub done: u32,
    pub of: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub card: Vec<LineReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hauls_left: Option<u32>,
    /// The snacks that have not been eaten.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub snacks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picnic: Option<Vec2>,
    /// The trial of the boss's phase.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<&'static str>,
    /// Where the boss is to be led.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spot: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LineReport {
    pub species: &'static str,
    pub count: u32,
    pub filled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct AnimalReport {
    pub species: &'static str,
    pub at: Vec2,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regular: Option<&'static str>,
    pub held: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doing: Option<&'static str>,
    /// The clip that is playing on the animal's whole layer, if one has taken over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shows: Option<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wraps: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scarf: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub boss: bool,
    /// Whether it marches behind the boss.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub follower: bool,
    /// Whether it is pinching a snack, or has one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub snack: bool,
}

/// The move that a ghost finger is showing on the field.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GhostReport {
    pub lesson: &'static str,
    /// The seconds since this showing began.
    pub age: f32,
    /// Each touch from its landing to its lift, as seconds into the showing and a place.
    #[serde(skip)]
    pub touches: Vec<Vec<(f32, Vec2)>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TrouperReport {
    pub regular: Option<&'static str>,
    pub at: Vec2,
    /// Whether it is playing its answer to a poke.
    pub is_answering: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ResultReport {
    pub score: u32,
    pub caught: u32,
    /// The number of stars that this try alone earned.
    pub earned: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PoolReport {
    pub table: [f32; 4],
    pub balls: Vec<Vec2>,
    pub numbers: Vec<usize>,
    pub moving: bool,
    pub thinking: bool,
    pub in_hand: bool,
    pub shots: u32,
    pub trick_done: bool,
    pub called: Option<Vec2>,
    pub aim: Vec2,
    pub power: f32,
    pub spin: Vec2,
    pub spin_ball: Option<[f32; 4]>,
    pub pull: [Vec2; 2],
    pub wheel: [f32; 4],
    pub guide: Option<GuideReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct GuideReport {
    pub ghost: Vec2,
    pub ball: Option<usize>,
    pub burrow: Option<Vec2>,
}

/// A pen of the zoo that is being played with.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ZooReport {
    pub species: &'static str,
    pub residents: Vec<ResidentReport>,
    pub food: Vec<Vec2>,
    pub toy: Option<ToyReport>,
    /// How old the dance is, while there is one.
    pub beats: Option<f32>,
    /// What the ghost finger is showing.
    pub ghost: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ResidentReport {
    pub regular: Option<&'static str>,
    pub at: Vec2,
    pub mouth: Vec2,
    pub held: bool,
    pub aloft: bool,
    pub meals: u32,
    /// The clips on the animal's head, body, legs and whole layers.
    pub clips: [Move; 4],
    pub gaze: Vec2,
    pub swing: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ToyReport {
    pub at: Vec2,
    pub vigour: f32,
    /// How many times the animals have played with it.
    pub plays: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PenReport {
    pub puck: Vec2,
    pub radius: f32,
    pub connected: Option<&'static str>,
    pub corners: Vec<CornerReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CornerReport {
    pub label: &'static str,
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct AlbumReport {
    /// The species on the open page.
    pub species: &'static str,
    /// The regular on the open page, if it is a regular's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regular: Option<&'static str>,
    pub met: bool,
    /// How many pokes the page's animal has answered.
    pub answers: u32,
    /// The clips on the animal's head, body, legs and whole layers.
    pub clips: [Move; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TouchTestReport {
    pub loops: u32,
    pub connected: Option<&'static str>,
    #[serde(flatten)]
    pub findings: Findings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct DrawReport {
    pub calls: usize,
    pub triangles: usize,
    /// The area of the triangles on screen over the screen's own.
    pub overdraw: f32,
    pub texture_bytes: u32,
}

/// Converts a rectangle in layout units to x, y, width and height in points.
pub fn rect_in_points(rect: Rect, zoom: f32) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.width(), rect.height()].map(|length| length * zoom)
}
