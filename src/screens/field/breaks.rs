//! Where a rope has just broken: trampled into an elephant's footprint, or frayed by a porcupine's quills.

use super::Moment;
use crate::anim::ease;
use crate::input::MAX_FINGERS;
use crate::lasso::Breakage;
use crate::paint::{Art, Canvas, Place, Ribbon, colour};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};

const SECONDS: f32 = 1.1;

#[derive(Default)]
pub struct Breaks(ArrayVec<Break, MAX_FINGERS>);

struct Break {
    cause: Breakage,
    /// Where it is and the way that the rope ran there, in field units.
    at: Vec2,
    along: Vec2,
    born: f32,
}

impl Breaks {
    pub fn add(&mut self, cause: Breakage, at: Vec2, along: Vec2, now: f32) {
        self.0.retain(|old| now < old.born + SECONDS);
        // With so many showing, one more would not be missed.
        let _ = self.0.try_push(Break { cause, at, along, born: now });
    }

    /// Draws each break. With reduced motion it is one still picture, which fades.
    pub fn draw(&self, canvas: &mut Canvas<'_>, Moment { view, now, is_calm, .. }: Moment) {
        for &Break { cause, at, along, born } in &self.0 {
            let life = (now - born) / SECONDS;
            let place = Place::at(view.to_screen(at)).scaled(view.size());
            let (angle, shown) = (view.turned(along).to_angle(), if is_calm { 0.25 } else { life });
            canvas.faded(5.0 * (1.0 - life), |canvas| {
                canvas.within(place, |canvas| match cause {
                    Breakage::Trampled => draw_trampled(canvas, angle, shown),
                    Breakage::Frayed => draw_frayed(canvas, angle, shown),
                });
            });
        }
    }
}

/// Draws a footprint that lands in a ring of dust, and the rope kicking up on each side of it.
fn draw_trampled(canvas: &mut Canvas<'_>, angle: f32, life: f32) {
    const PUFFS: usize = 8;
    for puff in 0..PUFFS {
        let at = Vec2::from_angle((puff as f32 + 0.5) / PUFFS as f32 * TAU) * (22.0 + 22.0 * ease::out(life * 1.6));
        let size = 1.3 * ease::hump((life * 1.5).sqrt());
        canvas.tinted(Art::Dust, Place::at(at).scaled(size), colour::PAPER);
    }
    canvas.sprite(Art::Footprint, Place::at(Vec2::ZERO).scaled(ease::lerp(1.6, 1.15, ease::out(life * 9.0))));
    draw_ends(canvas, angle, 22.0, 20.0 * (1.0 - life) * (life * 16.0).sin());
}

/// Draws two ends that spring apart, and the quills that parted them.
fn draw_frayed(canvas: &mut Canvas<'_>, angle: f32, life: f32) {
    let flown = ease::out(life * 2.0);
    draw_ends(canvas, angle, 6.0 + 16.0 * flown, 16.0 * flown);
    for lean in [-0.55, 0.0, 0.55] {
        let at = Vec2::from_angle(lean).rotate(Vec2::NEG_Y) * 24.0 * flown + Vec2::Y * 14.0 * life * life;
        canvas.sprite(Art::Quill, Place::at(at).turned(lean * (1.0 + life)));
    }
}

/// Draws two lengths of rope whose frayed ends are `gap` from the origin, and whose far ends are bent aside by `curl`.
fn draw_ends(canvas: &mut Canvas<'_>, angle: f32, gap: f32, curl: f32) {
    for turn in [angle, angle + PI] {
        canvas.within(Place::at(Vec2::ZERO).turned(turn), |canvas| {
            let path = [vec2(-gap - 38.0, curl), vec2(-gap - 20.0, 0.2 * curl), vec2(-gap, 0.0)];
            canvas.rope_end(path[0], 8.0);
            canvas.sprite(Art::FrayedEnd, path[2]);
            canvas.rope(path, Ribbon::plain(8.0));
        });
    }
}
