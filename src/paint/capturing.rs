//! How a canvas fills in a [`TextCapture`] as it is drawn on.

use super::{Canvas, CapturedLine, Colour, TextCapture};
use crate::geometry::Rect;

impl Canvas<'_> {
    pub(super) fn note_words(&mut self, words: &str, rect: Rect, size: f32, colour: Colour, is_rimmed: bool) {
        let opacity = f32::from(self.ink(colour)[3]) / 255.0;
        if let Some(text_capture) = &mut self.scratch.text_capture {
            text_capture.lines.push(CapturedLine {
                words: words.to_owned(),
                rect: rect.transformed(self.transform),
                size: size * self.transform.matrix2.y_axis.length(),
                opacity,
                is_rimmed,
                plates_under: text_capture.plates.len(),
            });
        }
    }

    /// Empties the capture if this wash is so thick that what lies under it can no longer be read.
    pub(super) fn note_wash(&mut self, [.., opacity]: [u8; 4]) {
        if self.scratch.text_capture.is_some() && opacity > 100 {
            self.scratch.text_capture = Some(TextCapture::default());
        }
    }

    /// Notes a shape that words may stand on or be hidden by, unless what is under it shows through plainly.
    pub(super) fn note_plate(&mut self, rect: Rect, colour: Colour) {
        let is_opaque = self.scratch.text_capture.is_some() && self.ink(colour)[3] > 200;
        if let Some(text_capture) = self.scratch.text_capture.as_mut().filter(|_| is_opaque) {
            text_capture.plates.push(rect.transformed(self.transform));
        }
    }
}
