//! The touch-test screen, for trying gestures on a device. `tester` does the measuring, and this shows it.

mod buttons;
mod check;
mod demonstration;
mod exhibits;
mod graph;
mod grid;
mod history;
mod live;
mod look;
mod sheet;
mod steady;
mod summary;
mod trails;

use super::pause::swipe::{Puck, Swipe};
use super::report::{Report, TouchTestReport};
use super::{Age, Destination, DrawContext, Go, Screen, Take, UpdateContext};
use crate::input::{FingerId, Key, Phase, Touch};
use crate::language::Msg;
use crate::paint::{Art, Canvas, Glide};
use crate::tester::{Remark, Task, Tester};
use buttons::Places;
use glam::Vec2;

/// The values that the dials tween to in turn when left alone, and the number of steps between them.
const DIAL_STOPS: [f32; 5] = [0.3, 0.65, 0.95, 1.0, 0.0];
const DIAL_STEPS: u32 = 110;
const DIAL_GLIDE_SECONDS: f32 = 0.8;

/// The pages. The first four have the main tabs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Fingers,
    Pen,
    Dials,
    Check,
    Strokes,
    Grid,
    Steady,
    Report,
}

impl Page {
    fn name(self) -> Msg {
        match self {
            Self::Fingers => Msg::TestPageFingers,
            Self::Pen => Msg::TestPagePen,
            Self::Dials => Msg::TestPageDials,
            Self::Check => Msg::TestPageCheck,
            Self::Strokes => Msg::TestPageStrokes,
            Self::Grid => Msg::TestPageGrid,
            Self::Steady => Msg::TestPageSteady,
            Self::Report => Msg::TestPageReport,
        }
    }

    /// Returns the page whose main tab it is under.
    fn section(self) -> Self {
        match self {
            Self::Strokes | Self::Grid | Self::Steady => Self::Fingers,
            Self::Report => Self::Check,
            page => page,
        }
    }

    fn task(self) -> Task {
        match self {
            Self::Check => Task::Check,
            Self::Steady => Task::Steadiness,
            Self::Report => Task::None,
            _ => Task::Free,
        }
    }
}

pub struct TouchTest {
    page: Page,
    /// Which part of a long verdict or report is showing.
    leaf: usize,
    tester: Tester,
    take: Take,
    puck: Puck,
    /// The first finger down, and where it landed: it works the pen and the dials.
    leader: Option<(FingerId, Vec2)>,
    swipe: Swipe,
    progress: Glide,
    age: Age,
}

impl Default for TouchTest {
    fn default() -> Self {
        Self {
            page: Page::default(),
            leaf: 0,
            tester: Tester::default(),
            take: Take::default(),
            puck: Puck::default(),
            leader: None,
            swipe: Swipe::default(),
            progress: Glide::new(0.0, DIAL_GLIDE_SECONDS),
            age: Age::default(),
        }
    }
}

impl TouchTest {
    fn turn_to(&mut self, page: Page) {
        self.tester.set_task(page.task());
        (self.page, self.leaf, self.leader) = (page, 0, None);
        (self.puck, self.swipe) = Default::default();
    }

    /// Returns the paragraphs of a page that is one to read.
    fn reading(&self) -> Option<Vec<Remark>> {
        match self.page {
            Page::Report => Some(summary::of(&self.tester)),
            Page::Check if self.tester.check.step().is_none() => Some(self.tester.verdict()),
            _ => None,
        }
    }

    /// Returns whether the grid is being painted, so that nothing else may lie over it.
    fn is_painting(&self) -> bool {
        self.page == Page::Grid && self.tester.gesture().iter().any(|stroke| !stroke.is_finished)
    }

    /// Draws a page that is one to touch.
    fn draw_page(&self, canvas: &mut Canvas<'_>, places: &Places, cx: &DrawContext<'_>) {
        let (tester, now) = (&self.tester, self.age.now(cx));
        match self.page {
            Page::Pen => return exhibits::draw_pen_geometry(canvas, places.whole_page, &self.puck, &self.swipe),
            Page::Dials => return exhibits::draw_dials(canvas, places.whole_page, self.progress.at(now)),
            Page::Fingers => live::draw(canvas, tester, places.page, cx),
            Page::Strokes => history::draw(canvas, tester, places.page),
            Page::Grid => grid::draw(canvas, tester, places.page, cx.layout, self.is_painting()),
            Page::Steady => steady::draw(canvas, tester, places.page, cx.layout),
            Page::Check => check::draw(canvas, tester, places.page, now, cx),
            Page::Report => {}
        }
        // Only the page of live figures keeps a gesture on show, since it would lie over the others' words.
        let strokes = tester.gesture().iter().filter(|stroke| self.page == Page::Fingers || !stroke.is_finished);
        trails::draw(canvas, strokes, cx.layout.zoom);
        if matches!(self.page, Page::Fingers | Page::Check) {
            trails::draw_halos(canvas, tester.gesture(), cx.layout.zoom);
        }
    }
}

impl Screen for TouchTest {
    fn name(&self) -> &'static str {
        "touch-test"
    }

    /// A tester must see the edges and the frame rate that a player gets.
    fn is_like_play(&self) -> bool {
        true
    }

    fn takes_swipes(&self) -> bool {
        true
    }

    fn tester(&mut self) -> Option<&mut Tester> {
        Some(&mut self.tester)
    }

    fn take(&self) -> Option<&Take> {
        Some(&self.take)
    }

    fn step(&mut self, _: &mut UpdateContext<'_>) {
        self.age.step();
        if self.leader.is_none() {
            self.progress.send(DIAL_STOPS[(self.age.0 / DIAL_STEPS) as usize % DIAL_STOPS.len()], self.age.seconds());
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        if touch.phase == Phase::Down {
            self.leader.get_or_insert((touch.finger, touch.at));
        }
        if let Some((_, landed)) = self.leader.filter(|&(leader, _)| leader == touch.finger) {
            self.swipe = match touch.phase {
                Phase::Down | Phase::Cancel => Swipe::default(),
                Phase::Move | Phase::Up => self.swipe.moved_to((touch.at - landed) * cx.layout.zoom),
            };
            self.puck.follow(&self.swipe);
            let area = Places::of(cx.layout).whole_page;
            self.progress = Glide::new(((touch.at.x - area.min.x) / area.width()).clamp(0.0, 1.0), DIAL_GLIDE_SECONDS);
            self.leader = self.leader.filter(|_| matches!(touch.phase, Phase::Down | Phase::Move));
        }
    }

    fn key(&mut self, key: Key, _: &mut UpdateContext<'_>) -> bool {
        key == Key::Back && self.tester.takes_back()
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        cx.go(Go::To(Destination::Title));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let places = Places::of(cx.layout);
        // The page of dials is a tap away, and no iris hides that change while its art is made.
        canvas.prefetch([Art::LionSketch, Art::LionFace]);
        look::draw_backdrop(canvas, cx.layout);
        match self.reading() {
            Some(remarks) => sheet::draw(canvas, &remarks, places.page, self.leaf),
            None => self.draw_page(canvas, &places, cx),
        }
        if !self.is_painting() {
            places.draw_title(canvas);
        }
    }

    fn report(&self, _: &DrawContext<'_>, report: &mut Report) {
        let (tallies, connected) = (&self.tester.tallies, self.puck.connected.map(|corner| corner.label().english()));
        report.touch_test = Some(TouchTestReport { loops: tallies.loops, connected, findings: self.tester.findings() });
    }
}
