//! A round sprite wrapped on a ball, so that the ball can be seen to roll.

use super::{Canvas, Place, Sprite, Vertex, colour};
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::FRAC_PI_2;

const RINGS: usize = 5;
const SPOKES: usize = 16;

impl Canvas<'_> {
    /// Draws a sprite wrapped on a ball. The ball has `radius` in the sprite's units, and its edge is left for the
    /// caller to outline. `turn` is about x to the right, y up and z towards the eye. The ball's back mirrors its
    /// front.
    pub fn globe(&mut self, sprite: impl Into<Sprite>, place: Place, radius: f32, turn: Quat) {
        self.within(place, |canvas| {
            let (region, transform, colour) =
                (canvas.region(sprite.into()), canvas.transform, canvas.ink(colour::WHITE));
            let flat = |point: Vec3| Vec2::new(point.x, -point.y) * radius;
            let vertices = (0..=RINGS).flat_map(|ring| {
                let tilt = Vec2::from_angle(ring as f32 / RINGS as f32 * FRAC_PI_2);
                super::arc(Vec2::ZERO, Vec2::splat(tilt.y), 0.0, 1.0, SPOKES).take(SPOKES).map(move |around| {
                    let point = around.extend(tilt.x);
                    // Stopping short of the sprite's edge keeps its outline from smearing round the ball's seam.
                    let texel = region.texel(flat(turn.inverse() * point) * 0.93);
                    Vertex { at: transform.transform_point2(flat(point)), texel, colour }
                })
            });
            let triangles = (0..RINGS * SPOKES).flat_map(|inner| {
                let next = inner - inner % SPOKES + (inner + 1) % SPOKES;
                [[inner, next, next + SPOKES], [inner, next + SPOKES, inner + SPOKES]]
            });
            canvas.picture.add((RINGS + 1) * SPOKES, vertices, triangles);
        });
    }
}
