//! Takes each touch to whatever owns its finger, by what `hands` knows of that finger.

use super::hands::{Finger, MeantFor, Owner, TAPPING_FINGER};
use super::host::ScreenHost;
use crate::input::{FingerId, Phase, Touch};
use crate::screens::Follows;
use crate::ui::Control;
use glam::Vec2;

/// How far outside a button a finger may lift, and how far a swipe that began on it must leave it, in layout units.
const LIFTING_SLOP: f32 = 20.0;
const LEAVING_SLOP: f32 = 8.0;

impl ScreenHost {
    /// Takes a touch, whose position is in points, to whatever owns its finger.
    pub fn touch(&mut self, Touch { finger: contact, phase, at }: Touch) {
        match (phase, self.hands.index_of(contact)) {
            (Phase::Down, known) => {
                // A platform that lost the last touch's end may use its id again.
                known.into_iter().for_each(|index| self.remove(index));
                match self.hands.returning(at).filter(|_| contact != TAPPING_FINGER) {
                    Some(index) => self.rejoin(index, contact, at),
                    None => self.land(contact, at),
                }
            }
            (Phase::Move, Some(index)) => self.drag(index, at, Phase::Move),
            (Phase::Up, Some(index)) => self.lift(index, at),
            (Phase::Cancel, Some(index)) => self.remove(index),
            (_, None) => {}
        }
        self.follow_request();
    }

    fn land(&mut self, contact: FingerId, at: Vec2) {
        // A lifted finger is not coming back if the platform has given its id to another, or if its room is needed.
        let (now, is_full) = (self.hands.now, self.hands.fingers.is_full());
        self.remove_where(|old| old.lifted.is_some_and(|lifted| is_full || old.contact == contact || lifted == now));
        self.hands.landings += 1;
        if self.hands.fingers.try_push(Finger::new(self.hands.landings, contact, at, now)).is_err() {
            return;
        }
        self.focus = None;
        let index = self.hands.fingers.len() - 1;
        self.hands.fingers[index].is_on_ended_game = self.is_game_over();
        let is_left_over = contact != TAPPING_FINGER && self.hands.leftovers.land(at, now);
        match self.button_at(at).filter(|_| !is_left_over) {
            _ if self.is_settling() => self.hands.fingers[index].owner = Owner::Waiting,
            Some(button) => self.hands.fingers[index].owner = Owner::Button(button),
            None => self.hand_to_screen(index),
        }
    }

    fn rejoin(&mut self, index: usize, contact: FingerId, at: Vec2) {
        let finger = &mut self.hands.fingers[index];
        (finger.contact, finger.lifted) = (contact, None);
        finger.move_to(at, self.hands.now);
        if finger.owner == Owner::Screen {
            let touch = Touch { finger: finger.id, phase: Phase::Down, at: at / self.layout.zoom };
            self.update(|stack, cx| stack.top_mut().rejoin(touch, cx));
        }
    }

    /// Moves a finger, and tells its owner. `phase` is a move or a lift.
    fn drag(&mut self, index: usize, at: Vec2, phase: Phase) {
        self.hands.fingers[index].move_to(at, self.hands.now);
        let finger = self.hands.fingers[index];
        match finger.owner {
            Owner::Button(_) if finger.has_swiped() => self.slide_on_button(index),
            Owner::Benched if finger.is_swiping(self.hands.now) && !self.is_settling() => self.hand_to_screen(index),
            _ => {}
        }
        if self.hands.fingers[index].owner == Owner::Screen {
            self.pass_on(finger.id, phase, at);
        }
    }

    /// Takes a finger away from its button once it is plainly swiping or drawing.
    fn slide_on_button(&mut self, index: usize) {
        let finger = self.hands.fingers[index];
        let Some(button) = self.button_of(&finger) else { return };
        let has_left = !button.rect.grown(LEAVING_SLOP).contains(finger.at() / self.layout.zoom);
        if button.needs_steady_tap || (has_left && self.stack.top().takes_swipes()) {
            self.hands.fingers[index].set_off = finger.landed;
            self.hand_to_screen(index);
        } else if finger.has_wandered() {
            self.hands.fingers[index].owner = Owner::Nobody;
        }
    }

    fn lift(&mut self, index: usize, at: Vec2) {
        self.drag(index, at, Phase::Up);
        self.hands.fingers[index].lifted = Some(self.hands.now);
        let finger = self.hands.fingers[index];
        if finger.contact != TAPPING_FINGER {
            let meant_for = match finger.owner {
                _ if finger.is_on_ended_game || self.is_game_over() => MeantFor::EndedGame,
                Owner::Nobody => MeantFor::LastScreen,
                _ => MeantFor::ThisScreen,
            };
            self.hands.leftovers.lift(at, self.hands.now, meant_for);
        }
        let pressed = self.button_of(&finger).filter(|button| self.presses(&finger, button));
        if pressed.is_some() {
            // If this lift was only a dropout, the finger must not press again.
            self.hands.fingers[index].owner = Owner::Nobody;
        }
        if finger.contact == TAPPING_FINGER {
            self.remove(index);
        }
        pressed.into_iter().for_each(|button| self.press(button));
    }

    /// Hands a finger to the screen, as if it had landed where its movement began. On a screen that follows one
    /// finger, it may be benched instead.
    fn hand_to_screen(&mut self, index: usize) {
        let (finger, now) = (self.hands.fingers[index], self.hands.now);
        let lead = self.hands.fingers.iter().position(|other| other.owner == Owner::Screen);
        if let Some(lead) = lead.filter(|_| self.stack.top().follows() == Follows::OneFinger) {
            if !self.hands.fingers[lead].gives_way_to(&finger, now) {
                self.hands.fingers[index].owner = Owner::Benched;
                return;
            }
            // A finger that is part way through a swipe gets no second one, or taking the first back would be a swipe.
            self.hand_over(lead, if self.hands.fingers[lead].has_swiped() { Owner::Nobody } else { Owner::Benched });
        }
        self.hands.fingers[index].owner = Owner::Screen;
        self.pass_on(finger.id, Phase::Down, finger.set_off);
    }

    fn is_game_over(&self) -> bool {
        self.stack.game_in_play().is_some_and(|game| game.is_settling())
    }

    fn button_of(&mut self, finger: &Finger) -> Option<Control> {
        let Owner::Button(id) = finger.owner else { return None };
        self.build_tree();
        self.tree.button(id).copied()
    }

    fn presses(&self, finger: &Finger, button: &Control) -> bool {
        let is_over = button.rect.grown(LIFTING_SLOP).contains(finger.at() / self.layout.zoom);
        finger.owner == Owner::Button(button.id) && is_over
    }

    pub fn is_held_down(&self, button: &Control) -> bool {
        self.hands.fingers.iter().any(|finger| finger.is_down() && self.presses(finger, button))
    }

    fn pass_on(&mut self, finger: FingerId, phase: Phase, at: Vec2) {
        self.update(|stack, cx| stack.top_mut().touch(Touch { finger, phase, at: at / cx.layout.zoom }, cx));
    }

    /// Gives a finger a new owner. If the screen had it, a touch is cancelled and a lift becomes final.
    fn hand_over(&mut self, index: usize, owner: Owner) {
        let finger = self.hands.fingers[index];
        self.hands.fingers[index].owner = owner;
        match finger.owner {
            Owner::Screen if finger.is_down() => self.pass_on(finger.id, Phase::Cancel, finger.at()),
            Owner::Screen => self.update(|stack, cx| stack.top_mut().let_go(finger.id, cx)),
            _ => {}
        }
    }

    fn remove(&mut self, index: usize) {
        self.hand_over(index, Owner::Nobody);
        self.hands.fingers.remove(index);
    }

    fn remove_where(&mut self, is_done: impl Fn(&Finger) -> bool) {
        while let Some(index) = self.hands.fingers.iter().position(&is_done) {
            self.remove(index);
        }
    }

    /// Makes each lift final once it has lasted for longer than a dropout.
    pub fn let_go_of_lifted_fingers(&mut self) {
        let now = self.hands.now;
        self.remove_where(|finger| finger.is_gone(now));
    }

    /// Ends every touch and lets go of every key, because what was under them has changed. The fingers do nothing
    /// more until they lift.
    pub fn disown_fingers(&mut self) {
        self.held_keys.clear();
        self.hands.leftovers.change_screen(self.hands.now);
        (0..self.hands.fingers.len()).for_each(|index| self.hand_over(index, Owner::Nobody));
    }

    /// Ends the touches of a screen that is going, and leaves those that are waiting for the next.
    pub fn disown_all_but_waiting_fingers(&mut self) {
        for index in 0..self.hands.fingers.len() {
            if self.hands.fingers[index].owner != Owner::Waiting {
                self.hand_over(index, Owner::Nobody);
            }
        }
    }

    /// Ends every touch and forgets its finger. This is for when the platform may never report that they lifted.
    pub fn forget_fingers(&mut self) {
        self.disown_fingers();
        self.hands.fingers.clear();
        self.hands.forget_leftovers();
    }

    /// Hands the waiting fingers to the screen, so that one that came down a moment early starts its rope from
    /// where it is now.
    pub fn admit_waiting_fingers(&mut self) {
        for index in 0..self.hands.fingers.len() {
            let finger = &mut self.hands.fingers[index];
            if finger.owner == Owner::Waiting && finger.is_down() {
                finger.set_off = finger.at();
                self.hand_to_screen(index);
            }
        }
    }
}
