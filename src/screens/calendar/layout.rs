//! Where the calendar's pieces go.

use crate::date::{Date, Month};
use crate::geometry::Rect;
use crate::ui::{Layout, plate};
use glam::{Vec2, vec2};

const GAP: f32 = 12.0;
/// The height of the month's bar, of the row of weekdays under it, and of the words under the card's picture.
const BAR: f32 = 66.0;
const WEEKDAYS: f32 = 26.0;
const CAPTION: f32 = 64.0;
/// The room that the Back button takes, each way.
const CORNER: f32 = 74.0;
/// An upright screen that is this tall has room for a title, and so for the month's bar to be as wide as its sheet.
const ROOMY: f32 = 700.0;

pub struct CalendarLayout {
    pub title: Option<Vec2>,
    /// The month's name and the buttons that turn it.
    pub bar: Rect,
    /// The paper that the days are on. Its top is under the bar.
    pub sheet: Rect,
    grid: Rect,
    /// The card that tells of the chosen day.
    pub card: Rect,
    pub play: Rect,
    /// The height at which the land behind it all begins.
    pub horizon: f32,
}

impl CalendarLayout {
    pub fn of(layout: &Layout) -> Self {
        let safe = layout.safe;
        let (title, month, day) = if layout.is_wide() {
            let all = Rect::around(safe.centre(), (safe.size() - 2.0 * GAP).min(vec2(800.0, 420.0)));
            let left = all.width() * 0.54;
            (None, all.inset([0.0, all.width() - left, 0.0, 0.0]), all.inset([0.0, 0.0, 0.0, left + GAP + 2.0]))
        } else {
            let is_roomy = safe.height() >= ROOMY;
            let room = safe.inset(if is_roomy { [CORNER + 14.0, GAP, 34.0, GAP] } else { [8.0, GAP, GAP, GAP] });
            let all = Rect::around(room.centre(), room.size().min(vec2(420.0, 760.0)));
            let top = all.height() * 0.55;
            let title = is_roomy.then(|| vec2(safe.centre().x + 26.0, layout.corner(0.0, 0.0).centre().y));
            (title, all.inset([0.0, 0.0, all.height() - top, 0.0]), all.inset([top + GAP, 0.0, 0.0, 0.0]))
        };
        // The bar gives way to the Back button where the two would meet.
        let is_cornered = month.min.cmplt(safe.min + CORNER).all();
        let bar_left = if is_cornered { safe.min.x + CORNER } else { month.min.x };
        let bar = Rect { min: vec2(bar_left, month.min.y), max: vec2(month.max.x, month.min.y + BAR) };
        let sheet = month.inset([if is_cornered { BAR } else { BAR - 24.0 }, 0.0, 0.0, 0.0]);
        let grid = month.inset([BAR + WEEKDAYS, 7.0, 10.0, 7.0]);

        let height = if day.height() > 290.0 { 70.0 } else { 58.0 };
        let size = vec2((day.width() - 2.0 * (plate::DISC.x + 8.0)).min(186.0), height);
        let play = Rect::around(day.at(0.5, 1.0) - Vec2::Y * height / 2.0, size);
        let card = day.inset([0.0, 0.0, height + GAP, 0.0]);
        let horizon = if layout.is_wide() { play.min.y - 60.0 } else { card.at(0.0, 0.6).y };
        Self { title, bar, sheet, grid, card, play, horizon }
    }

    /// Returns the button at one end of the month's bar. `side` is -1 or 1.
    pub fn month_button(&self, side: f32) -> Rect {
        Rect::around(self.bar.centre() + vec2(side * (self.bar.width() / 2.0 - 32.0), -2.0), plate::DISC)
    }

    /// Returns the room for the month's name.
    pub fn month_name(&self) -> Rect {
        self.bar.inset([0.0, 60.0, 4.0, 60.0])
    }

    /// Returns the button on one side of Play. `side` is -1 or 1.
    pub fn day_button(&self, side: f32) -> Rect {
        let spare = (self.card.width() - self.play.width()) / 2.0 - plate::DISC.x;
        let reach = (self.play.width() + plate::DISC.x) / 2.0 + spare.min(20.0);
        Rect::around(self.play.centre() + Vec2::X * side * reach, plate::DISC)
    }

    /// Returns the middle of a weekday's letter.
    pub fn weekday(&self, column: usize) -> Vec2 {
        self.grid.at((column as f32 + 0.5) / 7.0, 0.0) - Vec2::Y * 11.0
    }

    /// Returns a date's cell, on the page of its month.
    pub fn cell(&self, date: Date) -> Rect {
        let place = |date: Date| date.month().first().weekday() + date.day() - 1;
        let rows = (place(date.month().last()) / 7 + 1).max(5);
        let size = self.grid.size() / vec2(7.0, rows as f32);
        let min = self.grid.min + size * vec2((place(date) % 7) as f32, (place(date) / 7) as f32);
        Rect { min, max: min + size }
    }

    /// Returns the date that a finger is on. One on the sheet's margin counts as on the nearest cell.
    pub fn date_at(&self, month: Month, at: Vec2) -> Option<Date> {
        let at = self.grid.grown(GAP).contains(at).then(|| self.grid.grown(-1.0).nearest(at))?;
        month.days().find(|&date| self.cell(date).contains(at))
    }

    pub fn picture(&self) -> Rect {
        self.card.inset([7.0, 7.0, CAPTION + 4.0, 7.0])
    }

    pub fn caption(&self) -> Rect {
        self.card.inset([self.card.height() - CAPTION - 4.0, 7.0, 4.0, 7.0])
    }

    pub fn copy(&self) -> Rect {
        Rect::around(self.caption().at(1.0, 0.5) - Vec2::X * 26.0, plate::DISC)
    }
}
