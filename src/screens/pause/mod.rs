//! The pause pen, which lies over a game, and the dial through which play returns.

pub mod drawing;
pub mod swipe;

use super::puppet::{Eyes, Puppet};
use super::report::{CornerReport, PenReport, Report};
use super::{Action, Age, Button, Destination, DrawContext, GameId, Go, Screen, UpdateContext, settings};
use crate::anim::ease;
use crate::content::content;
use crate::geometry::Rect;
use crate::input::{FingerId, Key, Phase, Touch};
use crate::paint::{Art, Canvas, Dial, Lettering, Place, colour};
use crate::sound::{Ambience, Cue};
use crate::ui::{Face, Layout, plate};
use glam::{Vec2, vec2};
use swipe::{Corner, PUCK_RADIUS, Puck, SIZE, START};

const RESUME_STEPS: u32 = 80;
const VEIL_SECONDS: f32 = 0.18;
/// Points. A finger that has gone less far is resting, and does not take the puck.
const STIRS: f32 = 8.0;

/// How a round that was put away comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Paused,
    Resuming,
}

pub struct Pause {
    game: Box<dyn Screen>,
    progress: Option<String>,
    /// How long the resume dial has run, once it has begun.
    resuming: Option<Age>,
    puck: Puck,
    /// Where each finger landed.
    landings: Vec<(FingerId, Vec2)>,
    owner: Option<FingerId>,
    /// The puck and the corners as they are drawn, which ease after the truth.
    drawn_at: Vec2,
    swell: [f32; 3],
    armadillo: Puppet,
    age: Age,
}

/// Where the menu's pieces go.
struct PauseLayout {
    /// The middle of the pen's top wall.
    pen: Vec2,
    scale: f32,
    heading: Vec2,
    level: Vec2,
    hint: Vec2,
    /// The widest that the level's name and the hint may be.
    tag_room: f32,
    labels: [Rect; 3],
    /// The middle of its first line, and the widest that it may be.
    progress: (Vec2, f32),
}

impl PauseLayout {
    fn of(layout: &Layout) -> Self {
        let (safe, is_wide) = (layout.safe, layout.is_wide());
        let scale =
            if is_wide { (safe.height() - 178.0) / SIZE.y } else { (safe.width() - 64.0) / SIZE.x }.clamp(0.6, 1.0);
        let size = SIZE * scale;
        let pen = safe.centre() - Vec2::Y * (size.y / 2.0 + if is_wide { 8.0 } else { -14.0 });
        let resume = Rect::around(pen + Vec2::Y * (size.y + 62.0), vec2(200.0, 64.0));
        let label = |side: f32| {
            let beside = vec2(side * (size.x / 2.0 + 88.0), 30.0);
            Rect::around(
                pen + if is_wide { beside } else { vec2(side * (size.x / 2.0 - 24.0), -58.0) },
                vec2(104.0, 51.0),
            )
        };
        let labels = [label(-1.0), label(1.0), resume];
        if is_wide {
            let tag_room = (safe.width() / 2.0 - 124.0).min(220.0);
            let aside = Vec2::X * (114.0 + tag_room / 2.0);
            let (level, hint) = (resume.centre() - aside, resume.centre() + aside);
            let room = tag_room.min(190.0);
            let progress = (pen + vec2(-(124.0 + room / 2.0), size.y - 62.0 * scale), room);
            Self { pen, scale, heading: pen - Vec2::Y * 48.0, level, hint, tag_room, labels, progress }
        } else {
            let (heading, level) = (pen - Vec2::Y * 170.0, pen - Vec2::Y * 118.0);
            let (hint, progress) = (resume.centre() + Vec2::Y * 60.0, (heading - Vec2::Y * 52.0, safe.width() - 24.0));
            Self { pen, scale, heading, level, hint, tag_room: 200.0, labels, progress }
        }
    }
}

impl Pause {
    pub fn new(game: Box<dyn Screen>, entry: Entry) -> Self {
        Self {
            progress: game.progress(),
            game,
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

    pub fn into_game(self) -> Box<dyn Screen> {
        self.game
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
                cx.change_save().is_set_aside = true;
                cx.go(Go::To(Destination::Map));
            }
            Corner::Retry => cx.requests.go = self.game.game_id().map(Go::Start),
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
        canvas.write(text.paused, layout.heading, Lettering::heading(if cx.layout.is_wide() { 42.0 } else { 50.0 }));
        let hint = match self.puck.connected.filter(|_| self.owner.is_some()) {
            Some(Corner::Resume) => &text.let_go_to_resume,
            Some(Corner::Map) => &text.let_go_for_map,
            Some(Corner::Retry) => &text.let_go_to_retry,
            None => &text.swipe_hint,
        };
        let night = colour::hex(0x141C40);
        plate::tag(canvas, hint, layout.hint, layout.tag_room, night);
        if let Some(game_id) = self.game.game_id() {
            plate::tag(canvas, game_id.name(), layout.level, layout.tag_room, night);
        }
        if let Some(progress) = &self.progress {
            let (at, room) = layout.progress;
            canvas.paragraph(progress, at, room, Lettering::plain(16.0, colour::GOLD));
        }
    }
}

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

impl Screen for Pause {
    fn name(&self) -> &'static str {
        if self.resuming.is_some() { self.game.name() } else { "pause" }
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        if let Some(dial) = &mut self.resuming {
            dial.step();
            if dial.0 >= RESUME_STEPS {
                cx.go(Go::Unpause);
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
                // Fingers that moved while it had the puck must not snatch it as it lets go.
                self.owner = None;
                self.landings.clear();
            }
        }
    }

    fn takes_swipes(&self) -> bool {
        true
    }

    fn press(&mut self, corner: usize, cx: &mut UpdateContext<'_>) {
        self.choose(Corner::ALL[corner], cx);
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
            Key::Letter('s') => cx.go(Go::To(Destination::Settings(settings::Return::Round))),
            Key::Letter(_) => {}
        }
        true
    }

    fn back(&mut self, cx: &mut UpdateContext<'_>) {
        if self.resuming.is_some() { self.interrupt(cx) } else { self.choose(Corner::Resume, cx) }
    }

    fn interrupt(&mut self, cx: &mut UpdateContext<'_>) {
        self.resuming = None;
        self.landings.clear();
        self.let_go();
        self.game.keep(cx);
    }

    fn game_id(&self) -> Option<GameId> {
        self.game.game_id()
    }

    fn ambience(&self) -> Ambience {
        Ambience { is_ducked: true, finger_speed: 0.0, ..self.game.ambience() }
    }

    fn is_settling(&self) -> bool {
        self.resuming.is_some()
    }

    fn buttons(&self, cx: &DrawContext<'_>, buttons: &mut Vec<Button>) {
        if self.resuming.is_some() {
            return;
        }
        let (layout, text) = (cx.layout, &content().text);
        buttons.extend(Corner::ALL.into_iter().zip(PauseLayout::of(layout).labels).map(|(corner, rect)| {
            let face = if corner == Corner::Resume { Face::Gold(Art::IconPlay) } else { Face::Paper };
            Button::new(Action::Own(corner as usize), corner.label(), rect, face)
        }));
        let down = if layout.is_wide() { 0.0 } else { 1.0 };
        let settings = Action::Go(Destination::Settings(settings::Return::Round));
        buttons.push(Button::new(settings, text.settings, layout.corner(1.0, down), Face::Icon(Art::IconGear)));
        if cx.device.can_quit {
            buttons.push(Button::new(Action::Quit, text.quit, layout.corner(0.0, down), Face::Icon(Art::IconQuit)));
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let frozen = DrawContext { ahead: 0.0, ..*cx };
        if let Some(dial) = self.resuming {
            self.game.draw(canvas, &frozen);
            draw_resume_dial(canvas, cx, dial.now(cx));
        } else {
            self.game.draw_paused(canvas, &frozen);
            canvas.rect(cx.layout.screen, colour::VEIL.faded(0.8 * ease::out(0.3 + self.age.now(cx) / VEIL_SECONDS)));
            self.draw_menu(canvas, cx);
        }
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        self.game.report(cx, report);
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
