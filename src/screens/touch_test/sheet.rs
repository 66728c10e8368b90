//! A card of paragraphs, each with its mark, on as many leaves as they need.

use super::look::{self, CARD};
use crate::content::SpeciesId;
use crate::geometry::Rect;
use crate::language::{Msg, Phrase, Say};
use crate::paint::{Align, Canvas, Lettering, Place, TextSettings, colour};
use crate::screens::portrait;
use crate::tester::{Remark, Tone};
use glam::{Vec2, vec2};

const WORDS: Lettering = Lettering::plain(15.0, colour::INK).aligned(Align::Left);
/// The room round the words: the headline's, then at the right, then the leaves' dots', and then the marks'.
const MARGINS: [f32; 4] = [58.0, 10.0, 22.0, 40.0];
const BETWEEN_PARAGRAPHS: f32 = 8.0;

/// One line of a paragraph. Only the first has its mark.
struct Line {
    words: String,
    tone: Option<Tone>,
    leaf: usize,
    top: f32,
}

/// Sets the lines on leaves. A paragraph is broken only if it is longer than a leaf.
fn set(remarks: &[Remark], card: Rect, text_settings: TextSettings) -> Vec<Line> {
    let (measure, room) = (WORDS.measure(text_settings), card.inset(MARGINS));
    let (mut lines, mut leaf, mut top) = (Vec::new(), 0, 0.0);
    for remark in remarks {
        let paragraph = remark.words.said_in(text_settings.language);
        let count = measure.lines(&paragraph, room.width()).count();
        for (row, words) in measure.lines(&paragraph, room.width()).map(str::to_owned).enumerate() {
            let needed = measure.line_height() * if row == 0 { count as f32 } else { 1.0 };
            if top > 0.0 && top + needed > room.height() {
                (leaf, top) = (leaf + 1, 0.0);
            }
            lines.push(Line { words, tone: (row == 0).then_some(remark.tone), leaf, top });
            top += measure.line_height();
        }
        top += BETWEEN_PARAGRAPHS;
    }
    lines
}

fn count(lines: &[Line]) -> usize {
    lines.last().map_or(1, |line| line.leaf + 1)
}

pub fn leaf_count(remarks: &[Remark], card: Rect, text_settings: TextSettings) -> usize {
    count(&set(remarks, card, text_settings))
}

/// Draws one leaf. After the last comes the first again.
pub fn draw(canvas: &mut Canvas<'_>, remarks: &[Remark], card: Rect, leaf: usize) {
    let (lines, room) = (set(remarks, card, canvas.text_settings), card.inset(MARGINS));
    let (leaves, height) = (count(&lines), canvas.measure(WORDS).line_height());
    let used = lines.last().filter(|_| leaves == 1).map_or(room.height(), |last| last.top + height - 4.0);
    let face = CARD.draw(canvas, card.inset([0.0, 0.0, room.height() - used, 0.0]));
    draw_headline(canvas, remarks, face);
    for line in lines.iter().filter(|line| line.leaf == leaf % leaves) {
        let at = room.min + Vec2::Y * (line.top + height / 2.0);
        match line.tone {
            Some(Tone::Plain) => canvas.disc(at - Vec2::X * 19.0, 3.5, colour::PAPER_LIP),
            Some(tone) => look::draw_mark(canvas, tone, Place::at(at - Vec2::X * 19.0).scaled(0.9)),
            None => {}
        }
        canvas.write(line.words.as_str(), at, WORDS.fitted(room.width()));
    }
    for dot in (0..leaves).filter(|_| leaves > 1) {
        let at = face.at(0.5, 1.0) + vec2(12.0 * (dot as f32 - (leaves - 1) as f32 / 2.0), -9.0);
        canvas.disc(at, 3.5, if dot == leaf % leaves { colour::TEAL } else { colour::GROOVE });
    }
}

/// Draws an animal's face beside the number of things that are wrong.
fn draw_headline(canvas: &mut Canvas<'_>, remarks: &[Remark], face: Rect) {
    let left = face.min + vec2(30.0, 28.0);
    let faults = remarks.iter().filter(|remark| remark.tone == Tone::Bad).count();
    let (animal, words) =
        if faults == 0 { ("zebra", Msg::TestAllIsWell.into()) } else { ("porcupine", Phrase::test_to_look_at(faults)) };
    if let Some(species) = SpeciesId::named(animal) {
        canvas.disc(left, 22.0, colour::hex(species.get().album_colour));
        portrait::draw(canvas, species, left, 38.0);
    }
    let lettering = Lettering::bold(21.0, if faults == 0 { colour::TEAL } else { colour::INK }).aligned(Align::Left);
    canvas.write(words, left + Vec2::X * 31.0, lettering.fitted(face.width() - 72.0));
}
