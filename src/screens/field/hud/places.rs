//! Where each piece of the HUD goes, in a row or a column, for a right-handed player.

use crate::anim::ease;
use crate::geometry::Rect;
use crate::screens::field::view::GOAL_ROWS;
use crate::ui::plate;
use glam::{Vec2, vec2};

/// The size of the sun's plate when it has all the room that it wants.
pub const SUN: Vec2 = Vec2::new(64.0, 68.0);
const GAP: f32 = 9.0;
const UNDO: Vec2 = Vec2::new(106.0, 52.0);
/// The least height in which an offer's dial fits above its words.
const TALL_OFFER: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct Places {
    pub sun: Rect,
    pub pause: Rect,
    /// The large panel, which has the day's goal or else the score.
    pub main: Rect,
    /// The room that the small gauges share.
    pub gauges: Rect,
    /// The place of a riddle's Undo button, which on any other day has no size.
    pub undo: Rect,
    /// The part of the panels that an offer takes over.
    pub offer: Rect,
}

impl Places {
    /// Makes places whose panel and gauges all make way for an offer.
    fn new(sun: Rect, main: Rect, gauges: Rect, pause: Rect) -> Self {
        let offer = Rect::bounding([main.min, main.max, gauges.min, gauges.max]);
        Self { sun, pause, main, gauges, undo: Rect::default(), offer }
    }

    /// Lays everything out in one row.
    pub fn in_row(row: Rect) -> Self {
        let Vec2 { x, y } = row.min;
        let panels = row.width() - SUN.x - plate::DISC.x - 3.0 * 10.0;
        let gauges = (panels * 0.36).floor();
        Self::new(
            Rect::new(x, y, SUN.x, SUN.y),
            Rect::new(x + 74.0, y + 6.0, panels - gauges, 54.0),
            Rect::new(row.max.x - 58.0 - gauges, y + 6.0, gauges, 54.0),
            Rect::new(row.max.x - 48.0, y + 7.0, 48.0, 52.0),
        )
    }

    /// Gives the goal the whole width between the sun and the pause button, and puts the gauges in a row below.
    pub fn in_two_rows(rows: Rect) -> Self {
        let roominess = ease::through(rows.height(), GOAL_ROWS.start, GOAL_ROWS.end - GOAL_ROWS.start);
        let (Vec2 { x, y }, sun) = (rows.min, plate::DISC.lerp(SUN, roominess));
        let main_width = rows.width() - sun.x - plate::DISC.x - 2.0 * GAP;
        let main = Rect::new(x + sun.x + GAP, y + 3.0 * roominess, main_width, 52.0 + 9.0 * roominess);
        let gauges = rows.inset([sun.y + 6.0, 0.0, 0.0, 0.0]);
        let pause = Rect::new(rows.max.x - 48.0, y + 7.0 * roominess, 48.0, 52.0);
        Self { offer: main, ..Self::new(Rect::new(x, y, sun.x, sun.y), main, gauges, pause) }
    }

    pub fn in_column(column: Rect) -> Self {
        let (top, width) = (column.min.y.min(column.centre().y - 136.0), column.width());
        Self::new(
            Rect::around(vec2(column.centre().x, top + 100.0), SUN),
            Rect::new(column.min.x + 2.0, top + 148.0, width - 4.0, 54.0),
            Rect::new(column.min.x + 2.0, top + 216.0, width - 4.0, 54.0),
            Rect::around(vec2(column.centre().x, top + 26.0), plate::DISC),
        )
    }

    /// Puts the sun beside the pause button, to leave the column to a goal of up to this height and so many gauges.
    pub fn in_full_column(column: Rect, goal_height: f32, gauge_count: usize) -> Self {
        let (Vec2 { x, y }, width) = (column.min + vec2(2.0, 0.0), column.width() - 4.0);
        let (top, height) = (y + 59.0 + GAP, gauge_count as f32 * (28.0 + GAP) - GAP);
        let main = Rect::new(x, top, width, goal_height.min(column.max.y - top - GAP - height));
        let gauges = Rect::new(x, main.max.y + GAP, width, height);
        let places =
            Self::new(Rect::new(x + width - 55.0, y, 55.0, 59.0), main, gauges, Rect::new(x, y + 3.0, 48.0, 52.0));
        if height >= TALL_OFFER { Self { offer: gauges, ..places } } else { places }
    }

    /// Returns the places with the start of the large panel given to an Undo button.
    pub fn with_undo(self) -> Self {
        let (main, middle) = (self.main, self.main.centre().y - UNDO.y / 2.0);
        let (undo, taken) = if main.width() > 1.5 * main.height() {
            (Rect::new(main.min.x, middle, UNDO.x, UNDO.y), [0.0, 0.0, 0.0, UNDO.x + GAP])
        } else {
            (Rect::new(main.min.x, main.min.y, main.width(), UNDO.y), [UNDO.y + GAP, 0.0, 0.0, 0.0])
        };
        Self { undo, main: main.inset(taken), ..self }
    }

    /// Returns the places for a left-handed player.
    pub fn mirrored(self, about: Vec2) -> Self {
        let [sun, pause, main, gauges, undo, offer] =
            [self.sun, self.pause, self.main, self.gauges, self.undo, self.offer]
                .map(|rect| rect.moved(Vec2::X * 2.0 * (about.x - rect.centre().x)));
        Self { sun, pause, main, gauges, undo, offer }
    }

    /// Returns the place of one of `count` gauges. They stand side by side if there is the width, and else in a pile.
    pub fn gauge(self, index: usize, count: usize) -> Rect {
        let (along, gap) = if self.gauges.width() > 4.0 * self.gauges.height() {
            (Vec2::X, GAP)
        } else {
            (Vec2::Y, GAP.min(self.gauges.height() / 9.0))
        };
        let pitch = (self.gauges.size() + gap) * along / count as f32;
        let min = self.gauges.min + pitch * index as f32;
        Rect { min, max: min + self.gauges.size() - pitch * (count - 1) as f32 }
    }
}
