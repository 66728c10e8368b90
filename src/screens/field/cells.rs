//! Shares a panel out among the pieces of a goal's picture, whether the panel is wide or tall.

use crate::geometry::Rect;
use glam::Vec2;

/// A part of a panel, whose pieces follow each other across a wide panel and down a tall one.
#[derive(Clone, Copy)]
pub struct Cells {
    pub rect: Rect,
    along: Vec2,
}

impl Cells {
    pub fn of(rect: Rect) -> Self {
        Self { rect, along: if rect.width() > 1.7 * rect.height() { Vec2::X } else { Vec2::Y } }
    }

    #[must_use]
    pub fn moved(self, by: Vec2) -> Self {
        Self { rect: self.rect.moved(by), ..self }
    }

    /// Cuts a piece from the start. It takes the width of `size` from a wide panel, and its height from a tall one.
    pub fn cut(&mut self, size: Vec2) -> Rect {
        let (min, taken) = (self.rect.min, size.min(self.rect.size()) * self.along);
        let piece = Rect { min, max: min + taken + self.rect.size() * (1.0 - self.along) };
        self.rect.min += taken;
        piece
    }

    /// Returns one of `count` equal cells, which keep together in the middle if there is room to spare.
    pub fn cell(self, index: usize, count: usize) -> Rect {
        const LARGEST: Vec2 = Vec2::new(130.0, 72.0);
        let pitch = (self.rect.size() / count as f32).min(LARGEST) * self.along;
        let centre = self.rect.centre() + pitch * (index as f32 - (count - 1) as f32 / 2.0);
        Rect::around(centre, pitch + self.rect.size() * (1.0 - self.along))
    }
}

/// Lays `count` tokens out in rows, as large as fits up to `largest`. Returns each one's middle and its side.
pub fn tokens(rect: Rect, count: u32, largest: f32) -> impl Iterator<Item = (Vec2, f32)> {
    let side_in = |rows: u32| (rect.width() / count.div_ceil(rows) as f32).min(rect.height() / rows as f32);
    // The fewest rows win a tie, which is why the search runs backward.
    let choices = (1..=count).rev().map(|rows| (rows, side_in(rows).min(largest)));
    let (rows, side) = choices.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((1, largest));
    let columns = count.div_ceil(rows);
    (0..count).map(move |index| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        let from_middle =
            Vec2::new(column as f32, row as f32) - Vec2::new(in_row as f32 - 1.0, rows as f32 - 1.0) / 2.0;
        (rect.centre() + from_middle * side, side)
    })
}
