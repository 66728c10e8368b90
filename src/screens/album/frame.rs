//! What every page of the album has: the evening behind it, a heading, and a tab for each section.

use super::layout::{self, CardLayout};
use super::{Message, Page};
use crate::campaign;
use crate::geometry::Rect;
use crate::input::ControlId;
use crate::language::Msg;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::screens::{Description, DrawContext, backdrop};
use crate::ui::{Control, Face, Role, plate};
use glam::vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Animals,
    Regulars,
    Gifts,
}

impl Section {
    const ALL: [Self; 3] = [Self::Animals, Self::Regulars, Self::Gifts];

    pub(super) fn first_page(self) -> Page {
        match self {
            Self::Animals => Page::Card,
            Self::Regulars => Page::Regulars,
            Self::Gifts => Page::Gifts,
        }
    }

    /// Returns the id, the label and the icon of its tab.
    fn tab(self) -> (ControlId, Msg, Art) {
        match self {
            Self::Animals => ("animals", Msg::AlbumAnimals, Art::Paw),
            Self::Regulars => ("regulars", Msg::AlbumRegulars, Art::IconHat),
            Self::Gifts => ("gifts", Msg::AlbumGifts, Art::IconGift),
        }
    }

    fn heading(self) -> Msg {
        if self == Self::Animals { Msg::Album } else { self.tab().1 }
    }
}

pub fn describe_heading(section: Section, room: Rect, out: &mut Description<'_, Message>) {
    out.show(Control::heading(room.centre(), room.width()), section.heading());
}

pub fn describe_sections(open: Section, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
    for section in Section::ALL {
        let ((id, label, icon), selected) = (section.tab(), section == open);
        let pressed_in = Face::Numbered { plate: plate::TEAL, number: section as usize, draw: draw_open_icon };
        let tab = Control {
            face: if selected { pressed_in } else { Face::Icon(icon) },
            has_parcel: section == Section::Gifts && !selected && campaign::has_parcel(cx.save),
            ..Control::new(id, Role::Tab { selected }, layout::section_tab(section as usize, cx.layout))
        };
        out.button(tab, label, Message::Open(section));
    }
}

fn draw_open_icon(canvas: &mut Canvas<'_>, face: Rect, section: usize) {
    canvas.tinted(Section::ALL[section].tab().2, Place::at(face.centre()).scaled(1.1), colour::PAPER);
}

pub fn draw_heading(canvas: &mut Canvas<'_>, section: Section, room: Rect) {
    canvas.write(section.heading(), room.centre(), Lettering::heading(42.0).fitted(room.width()));
}

pub fn draw_evening(canvas: &mut Canvas<'_>, cx: &DrawContext<'_>, time: f32) {
    let (screen, buttons) = (cx.layout.screen, CardLayout::above_tabs(0, cx.layout, cx.save).dance());
    let horizon = buttons.min.y - 26.0;
    backdrop::sky(canvas, screen, horizon, &colour::SUNSET, time);
    backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), horizon * 0.3), time);
    let near = backdrop::swell(horizon + 6.0, 5.0, 520.0, 0.2);
    canvas.hill_behind(screen, backdrop::swell(horizon - 14.0, 12.0, 420.0, 0.6), near, backdrop::FAR_HILLS);
    canvas.hill(screen, near, colour::hex(0xA8CF80));
    backdrop::meadow(canvas, Rect { min: vec2(0.0, horizon + 24.0), ..screen }, 58.0, colour::hex(0x8DBD72));
    backdrop::foreground_hedge(canvas, screen, (screen.max.y - buttons.max.y - 8.0).min(36.0));
}
