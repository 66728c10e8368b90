//! What happens in a pen, for the screen to show and sound.

use arrayvec::ArrayVec;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PenEvent {
    /// Something happens to the resident with this index.
    Resident(usize, Deed),
    /// A finger lands on, or moves over, a place where there is nothing to hold.
    GroundTouched(Vec2),
    FoodPicked,
    FoodLanded(Vec2),
    /// The oldest food is cleared away to make room.
    FoodCleared(Vec2),
    /// The toy is set going, by a finger or an animal, at this place.
    ToyPlayed(Vec2),
    ToyBounced,
    BubblePopped(Vec2),
    BalloonBurst(Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Touched,
    Poked,
    /// A regular's quirk has come to its peak.
    Quirk,
    /// This comes again and again while it is stroked, with the finger's place.
    Stroked(Vec2),
    Lifted,
    Tossed,
    Landed,
    Begged,
    /// It takes food from this place.
    Bit(Vec2),
    Munched,
    Savoured,
}

/// The events that the screen has not yet taken. Any more than it holds would be only noise.
#[derive(Default)]
pub struct Events(pub ArrayVec<PenEvent, 64>);

impl Events {
    pub(super) fn push(&mut self, event: PenEvent) {
        let _ = self.0.try_push(event);
    }

    pub(super) fn deed(&mut self, resident: usize, deed: Deed) {
        self.push(PenEvent::Resident(resident, deed));
    }
}
