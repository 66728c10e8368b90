//! Buttons that a game offers for its first few seconds: to undo the Retry that started it, or to make it a longer day.

use crate::geometry::Rect;
use crate::input::ControlId;
use crate::language::Msg;
use crate::paint::Art;
use crate::save::Unfinished;
use crate::ui::{Control, ControlTree, Face};
use std::collections::VecDeque;
use std::sync::Arc;

pub const OFFER: ControlId = "offer";
/// How long each offer stands, in steps of play.
const STEPS: u32 = 600;

pub enum Offer {
    /// Brings back this game, which Retry replaced.
    Undo(Arc<Unfinished>),
    /// Makes the day easier, in the way that this label names.
    LongerDay(Msg),
}

/// The offers that are open. Only the first shows.
#[derive(Default)]
pub struct Offers {
    open: VecDeque<Offer>,
    steps: u32,
}

impl Offers {
    pub fn new(offers: impl IntoIterator<Item = Offer>) -> Self {
        Self { open: offers.into_iter().collect(), steps: 0 }
    }

    /// Returns the game that can still be brought back.
    pub fn undoable(&self) -> Option<Arc<Unfinished>> {
        if let Some(Offer::Undo(game)) = self.open.front() { Some(game.clone()) } else { None }
    }

    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn step(&mut self) {
        self.steps += 1;
        if self.steps >= STEPS {
            self.take();
        }
    }

    /// Takes the offer that shows, and starts the next one's dial.
    pub fn take(&mut self) -> Option<Offer> {
        self.steps = 0;
        self.open.pop_front()
    }

    /// Adds the button of the offer that shows. A finger that slides on it is playing, and goes to the game.
    pub fn describe(&self, place: Rect, tree: &mut ControlTree) {
        let (label, icon) = match self.open.front() {
            Some(Offer::Undo(_)) => (Msg::Undo, Art::IconBack),
            Some(&Offer::LongerDay(label)) => (label, Art::IconMore),
            None => return,
        };
        let button = Control::button(OFFER, place, Face::Fleeting { icon, gone: self.steps as f32 / STEPS as f32 });
        tree.add(Control { needs_steady_tap: true, ..button }, label, None);
    }
}
