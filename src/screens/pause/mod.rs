//! The pause pen, which lies over a game, and the dial through which play returns.

pub mod drawing;
mod layout;
pub mod swipe;

use super::puppet::{Eyes, Puppet};
use super::report::{CornerReport, PenReport, Report};
use super::{
    Age, Behind, Controls, Description, Destination, DrawContext, Entry, GameScreen, Go, Overlay, Screen, UpdateContext,
};
use crate::anim::ease;
use crate::campaign::{self, GameId};
use crate::content::content;
use crate::input::{FingerId, Key, Phase, Touch};
use crate::paint::{Art, Canvas, Dial, Lettering, Place, colour};
use crate::sound::Cue;
use crate::ui::Control;
use crate::ui::{Face, plate};
use glam::Vec2;
use layout::PauseLayout;
use swipe::{Corner, PUCK_RADIUS, Puck, START};

const RESUME_STEPS: u32 = 80;
const VEIL_SECONDS: f32 = 0.18;
/// How far a finger must move to take the puck, in points. One that has gone less far is resting.
const STIRS: f32 = 8.0;

pub struct Pause {
    /// The game under the pen: what Retry starts, what it is called, and how it is going.
    game: GameId,
    title: String,
    progress: Option<String>,
    /// How long the resume dial has run, once it has begun.
    resuming: Option<Age>,
    puck: Puck,
    /// Where each finger landed.
    landings: Vec<(FingerId, Vec2)>,
    owner: Option<FingerId>,
    /// The puck's position and the corners' swell as they are drawn, which ease toward the puck's real state.
    drawn_at: Vec2,
    swell: [f32; 3],
    armadillo: Puppet,
    age: Age,
}

impl Pause {
    pub fn new(game: &dyn GameScreen, entry: Entry) -> Self {
        Self::of(game.game_id(), game.title().to_owned(), game.progress(), entry)
    }

    fn of(game: GameId, title: String, progress: Option<String>, entry: Entry) -> Self {
        Self {
            game,
            title,
            progress,
            resuming: (entry == Entry::Resuming).then(Age::default),
            puck: Puck::default(),
            landings: Vec::new(),
            owner: None,
            drawn_at: START,
            swell: [0.0; 3],
            armadillo: Puppet::named("armadillo-ball", 1),
            age: Age::default(),
        }
    }

    fn swipe(&mut self, gesture: Vec2, cx: &mut UpdateContext<'_>) {
        let before = self.puck.connected;
        self.puck.swipe(gesture);
        if self.puck.connected.is_some() && self.puck.connected != before {
            cx.requests.haptic_tick = true;
            cx.play(Cue::PenCorner);
        }
    }

    fn choose(&mut self, corner: Corner, cx: &mut UpdateContext<'_>) {
        match corner {
            Corner::Resume => {
                self.resuming = Some(Age::default());
                cx.play(Cue::Resume);
            }
            Corner::Map => {
                campaign::set_aside(cx.change_save());
                cx.go(Go::To(Destination::Map));
            }
            Corner::Retry => cx.go(Go::To(Destination::Game(self.game.clone()))),
        }
    }

    fn let_go(&mut self) {
        self.owner = None;
        self.puck.swipe(Vec2::ZERO);
    }

    fn draw_menu(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, text, time) = (PauseLayout::of(cx.layout), &content().text, self.age.now(cx));
        let grown = if cx.is_calm() { 1.0 } else { ease::lerp(0.85, 1.0, ease::pop(time / 0.25)) };
        canvas.within(Place::at(layout.pen).scaled(layout.scale * grown), |canvas| {
            drawing::draw_pen(canvas, self.swell, if cx.is_calm() { 0.55 } else { time });
            drawing::draw_puck(canvas, &self.armadillo, self.drawn_at, cx.ahead);
        });
        canvas.write(
            text.pause_pen.paused,
            layout.heading,
            Lettering::heading(if cx.layout.is_wide() { 42.0 } else { 50.0 }),
        );
        let hint = match self.puck.connected.filter(|_| self.owner.is_some()) {
            Some(Corner::Resume) => &text.pause_pen.let_go_to_resume,
            Some(Corner::Map) => &text.pause_pen.let_go_for_map,
            Some(Corner::Retry) => &text.pause_pen.let_go_to_retry,
            None => &text.pause_pen.swipe_hint,
        };
        let night = colour::hex(0x141C40);
        plate::tag(canvas, hint, layout.hint, layout.tag_room, night);
        plate::tag(canvas, &self.title, layout.level, layout.tag_room, night);
        if let Some(progress) = &self.progress {
            let (at, room) = layout.progress;
            canvas.paragraph(progress, at, room, Lettering::plain(16.0, colour::GOLD));
        }
    }
}

/// Draws the dial that counts down to play.
/// The game shows through, so that the player can find their place before it moves.
fn draw_resume_dial(canvas: &mut Canvas<'_>, cx: &DrawContext<'_>, seconds: f32) {
    let progress = seconds / Age(RESUME_STEPS).seconds();
    canvas.rect(cx.layout.screen, colour::VEIL.faded(0.8 * (1.0 - ease::out(progress * 1.6))));
    let size = 1.2 * ease::out(progress * 6.0).min(ease::out((1.0 - progress) * 9.0));
    canvas.within(Place::at(cx.layout.safe.centre()).scaled(size), |canvas| {
        canvas.disc(Vec2::ZERO, 37.0, colour::PAPER.faded(0.75));
        canvas.sprite(Art::RingEdge, Vec2::ZERO);
        canvas.tinted(Art::Ring, Vec2::ZERO, colour::PAPER);
        canvas.dial(Art::Ring, Vec2::ZERO, Dial::CLOCKWISE.tinted(colour::GOLD), progress);
        canvas.tinted(Art::IconPlay, Place::at(Vec2::X).scaled(1.1), colour::INK);
    });
}

impl Controls for Pause {
    type Message = Corner;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Corner>) {
        if self.resuming.is_some() {
            return;
        }
        let (text, layout) = (&content().text, PauseLayout::of(cx.layout));
        out.show(Control::heading(layout.heading, layout.tag_room), text.pause_pen.paused);
        out.show(Control::text("game", layout.level, layout.tag_room), &self.title);
        if let Some(progress) = &self.progress {
            out.show(Control::text("progress", layout.progress.0, layout.progress.1), progress);
        }
        for (corner, rect) in Corner::ALL.into_iter().zip(layout.labels) {
            let (id, face) = match corner {
                Corner::Map => ("map", Face::Paper),
                Corner::Retry => ("retry", Face::Paper),
                Corner::Resume => ("resume", Face::Gold(Art::IconPlay)),
            };
            out.button(Control::button(id, rect, face), corner.label(), corner);
        }
        let down = if cx.layout.is_wide() { 0.0 } else { 1.0 };
        let settings = Control::button("settings", cx.layout.corner(1.0, down), Face::Icon(Art::IconGear));
        out.link(settings, text.settings, Go::Push(Overlay::Settings));
        if cx.device.can_quit {
            let quit = Control::button("quit", cx.layout.corner(0.0, down), Face::Icon(Art::IconQuit));
            out.link(quit, text.quit, Go::Quit);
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
        self.drawn_at = self.drawn_at.lerp(self.puck.slide.end, if self.owner.is_some() { 0.55 } else { 0.2 });
        for (swell, corner) in self.swell.iter_mut().zip(Corner::ALL) {
            *swell = ease::lerp(*swell, f32::from(self.puck.connected == Some(corner)), 0.22);
        }
        self.armadillo.eyes = match (self.puck.connected, self.owner) {
            (Some(_), _) => Eyes::Happy,
            (None, Some(_)) => Eyes::Wide,
            (None, None) => Eyes::Shut,
        };
        self.armadillo.step();
    }

    fn touch(&mut self, Touch { finger, phase, at }: Touch, cx: &mut UpdateContext<'_>) {
        if phase == Phase::Down {
            self.landings.push((finger, at));
        }
        let Some(index) = self.landings.iter().position(|&(landed, _)| landed == finger) else { return };
        let gesture = (at - self.landings[index].1) * cx.layout.zoom;
        if phase != Phase::Cancel && self.resuming.is_none() {
            if gesture.length() >= STIRS {
                self.owner.get_or_insert(finger);
            }
            if self.owner == Some(finger) {
                self.swipe(gesture, cx);
            }
        }
        if matches!(phase, Phase::Up | Phase::Cancel) {
            self.landings.remove(index);
            if self.owner == Some(finger) {
                match self.puck.connected.filter(|_| phase == Phase::Up) {
                    Some(corner) => self.choose(corner, cx),
                    None => self.let_go(),
                }
                // Other fingers that moved while this one had the puck must not snatch it as it is let go.
                self.owner = None;
                self.landings.clear();
            }
        }
    }

    fn takes_swipes(&self) -> bool {
        true
    }

    fn key(&mut self, key: Key, cx: &mut UpdateContext<'_>) -> bool {
        const SWIPE: f32 = 120.0;
        match key {
            Key::Back | Key::Escape => return false,
            _ if self.resuming.is_some() || self.owner.is_some() => {}
            Key::Left => self.swipe(Vec2::NEG_X * SWIPE, cx),
            Key::Right => self.swipe(Vec2::X * SWIPE, cx),
            Key::Down => self.swipe(Vec2::Y * SWIPE, cx),
            Key::Up => self.let_go(),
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
        self.landings.clear();
        self.let_go();
    }

    /// Restarts the screen, so that the pen springs up afresh.
    fn uncover(&mut self, _: &mut UpdateContext<'_>) {
        *self = Self::of(self.game.clone(), std::mem::take(&mut self.title), self.progress.take(), Entry::Paused);
    }

    fn behind(&self) -> Behind {
        if self.resuming.is_some() { Behind::WholeGame } else { Behind::PausedGame }
    }

    fn is_settling(&self) -> bool {
        self.resuming.is_some()
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        if let Some(dial) = self.resuming {
            draw_resume_dial(canvas, cx, dial.now(cx));
        } else {
            canvas.rect(cx.layout.screen, colour::VEIL.faded(0.8 * ease::out(0.3 + self.age.now(cx) / VEIL_SECONDS)));
            self.draw_menu(canvas, cx);
        }
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        let (layout, zoom) = (PauseLayout::of(cx.layout), cx.layout.zoom);
        let in_points = |point: Vec2| (layout.pen + point * layout.scale) * zoom;
        report.pen = self.resuming.is_none().then(|| PenReport {
            puck: in_points(self.puck.slide.end),
            radius: PUCK_RADIUS * layout.scale * zoom,
            connected: self.puck.connected.map(Corner::label),
            corners: Corner::ALL
                .map(|corner| CornerReport { label: corner.label(), at: in_points(corner.at()) })
                .into(),
        });
    }
}
