//! One line of the keeper's card: a face, a numeral, and a pip for each animal so that it can be counted unread.

use super::{cells, signs};
use crate::content::SpeciesId;
use crate::geometry::Rect;
use crate::paint::{Canvas, Lettering, Place, colour};
use crate::screens::portrait;
use crate::ui::plate;
use glam::{Vec2, vec2};

const LARGEST_PIP: f32 = 15.0;
/// The most animals too many that a line of the card has room to show.
const MOST_SPARE: u32 = 2;

/// A count of one species, beside the count that the keeper wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub species: SpeciesId,
    pub held: u32,
    /// How many the card asks for, which is 0 if it asks for none.
    pub wanted: u32,
}

impl Order {
    /// Draws the line to fill a cell of the card. A narrow cell has its pips under the face.
    pub fn draw_line(self, canvas: &mut Canvas<'_>, cell: Rect, is_filled: bool) {
        let is_flat = cell.width() > 2.0 * cell.height();
        let side = if is_flat {
            cell.height().min(0.34 * cell.width())
        } else {
            (0.7 * cell.height()).min(0.6 * cell.width())
        };
        let (face, pips) = if is_flat {
            (cell.at(0.0, 0.5) + Vec2::X * side / 2.0, cell.inset([1.0, 1.0, 1.0, side + 21.0]))
        } else {
            (cell.at(0.5, 0.0) + vec2(-9.0, side / 2.0), cell.inset([side + 1.0, 2.0, 0.0, 2.0]))
        };
        portrait::draw(canvas, self.species, face, side - 1.0);
        let figure = face + Vec2::X * (side / 2.0 + 10.0);
        if is_filled {
            signs::draw_tick(canvas, Place::at(figure).scaled(0.9));
        } else {
            canvas.write(self.wanted, figure, Lettering::bold(21.0, colour::INK));
        }
        let held = if is_filled { self.wanted } else { self.held.min(self.wanted + MOST_SPARE) };
        Self { held, ..self }.draw_pips(canvas, pips);
    }

    /// Draws a tag round the origin that counts a knot's animals, and has a tick if they are just what is wanted.
    pub fn draw_tag(self, canvas: &mut Canvas<'_>) {
        let face = plate::PANEL.draw(canvas, Rect::around(Vec2::ZERO, self.tag_size()));
        portrait::draw(canvas, self.species, face.at(0.0, 0.5) + Vec2::X * 20.0, 28.0);
        let figure = Lettering::bold(22.0, colour::INK).fitted(22.0);
        canvas.write(self.held, face.at(0.0, 0.5) + Vec2::X * 47.0, figure);
        self.draw_pips(canvas, face.inset([3.0, 8.0, 3.0, 60.0]));
        if self.held == self.wanted {
            signs::draw_tick(canvas, Place::at(face.at(1.0, 0.0)).scaled(1.1));
        }
    }

    /// Returns the box round the tag, with its edge and its tick.
    pub fn tag_bounds(self) -> Rect {
        let tick = if self.held == self.wanted { 12.0 } else { 2.5 };
        Rect::around(Vec2::ZERO, self.tag_size()).inset([-tick, -tick, -2.5, -2.5])
    }

    fn tag_size(self) -> Vec2 {
        vec2(68.0 + LARGEST_PIP * self.held.max(self.wanted).min(8) as f32, 40.0)
    }

    /// Draws a dark pip for each that is held, a light one for each that is lacking, and a diamond for each too many.
    fn draw_pips(self, canvas: &mut Canvas<'_>, rect: Rect) {
        for (index, (at, side)) in (0..).zip(cells::tokens(rect, self.held.max(self.wanted), LARGEST_PIP)) {
            if index < self.wanted || self.wanted == 0 {
                signs::draw_pip(canvas, at, side, index < self.held);
            } else {
                for (reach, tint) in [(0.52, colour::INK), (0.36, colour::COMBO)] {
                    canvas.fill([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * reach * side), tint);
                }
            }
        }
    }
}
