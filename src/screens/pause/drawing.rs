//! The pen itself, in its own units: turf, rope walls, posts and the armadillo.

use super::swipe::{Corner, PUCK_RADIUS, SIZE, START};
use crate::anim::ease;
use crate::paint::{Art, Canvas, Colour, Place, Ribbon, arc, colour};
use crate::screens::puppet::Puppet;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// The ground of the words round the pen.
pub const TAG: Colour = colour::hex(0x141C40);
const SIDES: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];
const ROPE_WIDTH: f32 = 13.0;
/// The rope lies outside the walls, so that the puck touches it without covering it.
const ROPE_OUT: f32 = 1.07;
/// The middle of the largest circle in the pen, which the walls are all equally far from.
const HEART: Vec2 = vec2(0.0, 69.4);

/// Draws the pen. `swell` is how far each of [`Corner::ALL`] has grown toward being connected.
pub fn draw_pen(canvas: &mut Canvas<'_>, swell: [f32; 3], time: f32) {
    let posts = Corner::ALL.map(|corner| HEART + (corner.at() - HEART) * ROPE_OUT);
    for (drop, verge) in [(7.0, 0x1A2547), (0.0, 0x8DC271)] {
        for (from, to) in SIDES {
            canvas.dash(posts[from] + Vec2::Y * drop, posts[to] + Vec2::Y * drop, 24.0, colour::hex(verge));
        }
    }
    canvas.fill(posts, colour::SPRING);
    let half_width = |y: f32| SIZE.x / 2.0 * (1.0 - y / SIZE.y) + 4.0;
    for top in [0.0, 52.0, 104.0] {
        let [upper, lower] = [top, top + 26.0].map(|y| vec2(half_width(y), y));
        canvas.fill([upper * vec2(-1.0, 1.0), upper, lower, lower * vec2(-1.0, 1.0)], colour::hex(0xCDE69F));
    }
    for at in [vec2(-52.0, 78.0), vec2(56.0, 72.0), vec2(-36.0, 20.0)] {
        canvas.tinted(Art::Tuft, at, colour::SPRING_TUFT);
    }
    canvas.sprite(Art::Daisy, vec2(40.0, 16.0));
    canvas.sprite(Art::Daisy, Place::at(vec2(-34.0, 98.0)).scaled(0.8));
    for (corner, swell) in Corner::ALL.into_iter().zip(swell) {
        draw_corner(canvas, corner, swell, time);
    }
    canvas.disc(START, 21.0, colour::hex(0xF2F8DC));
    for dash in 0..12 {
        let turn = dash as f32 / 12.0;
        canvas.line(arc(START, Vec2::splat(21.0), turn, turn + 0.045, 2), 2.2, colour::hex(0x7FB06A));
    }

    for (from, to) in SIDES {
        canvas.rope([posts[from], posts[to]], Ribbon::plain(ROPE_WIDTH));
    }
    for (post, swell) in posts.into_iter().zip(swell) {
        canvas.sprite(Art::Post, Place::at(post).scaled(1.0 + 0.2 * swell));
    }
}

fn draw_corner(canvas: &mut Canvas<'_>, corner: Corner, swell: f32, time: f32) {
    let at = corner.at();
    let turn_to = |other: Corner| (other.at() - at).to_angle() / TAU + 0.25;
    let (from, to, radius, icon) = match corner {
        Corner::Map => (turn_to(Corner::Retry), turn_to(Corner::Resume), 84.0, Art::IconMap),
        Corner::Retry => (turn_to(Corner::Resume), turn_to(Corner::Map), 84.0, Art::IconRetry),
        Corner::Resume => (turn_to(Corner::Map), turn_to(Corner::Retry), 64.0, Art::IconPlay),
    };
    let patch = arc(at, Vec2::splat(radius + 26.0 * swell), from, to, 14);
    canvas.fill([at].into_iter().chain(patch), colour::hex(0xE9F4CB).mixed(colour::hex(0xFFE378), swell));
    let inward = (HEART - at).normalize();
    canvas.tinted(icon, Place::at(at + inward * radius * 0.66).scaled(1.15), colour::TEAL);

    // A chevron between the puck and each corner drifts the way to swipe.
    let way = if corner == Corner::Resume { Vec2::Y } else { Vec2::X * at.x.signum() };
    let drift = (time * 0.9).fract();
    let place = Place::at(START + way * (39.0 + 12.0 * drift) - Vec2::Y * 6.0 * way.x.abs()).turned((-way).to_angle());
    canvas.tinted(Art::IconBack, place.scaled(0.85), colour::TEAL.faded(ease::hump(drift)));

    for side in [-1.0, 1.0].into_iter().filter(|_| swell > 0.02) {
        for spread in [1.25, 1.75] {
            let ray = Vec2::from_angle(side * spread).rotate(-inward);
            let from = at - inward * 10.0 + ray * (24.0 + 6.0 * swell);
            canvas.dash(from, from + ray * 13.0 * swell, 4.5 * swell, colour::GOLD);
        }
    }
}

/// Draws the puck, a curled armadillo who rolls as he goes.
pub fn draw_puck(canvas: &mut Canvas<'_>, armadillo: &Puppet, at: Vec2, ahead: f32) {
    /// The ball's radius in the art.
    const BALL: f32 = 58.0;
    canvas.ellipse(at + vec2(1.0, 10.0), vec2(PUCK_RADIUS, PUCK_RADIUS - 5.0), colour::hex(0x10203A).faded(0.3));
    canvas.disc(at, PUCK_RADIUS + 1.0, colour::WHITE);
    let place = Place::at(at).scaled((PUCK_RADIUS - 2.0) / BALL).turned((at.x - START.x) / 160.0);
    canvas.within(place, |canvas| armadillo.draw(canvas, Place::at(Vec2::Y * BALL), ahead));
}
