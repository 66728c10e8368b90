//! The pause pen, which lies over a game, and the dial through which play returns.

mod about;
pub mod drawing;
mod layout;
pub mod swipe;

use super::puppet::{Eyes, Puppet};
use super::report::{CornerReport, PenReport, Report};
use super::{
    Age, Behind, Controls, Description, Destination, DrawContext, Entry, Follows, GameScreen, Go, Overlay, Screen,
    UpdateContext,
};
use crate::anim::ease;
use crate::campaign;
use crate::input::{FingerId, Key, Phase, Touch};
use crate::language::Msg;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::sound::Cue;
use crate::ui::{Control, Face, plate};
use about::About;
use glam::Vec2;
use layout::PauseLayout;
use swipe::{Corner, PUCK_RADIUS, Puck, START, Swipe};

const RESUME_STEPS: u32 = 80;
const VEIL_SECONDS: f32 = 0.18;
/// A finger that has brought the puck home and rests for this many steps may begin another swipe.
const FRESH_START_STEPS: u32 = 35;

/// The finger that has the puck.
#[derive(Clone, Copy)]
struct Hold {
    landed: Vec2,
    swipe: Swipe,
    is_lifted: bool,
    /// How long the swipe has been home again, in steps.
    rested: u32,
}

pub struct Pause {
    about: About,
    /// How long the resume dial has run, once it has begun.
    resuming: Option<Age>,
    puck: Puck,
    hold: Option<Hold>,
    /// The puck's position and the corners' swell as they are drawn, which ease toward the puck's real state.
    drawn_at: Vec2,
    swell: [f32; 3],
    armadillo: Puppet,
    age: Age,
}

impl Pause {
    pub fn new(game: &dyn GameScreen, entry: Entry) -> Self {
        Self::of(About::of(game), entry)
    }

    fn of(about: About, entry: Entry) -> Self {
        Self {
            about,
            resuming: (entry == Entry::Resuming).then(Age::default),
            puck: Puck::default(),
            hold: None,
            drawn_at: START,
            swell: [0.0; 3],
            armadillo: Puppet::named("armadillo-ball", 1),
            age: Age::default(),
        }
    }

    fn push_puck(&mut self, swipe: Swipe, cx: &mut UpdateContext<'_>) {
        let before = self.puck.connected;
        self.puck.follow(&swipe);
        if self.puck.connected.is_some() && self.puck.connected != before {
            cx.requests.haptic_tick = true;
            cx.play(Cue::PenCorner);
        }
    }

    fn choose(&mut self, corner: Corner, cx: &mut UpdateContext<'_>) {
        match corner {
            Corner::Resume => {
                (self.resuming, self.hold) = (Some(Age::default()), None);
                cx.play(Cue::Resume);
            }
            Corner::Map => {
                campaign::set_aside(cx.change_save());
                cx.go(Go::To(Destination::Map));
            }
            Corner::Retry => cx.go(Go::Retry),
        }
    }

    fn send_puck_home(&mut self) {
        self.hold = None;
        self.puck.follow(&Swipe::default());
    }

    fn is_held(&self) -> bool {
        self.hold.is_some_and(|hold| !hold.is_lifted && hold.swipe.offset.length() > 4.0)
    }

    /// Whether a swipe to Retry has been lifted. It waits to learn that the finger is not coming back.
    fn is_about_to_retry(&self) -> bool {
        self.hold.is_some_and(|hold| hold.is_lifted) && self.puck.connected == Some(Corner::Retry)
    }

    fn draw_menu(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, time) = (PauseLayout::of(cx.layout), self.age.now(cx));
        let grown = if cx.is_calm() { 1.0 } else { ease::lerp(0.85, 1.0, ease::pop(time / 0.25)) };
        canvas.within(Place::at(layout.pen).scaled(layout.scale * grown), |canvas| {
            drawing::draw_pen(canvas, self.swell, if cx.is_calm() { 0.55 } else { time });
            drawing::draw_puck(canvas, &self.armadillo, self.drawn_at, cx.ahead);
        });
        let heading = Lettering::heading(if cx.layout.is_wide() { 42.0 } else { 50.0 });
        canvas.write(Msg::Paused, layout.heading, heading.fitted(cx.layout.safe.width() - 140.0));
        let hint = match self.puck.connected.filter(|_| self.is_held()) {
            Some(Corner::Resume) => Msg::PauseLetGoToResume,
            Some(Corner::Map) => Msg::PauseLetGoForMap,
            Some(Corner::Retry) => Msg::PauseLetGoToRetry,
            None => Msg::PauseHint,
        };
        plate::tag(canvas, hint, layout.hint, layout.tag_room, drawing::TAG);
        self.about.draw(canvas, &layout);
    }
}

/// Draws the dial that counts down to play.
/// The game shows through, so that the player can find their place before it moves.
fn draw_resume_dial(canvas: &mut Canvas<'_>, cx: &DrawContext<'_>, seconds: f32) {
    let progress = seconds / Age(RESUME_STEPS).seconds();
    canvas.wash(colour::VEIL.faded(0.8 * (1.0 - ease::out(progress * 1.6))));
    let size = 1.2 * ease::out(progress * 6.0).min(ease::out((1.0 - progress) * 9.0));
    canvas.within(Place::at(cx.layout.safe.centre()).scaled(size), |canvas| {
        canvas.disc(Vec2::ZERO, 37.0, colour::PAPER.faded(0.75));
        canvas.sprite(Art::RingEdge, Vec2::ZERO);
        canvas.ring_dial(Vec2::ZERO, colour::PAPER, colour::GOLD, progress);
        canvas.tinted(Art::IconPlay, Place::at(Vec2::X).scaled(1.1), colour::INK);
    });
}

impl Controls for Pause {
    type Message = Corner;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Corner>) {
        if self.resuming.is_some() {
            return;
        }
        let layout = PauseLayout::of(cx.layout);
        out.show(Control::heading(layout.heading, layout.tag_room), Msg::Paused);
        self.about.describe(&layout, out);
        for (corner, rect) in Corner::ALL.into_iter().zip(layout.labels) {
            let (id, face) = match corner {
                Corner::Map => ("map", Face::Paper),
                Corner::Retry => ("retry", Face::Paper),
                Corner::Resume => ("resume", Face::Gold(Art::IconPlay)),
            };
            let button = Control { needs_steady_tap: corner == Corner::Retry, ..Control::button(id, rect, face) };
            out.button(button, corner.label(), corner);
        }
        let down = if cx.layout.is_wide() { 0.0 } else { 1.0 };
        let settings = Control::button("settings", cx.layout.corner(1.0, down), Face::Icon(Art::IconGear));
        out.link(settings, Msg::Settings, Go::Push(Overlay::Settings));
        if cx.device.can_quit {
            let quit = Control::button("quit", cx.layout.corner(0.0, down), Face::Icon(Art::IconQuit));
            out.link(quit, Msg::Quit, Go::Quit);
        }
    }

    fn receive(&mut self, corner: Corner, cx: &mut UpdateContext<'_>) {
        self.choose(corner, cx);
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        if let Some(dial) = &mut self.resuming {
            dial.step();
            if dial.0 >= RESUME_STEPS {
                cx.go(Go::Pop);
            }
        }
        if let Some(hold) = &mut self.hold {
            hold.rested = if hold.swipe.is_home_again() { hold.rested + 1 } else { 0 };
            if hold.rested >= FRESH_START_STEPS {
                (hold.landed, hold.swipe) = (hold.landed + hold.swipe.offset, Swipe::default());
                self.puck.follow(&hold.swipe);
            }
        }
        self.drawn_at = self.drawn_at.lerp(self.puck.slide.end, if self.is_held() { 0.55 } else { 0.2 });
        for (swell, corner) in self.swell.iter_mut().zip(Corner::ALL) {
            *swell = ease::lerp(*swell, f32::from(self.puck.connected == Some(corner)), 0.22);
        }
        self.armadillo.eyes = match (self.puck.connected, self.is_held()) {
            (Some(_), _) => Eyes::Happy,
            (None, true) => Eyes::Wide,
            (None, false) => Eyes::Shut,
        };
        self.armadillo.idle(cx);
    }

    fn touch(&mut self, Touch { phase, at, .. }: Touch, cx: &mut UpdateContext<'_>) {
        let at = at * cx.layout.zoom;
        if phase == Phase::Down {
            self.hold = Some(Hold { landed: at, swipe: Swipe::default(), is_lifted: false, rested: 0 });
        }
        let Some(hold) = self.hold.filter(|_| self.resuming.is_none()) else { return };
        if phase == Phase::Cancel {
            return self.send_puck_home();
        }
        let swipe = hold.swipe.moved_to(at - hold.landed);
        self.hold = Some(Hold { swipe, is_lifted: phase == Phase::Up, ..hold });
        self.push_puck(swipe, cx);
        match self.puck.connected {
            _ if phase != Phase::Up => {}
            Some(Corner::Retry) => {}
            Some(corner) => self.choose(corner, cx),
            None => self.puck.follow(&Swipe::default()),
        }
    }

    fn rejoin(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        self.touch(Touch { phase: Phase::Move, ..touch }, cx);
    }

    fn let_go(&mut self, _: FingerId, cx: &mut UpdateContext<'_>) {
        if self.is_about_to_retry() {
            self.choose(Corner::Retry, cx);
        }
        self.hold = None;
    }

    fn follows(&self) -> Follows {
        Follows::OneFinger
    }

    fn takes_swipes(&self) -> bool {
        true
    }

    fn key(&mut self, key: Key, cx: &mut UpdateContext<'_>) -> bool {
        const SWIPE: f32 = 120.0;
        match key {
            Key::Back | Key::Escape => return false,
            _ if self.is_settling() || self.is_held() => {}
            Key::Left => self.push_puck(Swipe::straight(Vec2::NEG_X * SWIPE), cx),
            Key::Right => self.push_puck(Swipe::straight(Vec2::X * SWIPE), cx),
            Key::Down => self.push_puck(Swipe::straight(Vec2::Y * SWIPE), cx),
            Key::Up => self.send_puck_home(),
            Key::Enter | Key::Space => self.choose(self.puck.connected.unwrap_or(Corner::Resume), cx),
            Key::Letter('s') => cx.go(Go::Push(Overlay::Settings)),
            Key::Letter(_) => {}
        }
        true
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        if self.resuming.is_some() { self.interrupt(cx) } else { self.choose(Corner::Resume, cx) }
    }

    fn interrupt(&mut self, _: &mut UpdateContext<'_>) {
        self.resuming = None;
        self.send_puck_home();
    }

    /// Restarts the screen, so that the pen springs up afresh.
    fn uncover(&mut self, _: &mut UpdateContext<'_>) {
        *self = Self::of(std::mem::take(&mut self.about), Entry::Paused);
    }

    fn behind(&self) -> Behind {
        if self.resuming.is_some() { Behind::WholeGame } else { Behind::PausedGame }
    }

    fn is_settling(&self) -> bool {
        self.resuming.is_some() || self.is_about_to_retry()
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        if let Some(dial) = self.resuming {
            draw_resume_dial(canvas, cx, dial.now(cx));
        } else {
            canvas.wash(colour::VEIL.faded(0.8 * ease::out(0.3 + self.age.now(cx) / VEIL_SECONDS)));
            self.draw_menu(canvas, cx);
        }
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        let (layout, zoom) = (PauseLayout::of(cx.layout), cx.layout.zoom);
        let in_points = |point: Vec2| (layout.pen + point * layout.scale) * zoom;
        report.pen = self.resuming.is_none().then(|| PenReport {
            puck: in_points(self.puck.slide.end),
            radius: PUCK_RADIUS * layout.scale * zoom,
            connected: self.puck.connected.map(|corner| corner.label().english()),
            corners: Corner::ALL
                .map(|corner| CornerReport { label: corner.label().english(), at: in_points(corner.at()) })
                .into(),
        });
    }
}
