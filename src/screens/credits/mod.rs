//! The ending: everybody parades home under the moon, the gate shuts, and the credits roll.

mod homecoming;

use super::backdrop::{self, Look};
use super::{Age, Controls, Description, Destination, DrawContext, Go, Screen, UpdateContext};
use crate::anim::ease;
use crate::content::Season;
use crate::geometry::Rect;
use crate::input::Key;
use crate::language::{Language, Msg, Phrase};
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::sound::{Ambience, MAX_LAYERS};
use crate::ui::{Control, Face, Layout, Role, plate};
use glam::{Vec2, vec2};
use homecoming::Homecoming;
use std::convert::Infallible;

const NIGHT: [u32; 5] = [0x17173A, 0x1F2050, 0x2A2C68, 0x3C3880, 0x584A96];
const CREDITS: usize = 5;
/// How long each credit holds the middle of the sky, in seconds.
const CREDIT_SECONDS: f32 = 4.2;
/// The distance from the middle of one credit to the middle of the next, in layout units.
const CREDIT_PITCH: f32 = 150.0;

pub struct Credits {
    /// Each heading with its words. The last stays on screen.
    roll: [(Msg, Phrase); CREDITS],
    homecoming: Homecoming,
    age: Age,
}

impl Default for Credits {
    fn default() -> Self {
        let fonts = Language::all().filter_map(Language::typeface).map(|typeface| Phrase::text(typeface.recipe().name));
        let roll = [
            (Msg::CreditsHome, Msg::CreditsHomeWords.into()),
            (Msg::CreditsGame, Msg::CreditsGameWords.into()),
            (
                Msg::CreditsLettering,
                Phrase::credits_lettering_words(fonts.reduce(Phrase::join_list).unwrap_or_default()),
            ),
            (Msg::CreditsMadeWith, Msg::CreditsMadeWithWords.into()),
            (Msg::CreditsGoodNight, Msg::CreditsGoodNightWords.into()),
        ];
        Self { roll, homecoming: Homecoming::default(), age: Age::default() }
    }
}

/// Where the screen's pieces go.
struct CreditsLayout {
    /// The middle of the gate's threshold.
    gate: Vec2,
    scale: f32,
    /// The part of the sky that the credits roll through.
    roll: Rect,
    leave: Rect,
}

impl CreditsLayout {
    fn of(layout: &Layout) -> Self {
        let safe = layout.safe;
        let size = vec2(128.0, plate::DISC.y + 4.0);
        if layout.is_wide() {
            let scale = (safe.height() / 400.0).min(safe.width() / 760.0).min(1.1);
            let gate = vec2(safe.at(0.73, 0.0).x, safe.max.y - 116.0 * scale);
            let roll = Rect { min: safe.min + vec2(16.0, 6.0), max: vec2(safe.at(0.48, 0.0).x, gate.y - 56.0 * scale) };
            Self { gate, scale, roll, leave: Rect::around(safe.at(1.0, 0.0) + vec2(-80.0, 42.0), size) }
        } else {
            let scale = (safe.width() / 390.0).min(safe.height() / 720.0).min(1.15);
            let leave = Rect::around(safe.at(0.5, 1.0) - Vec2::Y * 44.0, size);
            let gate = vec2(safe.centre().x, leave.min.y - 112.0 * scale);
            let roll = Rect { min: safe.min + 16.0, max: vec2(safe.max.x - 16.0, gate.y - 235.0 * scale) };
            Self { gate, scale, roll, leave }
        }
    }
}

/// Returns how many credits have rolled by at `time`. The count stops at the last one, which stays on screen.
fn credits_passed(time: f32) -> f32 {
    ((time - CREDIT_SECONDS / 2.0) / CREDIT_SECONDS).clamp(0.0, CREDITS as f32)
}

impl Controls for Credits {
    type Message = Infallible;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Infallible>) {
        let layout = CreditsLayout::of(cx.layout);
        let passed = credits_passed(self.age.seconds());
        // The logo comes before the first credit.
        if let Some((heading, words)) = (passed.round() as usize).checked_sub(1).map(|index| &self.roll[index]) {
            out.show(Control::heading(layout.roll.centre(), layout.roll.width()), heading);
            out.show(Control::new("credit", Role::Text, layout.roll), words);
        }
        let is_over = passed >= CREDITS as f32;
        let (label, face) = if is_over { (Msg::Map, Face::Gold(Art::IconMap)) } else { (Msg::Skip, Face::Paper) };
        out.link(Control::button("leave", layout.leave, face), label, Go::To(Destination::Map));
    }
}

impl Screen for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        self.age.step();
        self.homecoming.step(self.age.seconds(), cx);
    }

    /// Leaves for the map on Enter, Space, Back or Escape. There is only one button, so it need not be chosen first.
    fn key(&mut self, key: Key, cx: &mut UpdateContext<'_>) -> bool {
        let leaves = matches!(key, Key::Enter | Key::Space | Key::Back | Key::Escape);
        if leaves {
            cx.go(Go::To(Destination::Map));
        }
        leaves
    }

    fn ambience(&self) -> Ambience {
        Ambience { tune: Some(homecoming::tune(self.age.seconds())), layers: MAX_LAYERS, ..Ambience::default() }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, screen, now) = (CreditsLayout::of(cx.layout), cx.layout.screen, self.age.now(cx));
        let (breeze, horizon) = (self.age.breeze(cx), layout.gate.y - 40.0 * layout.scale);
        backdrop::sky(canvas, screen, horizon, &NIGHT.map(colour::hex), breeze);
        backdrop::stars(canvas, Rect { max: vec2(screen.max.x, horizon), ..screen }, breeze);
        canvas.within(Place::at(layout.gate).scaled(layout.scale), |canvas| {
            self.homecoming.draw(canvas, screen.moved(-layout.gate).scaled(1.0 / layout.scale), now, cx);
        });
        Look::of(Season::Winter).foreground_hedge(canvas, screen, if cx.layout.is_wide() { 10.0 } else { 34.0 });
        if !cx.is_calm() {
            canvas.faded(0.55, |canvas| backdrop::weather(canvas, screen, Season::Winter, now));
        }
        draw_roll(canvas, &self.roll, layout.roll, credits_passed(now), cx.is_calm());
    }
}

/// Draws the logo and the credits rolling through `area`. With reduced motion, each fades in where it stands.
fn draw_roll(canvas: &mut Canvas<'_>, roll: &[(Msg, Phrase)], area: Rect, passed: f32, is_calm: bool) {
    let width = area.width().min(340.0);
    let mut show = |index: usize, draw: &dyn Fn(&mut Canvas<'_>)| {
        let ahead = index as f32 - passed;
        let (drop, reach) = if is_calm { (0.0, 0.5) } else { (ahead, (area.height() / 2.0 - 16.0) / CREDIT_PITCH) };
        canvas.faded(ease::smooth((reach.max(0.5) - ahead.abs()) / 0.16), |canvas| {
            canvas.within(Place::at(area.centre() + Vec2::Y * drop * CREDIT_PITCH), draw);
        });
    };
    show(0, &|canvas| canvas.sprite(Art::Logo, Place::at(Vec2::ZERO).scaled((width / 420.0).min(0.75))));
    for (index, (heading, words)) in roll.iter().enumerate() {
        let body = Lettering::plain(18.0, colour::PAPER);
        show(index + 1, &|canvas| {
            let top = -canvas.measure(body).paragraph(words, width).y / 2.0 - 6.0;
            canvas.write(heading, Vec2::Y * top, Lettering::bold(27.0, colour::GOLD).fitted(width));
            canvas.paragraph(words, Vec2::Y * (top + 34.0), width, body);
        });
    }
}
