//! Which sprites a frame has asked for.

use crate::paint::Sprite;
use crate::paint::art::catalogue;
use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Demand {
    #[default]
    None,
    /// The sprite is about to be drawn, so it is made a little in each frame.
    Soon,
    /// The sprite is in this picture.
    Now,
}

/// The highest demand for each sprite. It is noted through `&self`, because finding a sprite's region only reads.
#[derive(Default)]
pub struct Demands(Vec<Cell<Demand>>);

impl Demands {
    pub fn clear(&mut self, sprite_count: usize) {
        self.0.clear();
        self.0.resize(sprite_count, Cell::default());
    }

    pub(in crate::paint) fn note(&self, sprite: Sprite, demand: Demand) {
        if let Some(highest) = self.0.get(sprite.0) {
            highest.set(highest.get().max(demand));
        }
    }

    /// Takes on all the demands of another.
    pub(in crate::paint) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own.get_mut() = own.get().max(other.get()));
    }

    /// Returns whether the picture has a sprite, or its stand-in.
    pub fn is_drawn(&self, sprite: Sprite) -> bool {
        let stand_in = catalogue().sources[sprite.0].stand_in;
        stand_in.into_iter().chain([sprite.0]).any(|sprite| self.of(sprite) == Demand::Now)
    }

    pub(super) fn of(&self, sprite: usize) -> Demand {
        self.0.get(sprite).map_or(Demand::None, Cell::get)
    }
}
