//! Where the album's pieces go. A card stands above its tabs and buttons, or on a wide screen beside them.

use super::sitter::Sitter;
use crate::content::content;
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
/// The height that the tallest hat adds to that.
const HAT_ROOM: f32 = 56.0;
const TALLEST_CARD: f32 = 580.0;

pub struct CardLayout {
    pub heading: Rect,
    pub card: Rect,
    /// The picture on the card. The name and the line go under it.
    pub photo: Rect,
    /// The middle of the row of buttons.
    controls: Vec2,
    /// The room for the tabs, or for what leads to other cards in their place.
    pub tabs: Rect,
    tabs_per_row: usize,
    tab_side: f32,
    headroom: f32,
}

/// Returns where one of the three sections' tabs is: in the top right corner or, on a wide screen, under Back.
pub fn section_tab(index: usize, layout: &Layout) -> Rect {
    if layout.is_wide() {
        layout.corner(0.0, 0.0).moved(Vec2::Y * (76.0 + 61.0 * index as f32))
    } else {
        layout.corner(1.0, 0.0).moved(Vec2::X * 55.0 * (index as f32 - 2.0))
    }
}

/// Returns the room for the heading on an upright screen, which is between Back and the tabs.
pub fn upright_heading(layout: &Layout) -> Rect {
    let room = Rect { min: layout.corner(0.0, 0.0).at(1.0, 0.0), max: section_tab(0, layout).at(0.0, 1.0) };
    room.inset([0.0, 10.0, 0.0, 10.0])
}

impl CardLayout {
    pub fn of(sitter: Sitter, layout: &Layout, save: &Save) -> Self {
        match sitter {
            Sitter::Species(_) => Self::above_tabs(2, layout, save),
            Sitter::Regular(_) => Self { headroom: HAT_ROOM, ..Self::above_tabs(1, layout, save) },
        }
    }

    /// Lays out a card that, on an upright screen, has so many rows of tabs under it.
    pub fn above_tabs(rows: usize, layout: &Layout, save: &Save) -> Self {
        let (safe, pages) = (layout.safe, content().species.len());
        let (heading, card, controls, tabs, tabs_per_row, tab_side);
        if layout.is_wide() {
            let room = safe.inset([14.0, 12.0, 16.0, 76.0]);
            tabs_per_row = pages.div_ceil(3);
            let across = tabs_per_row as f32;
            tab_side = ((room.height() - 132.0) / 3.0).clamp(50.0, WIDEST_TABS / across);
            let column = (across * tab_side + (across - 1.0) * TAB_GAP).max(216.0);
            let size = vec2((room.width() - column - 20.0).min(400.0), room.height().min(440.0));
            let gap = ((room.width() - size.x - column) / 3.0).clamp(18.0, 44.0);
            let left = (safe.centre().x - (size.x + gap + column) / 2.0).max(room.min.x);
            card = Rect::around(vec2(left + size.x / 2.0, room.centre().y), size);
            let middle = card.max.x + gap + column / 2.0;
            heading = Rect::around(vec2(middle, card.min.y + 20.0), vec2(column, 40.0));
            controls = vec2(middle, card.max.y - DANCE.y / 2.0);
            tabs = Rect::around(vec2(middle, card.centre().y - 9.0), vec2(column, 3.0 * tab_side + 2.0 * TAB_GAP));
        } else {
            let width = (safe.width() - 28.0).min(380.0);
            let spare = (safe.height() - 560.0).max(0.0);
            tabs_per_row = pages.div_ceil(2);
            let across = tabs_per_row as f32;
            tab_side = ((width - (across - 1.0) * TAB_GAP) / across).min(52.0 + spare * 0.08);
            let gap = (12.0 + spare * 0.05).min(26.0);
            heading = upright_heading(layout);
            controls = vec2(safe.centre().x, safe.max.y - gap - DANCE.y / 2.0 - spare * 0.08);
            let (left, height) = (controls.x - width / 2.0, (rows as f32 * (tab_side + TAB_GAP) - TAB_GAP).max(0.0));
            tabs = Rect::new(left, controls.y - DANCE.y / 2.0 - gap - height, width, height);
            let top = safe.min.y + 66.0 + gap;
            let room = Rect::new(left, top, width, tabs.min.y - top - if rows > 0 { gap } else { 0.0 });
            card = Rect::around(room.centre(), room.size().min(Vec2::splat(TALLEST_CARD)));
        }
        let words =
            if card.width() < 290.0 { 126.0 } else { 106.0 } + if save.settings.larger_text { 34.0 } else { 0.0 };
        Self {
            heading,
            card,
            photo: card.inset([12.0, 12.0, words, 12.0]),
            controls,
            tabs,
            tabs_per_row,
            tab_side,
            headroom: 0.0,
        }
    }

    pub fn dance(&self) -> Rect {
        Rect::around(self.controls + Vec2::X * 30.0, DANCE)
    }

    pub fn poke(&self) -> Rect {
        Rect::around(self.controls - Vec2::X * (DANCE.x / 2.0 + 6.0), plate::DISC)
    }

    /// Returns the rectangle of a gold button that has the row to itself.
    pub fn only_button(&self) -> Rect {
        Rect::around(self.controls, DANCE + Vec2::X * 24.0)
    }

    /// Returns the rectangle of a page's tab. Each row of tabs is centred.
    pub fn tab(&self, page: usize) -> Rect {
        let (row, column) = (page / self.tabs_per_row, page % self.tabs_per_row);
        let in_row = (content().species.len() - row * self.tabs_per_row).min(self.tabs_per_row);
        let cell = vec2(column as f32 - (in_row - 1) as f32 / 2.0, row as f32) * (self.tab_side + TAB_GAP);
        Rect::around(self.tabs.at(0.5, 0.0) + cell + Vec2::Y * self.tab_side / 2.0, Vec2::splat(self.tab_side))
    }

    /// Returns the animal's scale, in layout units per unit of the art.
    pub fn scale(&self) -> f32 {
        (self.photo.size() / (STAR_ROOM + Vec2::Y * self.headroom)).min_element().clamp(0.1, 1.1)
    }

    /// Returns the radius of the light behind the animal.
    pub fn light(&self) -> f32 {
        (self.photo.size().min_element() / 2.0 - 8.0).min((140.0 + self.headroom / 2.0) * self.scale())
    }

    pub fn feet(&self) -> Vec2 {
        self.photo.centre() + vec2(-4.0, 112.0 + self.headroom / 2.0) * self.scale()
    }

    pub fn eyes(&self) -> Vec2 {
        self.feet() + vec2(35.0, -115.0) * self.scale()
    }

    pub fn is_on_animal(&self, at: Vec2) -> bool {
        (self.feet() - Vec2::Y * 90.0 * self.scale()).distance(at) < 125.0 * self.scale()
    }
}
