//! The daily roundup's buttons that several screens have: the way to the calendar, and Copy.

use super::{Boast, Description, DrawContext, Go, Overlay};
use crate::anim::ease;
use crate::date::Date;
use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use crate::language::Msg;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::ui::{Control, Face, plate};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// How long Copy wears a tick, and how long the sparks round it last.
const TICK_SECONDS: f32 = 2.5;
const SPARK_SECONDS: f32 = 0.55;
const SPARKS: usize = 7;

/// Whether this date's line has just been copied.
pub fn has_just_copied(date: Date, cx: &DrawContext<'_>) -> bool {
    cx.device.copied.is_some_and(|(copied, steps)| copied == date && steps as f32 * STEP_SECONDS < TICK_SECONDS)
}

pub fn copy<M>(boast: Boast, rect: Rect, cx: &DrawContext<'_>, out: &mut Description<'_, M>) {
    let face = match cx.device.copied.filter(|_| has_just_copied(boast.date, cx)) {
        // A calm tick is one whose sparks have already gone.
        Some(_) if cx.is_calm() => Face::Numbered { plate: plate::TEAL, number: usize::MAX, draw: draw_tick },
        Some((_, steps)) => Face::Numbered { plate: plate::TEAL, number: steps as usize, draw: draw_tick },
        None => Face::Icon(Art::IconCopy),
    };
    out.link(Control::button("copy", rect, face), Msg::DailyCopy, Go::Copy(boast));
}

fn draw_tick(canvas: &mut Canvas<'_>, face: Rect, steps: usize) {
    let seconds = steps as f32 * STEP_SECONDS;
    canvas.tinted(Art::IconTick, Place::at(face.centre()).scaled(1.6 * ease::pop(seconds / 0.25)), colour::PAPER);
    let flown = seconds / SPARK_SECONDS;
    for spark in (0..SPARKS).filter(|_| flown < 1.0) {
        let at =
            face.centre() + Vec2::from_angle(spark as f32 / SPARKS as f32 * TAU) * (24.0 + 20.0 * ease::out(flown));
        canvas.tinted(Art::Sparkle, Place::at(at).scaled(ease::hump(flown)), colour::GOLD);
    }
}

/// Adds the button that opens the calendar. It shows today's number, and a sun until today's roundup has been played.
pub fn open_calendar<M>(rect: Rect, cx: &DrawContext<'_>, out: &mut Description<'_, M>) {
    let today = cx.device.today;
    let draw = if cx.diary().stamp(today).is_some() { draw_leaf } else { draw_leaf_with_sun };
    let button = Control::button("daily", rect, Face::Numbered { plate: plate::PAPER, number: today.day(), draw });
    out.link(button, Msg::DailyTitle, Go::Push(Overlay::Calendar));
}

/// Returns the face of a button that leads back to the calendar at this date.
pub fn leaf_face(date: Date) -> Face {
    Face::Numbered { plate: plate::PAPER, number: date.day(), draw: draw_leaf }
}

fn draw_leaf(canvas: &mut Canvas<'_>, face: Rect, day: usize) {
    canvas.sprite(Art::IconCalendar, Place::at(face.centre()).scaled(1.12));
    canvas.write(day, face.centre() + Vec2::Y * 5.0, Lettering::bold(15.0, colour::INK).fitted(23.0));
}

fn draw_leaf_with_sun(canvas: &mut Canvas<'_>, face: Rect, day: usize) {
    draw_leaf(canvas, face, day);
    canvas.sprite(Art::Sun, Place::at(face.at(1.0, 0.0) + vec2(-3.0, 3.0)).scaled(0.8));
}
