//! The album: a card for each species and each regular, who can be poked and made to dance, and the gifts.

mod card;
mod counts;
mod frame;
mod gifts;
mod layout;
mod parcel;
mod regulars;
mod sheet;
mod sitter;
mod species;
mod stage;
mod unwrapping;

use super::report::{AlbumReport, Report};
use super::{Age, Controls, Description, DrawContext, Follows, Go, Overlay, Screen, UpdateContext};
use crate::campaign;
use crate::content::{GiftId, GiftKind, SpeciesId};
use crate::geometry::Rect;
use crate::input::{FingerId, Phase, Touch};
use crate::language::Msg;
use crate::paint::{Art, Canvas};
use crate::save::Save;
use crate::sound::{Ambience, Cue, MAX_LAYERS};
use crate::ui::{Control, Face};
pub use frame::Section;
use gifts::Shelf;
use glam::Vec2;
use layout::CardLayout;
use regulars::Gallery;
use sitter::Sitter;
use species::Tabs;
use stage::{Stage, TUNE};
use unwrapping::Unwrapping;

/// How far a sideways drag must go to turn the page, in layout units.
const SWIPE: f32 = 70.0;

pub enum Message {
    Open(Section),
    TurnTo(Sitter),
    Poke,
    Dance,
    /// Shows a gift by itself, and unwraps it if it is still a parcel.
    Show(GiftId),
    ChooseRope(Option<GiftId>),
}

enum Page {
    /// The card of whoever is on the stage.
    Card,
    Regulars,
    Gifts,
    Gift(Box<Unwrapping>),
}

pub struct Album {
    page: Page,
    stage: Stage,
    /// The species whose card was open last.
    species: SpeciesId,
    tabs: Tabs,
    gallery: Gallery,
    shelf: Shelf,
    finger: Option<Finger>,
    /// Where the last finger landed, if it lifted without turning the page.
    unspent: Option<Vec2>,
    age: Age,
}

/// The finger that the animal is watching.
#[derive(Clone, Copy)]
struct Finger {
    id: FingerId,
    landed: Vec2,
    at: Vec2,
}

/// Adds the button that opens the album from another screen. It wears a parcel while one waits there.
pub fn describe_button<M>(rect: Rect, save: &Save, out: &mut Description<'_, M>) {
    let button = Control::button("album", rect, Face::Icon(Art::IconAlbum));
    let button = Control { has_parcel: campaign::has_parcel(save), ..button };
    out.link(button, Msg::Album, Go::Push(Overlay::Album));
}

impl Album {
    /// Opens the album at a section. The animals open at the species that was met last.
    pub fn new(section: Section, save: &Save) -> Self {
        let species = campaign::last_met(save).unwrap_or(SpeciesId(0));
        Self {
            page: section.first_page(),
            stage: Stage::new(Sitter::Species(species)),
            species,
            tabs: Tabs::default(),
            gallery: Gallery::default(),
            shelf: Shelf::default(),
            finger: None,
            unspent: None,
            age: Age::default(),
        }
    }

    fn section(&self) -> Section {
        match (&self.page, self.stage.sitter()) {
            (Page::Card, Sitter::Species(_)) => Section::Animals,
            (Page::Card | Page::Regulars, _) => Section::Regulars,
            (Page::Gifts | Page::Gift(_), _) => Section::Gifts,
        }
    }

    /// Returns the section that Back goes up to from a page within it, or `None` where Back leaves the album.
    fn above(&self) -> Option<Section> {
        matches!((&self.page, self.stage.sitter()), (Page::Card, Sitter::Regular(_)) | (Page::Gift(_), _))
            .then(|| self.section())
    }

    fn card_layout(&self, cx: &DrawContext<'_>) -> CardLayout {
        CardLayout::of(self.stage.sitter(), cx.layout, cx.save)
    }

    fn turn_to(&mut self, sitter: Sitter, save: &Save) {
        if let Sitter::Species(species) = sitter {
            self.species = species;
        }
        self.page = Page::Card;
        self.stage.turn_to(sitter, save);
    }

    fn describe_card(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let (layout, sitter) = (self.card_layout(cx), self.stage.sitter());
        card::describe(&layout, sitter.words(cx.save), out);
        match sitter {
            Sitter::Species(species) => species::describe(species, &layout, cx.save, out),
            Sitter::Regular(regular) => regulars::describe_card(regular, &layout, cx.save, out),
        }
        if sitter.is_known(cx.save) {
            let (label, icon) = if self.stage.is_dancing() {
                (Msg::AlbumRest, Art::IconPause)
            } else {
                (Msg::AlbumDance, Art::IconNote)
            };
            out.button(Control::button("dance", layout.dance(), Face::Gold(icon)), label, Message::Dance);
            out.button(
                Control::button("poke", layout.poke(), Face::Icon(Art::IconFinger)),
                Msg::AlbumPoke,
                Message::Poke,
            );
        }
    }

    /// Returns the room for the heading, which on a wide screen stands beside a card or at the start of a sheet.
    fn heading(&self, cx: &DrawContext<'_>) -> Rect {
        match self.page {
            Page::Card | Page::Gift(_) => self.card_layout(cx).heading,
            Page::Regulars | Page::Gifts => sheet::Sheet::of(cx.layout).heading,
        }
    }
}

impl Controls for Album {
    type Message = Message;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        frame::describe_heading(self.section(), self.heading(cx), out);
        match &self.page {
            Page::Card => self.describe_card(cx, out),
            Page::Regulars => regulars::describe(cx, out),
            Page::Gifts => gifts::describe(cx, out),
            Page::Gift(unwrapping) => unwrapping.describe(cx, out),
        }
        frame::describe_sections(self.section(), cx, out);
        match self.above() {
            Some(section) => out.back_within(cx.layout, Message::Open(section)),
            None => out.back(cx.layout, Go::Pop),
        }
    }

    fn receive(&mut self, message: Message, cx: &mut UpdateContext<'_>) {
        match message {
            Message::Open(Section::Animals) => self.turn_to(Sitter::Species(self.species), cx.save()),
            Message::Open(section) => {
                self.stage.rest();
                self.page = section.first_page();
            }
            Message::TurnTo(sitter) => self.turn_to(sitter, cx.save()),
            Message::Dance => self.stage.toggle_dance(cx),
            Message::Poke => self.stage.poke(cx),
            Message::Show(gift) => {
                let is_wrapped = !campaign::is_unwrapped(cx.save(), gift);
                // The ceremony is only a show: the gift is the player's from this moment.
                if is_wrapped {
                    campaign::unwrap_gift(cx.change_save(), gift);
                    if gift.get().kind == GiftKind::Rope {
                        campaign::choose_rope(cx.change_save(), Some(gift));
                    }
                    cx.play(Cue::Unwrap);
                }
                self.page = Page::Gift(Box::new(Unwrapping::new(gift, self.shelf.toy(gift), is_wrapped)));
            }
            Message::ChooseRope(rope) => {
                campaign::choose_rope(cx.change_save(), rope);
                cx.play(Cue::Knot { step: rope.map_or(0, |rope| rope.0 as u8 / 2) });
            }
        }
    }
}

impl Screen for Album {
    fn name(&self) -> &'static str {
        "album"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        match &mut self.page {
            Page::Card => {
                let eyes = self.card_layout(&cx.for_drawing()).eyes();
                self.stage.step(self.finger.map(|finger| finger.at - eyes), cx);
            }
            Page::Regulars => self.gallery.step(cx),
            Page::Gifts => {}
            Page::Gift(unwrapping) => unwrapping.step(cx),
        }
    }

    fn touch(&mut self, Touch { finger: id, phase, at }: Touch, cx: &mut UpdateContext<'_>) {
        let (is_card, sitter) = (matches!(self.page, Page::Card), self.stage.sitter());
        if phase == Phase::Down && is_card {
            self.finger = Some(Finger { id, landed: at, at });
            if self.card_layout(&cx.for_drawing()).is_on_animal(at) && sitter.is_known(cx.save()) {
                self.stage.poke(cx);
            }
        }
        let Some(finger) = self.finger.filter(|finger| finger.id == id) else { return };
        self.finger = matches!(phase, Phase::Down | Phase::Move).then_some(Finger { at, ..finger });
        let swept = at - finger.landed;
        let is_swipe = swept.x.abs() > SWIPE.max(2.0 * swept.y.abs());
        self.unspent = (!is_swipe).then_some(finger.landed);
        if phase == Phase::Up && is_swipe && is_card {
            self.turn_to(sitter.onward(if swept.x < 0.0 { 1 } else { -1 }), cx.save());
            cx.play(Cue::Press);
        }
    }

    fn rejoin(&mut self, Touch { finger: id, at, .. }: Touch, _: &mut UpdateContext<'_>) {
        self.finger = self.unspent.map(|landed| Finger { id, landed, at });
    }

    fn follows(&self) -> Follows {
        Follows::OneFinger
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        match self.above() {
            Some(section) => self.receive(Message::Open(section), cx),
            None => cx.go(Go::Pop),
        }
    }

    fn ambience(&self) -> Ambience {
        Ambience {
            tune: Some(TUNE),
            layers: if self.stage.is_dancing() { MAX_LAYERS } else { 2 },
            ..Ambience::default()
        }
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let time = self.age.breeze(cx);
        self.shelf.prefetch(canvas);
        match self.page {
            Page::Card => canvas.behind_card(self.card_layout(cx).card, |canvas| frame::draw_evening(canvas, cx, time)),
            _ => frame::draw_evening(canvas, cx, time),
        }
        frame::draw_heading(canvas, self.section(), self.heading(cx));
        match &self.page {
            Page::Card => {
                let layout = self.card_layout(cx);
                self.stage.draw(canvas, &layout, cx);
                match self.stage.sitter() {
                    Sitter::Species(species) => self.tabs.draw(canvas, species, &layout, cx.save),
                    Sitter::Regular(regular) => regulars::draw_day(canvas, regular, &layout),
                }
            }
            Page::Regulars => self.gallery.draw(canvas, cx),
            Page::Gifts => self.shelf.draw(canvas, cx, time),
            Page::Gift(unwrapping) => unwrapping.draw(canvas, cx),
        }
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        let sitter = self.stage.sitter();
        report.album = matches!(self.page, Page::Card).then(|| AlbumReport {
            species: &sitter.species().get().name,
            regular: sitter.regular().map(|regular| regular.get().id),
            met: sitter.is_known(cx.save),
            answers: self.stage.answers(),
            clips: self.stage.clips(),
        });
    }
}
