//! The fingers that are down. Whatever one lands on owns it until it lifts.

use crate::input::{ControlId, FingerId, MAX_FINGERS};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Screen,
    Button(ControlId),
    /// The finger landed while play was about to begin, and goes to the screen when play does.
    Waiting,
    /// What the finger landed on has gone.
    Nobody,
}

#[derive(Clone, Copy, Debug)]
pub struct Finger {
    pub id: FingerId,
    pub owner: Owner,
    pub landed: Vec2,
    pub at: Vec2,
}

#[derive(Debug)]
pub struct Fingers {
    down: Vec<Finger>,
}

impl Default for Fingers {
    fn default() -> Self {
        Self { down: Vec::with_capacity(MAX_FINGERS) }
    }
}

impl Fingers {
    /// Returns the fingers, in the order that they landed.
    pub fn all(&self) -> &[Finger] {
        &self.down
    }

    /// Adds a finger that has come down, and returns whether there was room for it.
    pub fn land(&mut self, id: FingerId, at: Vec2, owner: Owner) -> bool {
        let has_room = self.down.len() < MAX_FINGERS;
        if has_room {
            self.down.push(Finger { id, owner, landed: at, at });
        }
        has_room
    }

    pub fn get_mut(&mut self, id: FingerId) -> Option<&mut Finger> {
        self.down.iter_mut().find(|finger| finger.id == id)
    }

    pub fn remove(&mut self, id: FingerId) -> Option<Finger> {
        self.down.iter().position(|finger| finger.id == id).map(|index| self.down.remove(index))
    }

    /// Gives the finger at `index` a new owner, and returns it as it was.
    pub fn hand_over(&mut self, index: usize, owner: Owner) -> Finger {
        let before = self.down[index];
        self.down[index].owner = owner;
        before
    }

    pub fn clear(&mut self) {
        self.down.clear();
    }
}
