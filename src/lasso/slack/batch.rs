//! The loops that one sample or one lift has closed, held until they can be reported smallest first.

use std::ops::Range;

use glam::Vec2;

use super::limits::MEMORY;
use super::miss::Miss;
use super::{Closing, Loop};
use crate::geometry::polygon::{perimeter, signed_area};

#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// Every outline, end to end.
    points: Vec<Vec2>,
    /// An entry for each loop, smallest first.
    entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    outline: Range<usize>,
    area: f32,
    closing: Closing,
}

impl Batch {
    /// Makes a batch with room for all the loops that one sample can be expected to close.
    pub fn roomy() -> Self {
        Self { points: Vec::with_capacity(MEMORY), entries: Vec::with_capacity(16) }
    }

    /// Adds the loop that runs from `junction` through `rest` if its girth is at least `min_girth`.
    pub fn add(
        &mut self,
        junction: Vec2,
        rest: impl Iterator<Item = Vec2>,
        closing: Closing,
        min_girth: f32,
    ) -> Result<(), Miss> {
        let first = self.points.len();
        self.points.push(junction);
        self.points.extend(rest.filter(|&point| point != junction));
        let outline = &self.points[first..];
        let (area, perimeter) = (signed_area(outline).abs(), perimeter(outline));
        if area > 0.0 && 2.0 * area >= min_girth * perimeter {
            let place = self.entries.partition_point(|entry| entry.area <= area);
            self.entries.insert(place, Entry { outline: first..self.points.len(), area, closing });
            Ok(())
        } else {
            self.points.truncate(first);
            Err(Miss::Thin { girth: 2.0 * area / perimeter, least: min_girth })
        }
    }

    /// Hands the loops over and forgets them.
    pub fn report(&mut self, found: &mut impl FnMut(Loop<'_>)) {
        for Entry { outline, closing, .. } in self.entries.drain(..) {
            found(Loop { outline: &self.points[outline], closing });
        }
        self.points.clear();
    }
}
