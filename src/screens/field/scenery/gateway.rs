//! Where along the fence the gate stands, and the road that leads in through it.

use super::grounds::Grounds;
use super::plot::{FAR, Plot};
use crate::geometry::Rect;
use crate::paint::{Canvas, Colour};
use crate::screens::field::view::{GATE, GATE_ACROSS, View};
use glam::Vec2;

/// The steps in which the gate looks along the fence for dry ground, and the room that it keeps from each end of it,
/// in plot units.
const STEP: f32 = 12.0;
const END_ROOM: f32 = 84.0;
/// How far its strings of pennants reach beyond its towers, in plot units.
const BUNTING: f32 = 48.0;

/// Returns where the gate's threshold is taken to be while the land is laid out. The real one moves with the verge.
pub fn threshold(field: Rect, across: f32) -> Vec2 {
    field.at(across, 1.0) + Vec2::Y * 30.0
}

/// Returns how far across the field the gate stands, from 0 to 1: in its usual place unless a river, a pond or other
/// ground with a rule is there, and otherwise as near to that as is clear.
pub fn site(plot: Plot, grounds: &Grounds) -> f32 {
    let field = plot.field();
    let clearance = |across: f32| {
        let plan = GATE.inset([0.0, -BUNTING, 0.0, -BUNTING]).moved(threshold(field, across));
        let points = (0..=12).flat_map(|x| [0.7, 1.0].map(|y| plan.at(x as f32 / 12.0, y)));
        points.map(|at| grounds.clearance(at)).fold(f32::MAX, f32::min)
    };
    let steps = (0..=(field.width() / STEP) as i16).flat_map(|step| [step, -step]);
    let sites = steps.map(|step| GATE_ACROSS + f32::from(step) * STEP / field.width());
    let mut best = (GATE_ACROSS, f32::MIN);
    for across in sites.filter(|across| across.min(1.0 - across) * field.width() > END_ROOM) {
        match clearance(across) {
            clear if clear > STEP => return across,
            clear if clear > best.1 => best = (across, clear),
            _ => {}
        }
    }
    best.0
}

/// Draws the worn ground before the gate, and the road beyond it, in a path's three colours.
pub fn draw_road(canvas: &mut Canvas<'_>, view: View, [_, edge, middle]: [Colour; 3]) {
    canvas.within(view.gate_place(), |canvas| {
        let road = Rect::new(-50.0, -26.0, 100.0, FAR);
        canvas.rounded_behind(road, 34.0, 3.0, edge);
        canvas.rounded(road.grown(-3.0), 31.0, middle);
    });
}
