//! The dials and counts that go about with an actor, and the room that it needs for itself.

use super::Actor;
use crate::anim::ease;
use crate::content::{Rig, Role};
use crate::geometry::Rect;
use crate::lasso::{HerdState, Mark};
use crate::paint::{Art, Dial, Place, colour};
use crate::screens::field::board::{Board, Claim};
use crate::screens::field::{Moment, signs};
use glam::{Vec2, vec2};

/// Half an animal's width, and how far its ears or its hat reach above its crown, in the art's units.
const HALF_WIDTH: f32 = 108.0;
const EARS: f32 = 62.0;
/// Words make way for where an animal will be in this many seconds.
const FORESIGHT_SECONDS: f32 = 0.4;
const TELL_RADIUS: f32 = 16.5;
const PIP_PITCH: f32 = 18.0;

impl Actor {
    /// Whether it is there to be roped, or is on its way down.
    pub fn is_at_large(&self) -> bool {
        self.animal.knot.is_none()
    }

    /// Returns the box on screen that it fills, and soon will as it walks or lands.
    pub fn room(&self, Moment { view, ahead, .. }: Moment) -> Rect {
        let (marks, unit) = (&self.puppet.rig().marks, self.scale() * view.scale);
        let feet = self.centre(view, ahead) + Vec2::Y * marks.middle * unit;
        let is_dressed = self.animal.regular.is_some() || self.animal.mark != Mark::None || self.part.is_guard;
        let height = Rig::GROUND.y - marks.crown.y + if is_dressed { 1.5 * EARS } else { EARS };
        let fall = if self.animal.landing > 0 { 50.0 * view.size() } else { 0.0 };
        let room = Rect {
            min: feet - vec2(HALF_WIDTH * unit, height * unit + fall),
            max: feet + vec2(HALF_WIDTH, 8.0) * unit,
        };
        room.joined(room.moved(view.turned(self.velocity()) * view.scale * FORESIGHT_SECONDS))
    }

    /// Returns a point above its back.
    pub fn overhead(&self, Moment { view, ahead, .. }: Moment) -> Vec2 {
        view.field
            .nearest(self.centre(view, ahead) - vec2(84.0 * self.facing.turned(), 104.0) * self.scale() * view.scale)
    }

    pub fn post_dials(&self, board: &mut Board<'_, '_>) {
        let (moment, size) = (board.moment, board.moment.view.size());
        if self.part.is_performing() && !self.is_taunting() {
            self.post_tell(board);
        }
        if let Some(gone) = self.animal.snack.dial().filter(|_| self.leaves.is_none()) {
            let wish = vec2(self.centre(moment.view, moment.ahead).x, self.room(moment).min.y - 18.0 * size);
            board.post(Claim::dial(("pinch dial", self.animal.id), wish, signs::BADGE_RADIUS * size), |canvas, _| {
                signs::draw_badge(canvas, Art::SnackCake, Place::at(Vec2::ZERO).scaled(size), Some(gone));
            });
        }
        let wraps = self.animal.species.get().wraps;
        if wraps > 0 && self.animal.is_loose() && !self.animal.is_boss() {
            self.post_pips(board, self.animal.wraps, wraps + 1);
        }
    }

    /// Posts the dial that fills through a tell, and empties while a hazard cuts rope.
    fn post_tell(&self, board: &mut Board<'_, '_>) {
        let (moment, size) = (board.moment, board.moment.view.size());
        let (gone, age) = (self.part.share_gone(moment.ahead), self.part.seconds_gone(moment.ahead));
        let (dial, swell) = match self.part.state {
            HerdState::Telling => (Dial::CLOCKWISE, if moment.is_calm { 1.0 } else { ease::pop(age / 0.2) }),
            _ if self.part.is_dangerous => (Dial::CLOCKWISE.reversed(), 1.0),
            _ => return,
        };
        let tint = if self.animal.role() == Role::Hazard { colour::COMBO } else { colour::GOLD_LIP };
        let claim = Claim::dial(("tell dial", self.animal.id), self.overhead(moment), TELL_RADIUS * size);
        board.post(claim.swollen(swell), |canvas, _| {
            let place = Place::at(Vec2::ZERO).scaled(size);
            canvas.sprite(Art::TellBadge, place);
            canvas.dial(Art::TellRing, place, dial.tinted(tint), gone);
        });
    }

    /// Posts a pip for each loop that the animal takes to catch, with a tick on those that are done.
    pub fn post_pips(&self, board: &mut Board<'_, '_>, done: u32, loops: u32) {
        let Moment { view, now, ahead, is_calm, .. } = board.moment;
        let below = (self.puppet.rig().marks.middle * self.scale() + 30.0) * view.scale;
        let bounds = Rect::around(Vec2::ZERO, (vec2(loops as f32, 1.0) * PIP_PITCH + 4.0) * view.size());
        let claim = Claim::dial(("pips", self.animal.id), self.centre(view, ahead) + Vec2::Y * below, 0.0);
        board.post(Claim { bounds, ..claim }, |canvas, _| {
            for pip in 0..loops {
                let across = PIP_PITCH * (pip as f32 - (loops - 1) as f32 / 2.0);
                let place = Place::at(Vec2::X * across * view.size()).scaled(view.size());
                canvas.sprite(Art::PipEmpty, place);
                if pip < done {
                    let size = if pip + 1 == done && !is_calm { ease::pop((now - self.wrapped) / 0.3) } else { 1.0 };
                    canvas.sprite(Art::PipRoped, place.scaled(size));
                }
            }
        });
    }
}
