//! What the gate throws up for a haul: stars for a good one, confetti for a great one, and rays for a grand one.
//!
//! Lengths are points on a phone, from the middle of the threshold. With reduced motion there is no confetti, and the
//! rest fades in and out where it stands.

use super::drawing::TOWER;
use crate::anim::ease;
use crate::lasso::Tier;
use crate::paint::{Art, Canvas, Place, Sprite, colour};
use crate::screens::field::Moment;
use crate::screens::field::bursts::{draw_paper, scattered};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

/// The seconds for which a star and a piece of confetti are in the air.
const STAR_SECONDS: f32 = 0.8;
const PAPER_SECONDS: f32 = 1.25;
const RAYS: usize = 9;

pub struct Party {
    began: f32,
    seconds: f32,
    /// How hard the flags fly, from 0 to 1.
    vigour: f32,
    stars: usize,
    confetti: usize,
    /// How far the rays reach, which is zero for none.
    rays: f32,
}

impl Party {
    pub fn of(tier: Tier, began: f32) -> Option<Self> {
        let (seconds, vigour, stars, confetti, rays) = match tier {
            Tier::Small => return None,
            Tier::Good => (1.3, 0.35, 3, 0, 0.0),
            Tier::Great => (1.7, 0.65, 5, 28, 0.0),
            Tier::Grand => (2.3, 1.0, 7, 110, 430.0),
        };
        Some(Self { began, seconds, vigour, stars, confetti, rays })
    }

    pub fn is_over(&self, now: f32) -> bool {
        now >= self.began + self.seconds
    }

    /// Returns how hard it is being cheered, from 0 to 1.
    pub fn strength(&self, now: f32) -> f32 {
        let age = now - self.began;
        self.vigour * ease::smooth(age / 0.15) * ease::smooth((self.seconds - age) / 0.7)
    }

    pub fn draw_rays(&self, canvas: &mut Canvas<'_>, Moment { now, is_calm, .. }: Moment) {
        if self.rays == 0.0 {
            return;
        }
        let (age, hub) = (now - self.began, vec2(0.0, -24.0));
        let (grown, turned) = if is_calm { (1.0, 0.0) } else { (ease::out(age / 0.35), 0.1 * (age - 1.0)) };
        let shown = self.strength(now) * if is_calm { ease::smooth(age / 0.5) } else { 1.0 };
        for ray in 0..RAYS {
            let (reach, tint) = if ray % 2 == 0 { (1.0, colour::hex(0xFFFBE0)) } else { (0.8, colour::GOLD) };
            let ends = [0.16, 0.84].map(|edge| {
                hub - Vec2::from_angle((ray as f32 + edge) * PI / RAYS as f32 + turned) * self.rays * reach * grown
            });
            canvas.beam(hub, ends, tint.faded(0.95 * shown));
        }
    }

    pub fn draw_in_the_air(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        self.draw_stars(canvas, moment);
        if !moment.is_calm {
            self.draw_confetti(canvas, moment.now - self.began);
        }
    }

    /// Draws a fan of stars over the arch, which come out from the middle as the party ends.
    fn draw_stars(&self, canvas: &mut Canvas<'_>, Moment { now, is_calm, .. }: Moment) {
        for star in 0..self.stars {
            let aside = star as f32 - (self.stars - 1) as f32 / 2.0;
            let start = self.began + 0.4 * (self.seconds - STAR_SECONDS) + 0.07 * aside.abs();
            let life = ease::through(now, start, STAR_SECONDS);
            let (risen, size) = if is_calm { (1.0, 1.0) } else { (ease::out(life * 1.5), ease::pop(life * 3.0)) };
            let at = vec2(0.0, -30.0) + Vec2::from_angle(0.3 * aside).rotate(Vec2::NEG_Y) * (66.0 + 26.0 * risen);
            let place = Place::at(at).scaled(size * 22.0 / Sprite::from(Art::Star).bounds().width());
            canvas.faded(2.5 * ease::hump(life), |canvas| canvas.sprite(Art::Star, place.turned(0.3 * aside)));
        }
    }

    /// Draws paper that the towers shoot up by turns. The air stops it short, and it flutters down.
    fn draw_confetti(&self, canvas: &mut Canvas<'_>, age: f32) {
        for piece in 0..self.confetti {
            // Most of it goes in the first instant, and the rest keeps coming while the animals do.
            let shot = (piece as f32 / self.confetti as f32).powi(2) * (self.seconds - PAPER_SECONDS);
            let life = ease::through(age, shot, PAPER_SECONDS);
            let (luck, side) = (scattered(piece / 2 + 1), if piece % 2 == 0 { -1.0 } else { 1.0 });
            let way = Vec2::from_angle(side * ease::lerp(-0.35, 0.65, luck.x)).rotate(Vec2::NEG_Y);
            let flutter = life * 14.0 + piece as f32;
            let at = vec2(side * TOWER, -80.0)
                + way * ease::lerp(70.0, 300.0, luck.y) * self.vigour * ease::out(life * 1.7)
                + vec2(7.0 * life * flutter.sin(), 80.0 * life * life);
            canvas.faded(if life > 0.0 { 4.0 * (1.0 - life) } else { 0.0 }, |canvas| {
                draw_paper(canvas, piece, Place::at(at), flutter, vec2(11.0, 7.0), 2.2);
            });
        }
    }
}
