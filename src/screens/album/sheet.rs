//! A page of tiles under a gauge, as the regulars and the gifts each have.

use super::layout::upright_heading;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Colour, Lettering, Place, Sprite, colour};
use crate::ui::Layout;
use crate::ui::plate::{self, Plate};
use glam::{Vec2, vec2};

const STRIP_HEIGHT: f32 = 52.0;
const GAP: f32 = 9.0;
/// The width that the heading takes from the strip on a wide screen.
const HEADING_WIDTH: f32 = 124.0;

pub struct Sheet {
    pub heading: Rect,
    /// The row above the tiles, for the gauge.
    pub strip: Rect,
    tiles: Rect,
}

impl Sheet {
    pub fn of(layout: &Layout) -> Self {
        let (margins, largest) = match layout.is_wide() {
            true => ([14.0, 14.0, 12.0, 78.0], vec2(780.0, 460.0)),
            false => ([78.0, 14.0, 14.0, 14.0], vec2(420.0, 720.0)),
        };
        let room = layout.safe.inset(margins);
        let room = Rect::around(room.centre(), room.size().min(largest));
        let row = Rect::new(room.min.x, room.min.y, room.width(), STRIP_HEIGHT);
        let (heading, strip) = match layout.is_wide() {
            true => (
                Rect { max: row.at(0.0, 1.0) + Vec2::X * HEADING_WIDTH, ..row },
                row.inset([0.0, 0.0, 0.0, HEADING_WIDTH + 14.0]),
            ),
            false => (upright_heading(layout), row),
        };
        Self { heading, strip, tiles: room.inset([STRIP_HEIGHT + GAP + 2.0, 0.0, 0.0, 0.0]) }
    }

    /// Returns the rectangles of `count` tiles, row by row, in the columns that make them largest with the fewest gaps.
    pub fn tiles(&self, count: usize) -> impl Iterator<Item = Rect> + use<> {
        let area = self.tiles;
        let cell = move |columns: usize| (area.size() + GAP) / vec2(columns as f32, count.div_ceil(columns) as f32);
        let merit = |columns: usize| {
            let gaps = count.next_multiple_of(columns) - count;
            (cell(columns) * vec2(1.15, 1.0)).min_element() * (1.0 - 0.12 * gaps as f32)
        };
        let columns = (1..=count).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(1);
        (0..count).map(move |index| {
            let min = area.min + cell(columns) * vec2((index % columns) as f32, (index / columns) as f32);
            Rect { min, max: min + cell(columns) - GAP }
        })
    }
}

/// Draws a tile, and returns where its face is. A chosen one is pressed down, and has a gold rim.
pub fn draw_tile(canvas: &mut Canvas<'_>, rect: Rect, face: Colour, is_chosen: bool) -> Rect {
    if is_chosen {
        canvas.rounded(rect.inset([3.0, 0.0, 0.0, 0.0]).grown(6.0), 22.0, colour::GOLD);
    }
    Plate { face, lip: face.mixed(colour::INK, 0.25), ..plate::PANEL }.draw_sunk(canvas, rect, f32::from(is_chosen))
}

/// How far the player has come toward something: a sign and a figure at each end of a bar.
pub struct Gauge {
    pub done: (Art, usize),
    pub of: (Option<Art>, usize),
    pub share: f32,
}

impl Gauge {
    pub fn draw(self, canvas: &mut Canvas<'_>, rect: Rect) {
        const FIGURE_ROOM: f32 = 34.0;
        let face = plate::PANEL.draw(canvas, rect);
        let mut end = |edge: Vec2, way: f32, sign: Option<Art>, figure: usize| {
            let sign_room = if sign.is_some() { 34.0 } else { 8.0 };
            if let Some(sign) = sign {
                let scale = 26.0 / Sprite::from(sign).bounds().size().max_element();
                canvas.sprite(sign, Place::at(edge + Vec2::X * way * 20.0).scaled(scale));
            }
            let at = edge + Vec2::X * way * (sign_room + FIGURE_ROOM / 2.0);
            canvas.write(figure, at, Lettering::bold(21.0, colour::INK).fitted(FIGURE_ROOM - 2.0));
            edge + Vec2::X * way * (sign_room + FIGURE_ROOM + 2.0)
        };
        let from = end(face.at(0.0, 0.5), 1.0, Some(self.done.0), self.done.1);
        let to = end(face.at(1.0, 0.5), -1.0, self.of.0, self.of.1);
        let bar = Rect { min: from - Vec2::Y * 7.0, max: to + Vec2::Y * 7.0 };
        canvas.rounded(bar, f32::MAX, colour::GROOVE);
        if self.share > 0.0 {
            let width = (bar.width() * self.share.min(1.0)).max(bar.height());
            canvas.rounded(Rect::new(bar.min.x, bar.min.y, width, bar.height()), f32::MAX, colour::TEAL);
        }
    }
}
