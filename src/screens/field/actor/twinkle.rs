//! The twinkle that now and then draws the eye to the day's regular.

use super::Actor;
use crate::anim::ease;
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::field::Moment;
use glam::{Vec2, vec2};

/// The seconds from one twinkle to the next, the life of each of its sparkles, and the wait between two of them.
const TWINKLE_SECONDS: f32 = 2.6;
const SPARKLE_SECONDS: f32 = 0.7;
const SPARKLE_GAP: f32 = 0.14;
/// Each sparkle's place from the top of the head, in the art's units, and its size.
const SPARKLES: [(Vec2, f32); 3] = [(vec2(-78.0, -34.0), 0.8), (vec2(74.0, -66.0), 1.1), (vec2(-34.0, -108.0), 0.62)];

impl Actor {
    /// Draws a loose regular's twinkle. With reduced motion the sparkles only fade in and out.
    pub(super) fn draw_twinkle(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        if self.animal.regular.is_none() || !self.animal.is_loose() || self.animal.landing > 0 {
            return;
        }
        let since = (moment.now - self.landed).rem_euclid(TWINKLE_SECONDS);
        let crown = self.on_head(self.puppet.rig().marks.crown, moment);
        for (index, (from_crown, size)) in SPARKLES.into_iter().enumerate() {
            let life = ease::through(since, index as f32 * SPARKLE_GAP, SPARKLE_SECONDS);
            let (grown, turn) = if moment.is_calm { (1.0, 0.0) } else { (ease::hump(life), life - 0.5) };
            let at = crown + from_crown * self.scale() * moment.view.scale;
            let place = Place::at(at).scaled(size * grown * moment.view.size()).turned(turn);
            // The rim sets it off from snow and sand.
            canvas.faded(ease::hump(life) * 2.0 - 0.01, |canvas| {
                canvas.tinted(Art::Sparkle, place.scaled(1.4), colour::GOLD_LIP);
                canvas.sprite(Art::Sparkle, place);
            });
        }
    }
}
