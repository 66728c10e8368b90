//! The controls beside the green: the sling's handle with its power dial, the wheel, spin and the lasso.

use super::balls::{ART_RADIUS, draw_ball};
use super::hands::{SPIN_REACH, WHEEL_RATIO};
use super::plan::Plan;
use crate::anim::ease;
use crate::content::content;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Dial, Lettering, Place, Ribbon, colour};
use crate::pool::Stroke;
use crate::ui::plate::{self, Plate};
use glam::{DVec2, Quat, Vec2, vec2};

const NIGHT: Plate = Plate { face: colour::hex(0x2F4570), lip: colour::hex(0x22335A), ..plate::PAPER };
const PALE: colour::Colour = colour::hex(0xC5D0F5);

pub fn draw_handle(canvas: &mut Canvas<'_>, plan: &Plan, power: f32, time: f32) {
    let [rest, full] = plan.pull;
    let (way, handle) = ((full - rest).normalize_or_zero(), rest.lerp(full, power));
    canvas.dash(rest - way * 42.0, full + way * 8.0, 34.0, colour::hex(0x0F1A36));
    for chevron in 1..=4 {
        let lit = ease::hump(((time * 0.8 - chevron as f32 * 0.14).rem_euclid(1.0)) * 2.0);
        let place = Place::at(rest.lerp(full, 0.08 + chevron as f32 * 0.2)).turned((-way).to_angle());
        canvas.tinted(Art::IconBack, place, PALE.faded(0.22 + 0.5 * lit));
    }
    canvas.rope([handle, rest - way * 44.0], Ribbon::plain(9.0 - 2.5 * power));
    canvas.sprite(Art::Peg, Place::at(rest - way * 44.0).scaled(1.2));
    canvas.within(Place::at(handle).scaled(0.64), |canvas| {
        canvas.disc(Vec2::ZERO, 36.0, colour::GOLD);
        canvas.sprite(Art::RingEdge, Vec2::ZERO);
        canvas.tinted(Art::Ring, Vec2::ZERO, colour::PAPER);
        canvas.dial(
            Art::Ring,
            Vec2::ZERO,
            Dial::CLOCKWISE.tinted(colour::hex(0xFF9A3C).mixed(colour::COMBO, power)),
            power,
        );
        canvas.tinted(Art::IconBack, Place::at(way * 2.0).scaled(1.7).turned((-way).to_angle()), colour::INK);
    });
    if power > 0.0 {
        // Beside the finger, not under it.
        let aside = if plan.is_turned {
            Vec2::X * (plan.cloth.centre().x - handle.x).signum() * 58.0
        } else {
            Vec2::NEG_Y * 46.0
        };
        canvas.write(format_args!("{:.0}%", (power * 100.0).ceil()), handle + aside, Lettering::heading(22.0));
    }
}

/// The notches are on a drum that turns with the aim.
pub fn draw_wheel(canvas: &mut Canvas<'_>, plan: &Plan, heading: f64) {
    const NOTCH: f32 = 0.17;
    let (face, axis) = (NIGHT.draw(canvas, plan.wheel), plan.wheel_axis());
    let radius = face.size().dot(axis) / 2.0 - 14.0;
    let turned = (-heading / WHEEL_RATIO / f64::from(radius)).rem_euclid(NOTCH.into()) as f32;
    for angle in (-9..9).map(|notch| notch as f32 * NOTCH + turned).filter(|angle| angle.abs() < 1.35) {
        let (at, half) = (face.centre() + axis * radius * angle.sin(), axis.perp() * (5.0 + 4.0 * angle.cos()));
        canvas.line([at - half, at + half], 2.0, PALE.faded(0.75 * angle.cos()));
    }
    canvas.dash(face.centre() - axis.perp() * 13.0, face.centre() + axis.perp() * 13.0, 4.0, colour::GOLD);
}

pub fn draw_spin_button(canvas: &mut Canvas<'_>, plan: &Plan, tip: DVec2) {
    let face = NIGHT.draw(canvas, plan.spin);
    draw_spin_ball(canvas, face.centre(), 22.0, tip);
}

pub fn draw_spin_chooser(canvas: &mut Canvas<'_>, plan: &Plan, aim: Stroke) {
    let ((centre, radius), text) = (plan.spin_ball(), &content().text.pool);
    canvas.rect(plan.cloth, colour::VEIL.faded(0.55));
    draw_spin_ball(canvas, centre, radius, aim.tip);
    canvas.write(&text.follow, centre - Vec2::Y * (radius + 16.0), Lettering::heading(18.0));
    canvas.write(&text.draw, centre + Vec2::Y * (radius + 16.0), Lettering::heading(18.0));
}

fn draw_spin_ball(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, tip: DVec2) {
    let edge = colour::hex(0x6B3F24);
    if radius > 2.0 * ART_RADIUS {
        canvas.disc(centre, radius + 3.0, edge);
        canvas.disc(centre, radius, colour::hex(0xFFF3C9));
        canvas.ring(centre, radius * SPIN_REACH, 1.5, edge.faded(0.25));
    } else {
        draw_ball(canvas, Art::BallHay, centre, radius, Quat::IDENTITY);
    }
    for axis in [Vec2::X, Vec2::Y] {
        canvas.line([centre - axis * radius, centre + axis * radius], 1.0, edge.faded(0.45));
    }
    let dot = centre + tip.as_vec2() * vec2(1.0, -1.0) * radius * SPIN_REACH;
    canvas.disc(dot, 3.5 + radius * 0.14, colour::WHITE);
    canvas.disc(dot, 1.5 + radius * 0.13, colour::COMBO);
}

pub fn draw_lasso_button(canvas: &mut Canvas<'_>, rect: Rect, is_ready: bool, is_out: bool) {
    let face = if is_out { plate::TEAL } else { NIGHT }.draw(canvas, rect);
    canvas.tinted(
        Art::IconLasso,
        Place::at(face.centre()).scaled(1.5),
        colour::WHITE.faded(if is_ready { 1.0 } else { 0.25 }),
    );
    if is_ready {
        let badge = face.at(0.88, 0.1);
        canvas.disc(badge, 11.0, colour::INK);
        canvas.disc(badge, 9.0, colour::GOLD);
        canvas.write(1, badge, Lettering::bold(14.0, colour::INK));
    }
}
