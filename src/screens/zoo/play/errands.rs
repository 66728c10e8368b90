//! Where the animals choose to go: to food, then to a finger, then to the toy, and otherwise for a stroll.

use super::Playpen;
use super::event::Deed;
use super::hand::Grip;
use super::resident::Footing;
use crate::input::STEP_SECONDS;
use glam::{Vec2, vec2};

/// Animals keep this far apart, across and in depth, and shuffle at up to this speed to do so.
const ELBOW_ROOM: Vec2 = vec2(185.0, 115.0);
const SHUFFLE: f32 = 170.0;
/// They come to a finger that has been down for this long, and stop this near it.
const BECKON_SECONDS: f32 = 0.25;
const BESIDE_FINGER: Vec2 = vec2(175.0, 30.0);

impl Playpen {
    pub(super) fn choose_errand(&mut self, index: usize) {
        let resident = &mut self.residents[index];
        let middle = resident.middle();
        let moving = self.hands.iter().filter(|hand| !hand.is_resting() && hand.grip != Grip::Carrying(index));
        let finger = moving.min_by(|a, b| a.at.distance(middle).total_cmp(&b.at.distance(middle)));
        (resident.watching, resident.is_begging) = (finger.map(|hand| hand.at), false);
        if resident.footing == Footing::Ground {
            resident.body.velocity = Vec2::ZERO;
        }
        if resident.is_free() {
            let is_hungry = resident.is_hungry();
            if (is_hungry && self.seek_food(index)) || self.seek_finger(index) || (is_hungry && self.seek_toy(index)) {
                self.residents[index].rest = self.residents[index].rest.max(1.5);
            } else {
                self.stroll(index);
            }
        }

        let resident = &mut self.residents[index];
        resident.is_hurrying &= resident.body.velocity != Vec2::ZERO;
        if resident.is_begging && resident.begged == 0.0 {
            self.events.deed(index, Deed::Begged);
        }
        resident.begged = if resident.is_begging { resident.begged + STEP_SECONDS } else { 0.0 };
    }

    /// Sends an animal to the nearest finger that is on the ground, and returns whether there is one.
    fn seek_finger(&mut self, index: usize) -> bool {
        let at = self.residents[index].body.at;
        let calling = self.hands.iter().filter(|hand| {
            // A finger that has just fed an animal, or is passing over one, is not calling the rest.
            let is_on_ground = self.residents.iter().all(|resident| resident.reach_to(hand.at) > 1.0);
            hand.grip == Grip::Nothing && hand.age > BECKON_SECONDS && !hand.is_resting() && is_on_ground
        });
        let Some(finger) = calling.map(|hand| hand.at).min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))) else {
            return false;
        };
        let rank = self.residents.iter().filter(|other| other.body.at.distance(finger) < at.distance(finger)).count();
        let resident = &mut self.residents[index];
        (resident.stroll, resident.watching) = (None, Some(finger));
        resident.go_near(finger + Vec2::Y * 70.0, BESIDE_FINGER + vec2(30.0, 55.0) * rank as f32, true, self.room);
        true
    }

    fn stroll(&mut self, index: usize) {
        self.residents[index].rest -= STEP_SECONDS;
        if self.residents[index].rest < 0.0 && !self.is_calm && self.dance.is_none() {
            (self.residents[index].stroll, self.residents[index].rest) =
                (self.quiet_place(index), self.dice.between(6.0, 12.0));
            if self.dice.pick(2 + self.residents.len()) == 0 {
                self.remember_toy();
            }
        }
        let resident = &mut self.residents[index];
        resident.stroll = resident.stroll.filter(|_| self.dance.is_none());
        if let Some(place) = resident.stroll {
            resident.stroll = (!resident.go_near(place, Vec2::ZERO, false, self.room)).then_some(place);
        } else if let Some(watched) = resident.watching {
            resident.face(watched);
        }
    }

    /// Returns the least crowded of a few places within a short walk.
    pub(super) fn quiet_place(&mut self, index: usize) -> Option<Vec2> {
        let at = self.residents[index].body.at;
        let places = [(); 5].map(|()| self.room.floor.nearest(at + self.dice.direction() * vec2(330.0, 220.0)));
        let taken = self
            .residents
            .iter()
            .map(|it| it.stroll.unwrap_or(it.body.at))
            .chain(self.toy.iter().map(|toy| toy.body.at));
        let space =
            |place: &Vec2| taken.clone().map(|other| ((other - *place) / ELBOW_ROOM).length()).fold(f32::MAX, f32::min);
        places.into_iter().max_by(|a, b| space(a).total_cmp(&space(b)))
    }

    /// Has an animal that is standing about make room for the others, and for the toy unless it wants that.
    pub(super) fn make_room(&mut self, index: usize) {
        let resident = &self.residents[index];
        if !resident.is_free() || resident.is_hurrying {
            return;
        }
        let others =
            self.residents.iter().enumerate().filter(|&(other, it)| other != index && it.footing == Footing::Ground);
        let toy = self.toy.iter().filter(|toy| toy.appeal == 0.0 || toy.turn != index).map(|toy| (0, toy.body.at));
        let push = others.map(|(other, it)| (other, it.body.at)).chain(toy).map(|(other, at)| {
            let apart = (resident.body.at - at) / ELBOW_ROOM;
            let tie_break = if other < index { Vec2::X } else { Vec2::NEG_X };
            apart.normalize_or(tie_break) * (1.0 - apart.length()).max(0.0)
        });
        // One that is on its way somewhere gives way too little to be stopped.
        let most = if resident.body.velocity == Vec2::ZERO { SHUFFLE } else { resident.body.velocity.length() / 2.0 };
        let push = (push.sum::<Vec2>() * 3.0 * SHUFFLE).clamp_length_max(most) * STEP_SECONDS;
        let body = &mut self.residents[index].body;
        body.at += self.room.floor.nearest(body.at + push) - self.room.floor.nearest(body.at);
    }
}
