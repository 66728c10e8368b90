//! The loading screen: colour sweeps over the lion as the art is drawn.

use super::backdrop::grid;
use super::{Age, Controls, Description, DrawContext, Screen, UpdateContext};
use crate::dice::Dice;
use crate::language::{Msg, Phrase};
use crate::paint::{Art, Canvas, Dial, Lettering, Place, Ribbon, arc, colour};
use crate::sound::Ambience;
use crate::ui::Control;
use glam::{Vec2, vec2};
use std::convert::Infallible;
use std::f32::consts::TAU;

const RADIUS: f32 = 138.0;
const PERCENT: Lettering = Lettering::plain(19.0, colour::GOLD);

#[derive(Default)]
pub struct Loading {
    age: Age,
}

impl Controls for Loading {
    type Message = Infallible;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Infallible>) {
        out.show(Control::figure("loading", cx.layout.safe, (cx.device.loaded * 100.0) as u32), Msg::Loading);
    }
}

impl Screen for Loading {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn step(&mut self, _: &mut UpdateContext<'_>) {
        self.age.step();
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (screen, safe) = (cx.layout.screen, cx.layout.safe);
        let scale = (safe.height() / 440.0).min(safe.width() / 350.0).min(1.0);
        let centre = safe.centre() - Vec2::Y * 42.0 * scale;
        canvas.wash(colour::DUSK);
        let mut dice = Dice::new(1);
        for at in grid(screen.grown(46.0), vec2(92.0, 82.0)) {
            let at = at + Vec2::X * if (at.y / 82.0).round() % 2.0 == 0.0 { 23.0 } else { -23.0 };
            let place = Place::at(at).scaled(1.35).turned(dice.between(-0.5, 0.5));
            if (at - centre - Vec2::Y * 40.0).length() > 205.0 * scale {
                canvas.tinted(Art::Paw, place, colour::hex(0x5F4A98));
            }
        }
        canvas.within(Place::at(centre).scaled(scale), |canvas| {
            draw_dial(canvas, cx.device.loaded, self.age.now(cx));
            canvas.write(Msg::Loading, vec2(0.0, 193.0), Lettering::plain(26.0, colour::PAPER).fitted(300.0));
            // Every figure is made for the first picture, so that the texture is not patched while it is drawn from.
            canvas.prefetch_words("0123456789", PERCENT);
            canvas.write(Phrase::percent((cx.device.loaded * 100.0) as u32), vec2(0.0, 228.0), PERCENT);
        });
    }

    fn ambience(&self) -> Ambience {
        Ambience::default()
    }

    fn is_settling(&self) -> bool {
        true
    }
}

fn draw_dial(canvas: &mut Canvas<'_>, progress: f32, time: f32) {
    canvas.disc(vec2(0.0, 9.0), RADIUS + 8.0, colour::INK.faded(0.3));
    canvas.disc(Vec2::ZERO, RADIUS + 5.5, colour::hex(0x3F3070));
    canvas.disc(Vec2::ZERO, RADIUS - 3.5, colour::PAPER);
    canvas.dial(Art::LionSketch, Vec2::ZERO, Dial::CLOCKWISE.reversed(), progress);
    canvas.pie(Vec2::ZERO, RADIUS, progress, colour::hex(0x7FD0C4));
    canvas.pie(Vec2::ZERO, RADIUS - 18.0, progress, colour::hex(0x9EDFCE));
    canvas.dial(Art::LionFace, Vec2::ZERO, Dial::CLOCKWISE, progress);

    let hand = Vec2::from_angle((progress - 0.25) * TAU);
    if progress < 1.0 {
        canvas.dash(Vec2::ZERO, hand * RADIUS, 3.0, colour::WHITE);
    }
    canvas.rope(arc(Vec2::ZERO, Vec2::splat(RADIUS + 1.0), 0.0, progress, 48), Ribbon::plain(14.0));
    canvas.sprite(Art::Coil, Place::at(vec2(0.0, -RADIUS - 1.0)).scaled(1.3));
    canvas.sprite(Art::SunBadge, hand * (RADIUS + 1.0));
    for (out, ahead, size, tint) in [(12.0, 36.0, 0.8, colour::GOLD), (34.0, 22.0, 0.5, colour::WHITE)] {
        let place = Place::at(hand * (RADIUS + out) + hand.perp() * ahead);
        canvas.tinted(Art::Sparkle, place.scaled(size * (1.0 + 0.2 * (time * 9.0 + out).sin())), tint);
    }
}
