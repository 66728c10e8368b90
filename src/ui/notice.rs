//! Plain messages that slide in over a menu, one after another. Each goes by itself, or at a touch.

use super::{Layout, plate};
use crate::anim::ease;
use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use crate::language::{Msg, Phrase};
use crate::paint::{Align, Art, Canvas, Lettering, Place, TextSettings, colour};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

const SECONDS: f32 = 7.0;
/// How long a notice stays that the player may want to copy down.
const LINGERING_SECONDS: f32 = 20.0;
const SLIDE_SECONDS: f32 = 0.3;
/// The height of a notice of two lines, which is the least that one takes.
const LEAST_HEIGHT: f32 = 68.0;
/// The room to the left of the words, for the sign, and to their right, for the dial.
const MARGINS: [f32; 2] = [50.0, 54.0];

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    words: Phrase,
    is_good_news: bool,
    seconds: f32,
}

impl Notice {
    pub fn warning(words: impl Into<Phrase>) -> Self {
        Self { words: words.into(), is_good_news: false, seconds: SECONDS }
    }

    pub fn good_news(words: impl Into<Phrase>) -> Self {
        Self { is_good_news: true, ..Self::warning(words) }
    }

    pub fn lingering(self) -> Self {
        Self { seconds: LINGERING_SECONDS, ..self }
    }

    fn sign(&self) -> Art {
        if self.is_good_news { Art::Star } else { Art::OddMark }
    }
}

/// The notices that have yet to be read, and how long the first has been up.
#[derive(Debug, Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    age: f32,
}

impl Notices {
    /// Returns where the first notice rests. In portrait that is under the top row of buttons, and in landscape between
    /// them.
    pub fn place(&self, layout: &Layout, text_settings: TextSettings) -> Rect {
        let (beside, above) = if layout.is_wide() { (76.0, 10.0) } else { (14.0, 84.0) };
        let (width, measure) = ((layout.safe.width() - 2.0 * beside).min(460.0), lettering().measure(text_settings));
        let words = self.words().map_or(0.0, |words| measure.paragraph(words, room_for_words(width)).y);
        let height = (words + 26.0).max(LEAST_HEIGHT);
        Rect::new(layout.safe.centre().x - width / 2.0, layout.safe.min.y + above, width, height)
    }

    pub fn words(&self) -> Option<&Phrase> {
        self.queue.front().map(|notice| &notice.words)
    }

    pub fn add(&mut self, notice: Notice) {
        if !self.queue.contains(&notice) {
            self.queue.push_back(notice);
        }
    }

    /// Shows a notice ahead of the others, because it answers what the player has just done.
    pub fn interject(&mut self, notice: Notice) {
        self.queue.retain(|other| *other != notice);
        self.queue.push_front(notice);
        self.age = 0.0;
    }

    /// Drops the notice that has these words, because they are no longer true.
    pub fn withdraw(&mut self, words: Msg) {
        let words = Phrase::from(words);
        if self.words() == Some(&words) {
            self.age = 0.0;
        }
        self.queue.retain(|notice| notice.words != words);
    }

    pub fn dismiss(&mut self) {
        self.queue.pop_front();
        self.age = 0.0;
    }

    /// Ages the first notice by one step. One that is put away starts its time afresh when it is next seen.
    pub fn step(&mut self, is_seen: bool) {
        self.age = if is_seen { self.age + STEP_SECONDS } else { 0.0 };
        if self.queue.front().is_none_or(|notice| self.age >= notice.seconds) {
            self.dismiss();
        }
    }

    /// Whether a finger at `at` is on a notice that has been up for long enough to be seen.
    pub fn covers(&self, at: Vec2, layout: &Layout, text_settings: TextSettings) -> bool {
        self.age >= SLIDE_SECONDS && self.place(layout, text_settings).contains(at)
    }

    /// Draws the sign of a notice that is waiting, on the corner of the button that leads to it.
    pub fn draw_mark(&self, canvas: &mut Canvas<'_>, button: Rect) {
        if let Some(notice) = self.queue.front() {
            canvas.sprite(notice.sign(), Place::at(button.at(0.9, 0.1)).scaled(0.7));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &Layout, is_calm: bool) {
        let Some(notice) = self.queue.front() else { return };
        let (place, lettering) = (self.place(layout, canvas.text_settings), lettering());
        let (measure, room, height) = (canvas.measure(lettering), room_for_words(place.width()), place.height());
        let words = measure.paragraph(&notice.words, room).y;
        let shown = ease::out(self.age / SLIDE_SECONDS).min(ease::out((notice.seconds - self.age) / SLIDE_SECONDS));
        let top = if is_calm { place.min.y } else { ease::lerp(-height - 10.0, place.min.y, shown) };
        canvas.faded(if is_calm { shown } else { 1.0 }, |canvas| {
            let face = plate::PANEL.draw(canvas, Rect::new(place.min.x, top, place.width(), height));
            canvas.sprite(notice.sign(), face.at(0.0, 0.5) + Vec2::X * 26.0);
            let first_line = face.at(0.0, 0.5) + vec2(MARGINS[0], (measure.line_height() - words) / 2.0);
            canvas.paragraph(&notice.words, first_line, room, lettering);
            draw_fleeting_icon(canvas, face.at(1.0, 0.0) + vec2(-28.0, 32.0), Art::IconTick, self.age / notice.seconds);
        });
    }
}

fn lettering() -> Lettering {
    Lettering::plain(16.0, colour::INK).aligned(Align::Left)
}

fn room_for_words(width: f32) -> f32 {
    width - MARGINS[0] - MARGINS[1]
}

/// Draws an icon in a small dial, which shows how much of its time has gone.
pub(super) fn draw_fleeting_icon(canvas: &mut Canvas<'_>, at: Vec2, icon: Art, gone: f32) {
    let ring = Place::at(at).scaled(0.42);
    canvas.disc(at, 16.0, colour::PAPER);
    canvas.ring_dial(ring, colour::GROOVE, colour::TEAL, gone);
    canvas.tinted(icon, Place::at(at).scaled(0.75), colour::INK);
}
