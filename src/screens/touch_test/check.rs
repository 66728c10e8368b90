//! The page of the guided check: how far it has come, what it asks now, and how the last step went.

use super::demonstration;
use super::look::{self, CARD};
use crate::anim::ease;
use crate::geometry::Rect;
use crate::paint::{Align, Canvas, Lettering, Place, colour};
use crate::screens::DrawContext;
use crate::tester::{Remark, Step, Tester};
use glam::{Vec2, vec2};

const NAME: Lettering = Lettering::bold(21.0, colour::INK);
const ASKS: Lettering = Lettering::plain(16.0, colour::INK);
const RESULT: Lettering = Lettering::plain(15.0, colour::PAPER).aligned(Align::Left);

pub fn draw(canvas: &mut Canvas<'_>, tester: &Tester, area: Rect, now: f32, cx: &DrawContext<'_>) {
    let Some(step) = tester.check.step() else { return };
    let words = step.words();
    let (measure, width) = (canvas.measure(ASKS), area.width() - 24.0);
    let height = 76.0 + measure.paragraph(words.asks, width).y;
    let card = Rect::new(area.min.x, area.min.y, area.width(), height);
    let below = area.inset([height + 10.0, 0.0, 0.0, 0.0]);
    let last = tester.check.named_outcomes().next_back().map(|(name, outcome)| Remark::of_step(name, outcome));
    let (result, result_width) = (canvas.measure(RESULT), below.width() - 40.0);
    let result_height = last.as_ref().map_or(0.0, |last| result.paragraph(&last.words, result_width).y);
    let free = below.inset([8.0 + result_height, 0.0, 0.0, 0.0]);

    // A glove that comes in from an edge passes under the words.
    if let Some(paused) = tester.check.pause(tester.now) {
        canvas.ring_dial(Place::at(free.centre()).scaled(0.7), colour::DUSK, colour::GOLD, paused);
    } else if tester.fingers_down() == 0 {
        demonstration::draw(canvas, step, free, cx.layout.screen, (!cx.is_calm()).then_some(now));
    }
    let top = CARD.draw(canvas, card).at(0.5, 0.0);
    draw_pips(canvas, tester, top + Vec2::Y * 18.0, (width / Step::ALL.len() as f32).min(28.0), cx.is_calm());
    canvas.write(words.name, top + Vec2::Y * 46.0, NAME.fitted(width));
    canvas.paragraph(words.asks, top + Vec2::Y * (62.0 + measure.line_height() / 2.0), width, ASKS);
    if let Some(Remark { tone, words }) = last {
        let at = below.min + vec2(36.0, 4.0 + result.line_height() / 2.0);
        look::draw_mark(canvas, tone, Place::at(at - Vec2::X * 20.0));
        let room =
            Rect { min: at - Vec2::Y * result.line_height() / 2.0, max: vec2(at.x + result_width, below.max.y + 6.0) };
        canvas.paragraph_in(&words, room, RESULT);
    }
}

/// Draws a mark for each step that is over, and a socket for each that is to come. The newest mark pops up.
fn draw_pips(canvas: &mut Canvas<'_>, tester: &Tester, middle: Vec2, pitch: f32, is_calm: bool) {
    let (check, size) = (&tester.check, (pitch / 25.0).min(1.0));
    let place = |index: usize| middle + Vec2::X * pitch * (index as f32 - (Step::ALL.len() - 1) as f32 / 2.0);
    for (index, (name, outcome)) in check.named_outcomes().enumerate() {
        let decided = check.decided.filter(|_| index + 1 == check.outcomes.len() && !is_calm);
        let grown = decided.map_or(1.0, |time| ease::pop((tester.now - time).as_secs_f32() / 0.25));
        look::draw_mark(canvas, Remark::of_step(name, outcome).tone, Place::at(place(index)).scaled(size * grown));
    }
    (check.outcomes.len() + 1..Step::ALL.len()).for_each(|index| canvas.disc(place(index), 4.5 * size, colour::GROOVE));
    canvas.disc(place(check.outcomes.len()), 10.5 * size, colour::INK);
    canvas.disc(place(check.outcomes.len()), 8.3 * size, colour::GOLD);
}
