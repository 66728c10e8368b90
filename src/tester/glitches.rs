//! Tells when a screen has lost a finger, or has mixed two up.

use super::coverage::{Leap, LeapKind};
use super::sample::Sample;
use super::stroke::{Ending, Stroke};
use super::timing::Stride;
use std::time::Duration;

/// A finger that lifts at this speed, in points a second, and lands on its course within this time, never left the glass.
const LEAST_SPEED: f32 = 80.0;
const LONGEST_DROPOUT: Duration = Duration::from_millis(400);
/// How far off that course it may land: this much, and this share of the way that it went unseen.
const OFF_COURSE: (f32, f32) = (12.0, 0.7);
/// A stride is a jump if it is this many times the one before, and this much more.
const JUMP: (f32, f32) = (3.0, 25.0);
/// Two jumps are a swap if each ends within this share of its length from where the other began.
const NEAR: f32 = 0.35;

#[derive(Clone, Copy, Debug)]
pub(super) struct Dropout {
    /// The index of the stroke whose finger was lost.
    pub stroke: usize,
    pub length: Duration,
    pub is_mended: bool,
    pub leap: Leap,
}

/// Returns the dropout that a landing ends, if it ends one.
pub(super) fn dropout(strokes: &[Stroke], landing: &Sample) -> Option<Dropout> {
    let lifted = strokes.iter().enumerate().rev().filter(|(_, stroke)| stroke.ending() == Some(Ending::Lifted));
    let dropouts = lifted.filter_map(|(index, stroke)| {
        let (length, at) = (landing.time().saturating_sub(stroke.latest.time), landing.touch.at);
        let is_mended = !stroke.is_finished && landing.continues == Some(stroke.contact);
        let (velocity, is_soon) = (stroke.velocity(), !length.is_zero() && length <= LONGEST_DROPOUT);
        let unseen = velocity * length.as_secs_f32();
        let is_on_course = at.distance(stroke.tip() + unseen) <= OFF_COURSE.0 + OFF_COURSE.1 * unseen.length();
        let is_lost = landing.continues.is_none() && is_soon && velocity.length() >= LEAST_SPEED && is_on_course;
        let leap = Leap { from: stroke.tip(), to: at, kind: LeapKind::Dropout };
        (is_mended || is_lost).then_some(Dropout { stroke: index, length, is_mended, leap })
    });
    dropouts.min_by_key(|dropout| dropout.length)
}

fn jump(stroke: &Stroke) -> Option<Stride> {
    let [last, before] = stroke.strides;
    last.filter(|last| stroke.is_down() && last.length() > JUMP.0 * before.map_or(0.0, Stride::length) + JUMP.1)
}

/// Returns the index of the stroke that this one has just changed places with, if it has.
pub(super) fn swap(strokes: &[Stroke], index: usize) -> Option<usize> {
    let own = jump(&strokes[index])?;
    let is_mirrored =
        |other: Stride| own.from.distance(other.to).max(own.to.distance(other.from)) < NEAR * own.length();
    (0..strokes.len()).find(|&other| other != index && jump(&strokes[other]).is_some_and(is_mirrored))
}
