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

    /// Draws one quad for each twist, or on a bend for each half twist. So many halves have been `reeled` in before the
    /// first. They share no vertices, because the texture starts again.
    fn twist(&mut self, spine: &[Vec2], scale: f32, reeled: i64, style: &RopeStyle) {
        let (strand, period) = style.strand;
        let region = self.region_at(strand.into(), self.pixels_per_unit() * scale);
        let (transform, colour) = (self.transform, self.ink(colour::WHITE));
        let (reach, per_twist) = (region.bounds.max.y, (TWIST * scale).recip());
        let edges = |index: usize| {
            let along = spine[(index + 1).min(spine.len() - 1)] - spine[index.saturating_sub(1)];
            // Away from the ends, `along` is all but one twist long, so one step of Newton's method saves a square root.
            let twists = along * per_twist;
            let is_inner = index > 1 && index + 2 < spine.len();
            let way = if is_inner && twists.length_squared() > 0.8 {
                twists * (1.5 - 0.5 * twists.length_squared())
            } else {
                along.normalize_or_zero()
            };
            let side = transform.transform_vector2(way.perp() * (scale * reach));
            let at = transform.transform_point2(spine[index]);
            [at - side, at + side]
        };
        let [left_texel, right_texel] = [-reach, reach].map(|across| region.texel(Vec2::Y * across));
        let texels_per_unit = region.texel(Vec2::X) - region.texel(Vec2::ZERO);
        let Some(last) = spine.len().checked_sub(1) else { return };
        let (mut from, mut half_twist, mut behind) = (0, reeled.rem_euclid(period as i64) as usize, edges(0));
        while from < last {
            let can_skip = from > 0 && from + 2 < last && half_twist + 2 <= period;
            let halves = if can_skip && is_straight(spine[from], spine[from + 1], spine[from + 2]) { 2 } else { 1 };
            // All but the end pieces are a whole number of half twists long. The first ends where a half twist does.
            let (to, is_end) = (from + halves, from == 0 || from + 1 == last);
            let length = if is_end { spine[from].distance(spine[to]) / scale } else { halves as f32 * TWIST / 2.0 };
            let start = half_twist as f32 * TWIST / 2.0 + if from == 0 { TWIST / 2.0 - length } else { 0.0 };
            let (ahead, near, far) = (edges(to), texels_per_unit * start, texels_per_unit * (start + length));
            let vertex = |at: Vec2, texel: Vec2| Vertex { at, texel, colour };
            self.picture.add_quad([
                vertex(behind[0], left_texel + near),
                vertex(behind[1], right_texel + near),
                vertex(ahead[0], left_texel + far),
                vertex(ahead[1], right_texel + far),
            ]);
            half_twist = if half_twist + halves == period { 0 } else { half_twist + halves };
            (from, behind) = (to, ahead);
        }
    }
}

/// Returns whether a path bends so little at its middle point that a straight piece looks the same.
fn is_straight(from: Vec2, middle: Vec2, to: Vec2) -> bool {
    /// The tangent of the greatest such bend, which is 7 degrees.
    const SLIGHT: f32 = 0.12;
    (middle - from).perp_dot(to - middle).abs() < SLIGHT * (middle - from).dot(to - middle)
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
        let length = previous.distance(point);
        let way = (point - previous) * length.recip();
        while length > to_next && spine.len() < MAX_POINTS {
            spine.push(previous + way * to_next);
            to_next += spacing;
        }
        (previous, to_next) = (point, to_next - length);
    });
    spine.push(previous);
}
