//! An armadillo that the rope brushes curls up, rolls, and rebounds from hedges, ponds and other animals.

use super::{Behaviour, scatter};
use crate::content::{BehaviourKind, Ground};
use crate::dice::Dice;
use crate::geometry::polygon::nearest_on_segment;
use crate::input::STEP_SECONDS;
use crate::lasso::{Animal, Kind, Pasture, ROAM, RoundEvent, Status, steps};
use glam::Vec2;
use std::collections::VecDeque;

/// An armadillo's speed as it is set off, and the speed at which it gives up and uncurls, in field units per second.
const FLICK: f32 = 680.0;
const SLOWEST: f32 = 60.0;
/// The speed that it loses each second on grass and on ice, in field units per second.
const GRASS_DRAG: f32 = 430.0;
const ICE_DRAG: f32 = 90.0;
/// The share of its speed toward an obstacle that it rebounds with.
const BOUNCE: f32 = 0.85;
const UNCURL_SECONDS: f32 = 0.45;

pub(super) struct Roll;

impl Behaviour for Roll {
    /// Sets an armadillo that the rope touches rolling, like a ball from a cue: mostly the way that the rope was going,
    /// and a little away from where it touched.
    fn feel_rope(&self, animal: usize, from: Vec2, to: Vec2, pasture: &mut Pasture, _: &mut Dice) {
        let armadillo = &mut pasture.animals[animal];
        let away = armadillo.at - nearest_on_segment(from, to, armadillo.at);
        if away.length() < armadillo.radius() && armadillo.status != Status::Rolling {
            let way = (to - from).normalize_or_zero() + 0.6 * away.normalize_or_zero();
            (armadillo.status, armadillo.velocity) = (Status::Rolling, way.normalize_or_zero() * FLICK);
        }
    }
}

pub(in crate::lasso) fn rolled(animal: &Animal, pasture: &Pasture) -> Animal {
    let drag = if pasture.is_on(Ground::Ice, animal.at) { ICE_DRAG } else { GRASS_DRAG };
    let speed = animal.velocity.length() - drag * STEP_SECONDS;
    if speed < SLOWEST {
        return Animal { status: Status::Uncurling(steps(UNCURL_SECONDS)), velocity: Vec2::ZERO, ..*animal };
    }
    let velocity = animal.velocity.normalize_or_zero() * speed;
    Animal { at: animal.at + velocity * STEP_SECONDS, velocity, ..*animal }
}

/// Turns every rolling armadillo back from what it has run into.
pub(in crate::lasso) fn rebound(pasture: &mut Pasture, events: &mut VecDeque<RoundEvent>) {
    for index in 0..pasture.animals.len() {
        let mut ball = pasture.animals[index];
        if ball.status != Status::Rolling {
            continue;
        }
        let before = ball.velocity;
        ball.velocity = bounced(ball.velocity, ball.at - ROAM.nearest(ball.at));
        for (centre, _) in pasture.terrain.barriers(ball.at).filter(|(centre, reach)| centre.distance(ball.at) < *reach)
        {
            ball.velocity = bounced(ball.velocity, centre - ball.at);
        }
        let (id, reach) = (ball.id, ball.radius());
        for other in pasture.animals.iter_mut().filter(|other| other.id != id && other.landing == 0) {
            if other.at.distance(ball.at) < reach + other.radius() {
                strike(&mut ball, other);
            }
        }
        if ball.velocity != before {
            events.push_back(RoundEvent::Bumped { speed: ball.velocity.distance(before) });
        }
        pasture.animals[index] = ball;
    }
}

/// Resolves a rolling armadillo's collision. Another armadillo takes the blow as a ball would, and any other animal
/// only hops aside.
fn strike(ball: &mut Animal, other: &mut Animal) {
    let toward = (other.at - ball.at).normalize_or_zero();
    let closing = (ball.velocity - other.velocity).dot(toward);
    if closing <= 0.0 {
        return;
    }
    if other.species.get().behaviour == BehaviourKind::Roll && other.is_loose() && other.kind() != Kind::Boss {
        ball.velocity -= toward * closing;
        (other.status, other.velocity) = (Status::Rolling, other.velocity + toward * closing);
    } else {
        ball.velocity = bounced(ball.velocity, toward);
        scatter(other, toward * closing * 0.4, steps(0.25));
    }
}

/// Returns the velocity after a bounce. `inward` points into the thing that was hit, and is zero if nothing was.
fn bounced(velocity: Vec2, inward: Vec2) -> Vec2 {
    let inward = inward.normalize_or_zero();
    velocity - inward * velocity.dot(inward).max(0.0) * (1.0 + BOUNCE)
}
