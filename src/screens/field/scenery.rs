//! The spring field: lawn, path, pond, fence, and hedge wherever there is screen to spare.

use super::view::View;
use crate::anim::ease::{smooth, through};
use crate::dice::Dice;
use crate::geometry::{Rect, curve};
use crate::lasso::POND;
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::backdrop::{BUSH_RADIUS, grid, hedge};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const HEDGE_RADIUS: f32 = 27.0;

/// `evening` runs from 0 at the day's start to 1 at sundown.
pub fn draw(canvas: &mut Canvas<'_>, screen: Rect, view: View, evening: f32, time: f32) {
    // Scenery is laid out at a phone's size about the field's centre, and scaled with the field.
    let (centre, size) = (view.field.centre(), view.size().max(0.5));
    let local = |rect: Rect| rect.moved(-centre).scaled(1.0 / size);
    let (screen, field) = (local(screen), local(view.field));
    let lawn = field.inset([-6.0, 0.0, -(screen.max.y - field.max.y - 22.0).clamp(10.0, 44.0), 0.0]);
    let gate = vec2((view.gate().x - centre.x) / size, lawn.max.y);
    canvas.within(Place::at(centre).scaled(size), |canvas| {
        canvas.rect(screen, colour::SPRING);
        draw_lawn(canvas, lawn);
        draw_path(canvas, field, gate, screen.max.y);
        draw_pond(canvas, (view.to_screen(POND) - centre) / size, view.is_turned);
        draw_fence(canvas, lawn, gate);
        draw_hedges(canvas, screen, lawn, gate);
        draw_butterflies(canvas, field, time);
        draw_evening(canvas, screen, evening);
    });
}

fn draw_lawn(canvas: &mut Canvas<'_>, lawn: Rect) {
    let (light, dark) = (colour::hex(0xCDE69F), colour::hex(0xB8DA8B));
    for (across, down, radii, shade) in [
        (0.22, 0.12, vec2(150.0, 105.0), light),
        (0.85, 0.41, vec2(135.0, 110.0), dark),
        (0.17, 0.76, vec2(140.0, 135.0), light),
        (0.92, 0.87, vec2(105.0, 85.0), dark),
    ] {
        canvas.ellipse(lawn.at(across, down), radii, shade);
    }
    let mut dice = Dice::new(12);
    for cell in grid(lawn, Vec2::splat(58.0)) {
        let place = Place::at(cell + dice.direction() * dice.between(4.0, 26.0)).scaled(dice.between(0.75, 1.0));
        match dice.pick(7) {
            0 => canvas.tinted(Art::Daisy, place.scaled(0.9), colour::hex(0xF7FBE4).faded(0.85)),
            1 | 2 => canvas.sprite(Art::Specks, place.turned(dice.between(0.0, TAU))),
            _ => canvas.tinted(Art::Tuft, place, colour::SPRING_TUFT),
        }
    }
    for (across, down) in [(0.09, 0.05), (0.9, 0.7), (0.08, 0.66), (0.31, 0.955), (0.7, 0.96)] {
        for offset in [vec2(6.0, -6.0), vec2(-6.0, 0.0)] {
            let tulip = [Art::TulipPink, Art::TulipCream, Art::TulipLilac][dice.pick(3)];
            canvas.sprite(tulip, lawn.at(across, down) + offset);
        }
    }
}

fn draw_path(canvas: &mut Canvas<'_>, field: Rect, gate: Vec2, bottom: f32) {
    let bends = if field.width() > field.height() {
        [(0.55, 0.8), (0.66, 0.56), (0.82, 0.46), (0.95, 0.3), (1.1, 0.26)]
    } else {
        [(0.56, 0.86), (0.5, 0.71), (0.23, 0.56), (0.1, 0.39), (-0.1, 0.34)]
    };
    let mut route = [vec2(gate.x, bottom.max(gate.y) + 30.0); 7];
    route[1] = gate;
    route[2..].copy_from_slice(&bends.map(|(x, y)| field.at(x, y)));
    let path: [Vec2; 64] = curve::evenly_smoothed(&route);
    for (width, drop, shade) in [(50.0, 0.0, 0xB3D384), (42.0, 0.0, 0xE2D6A0), (38.0, 1.5, 0xF0E5B6)] {
        canvas.line(path.map(|point| point + Vec2::Y * drop), width, colour::hex(shade));
    }
    let mut dice = Dice::new(4);
    for &point in path.iter().step_by(3) {
        let radius = dice.between(2.2, 3.8);
        canvas.ellipse(point + dice.direction() * 11.0, vec2(radius, radius * 0.53), colour::hex(0xDFD09B));
    }
}

fn draw_pond(canvas: &mut Canvas<'_>, at: Vec2, is_turned: bool) {
    canvas.within(Place::at(at).stretched(if is_turned { -1.0 } else { 1.0 }, 1.0), |canvas| {
        canvas.sprite(Art::Pond, vec2(-2.0, 6.0));
        canvas.sprite(Art::Reeds, vec2(-60.0, -16.0));
        canvas.sprite(Art::Reeds, Place::at(vec2(26.0, 74.0)).scaled(1.1));
        canvas.sprite(Art::Rock, Place::at(vec2(-38.0, 38.0)).scaled(0.75));
        canvas.sprite(Art::Rock, Place::at(vec2(-26.0, 53.0)).scaled(0.5));
    });
}

fn draw_fence(canvas: &mut Canvas<'_>, lawn: Rect, gate: Vec2) {
    const PANEL: f32 = 52.0;
    for side in [-1.0, 1.0] {
        let panels = (0..).map(|index| gate + vec2(side * (68.0 + PANEL * index as f32), 6.0));
        for at in panels.take_while(|at| (lawn.min.x - PANEL..lawn.max.x + PANEL).contains(&at.x)) {
            canvas.sprite(Art::Fence, at);
        }
        canvas.sprite(Art::GatePost, gate + vec2(side * 37.0, 12.0));
    }
}

fn draw_hedges(canvas: &mut Canvas<'_>, screen: Rect, lawn: Rect, gate: Vec2) {
    // The middles of the bushes that face the lawn, which they overhang a little.
    let border = lawn.grown(HEDGE_RADIUS - 6.0).inset([0.0, 0.0, -7.0, 0.0]);
    let [top_left, top_right, bottom_right, bottom_left] = border.corners();
    for (from, to, cast) in [(top_left, top_right, 11.0), (top_left, bottom_left, 5.0), (top_right, bottom_right, 5.0)]
    {
        let count = (from.distance(to) / 44.0).ceil();
        for bush in 0..=count as usize {
            let at = from.lerp(to, bush as f32 / count) + Vec2::Y * cast;
            canvas.disc(at, HEDGE_RADIUS + 4.0, colour::hex(0x2B6B54).faded(0.13));
        }
    }

    let (far, gap) = (screen.grown(60.0), 58.0);
    for thicket in [
        Rect { min: far.min, max: vec2(far.max.x, border.min.y) },
        Rect { min: vec2(far.min.x, border.min.y), max: vec2(border.min.x, border.max.y) },
        Rect { min: top_right, max: vec2(far.max.x, border.max.y) },
        Rect { min: vec2(far.min.x, border.max.y), max: vec2(gate.x - gap, far.max.y) },
        Rect { min: vec2(gate.x + gap, border.max.y), max: far.max },
    ] {
        draw_thicket(canvas, thicket, screen);
    }
    hedge(canvas, top_left, top_right, HEDGE_RADIUS, 1);
    hedge(canvas, top_left, bottom_left, HEDGE_RADIUS, 2);
    hedge(canvas, top_right, bottom_right, HEDGE_RADIUS, 3);
    for (side, corner) in [(-1.0, bottom_left), (1.0, bottom_right)] {
        let post = vec2(gate.x + side * gap, border.max.y);
        hedge(canvas, corner, post, HEDGE_RADIUS, 4);
        hedge(canvas, post, vec2(post.x, far.max.y.max(post.y)), HEDGE_RADIUS, 5);
    }
    for (corner, inward) in
        screen.corners().into_iter().zip([vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)])
    {
        // Blossom fills a corner only where it would not hang over the field.
        for (offset, scale) in [(vec2(44.0, 0.0), 0.7), (vec2(-4.0, 10.0), 0.9)] {
            let at = corner + offset * inward;
            if lawn.nearest(at).distance(at) > 22.0 {
                canvas.sprite(Art::Blossom, Place::at(at).scaled(scale).turned(offset.x + inward.x));
            }
        }
    }
}

/// Deep hedge, in the shade.
fn draw_thicket(canvas: &mut Canvas<'_>, area: Rect, screen: Rect) {
    if !area.overlaps(screen) {
        return;
    }
    canvas.rect(area, colour::hex(0x235A4A));
    let mut dice = Dice::new(9);
    for cell in grid(area.grown(-4.0), vec2(38.0, 32.0)) {
        let place = Place::at(cell + dice.direction() * 5.0).scaled(dice.between(0.86, 1.0));
        if screen.grown(BUSH_RADIUS).contains(cell) {
            canvas.sprite(Art::BushShaded, place);
        }
    }
}

fn draw_butterflies(canvas: &mut Canvas<'_>, field: Rect, time: f32) {
    for (home, phase) in [(field.at(0.5, 0.07), 0.0), (field.at(0.8, 0.88), 2.0)] {
        let time = time + phase;
        let at = home + vec2((time * 0.31).sin() * 44.0, (time * 0.53).sin() * 16.0 + (time * 3.0).sin() * 2.5);
        let place = Place::at(at).turned(0.4 * (time * 0.31).cos());
        canvas.sprite(Art::Butterfly, place.stretched(0.7 + 0.3 * (time * 15.0).cos(), 1.0));
    }
}

/// The light turns gold and then rose. It falls on the scenery alone, so animals keep their colours.
fn draw_evening(canvas: &mut Canvas<'_>, screen: Rect, evening: f32) {
    let light = colour::hex(0xFFA94D).mixed(colour::hex(0xB9528F), through(evening, 0.72, 0.28));
    let strength = 0.3 * smooth(through(evening, 0.45, 0.55));
    if strength > 0.0 {
        canvas.rect(screen, light.faded(strength));
    }
}
