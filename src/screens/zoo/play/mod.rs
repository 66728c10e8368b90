//! The rules of a pen as a toy. They know nothing of drawing or sound, and nothing in them can be failed.
//!
//! Lengths are in the units of the animals' art, and a place is a place on screen.

mod body;
mod errands;
mod event;
mod feeding;
mod fingers;
mod food;
mod games;
mod hand;
mod resident;
#[cfg(test)]
mod tests;
mod toy;

pub use body::{Body, Room};
pub use event::{Deed, PenEvent};
pub use food::Food;
pub use resident::{BITES, Footing, MEAL_SECONDS, Resident, Stunt};
pub use toy::{Toy, ToyKind};

use crate::content::{RegularId, SpeciesId};
use crate::dice::Dice;
use crate::input::{MAX_FINGERS, STEP_SECONDS};
use arrayvec::ArrayVec;
use body::Weight;
use event::Events;
use glam::{Vec2, vec2};
use hand::Hand;

/// How many fingers that are not the player's can be at work.
pub const MAX_GLOVES: usize = 3;
const MAX_HANDS: usize = MAX_FINGERS + MAX_GLOVES;
const MAX_FOOD: usize = MAX_HANDS + 1;
pub const DANCE_BEATS: f32 = 32.0;
/// Dancers turn round this often.
const BEATS_PER_TURN: f32 = 4.0;

/// Who and what is in a pen.
pub struct Household {
    pub species: SpeciesId,
    /// Each animal, with its name and its stunt if it is a regular. There must be at least one.
    pub members: Vec<Option<(RegularId, Stunt)>>,
    pub toy: Option<ToyKind>,
    pub fastest_fall: f32,
    /// The length of a beat of the pen's tune.
    pub beat_seconds: f32,
}

/// Something that stands on the floor: a resident or a piece of food by its index, or the toy.
#[derive(Clone, Copy)]
pub enum Piece {
    Resident(usize),
    Food(usize),
    Toy,
}

pub struct Playpen {
    pub residents: Vec<Resident>,
    pub foods: ArrayVec<Food, MAX_FOOD>,
    pub toy: Option<Toy>,
    /// How many beats old the dance is, while there is one.
    pub dance: Option<f32>,
    pub beat_seconds: f32,
    pub room: Room,
    /// Whether motion is reduced, so that nothing is thrown and nobody moves unasked.
    is_calm: bool,
    weight: Weight,
    hands: ArrayVec<Hand, MAX_HANDS>,
    events: Events,
    dice: Dice,
}

impl Playpen {
    pub fn new(household: &Household, room: Room, is_calm: bool) -> Self {
        let mut dice = Dice::new(household.species.0 as u64);
        let count = household.members.len() + usize::from(household.toy.is_some());
        let rig = household.species.get().rig().get();
        let resident = |(index, &member)| {
            let at = first_place(index, count, room);
            let way = if at.x > room.floor.centre().x + 1.0 { -1.0 } else { 1.0 };
            Resident::new(rig, member, at, way, dice.between(2.5, 9.0))
        };
        Self {
            residents: household.members.iter().enumerate().map(resident).collect(),
            foods: ArrayVec::new(),
            toy: household.toy.map(|kind| Toy::new(kind, first_place(count - 1, count, room))),
            dance: None,
            beat_seconds: household.beat_seconds,
            room,
            is_calm,
            weight: Weight { gravity: 2000.0, fastest_fall: household.fastest_fall, bounce: 0.0, drag: 0.0 },
            hands: ArrayVec::new(),
            events: Events::default(),
            dice,
        }
    }

    /// Moves everything into a room of another shape.
    pub fn rehouse(&mut self, room: Room) {
        let foods = self.foods.iter_mut().map(|food| &mut food.body);
        let bodies = self
            .residents
            .iter_mut()
            .map(|it| &mut it.body)
            .chain(foods)
            .chain(self.toy.iter_mut().map(|toy| &mut toy.body));
        bodies.for_each(|body| body.rehouse(self.room, room));
        self.residents.iter_mut().for_each(|resident| resident.stroll = None);
        self.room = room;
    }

    pub fn step(&mut self) {
        self.residents.iter_mut().for_each(|resident| resident.body.begin_step());
        self.step_fingers();
        self.step_food();
        for index in 0..self.residents.len() {
            self.choose_errand(index);
            self.make_room(index);
            self.residents[index].step(index, self.weight, self.room, &mut self.events);
        }
        self.step_toy();
        self.step_dance();
    }

    fn step_dance(&mut self) {
        let Some(before) = self.dance else { return };
        let beats = before + STEP_SECONDS / self.beat_seconds;
        self.dance = (beats < DANCE_BEATS).then_some(beats);
        if beats % BEATS_PER_TURN < before % BEATS_PER_TURN && !self.is_calm {
            let dancers = self.residents.iter_mut().filter(|it| it.is_free() && it.watching.is_none());
            dancers.for_each(|dancer| dancer.way = -dancer.way);
        }
    }

    /// Returns whether a finger is doing anything. One that only rests is not.
    pub fn is_handled(&self) -> bool {
        self.hands.iter().any(|hand| !hand.is_resting())
    }

    /// Returns what has happened since this was last called.
    pub fn take_events(&mut self) -> impl Iterator<Item = PenEvent> + use<> {
        self.events.0.take().into_iter()
    }
}

/// Returns where one of `count` things starts: in staggered rows that suit the floor's shape.
fn first_place(index: usize, count: usize, room: Room) -> Vec2 {
    let size = room.floor.size().max(Vec2::ONE);
    let columns = ((count as f32 * size.x / size.y).sqrt().round() as usize).clamp(1, count);
    let rows = count.div_ceil(columns);
    let (row, column) = (index / columns, index % columns);
    let in_row = columns.min(count - row * columns);
    let stagger = vec2(if row % 2 == 0 { -0.12 } else { 0.12 }, if column % 2 == 0 { -0.1 } else { 0.1 });
    let cell = vec2(column as f32, row as f32) + 0.5 + if count > 1 { stagger } else { Vec2::ZERO };
    let share = (cell / vec2(in_row as f32, rows as f32) - 0.5) * 1.15 + 0.5;
    room.floor.nearest(room.floor.at(share.x, share.y))
}
