//! Plays a clip on each of an animal's layers, and settles the bones that they share.

use super::player::{Player, Playhead};
use super::{Fade, Pose};
use crate::content::{Eyes, Move, RigId};

/// A part of an animal that plays a clip of its own. Where layers name the same bone, the later in this list wins:
/// running beats grazing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Shows what the animal has noticed.
    Head,
    /// Shows its mood.
    Body,
    /// Shows where it is going.
    Legs,
    /// Plays what takes the whole animal, such as a roar or the leap home.
    Whole,
}

impl Layer {
    pub const ALL: [Self; 4] = [Self::Head, Self::Body, Self::Legs, Self::Whole];
    const PARTS: [Self; 3] = [Self::Head, Self::Body, Self::Legs];
}

/// The clips that came to their ends in one advance. A clip that repeats has no end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Endings([Option<Move>; Layer::ALL.len()]);

impl Endings {
    pub fn on(self, layer: Layer) -> Option<Move> {
        self.0[layer as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Animator {
    pub(super) rig: RigId,
    pub(super) players: [Player; Layer::ALL.len()],
}

impl Animator {
    pub fn new(rig: RigId) -> Self {
        Self { rig, players: Default::default() }
    }

    pub fn rig(&self) -> RigId {
        self.rig
    }

    pub fn playing(&self, layer: Layer) -> Move {
        self.players[layer as usize].playhead.clip
    }

    /// Returns how far the layer is through its clip, from 0 to 1.
    pub fn progress(&self, layer: Layer) -> f32 {
        self.players[layer as usize].playhead.plays
    }

    /// Fades to a clip, unless the layer already has it, so this can be called at every step.
    pub fn play(&mut self, layer: Layer, clip: Move, fade_seconds: f32) {
        if self.playing(layer) != clip {
            self.start(layer, clip, Fade::Playing(fade_seconds));
        }
    }

    /// Plays a clip from its start and at its own speed, even the one that the layer has.
    pub fn start(&mut self, layer: Layer, clip: Move, fade: Fade) {
        self.start_at(layer, clip, 0.0, fade);
    }

    /// Does as [`Self::start`] does, but from `progress` of the way through the clip.
    pub fn start_at(&mut self, layer: Layer, clip: Move, progress: f32, fade: Fade) {
        let playhead = Playhead { plays: progress.clamp(0.0, 1.0), ..Playhead::at_start(clip) };
        self.players[layer as usize].start(playhead, fade, self.rig.get());
    }

    /// Sets a layer's speed. 1 is the clip's own speed, and a negative speed plays it backwards from where it is.
    pub fn set_speed(&mut self, layer: Layer, speed: f32) {
        self.players[layer as usize].playhead.speed = speed;
    }

    /// Sets the speed at which one play of the layer's clip takes `seconds`.
    pub fn fit(&mut self, layer: Layer, seconds: f32) {
        self.set_speed(layer, self.rig.get().clip(self.playing(layer)).seconds / seconds);
    }

    /// If the layer is playing a gait, matches it to ground that passes at `ground_speed` of the art's units per
    /// second.
    pub fn keep_pace(&mut self, layer: Layer, ground_speed: f32) {
        let clip = self.rig.get().clip(self.playing(layer));
        if let Some(stride) = clip.stride {
            self.set_speed(layer, ground_speed / stride * clip.seconds);
        }
    }

    /// Fades the layer out of the pose. Its clip keeps time, unseen.
    pub fn disable(&mut self, layer: Layer, fade_seconds: f32) {
        self.players[layer as usize].head_for(0.0, fade_seconds);
    }

    pub fn enable(&mut self, layer: Layer, fade_seconds: f32) {
        self.players[layer as usize].head_for(1.0, fade_seconds);
    }

    /// Gives the whole body to one clip, unless it already has it.
    pub fn take_over(&mut self, clip: Move, fade_seconds: f32) {
        if self.playing(Layer::Whole) != clip {
            self.play(Layer::Whole, clip, fade_seconds);
            Layer::PARTS.into_iter().for_each(|layer| self.disable(layer, fade_seconds));
        }
    }

    /// Undoes [`Self::take_over`], if there is anything to undo.
    pub fn hand_back(&mut self, fade_seconds: f32) {
        if self.playing(Layer::Whole) != Move::Rest {
            self.play(Layer::Whole, Move::Rest, fade_seconds);
            Layer::PARTS.into_iter().for_each(|layer| self.enable(layer, fade_seconds));
        }
    }

    pub fn advance(&mut self, seconds: f32) -> Endings {
        let rig = self.rig.get();
        Endings(self.players.each_mut().map(|player| player.advance(seconds, rig)))
    }

    /// Returns the pose that the animal will have `ahead` seconds from now, for drawing between steps.
    pub fn pose(&self, ahead: f32) -> Pose {
        let (mut pose, rig) = (Pose::default(), self.rig.get());
        self.players.iter().for_each(|player| player.cover(&mut pose, ahead, rig));
        pose
    }

    /// Returns the eyes that the clips ask for, by the same priority as bones.
    pub fn eyes(&self) -> Option<Eyes> {
        let mut showing = self.players.iter().rev().filter(|player| player.presence > 0.5);
        showing.find_map(|player| self.rig.get().clip(player.playhead.clip).eyes_at(player.playhead.plays))
    }
}
