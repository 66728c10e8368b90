//! What shuts the field in: the fence, and hedge wherever there is screen to spare.

use super::grounds::Grounds;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Colour, Place, Sprite, colour};
use crate::screens::backdrop::{Hedgerow, Look};
use crate::screens::field::view::View;
use glam::{Vec2, vec2};
use serde::Deserialize;

const HEDGE_RADIUS: f32 = 27.0;
const SHADOW_SCALE: f32 = 1.06;
/// How far from the middle of the hedge its shadow can first be seen, in the notch between two bushes.
const SHADOW_START: f32 = 15.0;
/// How far behind the middle of the hedge the thicket begins, where the bushes still hide its edge.
const THICKET_START: f32 = 10.0;
/// The distance from the middle of the gate to the middle of the hedge on either side, in plot units.
const GATE_GAP: f32 = 74.0;

/// What the hedge is made of.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Border {
    row: Hedgerow,
    /// The look of deep hedge: its bush, and that bush's tint.
    thicket: (Sprite, Colour),
    /// The trees in the corners of the screen, which only a season's own hedge has.
    #[serde(skip)]
    trees: Option<[Art; 2]>,
}

impl Border {
    pub fn of(look: &Look) -> Self {
        let (bush, tint) = look.thicket;
        Self { row: look.hedgerow(), thicket: (bush.into(), tint), trees: Some(look.trees) }
    }
}

/// The hedges of one frame. They are measured from the middle of the field, in units of their own.
pub struct Hedges<'a> {
    border: Border,
    grounds: &'a Grounds,
    place: Place,
    /// Plot units per unit of theirs.
    to_plot: f32,
    screen: Rect,
    lawn: Rect,
    /// The line through the middles of the bushes that face the lawn, so that they overhang it a little.
    line: Rect,
    gate: Vec2,
    has_sky: bool,
}

impl<'a> Hedges<'a> {
    /// If there is a `horizon`, in plot units, the hedges begin there and the top of the field is left open.
    pub fn new(border: Border, grounds: &'a Grounds, screen: Rect, view: View, horizon: Option<f32>) -> Self {
        // Bushes shrink with the field only so far, or a sliver of a window would need thousands.
        let (centre, size) = (view.field.centre(), view.size().max(0.5));
        let local = |rect: Rect| rect.moved(-centre).scaled(1.0 / size);
        let (screen, field, to_plot) = (local(screen), local(view.field), size / view.size());
        let lawn = field.inset([-6.0, 0.0, -view.verge() / to_plot, 0.0]);
        let mut line = lawn.grown(HEDGE_RADIUS - 6.0).inset([0.0, 0.0, -7.0, 0.0]);
        line.min.y = horizon.map_or(line.min.y, |horizon| horizon / to_plot + 18.0);
        let gate = vec2(field.at(view.gate_across, 1.0).x, lawn.max.y);
        let place = Place::at(centre).scaled(size);
        Self { border, grounds, place, to_plot, screen, lawn, line, gate, has_sky: horizon.is_some() }
    }

    /// Whether a bush or a piece of fence here would stand in a river.
    fn is_in_river(&self, at: Vec2) -> bool {
        self.grounds.clearance_of_outflows(at * self.to_plot) < 19.0
    }

    /// Returns the ends of each stretch of hedge that faces the lawn, with its seed and the length of its shadow.
    fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2, u64, f32)> {
        let [top_left, top_right, bottom_right, bottom_left] = self.line.corners();
        let top = (!self.has_sky).then_some((top_left, top_right, 1, 11.0));
        top.into_iter().chain([(top_left, bottom_left, 2, 5.0), (top_right, bottom_right, 3, 5.0)])
    }

    /// Draws what a river may cut through: the shadows, the fence and the deep hedge. `shadow` is how much longer
    /// a low sun has made the shadows, in heights of the hedge.
    pub fn draw_behind(&self, canvas: &mut Canvas<'_>, shadow: Vec2) {
        let (line, gate, far) = (self.line, self.gate, self.screen.grown(60.0));
        let clear = line.inset([
            if self.has_sky { THICKET_START } else { -THICKET_START },
            -THICKET_START,
            0.0,
            -THICKET_START,
        ]);
        let above = (!self.has_sky).then_some(Rect { min: far.min, max: vec2(far.max.x, clear.min.y) });
        // Only the part of a shadow that comes out from under the hedge is drawn.
        let (bush, tint) = self.border.thicket;
        let open = line.inset([if self.has_sky { -60.0 } else { SHADOW_START }, SHADOW_START, -60.0, SHADOW_START]);
        canvas.within(self.place, |canvas| {
            self.draw_fence(canvas);
            for (from, to, _, cast) in self.sides() {
                let count = (from.distance(to) / 48.0).ceil();
                for index in 0..=count as usize {
                    let at = from.lerp(to, index as f32 / count) + Vec2::Y * cast + shadow * HEDGE_RADIUS;
                    let (place, part) =
                        (Place::at(at).scaled(SHADOW_SCALE), open.moved(-at).scaled(SHADOW_SCALE.recip()));
                    canvas.cropped(bush, place, part, colour::WHITE.faded(0.12));
                }
            }
            for thicket in above.into_iter().chain([
                Rect { min: vec2(far.min.x, clear.min.y), max: vec2(clear.min.x, line.max.y) },
                Rect { min: vec2(clear.max.x, clear.min.y), max: vec2(far.max.x, line.max.y) },
                Rect { min: vec2(far.min.x, line.max.y), max: vec2(gate.x - GATE_GAP, far.max.y) },
                Rect { min: vec2(gate.x + GATE_GAP, line.max.y), max: far.max },
            ]) {
                canvas.thicket(bush, thicket.inside(self.screen.grown(1.0)), tint);
            }
        });
    }

    /// Draws the bushes that face the lawn, and the trees.
    pub fn draw_in_front(&self, canvas: &mut Canvas<'_>) {
        let (line, bottom) = (self.line, self.screen.max.y + 60.0);
        let feet = [(-1.0, line.min.x), (1.0, line.max.x)].into_iter().flat_map(|(side, corner)| {
            let post = vec2(self.gate.x + side * GATE_GAP, line.max.y);
            [(vec2(corner, post.y), post, 4), (post, vec2(post.x, bottom.max(post.y)), 5)]
        });
        // Under a sky, the thicket on each side has a row of bushes for its skyline.
        let skylines =
            [(self.screen.min.x.min(line.min.x), line.min.x), (self.screen.max.x.max(line.max.x), line.max.x)];
        let skylines = skylines.map(|(from, to)| (vec2(from, line.min.y), vec2(to, line.min.y), 6));
        let sides = self.sides().map(|(from, to, seed, _)| (from, to, seed));
        let joints = [line.min.x, line.max.x];
        canvas.within(self.place, |canvas| {
            for (from, to, seed) in skylines.into_iter().filter(|_| self.has_sky).chain(sides).chain(feet) {
                // Where two rows meet, the one that runs down the screen has the bush.
                let is_shared = |at: Vec2| from.y == to.y && joints.iter().any(|&x| (at.x - x).abs() < 1.0);
                self.border
                    .row
                    .draw(canvas, [from, to], HEDGE_RADIUS, seed, |at| is_shared(at) || self.is_in_river(at));
            }
            if let Some(trees) = self.border.trees {
                self.draw_corner_trees(canvas, trees);
            }
        });
    }

    fn draw_fence(&self, canvas: &mut Canvas<'_>) {
        const PANEL: f32 = 52.0;
        for side in [-1.0, 1.0] {
            let panels = (0..).map(|index| self.gate + vec2(side * (86.0 + PANEL * index as f32), 6.0));
            let panels = panels.take_while(|at| (self.lawn.min.x - PANEL..self.lawn.max.x + PANEL).contains(&at.x));
            for at in panels.filter(|&at| !self.is_in_river(at)) {
                canvas.sprite(Art::Fence, at);
            }
        }
    }

    /// Draws trees in the corners of the screen, but only where they would not hang over the field or the sky.
    fn draw_corner_trees(&self, canvas: &mut Canvas<'_>, trees: [Art; 2]) {
        let (screen, lawn) = (self.screen, self.lawn);
        for corner in screen.corners().into_iter().filter(|corner| !self.has_sky || corner.y > 0.0) {
            let inward = (screen.centre() - corner).signum();
            for (tree, (offset, scale)) in trees.into_iter().zip([(vec2(44.0, 0.0), 0.7), (vec2(-4.0, 10.0), 0.9)]) {
                let at = corner + offset * inward;
                // A fir is seen from the side, and its pivot is its foot.
                let place = match tree {
                    Art::Fir => Place::at(at + vec2(14.0 * inward.x, 38.0 + 12.0 * inward.y)).scaled(scale + 0.25),
                    _ => Place::at(at).scaled(scale).turned(offset.x + inward.x),
                };
                if lawn.nearest(at).distance(at) > 22.0 {
                    canvas.sprite(tree, place);
                }
            }
        }
    }
}
