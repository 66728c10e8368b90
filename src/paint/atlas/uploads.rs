//! Keeps a real texture in step with the atlas.

use super::slot::{Places, SIZES};
use super::{Atlas, Patch};

/// What one texture holds. A new one holds nothing, so it also serves to refill a texture that was lost.
#[derive(Default)]
pub struct Uploads {
    sprites: Vec<Upload>,
    /// What [`Atlas::glyphs_made`] gave when the texture last caught up.
    glyphs: (u64, usize),
}

#[derive(Default)]
struct Upload {
    places: Option<Places>,
    /// How many of the sprite's bands the texture has at those places.
    sent: u32,
    /// The bands of a piece of scenery, which are kept so that it can be made before it has a place, and moved.
    kept: Vec<[Patch; SIZES]>,
}

impl Uploads {
    /// Rasterises whatever has fallen due, and hands `upload` every patch that the texture now lacks.
    pub fn catch_up(&mut self, atlas: &Atlas, mut upload: impl FnMut(&Patch)) {
        let (turns, glyphs) = atlas.glyphs.contents();
        let sent = if self.glyphs.0 == turns { self.glyphs.1 } else { 0 };
        glyphs.iter().skip(sent).for_each(|glyph| upload(&glyph.rasterise()));
        self.glyphs = atlas.glyphs_made();

        self.sprites.resize_with(atlas.slots.len(), Upload::default);
        for (slot, held) in atlas.slots.iter().zip(&mut self.sprites) {
            if slot.bands_due == 0 {
                *held = Upload::default();
            }
            if held.places != slot.places {
                (held.places, held.sent) = (slot.places, 0);
            }
            if slot.source.is_scenery {
                held.kept.extend((held.kept.len() as u32..slot.bands_due).map(|band| slot.rasterise(band)));
            }
            let Some(places) = slot.places else { continue };
            for band in held.sent..slot.bands_due {
                let patches = held.kept.get(band as usize).cloned().unwrap_or_else(|| slot.rasterise(band));
                for (patch, place) in patches.into_iter().zip(places) {
                    upload(&Patch { at: place + patch.at, ..patch });
                }
            }
            held.sent = held.sent.max(slot.bands_due);
        }
    }
}
