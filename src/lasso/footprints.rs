//! Where the animals have lately stood, so that one who walks into a loop as it is drawn can be pardoned.

use super::{Animal, steps};
use crate::content::{MAX_ANIMALS, content};
use glam::Vec2;
use std::collections::VecDeque;

/// The steps between the snapshots that time alone brings.
const INTERVAL: u32 = 10;
/// Enough snapshots for the whole of a pardon's time, and for the ropes and loops that begin within it.
const KEPT: usize = 48;

/// Names the snapshot that was taken as a loop began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Since(u64);

#[derive(Clone, Debug)]
struct Snapshot {
    name: Since,
    step: u32,
    /// The id and the place of each animal that was on the ground.
    stood: Vec<(u32, Vec2)>,
}

#[derive(Clone, Debug)]
pub(super) struct Footprints {
    /// The snapshots, oldest first. Their room is made once, and used over and over.
    snapshots: VecDeque<Snapshot>,
    newest: Since,
    step: u32,
}

impl Footprints {
    pub fn new() -> Self {
        let blank = || Snapshot { name: Since(0), step: 0, stood: Vec::with_capacity(MAX_ANIMALS) };
        Self { snapshots: std::iter::repeat_with(blank).take(KEPT).collect(), newest: Since(0), step: 0 }
    }

    pub fn step(&mut self, animals: &[Animal]) {
        self.step = self.step.wrapping_add(1);
        if self.step.is_multiple_of(INTERVAL) {
            self.note(animals);
        }
    }

    /// Takes a snapshot now.
    pub fn note(&mut self, animals: &[Animal]) -> Since {
        self.newest.0 += 1;
        self.snapshots.rotate_left(1);
        let snapshot = &mut self.snapshots[KEPT - 1];
        (snapshot.name, snapshot.step) = (self.newest, self.step);
        snapshot.stood.clear();
        snapshot.stood.extend(animals.iter().filter(|animal| animal.landing == 0).map(|animal| (animal.id, animal.at)));
        self.newest
    }

    /// Forgets where an animal has been. One that is let out of a knot must not spoil a loop that began before.
    pub fn forget(&mut self, animal: u32) {
        self.snapshots.iter_mut().for_each(|snapshot| snapshot.stood.retain(|&(id, _)| id != animal));
    }

    /// Returns where an animal stood when a loop began, or as long ago as a pardon looks back if that is later.
    pub fn place_of(&self, animal: u32, since: Since) -> Option<Vec2> {
        let longest = steps(content().tuning.pardon_seconds);
        let is_in_time =
            |snapshot: &&Snapshot| snapshot.name >= since && self.step.wrapping_sub(snapshot.step) <= longest;
        let then = self.snapshots.iter().find(is_in_time)?;
        then.stood.iter().find(|&&(id, _)| id == animal).map(|&(_, at)| at)
    }
}
