//! The animals on the title. Regulars who are home take the places of their kind, by turns.
//!
//! Positions are on a stage whose origin is the middle of the horizon.

use crate::anim::ease;
use crate::campaign;
use crate::content::{RegularId, RigId};
use crate::paint::{Art, Canvas, Place, colour};
use crate::save::Save;
use crate::screens::puppet::{self, Puppet};
use crate::screens::{Age, DrawContext, UpdateContext};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

/// Where an animal's feet are, and its scale, which is negative if it faces left.
type Stance = (Vec2, f32);

/// The rig and the stance of the animal in each place, from back to front.
const PLACES: [(&str, Stance); 7] = [
    ("monkey", (vec2(41.0, 72.0), -0.42)),
    ("elephant", (vec2(-119.0, 84.0), 0.58)),
    ("flamingo", (vec2(143.0, 116.0), -0.52)),
    ("zebra", (vec2(-49.0, 184.0), 0.61)),
    ("lion", (vec2(81.0, 194.0), -0.58)),
    ("armadillo-ball", (vec2(167.0, 194.0), 0.32)),
    ("penguin", (vec2(-155.0, 204.0), 0.42)),
];
/// The place that is shared by the regulars of every other kind, and the stance that they have there.
const SHARED: (usize, Stance) = (5, (vec2(154.0, 210.0), -0.33));
/// The steps from one change of regular to the next, anywhere on the stage.
const TURN_STEPS: u32 = 450;
/// The seconds in which one regular goes and the next appears.
const CHANGE_SECONDS: f32 = 0.6;

pub struct Cast {
    places: Vec<Spot>,
    /// The index of the place that changed last.
    changed: usize,
}

struct Spot {
    /// Whoever is in the place, and then those who wait for a turn.
    queue: VecDeque<Puppet>,
    stance: Stance,
    /// How long ago the first of the queue took over from the last, if it did.
    changed: Option<Age>,
}

fn place_of(regular: RegularId) -> usize {
    let rig = regular.get().species.get().rig();
    PLACES.iter().position(|&(name, _)| RigId::named(name) == Some(rig)).unwrap_or(SHARED.0)
}

impl Cast {
    /// Makes the cast, in which each place has the regular who came home last.
    pub fn new(save: &Save) -> Self {
        let spot = |(index, &(name, stance)): (usize, &(&str, Stance))| {
            let regulars = campaign::newest_regulars(save).filter(|&regular| place_of(regular) == index);
            let mut queue: VecDeque<Puppet> = regulars.map(|it| Puppet::of_regular(it, it.0 as u64 + 1)).collect();
            let stance = if index == SHARED.0 && !queue.is_empty() { SHARED.1 } else { stance };
            if queue.is_empty() {
                queue.push_back(Puppet::named(name, index as u64 + 1));
            }
            Spot { queue, stance, changed: None }
        };
        Self { places: PLACES.iter().enumerate().map(spot).collect(), changed: 0 }
    }

    /// Takes a step. With reduced motion nobody leaves unasked, and a regular makes way once it has answered a poke.
    pub fn step(&mut self, age: Age, cx: &mut UpdateContext<'_>) {
        let is_calm = cx.is_calm();
        for spot in &mut self.places {
            let was_answering = spot.queue[0].is_answering();
            spot.changed.iter_mut().for_each(Age::step);
            spot.queue[0].idle(cx);
            if let Some(call) = spot.queue[0].answering_call(age.0 as u8) {
                cx.play(call);
            }
            if is_calm && was_answering && spot.can_change() {
                spot.change();
            }
        }
        if !is_calm && age.0.is_multiple_of(TURN_STEPS) {
            let mut in_turn = (1..=PLACES.len()).map(|onward| (self.changed + onward) % PLACES.len());
            if let Some(index) = in_turn.find(|&index| self.places[index].can_change()) {
                self.places[index].change();
                self.changed = index;
            }
        }
    }

    pub fn poke(&mut self, at: Vec2) {
        let is_touched = |spot: &&mut Spot| puppet::is_touched(spot.stance.0, spot.stance.1, at);
        if let Some(spot) = self.places.iter_mut().rfind(is_touched) {
            spot.queue[0].poke();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        self.places.iter().for_each(|spot| spot.draw(canvas, cx));
    }
}

impl Spot {
    fn can_change(&self) -> bool {
        self.queue.len() > 1 && !self.queue[0].is_answering()
    }

    fn change(&mut self) {
        self.queue.rotate_left(1);
        self.changed = Some(Age::default());
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (feet, scale) = self.stance;
        let feet = Place::at(feet).stretched(scale, scale.abs());
        let gone = self.changed.map_or(1.0, |age| age.now(cx) / CHANGE_SECONDS);
        let (coming, going) = (&self.queue[0], &self.queue[self.queue.len() - 1]);
        if gone >= 1.0 {
            coming.draw_standing(canvas, feet, cx.ahead);
        } else if cx.is_calm() {
            canvas.faded(1.0 - gone, |canvas| going.draw_standing(canvas, feet, 0.0));
            canvas.faded(gone, |canvas| coming.draw_standing(canvas, feet, 0.0));
        } else {
            match gone < 0.4 {
                true => going.draw_standing(canvas, feet.scaled(ease::pop(1.0 - gone / 0.4)), 0.0),
                false => coming.draw_standing(canvas, feet.scaled(ease::pop((gone - 0.4) / 0.6)), cx.ahead),
            }
            canvas.within(feet, |canvas| draw_sparkles(canvas, ease::through(gone, 0.25, 0.75)));
        }
    }
}

/// Draws the ring of sparkles in which a regular appears, in the art's units.
fn draw_sparkles(canvas: &mut Canvas<'_>, life: f32) {
    for index in 0..7 {
        let at = vec2(0.0, -90.0) + Vec2::from_angle(index as f32 * 0.9) * 140.0 * ease::out(life);
        let tint = if index % 2 == 0 { colour::WHITE } else { colour::GOLD };
        canvas.tinted(Art::Sparkle, Place::at(at).scaled(2.2 * ease::hump(life)), tint);
    }
}
