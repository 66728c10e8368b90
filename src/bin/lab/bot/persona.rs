//! How well each player sees, thinks and draws. Lengths are in points on a phone, of about 0.16 mm.
//!
//! Reaching follows Fitts's law (1954), and drawing the steering law of Accot and Zhai (1997). The constants are
//! estimates, and are not fitted to players of this game.

use super::Skill;

pub struct Persona {
    /// The milliseconds between touch samples.
    pub sample: u32,
    /// The seconds from the screen to the hand.
    pub lag: f32,
    /// The median seconds taken to choose the next herd.
    pub think: f32,
    /// The seconds that a reach takes for each bit of its difficulty, or `None` if it reaches at its top speed.
    pub fitts: Option<f32>,
    /// The seconds taken to draw a stretch as long as its corridor is wide.
    pub steer: f32,
    pub top_speed: f32,
    /// The standard deviation of where a loop is centred.
    pub landing: f32,
    /// The standard deviation of the drift from the line that is meant.
    pub wander: f32,
    /// How wide of the animals' centres it means to go.
    pub berth: f32,
    /// The shape of its loops, from 0 for the herd's hull to 1 for a circle.
    pub roundness: f32,
    /// The share of a herd's movement that it follows while it draws.
    pub tracking: f32,
    /// The mean and the standard deviation of the degrees that it draws before it lifts.
    pub sweep: (f32, f32),
    /// The chance of not noticing each stranger.
    pub overlooks: f32,
    /// The chance of going on to another kind before lifting.
    pub chains: f32,
    /// The chance of miscounting a herd, or of taking one scarf for another.
    pub muddles: f32,
    /// Whether it keeps an even pace, which is never over its top speed by more than its wobble.
    pub is_steady: bool,
    /// Whether it allows for its lag, weighs whole hauls, uses every move of one finger, and plays for the feat.
    pub is_shrewd: bool,
    /// Animals of a kind are seen as one group if they are within any of these distances of each other.
    pub gaps: &'static [f32],
}

const CHILD: Persona = Persona {
    sample: 20,
    lag: 0.40,
    think: 0.80,
    fitts: Some(0.25),
    steer: 0.22,
    top_speed: 420.0,
    landing: 11.0,
    wander: 9.0,
    berth: 38.0,
    roundness: 0.6,
    tracking: 0.4,
    sweep: (350.0, 40.0),
    overlooks: 0.30,
    chains: 0.10,
    muddles: 0.2,
    is_steady: false,
    is_shrewd: false,
    gaps: &[85.0],
};

const CASUAL: Persona = Persona {
    sample: 20,
    lag: 0.27,
    think: 0.50,
    fitts: Some(0.15),
    steer: 0.13,
    top_speed: 650.0,
    landing: 7.0,
    wander: 6.0,
    berth: 35.0,
    roundness: 0.4,
    tracking: 0.7,
    sweep: (360.0, 30.0),
    overlooks: 0.12,
    chains: 0.35,
    muddles: 0.05,
    is_steady: false,
    is_shrewd: false,
    gaps: &[85.0],
};

pub const SKILLED: Persona = Persona {
    sample: 20,
    lag: 0.20,
    think: 0.22,
    fitts: Some(0.10),
    steer: 0.07,
    top_speed: 1100.0,
    landing: 5.0,
    wander: 4.0,
    berth: 30.0,
    roundness: 0.15,
    tracking: 0.9,
    sweep: (375.0, 18.0),
    overlooks: 0.03,
    chains: 0.95,
    muddles: 0.01,
    is_steady: false,
    is_shrewd: false,
    gaps: &[85.0, 170.0, 330.0],
};

const EXPERT: Persona = Persona {
    sample: 10,
    lag: 0.25,
    think: 0.25,
    fitts: None,
    steer: 0.05,
    top_speed: 1100.0,
    landing: 0.0,
    wander: 1.0,
    berth: 32.0,
    roundness: 0.0,
    tracking: 1.0,
    sweep: (390.0, 0.0),
    overlooks: 0.0,
    chains: 1.0,
    muddles: 0.0,
    is_steady: true,
    is_shrewd: true,
    gaps: &[85.0, 170.0, 330.0, 900.0],
};

const NOVICE: Persona = Persona {
    think: 2.0 * EXPERT.think,
    top_speed: EXPERT.top_speed / 2.0,
    tracking: 0.0,
    chains: 0.0,
    is_shrewd: false,
    gaps: &[85.0],
    ..EXPERT
};

pub fn of(skill: Skill) -> &'static Persona {
    match skill {
        Skill::Child => &CHILD,
        Skill::Casual => &CASUAL,
        Skill::Novice => &NOVICE,
        Skill::Skilled => &SKILLED,
        Skill::Expert => &EXPERT,
    }
}

impl Persona {
    /// Returns the seconds between touch samples.
    pub fn tick(&self) -> f32 {
        self.sample as f32 / 1000.0
    }
}
