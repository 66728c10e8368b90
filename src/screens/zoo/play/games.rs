//! How the animals play with their toy.

use super::Playpen;
use super::event::PenEvent;
use super::hand::Grip;
use super::resident::Footing;
use super::toy::ToyKind;
use crate::content::Move;
use crate::input::STEP_SECONDS;
use glam::{Vec2, vec2};

/// How long the animals want a toy that a finger has touched, and how long a ride on one lasts.
const APPEAL_SECONDS: f32 = 7.0;
const RIDE_SECONDS: f32 = 4.5;
/// An animal that is put down this near the toy plays with it.
const NEAR: Vec2 = vec2(130.0, 95.0);
const RIDERS_GRAVITY: f32 = 2600.0;
const SKATING_SPEED: f32 = 300.0;

impl Playpen {
    /// Sets the toy going as a finger at `from` would, or with no finger one that sends it toward the middle.
    pub fn prod_toy(&mut self, from: Option<Vec2>) {
        let Some(toy) = &mut self.toy else { return };
        let inward = self.room.inward(toy.body.at);
        let way = from.map(|from| toy.middle().x - from.x).filter(|away| away.abs() > 15.0).unwrap_or(inward);
        toy.set_going(from.unwrap_or(toy.middle()), way, &mut self.dice, &mut self.events);
        (toy.appeal, toy.ride) = (APPEAL_SECONDS, RIDE_SECONDS);
    }

    /// Has the animals think of the toy by themselves.
    pub(super) fn remember_toy(&mut self) {
        self.toy.iter_mut().for_each(|toy| toy.appeal = toy.appeal.max(APPEAL_SECONDS / 2.0));
    }

    /// Sends an animal to the toy, and returns whether it is its turn.
    pub(super) fn seek_toy(&mut self, index: usize) -> bool {
        let is_ridden = self.residents.iter().any(|resident| resident.footing == Footing::Toy);
        let Some(toy) = self.toy.as_mut().filter(|toy| toy.appeal > 0.0) else { return false };
        let resident = &mut self.residents[index];
        resident.watching = Some(toy.middle());
        if toy.turn != index || is_ridden {
            return false;
        }
        // It does not give up on the way, however slow it is.
        toy.appeal = toy.appeal.max(0.1);
        let gap = resident.mouth_from_feet().x + if toy.kind == ToyKind::Balloon { 0.0 } else { toy.kind.footprint() };
        if resident.go_near(toy.body.at, vec2(gap, 14.0), true, self.room) && toy.body.height < 70.0 {
            match toy.kind.seat() {
                Some(_) => self.mount(index),
                None => resident.begin(Move::Play),
            }
        }
        true
    }

    fn mount(&mut self, index: usize) {
        (0..self.residents.len()).for_each(|rider| self.dismount(rider));
        let Some(toy) = &mut self.toy else { return };
        let resident = &mut self.residents[index];
        (resident.footing, resident.body.rise, toy.ride) = (Footing::Toy, 620.0, RIDE_SECONDS);
        toy.note_play(&mut self.events);
    }

    fn dismount(&mut self, index: usize) {
        let resident = &mut self.residents[index];
        if resident.footing == Footing::Toy {
            resident.way = self.room.inward(resident.body.at);
            (resident.footing, resident.was_dropped) = (Footing::Air, false);
            (resident.body.velocity, resident.body.rise) = (vec2(resident.way * 330.0, 50.0), 650.0);
        }
    }

    pub(super) fn step_toy(&mut self) {
        let Some(toy) = &mut self.toy else { return };
        let holder = self.hands.iter().find(|hand| hand.grip == Grip::Toy && hand.has_dragged());
        toy.step(holder.map(|hand| hand.at), self.room, &mut self.dice, &mut self.events);
        toy.appeal = (toy.appeal - STEP_SECONDS).max(0.0);
        toy.ride -= STEP_SECONDS;
        let player = &self.residents[toy.turn];
        let is_playing = player.act.is_some_and(|act| act.clip == Move::Play);
        if !is_playing && (!player.is_free() || !player.is_hungry()) {
            toy.turn = (toy.turn + 1) % self.residents.len();
        }
        (0..self.residents.len()).for_each(|index| self.play_with_toy(index));
    }

    fn play_with_toy(&mut self, index: usize) {
        let count = self.residents.len();
        let (Some(toy), resident) = (&mut self.toy, &mut self.residents[index]) else { return };
        let is_near = ((resident.body.at - toy.body.at) / NEAR).length() < 1.0;
        match (resident.footing, resident.act) {
            (Footing::Air, _) if resident.was_dropped && is_near => match toy.kind.seat() {
                Some(seat) if resident.body.height < seat + 20.0 => self.mount(index),
                Some(_) => {}
                None => (toy.appeal, toy.turn) = (APPEAL_SECONDS, index),
            },
            (Footing::Toy, _) => self.ride(index),
            (Footing::Ground, Some(act)) if act.clip == Move::Play => {
                if toy.kind.beats().iter().any(|&beat| act.has_just_passed(beat)) {
                    let from = if toy.kind == ToyKind::Bubbles {
                        resident.mouth() + vec2(55.0 * resident.way, -75.0)
                    } else {
                        toy.middle()
                    };
                    toy.set_going(from, resident.way, &mut self.dice, &mut self.events);
                    toy.note_play(&mut self.events);
                }
                if act.has_just_passed(0.9) {
                    toy.turn = (index + 1) % count;
                }
            }
            _ => {}
        }
    }

    fn ride(&mut self, index: usize) {
        let (Some(toy), resident) = (&mut self.toy, &mut self.residents[index]) else { return };
        let (body, seat) = (&mut resident.body, toy.body.height + toy.kind.seat().unwrap_or(0.0));
        body.at += (toy.body.at - body.at) * 0.1 + toy.body.velocity * STEP_SECONDS * 0.9;
        body.rise -= RIDERS_GRAVITY * STEP_SECONDS;
        body.height = (body.height + body.rise * STEP_SECONDS).min(body.at.y - self.room.air.min.y).max(0.0);
        if body.height > seat || body.rise > 0.0 {
            return;
        }
        (body.height, body.rise) = (seat, 0.0);
        if toy.ride <= 0.0 {
            self.dismount(index);
        } else if toy.kind == ToyKind::Trampoline {
            // A finger's prod since the last bounce makes this one higher.
            body.rise = if toy.ride > RIDE_SECONDS - 0.9 && !self.is_calm { 1350.0 } else { 950.0 };
            toy.vigour = 1.0;
            self.events.push(PenEvent::ToyPlayed(toy.middle()));
        } else {
            if toy.body.velocity.x.abs() > 20.0 {
                resident.way = toy.body.velocity.x.signum();
            }
            toy.body.velocity.x = resident.way * toy.body.velocity.x.abs().max(SKATING_SPEED);
        }
    }
}
