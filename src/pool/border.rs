//! The edge of the table: six rails, and six mouths that are each two noses, two jaws and a pocket.

use glam::DVec2;
use serde::Deserialize;

/// One kind of mouth, measured from the corner, or the middle of the long side, at which it opens.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MouthShape {
    /// How far along the edge the straight rail begins.
    rail_gap: f64,
    /// The rounding between the rail and the jaw.
    nose_radius: f64,
    /// How far along the edge the jaw's far end is.
    jaw_gap: f64,
    /// How far behind the edge that end is.
    jaw_depth: f64,
    /// How far behind each edge that it touches the pocket's centre is.
    pocket_setback: f64,
    pocket_radius: f64,
}

/// A straight face of cushion.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Face {
    pub from: DVec2,
    pub to: DVec2,
    /// The unit normal, which points into play.
    pub normal: DVec2,
}

impl Face {
    /// Returns how far a point is in front of the face's line, which is negative behind it.
    pub(super) fn height(&self, point: DVec2) -> f64 {
        (point - self.from).dot(self.normal)
    }

    /// Returns how far a point is in front of the face, or `None` if it is behind the face or beyond its ends.
    pub(super) fn distance(&self, point: DVec2) -> Option<f64> {
        let (offset, span) = (point - self.from, self.to - self.from);
        let distance = self.height(point);
        (distance >= 0.0 && (0.0..=span.length_squared()).contains(&offset.dot(span))).then_some(distance)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    pub centre: DVec2,
    pub radius: f64,
}

impl Circle {
    pub fn holds(&self, point: DVec2) -> bool {
        point.distance_squared(self.centre) < self.radius * self.radius
    }
}

/// An upright box, to rule things out cheaply.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds {
    low: DVec2,
    high: DVec2,
}

impl Bounds {
    pub fn around(point: DVec2, margin: f64) -> Self {
        Self { low: point - margin, high: point + margin }
    }

    pub fn with(self, point: DVec2, margin: f64) -> Self {
        Self { low: self.low.min(point - margin), high: self.high.max(point + margin) }
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.low.x <= other.high.x
            && other.low.x <= self.high.x
            && self.low.y <= other.high.y
            && other.low.y <= self.high.y
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rail {
    pub face: Face,
    /// The pockets at its two ends.
    pub pockets: [usize; 2],
    /// A box that holds the centre of any ball that touches the rail.
    pub(super) bounds: Bounds,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mouth {
    /// The hole. A ball drops as soon as its centre is inside.
    pub pocket: Circle,
    pub noses: [Circle; 2],
    /// The two jaws, each of which runs from its far end to its nose.
    pub jaws: [Face; 2],
    /// The point at which a player aims a ball.
    pub target: DVec2,
    /// A box that holds the centre of any ball that touches a part of the mouth.
    pub(super) bounds: Bounds,
}

/// The edge of the cloth on one side of a mouth: the way it runs from the mouth, and the way into play.
#[derive(Clone, Copy)]
struct Edge {
    along: DVec2,
    inward: DVec2,
}

impl Mouth {
    fn new(origin: DVec2, edges: [Edge; 2], shape: &MouthShape, ball_radius: f64) -> Self {
        let [first, second] = edges.map(|edge| edge.inward);
        let at_side = first == second;
        let inward = if at_side { first } else { first + second };
        let pocket = Circle { centre: origin - inward * shape.pocket_setback, radius: shape.pocket_radius };
        // Aimed a radius out from both rails, a ball can run along either of them into a corner.
        let target = if at_side { origin } else { origin + inward * ball_radius };
        let noses = edges.map(|Edge { along, inward }| Circle {
            centre: origin + along * shape.rail_gap - inward * shape.nose_radius,
            radius: shape.nose_radius,
        });
        let jaws = [0, 1].map(|side| {
            let Edge { along, inward } = edges[side];
            let far_end = origin + along * shape.jaw_gap - inward * shape.jaw_depth;
            tangent(far_end, noses[side], along.perp_dot(inward))
        });
        let mut bounds = Bounds::around(pocket.centre, pocket.radius);
        for (nose, jaw) in noses.iter().zip(&jaws) {
            bounds = bounds.with(nose.centre, nose.radius + ball_radius).with(jaw.from, ball_radius);
        }
        Self { pocket, noses, jaws, target, bounds }
    }

    /// Returns whether a point is in the pocket, or between the jaws on the way to it.
    pub(super) fn holds(&self, point: DVec2, ball_radius: f64) -> bool {
        let near = point.distance(self.pocket.centre) < self.pocket.radius + ball_radius;
        let between = self.jaws.iter().all(|jaw| jaw.height(point) > 0.0);
        let in_front = self.jaws.iter().any(|jaw| (point - jaw.from).dot(jaw.to - jaw.from) >= 0.0);
        self.pocket.holds(point) || (near && between && in_front)
    }

    /// Returns whether a ball that runs down either jaw drops before the jaw ends.
    pub(super) fn is_sealed(&self, ball_radius: f64) -> bool {
        self.jaws.iter().all(|jaw| self.pocket.holds(jaw.from + jaw.normal * ball_radius))
    }
}

/// Returns the face from `from` that just touches `nose`, on its left if `hand` is 1 and on its right if -1.
fn tangent(from: DVec2, nose: Circle, hand: f64) -> Face {
    let offset = from - nose.centre;
    let length = (offset.length_squared() - nose.radius * nose.radius).sqrt();
    let normal = (offset * nose.radius - offset.perp() * hand * length) / offset.length_squared();
    Face { from, to: nose.centre + normal * nose.radius, normal }
}

#[derive(Clone, Debug, Default)]
pub struct Border {
    pub rails: [Rail; 6],
    /// The mouths, numbered up the side at x = 0 and then up the other.
    pub mouths: [Mouth; 6],
}

impl Border {
    pub(super) fn new(size: DVec2, corner: &MouthShape, side: &MouthShape, ball_radius: f64) -> Self {
        let origin = |pocket: usize| size * DVec2::new((pocket / 3) as f64, (pocket % 3) as f64 / 2.0);
        let shape = |pocket: usize| if pocket % 3 == 1 { side } else { corner };
        let mouths = std::array::from_fn(|pocket| {
            let across = if pocket < 3 { DVec2::X } else { DVec2::NEG_X };
            let edges = match pocket % 3 {
                0 => [(DVec2::Y, across), (across, DVec2::Y)],
                1 => [(DVec2::Y, across), (DVec2::NEG_Y, across)],
                _ => [(DVec2::NEG_Y, across), (across, DVec2::NEG_Y)],
            };
            Mouth::new(origin(pocket), edges.map(|(along, inward)| Edge { along, inward }), shape(pocket), ball_radius)
        });
        // The rails run anticlockwise, so that play is always to their left.
        let rails = [[0, 3], [3, 4], [4, 5], [5, 2], [2, 1], [1, 0]].map(|pockets @ [start, end]| {
            let along = (origin(end) - origin(start)) / origin(end).distance(origin(start));
            let from = origin(start) + along * shape(start).rail_gap;
            let to = origin(end) - along * shape(end).rail_gap;
            let bounds = Bounds::around(from, ball_radius).with(to, ball_radius);
            Rail { face: Face { from, to, normal: along.perp() }, pockets, bounds }
        });
        Self { rails, mouths }
    }

    /// Returns the pocket that a ball with its centre here is in.
    pub fn pocket_at(&self, centre: DVec2) -> Option<usize> {
        self.mouths.iter().position(|mouth| mouth.pocket.holds(centre))
    }

    /// Returns the piece of cushion that a ball with its centre here sinks into most, and by how much.
    pub(super) fn deepest(&self, centre: DVec2, ball_radius: f64) -> Option<(Piece, f64)> {
        let mut deepest = None;
        let mut offer = |piece: Piece| {
            let depth = piece.distance(centre).map_or(0.0, |distance| ball_radius - distance);
            if depth > deepest.map_or(0.0, |(_, depth)| depth) {
                deepest = Some((piece, depth));
            }
        };
        let spot = Bounds::around(centre, 0.0);
        for rail in self.rails.iter().filter(|rail| rail.bounds.meets(&spot)) {
            offer(Piece::Flat(rail.face));
        }
        for mouth in self.mouths.iter().filter(|mouth| mouth.bounds.meets(&spot)) {
            mouth.noses.into_iter().map(Piece::Round).chain(mouth.jaws.map(Piece::Flat)).for_each(&mut offer);
        }
        deepest
    }

    /// Returns how far a ball with its centre here sinks into a cushion: 0 if it is clear of them all.
    pub fn overlap(&self, centre: DVec2, ball_radius: f64) -> f64 {
        self.deepest(centre, ball_radius).map_or(0.0, |(_, depth)| depth)
    }
}

/// A piece of cushion of either shape.
#[derive(Clone, Copy, Debug)]
pub(super) enum Piece {
    Flat(Face),
    Round(Circle),
}

impl Piece {
    fn distance(&self, point: DVec2) -> Option<f64> {
        match self {
            Self::Flat(face) => face.distance(point),
            Self::Round(nose) => Some(point.distance(nose.centre) - nose.radius),
        }
    }
}
