//! The green at night: sky, hedges, cloth, burrows and lanterns.

use super::plan::{HEDGE, Plan};
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Place, arc, colour};
use crate::pool::Table;
use crate::screens::backdrop;
use glam::{Vec2, vec2};

/// The hole's radius in the art.
const BURROW_RADIUS: f32 = 20.5;

pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, plan: &Plan, time: f32) {
    let (cloth, horizon) = (plan.cloth, plan.cloth.min.y - HEDGE + 6.0);
    canvas.rect(screen, colour::hex(0x152444));
    if horizon > 40.0 {
        backdrop::sky(canvas, screen, horizon - 20.0, &[0x1B1A40, 0x232455, 0x2C3066].map(colour::hex), time);
        backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), horizon - 20.0), time);
        canvas.sprite(Art::Moon, Place::at(vec2(screen.width() * 0.2, 24.0)).scaled(1.4));
        canvas.hill(screen, backdrop::swell(horizon - 8.0, 4.0, 90.0, 0.0), colour::hex(0x152444));
    }
    draw_hedge(canvas, cloth);
    draw_cloth(canvas, plan);
    for pocket in 0..Table::green().border.mouths.len() {
        canvas.sprite(Art::Burrow, burrow(plan, pocket));
    }
    for (index, at) in lanterns(plan).into_iter().enumerate() {
        canvas.sprite(Art::Lantern, Place::at(at).scaled(0.9).turned(0.05 * (time * 1.3 + index as f32).sin()));
    }
    let mut dice = Dice::new(6);
    for _ in 0..6 {
        let phase = time * dice.between(0.2, 0.4) + dice.between(0.0, 9.0);
        let at = dice.within(cloth.min + 30.0, cloth.max - 30.0) + vec2(phase.sin(), (phase * 1.7).cos()) * 22.0;
        let glow = 0.55 + 0.45 * (phase * 5.0).sin();
        canvas.disc(at, 5.0, colour::hex(0xF4F0A0).faded(0.18 * glow));
        canvas.disc(at, 1.6, colour::hex(0xFDFBC8).faded(glow));
    }
}

/// Where a burrow's sprite goes, so that its hole is the circle in which a ball drops.
pub fn burrow(plan: &Plan, pocket: usize) -> Place {
    let hole = &Table::green().border.mouths[pocket].pocket;
    Place::at(plan.to_screen(hole.centre)).scaled(hole.radius as f32 * plan.scale * 0.9 / BURROW_RADIUS)
}

fn lanterns(plan: &Plan) -> [Vec2; 4] {
    [(0.0, 0.25), (1.0, 0.25), (0.0, 0.75), (1.0, 0.75)].map(|(side, along)| {
        let (share, inward) = if plan.is_turned { ((along, side), Vec2::Y) } else { ((side, along), Vec2::X) };
        let inward = inward * (1.0 - 2.0 * side);
        plan.cloth.at(share.0, share.1) - inward * 19.0
    })
}

fn draw_hedge(canvas: &mut Canvas<'_>, cloth: Rect) {
    canvas.rounded(cloth.grown(HEDGE - 6.0), 22.0, colour::hex(0x1C4A51));
    let (corners, mut dice) = (cloth.grown(13.0).corners(), Dice::new(2));
    let bushes = (0..4).flat_map(|side| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let count = (from.distance(to) / 21.0).ceil();
        (0..count as usize).map(move |bush| from.lerp(to, bush as f32 / count))
    });
    for at in bushes.clone() {
        canvas.sprite(Art::BushNight, Place::at(at).scaled(dice.between(0.54, 0.62)).turned(dice.between(-0.5, 0.5)));
    }
    for at in bushes.step_by(2) {
        canvas.sprite(Art::DaisyNight, Place::at(at + dice.direction() * 7.0).scaled(0.7));
    }
}

/// It is drawn over the hedge, so that its edge is exactly where a ball bounces.
fn draw_cloth(canvas: &mut Canvas<'_>, plan: &Plan) {
    const STRIPES: usize = 10;
    let cloth = plan.cloth;
    canvas.rounded(cloth.grown(2.5), 4.0, colour::hex(0x4F9B84));
    canvas.rect(cloth, colour::hex(0x2B7470));
    for stripe in (0..STRIPES).step_by(2) {
        let (from, to) = (stripe as f32 / STRIPES as f32, (stripe + 1) as f32 / STRIPES as f32);
        let (min, max) = if plan.is_turned { ((from, 0.0), (to, 1.0)) } else { ((0.0, from), (1.0, to)) };
        canvas.rect(Rect { min: cloth.at(min.0, min.1), max: cloth.at(max.0, max.1) }, colour::hex(0x317F78));
    }
    for at in lanterns(plan) {
        for radius in [0.42, 0.3, 0.19].map(|metres| metres * plan.scale) {
            let pool = arc(at, Vec2::splat(radius), 0.0, 1.0, 56).map(|point| cloth.nearest(point));
            canvas.fill(pool, colour::hex(0xFFE680).faded(0.075));
        }
    }
    let edge = cloth.grown(-3.0).corners();
    canvas.line(edge.into_iter().chain([edge[0]]), 6.0, colour::hex(0x0F2438).faded(0.2));
    let mut dice = Dice::new(8);
    for _ in 0..24 {
        let place = Place::at(dice.within(cloth.min + 14.0, cloth.max - 14.0)).scaled(0.6);
        canvas.tinted(Art::Tuft, place, colour::hex(0x4B9C88));
    }
}
