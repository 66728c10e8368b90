//! The page of the hold-still trial and the straight-line trial.

use super::look::{CARD, FAINT, NIGHT, figure};
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Align, Art, Canvas, Lettering, Place, colour};
use crate::tester::{Steadiness, Tester, Trial};
use crate::ui::Layout;
use glam::{Vec2, vec2};

const CARD_HEIGHT: f32 = 78.0;
/// The error that reaches the edge of a plot, in points.
const PLOTTED_ERROR: f32 = 6.0;
const MOST_PLOTTED: usize = 150;

pub fn draw(canvas: &mut Canvas<'_>, tester: &Tester, area: Rect, layout: &Layout) {
    let Steadiness { jitter, wobble, was_neither, .. } = &tester.steadiness;
    let width = (area.width() - 9.0) / 2.0;
    for (index, trial) in [jitter, wobble].into_iter().enumerate() {
        let card = Rect::new(area.min.x + (width + 9.0) * index as f32, area.min.y, width, CARD_HEIGHT);
        let face = CARD.draw(canvas, card);
        let plot = Rect::around(face.at(0.0, 0.5) + Vec2::X * 35.0, Vec2::splat(56.0));
        draw_plot(canvas, plot, trial.as_ref(), index == 1);
        let (left, room) = (vec2(plot.max.x + 8.0, plot.centre().y), face.max.x - plot.max.x - 13.0);
        let (name, value) = (Lettering::plain(15.0, colour::SOFT_INK), Lettering::bold(22.0, colour::INK));
        canvas.write(
            [Msg::TestJitter, Msg::TestWobble][index],
            left - Vec2::Y * 15.0,
            name.aligned(Align::Left).fitted(room),
        );
        let spread = figure(trial.as_ref().map(|trial| trial.spread), 2, Phrase::test_points);
        canvas.write(spread, left + Vec2::Y * 12.0, value.aligned(Align::Left).fitted(room));
    }

    let (asking, lettering) =
        (if *was_neither { Msg::TestNoTrial } else { Msg::TestTrialsAsk }, Lettering::plain(17.0, colour::GOLD));
    let top = area.min.y + CARD_HEIGHT + 22.0;
    let below = top + canvas.paragraph(asking, vec2(area.centre().x, top), area.width() - 12.0, lettering);
    draw_guides(canvas, Rect { min: vec2(area.min.x, below.min(area.max.y - 1.0)), ..area });

    for stroke in tester.gesture().iter().filter(|stroke| stroke.is_down()) {
        if let Some(held) = Steadiness::holding(stroke, tester.now) {
            let ring = Place::at(stroke.tip() / layout.zoom).scaled(1.75);
            canvas.ring_dial(ring, colour::DUSK, if held < 1.0 { colour::GOLD } else { colour::SPRING }, held);
        }
    }
}

/// Draws a target to hold and a line to follow. A trial counts wherever it is made.
fn draw_guides(canvas: &mut Canvas<'_>, room: Rect) {
    let (target, from, to) = match room.height() > room.width() / 2.0 {
        true => (room.at(0.5, 0.3), room.at(0.06, 0.85), room.at(0.94, 0.7)),
        false => (room.at(0.12, 0.5), room.at(0.3, 0.6), room.at(0.97, 0.4)),
    };
    let radius = (room.height() * 0.4).min(34.0);
    canvas.ring(target, radius, 2.5, FAINT);
    canvas.ring(target, radius * 0.6, 2.5, FAINT);
    canvas.disc(target, 4.0, colour::GOLD);
    (1..24_u8).for_each(|dot| canvas.disc(from.lerp(to, f32::from(dot) / 24.0), 2.4, FAINT));
    canvas.disc(from, 7.0, colour::GOLD);
    canvas.tinted(Art::IconPlay, Place::at(to).turned((to - from).to_angle()), colour::GOLD);
}

/// Draws a trial's errors, much enlarged.
fn draw_plot(canvas: &mut Canvas<'_>, frame: Rect, trial: Option<&Trial>, is_line: bool) {
    let (middle, reach) = (frame.centre(), frame.width() / 2.0 - 4.0);
    canvas.rounded(frame, 12.0, NIGHT);
    canvas.dash(middle - Vec2::X * reach, middle + Vec2::X * reach, 1.0, colour::DUSK);
    if !is_line {
        canvas.dash(middle - Vec2::Y * reach, middle + Vec2::Y * reach, 1.0, colour::DUSK);
    }
    let Some(Trial { errors, .. }) = trial else { return };
    let scale = vec2(if is_line { 1.0 } else { 1.0 / PLOTTED_ERROR }, 1.0 / PLOTTED_ERROR);
    let shown = errors.iter().step_by(1 + errors.len() / MOST_PLOTTED);
    shown.for_each(|&error| canvas.disc(middle + (error * scale).clamp_length_max(1.0) * reach, 1.1, colour::GOLD));
}
