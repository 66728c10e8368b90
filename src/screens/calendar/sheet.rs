//! The month: its bar, its days and their stamps.

use super::layout::CalendarLayout;
use super::words::{WEEKDAYS, month_name, year_words};
use crate::anim::ease;
use crate::content::{Daily, Season};
use crate::date::{Date, Month};
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Colour, Lettering, Place, Ribbon, arc, colour};
use crate::save::Stamp;
use crate::screens::{DrawContext, portrait, wobble};
use crate::ui::plate::{self, Plate};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// A new stamp comes down over this long, and its sparks then fly for as long again.
pub const LANDING_SECONDS: f32 = 0.3;
const BAR: Plate = Plate { face: colour::hex(0xD94F35), lip: colour::hex(0xA33526), ..plate::PANEL };
/// The plate of the buttons on the bar.
pub const TURN: Plate = Plate { face: colour::hex(0xB53C29), lip: colour::hex(0x7F271D), ..plate::PAPER };
/// Where the coils of rope are, in shares of the bar's width.
const COILS: [f32; 2] = [0.24, 0.76];
const TILE: Colour = colour::hex(0xF6E5BE);
/// The side of a cell that stamps and numbers are drawn for.
const CELL: f32 = 50.0;

/// What is moving on the sheet. Each time is in seconds since it began.
pub struct Motion {
    pub since_turned: f32,
    pub since_chosen: f32,
    /// The date whose stamp is new. Its time is negative until the stamp starts down.
    pub stamping: Option<(Date, f32)>,
    /// The shut date that was last tried.
    pub rattled: Option<(Date, f32)>,
}

pub fn draw(canvas: &mut Canvas<'_>, layout: &CalendarLayout, chosen: Date, motion: &Motion, cx: &DrawContext<'_>) {
    canvas.prefetch([Art::Stamp, Art::PawPrint]);
    plate::PANEL.draw(canvas, layout.sheet);
    draw_bar(canvas, layout, chosen.month());
    for (column, letter) in WEEKDAYS.into_iter().enumerate() {
        let ink = if column < 5 { colour::SOFT_INK } else { BAR.lip };
        canvas.write(letter, layout.weekday(column), Lettering::plain(14.0, ink));
    }
    // The chosen day is drawn last, since a stamp that is landing on it covers its neighbours.
    for date in chosen.month().days().filter(|&date| date != chosen).chain([chosen]) {
        let cell = layout.cell(date);
        let shown = ease::through(motion.since_turned, date.day() as f32 * 0.006, 0.18);
        let (opacity, scale) = if cx.is_calm() { (shown, 1.0) } else { (1.0, ease::pop(shown)) };
        canvas.faded(if shown > 0.0 { opacity } else { 0.0 }, |canvas| {
            canvas.within(Place::at(cell.centre()).scaled(scale), |canvas| {
                draw_day(canvas, date, Rect::around(Vec2::ZERO, cell.size()), motion, cx);
            });
        });
    }
    draw_lasso(canvas, layout.cell(chosen), if cx.is_calm() { 1.0 } else { ease::out(motion.since_chosen / 0.25) });
}

fn draw_bar(canvas: &mut Canvas<'_>, layout: &CalendarLayout, month: Month) {
    let face = BAR.draw(canvas, layout.bar);
    let room = layout.month_name();
    let between_coils = if layout.title.is_some() { (COILS[1] - COILS[0]) * face.width() - 18.0 } else { f32::MAX };
    let lettering = Lettering::bold(26.0, colour::PAPER).fitted(room.width().min(between_coils));
    canvas.write(month_name(month), room.centre() - Vec2::Y * 8.0, lettering);
    canvas.write(year_words(month), room.centre() + Vec2::Y * 17.0, Lettering::plain(15.0, colour::PAPER));
    // The coils of rope that it is bound with have room only under a title.
    for across in COILS.into_iter().filter(|_| layout.title.is_some()) {
        canvas.disc(face.at(across, 0.0) + Vec2::Y * 13.0, 6.0, colour::INK);
        canvas.rope([-9.0, 1.0, 12.0].map(|down| face.at(across, 0.0) + Vec2::Y * down), Ribbon::plain(9.0));
        canvas.sprite(Art::Coil, Place::at(face.at(across, 0.0) - Vec2::Y * 7.0).turned(TAU / 4.0).scaled(0.8));
    }
}

fn draw_day(canvas: &mut Canvas<'_>, date: Date, cell: Rect, motion: &Motion, cx: &DrawContext<'_>) {
    let (diary, scale) = (cx.diary(), (cell.size().min_element() / CELL).min(1.2));
    let since = |event: Option<(Date, f32)>| event.filter(|&(other, _)| other == date).map(|(_, seconds)| seconds);
    let landed = since(motion.stamping).map_or(f32::MAX, |seconds| seconds / LANDING_SECONDS);
    let (stamp, tile) = (diary.stamp(date).filter(|stamp| stamp.star_count() > 0), cell.grown(-2.5));
    let number = |canvas: &mut Canvas<'_>, ink: Colour| {
        canvas.write(date.day(), Vec2::ZERO, Lettering::bold((20.0 * scale).max(15.0), ink));
    };
    if !diary.is_open(date) {
        match since(motion.rattled).map(|seconds| seconds / wobble::RATTLE_SECONDS).filter(|&share| share < 2.0) {
            Some(share) => {
                let shake = wobble::of_lock(share, cx);
                canvas.tinted(Art::IconLock, Place::at(Vec2::ZERO).scaled(1.2).turned(shake), colour::SOFT_INK);
            }
            None => number(canvas, colour::PAPER_LIP),
        }
    } else if stamp.is_none() || landed < 1.0 {
        canvas.rounded(tile, 9.0 * scale, if date == diary.today { colour::GOLD } else { TILE });
        if diary.stamp(date).is_some() {
            let print = Place::at(Vec2::ZERO).scaled(1.15 * scale).turned(0.25);
            canvas.tinted(Art::PawPrint, print, colour::GOLD_LIP.faded(0.45));
        }
        number(canvas, colour::INK);
    } else if date == diary.today {
        canvas.rounded(cell, 9.0 * scale, colour::GOLD);
    }
    if let Some(stamp) = stamp {
        let size = if cx.is_calm() { scale } else { scale * (3.0 - 2.0 * landed.clamp(0.0, 1.0).powi(2)) };
        let tilt = ((date.number() * 5 % 7) as f32 - 3.0) * 0.035;
        canvas.faded(landed * 2.0, |canvas| {
            canvas.within(Place::at(Vec2::ZERO).scaled(size * 0.92).turned(tilt), |canvas| {
                draw_stamp(canvas, Daily::of(date), stamp);
            });
        });
    }
    let flown = (landed - 1.0) / 1.6;
    for spark in (0..8).filter(|_| !cx.is_calm() && (0.0..1.0).contains(&flown)) {
        let at = Vec2::from_angle(spark as f32 / 8.0 * TAU) * scale * (28.0 + 26.0 * ease::out(flown));
        canvas.tinted(Art::Sparkle, Place::at(at).scaled(1.2 * ease::hump(flown)), colour::FESTIVE[spark % 2 * 4]);
    }
    if diary.is_unfinished(date) {
        let corner = tile.at(1.0, 0.0) + vec2(-3.0, 3.0);
        canvas.disc(corner, 8.5 * scale, colour::INK);
        canvas.tinted(Art::IconPause, Place::at(corner).scaled(0.45 * scale), colour::PAPER);
    }
}

/// Draws a postage stamp of the date's mascot, with the stars that were won. All three turn its edge to gold.
fn draw_stamp(canvas: &mut Canvas<'_>, daily: Daily, stamp: Stamp) {
    let stars = stamp.star_count();
    let ground = match daily.venue.season {
        Season::Spring => colour::hex(0x9FD77F),
        Season::Summer => colour::hex(0x86D0DC),
        Season::Autumn => colour::hex(0xF99C7C),
        Season::Winter => colour::hex(0xB9B4EE),
    };
    canvas.tinted(Art::Stamp, Vec2::ZERO, if stars == 3 { colour::GOLD } else { colour::WHITE });
    canvas.rounded(Rect::around(Vec2::ZERO, Vec2::splat(36.0)), 3.0, ground);
    portrait::draw(canvas, daily.cast[0], vec2(0.0, -4.0), 32.0);
    canvas.rounded(Rect::around(Vec2::Y * 17.0, vec2(5.0 + 12.5 * stars as f32, 15.0)), f32::MAX, colour::INK);
    for star in 0..stars {
        let across = star as f32 - (stars - 1) as f32 / 2.0;
        canvas.sprite(Art::Star, Place::at(vec2(across * 12.5, 17.0)).scaled(0.48));
    }
}

/// Draws the loop of rope round the chosen day, of which this share has been `thrown`.
fn draw_lasso(canvas: &mut Canvas<'_>, cell: Rect, thrown: f32) {
    const KNOT_TURN: f32 = 0.39;
    let scale = (cell.size().min_element() / CELL).min(1.2);
    let ring = arc(cell.centre(), cell.size() / 2.0 + 4.5 * scale, KNOT_TURN, KNOT_TURN + thrown, 32);
    let knot = ring.clone().next().unwrap_or_default();
    canvas.rope([knot, knot + vec2(7.0, 4.0) * scale, knot + vec2(11.0, 11.0) * scale], Ribbon::plain(5.5 * scale));
    canvas.rope(ring, Ribbon::plain(6.0 * scale));
    canvas.sprite(Art::Coil, Place::at(knot).scaled(0.62 * scale).turned(-0.7));
}
