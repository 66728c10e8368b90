//! The graph of the time between each finger's newest samples.

use super::look::{self, FAINT, PANEL};
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Align, Art, Canvas, Lettering, Place, colour};
use crate::tester::Stroke;
use glam::{Vec2, vec2};

/// How many gaps the graph is wide, and the longest that it can show, in milliseconds.
const GAPS: usize = 120;
const LONGEST: f32 = 42.0;
/// The rates that have a rule across the graph. A low graph has room to name only the first two.
const RULES: [f32; 3] = [30.0, 120.0, 60.0];
/// The room at the left for the rules' names, and the height from which the graph has a title.
const MARGIN: f32 = 62.0;
const ROOMY: f32 = 100.0;

pub fn draw(canvas: &mut Canvas<'_>, strokes: &[Stroke], panel: Rect) {
    let is_roomy = panel.height() >= ROOMY;
    let (plot, lettering) =
        (panel.inset([if is_roomy { 24.0 } else { 4.0 }, 12.0, 6.0, MARGIN]), Lettering::plain(13.0, FAINT));
    let height_of = |milliseconds: f32| plot.max.y - plot.height() * (milliseconds / LONGEST).min(1.0);
    canvas.rounded(panel, 12.0, PANEL);
    if is_roomy {
        canvas.write(Msg::TestGraph, vec2(plot.centre().x, panel.min.y + 13.0), lettering.fitted(plot.width()));
    }
    for (index, rate) in RULES.into_iter().enumerate() {
        let y = height_of(1000.0 / rate);
        canvas.rect(Rect::new(plot.min.x, y - 0.5, plot.width(), 1.0), colour::DUSK);
        if is_roomy || index < 2 {
            canvas.write(
                Phrase::test_hertz(rate as u32),
                vec2(plot.min.x - 6.0, y),
                lettering.aligned(Align::Right).fitted(MARGIN - 10.0),
            );
        }
    }
    for stroke in strokes {
        let gaps = stroke.points.iter().rev().filter_map(|point| Some((point.gap?, point.follows_dropout))).take(GAPS);
        let places = gaps.enumerate().map(|(age, (gap, is_dropout))| {
            let x = plot.max.x - plot.width() * age as f32 / (GAPS - 1) as f32;
            (vec2(x, height_of(gap.as_secs_f32() * 1000.0)), is_dropout)
        });
        canvas.line(places.clone().map(|(at, _)| at), 2.0, look::tint_of(stroke));
        let dropouts = places.filter_map(|(at, is_dropout): (Vec2, bool)| is_dropout.then_some(at));
        dropouts.for_each(|at| canvas.sprite(Art::OddMark, Place::at(at).scaled(0.6)));
    }
}
