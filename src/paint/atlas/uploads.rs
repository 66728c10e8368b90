//! Keeps a real texture in step with the atlas.

use super::slot::{Places, SIZES};
use super::{Atlas, Patch};

/// What one texture holds. A new one holds nothing, so it also serves to refill a texture that was lost.
#[derive(Default)]
pub struct Uploads {
    sprites: Vec<Upload>,
}

#[derive(Default)]
struct Upload {
    places: Option<Places>,
    /// How many of the sprite's bands have been rasterised.
    bands: u32,
    /// The bands that were made ahead, and wait here until the sprite has a place.
    waiting: Vec<[Patch; SIZES]>,
}

impl Uploads {
    /// Rasterises whatever has fallen due, and hands `upload` every patch that the texture now lacks.
    pub fn catch_up(&mut self, atlas: &Atlas, mut upload: impl FnMut(&Patch)) {
        self.sprites.resize_with(atlas.slots.len(), Upload::default);
        for (slot, held) in atlas.slots.iter().zip(&mut self.sprites) {
            let has_lost_its_place = held.places.is_some() && held.places != slot.places;
            if has_lost_its_place || (held.bands > 0 && slot.bands_due == 0) {
                *held = Upload::default();
            }
            held.places = slot.places;
            held.waiting.extend((held.bands..slot.bands_due).map(|band| slot.rasterise(band)));
            held.bands = held.bands.max(slot.bands_due);
            let Some(places) = slot.places else { continue };
            for band in std::mem::take(&mut held.waiting) {
                for (patch, place) in band.into_iter().zip(places) {
                    upload(&Patch { at: place + patch.at, ..patch });
                }
            }
        }
    }
}
