//! Words on a ribbon with swallow tails, and an emblem pinned to its start.

use crate::anim::ease;
use crate::geometry::Rect;
use crate::language::Phrase;
use crate::paint::{Art, Canvas, Colour, Lettering, Place, colour};
use crate::screens::field::board::Board;
use crate::screens::field::signs;
use crate::ui::plate::Plate;
use glam::{Vec2, vec2};

/// The widest that the words are set, in layout units.
const ROOM: f32 = 220.0;
/// The band's height in ems, and the height that the art of a tail is made for.
const BAND: f32 = 1.55;
const TAIL_BAND: f32 = 40.0;
/// How far a tail of that height reaches beyond the band's end, and below its foot.
const TAIL_REACH: Vec2 = vec2(21.0, 10.0);

pub struct Ribbon {
    pub words: Phrase,
    pub size: f32,
    pub tint: Colour,
    pub emblem: Option<Art>,
}

impl Ribbon {
    fn lettering(&self) -> Lettering {
        Lettering::heading(self.size).fitted(ROOM)
    }

    /// Returns the box of the band that the words are on. They are written at the origin.
    pub fn band(&self, board: &Board<'_, '_>) -> Rect {
        let (width, height) = (board.measure(&self.words, self.lettering()).width(), BAND * self.size.max(25.0));
        let band = Rect::around(Vec2::Y * 2.0, vec2(width + 0.4 * height, height));
        band.inset([0.0, 0.0, 0.0, self.emblem.map_or(0.0, |_| -0.85 * height)])
    }

    pub fn bounds(&self, band: Rect) -> Rect {
        let Vec2 { x, y } = TAIL_REACH * band.height() / TAIL_BAND;
        band.inset([self.emblem.map_or(-3.0, |_| -6.0), -x, -y, -x])
    }

    /// Draws it `time` seconds after it appeared, or with no time, at rest.
    pub fn draw(&self, canvas: &mut Canvas<'_>, band: Rect, time: Option<f32>) {
        let (size, shade) = (band.height() / TAIL_BAND, self.tint.mixed(colour::INK, 0.25));
        let tucked = time.map_or(0.0, |time| 1.0 - ease::out((time - 0.12) / 0.25));
        for (end, way) in [(0.0, -1.0), (1.0, 1.0)] {
            let root = band.at(end, 1.0) - vec2(way, 0.45) * TAIL_REACH.x * size * tucked;
            canvas.tinted(Art::RibbonTail, Place::at(root).stretched(way * size, size), shade);
        }
        let face = Plate { face: self.tint, lip: shade, depth: 3.5, radius: 8.0 }.draw(canvas, band);
        canvas.dash(
            face.at(0.0, 0.0) + vec2(9.0, 4.5),
            face.at(1.0, 0.0) + vec2(-9.0, 4.5),
            2.5,
            colour::WHITE.faded(0.35),
        );
        canvas.write(&self.words, Vec2::ZERO, self.lettering());
        if let Some(emblem) = self.emblem {
            let (at, radius) = (face.at(0.0, 0.5) + Vec2::X * 0.42 * band.height(), 0.5 * band.height() + 2.0);
            let beat = time.map_or(0.0, |time| ease::hump((time - 0.3).rem_euclid(0.7) / 0.3));
            canvas.disc(at, radius + 2.2, colour::INK);
            canvas.disc(at, radius, colour::PAPER);
            signs::draw_fitted(canvas, emblem, at, radius * (1.5 + 0.2 * beat));
        }
    }
}
