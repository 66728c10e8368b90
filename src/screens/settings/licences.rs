//! The licences of the fonts and of the crates that ship, on one long page.

use super::layout::HEAD;
use super::{draw_evening, heading};
use crate::content::licences;
use crate::geometry::Rect;
use crate::input::{Key, Phase, Touch};
use crate::language::Msg;
use crate::paint::{Align, Canvas, Lettering, TextSettings, colour};
use crate::screens::{Age, Controls, Description, DrawContext, Follows, Go, Screen, UpdateContext};
use crate::ui::{Layout, Scroll, plate};
use glam::{Vec2, vec2};
use std::convert::Infallible;

const HEADING: Lettering = Lettering::bold(22.0, colour::TEAL).aligned(Align::Left);
const WORK: Lettering = Lettering::plain(17.0, colour::INK).aligned(Align::Left);
const NOTICE: Lettering = Lettering::plain(14.0, colour::SOFT_INK).aligned(Align::Left);
const TERMS: Lettering = Lettering::plain(15.0, colour::INK).aligned(Align::Left);

/// Lines fade out over this distance at the page's top and foot.
const FADE: f32 = 14.0;
const THUMB: Vec2 = Vec2::new(10.0, 44.0);
/// The width of the strip at the card's right in which a finger takes the scroll bar.
const BAR_WIDTH: f32 = 34.0;
/// What an arrow key scrolls by when pressed, and then in each step once it has been held for a while.
const KEY_STRIDE: f32 = 60.0;
const HELD_STRIDE: f32 = 9.0;
const STEPS_TO_HOLD: u32 = 25;

pub struct Licences {
    page: Page,
    scroll: Scroll,
    age: Age,
}

/// The text, broken into lines for one layout.
#[derive(Default)]
struct Page {
    window: Rect,
    text_settings: TextSettings,
    lines: Vec<Line>,
    /// Where each licence begins.
    sections: Vec<f32>,
    length: f32,
}

struct Line {
    words: &'static str,
    lettering: &'static Lettering,
    /// The distance from the top of the page to the line's middle.
    depth: f32,
}

fn card(layout: &Layout) -> Rect {
    let room = layout.safe.inset([HEAD + 2.0, 14.0, 14.0, 14.0]);
    Rect::around(room.centre(), room.size().min(vec2(620.0, f32::MAX)))
}

/// Returns the part of the card that the page shows through.
fn window(layout: &Layout) -> Rect {
    card(layout).inset([8.0, BAR_WIDTH, 15.0, 20.0])
}

/// Returns the line that the middle of the bar's thumb runs along.
fn bar(layout: &Layout) -> Rect {
    let (window, end) = (window(layout), THUMB.y / 2.0 + 12.0);
    Rect::new(window.max.x + BAR_WIDTH / 2.0, window.min.y + end, 0.0, window.height() - 2.0 * end)
}

impl Page {
    fn set(window: Rect, text_settings: TextSettings) -> Self {
        let mut page = Self { window, text_settings, ..Self::default() };
        for licence in licences() {
            page.sections.push(page.length);
            page.add(&licence.name, &HEADING, 22.0);
            for work in &licence.works {
                page.add(&work.name, &WORK, 8.0);
                work.notices.iter().for_each(|notice| page.add(notice, &NOTICE, 0.0));
            }
            licence.terms.iter().for_each(|paragraph| page.add(paragraph, &TERMS, 11.0));
        }
        page.length += 2.0 * FADE;
        page
    }

    fn add(&mut self, paragraph: &'static str, lettering: &'static Lettering, space_above: f32) {
        let measure = lettering.measure(self.text_settings);
        self.length += space_above;
        for words in measure.lines(paragraph, self.window.width()) {
            self.lines.push(Line { words, lettering, depth: self.length + measure.line_height() / 2.0 });
            self.length += measure.line_height();
        }
    }
}

impl Licences {
    pub fn new(cx: &UpdateContext<'_>) -> Self {
        let mut licences = Self { page: Page::default(), scroll: Scroll::default(), age: Age::default() };
        licences.fit(cx);
        licences
    }

    fn fit(&mut self, cx: &UpdateContext<'_>) {
        let (window, text_settings) = (window(cx.layout), cx.for_drawing().text_settings());
        if (self.page.window, self.page.text_settings) != (window, text_settings) {
            self.page = Page::set(window, text_settings);
            self.scroll.set_end(self.page.length - window.height());
        }
    }
}

impl Controls for Licences {
    type Message = Infallible;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Infallible>) {
        out.show(heading(cx.layout), Msg::SettingsLicences);
        out.back(cx.layout, Go::Pop);
    }
}

impl Screen for Licences {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        self.fit(cx);
        for (key, way) in [(Key::Up, -1.0), (Key::Down, 1.0)] {
            if cx.held_keys.iter().any(|&(held, steps)| held == key && steps >= STEPS_TO_HOLD) {
                self.scroll.send(self.scroll.target() + way * HELD_STRIDE);
            }
        }
        self.scroll.step();
    }

    fn touch(&mut self, Touch { finger, phase, at }: Touch, cx: &mut UpdateContext<'_>) {
        let bar = bar(cx.layout);
        match phase {
            Phase::Down if bar.grown(24.0).contains(at) => self.scroll.grab_bar(finger, at.y, bar.min.y, bar.height()),
            Phase::Down => self.scroll.grab(finger, at.y),
            Phase::Move => self.scroll.drag(finger, at.y),
            Phase::Up | Phase::Cancel => self.scroll.release(finger, phase == Phase::Up),
        }
    }

    fn follows(&self) -> Follows {
        Follows::OneFinger
    }

    /// Scrolls by lines for Up and Down, by a page for Space, and from licence to licence for Left and Right.
    fn key(&mut self, key: Key, cx: &mut UpdateContext<'_>) -> bool {
        let (now, mut sections) = (self.scroll.target(), self.page.sections.iter().copied());
        match key {
            Key::Up => self.scroll.send(now - KEY_STRIDE),
            Key::Down => self.scroll.send(now + KEY_STRIDE),
            Key::Space => self.scroll.send(now + window(cx.layout).height() - KEY_STRIDE),
            Key::Left => self.scroll.send(sections.rfind(|&start| start < now).unwrap_or(0.0)),
            Key::Right => self.scroll.send(sections.find(|&start| start > now).unwrap_or(self.page.length)),
            Key::Enter => self.back(cx),
            Key::Back | Key::Escape | Key::Letter(_) => return false,
        }
        true
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::Pop);
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (window, bar, offset) = (window(cx.layout), bar(cx.layout), self.scroll.offset());
        draw_evening(canvas, cx, heading(cx.layout), Msg::SettingsLicences, self.age);
        plate::CARD.draw(canvas, card(cx.layout));
        canvas.rounded(Rect::around(bar.centre(), vec2(4.0, bar.height() + THUMB.y)), 2.0, colour::GROOVE);
        canvas.rounded(Rect::around(bar.at(0.0, self.scroll.share()), THUMB), THUMB.x, colour::TEAL);

        let below_top = &self.page.lines[self.page.lines.partition_point(|line| line.depth < offset)..];
        for line in below_top.iter().take_while(|line| line.depth < offset + window.height()) {
            let at = window.min + Vec2::Y * (line.depth - offset);
            let clearance = (at.y - window.min.y).min(window.max.y - at.y) - 4.0;
            canvas.faded(clearance / FADE, |canvas| {
                canvas.write(line.words, at, line.lettering.fitted(window.width()));
            });
        }
    }
}
