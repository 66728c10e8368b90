//! The title: the logo in a lasso, the cast at sundown, and the way in.

mod cast;

use super::{
    Age, Controls, Description, Destination, DrawContext, Entry, Go, Overlay, Screen, UpdateContext, album, backdrop,
    daily_buttons,
};
use crate::anim::ease;
use crate::campaign::{self, Stop};
use crate::geometry::Rect;
use crate::input::{ControlId, Key, Phase, Touch};
use crate::language::Msg;
use crate::paint::{Art, Canvas, Place, Ribbon, arc, colour};
use crate::save::Save;
use crate::ui::{Control, Face, Layout, plate};
use cast::Cast;
use glam::{Affine2, Vec2, vec2};
use std::convert::Infallible;

pub struct Title {
    cast: Cast,
    age: Age,
}

/// Where the title's pieces go.
struct TitleLayout {
    logo: Place,
    /// The middle of the horizon.
    horizon: Vec2,
    scale: f32,
    play: Rect,
}

impl TitleLayout {
    fn of(layout: &Layout) -> Self {
        let safe = layout.safe;
        if layout.is_wide() {
            let scale = (safe.width() / 800.0).min(safe.height() / 380.0).min(1.1);
            let left = safe.centre().x - (205.0 * scale).max(145.0);
            let left = left.max(safe.min.x + 150.0);
            let play = Rect::around(vec2(left, safe.max.y - 62.0), vec2(168.0, 70.0));
            let horizon = vec2(safe.centre().x + 205.0 * scale, safe.max.y - 225.0 * scale * 0.94);
            // The logo's rope stays clear of the button in the corner.
            let logo = vec2(left.max(safe.min.x + 230.0 * scale), (safe.min.y + play.min.y) / 2.0 - 12.0);
            Self { logo: Place::at(logo).scaled(scale * 0.98), horizon, scale: scale * 0.94, play }
        } else {
            let foot = (safe.max.y - 22.0).min(layout.screen.max.y - safe.height() * 0.065);
            let width = (safe.width() - 180.0).clamp(160.0, 200.0) - 14.0;
            let play = Rect::around(vec2(safe.centre().x, foot - 37.0), vec2(width, 75.0));
            let scale = (safe.width() / 390.0).min((play.min.y - safe.min.y) / 620.0).min(1.15);
            let horizon = vec2(safe.centre().x, play.min.y - 222.0 * scale);
            let logo = vec2(horizon.x, (safe.min.y + horizon.y - 135.0 * scale) / 2.0);
            Self { logo: Place::at(logo).scaled(scale), horizon, scale, play }
        }
    }

    fn stage(&self) -> Affine2 {
        Place::at(self.horizon).scaled(self.scale).into()
    }
}

impl Title {
    pub fn new(save: &Save) -> Self {
        Self { cast: Cast::new(save), age: Age::default() }
    }
}

/// Returns where the main button leads, and its label. A new player goes straight to the first day, and others go on
/// from where they left off.
fn way_in(save: &Save) -> (Destination, Msg) {
    match campaign::next_day(save) {
        _ if campaign::last_game(save).is_some() => (Destination::LastGame(Entry::Resuming), Msg::Continue),
        Some(first @ Stop::Day(0)) => (Destination::Chosen(first.game()), Msg::Play),
        Some(day) => (Destination::Chosen(day.game()), Msg::Continue),
        None => (Destination::Map, Msg::Play),
    }
}

impl Controls for Title {
    type Message = Infallible;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Infallible>) {
        let layout = TitleLayout::of(cx.layout);
        let play = layout.play;
        let gap = if cx.layout.is_wide() { 36.0 } else { ((cx.layout.safe.width() - play.width()) / 4.0).min(52.0) };
        let beside = |side: f32| Rect::around(play.centre() + Vec2::X * side * (play.width() / 2.0 + gap), plate::DISC);
        let icon = |id: ControlId, rect: Rect, art: Art| Control::button(id, rect, Face::Icon(art));
        let top_right = cx.layout.corner(1.0, 0.0);
        let album = top_right.moved(Vec2::X * if cx.device.can_quit { -60.0 } else { 0.0 });
        let (way_in, label) = way_in(cx.save);

        out.show(Control::heading(Affine2::from(layout.logo).translation, 300.0 * layout.scale), Msg::GameTitle);
        out.link(Control::button("play", play, Face::Gold(Art::IconPlay)), label, Go::To(way_in));
        out.link(icon("map", beside(-1.0), Art::IconMap), Msg::Map, Go::To(Destination::Map));
        out.link(icon("settings", beside(1.0), Art::IconGear), Msg::Settings, Go::Push(Overlay::Settings));
        let touch_test = icon("touch-test", cx.layout.corner(0.0, 0.0), Art::IconFinger);
        out.link(touch_test, Msg::TestTitle, Go::To(Destination::TouchTest));
        album::describe_button(album, cx.save, out);
        if cx.diary().is_on_title() {
            daily_buttons::open_calendar(cx.layout.corner(0.0, 0.0).moved(Vec2::X * 60.0), cx, out);
        }
        if cx.device.can_quit {
            out.link(icon("quit", top_right, Art::IconQuit), Msg::Quit, Go::Quit);
        }
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        self.cast.step(self.age, cx);
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        if touch.phase == Phase::Down {
            self.cast.poke(TitleLayout::of(cx.layout).stage().inverse().transform_point2(touch.at));
        }
    }

    /// Restarts the screen, so that the lasso is thrown round the logo again.
    fn uncover(&mut self, cx: &mut UpdateContext<'_>) {
        *self = Self::new(cx.save());
    }

    /// Quits on Android's Back key. Escape is ignored, since a stray press should not close the game on a desktop.
    fn key(&mut self, key: Key, cx: &mut UpdateContext<'_>) -> bool {
        if key == Key::Back {
            cx.go(Go::Quit);
        }
        false
    }

    fn may_idle(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, screen) = (TitleLayout::of(cx.layout), cx.layout.screen);
        let time = if cx.is_calm() { 9.0 } else { self.age.now(cx) };
        backdrop::sky(canvas, screen, layout.horizon.y, &colour::SUNSET, time);
        backdrop::stars(canvas, Rect::new(0.0, 0.0, screen.width(), layout.horizon.y * 0.28), time);
        canvas.within(layout.stage(), |canvas| {
            draw_land(canvas, screen.moved(-layout.horizon).scaled(1.0 / layout.scale), time);
            self.cast.draw(canvas, cx);
        });
        backdrop::foreground_hedge(canvas, screen, (screen.max.y - layout.play.max.y - 12.0).min(44.0));
        canvas.within(layout.logo, |canvas| draw_logo(canvas, cx.layout.is_wide(), time));
    }
}

/// Draws the sun, clouds and hills in the stage's units, in which the screen covers `view`.
fn draw_land(canvas: &mut Canvas<'_>, view: Rect, time: f32) {
    backdrop::sun(canvas, vec2(0.0, -38.0), 92.0, 3, time);
    canvas.sprite(Art::SunSmile, vec2(0.0, -38.0));
    for (start, y, scale, speed) in [(-151.0, -118.0, 0.9, 2.6), (158.0, -92.0, 0.75, 1.7), (-520.0, -70.0, 0.8, 2.1)] {
        let x =
            view.min.x - 50.0 + (start - view.min.x + 50.0 + time * speed).rem_euclid(view.width().max(1000.0) + 100.0);
        canvas.tinted(Art::Cloud, Place::at(vec2(x, y)).scaled(scale), colour::hex(0xFFD8B0));
    }
    for (at, scale) in [(vec2(-109.0, -160.0), 1.0), (vec2(-83.0, -142.0), 0.8)] {
        let flap = (time * 3.2 + at.x).sin();
        canvas.sprite(Art::Bird, Place::at(at + Vec2::Y * flap * 1.5).stretched(scale, scale * (1.0 + 0.35 * flap)));
    }

    let (far, ridge) = (backdrop::swell(-15.0, 18.0, 340.0, 0.2), backdrop::swell(14.0, 8.0, 380.0, 0.15));
    let (slope, near) = (backdrop::swell(66.0, 11.0, 760.0, 0.72), backdrop::swell(166.0, 14.0, 700.0, 0.76));
    canvas.hill_behind(view, far, ridge, backdrop::FAR_HILLS);
    for (x, scale) in [(-177.0, 1.0), (-151.0, 0.75), (179.0, 0.9), (-420.0, 0.8), (-470.0, 1.0), (300.0, 0.9)] {
        canvas.sprite(Art::FarTree, Place::at(vec2(x, far(x) + 5.0)).scaled(scale));
    }
    canvas.sprite(Art::FarGate, Place::at(vec2(131.0, 0.0)).scaled(0.6));
    canvas.hill_behind(view, ridge, slope, colour::hex(0x7FAE72));
    canvas.hill_behind(view, slope, near, colour::hex(0xA8CF80));
    canvas.hill(view, near, colour::SPRING);
    backdrop::meadow(canvas, Rect { min: vec2(view.min.x, 185.0), ..view }, 48.0, colour::SPRING_TUFT);
}

/// Draws the logo and its lasso, which is thrown round it as the title opens and then sways.
fn draw_logo(canvas: &mut Canvas<'_>, is_wide: bool, time: f32) {
    const KNOT_TURN: f32 = 0.428;
    let thrown = ease::out(ease::through(time, 0.25, 0.9));
    let sway = (time * 0.9).sin();
    canvas.within(Place::at(Vec2::ZERO).turned(-0.09 + 0.012 * sway), |canvas| {
        let ring = arc(vec2(0.0, 2.0), vec2(179.0, 110.0), KNOT_TURN, KNOT_TURN + thrown, 64);
        let knot = ring.clone().next().unwrap_or_default();
        // The tail leaves by the nearest edge that is clear of the cast.
        let tail: &[(f32, f32)] = if is_wide {
            &[(0.0, 0.0), (-6.0, 22.0), (-70.0, 30.0), (-170.0, 12.0), (-260.0, 14.0), (-420.0, -30.0), (-900.0, 0.0)]
        } else {
            &[(0.0, 0.0), (14.0, 22.0), (42.0, 32.0), (74.0, 21.0), (104.0, 60.0), (170.0, 84.0), (600.0, 60.0)]
        };
        let wave = |x: f32| (x / 30.0 - time * 1.6).sin() * (x.abs() / 20.0).min(3.0);
        canvas.rope(tail.iter().map(|&(x, y)| knot + vec2(x, y + wave(x))), Ribbon::plain(12.0));
        canvas.rope(ring, Ribbon::plain(13.0));
        canvas.sprite(Art::Coil, Place::at(knot).scaled(1.5).turned(-0.28));
    });
    canvas.sprite(Art::Logo, Place::at(Vec2::Y * sway * 1.5));
}
