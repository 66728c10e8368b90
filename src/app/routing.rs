//! Takes each touch to whatever owns its finger, and works the buttons by touch and by keys.

use super::host::ScreenHost;
use crate::input::{ControlId, FingerId, Key, Phase, Touch};
use crate::sound::Cue;
use crate::ui::{Control, Finger, Mark, Owner, Role};
use glam::Vec2;

/// How far outside a button a finger may land, and how far outside it the finger may lift, in layout units.
const LANDING_SLOP: f32 = 3.0;
const LIFTING_SLOP: f32 = 20.0;
/// How far a finger must go, in points, to be swiping and no longer tapping, on a screen that takes swipes.
const SWIPE_BEGINS: f32 = 14.0;
const REBOUND_STEPS: u32 = 14;

impl ScreenHost {
    /// Takes a touch, whose position is in points, to whatever owns its finger.
    pub fn touch(&mut self, Touch { finger, phase, at }: Touch) {
        let at = at / self.layout.zoom;
        match phase {
            Phase::Down => {
                // A platform that lost the last touch's end may use its id again.
                self.cancel(finger);
                self.land(finger, at);
            }
            Phase::Move => self.drag(finger, at),
            Phase::Up => self.lift(finger, at),
            Phase::Cancel => self.cancel(finger),
        }
        self.follow_request();
    }

    fn land(&mut self, finger: FingerId, at: Vec2) {
        self.focus = None;
        self.build_tree();
        let owner = match self.tree.buttons().find(|button| button.rect.grown(LANDING_SLOP).contains(at)) {
            _ if self.is_settling() => Owner::Waiting,
            Some(button) => Owner::Button(button.id),
            None => Owner::Screen,
        };
        if self.fingers.land(finger, at, owner) && owner == Owner::Screen {
            self.pass_on(finger, Phase::Down, at);
        }
    }

    fn drag(&mut self, id: FingerId, at: Vec2) {
        self.notice_swipe(id, at);
        let Some(finger) = self.fingers.get_mut(id) else { return };
        finger.at = at;
        if finger.owner == Owner::Screen {
            self.pass_on(id, Phase::Move, at);
        }
    }

    fn lift(&mut self, id: FingerId, at: Vec2) {
        self.notice_swipe(id, at);
        match self.fingers.remove(id).map(|finger| Finger { at, ..finger }) {
            Some(Finger { owner: Owner::Screen, .. }) => self.pass_on(id, Phase::Up, at),
            Some(finger) => {
                self.build_tree();
                let pressed = self.tree.buttons().find(|button| presses(&finger, button)).copied();
                if let Some(button) = pressed {
                    self.press(button);
                }
            }
            None => {}
        }
    }

    fn cancel(&mut self, id: FingerId) {
        if let Some(Finger { owner: Owner::Screen, at, .. }) = self.fingers.remove(id) {
            self.pass_on(id, Phase::Cancel, at);
        }
    }

    fn notice_swipe(&mut self, id: FingerId, at: Vec2) {
        let Some(finger) = self.fingers.get_mut(id).filter(|finger| matches!(finger.owner, Owner::Button(_))) else {
            return;
        };
        let landed = finger.landed;
        if self.stack.top().takes_swipes() && landed.distance(at) * self.layout.zoom >= SWIPE_BEGINS {
            finger.owner = Owner::Screen;
            self.pass_on(id, Phase::Down, landed);
        }
    }

    fn pass_on(&mut self, finger: FingerId, phase: Phase, at: Vec2) {
        self.update(|stack, cx| stack.top_mut().touch(Touch { finger, phase, at }, cx));
    }

    /// Cancels every touch and lets go of every key. The fingers do nothing more until they lift.
    pub fn disown_fingers(&mut self) {
        self.held_keys.clear();
        for index in 0..self.fingers.all().len() {
            let finger = self.fingers.hand_over(index, Owner::Nobody);
            if finger.owner == Owner::Screen {
                self.pass_on(finger.id, Phase::Cancel, finger.at);
            }
        }
    }

    /// Cancels every touch and forgets its finger. This is for when the platform may never report that they lifted.
    pub fn forget_fingers(&mut self) {
        self.disown_fingers();
        self.fingers.clear();
    }

    /// Hands the waiting fingers to the screen, so that one that came down a moment early starts its rope from
    /// where it is now.
    pub fn admit_waiting_fingers(&mut self) {
        for index in 0..self.fingers.all().len() {
            if self.fingers.all()[index].owner == Owner::Waiting {
                let finger = self.fingers.hand_over(index, Owner::Screen);
                self.pass_on(finger.id, Phase::Down, finger.at);
            }
        }
    }

    /// Drops a treat in the game in play. `at` is in points.
    pub fn treat(&mut self, at: Vec2) {
        if !self.is_settling() {
            self.update(|stack, cx| {
                if let Some(game) = stack.game_in_play_mut() {
                    game.treat(at / cx.layout.zoom, cx);
                }
            });
        }
    }

    pub fn key_up(&mut self, key: Key) {
        self.held_keys.retain(|&(held, _)| held != key);
    }

    pub fn key_down(&mut self, key: Key) {
        self.key_up(key);
        self.held_keys.push((key, 0));
        // Back is never dropped: it must pause a game that is only just opening.
        let is_back = matches!(key, Key::Back | Key::Escape);
        if (self.is_changing() && !(is_back && self.stack.game_in_view().is_some()))
            || self.update(|stack, cx| stack.top_mut().key(key, cx))
        {
            return self.follow_request();
        }
        match key {
            Key::Back | Key::Escape => self.update(|stack, cx| stack.top_mut().back(cx)),
            Key::Enter | Key::Space => {
                if let Some(button) = self.focused() {
                    self.press(button);
                }
            }
            Key::Left => self.move_focus(Vec2::NEG_X),
            Key::Right => self.move_focus(Vec2::X),
            Key::Up => self.move_focus(Vec2::NEG_Y),
            Key::Down => self.move_focus(Vec2::Y),
            Key::Letter(_) => {}
        }
        self.follow_request();
    }

    /// Returns the button that Enter would press.
    fn focused(&mut self) -> Option<Control> {
        self.build_tree();
        let chosen = self.focus.and_then(|id| self.tree.button(id));
        chosen.or(self.tree.buttons().find(|button| button.is_default)).copied()
    }

    fn move_focus(&mut self, direction: Vec2) {
        self.focus = match self.focused() {
            Some(from) => Some(self.tree.next_in_direction(from.rect, direction).unwrap_or(&from).id),
            None => self.tree.buttons().next().map(|button| button.id),
        };
    }

    fn press(&mut self, button: Control) {
        let cue = if let Role::Switch { on } = button.role { Cue::Switch { is_on: !on } } else { Cue::Press };
        self.update(|_, cx| cx.play(cue));
        self.rebounding = Some((button.id, REBOUND_STEPS));
        self.activate(button.id);
    }

    /// Returns the middle of a button in points, if it can be pressed now.
    pub fn middle_of(&mut self, id: ControlId) -> Option<Vec2> {
        self.build_tree();
        self.tree.button(id).map(|button| button.rect.centre() * self.layout.zoom)
    }

    pub fn mark(&self, control: &Control) -> Mark {
        let pressed = self.fingers.all().iter().any(|finger| presses(finger, control));
        let steps = self.rebounding.filter(|&(id, _)| id == control.id).map_or(0, |(_, steps)| steps);
        let focused = self.focus == Some(control.id) && control.can_be_pressed();
        Mark { pressed, focused, rebound: steps as f32 / REBOUND_STEPS as f32 }
    }
}

fn presses(finger: &Finger, button: &Control) -> bool {
    finger.owner == Owner::Button(button.id) && button.rect.grown(LIFTING_SLOP).contains(finger.at)
}
