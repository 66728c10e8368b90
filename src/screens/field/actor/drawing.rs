//! Draws an actor: as it lands, stands or runs home, wrapped in rope, under leaves or in ice.

use super::{ART_SCALE, Actor};
use crate::anim::ease;
use crate::content::{Rig, Trial, content};
use crate::input::STEP_SECONDS;
use crate::lasso::Mark;
use crate::paint::{Art, Canvas, Place, Ribbon, arc, colour};
use crate::screens::field::scenery::Sunlight;
use crate::screens::field::view::View;
use crate::screens::field::{Moment, frost, scenery};
use crate::screens::puppet::{self, Tinting};
use glam::{Affine2, Vec2, vec2};

/// The height at which the top of a head stays while it hides in leaves, in the art's units.
const PEEKS_AT: f32 = 84.0;
const FROST: colour::Colour = colour::hex(0xD2ECFF);

impl Actor {
    /// Returns its centre on screen, blended between the last two steps.
    pub fn centre(&self, view: View, ahead: f32) -> Vec2 {
        view.to_screen(self.animal.at + self.velocity() * (ahead - STEP_SECONDS))
    }

    /// Returns how far down the screen its feet are.
    pub fn depth(&self, view: View, now: f32) -> f32 {
        self.stride(view, now).map_or_else(|| self.standing(view, STEP_SECONDS), |stride| stride.ground).y
    }

    /// Returns its centre on screen or, for an animal larger than most, four points round that which stand for its
    /// extra size.
    pub fn girth(&self, Moment { view, ahead, .. }: Moment) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let (centre, extra) = (self.centre(view, ahead), (self.scale() - ART_SCALE) * 100.0 * view.scale);
        let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().take(if extra > 0.0 { 4 } else { 1 });
        ways.map(move |way| centre + way * extra)
    }

    /// Returns the point of the ground under it, on screen, where the rules have it.
    pub fn standing(&self, view: View, ahead: f32) -> Vec2 {
        self.centre(view, ahead) + Vec2::Y * self.puppet.rig().marks.middle * self.scale() * view.scale
    }

    /// Returns the point of the ground under it, its height above that and its size, as it lands, stands or leaves.
    pub fn flight(&self, Moment { view, now, ahead, is_calm, .. }: Moment) -> (Vec2, f32, f32) {
        if let Some(stride) = self.stride(view, now) {
            return (stride.ground, stride.height * view.size(), 1.0);
        }
        let ground = self.standing(view, ahead);
        let falling = (self.animal.landing as f32 * STEP_SECONDS - ahead).max(0.0) / content().tuning.landing_seconds;
        if is_calm {
            return (ground, 0.0, 1.0 - falling);
        }
        let height = falling * (2.0 - falling) * 70.0 + self.hop_height(now);
        (ground, height * view.size(), ease::out((1.0 - falling) * 1.6))
    }

    /// Returns the place of its feet, scaled for the art's units and facing right.
    fn feet(&self, moment: Moment) -> Place {
        let (ground, height, size) = self.flight(moment);
        Place::at(ground - Vec2::Y * height).scaled(self.scale() * moment.view.scale * size)
    }

    /// Returns where a point of its head's drawing is on screen.
    pub(super) fn on_head(&self, mark: Vec2, moment: Moment) -> Vec2 {
        let from_feet =
            self.puppet.frame_of(self.puppet.rig().head, self.ahead(moment)).transform_point2(mark) + self.sunk();
        let from_feet = self.facing.stance(moment.is_calm).transform_point2(from_feet);
        self.flight(moment).0 + from_feet * self.scale() * moment.view.scale
    }

    fn ahead(&self, moment: Moment) -> f32 {
        if self.is_frozen() { 0.0 } else { moment.ahead }
    }

    /// Returns how far it has moved to bring its ears to the top of its heap of leaves.
    fn sunk(&self) -> Vec2 {
        (Rig::GROUND - Vec2::Y * PEEKS_AT - self.puppet.rig().marks.crown) * ease::smooth(self.hidden)
    }

    pub fn draw_shadow(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        let (ground, height, size) = self.flight(moment);
        let scale = self.scale() * moment.view.scale * size / (1.0 + height / 120.0);
        puppet::shadow(canvas, Place::at(ground).stretched(self.facing.side() * scale, scale));
    }

    /// Draws the shadow that a low sun stretches out from it. An animal that is hiding does not give itself away.
    pub fn draw_long_shadow(&self, canvas: &mut Canvas<'_>, sunlight: Sunlight, moment: Moment) {
        let Some((cast, shade)) = sunlight.shadow() else { return };
        let (ground, height, size) = self.flight(moment);
        let standing = Place::at(Vec2::NEG_Y * height).scaled(self.scale() * moment.view.scale * size);
        let half = (Rig::GROUND.y - self.puppet.rig().marks.crown.y) / 2.0 + 36.0;
        canvas.within(Affine2::from_translation(ground) * cast * Affine2::from(standing), |canvas| {
            let middle = vec2(-9.0 * self.facing.turned(), 14.0 - half);
            canvas.ellipse(middle, vec2(54.0, half), shade.faded(1.0 - self.hidden));
        });
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        let Moment { now, is_calm, .. } = moment;
        let squash = if is_calm { 1.0 } else { 1.0 - 0.12 * ease::hump((now - self.landed - STEP_SECONDS) / 0.2) };
        let tinting =
            Tinting { tint: colour::WHITE.mixed(FROST, self.frost), body: 1.0 - ease::through(self.hidden, 0.3, 0.3) };
        let feet = self.feet(moment);
        frost::draw_crystals(canvas, Art::IceBehind, feet, self.frost, is_calm);
        let squash = squash * (1.0 - 0.12 * self.crouch(now).map_or(0.0, |gone| ease::out(gone * 2.5)));
        let posed = feet.stretched(1.0 / squash, squash).turned(self.lean(moment));
        canvas.within(Affine2::from(posed) * self.facing.stance(is_calm), |canvas| {
            self.puppet.draw_as(canvas, Place::at(self.sunk()), self.ahead(moment), tinting);
            let slipped = self.leaves.map_or(0.0, |leaves| ease::through(now, leaves, 0.15));
            canvas.faded(tinting.body - slipped, |canvas| self.draw_wraps(canvas, now));
            self.draw_dress(canvas, self.ahead(moment), tinting.body);
        });
        if self.hidden > 0.0 {
            let rustle =
                if is_calm { 0.0 } else { 0.05 * (now * 22.0).sin() * (self.velocity().length() / 80.0).min(1.0) };
            let heap = feet.stretched(0.8 * ease::out(self.hidden * 1.5), 0.8 * ease::out(self.hidden));
            scenery::draw_leaf_tuft(canvas, heap.turned(rustle));
        }
        frost::draw_crystals(canvas, Art::IceInFront, feet, self.frost, is_calm);
    }

    /// Draws a turn of rope round its belly for each loop so far. The newest is pulled tight as it appears.
    fn draw_wraps(&self, canvas: &mut Canvas<'_>, now: f32) {
        let worn = match self.animal.mark {
            Mark::Boss(trial) if trial != Trial::Coil => 0,
            Mark::Boss(_) => self.animal.wraps,
            _ => self.animal.wraps.min(self.animal.species.get().wraps),
        };
        let Some(body) = (worn > 0).then(|| self.puppet.rig().bone("body")).flatten() else { return };
        let belly = self.bounds_of(body).moved(-Rig::GROUND);
        for wrap in 0..worn {
            let slack = if wrap + 1 == self.animal.wraps { 1.0 - ease::out((now - self.wrapped) / 0.25) } else { 0.0 };
            let radii = vec2(belly.width() / 2.0 + 1.0 - 2.0 * wrap as f32, 15.0) * (1.0 + 0.7 * slack);
            let place =
                Place::at(belly.at(0.5, 0.4) + Vec2::Y * 13.0 * wrap as f32).turned(0.08 - 0.12 * (wrap % 2) as f32);
            canvas.within(place, |canvas| {
                canvas.rope(arc(Vec2::ZERO, radii, 0.24, 0.76, 12), Ribbon::plain(15.0));
                canvas.sprite(Art::Coil, Place::at(vec2(22.0 * wrap as f32 - 24.0, radii.y - 1.0)).scaled(1.7));
            });
        }
    }
}
