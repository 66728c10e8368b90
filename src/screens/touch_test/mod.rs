//! The touch-test screen, for trying gestures on a device.

mod check;
mod exhibits;
mod strokes;

use super::pause::swipe::{Corner, Puck};
use super::report::{Report, TouchTestReport};
use super::{Action, Age, Button, Destination, DrawContext, Go, Screen, UpdateContext, backdrop};
use crate::content::{Filled, content};
use crate::geometry::Rect;
use crate::input::{FingerId, Phase, Touch};
use crate::paint::{Align, Art, Canvas, Glide, Lettering, colour};
use crate::ui::{Face, Layout};
use check::Check;
use glam::{Vec2, vec2};
use std::fmt::Display;
use strokes::Strokes;

/// Left alone, the dials tween to the next of these every so many steps.
const DIAL_STOPS: [f32; 5] = [0.3, 0.65, 0.95, 1.0, 0.0];
const DIAL_STEPS: u32 = 110;

/// The screen's own buttons. The first four turn to a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Control {
    #[default]
    Fingers,
    Pen,
    Dials,
    Check,
    Record,
    Skip,
}

const CONTROLS: [Control; 6] =
    [Control::Fingers, Control::Pen, Control::Dials, Control::Check, Control::Record, Control::Skip];

pub struct TouchTest {
    page: Control,
    is_recording: bool,
    strokes: Strokes,
    check: Check,
    puck: Puck,
    /// The first finger down, and where it landed: it works the pen and the dials.
    leader: Option<(FingerId, Vec2)>,
    gesture: Vec2,
    progress: Glide,
    age: Age,
}

impl Default for TouchTest {
    fn default() -> Self {
        Self {
            page: Control::default(),
            is_recording: false,
            strokes: Strokes::default(),
            check: Check::default(),
            puck: Puck::default(),
            leader: None,
            gesture: Vec2::ZERO,
            progress: Glide::new(0.0, 0.8),
            age: Age::default(),
        }
    }
}

/// What is left for a page once the buttons have their places.
fn page_area(layout: &Layout) -> Rect {
    layout.safe.inset([76.0, 10.0, if layout.is_wide() { 6.0 } else { 76.0 }, 10.0])
}

impl TouchTest {
    /// While it is recording: the buttons that lead a newly opened screen to where the recording began.
    pub fn recording_taps(&self) -> Option<[&'static str; 2]> {
        let text = &content().text.touch_test;
        self.is_recording.then(|| [text.pages[self.page as usize], text.record])
    }

    fn draw_figures(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (text, area, strokes) = (&content().text.touch_test, page_area(cx.layout), &self.strokes);
        let mut at = area.min + vec2(8.0, 12.0);
        let mut row = |words: &str, figure: &dyn Display| {
            let lettering = Lettering::plain(16.0, colour::PAPER).aligned(Align::Left).fitted(area.width() - 16.0);
            canvas.write(Filled(words, figure), at, lettering);
            at.y += 23.0;
        };
        let (zoom, screen, safe) = (cx.layout.zoom, cx.layout.screen, cx.layout.safe);
        let (near, far) = (((safe.min - screen.min) * zoom).round(), ((screen.max - safe.max) * zoom).round());
        let size = (screen.size() * zoom).round();
        row(text.fingers, &format_args!("{} / {}", strokes.down(), strokes.max_at_once));
        row(text.samples, &strokes.all.last().map_or(0.0, |stroke| stroke.samples_per_second().round()));
        row(text.loops, &self.loops());
        row(text.cancels, &strokes.cancels);
        row(text.frame_time, &format_args!("{:.1}", cx.device.frame_seconds * 1000.0));
        row(text.screen, &format_args!("{} × {} @{}", size.x, size.y, cx.device.scale));
        row(text.insets, &format_args!("{} {} {} {}", near.y, far.x, far.y, near.x));
        if strokes.all.is_empty() {
            canvas.write(text.draw_here, area.at(0.5, 0.8), Lettering::plain(20.0, colour::GOLD).fitted(area.width()));
        }
    }

    fn loops(&self) -> u32 {
        self.strokes.all.iter().map(|stroke| stroke.loop_count).sum()
    }
}

impl Screen for TouchTest {
    fn name(&self) -> &'static str {
        "touch-test"
    }

    fn step(&mut self, _: &mut UpdateContext<'_>) {
        self.age.step();
        if self.leader.is_none() {
            self.progress.send(DIAL_STOPS[(self.age.0 / DIAL_STEPS) as usize % DIAL_STOPS.len()], self.age.seconds());
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        let was_touched = self.strokes.down() > 0;
        self.strokes.touch(touch, self.age.0);
        if self.page == Control::Check && was_touched && self.strokes.down() == 0 {
            self.check.judge(&self.strokes);
        }
        if touch.phase == Phase::Down {
            self.leader.get_or_insert((touch.finger, touch.at));
        }
        if let Some((_, landed)) = self.leader.filter(|&(leader, _)| leader == touch.finger) {
            self.gesture = if touch.phase == Phase::Cancel { Vec2::ZERO } else { (touch.at - landed) * cx.layout.zoom };
            self.puck.swipe(self.gesture);
            let area = page_area(cx.layout);
            self.progress = Glide::new(((touch.at.x - area.min.x) / area.width()).clamp(0.0, 1.0), 0.8);
            self.leader = self.leader.filter(|_| matches!(touch.phase, Phase::Down | Phase::Move));
        }
    }

    fn buttons(&self, cx: &DrawContext<'_>, buttons: &mut Vec<Button>) {
        let (layout, text) = (cx.layout, &content().text.touch_test);
        let (back, corner) = (layout.corner(0.0, 0.0), layout.corner(1.0, 0.0));
        let record = Rect { min: vec2(corner.max.x - 96.0, corner.min.y), ..corner };
        let tabs = if layout.is_wide() {
            Rect { min: vec2(back.max.x + 10.0, back.min.y), max: vec2(record.min.x - 10.0, back.max.y) }
        } else {
            Rect::new(layout.safe.min.x + 8.0, layout.corner(0.0, 1.0).min.y, layout.safe.width() - 16.0, back.height())
        };
        for (index, name) in text.pages.iter().enumerate() {
            let rect =
                Rect::around(tabs.at((index as f32 + 0.5) / 4.0, 0.5), vec2(tabs.width() / 4.0 - 8.0, tabs.height()));
            buttons.push(Button::new(
                Action::Own(index),
                name,
                rect,
                Face::Tab { chosen: CONTROLS[index] == self.page },
            ));
        }
        let label = if self.is_recording { &text.stop } else { &text.record };
        buttons.push(Button::new(
            Action::Own(Control::Record as usize),
            label,
            record,
            Face::Tab { chosen: self.is_recording },
        ));
        buttons.push(Button::new(Action::Go(Destination::Title), content().text.back, back, Face::Icon(Art::IconBack)));
        if self.page == Control::Check {
            let rect = Rect::around(page_area(layout).max - vec2(62.0, 34.0), vec2(112.0, 52.0));
            let label = if self.check.is_over() { &text.again } else { &text.skip };
            buttons.push(Button::new(Action::Own(Control::Skip as usize), label, rect, Face::Paper));
        }
    }

    fn press(&mut self, control: usize, _: &mut UpdateContext<'_>) {
        match CONTROLS[control] {
            Control::Skip if self.check.is_over() => self.check = Check::default(),
            Control::Skip => self.check.record(false),
            Control::Record if self.is_recording => self.is_recording = false,
            // A recording starts from a clean page, as its replay will.
            Control::Record => *self = Self { page: self.page, is_recording: true, ..Self::default() },
            page => *self = Self { page, is_recording: self.is_recording, ..Self::default() },
        }
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::To(Destination::Title));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (Layout { screen, safe, .. }, area) = (*cx.layout, page_area(cx.layout));
        // The insets show as a border round the safe area.
        canvas.rect(screen, colour::DUSK);
        canvas.rect(safe, colour::hex(0x2B2450));
        for dot in backdrop::grid(safe, Vec2::splat(40.0)) {
            canvas.rect(Rect::around(dot, Vec2::splat(2.0)), colour::DUSK);
        }
        if !cx.layout.is_wide() {
            let (title, room) = (vec2(safe.centre().x - 24.0, safe.min.y + 38.0), safe.width() - 200.0);
            canvas.write(content().text.touch_test.title, title, Lettering::heading(28.0).fitted(room));
        }
        match self.page {
            Control::Pen => return exhibits::draw_pen_geometry(canvas, area, &self.puck, self.gesture),
            Control::Dials => return exhibits::draw_dials(canvas, area, self.progress.at(self.age.now(cx))),
            Control::Check => self.check.draw(canvas, area),
            _ => self.draw_figures(canvas, cx),
        }
        self.strokes.draw(canvas);
    }

    fn report(&self, _: &DrawContext<'_>, report: &mut Report) {
        report.touch_test = Some(TouchTestReport {
            most_fingers: self.strokes.max_at_once,
            cancels: self.strokes.cancels,
            loops: self.loops(),
            connected: self.puck.connected.map(Corner::label),
            check: self.check.results.clone(),
        });
    }
}
