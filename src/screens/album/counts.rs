//! The small plates on which the album shows a count or a best haul.

use super::Message;
use crate::geometry::Rect;
use crate::input::ControlId;
use crate::language::Msg;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::screens::Description;
use crate::ui::Control;
use glam::{Vec2, vec2};

/// The largest figure that is shown. A plate has room for no more digits.
const LARGEST_SHOWN: u32 = 99_999;
const SIGN_ROOM: f32 = 24.0;

/// A figure beside a sign, with what it counts written under them.
pub struct Count {
    pub id: ControlId,
    pub sign: Art,
    pub label: Msg,
    pub figure: u32,
}

impl Count {
    pub const SIZE: Vec2 = vec2(100.0, 50.0);

    /// Returns the size of a plate with room for only its sign and its figure.
    pub fn unlabelled_size(&self) -> Vec2 {
        let digits = self.figure.clamp(1, LARGEST_SHOWN).ilog10() + 1;
        vec2(SIGN_ROOM + 18.0 + 12.0 * digits as f32, 28.0)
    }

    pub fn describe(&self, rect: Rect, out: &mut Description<'_, Message>) {
        out.show(Control::figure(self.id, rect, self.figure), self.label);
    }

    /// Draws it on the face of a plate. One that is too low for two lines leaves out the label.
    pub fn draw(&self, canvas: &mut Canvas<'_>, face: Rect) {
        let has_label = face.height() > 40.0;
        let middle = if has_label { face.at(0.5, 0.34) } else { face.centre() };
        let lettering = Lettering::bold(19.0, colour::INK).fitted(face.width() - SIGN_ROOM - 12.0);
        let shown = self.figure.min(LARGEST_SHOWN);
        let width = canvas.write(shown, middle + Vec2::X * SIGN_ROOM / 2.0, lettering);
        canvas.sprite(self.sign, Place::at(middle - Vec2::X * (width / 2.0 + 2.0)).scaled(0.66));
        if has_label {
            let lettering = Lettering::plain(14.0, colour::SOFT_INK).fitted(face.width() - 10.0);
            canvas.write(self.label, face.at(0.5, 0.76), lettering);
        }
    }
}
