//! Tests of the engine as a whole, and the makings of tables and shots that all of pool's tests share.

mod reference;
mod replay;
mod soundness;

use std::f32::consts::TAU;

use glam::DVec2;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::dice::Dice;

/// Returns the settings for a property test that tries the same cases on every run and writes no file.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

/// Makes a layout from these centres, of which the first is the cue ball's.
pub fn layout(centres: &[(f64, f64)]) -> Layout {
    Layout::of(centres.iter().map(|&centre| centre.into()))
}

/// Places the cue ball and `count - 1` others at random, anywhere that they fit.
pub fn scattered(table: &Table, count: usize, dice: &mut Dice) -> Layout {
    let mut layout = Layout::default();
    for ball in 0..count {
        let wanted = table.size() * DVec2::new(dice.unit().into(), dice.unit().into());
        layout.0[ball] = Some(nearest_spot(table, &layout, ball, wanted, Zone::Anywhere));
    }
    layout
}

pub fn any_stroke(dice: &mut Dice) -> Stroke {
    let tip = DVec2::new(dice.between(-1.0, 1.0).into(), dice.between(-1.0, 1.0).into());
    Stroke { heading: dice.between(0.0, TAU).into(), power: dice.unit().into(), tip }
}

/// Returns a full rack with the cue ball somewhere behind the head string, and a hard stroke at its front.
pub fn any_break(table: &Table, dice: &mut Dice) -> (Layout, Stroke) {
    let from = DVec2::new(table.width * f64::from(dice.between(0.1, 0.9)), table.head_string);
    let front = DVec2::new(table.width / 2.0 + table.ball.radius * f64::from(dice.between(-1.0, 1.0)), table.foot_spot);
    let stroke = Stroke { heading: heading(front - from), power: dice.between(0.6, 1.0).into(), ..any_stroke(dice) };
    (eight_ball::rack(table, dice).with_cue_ball(from), stroke)
}

pub fn event(time: f64, ball: usize, kind: EventKind) -> Event {
    Event { time, ball, at: DVec2::ZERO, kind, strength: 1.0 }
}

/// Returns the outcome of these events, a second apart.
pub fn outcome_of(start: Layout, events: &[(usize, EventKind)]) -> Outcome {
    let mut outcome = Outcome::new(start);
    for (second, &(ball, kind)) in events.iter().enumerate() {
        outcome.note(&event(second as f64, ball, kind));
    }
    outcome
}

/// Plays a stroke on the simulator, and returns its outcome.
pub fn played(table: &'static Table, start: &Layout, stroke: Stroke) -> Outcome {
    let mut shot = Shot::new(table);
    shot.begin(start, stroke);
    *shot.finish()
}
