//! Lamplight.

use super::{Canvas, Colour, colour};
use glam::Vec2;

/// Each disc's share of the radius, and the light that it adds. The rim is red and the heart is yellow, as a flame is.
const DISCS: [(f32, Colour); 3] =
    [(1.0, colour::hex(0x3E2000)), (0.72, colour::hex(0x573600)), (0.46, colour::hex(0x50420A))];
/// How much of what lies under it each disc hides, which takes the night's blue out of the light.
const COVER: f32 = 0.13;

/// Returns the radius and the colour of each disc of a glow, from the outside in. `strength` is from 0 to 1.
pub fn glow_discs(radius: f32, strength: f32) -> [(f32, Colour); 3] {
    DISCS.map(|(share, light)| (share * radius, light.shining(COVER).faded(strength)))
}

impl Canvas<'_> {
    /// Draws three discs that add warm light to what is under them. A pale wash would only grey it, as fog does.
    pub fn glow(&mut self, centre: Vec2, radius: f32, strength: f32) {
        for (radius, light) in glow_discs(radius, strength) {
            self.disc(centre, radius, light);
        }
    }
}
