//! Hills and bands of sky. They fill most of a menu, so each is drawn only where it can be seen.

use super::shapes::CLEAR;
use super::{Canvas, Colour, Vertex};
use crate::geometry::Rect;
use glam::vec2;
use std::ops::RangeInclusive;

const COLUMNS: usize = 56;
/// How far inside a card's box it is certain to be opaque, whatever its corners.
const CARD_INSET: f32 = 9.0;

impl Canvas<'_> {
    /// Draws what an opaque card is about to be laid over. Hills leave out most of the part that it will hide.
    pub fn behind_card(&mut self, card: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.hidden.replace(card.grown(-CARD_INSET).transformed(self.transform));
        draw(self);
        self.hidden = outer;
    }

    /// Fills `area` below a skyline, which gives a height for each x.
    pub fn hill(&mut self, area: Rect, skyline: impl Fn(f32) -> f32, colour: Colour) {
        self.hill_behind(area, skyline, |_| area.max.y, colour);
    }

    /// Fills the width of `area` from a skyline down to that of the `nearer` hill, which is about to be drawn.
    pub fn hill_behind(
        &mut self,
        area: Rect,
        skyline: impl Fn(f32) -> f32,
        nearer: impl Fn(f32) -> f32,
        colour: Colour,
    ) {
        let (transform, texel, colour) = (self.transform, self.solid_texel(), self.ink(colour));
        let half_pixel = 0.5 / self.pixels_per_unit();
        let ribs: [[Vertex; 3]; COLUMNS + 1] = std::array::from_fn(|column| {
            let x = area.at(column as f32 / COLUMNS as f32, 0.0).x;
            let (top, foot) = (skyline(x) + half_pixel, nearer(x) + 2.0 * half_pixel);
            [(top - 2.0 * half_pixel, CLEAR), (top, colour), (foot.max(top), colour)].map(|(y, colour)| Vertex {
                at: transform.transform_point2(vec2(x, y)),
                texel,
                colour,
            })
        });
        let mut lay = |columns: RangeInclusive<usize>, top: f32, bottom: f32| {
            let held = |vertex: Vertex| Vertex { at: vertex.at.with_y(vertex.at.y.clamp(top, bottom)), ..vertex };
            self.picture.add_band(ribs[columns].iter().map(|rib| rib.map(held)));
        };
        let hidden = self.hidden.and_then(|hidden| {
            let is_inside = |rib: &[Vertex; 3]| (hidden.min.x..hidden.max.x).contains(&rib[0].at.x);
            Some((ribs.iter().position(is_inside)?, ribs.iter().rposition(is_inside)?, hidden))
        });
        let Some((first, last, hidden)) = hidden else { return lay(0..=COLUMNS, f32::MIN, f32::MAX) };
        lay(0..=first, f32::MIN, f32::MAX);
        lay(first..=last, f32::MIN, hidden.min.y);
        lay(first..=last, hidden.max.y, f32::MAX);
        lay(last..=COLUMNS, f32::MIN, f32::MAX);
    }
}
