//! How the campaign's stops look on the map, and their buttons.

use super::layout::Page;
use crate::anim::ease;
use crate::campaign::{self, Stop};
use crate::geometry::Rect;
use crate::language::Phrase;
use crate::paint::{Align, Art, Canvas, Lettering, Place, colour};
use crate::save::Save;
use crate::screens::{DrawContext, wobble};
use crate::ui::plate::{self, Plate};
use crate::ui::{Control, Face};
use glam::{Vec2, vec2};

const NEXT_DAY: Plate = Plate { depth: 4.0, ..plate::GOLD };
const TABLE: Plate = Plate { face: colour::hex(0x2F3C7E), lip: colour::hex(0x1E2455), radius: 14.0, ..plate::PAPER };

/// Returns a stop's button, whose value is its stars. While the stop is locked, [`draw_setting`] draws it instead.
pub fn control(stop: Stop, page: &Page, save: &Save) -> Control {
    let numbered =
        |plate: Plate, draw: fn(&mut Canvas<'_>, Rect, usize)| Face::Numbered { plate, number: stop.number(), draw };
    let is_open = stop.is_open(save);
    let face = match stop {
        _ if !is_open => Face::Bare,
        Stop::Day(_) if stop.is_passed(save) => numbered(plate::TEAL, draw_passed_day),
        Stop::Day(_) => numbered(NEXT_DAY, draw_next_day),
        Stop::Table(_) => numbered(TABLE, draw_table),
    };
    Control {
        value: Some(stop.stars(save) as u32),
        is_disabled: !is_open,
        is_default: stop.is_waiting(save),
        is_unfinished: campaign::is_unfinished(save, stop.id()),
        ..Control::button(stop.id(), page.rect(stop), face)
    }
}

pub fn label(stop: Stop) -> Phrase {
    if matches!(stop, Stop::Day(_)) { Phrase::day(stop.number()) } else { Phrase::table(stop.number()) }
}

/// Returns the button on the zoo's gate that plays the credits, once the last day has been passed.
pub fn gate(page: &Page, save: &Save) -> Option<Control> {
    let rect = Rect::around(page.gate.filter(|_| campaign::is_won(save))? - Vec2::Y * 4.0, plate::DISC);
    Some(Control::button("credits", rect, Face::Icon(Art::IconPlay)))
}

fn draw_passed_day(canvas: &mut Canvas<'_>, face: Rect, number: usize) {
    canvas.write(number, face.centre(), Lettering::bold(face.height() * 0.52, colour::PAPER));
}

fn draw_next_day(canvas: &mut Canvas<'_>, face: Rect, number: usize) {
    canvas.write(number, face.centre(), Lettering::bold(face.height() * 0.52, colour::INK));
}

fn draw_table(canvas: &mut Canvas<'_>, face: Rect, number: usize) {
    canvas.sprite(Art::Moon, Place::at(face.at(0.36, 0.36)).scaled(1.1));
    canvas.write(number, face.at(0.86, 0.73), Lettering::bold(18.0, colour::PAPER).aligned(Align::Right));
}

/// Draws what lies under and round a stop's button, or stands in for that while it is locked. `rattled` is
/// the time since its lock was last tried.
pub fn draw_setting(
    stop: Stop,
    canvas: &mut Canvas<'_>,
    page: &Page,
    cx: &DrawContext<'_>,
    time: f32,
    rattled: Option<f32>,
) {
    let (rect, stars, is_open) = (page.rect(stop), stop.stars(cx.save), stop.is_open(cx.save));
    let middle = rect.centre() - Vec2::Y * 2.0;
    if stop.is_waiting(cx.save) {
        let radius = rect.width() / 2.0 + if stop.is_finale() { 19.0 } else { 10.0 };
        canvas.disc(middle, radius + 2.5 * (time * 4.0).sin(), colour::WHITE.faded(0.75));
        let sparkle = Place::at(middle + vec2(-0.85, -0.85) * radius).scaled(0.9 + 0.2 * (time * 3.0).sin());
        canvas.sprite(Art::Sparkle, sparkle);
    }
    if stop.is_finale() {
        let tint = if is_open { colour::COMBO } else { page.look.accent.mixed(page.look.ground, 0.5) };
        canvas.tinted(Art::Rosette, Place::at(middle).scaled(if is_open { 0.92 } else { 0.8 }), tint);
        let crown = Place::at(middle + Vec2::NEG_Y * if is_open { 30.0 } else { 24.0 });
        canvas.sprite(Art::Crown, crown.turned(0.08 * (time * 2.0).sin()));
    }
    if !is_open {
        let share = rattled.map_or(0.0, |seconds| seconds / wobble::RATTLE_SECONDS);
        let shake = wobble::of_lock(share, cx);
        draw_locked(stop, canvas, middle, page, shake, ease::hump(share));
    } else if stars > 0 {
        draw_stars(canvas, rect.at(0.5, 1.0), stars);
    }
}

/// Draws a locked stop. Its lock is turned by `shake` and swollen by `swell` as it is tried.
fn draw_locked(stop: Stop, canvas: &mut Canvas<'_>, middle: Vec2, page: &Page, shake: f32, swell: f32) {
    let (face, radius) = match stop {
        Stop::Day(_) => (page.look.path[1].mixed(colour::PAPER, 0.25), f32::MAX),
        Stop::Table(_) => (colour::hex(0x8D88B4), 13.0),
    };
    let (plate, lip) = (Rect::around(middle, Vec2::splat(44.0)), face.mixed(colour::SOFT_INK, 0.3));
    canvas.rounded(plate.moved(Vec2::Y * 3.5), radius, lip);
    canvas.rounded(plate, radius, face);
    match stop {
        Stop::Day(_) => {
            canvas.write(stop.number(), middle, Lettering::bold(21.0, colour::SOFT_INK));
        }
        Stop::Table(_) => {
            canvas.sprite(Art::Moon, Place::at(middle - 7.0).scaled(0.95));
            canvas.write(stop.number(), middle + vec2(8.0, 9.0), Lettering::bold(17.0, colour::PAPER));
        }
    }
    let lock = Place::at(middle + vec2(19.0, -18.0)).scaled(0.75 + 0.45 * swell).turned(shake);
    canvas.tinted(Art::IconLock, lock, colour::SOFT_INK);
}

/// Draws a stop's three stars. One that is still to be won is smaller as well as grey.
fn draw_stars(canvas: &mut Canvas<'_>, below: Vec2, won: usize) {
    for (star, side) in [-1.0, 0.0, 1.0f32].into_iter().enumerate() {
        let place = Place::at(below + vec2(side * 20.0, 12.0 - 4.0 * side.abs())).turned(side * 0.25);
        if star < won {
            canvas.sprite(Art::Star, place.scaled(0.74));
        } else {
            canvas.tinted(Art::Star, place.scaled(0.58), colour::hex(0x000000).faded(0.25));
        }
    }
}
