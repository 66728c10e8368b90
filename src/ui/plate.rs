//! The look of everything solid in the interface: a face on a darker lip, in an edge of ink.

use crate::geometry::Rect;
use crate::language::Say;
use crate::paint::{Canvas, Colour, Lettering, TextSettings, colour};
use glam::{Vec2, vec2};

/// The size of a round button, including its lip, in layout units.
pub const DISC: Vec2 = Vec2::new(48.0, 52.0);
const EDGE: f32 = 2.2;
/// The words of a tag, and what its pill adds to their size.
const TAG: Lettering = Lettering::plain(16.0, colour::PAPER);
const TAG_MARGINS: Vec2 = Vec2::new(28.0, 8.0);

#[derive(Clone, Copy, Debug)]
pub struct Plate {
    pub face: Colour,
    pub lip: Colour,
    pub depth: f32,
    pub radius: f32,
}

pub const PAPER: Plate = Plate { face: colour::PAPER, lip: colour::PAPER_LIP, depth: 4.0, radius: f32::MAX };
pub const GOLD: Plate = Plate { face: colour::GOLD, lip: colour::GOLD_LIP, depth: 6.5, radius: f32::MAX };
pub const TEAL: Plate = Plate { face: colour::TEAL, lip: colour::TEAL_LIP, ..PAPER };
pub const PANEL: Plate = Plate { radius: 17.0, ..PAPER };
pub const GOLD_PANEL: Plate = Plate { face: GOLD.face, lip: GOLD.lip, ..PANEL };
pub const TEAL_PANEL: Plate = Plate { radius: PANEL.radius, ..TEAL };
pub const CARD: Plate = Plate { radius: 28.0, depth: 7.0, ..PAPER };

impl Plate {
    /// Draws the plate to fill `rect`, and returns where its face is.
    pub fn draw(self, canvas: &mut Canvas<'_>, rect: Rect) -> Rect {
        self.draw_sunk(canvas, rect, 0.0)
    }

    /// Draws the plate pressed in, and returns where its face is. At a `sunk` of 1 the face is down on the lip.
    pub fn draw_sunk(self, canvas: &mut Canvas<'_>, rect: Rect, sunk: f32) -> Rect {
        let (face, radius) = self.draw_edges(canvas, rect, sunk);
        canvas.rounded(face, radius, self.face);
        face
    }

    /// Draws the plate as a mount for a `picture` that is about to be drawn on it, and leaves out what that will hide.
    pub fn draw_round(self, canvas: &mut Canvas<'_>, rect: Rect, picture: Rect) {
        let (face, radius) = self.draw_edges(canvas, rect, 0.0);
        // A rounded rectangle covers its box but for the outer third of its radius.
        canvas.rounded_behind(face, radius, radius / 3.0, self.face);
        canvas.frame(face.grown(-radius / 3.0), picture.grown(-self.radius / 3.0), self.face);
    }

    /// Draws all that lies under the face, and returns where the face goes, with the radius of its corners.
    fn draw_edges(self, canvas: &mut Canvas<'_>, rect: Rect, sunk: f32) -> (Rect, f32) {
        let drop = self.depth * sunk * 0.85;
        let (body, face) = (rect.inset([drop, 0.0, 0.0, 0.0]), rect.inset([drop, 0.0, self.depth - drop, 0.0]));
        let radius = self.radius.min(face.size().min_element() / 2.0);
        canvas.rounded_below(body.moved(Vec2::Y * (EDGE + 2.0)), radius, 2.0, colour::INK.faded(0.2));
        canvas.rounded_behind(body.grown(EDGE), radius + EDGE, EDGE + 1.0, colour::INK);
        canvas.rounded_below(body, radius, self.depth, self.lip);
        (face, radius)
    }
}

/// Draws words on a flat pill that is no wider than `room`. They take a second line rather than shrink, but no third.
pub fn tag(canvas: &mut Canvas<'_>, words: impl Say, centre: Vec2, room: f32, ground: Colour) {
    let (size, line) = (tag_size(&words, room, canvas.text_settings), canvas.measure(TAG).line_height());
    canvas.rounded(Rect::around(centre, size), (line + TAG_MARGINS.y) / 2.0, ground);
    canvas.paragraph_in(words, Rect::around(centre, vec2(room, size.y + 0.01) - TAG_MARGINS), TAG);
}

pub fn tag_size(words: impl Say, room: f32, text_settings: TextSettings) -> Vec2 {
    let (measure, width) = (TAG.measure(text_settings), room - TAG_MARGINS.x);
    let (size, two_lines) = (measure.paragraph(words, width), vec2(width, 2.0 * measure.line_height()));
    TAG_MARGINS + if size.y > two_lines.y { two_lines } else { size }
}
