//! The gloves that are at work in a pen, and when the ghost shows an idle player something new.

use super::glove::{Gesture, Glove};
use super::play::{Footing, MAX_GLOVES, Playpen};
use crate::input::{FingerId, STEP_SECONDS};
use crate::paint::Canvas;
use arrayvec::ArrayVec;
use glam::Vec2;

/// How long a player is idle before the ghost comes, and how long once it has shown everything in turn.
const PATIENCE: f32 = 5.0;
const LONG_PATIENCE: f32 = 25.0;
/// A pen that nobody has touched for this long has been put down.
const ABANDONED: f32 = 45.0;

#[derive(Default)]
pub struct Helpers {
    gloves: ArrayVec<Glove, MAX_GLOVES>,
    /// The finger of the glove that nobody asked for.
    ghost: Option<FingerId>,
    /// Whether the player has done each gesture in this pen, so that it need not be shown.
    tried: [bool; Gesture::ALL.len()],
    idle: f32,
    /// The seconds since the player last did anything, whatever the ghost has done.
    unattended: f32,
    showings: usize,
    /// How many gloves have landed, which names the next. The app counts real fingers up from the other end.
    landings: FingerId,
    next_resident: usize,
}

impl Helpers {
    pub fn ghost(&self) -> Option<Gesture> {
        self.gloves.iter().find(|glove| Some(glove.finger) == self.ghost).map(|glove| glove.gesture)
    }

    pub fn is_abandoned(&self) -> bool {
        self.unattended > ABANDONED
    }

    /// Notes that a gesture has been done, unless the ghost did it.
    pub fn note(&mut self, gesture: Gesture) {
        self.tried[gesture as usize] |= self.ghost().is_none();
    }

    /// Sends the ghost away, because the player has done something.
    pub fn wake(&mut self, pen: &mut Playpen) {
        (self.idle, self.unattended) = (0.0, 0.0);
        if let Some(ghost) = self.ghost.take() {
            pen.let_go(ghost);
            self.gloves.retain(|glove| glove.finger != ghost);
        }
    }

    pub fn dismiss(&mut self, pen: &mut Playpen) {
        self.gloves.drain(..).for_each(|glove| pen.let_go(glove.finger));
    }

    /// Returns the animal whose turn it is, passing over any that are off the ground or have a glove already.
    pub fn next_resident(&mut self, pen: &Playpen) -> usize {
        let count = pen.residents.len();
        let is_free = |&index: &usize| {
            pen.residents[index].footing == Footing::Ground && self.gloves.iter().all(|glove| glove.resident != index)
        };
        let chosen = (0..count)
            .map(|later| (self.next_resident + later) % count)
            .find(is_free)
            .unwrap_or(self.next_resident % count);
        self.next_resident = chosen + 1;
        chosen
    }

    /// Has a glove do a gesture. `button` is where that gesture's button is.
    pub fn start(&mut self, gesture: Gesture, button: Vec2, pen: &mut Playpen) -> FingerId {
        let resident = self.next_resident(pen);
        // A new glove takes over from one that has the same animal, or else from the oldest if there is no room.
        let relieved = self.gloves.iter().position(|glove| glove.resident == resident);
        if let Some(index) = relieved.or(self.gloves.is_full().then_some(0)) {
            pen.let_go(self.gloves.remove(index).finger);
        }
        self.landings += 1;
        let finger = FingerId::MAX - self.landings;
        self.gloves.push(Glove::land(gesture, finger, resident, button, pen));
        finger
    }

    /// Takes a step. `button` gives the place of a gesture's button.
    pub fn step(&mut self, pen: &mut Playpen, button: impl Fn(Gesture) -> Vec2) {
        self.gloves.retain(|glove| glove.step(pen));
        let is_busy = pen.is_handled() || pen.dance.is_some() || !self.gloves.is_empty();
        self.idle = if is_busy { 0.0 } else { self.idle + STEP_SECONDS };
        self.unattended = if is_busy && self.ghost().is_none() { 0.0 } else { self.unattended + STEP_SECONDS };
        if self.idle > if self.showings < Gesture::ALL.len() { PATIENCE } else { LONG_PATIENCE } {
            let mut in_turn =
                Gesture::ALL.into_iter().cycle().skip(self.showings % Gesture::ALL.len()).take(Gesture::ALL.len());
            if let Some(skipped) = in_turn.position(|gesture| !self.tried[gesture as usize]) {
                let gesture = Gesture::ALL[(self.showings + skipped) % Gesture::ALL.len()];
                self.showings += skipped + 1;
                self.ghost = Some(self.start(gesture, button(gesture), pen));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, scale: f32) {
        self.gloves.iter().for_each(|glove| glove.draw(canvas, scale));
    }
}
