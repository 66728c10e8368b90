//! What is drawn round an actor, so that the player can see what it is about to do and what it is doing.
//!
//! A tell is worked out from the rules' own state, so it is right at any instant, also just after a relaunch.

use super::Actor;
use crate::anim::{Layer, ease};
use crate::content::{BehaviourKind, Move};
use crate::geometry::Rect;
use crate::lasso::{HerdState, Mark, ROAM, ROAR_REACH};
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::field::Moment;
use glam::{Vec2, vec2};

/// The speed above which an animal kicks up dust, in field units per second.
const DUSTY: f32 = 270.0;
/// The distance between the arrows of a lane, in field units.
const ARROW_PITCH: f32 = 110.0;
/// The seconds that a ring takes to reach as far as its roar does, and the seconds between rings.
const RING_SECONDS: f32 = 0.5;
const RING_GAP: f32 = 0.14;

impl Actor {
    /// Draws the tells that lie on the ground, under every animal.
    pub fn draw_ground_tells(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        match (self.part.behaviour, self.part.state) {
            (BehaviourKind::Charge, HerdState::Telling | HerdState::Acting) => self.draw_lane(canvas, moment),
            (BehaviourKind::Bristle, HerdState::Acting) => self.draw_reach(canvas, moment),
            (BehaviourKind::Roar, HerdState::Acting) if self.part.leads => self.draw_roar(canvas, moment),
            _ => {}
        }
        if !moment.is_calm && self.velocity().length() > DUSTY {
            self.draw_dust(canvas, moment);
        }
    }

    /// Draws the tells that float over every animal.
    pub fn draw_tells(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        self.draw_twinkle(canvas, moment);
        if self.is_taunting() {
            self.draw_raspberry(canvas, moment);
        } else if self.part.is_performing() {
            // Its dial is posted, and needs no other sign beside it.
        } else if self.puppet.animator.playing(Layer::Whole) == Move::Nap {
            self.draw_snores(canvas, moment);
        } else if self.part.treat.is_some() && self.animal.is_loose() && self.animal.mark == Mark::None {
            let beat = if moment.is_calm { 0.0 } else { (moment.now * 9.0 + self.animal.id as f32).sin() };
            canvas.sprite(Art::Heart, Place::at(self.overhead(moment)).scaled(moment.view.size() * (0.8 + 0.1 * beat)));
        }
    }

    /// Draws the lane where a charge will go.
    /// It fills from the near end through the tell, and is used up by the charge.
    fn draw_lane(&self, canvas: &mut Canvas<'_>, Moment { view, ahead, is_calm, now, .. }: Moment) {
        let (heading, half) = (self.part.heading, self.animal.radius());
        let (gone, is_telling) = (self.part.share_gone(ahead), self.part.state == HerdState::Telling);
        let to_hedge =
            (Vec2::select(heading.cmpgt(Vec2::ZERO), ROAM.max, ROAM.min) - self.animal.at).abs() / heading.abs();
        let to_go = self.part.walk_length * if is_telling { 1.0 } else { (1.1 - gone).min(1.0) };
        let length = to_go.min(to_hedge.min_element());
        let place = Place::at(self.centre(view, ahead)).turned(view.turned(heading).to_angle()).scaled(view.scale);
        let shown = if is_telling { ease::out(gone * 6.0) } else { ease::out((1.0 - gone) * 5.0) };
        let pill = |length: f32| Rect::new(-half, -half, length + 2.0 * half, 2.0 * half);
        canvas.within(place, |canvas| {
            canvas.faded(shown, |canvas| {
                canvas.rounded(pill(length), half, colour::hex(0xFFE3CF).faded(0.7));
                canvas.rounded(pill(length * if is_telling { gone } else { 1.0 }), half, colour::COMBO.faded(0.45));
                // The marks are counted back from the far end, so that they stay put as the lane shortens.
                for mark in (0..=(length / ARROW_PITCH) as usize).map(|mark| length - mark as f32 * ARROW_PITCH) {
                    let pulse = if is_calm { 1.0 } else { 0.75 + 0.25 * (mark / 90.0 - now * 12.0).sin() };
                    let arrow = Place::at(Vec2::X * (mark + 0.25 * half)).scaled(half / 38.0);
                    canvas.tinted(Art::LaneArrow, arrow, colour::hex(0xCF432F).faded(pulse));
                    for side in [-half, half] {
                        canvas.line([vec2(mark - 62.0, side), vec2(mark, side)], 9.0, colour::COMBO);
                    }
                }
            });
        });
    }

    /// Draws a saw's edge round a bristled porcupine.
    fn draw_reach(&self, canvas: &mut Canvas<'_>, Moment { view, ahead, is_calm, .. }: Moment) {
        let (age, gone) = (self.part.seconds_gone(ahead), self.part.share_gone(ahead));
        let size = self.animal.radius() / 24.0 * view.scale * ease::out(age / 0.12).min((1.0 - gone) * 20.0);
        canvas.sprite(
            Art::Prickles,
            Place::at(self.centre(view, ahead)).scaled(size).turned(if is_calm { 0.0 } else { age }),
        );
    }

    /// Draws rings that go out as far as the roar frightens animals.
    fn draw_roar(&self, canvas: &mut Canvas<'_>, Moment { view, ahead, is_calm, .. }: Moment) {
        for ring in 0..3 {
            let life = ease::through(self.part.seconds_gone(ahead), ring as f32 * RING_GAP, RING_SECONDS);
            let reach = if is_calm { 1.0 - ring as f32 / 3.0 } else { ease::lerp(0.12, 1.0, life * (2.0 - life)) };
            canvas.faded(ease::hump(life.sqrt()) * 1.6, |canvas| {
                let (centre, radius) = (self.centre(view, ahead), ROAR_REACH * reach * view.scale);
                canvas.ring(centre, radius, 9.0 * view.size(), colour::GOLD_LIP.faded(0.8));
                canvas.ring(centre, radius, 4.5 * view.size(), colour::PAPER);
            });
        }
    }

    fn draw_dust(&self, canvas: &mut Canvas<'_>, Moment { view, now, ahead, .. }: Moment) {
        let (velocity, unit) = (view.turned(self.velocity()), self.scale() * view.scale);
        let heels = self.centre(view, ahead) + Vec2::Y * (self.puppet.rig().marks.middle - 12.0) * unit;
        let strength = ease::through(velocity.length(), DUSTY, 80.0);
        for puff in 0..3 {
            let life = (now * 3.5 + puff as f32 / 3.0 + self.animal.id as f32 * 0.37).fract();
            let at = heels - velocity * view.scale * (0.06 + life / 3.5) - Vec2::Y * 26.0 * life * unit;
            let place = Place::at(at).scaled(unit * (1.4 + 1.8 * life) * ease::out(life * 6.0)).turned(puff as f32);
            canvas.tinted(Art::Dust, place, colour::PAPER.faded(strength * (1.0 - life)));
        }
    }

    fn draw_snores(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        let from = self.on_head(self.puppet.rig().marks.crown, moment);
        let time =
            if moment.is_calm || self.is_frozen() { 0.2 } else { moment.now * 0.42 + self.animal.id as f32 * 0.29 };
        for snore in 0..3 {
            let life = (time + snore as f32 / 3.0).fract();
            let drift =
                vec2(self.facing.turned() * (16.0 + 14.0 * life + 3.0 * (life * 8.0).sin()), -8.0 - 30.0 * life);
            let place = Place::at(from + drift * moment.view.size()).scaled(moment.view.size() * (0.5 + 0.65 * life));
            canvas.tinted(Art::Snore, place.turned(-0.15), colour::WHITE.faded(ease::hump(life) * 2.5));
        }
    }

    /// Marks the odd one out of a mixed loop.
    fn draw_raspberry(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        let Moment { view, now, ahead, is_calm, .. } = moment;
        let shown = view.size() * self.mood_size(moment);
        let above = self.centre(view, ahead) + vec2(-14.0 * self.facing.side(), -48.0) * view.size();
        canvas.sprite(Art::OddMark, Place::at(above).scaled(shown));
        let wobble = if is_calm { 0.0 } else { 0.2 * (now * 40.0).sin() };
        let mouth = Place::at(self.on_head(self.puppet.rig().marks.mouth, moment)).turned(wobble);
        canvas.sprite(Art::Raspberry, mouth.stretched(self.facing.side() * shown, shown));
    }
}
