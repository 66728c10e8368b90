//! A finger that is not the player's. It plays by the same rules, for a button or to show an idle player what can be done.

use super::play::{Footing, Playpen};
use crate::anim::ease;
use crate::input::{FingerId, STEP_SECONDS};
use crate::paint::{Art, Canvas, Place, colour};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// How long it takes to fade in and out.
const FADE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Feed,
    Stroke,
    Lift,
    /// It only points at the gramophone, since music is the player's to start.
    Dance,
}

impl Gesture {
    pub const ALL: [Self; 4] = [Self::Feed, Self::Stroke, Self::Lift, Self::Dance];

    pub fn name(self) -> &'static str {
        ["feed", "stroke", "lift", "dance"][self as usize]
    }

    fn seconds(self) -> f32 {
        match self {
            Self::Feed => 2.6,
            Self::Stroke => 3.4,
            Self::Lift => 2.4,
            Self::Dance => 1.6,
        }
    }
}

pub struct Glove {
    pub gesture: Gesture,
    pub finger: FingerId,
    pub resident: usize,
    from: Vec2,
    tip: Vec2,
    age: f32,
}

impl Glove {
    /// Lands on a resident, or on `button` if the gesture begins there.
    pub fn land(gesture: Gesture, finger: FingerId, resident: usize, button: Vec2, pen: &mut Playpen) -> Self {
        let from =
            if matches!(gesture, Gesture::Stroke | Gesture::Lift) { pen.residents[resident].middle() } else { button };
        match gesture {
            Gesture::Feed => pen.land_on_basket(finger, from),
            Gesture::Stroke | Gesture::Lift => pen.land_on(finger, from, resident),
            Gesture::Dance => {}
        }
        Self { gesture, finger, resident, from, tip: from, age: 0.0 }
    }

    /// Takes a step, and returns whether it is still to be seen.
    pub fn step(&mut self, pen: &mut Playpen) -> bool {
        self.age += STEP_SECONDS;
        let (age, resident) = (self.age, &pen.residents[self.resident]);
        if age > self.gesture.seconds() {
            pen.let_go(self.finger);
            return age < self.gesture.seconds() + FADE;
        }
        let over = |start: f32, seconds: f32| ease::smooth(ease::through(age, start, seconds));
        self.tip = match self.gesture {
            Gesture::Feed if pen.foods.iter().any(|food| food.holder == Some(self.finger)) => {
                self.from.lerp(resident.mouth() + Vec2::Y * 35.0, over(0.3, 2.0))
            }
            Gesture::Feed | Gesture::Dance => self.tip,
            Gesture::Stroke => self.from + vec2(52.0 * (age * 1.4 * TAU).sin(), 8.0 * (age * 2.8 * TAU).cos() - 8.0),
            Gesture::Lift => {
                let swing = if resident.footing == Footing::Held {
                    130.0 * over(0.6, 0.3) * ((age - 0.6) * TAU / 1.2).sin()
                } else {
                    0.0
                };
                self.from + vec2(swing, -235.0 * over(0.05, 0.6))
            }
        };
        pen.move_finger(self.finger, self.tip, false);
        true
    }

    /// Draws it in layout units, of which there are `scale` to one of the pen's.
    pub fn draw(&self, canvas: &mut Canvas<'_>, scale: f32) {
        let (tip, lifted) = (self.tip * scale, ease::through(self.age, self.gesture.seconds(), FADE));
        let tap = if self.gesture == Gesture::Dance { ease::hump((self.age * 1.25).fract()) } else { 0.0 };
        // Buttons are drawn over it, so one that starts at a button comes from above.
        let lean = if matches!(self.gesture, Gesture::Feed | Gesture::Dance) { -3.6 } else { -0.5 };
        canvas.faded(ease::through(self.age, 0.0, FADE) - lifted, |canvas| {
            canvas.disc(tip, 14.0, colour::WHITE.faded(0.4));
            canvas.within(Place::at(tip).turned(lean), |canvas| {
                canvas.sprite(Art::Glove, Place::at(Vec2::Y * 14.0 * tap).scaled(0.66 + 0.14 * lifted));
            });
        });
    }
}
