//! The rope: a twisted ribbon along a smooth curve.

use super::{Canvas, Colour, Place, RopeStyle, Vertex, colour};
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
    pub style: &'static RopeStyle,
}

impl Ribbon {
    pub const WIDTH: f32 = 9.1;

    pub const fn plain(width: f32) -> Self {
        Self { width, offset: 0.0, shadow: false, halo: None, style: &RopeStyle::PLAIN }
    }
}

impl Canvas<'_> {
    /// Draws a rope through every point of `path`, ending exactly on the last.
    pub fn rope(&mut self, path: impl IntoIterator<Item = Vec2>, ribbon: Ribbon) {
        // A screen that leaves a layout no room can ask for a rope of no width, which has no twists to count.
        if ribbon.width <= 0.0 {
            return;
        }
        let scale = ribbon.width / Ribbon::WIDTH;
        let mut spine = std::mem::take(&mut self.scratch.path);
        let samples = &mut self.scratch.points;
        samples.clear();
        samples.extend(path);
        lay_spine(samples, TWIST * scale / 2.0, ribbon.offset, &mut spine);

        if let (Some(halo), Some(&last)) = (ribbon.halo, spine.last()) {
            self.line(spine.iter().copied().step_by(3).chain([last]), ribbon.width * ribbon.style.halo, halo);
        }
        if ribbon.shadow {
            let drop = Vec2::new(0.0, 3.0 * scale);
            self.line(spine.iter().step_by(3).map(|&point| point + drop), ribbon.width * 0.88, SHADOW);
        }
        let reeled = (ribbon.offset / (TWIST * scale / 2.0)).floor() as i64;
        self.twist(&spine, scale, reeled, ribbon.style);
        self.string_charms(&spine, scale, reeled, ribbon.style);
        self.scratch.path = spine;
    }

    /// Draws the rounded end of a rope.
    pub fn rope_end(&mut self, at: Vec2, width: f32) {
        self.disc(at, width * 0.56, colour::hex(0x6B3F24));
        self.disc(at, width * 0.39, colour::hex(0xF8D88F));
    }

    /// Draws the end of a rope of any style. A gift ends in a small knot.
    pub fn ribbon_end(&mut self, at: Vec2, Ribbon { width, style, .. }: Ribbon) {
        if *style == RopeStyle::PLAIN {
            self.rope_end(at, width);
        } else {
            self.sprite(style.knot, Place::at(at).scaled(0.7 * width / Ribbon::WIDTH));
        }
    }

    /// Draws a rope's charms, each of which keeps its place on the rope as that is reeled in.
    fn string_charms(&mut self, spine: &[Vec2], scale: f32, reeled: i64, style: &RopeStyle) {
        /// A charm grows to its full size over this many half twists from either end.
        const GROWING: f32 = 3.0;
        let Some((charms, gap)) = style.charms else { return };
        for index in 1..spine.len().saturating_sub(1) {
            let count = reeled.saturating_add(index as i64).rem_euclid(2 * gap as i64) as usize;
            if count.is_multiple_of(gap) {
                let grown = (index.min(spine.len() - 1 - index) as f32 / GROWING).min(1.0);
                let along = (spine[index + 1] - spine[index - 1]).to_angle();
                self.sprite(charms[count / gap], Place::at(spine[index]).scaled(scale * grown).turned(along));
            }
        }
    }

    /// Draws one quad for each half twist, of which so many have been `reeled` in before the first. They share no
    /// vertices, because the texture starts again.
    fn twist(&mut self, spine: &[Vec2], scale: f32, reeled: i64, style: &RopeStyle) {
        let (strand, period) = style.strand;
        let region = self.region_at(strand.into(), self.pixels_per_unit() * scale);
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
        let (mut half_twist, mut behind) = (reeled.rem_euclid(period as i64) as usize, edges(0));
        for index in 1..spine.len() {
            // All but the end pieces are a half twist long. The first ends where a half twist does.
            let is_end = index == 1 || index == spine.len() - 1;
            let length = if is_end { spine[index - 1].distance(spine[index]) / scale } else { TWIST / 2.0 };
            let start = half_twist as f32 * TWIST / 2.0 + if index == 1 { TWIST / 2.0 - length } else { 0.0 };
            let ahead = edges(index);
            self.picture.add_band([rib(behind, start), rib(ahead, start + length)].into_iter());
            (half_twist, behind) = ((half_twist + 1) % period, ahead);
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
