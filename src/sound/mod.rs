//! The toy band: what screens can ask to hear, how it is synthesised, and the mixer that plays it.
//!
//! Screens speak only in [`Cue`]s and an [`Ambience`]. The [`kit`] makes short samples at load, and a [`Mixer`] plays
//! them through any of kira's backends: a device in the game, or a [`Tape`] in the lab. `docs/sound.md` is the manual.

mod ambience;
mod cue;
mod kit;
mod mixer;
mod pen_sound;
mod phrase;
mod pitch;
mod recipe;
mod rendering;
mod score;
mod synth;
mod tape;
#[cfg(test)]
mod tests;

pub use ambience::{Ambience, MAX_LAYERS, Tune};
pub use cue::{Cue, VARIANTS};
pub use kit::{Kit, kit};
pub use mixer::Mixer;
pub use pen_sound::PenSound;
pub use rendering::{OnDemand, render, start_afresh};
pub use tape::Tape;
