//! The strip of the texture that scenery takes turns in.
//!
//! Scenery stays until its room is wanted, so going back to a screen often costs nothing. What is made ahead
//! needs no room until it is drawn, so the strip has only to hold one screen's scenery. Packing the strip afresh
//! moves pixels, and makes none.

use super::slot::{Places, SIZES, Slot};
use super::{Demand, Demands};
use glam::UVec2;
use guillotiere::{AllocId, AtlasAllocator, size2};
use std::cmp::Reverse;

/// How much scenery is made ahead in one frame, in the measure of [`Slot::band_cost`]. The iris takes 13 frames to
/// close at 60 Hz, which at this rate is enough for the largest screen.
const WORK_PER_FRAME: u32 = 140_000;

#[derive(Clone)]
pub(super) struct SceneryCache {
    allocator: AtlasAllocator,
    /// Every piece of scenery, the tallest first, which is the order that packs best.
    entries: Vec<Entry>,
    /// How many times a piece has been given a place or has lost one.
    pub moves: u64,
}

#[derive(Clone, Copy)]
struct Entry {
    sprite: usize,
    allocations: [Option<AllocId>; SIZES],
}

impl SceneryCache {
    pub fn new(slots: &[Slot], size: UVec2) -> Self {
        let scenery = (0..slots.len()).filter(|&sprite| slots[sprite].source.is_scenery);
        let mut entries: Vec<Entry> = scenery.map(|sprite| Entry { sprite, allocations: [None; SIZES] }).collect();
        entries.sort_by_key(|entry| Reverse(slots[entry.sprite].texels.y));
        Self { allocator: AtlasAllocator::new(size2(size.x as i32, size.y as i32)), entries, moves: 0 }
    }

    /// Returns whether there is nothing to place, make or drop, as in nearly every frame.
    pub fn is_ready(&self, slots: &[Slot], demands: &Demands) -> bool {
        self.entries.iter().all(|entry| match (&slots[entry.sprite], demands.of(entry.sprite)) {
            (slot, Demand::None) => slot.places.is_some() || slot.bands_due == 0,
            (slot, _) => slot.places.is_some() && slot.is_all_due(),
        })
    }

    /// Gives a place to all that is wanted now, and to as much of what is wanted soon as there is room for. Returns
    /// whether anything that is wanted now has a new place.
    pub fn make_room(&mut self, slots: &mut [Slot], demands: &Demands) -> bool {
        let lacks_place = |entry: &Entry| slots[entry.sprite].places.is_none();
        let has_moved = self.entries.iter().any(|entry| demands.of(entry.sprite) == Demand::Now && lacks_place(entry));
        // Room is taken first from what nobody wants, then from what can wait, and last by packing the strip afresh.
        let mut expendable = [Demand::None, Demand::Soon, Demand::Now].into_iter();
        while !self.place(slots, demands, Demand::Now)
            && let Some(demand) = expendable.next()
        {
            self.evict(slots, demands, demand);
        }
        debug_assert!(self.place(slots, demands, Demand::Now), "one screen's scenery does not fit the strip");
        if !self.place(slots, demands, Demand::Soon) {
            self.evict(slots, demands, Demand::None);
            self.place(slots, demands, Demand::Soon);
        }
        has_moved
    }

    /// Makes all that is wanted now fall due at once, and a little more of what is wanted soon. Returns the work.
    pub fn schedule(&self, slots: &mut [Slot], demands: &Demands) -> u32 {
        let mut work = 0;
        for demand in [Demand::Now, Demand::Soon] {
            for entry in self.entries.iter().filter(|entry| demands.of(entry.sprite) == demand) {
                let slot = &mut slots[entry.sprite];
                let may_work = |work: u32| demand == Demand::Now || work <= WORK_PER_FRAME;
                while !slot.is_all_due() && may_work(work + slot.band_cost()) {
                    work += slot.band_cost();
                    slot.bands_due += 1;
                }
            }
        }
        // What has no place and is not wanted is dropped.
        for entry in self.entries.iter().filter(|entry| demands.of(entry.sprite) == Demand::None) {
            if slots[entry.sprite].places.is_none() {
                slots[entry.sprite].bands_due = 0;
            }
        }
        work
    }

    /// Finds room for everything that has this demand, and returns whether all of it fitted.
    fn place(&mut self, slots: &mut [Slot], demands: &Demands, demand: Demand) -> bool {
        let mut all_fit = true;
        for index in 0..self.entries.len() {
            let sprite = self.entries[index].sprite;
            if demands.of(sprite) == demand && slots[sprite].places.is_none() {
                slots[sprite].places = self.allocate(index, &slots[sprite]);
                all_fit &= slots[sprite].places.is_some();
            }
        }
        all_fit
    }

    fn allocate(&mut self, index: usize, slot: &Slot) -> Option<Places> {
        let mut places = Places::default();
        for (size, place) in places.iter_mut().enumerate() {
            let Some(allocation) = self.allocator.allocate(slot.room(size)) else {
                self.free(index);
                return None;
            };
            self.entries[index].allocations[size] = Some(allocation.id);
            *place = UVec2::new(allocation.rectangle.min.x as u32, allocation.rectangle.min.y as u32);
        }
        self.moves += 1;
        Some(places)
    }

    /// Takes the place of everything whose demand is at most `expendable`. What is still wanted stays made.
    fn evict(&mut self, slots: &mut [Slot], demands: &Demands, expendable: Demand) {
        for index in 0..self.entries.len() {
            let sprite = self.entries[index].sprite;
            if demands.of(sprite) <= expendable && slots[sprite].places.is_some() {
                self.free(index);
                slots[sprite].places = None;
                self.moves += 1;
            }
        }
    }

    fn free(&mut self, index: usize) {
        for id in self.entries[index].allocations.iter_mut().filter_map(Option::take) {
            self.allocator.deallocate(id);
        }
    }
}
