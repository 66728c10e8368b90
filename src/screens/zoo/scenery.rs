//! Draws a habitat, for any shape of screen.

use super::habitat::{Habitat, Pool, Prop};
use super::layout::PenLayout;
use crate::anim::ease;
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Colour, Place, colour};
use crate::screens::backdrop::{self, Hedgerow};
use glam::{Vec2, vec2};

/// The width after which what stands on the horizon comes round again.
const PANORAMA: f32 = 1040.0;
const POST_SPACING: f32 = 46.0;

/// Draws all that is behind the animals.
pub fn draw(canvas: &mut Canvas<'_>, habitat: &Habitat, layout: &PenLayout, time: f32) {
    let (screen, horizon, scale) = (layout.screen, layout.horizon, layout.scenery_scale);
    backdrop::sky(canvas, screen, horizon.y - 30.0 * scale, &habitat.sky, time);
    let view = screen.moved(-horizon).scaled(1.0 / scale);
    let skylines = [
        backdrop::swell(-52.0, 15.0, 360.0, 0.2),
        backdrop::swell(-30.0, 4.0, 300.0, 0.6),
        backdrop::swell(-9.0, 3.0, 420.0, 0.1),
        backdrop::swell(0.3 * view.max.y, 12.0, 640.0, 0.72),
        backdrop::swell(0.66 * view.max.y, 14.0, 700.0, 0.2),
    ];
    canvas.within(Place::at(horizon).scaled(scale), |canvas| {
        backdrop::sun(canvas, habitat.sun, 30.0, 2, time);
        canvas.sprite(Art::SunSmile, Place::at(habitat.sun).scaled(0.33));
        for (start, y, size, speed) in
            [(-30.0, -142.0, 0.7, 2.6), (190.0, -104.0, 0.55, 1.7), (-340.0, -130.0, 0.8, 2.1)]
        {
            let x = view.min.x - 50.0
                + (start - view.min.x + 50.0 + time * speed).rem_euclid(view.width().max(760.0) + 100.0);
            canvas.tinted(Art::Cloud, Place::at(vec2(x, y)).scaled(size), colour::WHITE.mixed(habitat.sky[3], 0.35));
        }
        canvas.hill_behind(view, skylines[0], skylines[1], habitat.hills[0]);
        canvas.hill_behind(view, skylines[1], skylines[2], habitat.hills[1]);
        draw_props(canvas, &habitat.far, view);
        canvas.hill_behind(view, skylines[2], skylines[3], habitat.ground[0]);
        canvas.hill_behind(view, skylines[3], skylines[4], habitat.ground[1]);
        canvas.hill(view, skylines[4], habitat.ground[2]);
        draw_props(canvas, &habitat.near, view);
        draw_fence(canvas, view, habitat.fence);
    });

    let (floor, mut dice) = (layout.room.floor.scaled(layout.scale), Dice::new(5));
    let lawn = Rect { min: vec2(screen.min.x, horizon.y + 40.0 * scale), ..screen };
    for (cell, &(sprite, tint)) in backdrop::grid(lawn, Vec2::splat(56.0)).zip(habitat.litter.iter().cycle()) {
        let at = cell + dice.direction() * dice.between(0.0, 24.0);
        canvas.tinted(sprite, Place::at(at).scaled(dice.between(0.8, 1.1)), tint);
    }
    if let Some(pool) = &habitat.pool {
        draw_pool(canvas, pool, floor, time);
    }
}

fn draw_props(canvas: &mut Canvas<'_>, props: &[Prop], view: Rect) {
    let (first, last) = ((view.min.x / PANORAMA).round() as i32, (view.max.x / PANORAMA).round() as i32);
    for (round, &(sprite, x, y, scale)) in (first..=last).flat_map(|round| props.iter().map(move |prop| (round, prop)))
    {
        let at = vec2(x + round as f32 * PANORAMA, y);
        if view.grown(sprite.bounds().width() * scale.abs() / 2.0).contains(at) {
            canvas.sprite(sprite, Place::at(at).stretched(scale, scale.abs()));
        }
    }
}

fn draw_fence(canvas: &mut Canvas<'_>, view: Rect, paint: Colour) {
    const FOOT: f32 = 30.0;
    let shade = paint.mixed(colour::INK, 0.16);
    canvas.rect(Rect::new(view.min.x, FOOT - 1.0, view.width(), 4.0), colour::INK.faded(0.06));
    for rail in [FOOT - 21.0, FOOT - 10.0] {
        canvas.line([vec2(view.min.x, rail), vec2(view.max.x, rail)], 4.5, shade);
    }
    for post in (view.min.x / POST_SPACING) as i32 - 1..=(view.max.x / POST_SPACING) as i32 + 1 {
        canvas.rounded(Rect::new(post as f32 * POST_SPACING + 19.0, FOOT - 28.0, 8.0, 30.0), 3.5, paint);
    }
}

fn draw_pool(canvas: &mut Canvas<'_>, pool: &Pool, floor: Rect, time: f32) {
    let (middle, radii) = (floor.at(pool.middle.x, pool.middle.y), floor.size() * pool.radii);
    // It lies flat, however tall the screen is.
    let radii = radii.with_y(radii.y.min(0.62 * radii.x));
    let outline = |margin: f32, drop: f32| {
        (0..64_u8).map(move |index| {
            let angle = f32::from(index) / 64.0 * std::f32::consts::TAU;
            let swell = 1.0 + 0.04 * (3.0 * angle + 1.0).sin() + 0.012 * (5.0 * angle).sin();
            middle + Vec2::Y * drop + Vec2::from_angle(angle) * (radii * swell + margin)
        })
    };
    canvas.line(outline(4.0, 0.0).chain(outline(4.0, 0.0).take(1)), 10.0, pool.shore);
    // A fill is a fan from its first point, which the shore's gentle bays leave in sight of the rest.
    canvas.fill(outline(0.0, 0.0), pool.water);
    let Some(afloat) = pool.afloat else { return };
    canvas.ellipse(middle + Vec2::Y * 4.0, radii * 0.72, pool.water.mixed(colour::WHITE, 0.16));
    for (index, place) in (0_u8..).zip([vec2(-0.7, -0.3), vec2(0.62, 0.5), vec2(0.45, -0.6), vec2(-0.35, 0.66)]) {
        let drift = Vec2::X * 4.0 * (time * 0.6 + f32::from(index)).sin();
        canvas.sprite(afloat, middle + place * radii);
        canvas.sprite(Art::Ripple, middle + place.perp() * radii * 0.7 + drift);
    }
}

/// Draws the hedge along the foot of the screen.
pub fn draw_hedge(canvas: &mut Canvas<'_>, habitat: &Habitat, layout: &PenLayout) {
    let showing = (layout.screen.max.y - layout.room.floor.max.y * layout.scale - 8.0).min(46.0);
    let ends = [0.0, 1.0].map(|across| layout.screen.at(across, 1.0) + Vec2::Y * (32.0 - showing));
    Hedgerow { bushes: [habitat.bush; 2], flowers: None }.draw(canvas, ends, 32.0, 8, |_| false);
}

/// Draws the flags that are let down for a dance. `down` is how far, from 0 to 1, and they flap to `beats`.
pub fn draw_bunting(canvas: &mut Canvas<'_>, layout: &PenLayout, down: f32, beats: f32, is_calm: bool) {
    const SWAG: f32 = 200.0;
    const FLAGS: u8 = 7;
    let rest = layout.sign.max.y + 18.0;
    let top = if is_calm { rest } else { ease::lerp(-60.0, rest, ease::pop(down)) };
    let swags = (layout.screen.width() / SWAG).round().max(1.0);
    canvas.faded(if is_calm { down } else { down.ceil() }, |canvas| {
        for swag in 0..swags as u16 {
            let along = |share: f32| {
                vec2((f32::from(swag) + share) / swags * layout.screen.width(), top + 22.0 * ease::hump(share))
            };
            canvas.line((0..=12_u8).map(|index| along(f32::from(index) / 12.0)), 2.0, colour::PAPER);
            for (flag, &tint) in (0..FLAGS).zip(colour::FESTIVE.iter().cycle().skip(swag.into())) {
                let share = (f32::from(flag) + 0.5) / f32::from(FLAGS);
                let flap = if is_calm { 0.0 } else { 0.25 * ((beats + f32::from(flag)) * std::f32::consts::PI).cos() };
                canvas.tinted(Art::Pennant, Place::at(along(share)).turned(0.6 * (0.5 - share) + flap), tint);
            }
        }
    });
}
