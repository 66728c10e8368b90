//! What shuts the field in: the fence, its gate, and hedge wherever there is screen to spare.

use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::backdrop::{BUSH_RADIUS, Look, grid};
use crate::screens::field::view::View;
use glam::{Vec2, vec2};

const HEDGE_RADIUS: f32 = 27.0;
/// The distance from the middle of the gate to the middle of the hedge on either side, in plot units.
const GATE_GAP: f32 = 58.0;

pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, view: View, look: &Look) {
    // Bushes shrink with the field only so far, or a sliver of a window would need thousands.
    let (centre, size) = (view.field.centre(), view.size().max(0.5));
    let local = |rect: Rect| rect.moved(-centre).scaled(1.0 / size);
    let (screen, field) = (local(screen), local(view.field));
    let lawn = field.inset([-6.0, 0.0, -(screen.max.y - field.max.y - 22.0).clamp(10.0, 44.0), 0.0]);
    let gate = vec2((view.gate().x - centre.x) / size, lawn.max.y);
    canvas.within(Place::at(centre).scaled(size), |canvas| {
        draw_fence(canvas, lawn, gate);
        draw_hedges(canvas, screen, lawn, gate, look);
        draw_corner_trees(canvas, screen, lawn, look);
    });
}

fn draw_fence(canvas: &mut Canvas<'_>, lawn: Rect, gate: Vec2) {
    const PANEL: f32 = 52.0;
    for side in [-1.0, 1.0] {
        let panels = (0..).map(|index| gate + vec2(side * (68.0 + PANEL * index as f32), 6.0));
        for at in panels.take_while(|at| (lawn.min.x - PANEL..lawn.max.x + PANEL).contains(&at.x)) {
            canvas.tinted(Art::Fence, at + 1.2, colour::INK.faded(0.2));
            canvas.sprite(Art::Fence, at);
        }
        canvas.sprite(Art::GatePost, gate + vec2(side * 37.0, 12.0));
    }
}

fn draw_hedges(canvas: &mut Canvas<'_>, screen: Rect, lawn: Rect, gate: Vec2, look: &Look) {
    // The border runs through the middles of the bushes that face the lawn, so that they overhang it a little.
    let border = lawn.grown(HEDGE_RADIUS - 6.0).inset([0.0, 0.0, -7.0, 0.0]);
    let [top_left, top_right, bottom_right, bottom_left] = border.corners();
    let sides = [(top_left, top_right, 11.0), (top_left, bottom_left, 5.0), (top_right, bottom_right, 5.0)];
    for (from, to, cast) in sides {
        let count = (from.distance(to) / 44.0).ceil();
        for bush in 0..=count as usize {
            let at = from.lerp(to, bush as f32 / count) + Vec2::Y * cast;
            canvas.tinted(look.thicket.0, Place::at(at).scaled(1.06), colour::WHITE.faded(0.12));
        }
    }

    let far = screen.grown(60.0);
    for thicket in [
        Rect { min: far.min, max: vec2(far.max.x, border.min.y) },
        Rect { min: vec2(far.min.x, border.min.y), max: vec2(border.min.x, border.max.y) },
        Rect { min: top_right, max: vec2(far.max.x, border.max.y) },
        Rect { min: vec2(far.min.x, border.max.y), max: vec2(gate.x - GATE_GAP, far.max.y) },
        Rect { min: vec2(gate.x + GATE_GAP, border.max.y), max: far.max },
    ] {
        draw_thicket(canvas, thicket, screen, look);
    }
    for ((from, to, _), seed) in sides.into_iter().zip(1..) {
        look.hedge(canvas, from, to, HEDGE_RADIUS, seed);
    }
    for (side, corner) in [(-1.0, bottom_left), (1.0, bottom_right)] {
        let post = vec2(gate.x + side * GATE_GAP, border.max.y);
        look.hedge(canvas, corner, post, HEDGE_RADIUS, 4);
        look.hedge(canvas, post, vec2(post.x, far.max.y.max(post.y)), HEDGE_RADIUS, 5);
    }
}

/// Fills `area` with deep, shaded hedge.
fn draw_thicket(canvas: &mut Canvas<'_>, area: Rect, screen: Rect, look: &Look) {
    if !area.overlaps(screen) {
        return;
    }
    let ((bush, tint, floor), mut dice) = (look.thicket, Dice::new(9));
    canvas.rect(area, floor);
    for cell in grid(area.grown(-4.0), vec2(38.0, 32.0)).filter(|&cell| screen.grown(BUSH_RADIUS).contains(cell)) {
        let at = cell + dice.within(Vec2::NEG_ONE, Vec2::ONE) * 4.5;
        canvas.tinted(bush, Place::at(at).scaled(dice.between(0.86, 1.0)), tint);
    }
}

/// Draws trees in the corners of the screen, but only where they would not hang over the field.
fn draw_corner_trees(canvas: &mut Canvas<'_>, screen: Rect, lawn: Rect, look: &Look) {
    for corner in screen.corners() {
        let inward = (screen.centre() - corner).signum();
        for (tree, (offset, scale)) in look.trees.into_iter().zip([(vec2(44.0, 0.0), 0.7), (vec2(-4.0, 10.0), 0.9)]) {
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
