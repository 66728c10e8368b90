//! The green at night: sky, hedges, cloth, burrows and lanterns.

use super::layout::PoolLayout;
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Colour, Place, colour};
use crate::pool::{Mouth, Rail, Table};
use crate::screens::backdrop;
use glam::{DVec2, Vec2, vec2};
use std::f32::consts::TAU;

/// The hole's radius in the art.
pub const BURROW_RADIUS: f32 = 20.5;
/// The scenery is drawn at its own size when a metre is this many layout units.
const ART_SCALE: f32 = 310.0;
const GROUND: Colour = colour::hex(0x152444);
const SKY: [Colour; 3] = [colour::hex(0x1B1A40), colour::hex(0x232455), colour::hex(0x2C3066)];
const CLOTH: Colour = colour::hex(0x2B7470);
const PALE_STRIPE: Colour = colour::hex(0x307D77);

pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, layout: &PoolLayout, time: f32) {
    draw_sky(canvas, screen, layout, time);
    draw_hedge(canvas, layout);
    draw_cloth(canvas, layout);
    for pocket in 0..Table::green().border.mouths.len() {
        let (at, radius) = layout.burrow(pocket);
        canvas.sprite(Art::Burrow, Place::at(at).scaled(radius / BURROW_RADIUS));
    }
    for (index, at) in lanterns(layout).into_iter().enumerate() {
        draw_lantern(canvas, at, layout.scale / ART_SCALE * 0.9, colour::WHITE, time + index as f32);
    }
    if !layout.is_turned {
        draw_garland(canvas, screen, layout, time);
    }
    let mut dice = Dice::new(6);
    for _ in 0..6 {
        let phase = time * dice.between(0.2, 0.4) + dice.between(0.0, 9.0);
        let home = dice.within(layout.cloth.min + 30.0, layout.cloth.max - 30.0);
        let (at, glow) = (home + vec2(phase.sin(), (phase * 1.7).cos()) * 22.0, 0.5 + 0.4 * (phase * 5.0).sin());
        canvas.disc(at, 5.0, colour::hex(0xF4F0A0).faded(0.18 * glow));
        canvas.disc(at, 1.4, colour::hex(0xF4F0A0).faded(glow));
    }
}

fn draw_sky(canvas: &mut Canvas<'_>, screen: Rect, layout: &PoolLayout, time: f32) {
    let horizon =
        if layout.is_turned { layout.cloth.at(0.0, 0.3).y } else { layout.cloth.min.y - layout.hedge() + 4.0 };
    canvas.wash(GROUND);
    canvas.rect(Rect::new(0.0, 0.0, screen.width(), horizon / 3.0 + 4.0), SKY[0]);
    backdrop::lower_sky(canvas, screen, horizon - 14.0, &SKY, time);
    backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), horizon - 20.0), time);
    // The moon hangs above the panels, or beside them, if there is room.
    let moon = if layout.is_turned { vec2(30.0, 34.0) } else { vec2(screen.width() * 0.2, 26.0) };
    let is_clear = |rect: &Rect| !rect.grown(18.0).contains(moon);
    if [layout.panels[0], layout.panels[1], layout.pause, Rect::bounding(layout.pull).grown(40.0)].iter().all(is_clear)
    {
        canvas.sprite(Art::Moon, Place::at(moon).scaled(1.4));
    }
    let mut dice = Dice::new(4);
    for bush in 0..=(screen.width() / 27.0) as usize + 1 {
        let place = Place::at(vec2(bush as f32 * 27.0, horizon + dice.between(-6.0, 2.0))).scaled(0.7);
        canvas.tinted(Art::BushNight, place, colour::hex(0xE0A0F0));
    }
    canvas.rect(Rect::new(0.0, horizon + 8.0, screen.width(), 26.0 + 0.02 * horizon), GROUND);
}

/// Returns where each lantern hangs.
fn lanterns(layout: &PoolLayout) -> [Vec2; 4] {
    let size = Table::green().size();
    [(0.0, 0.25), (1.0, 0.25), (0.0, 0.75), (1.0, 0.75)].map(|(side, along)| {
        let inward = layout.turned(DVec2::X * (1.0 - 2.0 * side));
        layout.to_screen(size * DVec2::new(side, along)) - inward * layout.hedge() * 0.6
    })
}

fn draw_lantern(canvas: &mut Canvas<'_>, at: Vec2, size: f32, tint: Colour, time: f32) {
    canvas.glow(at, 32.0 * size, 0.75);
    canvas.tinted(Art::Lantern, Place::at(at).scaled(size).turned(0.05 * (time * 1.3).sin()), tint);
}

fn draw_garland(canvas: &mut Canvas<'_>, screen: Rect, layout: &PoolLayout, time: f32) {
    let (middle, span) = (layout.cloth.centre().x, layout.cloth.width() * 0.72);
    let sag = |x: f32| {
        let droop = ((x - middle).abs() / span * TAU / 2.0).sin().abs();
        vec2(x, layout.cloth.min.y - layout.hedge() * (1.12 - 0.3 * droop))
    };
    let string = (0..=32).map(|piece| sag(screen.at(piece as f32 / 32.0, 0.0).x));
    canvas.line(string, 1.3, colour::hex(0x9C8FBC));
    for (index, tint) in [0xFFB0C8, 0xFFFFFF, 0xFFC0FF, 0xFFFFFF, 0xFFB0C8].into_iter().enumerate() {
        let (at, size) = (sag(middle + (index as f32 - 2.0) * span * 0.22), layout.scale / ART_SCALE * 0.66);
        draw_lantern(canvas, at + Vec2::Y * 13.0 * size, size, colour::hex(tint), time + index as f32);
    }
}

fn draw_hedge(canvas: &mut Canvas<'_>, layout: &PoolLayout) {
    let size = layout.scale / ART_SCALE;
    let (depth, dark) = (layout.hedge() * 0.8, colour::hex(0x1C4A51));
    canvas.rounded_behind(layout.cloth.grown(depth), (22.0 * size).max(depth + 3.0), depth, dark);
    let (corners, mut dice) = (layout.cloth.grown(layout.hedge() * 0.46).corners(), Dice::new(2));
    let bushes = (0..4).flat_map(|side| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let count = (from.distance(to) / (21.0 * size)).ceil();
        (0..count as usize).map(move |bush| from.lerp(to, bush as f32 / count))
    });
    for at in bushes.clone() {
        let place = Place::at(at).scaled(size * dice.between(0.56, 0.64)).turned(dice.between(-0.5, 0.5));
        canvas.sprite(Art::BushNight, place);
    }
    for at in bushes.step_by(2) {
        canvas.sprite(Art::DaisyNight, Place::at(at + dice.direction() * 7.0 * size).scaled(0.7 * size));
    }
}

/// Draws the cloth over the hedge from the simulator's own rails and jaws, so its edge is exactly where a ball bounces.
fn draw_cloth(canvas: &mut Canvas<'_>, layout: &PoolLayout) {
    const STRIPES: u32 = 10;
    let (table, point) = (Table::green(), |at: DVec2| layout.to_screen(at));
    for mouth in &table.border.mouths {
        let [one, other] = [0, 1].map(|side| jaw(mouth, side, 0.0));
        let throat = [mouth.target].into_iter().chain(one.rev()).chain(other);
        canvas.fill(throat.map(point), CLOTH);
    }
    for stripe in 0..STRIPES {
        let corner = |side: f64, stripe: u32| table.size() * DVec2::new(side, f64::from(stripe) / f64::from(STRIPES));
        let band = Rect::bounding([corner(0.0, stripe), corner(1.0, stripe + 1)].map(point));
        canvas.rect(band, if stripe % 2 == 0 { PALE_STRIPE } else { CLOTH });
    }
    lanterns(layout).into_iter().for_each(|at| canvas.glow_in(layout.cloth, at, 0.34 * layout.scale, 0.46));
    let mut dice = Dice::new(8);
    for _ in 0..24 {
        let place = Place::at(dice.within(layout.cloth.min + 14.0, layout.cloth.max - 14.0));
        canvas.tinted(Art::Tuft, place.scaled(0.6 * layout.scale / ART_SCALE), colour::hex(0x4B9C88));
    }
    for rail in &table.border.rails {
        canvas.line(cushion(rail, 0.009).map(point), 0.018 * layout.scale, colour::hex(0x0F2438).faded(0.22));
        canvas.line(cushion(rail, -0.005).map(point), 0.01 * layout.scale, colour::hex(0x5FAE93));
    }
}

/// Returns the outline of a rail with the jaw at each end, moved `inset` metres into play.
fn cushion(rail: &Rail, inset: f64) -> impl Iterator<Item = DVec2> {
    let [start, end] = [(rail.pockets[0], rail.face.from), (rail.pockets[1], rail.face.to)].map(|(pocket, end)| {
        let mouth = &Table::green().border.mouths[pocket];
        let [one, other] = mouth.noses.map(|nose| nose.centre.distance_squared(end));
        jaw(mouth, usize::from(other < one), inset)
    });
    start.chain(end.rev())
}

/// Returns points that run from deep in a mouth, out along one jaw and round its nose to the rail.
fn jaw(mouth: &Mouth, side: usize, inset: f64) -> impl DoubleEndedIterator<Item = DVec2> + use<> {
    let (face, nose) = (mouth.jaws[side], mouth.noses[side]);
    let inward = (nose.centre.clamp(DVec2::ZERO, Table::green().size()) - nose.centre).normalize_or_zero();
    let round = move |piece: u8| face.normal.lerp(inward, f64::from(piece) / 3.0).normalize_or_zero();
    let nose = (0..=3).map(move |piece| nose.centre + round(piece) * (nose.radius + inset));
    [face.from + face.normal * inset].into_iter().chain(nose)
}
