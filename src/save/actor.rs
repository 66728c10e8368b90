//! How an animal stood when its round was saved, so that it comes back in the same pose. No rule depends on it.

use crate::anim::AnimatorRecord;
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct ActorRecord {
    /// The animal's id.
    pub id: u32,
    #[nserde(rename = "threads")]
    pub layers: AnimatorRecord,
    /// The way that it faces, the x and y of its gaze, and how far it has rolled.
    pub stance: [f32; 4],
}
