//! The rope: a twisted ribbon along a smooth curve.

use super::spine::{HALF_TWIST, Joint, LONGEST_PIECE};
use super::{Canvas, Colour, Place, RopeStyle, Vertex, colour};
use glam::Vec2;

/// The length after which the art of every strand repeats, in its own units.
const REPEAT: f32 = 4.0 * HALF_TWIST;
/// How much of a strand's art may be drawn. The longest piece fits, wherever in the pattern it starts.
const STRAND: f32 = REPEAT + LONGEST_PIECE;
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
        let mut spine = std::mem::take(&mut self.scratch.spine);
        self.scratch.points.clear();
        self.scratch.points.extend(path);
        // The pattern, the joints and the charms all come round together after this many half twists.
        let cycle = 12 * ribbon.style.charms.map_or(1, |(_, gap)| gap);
        let start = (ribbon.offset / scale).rem_euclid(cycle as f32 * HALF_TWIST);
        let joints = spine.lay(&self.scratch.points, scale, start);

        if let Some(halo) = ribbon.halo {
            self.lay_beside(joints, Vec2::ZERO, ribbon.width * ribbon.style.halo, halo);
        }
        if ribbon.shadow {
            self.lay_beside(joints, Vec2::Y * 3.0 * scale, ribbon.width * 0.88, SHADOW);
        }
        self.twist(joints, scale, ribbon.style);
        self.string_charms(joints, scale, ribbon.style);
        self.scratch.spine = spine;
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

    /// Draws a plain band along a rope, moved by `shift`. It is cut across a disc, whose rim softens both its edges.
    fn lay_beside(&mut self, joints: &[Joint], shift: Vec2, width: f32, colour: Colour) {
        let Some(disc) = self.atlas.disc(width / 2.0 * self.pixels_per_unit()) else {
            return self.line(joints.iter().map(|joint| joint.at + shift), width, colour);
        };
        let (reach, colour) = (disc.inked.max.x, self.ink(colour));
        let [left, right] = [-reach, reach].map(|across| disc.texel(Vec2::X * across));
        let (transform, across) = (self.transform, self.transform.matrix2 * (reach * width / 2.0));
        self.picture.add_band(joints.iter().map(|joint| {
            let (at, side) = (transform.transform_point2(joint.at + shift), across * joint.right);
            [Vertex { at: at - side, texel: left, colour }, Vertex { at: at + side, texel: right, colour }]
        }));
    }

    /// Draws the strand, as a band for each stretch of rope that its art is long enough for.
    fn twist(&mut self, mut joints: &[Joint], scale: f32, style: &RopeStyle) {
        let region = self.region_at(style.strand.into(), self.pixels_per_unit() * scale);
        let (reach, colour) = (region.inked.max.y, self.ink(colour::WHITE));
        let (transform, across) = (self.transform, self.transform.matrix2 * (reach * scale));
        while let [first, _, rest @ ..] = joints {
            let origin = (first.along / REPEAT) as u32 as f32 * REPEAT;
            let last = 1 + rest.iter().take_while(|joint| joint.along - origin <= STRAND).count();
            self.picture.add_band(joints[..=last].iter().map(|joint| {
                let (at, side) = (transform.transform_point2(joint.at), across * joint.right);
                let texel = |across: f32| region.texel(Vec2::new((joint.along - origin).min(STRAND), across));
                [
                    Vertex { at: at - side, texel: texel(-reach), colour },
                    Vertex { at: at + side, texel: texel(reach), colour },
                ]
            }));
            joints = &joints[last..];
        }
    }

    /// Draws a rope's charms, each of which keeps its place on the rope as that is reeled in.
    fn string_charms(&mut self, joints: &[Joint], scale: f32, style: &RopeStyle) {
        /// A charm grows to its full size over this length from either end.
        const GROWING: f32 = 3.0 * HALF_TWIST;
        let (Some((charms, gap)), [first, .., last]) = (style.charms, joints) else { return };
        let spacing = gap as f32 * HALF_TWIST;
        for (from, to) in joints.iter().zip(&joints[1..]) {
            let (behind, ahead) = ((from.along / spacing) as u32, (to.along / spacing) as u32);
            // Only a wild path has more than three charms on a piece, and its work must be bounded.
            for count in (behind..ahead).take(3).map(|passed| passed + 1) {
                let along = count as f32 * spacing;
                let share = (along - from.along) / (to.along - from.along);
                let grown = ((along - first.along).min(last.along - along) / GROWING).min(1.0);
                let way = -from.right.lerp(to.right, share).perp();
                let place = Place::at(from.at.lerp(to.at, share)).scaled(scale * grown).turned(way.to_angle());
                self.sprite(charms[count as usize % 2], place);
            }
        }
    }
}
