//! A banner's plain form, for when the field has no room and it borrows a panel of the HUD.

use crate::geometry::Rect;
use crate::language::{Language, Phrase, Say};
use crate::paint::{Canvas, Lettering, Place, colour};
use crate::ui::plate::{self, Plate};
use arrayvec::ArrayString;
use glam::Vec2;

const PLATE: Plate = Plate { depth: 2.5, radius: plate::PANEL.radius, ..plate::GOLD };
const LETTERING: Lettering = Lettering::bold(17.0, colour::INK);
/// Lines are set this much closer than in a paragraph.
const LEADING: f32 = 0.88;
/// The words are tried at each of these sizes, at their own width and then squeezed, until their lines fit.
const SCALES: [f32; 6] = [1.0, 0.94, 0.88, 0.82, 0.76, 0.7];
const SQUEEZES: [f32; 2] = [1.0, 0.8];

/// The part of the HUD that a card stands in for.
#[derive(Clone, Copy)]
pub enum Loan {
    /// The large panel, which has nothing to tell as a day begins.
    Panel,
    /// The gauges of the feat and the rope.
    Gauges,
}

#[derive(Clone, Copy)]
pub struct Card<'a> {
    pub loan: Loan,
    pub words: &'a Phrase,
    /// What is added if there is room.
    pub more: Option<&'a Phrase>,
}

fn written(words: &Phrase, language: Language) -> ArrayString<256> {
    let mut text = ArrayString::new();
    // Words that overflow this would not fit on any card.
    let _ = words.say(language, &mut text);
    text
}

impl Card<'_> {
    /// Draws the card round the origin.
    pub fn draw(self, canvas: &mut Canvas<'_>, size: Vec2) {
        let face = PLATE.draw(canvas, Rect::around(Vec2::ZERO, size));
        let measure = canvas.measure(LETTERING);
        let [words, more] = [Some(self.words), self.more]
            .map(|it| it.map(|it| written(it, canvas.text_settings.language)).unwrap_or_default());
        let pitch = measure.line_height() * LEADING;
        let room_at = |scale: f32| ((face.width() - 10.0) / scale, (face.height() / scale / pitch) as usize);
        let fitting = |(scale, squeeze): (f32, f32)| {
            let count = measure.lines(&words, room_at(scale).0 / squeeze).count();
            (count <= room_at(scale).1).then_some((scale, squeeze, count))
        };
        let mut tries = SCALES.into_iter().flat_map(|scale| SQUEEZES.map(|it| (scale, it)));
        let Some((scale, squeeze, first)) = tries.find_map(fitting) else {
            canvas.write(self.words, face.centre(), LETTERING.fitted(room_at(1.0).0));
            return;
        };
        let (width, rows) = room_at(scale);
        let lines_of = |text| measure.lines(text, width / squeeze);
        let both = first + lines_of(&more).count();
        let count = if both <= rows { both } else { first };
        let lines = lines_of(&words).chain(lines_of(&more)).take(count);
        canvas.within(Place::at(face.centre()).scaled(scale), |canvas| {
            for (row, line) in lines.enumerate() {
                let down = (row as f32 - (count - 1) as f32 / 2.0) * pitch;
                canvas.write(line, Vec2::Y * down, LETTERING.fitted(width));
            }
        });
    }
}
