//! The page that tells why each stroke was or was not a loop, a hug or a treat. The newest is first, and is told in full.

use super::look::{self, CARD, NIGHT};
use crate::geometry::Rect;
use crate::language::{Msg, Phrase};
use crate::paint::{Align, Canvas, Lettering, Place, colour};
use crate::tester::{Stroke, Tester, Tone};
use glam::{Vec2, vec2};

const WORDS: Lettering = Lettering::plain(15.0, colour::INK).aligned(Align::Left);
/// What a stroke was and was not, for a loop, a hug and a treat.
const GESTURES: [[Msg; 2]; 3] =
    [[Msg::TestLoop, Msg::TestNoLoop], [Msg::TestHug, Msg::TestNoHug], [Msg::TestTreat, Msg::TestNoTreat]];
const THUMBNAIL: f32 = 46.0;
const PADDING: f32 = 7.0;
/// The room before the words, for the thumbnail and the mark.
const INDENT: f32 = THUMBNAIL + 2.0 * PADDING + 27.0;

pub fn draw(canvas: &mut Canvas<'_>, tester: &Tester, area: Rect) {
    let measure = canvas.measure(WORDS);
    let (mut top, width, line) = (area.min.y, area.width() - INDENT - PADDING, measure.line_height());
    let finished = tester.strokes.iter().rev().filter(|stroke| stroke.is_finished);
    if finished.clone().next().is_none() {
        canvas.paragraph(
            Msg::TestNoStrokes,
            area.at(0.5, 0.4),
            area.width() - 30.0,
            Lettering::plain(21.0, colour::GOLD),
        );
    }
    for (age, stroke) in finished.enumerate() {
        let mut rows: Vec<(Tone, Phrase)> = (GESTURES.into_iter().zip(stroke.gestures(tester.now)))
            .map(|([was, was_not], gesture)| match gesture {
                Ok(why) => (Tone::Good, Phrase::join_heading(was, why)),
                Err(why) => (Tone::Bad, Phrase::join_heading(was_not, why)),
            })
            .collect();
        let words_height = |rows: &[(Tone, Phrase)]| {
            rows.iter().map(|(_, words)| measure.paragraph(words, width).y + 5.0).sum::<f32>()
        };
        let height_of = |rows: &[(Tone, Phrase)]| words_height(rows).max(THUMBNAIL) + 2.0 * PADDING + CARD.depth;
        // A stroke is seldom meant as all three, so one row tells what it was: a hug before a loop, and a loop before a treat.
        let telling = [1, 0, 2].into_iter().find(|&index| rows[index].0 == Tone::Good).unwrap_or(0);
        rows.iter_mut()
            .enumerate()
            .filter(|(index, row)| *index != telling && row.0 == Tone::Bad)
            .for_each(|(_, row)| row.0 = Tone::Plain);
        if age > 0 || top + height_of(&rows) > area.max.y {
            rows = vec![rows.swap_remove(telling)];
        }
        let card = Rect::new(area.min.x, top, area.width(), height_of(&rows));
        if card.max.y > area.max.y {
            return;
        }
        let face = CARD.draw(canvas, card);
        draw_thumbnail(canvas, stroke, Rect::around(face.min + PADDING + THUMBNAIL / 2.0, Vec2::splat(THUMBNAIL)));
        let mut at = face.at(0.0, 0.5) + vec2(INDENT, (line + 5.0 - words_height(&rows)) / 2.0);
        for (tone, words) in &rows {
            look::draw_mark(canvas, *tone, Place::at(at - Vec2::X * 16.0).scaled(0.85));
            at.y += canvas.paragraph(words, at, width, WORDS) + 5.0;
        }
        top = card.max.y + 9.0;
    }
}

fn draw_thumbnail(canvas: &mut Canvas<'_>, stroke: &Stroke, frame: Rect) {
    let path = stroke.points.iter().step_by(1 + stroke.points.len() / 80).map(|point| point.at).chain([stroke.tip()]);
    let bounds = Rect::bounding(path.clone());
    let scale = (frame.width() - 12.0) / bounds.size().max_element().max(90.0);
    let place = |at: Vec2| frame.centre() + (at - bounds.centre()) * scale;
    canvas.rounded(frame, 12.0, NIGHT);
    canvas.line(path.map(place), 2.0, look::tint_of(stroke));
    canvas.disc(place(stroke.tip()), 2.8, colour::PAPER);
}
