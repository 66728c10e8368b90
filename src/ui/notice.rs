//! A plain message that slides in over any screen, takes no touches, and goes by itself.

use super::{Layout, plate};
use crate::anim::ease;
use crate::geometry::Rect;
use crate::input::STEP_SECONDS;
use crate::paint::{Align, Art, Canvas, Lettering, colour};
use glam::vec2;

const SECONDS: f32 = 7.0;
const SLIDE_SECONDS: f32 = 0.3;

#[derive(Clone, Debug)]
pub struct Notice {
    pub words: String,
    is_good_news: bool,
    age: f32,
}

impl Notice {
    pub fn warning(words: impl ToString) -> Self {
        Self { words: words.to_string(), is_good_news: false, age: 0.0 }
    }

    pub fn good_news(words: impl ToString) -> Self {
        Self { is_good_news: true, ..Self::warning(words) }
    }

    /// Ages the notice by one step. Returns `None` once it has been up for long enough.
    pub fn stepped(self) -> Option<Self> {
        Some(Self { age: self.age + STEP_SECONDS, ..self }).filter(|notice| notice.age < SECONDS)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, layout: &Layout) {
        let lettering = Lettering::plain(16.0, colour::INK).aligned(Align::Left);
        let width = (layout.safe.width() - 28.0).min(420.0);
        let measure = canvas.measure(lettering);
        let rows = measure.lines(&self.words, width - 68.0).count() as f32;
        let size = vec2(width, rows * measure.line_height() + 26.0);
        // In portrait it comes to rest under the HUD.
        let rest = layout.safe.min.y + if layout.is_wide() { 10.0 } else { 84.0 };
        let shown = ease::out(self.age / SLIDE_SECONDS).min(ease::out((SECONDS - self.age) / SLIDE_SECONDS));
        let top = ease::lerp(-size.y - 10.0, rest, shown);
        let face = plate::PANEL.draw(canvas, Rect::around(vec2(layout.safe.centre().x, top + size.y / 2.0), size));
        canvas.sprite(if self.is_good_news { Art::Star } else { Art::OddMark }, face.at(0.0, 0.5) + vec2(28.0, 0.0));
        canvas.paragraph(
            &self.words,
            face.min + vec2(54.0, 11.0 + measure.line_height() / 2.0),
            width - 68.0,
            lettering,
        );
    }
}
