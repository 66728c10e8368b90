//! The touch test's buttons. A recording knows nothing of the player's settings, so no button's place depends on them.

use super::{Page, TouchTest, sheet};
use crate::geometry::Rect;
use crate::input::ControlId;
use crate::language::{Language, Msg, Phrase};
use crate::paint::{Canvas, Lettering, TextSettings};
use crate::screens::{Controls, Description, Destination, DrawContext, Go, Take, Transfer, UpdateContext};
use crate::tester::Check;
use crate::ui::{Control, Face, Layout, Role};
use glam::{Vec2, vec2};

const GAP: f32 = 8.0;
/// The width of the column of a page's own buttons, on a wide screen.
const COLUMN: f32 = 104.0;
/// The widest that a page's cards are drawn.
const WIDEST_PAGE: f32 = 620.0;
const SECTIONS: [(Page, ControlId); 4] =
    [(Page::Fingers, "fingers"), (Page::Pen, "pen"), (Page::Dials, "dials"), (Page::Check, "check")];
const INSTRUMENTS: [(Page, ControlId); 4] =
    [(Page::Fingers, "live"), (Page::Strokes, "strokes"), (Page::Grid, "grid"), (Page::Steady, "steady")];

pub enum Message {
    TurnTo(Page),
    StartRecording,
    StopRecording,
    Change(fn(&mut Check)),
    More,
    Export(Transfer),
}

/// The main tabs lie along the foot or, on a wide screen, the top. A page's own buttons are above them, or down the right.
pub struct Places {
    title: Option<Rect>,
    record: Rect,
    tabs: Rect,
    own: Rect,
    /// What is left for a page that has buttons of its own, and for one that has none.
    pub page: Rect,
    pub whole_page: Rect,
}

/// Returns one of so many equal parts of a row or a column.
fn part(whole: Rect, index: usize, count: usize) -> Rect {
    let along = if whole.width() > whole.height() { Vec2::X } else { Vec2::Y };
    let pitch = (whole.size() + GAP) * along / count as f32;
    Rect::around(Vec2::ZERO, whole.size() - pitch * (count - 1) as f32)
        .moved(whole.centre() + pitch * (index as f32 - (count - 1) as f32 / 2.0))
}

impl Places {
    pub fn of(layout: &Layout) -> Self {
        let (safe, back, corner) = (layout.safe, layout.corner(0.0, 0.0), layout.corner(1.0, 0.0));
        let record = Rect { min: vec2(corner.max.x - 96.0, corner.min.y), ..corner };
        let between = Rect { min: vec2(back.max.x + 10.0, back.min.y), max: vec2(record.min.x - 10.0, back.max.y) };
        let whole_page = safe.inset([76.0, 10.0, if layout.is_wide() { 8.0 } else { 76.0 }, 10.0]);
        let (title, tabs, own, page) = if layout.is_wide() {
            let height = whole_page.height().min(4.0 * (back.height() + GAP) - GAP);
            let own = Rect::new(whole_page.max.x - COLUMN, whole_page.max.y - height, COLUMN, height);
            (None, between, own, whole_page.inset([0.0, COLUMN + 12.0, 0.0, 0.0]))
        } else {
            let tabs = Rect::new(whole_page.min.x, layout.corner(0.0, 1.0).min.y, whole_page.width(), back.height());
            let raised = back.height() + 10.0;
            (Some(between), tabs, tabs.moved(Vec2::NEG_Y * raised), whole_page.inset([0.0, 0.0, raised + 2.0, 0.0]))
        };
        let page = Rect::around(page.centre(), page.size().min(vec2(WIDEST_PAGE, f32::MAX)));
        Self { title, record, tabs, own, page, whole_page }
    }

    pub fn draw_title(&self, canvas: &mut Canvas<'_>) {
        if let Some(room) = self.title {
            canvas.write(Msg::TestTitle, room.centre(), Lettering::heading(28.0).fitted(room.width()));
        }
    }
}

fn face(is_lit: bool) -> Face {
    if is_lit { Face::Teal } else { Face::Panel }
}

/// Tabs lie along an edge, and a swipe in from there must not press one.
fn tab(id: ControlId, rect: Rect, selected: bool) -> Control {
    Control { face: face(selected), needs_steady_tap: true, ..Control::new(id, Role::Tab { selected }, rect) }
}

impl TouchTest {
    fn describe_page(&self, places: &Places, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let button = |id: ControlId, index: usize, count: usize| {
            Control::button(id, part(places.own, index, count), Face::Panel)
        };
        let slots = if self.page == Page::Report { 3 } else { 4 };
        if let Some(remarks) = self.reading() {
            let more = button("more", slots - 1, slots);
            // A script that turns the leaf in English can do so in a language that is shorter.
            let settings = [cx.text_settings(), TextSettings { language: Language::ENGLISH, ..cx.text_settings() }];
            let is_disabled = settings.into_iter().all(|it| sheet::leaf_count(&remarks, places.page, it) == 1);
            let face = if is_disabled { Face::Bare } else { more.face };
            out.button(Control { face, is_disabled, ..more }, Msg::TestMore, Message::More);
            let words = remarks.into_iter().map(|remark| remark.words).reduce(Phrase::join_sentences);
            out.show(Control::new("verdict", Role::Text, places.page), words.unwrap_or_default());
        }
        match self.page {
            Page::Pen | Page::Dials => {}
            Page::Fingers | Page::Strokes | Page::Grid | Page::Steady => {
                for (index, (page, id)) in INSTRUMENTS.into_iter().enumerate() {
                    let label = if page == Page::Fingers { Msg::TestLive } else { page.name() };
                    out.button(
                        tab(id, part(places.own, index, slots), page == self.page),
                        label,
                        Message::TurnTo(page),
                    );
                }
            }
            Page::Check => {
                out.button(button("report", 0, slots), Page::Report.name(), Message::TurnTo(Page::Report));
                out.button(button("again", 1, slots), Msg::TestAgain, Message::Change(Check::restart));
                out.button(button("undo", 2, slots), Msg::Undo, Message::Change(Check::undo));
                if let Some(step) = self.tester.check.step() {
                    out.button(button("skip", 3, slots), Msg::Skip, Message::Change(Check::skip));
                    out.show(Control::new("step", Role::Text, places.page), step.words().asks);
                }
            }
            Page::Report => {
                let report = Control { face: Face::GoldPanel, ..button("export-report", 0, slots) };
                out.button(report, Msg::TestExportReport, Message::Export(Transfer::Report));
                let recording = button("export-recording", 1, slots);
                out.button(recording, Msg::TestExportRecording, Message::Export(Transfer::Recording));
            }
        }
    }
}

impl Controls for TouchTest {
    type Message = Message;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Message>) {
        let places = Places::of(cx.layout);
        if self.is_painting() {
            return;
        }
        let title = places.title.unwrap_or(places.tabs);
        out.show(Control::heading(title.centre(), title.width()), Msg::TestTitle);
        out.group("pages", places.tabs, Msg::SpokenPages, |out| {
            for (index, (page, id)) in SECTIONS.into_iter().enumerate() {
                let rect = part(places.tabs, index, SECTIONS.len());
                out.button(tab(id, rect, page == self.page.section()), page.name(), Message::TurnTo(page));
            }
        });
        self.describe_page(&places, cx, out);
        let (label, message) = if self.take.is_kept {
            (Msg::TestStop, Message::StopRecording)
        } else {
            (Msg::TestRecord, Message::StartRecording)
        };
        out.button(Control::button("record", places.record, face(self.take.is_kept)), label, message);
        out.back(cx.layout, Go::To(Destination::Title));
    }

    fn receive(&mut self, message: Message, cx: &mut UpdateContext<'_>) {
        match message {
            Message::TurnTo(page) => self.turn_to(page),
            // A recording starts from a clean page, as its replay will.
            Message::StartRecording => {
                let (page, section) = (self.page, self.page.section());
                let way = [section.name()].into_iter().chain((page != section).then(|| page.name()));
                let taps = way.chain([Msg::TestRecord]).map(Msg::english).collect();
                *self = Self { take: Take { number: self.take.number + 1, taps, is_kept: true }, ..Self::default() };
                self.turn_to(page);
            }
            Message::StopRecording => self.take.is_kept = false,
            Message::Change(change) => {
                self.tester.change_check(change);
                self.leaf = 0;
            }
            Message::More => self.leaf += 1,
            Message::Export(transfer) => cx.requests.transfer = Some(transfer),
        }
    }
}
