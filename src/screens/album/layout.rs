//! Where the album's pieces go: the page above two rows of tabs, or on a wide screen beside three.

use super::pages;
use crate::geometry::Rect;
use crate::save::Save;
use crate::ui::{Layout, plate};
use glam::{Vec2, vec2};

const TAB_GAP: f32 = 7.0;
/// The greatest width that the tabs of one row may share on a wide screen.
const WIDEST_TABS: f32 = 204.0;
const DANCE: Vec2 = Vec2::new(152.0, 58.0);
/// The room that a rearing, hopping animal needs, in the art's units.
const STAR_ROOM: Vec2 = Vec2::new(272.0, 285.0);

pub struct AlbumLayout {
    pub heading: Vec2,
    pub card: Rect,
    /// The picture on the card. The name and the line go under it.
    pub photo: Rect,
    pub dance: Rect,
    pub poke: Rect,
    /// The middle of the top of the tabs.
    tabs: Vec2,
    tabs_per_row: usize,
    tab_side: f32,
}

impl AlbumLayout {
    pub fn of(layout: &Layout, save: &Save) -> Self {
        let safe = layout.safe;
        let (heading, card, controls, tabs, tabs_per_row, tab_side);
        if layout.is_wide() {
            let room = safe.inset([14.0, 12.0, 16.0, 76.0]);
            tabs_per_row = pages().len().div_ceil(3);
            let across = tabs_per_row as f32;
            tab_side = ((room.height() - 132.0) / 3.0).clamp(50.0, WIDEST_TABS / across);
            let column = (across * tab_side + (across - 1.0) * TAB_GAP).max(216.0);
            let size = vec2((room.width() - column - 20.0).min(400.0), room.height().min(440.0));
            let gap = ((room.width() - size.x - column) / 3.0).clamp(18.0, 44.0);
            let left = (safe.centre().x - (size.x + gap + column) / 2.0).max(room.min.x);
            card = Rect::around(vec2(left + size.x / 2.0, room.centre().y), size);
            let middle = card.max.x + gap + column / 2.0;
            (heading, controls) = (vec2(middle, card.min.y + 20.0), vec2(middle, card.max.y - DANCE.y / 2.0));
            tabs = vec2(middle, card.centre().y - 9.0 - 1.5 * tab_side - TAB_GAP);
        } else {
            let width = (safe.width() - 28.0).min(380.0);
            let spare = (safe.height() - 560.0).max(0.0);
            tabs_per_row = pages().len().div_ceil(2);
            let across = tabs_per_row as f32;
            tab_side = ((width - (across - 1.0) * TAB_GAP) / across).min(52.0 + spare * 0.08);
            let gap = (12.0 + spare * 0.05).min(26.0);
            heading = vec2(safe.centre().x, safe.min.y + 40.0);
            controls = vec2(heading.x, safe.max.y - gap - DANCE.y / 2.0 - spare * 0.08);
            tabs = controls - Vec2::Y * (DANCE.y / 2.0 + gap + 2.0 * tab_side + TAB_GAP);
            let top = safe.min.y + 66.0 + gap;
            card = Rect::new(heading.x - width / 2.0, top, width, tabs.y - gap - top);
        }
        let words =
            if card.width() < 290.0 { 126.0 } else { 106.0 } + if save.settings.larger_text { 34.0 } else { 0.0 };
        Self {
            heading,
            card,
            photo: card.inset([12.0, 12.0, words, 12.0]),
            dance: Rect::around(controls + Vec2::X * 30.0, DANCE),
            poke: Rect::around(controls - Vec2::X * (DANCE.x / 2.0 + 6.0), plate::DISC),
            tabs,
            tabs_per_row,
            tab_side,
        }
    }

    /// Returns the rectangle of a page's tab. Each row of tabs is centred.
    pub fn tab(&self, page: usize) -> Rect {
        let (row, column) = (page / self.tabs_per_row, page % self.tabs_per_row);
        let in_row = (pages().len() - row * self.tabs_per_row).min(self.tabs_per_row);
        let cell = vec2(column as f32 - (in_row - 1) as f32 / 2.0, row as f32) * (self.tab_side + TAB_GAP);
        Rect::around(self.tabs + cell + Vec2::Y * self.tab_side / 2.0, Vec2::splat(self.tab_side))
    }

    /// Returns the animal's scale, in layout units per unit of the art.
    pub fn scale(&self) -> f32 {
        (self.photo.size() / STAR_ROOM).min_element().clamp(0.1, 1.1)
    }

    pub fn feet(&self) -> Vec2 {
        self.photo.centre() + vec2(-4.0, 112.0) * self.scale()
    }

    pub fn eyes(&self) -> Vec2 {
        self.feet() + vec2(35.0, -115.0) * self.scale()
    }

    pub fn is_on_animal(&self, at: Vec2) -> bool {
        (self.feet() - Vec2::Y * 90.0 * self.scale()).distance(at) < 125.0 * self.scale()
    }
}
