//! How a pen's toy and its food are drawn.

use super::play::{Body, Food, Toy, ToyKind};
use crate::anim::ease;
use crate::paint::{Art, Canvas, Place, Sprite, colour};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// The number of the art's units to one of a toy's drawing, and to one of a food's.
const SCALE: f32 = 2.0;
pub const FOOD_SCALE: f32 = 1.65;
/// The length of one piece of the wool that a ball leaves behind it.
const STITCH: f32 = 26.0;

/// The wool that has come off the ball, from its loose end.
#[derive(Default)]
pub struct Thread(ArrayVec<Vec2, 22>);

impl Thread {
    pub fn step(&mut self, toy: &Toy) {
        if self.0.is_empty() {
            let curl = |along: f32| toy.body.at + vec2(-along * 11.0, 9.0 * (along * 0.9).sin());
            self.0.extend((0..9_u8).rev().map(|index| curl(index.into())));
        } else if self.0.last().is_some_and(|last| last.distance(toy.body.at) > STITCH) {
            if self.0.is_full() {
                self.0.remove(0);
            }
            self.0.push(toy.body.at + Vec2::Y * 7.0 * (toy.body.at.x / 30.0).sin());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, toy: &Toy) {
        let path = self.0.iter().copied().chain([toy.body.seen() - Vec2::Y * 8.0]);
        canvas.line(path.clone(), 8.0, colour::hex(0x8C2F5C));
        canvas.line(path, 3.6, colour::hex(0xF26C9B));
    }
}

pub fn draw_shadow(canvas: &mut Canvas<'_>, body: &Body, width: f32) {
    let radii = vec2(width, width * 0.26) / (1.0 + body.height / 400.0);
    canvas.ellipse(body.at, radii, colour::GRASS_SHADE.faded(0.2));
}

pub fn draw_food(canvas: &mut Canvas<'_>, food: &Food, sprite: Sprite, ahead: f32, is_calm: bool) {
    let (drift, held) = (food.body.drift(), if food.holder.is_some() { 1.12 } else { 1.0 });
    let (tilt, size) =
        if is_calm { (0.0, 1.0) } else { ((drift.x / 1200.0).clamp(-0.6, 0.6), ease::pop(food.age / 0.2)) };
    canvas.sprite(sprite, Place::at(food.middle() + drift * ahead).turned(tilt).scaled(FOOD_SCALE * size * held));
}

/// Draws a toy. With reduced motion `time` stands still.
pub fn draw_toy(canvas: &mut Canvas<'_>, toy: &Toy, ahead: f32, time: f32, is_calm: bool) {
    let foot = toy.body.seen() + toy.body.drift() * ahead;
    let since = (1.0 - toy.vigour) * 2.5;
    let squash = if is_calm { 1.0 } else { 1.0 - 0.12 * (since * 24.0).cos() * (-since * 8.0).exp() };
    let middle = Vec2::NEG_Y * toy.kind.middle() / SCALE;
    let turned = if is_calm && toy.kind == ToyKind::Pinwheel { 0.0 } else { toy.turned };
    canvas.within(Place::at(foot).stretched(SCALE / squash, SCALE * squash), |canvas| match toy.kind {
        ToyKind::Ball => canvas.sprite(Art::ToyBall, Place::at(middle).turned(turned)),
        ToyKind::Yarn => canvas.sprite(Art::YarnBall, Place::at(middle).turned(turned)),
        ToyKind::Balloon => {
            let middle = middle + vec2(4.0 * (time * 1.3).sin() - toy.body.velocity.x / 20.0, 2.0 * (time * 2.1).sin());
            let knot = middle + Vec2::Y * 32.0 * toy.fullness;
            let string = (0..=10_u8).map(|index| f32::from(index) / 10.0);
            let string =
                string.map(|share| knot * share + Vec2::X * 5.0 * ease::hump(share) * (share * 9.0 + time * 2.0).sin());
            canvas.line(string.clone(), 3.2, colour::hex(0x6B3F24));
            canvas.line(string, 1.2, colour::PAPER);
            canvas.sprite(Art::BalloonSkin, Place::at(middle).scaled(ease::smooth(toy.fullness)));
        }
        ToyKind::Fountain => {
            canvas.sprite(Art::FountainBasin, Vec2::ZERO);
            draw_jets(canvas, ease::smooth(toy.vigour * 1.6), time);
        }
        ToyKind::Pinwheel => {
            canvas.sprite(Art::PinwheelStick, Vec2::ZERO);
            canvas.sprite(Art::PinwheelSails, Place::at(middle).turned(turned + 0.5 * time));
            if is_calm {
                canvas.ring(middle, 38.0, 3.0, colour::WHITE.faded(toy.vigour));
            }
        }
        ToyKind::Bubbles => canvas.sprite(Art::BubblePot, Vec2::ZERO),
        ToyKind::Drum => canvas.sprite(if toy.vigour > 0.5 { Art::DrumBarrel } else { Art::ToyDrum }, Vec2::ZERO),
        ToyKind::Skateboard => canvas.sprite(Art::ToySkateboard, Vec2::ZERO),
        ToyKind::Trampoline => canvas.sprite(Art::ToyTrampoline, Vec2::ZERO),
    });
}

/// Draws a fountain's water, which goes higher and wider with its `gush`.
fn draw_jets(canvas: &mut Canvas<'_>, gush: f32, time: f32) {
    const DROPS: u8 = 7;
    let (height, spread) = (ease::lerp(26.0, 92.0, gush), ease::lerp(27.0, 88.0, gush));
    for side in [-1.0, -0.45, 0.45, 1.0_f32] {
        let height = height * (1.45 - 0.6 * side.abs());
        let along =
            |share: f32| vec2(side * spread * share, -52.0 + 32.0 * share - 4.0 * height * share * (1.0 - share));
        canvas.line((0..=14_u8).map(|index| along(f32::from(index) / 14.0)), 2.6, colour::hex(0xD2F2F5).faded(0.8));
        for drop in 0..DROPS {
            let at = along((f32::from(drop) / f32::from(DROPS) + time * 0.7 + side).rem_euclid(1.0));
            canvas.disc(at, 3.2 + gush, colour::hex(0x2F86A0));
            canvas.disc(at, 2.0 + gush, colour::hex(0xBDEEF6));
        }
    }
}

pub fn draw_bubbles(canvas: &mut Canvas<'_>, toy: &Toy, ahead: f32, is_calm: bool) {
    for bubble in &toy.bubbles {
        let wobble = if is_calm { 1.0 } else { 1.0 + 0.06 * (bubble.age * TAU).sin() };
        let place = Place::at(bubble.at + bubble.velocity * ahead).stretched(wobble, 1.0 / wobble);
        canvas.sprite(Art::SoapBubble, place.scaled(bubble.radius / 18.0 * ease::out(bubble.age / 0.3)));
    }
}
