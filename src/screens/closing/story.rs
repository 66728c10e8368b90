//! How a story is written down: who does what and when, what is heard, and what is drawn round them.
//!
//! Times are seconds from its start. A spot on the stage is (across, toward the viewer, above the ground).

use super::stage::Stage;
use crate::anim::ease;
use crate::content::{Eyes, Move, RegularId, SpeciesId};
use crate::paint::{Art, Canvas, Colour};
use crate::sound::Cue;
use glam::Vec3;
use std::ops::Range;

/// How long every story lasts.
pub const SECONDS: f32 = 9.8;

pub struct Story {
    /// The boss, and then the rest.
    pub roles: &'static [Role],
    pub sounds: &'static [(f32, Cue)],
    /// The pictures that tell it with reduced motion: when each is put up, and the instant that it shows.
    pub stills: [(f32, f32); 4],
    /// When the dance at its end begins.
    pub finale: f32,
    /// The scenery that is not in its first picture.
    pub late_art: &'static [Art],
    /// Returns the sky's bands at a time, from the top down.
    pub sky: fn(f32) -> [Colour; 6],
    pub draw: fn(&mut Canvas<'_>, &Stage<'_>),
}

pub struct Role {
    pub casting: Casting,
    /// Its size in stage units per unit of the art, which is negative if it starts facing left.
    pub scale: f32,
    pub start: Vec3,
    /// What it does, in order of time.
    pub acts: &'static [(f32, Act)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Casting {
    /// The finale's boss, by his species.
    Boss(&'static str),
    /// A regular, by its id. Until it is home, a plain animal of its species stands in.
    Regular(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub enum Act {
    /// Goes to a spot, in so many seconds.
    Go(Travel, Vec3, f32),
    /// Turns to the right for 1, or to the left for -1.
    Face(f32),
    /// Each of these holds its clip until another takes the layer.
    Whole(Move),
    Body(Move),
    Head(Move),
    Show(Eyes),
    /// Drops every clip and expression, and stands at ease.
    Stand,
    /// Does as it does when poked, with its call.
    ShowOff,
    Call,
    Dance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Travel {
    Walk,
    /// Starts and stops gently, with no steps.
    Glide,
    /// Starts fast, and slows to a stop.
    Coast,
    /// Starts very fast, and hangs at the end.
    Soar,
    Fall,
    /// Goes in an arc that rises so far above the straight line.
    Leap(f32),
}

impl Casting {
    pub fn regular(self) -> Option<RegularId> {
        if let Self::Regular(id) = self { RegularId::named(id) } else { None }
    }

    /// Panics if the game has no such species or regular.
    pub fn species(self) -> SpeciesId {
        let species = match self {
            Self::Boss(name) => SpeciesId::named(name),
            Self::Regular(_) => self.regular().map(|regular| regular.get().species),
        };
        species.unwrap_or_else(|| panic!("built with nobody to play {self:?}"))
    }
}

impl Travel {
    fn between(self, from: Vec3, to: Vec3, gone: f32) -> Vec3 {
        match self {
            Self::Walk => from.lerp(to, gone),
            Self::Glide => from.lerp(to, ease::smooth(gone)),
            Self::Coast => from.lerp(to, gone * (2.0 - gone)),
            Self::Soar => from.lerp(to, ease::out(gone)),
            Self::Fall => from.lerp(to, gone * gone),
            Self::Leap(height) => from.lerp(to, gone) + Vec3::Z * 4.0 * gone * (1.0 - gone) * height,
        }
    }
}

impl Role {
    /// Returns where its feet are.
    pub fn spot(&self, time: f32) -> Vec3 {
        self.acts.iter().fold(self.start, |from, &(start, act)| match act {
            Act::Go(travel, to, seconds) => travel.between(from, to, ease::through(time, start, seconds)),
            _ => from,
        })
    }

    /// Returns how it is travelling, if it is.
    pub fn travel(&self, time: f32) -> Option<Travel> {
        self.acts.iter().find_map(|&(start, act)| match act {
            Act::Go(travel, _, seconds) if (start..start + seconds).contains(&time) => Some(travel),
            _ => None,
        })
    }

    pub fn acts_in(&self, span: Range<f32>) -> impl Iterator<Item = Act> + use<> {
        self.acts.iter().filter(move |(time, _)| span.contains(time)).map(|&(_, act)| act)
    }
}

impl Story {
    /// Returns what is heard in a span of time, which is the same with reduced motion.
    pub fn cues_in(&self, span: Range<f32>) -> impl Iterator<Item = Cue> {
        let sounds = self.sounds.iter().filter(move |(time, _)| (span.start..span.end).contains(time));
        let calls = self.roles.iter().zip(0..).flat_map(move |(role, variant)| {
            let calls = role.acts_in(span.start..span.end).filter(|act| matches!(act, Act::Call | Act::ShowOff));
            calls.map(move |_| Cue::Voice { species: role.casting.species(), variant })
        });
        sounds.map(|&(_, cue)| cue).chain(calls)
    }

    /// Returns the instant that is shown at a time, with reduced motion.
    pub fn still_for(&self, time: f32) -> f32 {
        self.stills.iter().rfind(|&&(put_up, _)| put_up <= time).map_or(0.0, |&(_, instant)| instant)
    }

    /// Returns how far a time is from the nearest change of still, before it or after it.
    pub fn seconds_from_change(&self, time: f32) -> f32 {
        self.stills[1..].iter().map(|(put_up, _)| (time - put_up).abs()).fold(f32::MAX, f32::min)
    }
}
