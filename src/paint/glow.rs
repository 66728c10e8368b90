//! Lamplight.

use super::{Art, Canvas, Colour, Place, colour};
use crate::geometry::Rect;
use glam::Vec2;

/// The radius of the light in the art.
const RADIUS: f32 = 50.0;
/// The light hides a third of what lies under its heart, which takes the night's blue out of it.
const LIGHT: Colour = colour::WHITE.shining(0.34);

impl Canvas<'_> {
    /// Draws three discs that add warm light to what is under them. A pale wash would only grey it, as fog does.
    /// `strength` is from 0 to 1.
    pub fn glow(&mut self, centre: Vec2, radius: f32, strength: f32) {
        if strength > 0.0 {
            self.tinted(Art::Lamplight, Place::at(centre).scaled(radius / RADIUS), LIGHT.faded(strength));
        } else {
            self.prefetch([Art::Lamplight]);
        }
    }

    /// Draws as much of a glow as falls in `area`.
    pub fn glow_in(&mut self, area: Rect, centre: Vec2, radius: f32, strength: f32) {
        let (place, part) = (Place::at(centre).scaled(radius / RADIUS), area.moved(-centre).scaled(RADIUS / radius));
        self.cropped(Art::Lamplight, place, part, LIGHT.faded(strength));
    }
}
