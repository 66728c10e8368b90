//! The rope: a twisted ribbon along a smooth curve.

use super::{Art, Canvas, Colour, Vertex, colour};
use crate::geometry::curve;
use glam::Vec2;

/// The length of one twist in the art, whose rope is [`Ribbon::WIDTH`] wide.
const TWIST: f32 = 5.5;
const SHADOW: Colour = colour::hex(0x23402F).faded(0.2);

#[derive(Clone, Copy, Debug)]
pub struct Ribbon {
    pub width: f32,
    /// How far along the twist the path starts, so that it holds still while its start is reeled in.
    pub offset: f32,
    /// Whether it lies on the ground and casts a shadow there.
    pub shadow: bool,
    /// A pale band behind it, which sets it off from any ground.
    pub halo: Option<Colour>,
}

impl Ribbon {
    pub const WIDTH: f32 = 9.1;

    pub const fn plain(width: f32) -> Self {
        Self { width, offset: 0.0, shadow: false, halo: None }
    }
}

impl Canvas<'_> {
    /// Draws a rope through every point of `path`, ending exactly on the last.
    pub fn rope(&mut self, path: impl IntoIterator<Item = Vec2>, ribbon: Ribbon) {
        let scale = ribbon.width / Ribbon::WIDTH;
        let mut spine = std::mem::take(&mut self.scratch.path);
        let samples = &mut self.scratch.points;
        samples.clear();
        samples.extend(path);
        lay_spine(samples, TWIST * scale / 2.0, ribbon.offset, &mut spine);

        if let (Some(halo), Some(&last)) = (ribbon.halo, spine.last()) {
            self.line(spine.iter().copied().step_by(3).chain([last]), ribbon.width * 2.05, halo);
        }
        if ribbon.shadow {
            let drop = Vec2::new(0.0, 3.0 * scale);
            self.line(spine.iter().step_by(3).map(|&point| point + drop), ribbon.width * 0.88, SHADOW);
        }
        self.twist(&spine, scale, ribbon.offset);
        self.scratch.path = spine;
    }

    /// Draws the rounded end of a rope.
    pub fn rope_end(&mut self, at: Vec2, width: f32) {
        self.disc(at, width * 0.56, colour::hex(0x6B3F24));
        self.disc(at, width * 0.39, colour::hex(0xF8D88F));
    }

    /// Draws one quad for each half twist. They share no vertices, because the texture starts again.
    fn twist(&mut self, spine: &[Vec2], scale: f32, offset: f32) {
        let region = self.region_at(Art::Rope.into(), self.pixels_per_unit() * scale);
        let (transform, colour) = (self.transform, self.ink(colour::WHITE));
        let reach = region.bounds.max.y;
        let edges = |index: usize| {
            let along = spine[(index + 1).min(spine.len() - 1)] - spine[index.saturating_sub(1)];
            let side = transform.transform_vector2(along.normalize_or_zero().perp() * (scale * reach));
            let at = transform.transform_point2(spine[index]);
            [at - side, at + side]
        };
        let rib = |[left, right]: [Vec2; 2], along: f32| {
            let vertex = |at, across| Vertex { at, texel: region.texel(Vec2::new(along, across)), colour };
            [vertex(left, -reach), vertex(right, reach)]
        };
        if spine.is_empty() {
            return;
        }
        let (mut half_twist, mut behind) = ((offset / (TWIST * scale / 2.0)).floor().rem_euclid(2.0), edges(0));
        for index in 1..spine.len() {
            // All but the end pieces are a half twist long. The first ends where a half twist does.
            let is_end = index == 1 || index == spine.len() - 1;
            let length = if is_end { spine[index - 1].distance(spine[index]) / scale } else { TWIST / 2.0 };
            let start = half_twist * TWIST / 2.0 + if index == 1 { TWIST / 2.0 - length } else { 0.0 };
            let ahead = edges(index);
            self.picture.add_band([rib(behind, start), rib(ahead, start + length)].into_iter());
            (half_twist, behind) = (1.0 - half_twist, ahead);
        }
    }
}

/// Fills `spine` with the curve's ends, and a point wherever `offset` plus its length is a multiple of `spacing`.
fn lay_spine(samples: &[Vec2], spacing: f32, offset: f32, spine: &mut Vec<Vec2>) {
    /// A limit far above what any rope needs, which bounds the work that a wild path can ask for.
    const MAX_POINTS: usize = 8000;
    spine.clear();
    let Some(&start) = samples.first() else { return };
    spine.push(start);
    let (mut previous, mut to_next) = (start, spacing - offset.rem_euclid(spacing));
    curve::smoothly(samples, spacing * 2.0, |point| {
        let mut left = previous.distance(point);
        while left > to_next && spine.len() < MAX_POINTS {
            previous = previous.lerp(point, to_next / left);
            spine.push(previous);
            left -= to_next;
            to_next = spacing;
        }
        (previous, to_next) = (point, to_next - left);
    });
    spine.push(previous);
}
