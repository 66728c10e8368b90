//! Each finger's samples as the device sent them, over the loops that the game found there.

use super::look;
use crate::language::Phrase;
use crate::paint::{Canvas, Lettering, Place, arc, colour};
use crate::tester::Stroke;
use glam::Vec2;

/// The most samples of a stroke that are drawn.
const MOST_SHOWN: usize = 400;
/// The radius of the ring round a finger, which is wide enough to be seen past it.
const HALO: f32 = 42.0;

/// Draws strokes, which are in points. `zoom` is the number of points in a layout unit.
pub fn draw<'a>(canvas: &mut Canvas<'_>, strokes: impl Iterator<Item = &'a Stroke> + Clone, zoom: f32) {
    canvas.within(Place::at(Vec2::ZERO).scaled(1.0 / zoom), |canvas| {
        for outline in strokes.clone().flat_map(|stroke| &stroke.loops) {
            // Each loop is a pale band, so that the samples show through it.
            canvas.line(outline.iter().chain(outline.first()).copied(), 16.0, colour::WHITE.faded(0.3));
        }
        strokes.for_each(|stroke| draw_stroke(canvas, stroke));
    });
}

/// Draws a ring round each finger that is down, under its id. The disc is the size of the contact, and the ring fills with
/// its pressure.
pub fn draw_halos(canvas: &mut Canvas<'_>, strokes: &[Stroke], zoom: f32) {
    for stroke in strokes.iter().filter(|stroke| stroke.is_down()) {
        let (tint, tip) = (look::tint_of(stroke), stroke.tip() / zoom);
        if let Some(size) = stroke.reading.size {
            canvas.disc(tip, size.min(400.0) / 2.0 / zoom, tint.faded(0.45));
        }
        canvas.ring(tip, HALO, 2.5, tint);
        if let Some(pressure) = stroke.reading.pressure {
            canvas.line(arc(tip, Vec2::splat(HALO), 0.0, pressure.min(1.0), 40), 8.0, tint);
        }
        canvas.write(
            Phrase::text(stroke.contact),
            tip - Vec2::Y * (HALO + 16.0),
            Lettering::heading(16.0).fitted(160.0),
        );
    }
}

fn draw_stroke(canvas: &mut Canvas<'_>, stroke: &Stroke) {
    let tint = look::tint_of(stroke);
    let points = stroke.points.iter().skip(stroke.points.len().saturating_sub(MOST_SHOWN));
    canvas.line(points.clone().map(|point| point.at), 1.5, tint);
    for point in points {
        canvas.disc(point.at, 2.2, tint);
        if point.follows_dropout {
            canvas.ring(point.at, 9.0, 3.0, colour::WHITE);
        }
    }
}
