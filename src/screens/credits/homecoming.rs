//! The last parade: one of each species walks in at the zoo's gate, which then shuts.
//!
//! Its units have their origin at the middle of the gate's threshold.

use crate::anim::{Layer, ease};
use crate::content::{MAX_SPECIES, Move, SpeciesId, content};
use crate::geometry::{Rect, curve};
use crate::input::STEP_SECONDS;
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::facing::Facing;
use crate::screens::puppet::{Eyes, Puppet};
use crate::screens::{DrawContext, UpdateContext, backdrop};
use crate::sound::{Cue, Tune};
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

/// The route that every animal takes from the road to the gate.
const APPROACH: [Vec2; 5] =
    [vec2(-90.0, ROAD), vec2(-50.0, ROAD - 4.0), vec2(-14.0, 48.0), vec2(0.0, 4.0), vec2(0.0, -8.0)];
const ROAD: f32 = 78.0;
const ROUTE_POINTS: usize = 32;
/// The walking speed, in units per second.
const PACE: f32 = 56.0;
const SECONDS_APART: f32 = 1.6;
/// When the first animal leaves the road, in seconds.
const FIRST_TURNS: f32 = 1.6;
/// How long the gate waits after the last animal has left the road, and how long it then takes to shut, in seconds.
const GATE_WAITS: f32 = 3.8;
const SHUTTING_SECONDS: f32 = 1.4;
const BEATS_PER_DANCE: f32 = 8.0;
const GATE_SCALE: f32 = 1.6;

pub struct Homecoming(Vec<Walker>);

struct Walker {
    puppet: Puppet,
    species: SpeciesId,
    facing: Facing,
    route: [Vec2; ROUTE_POINTS],
    /// When it leaves the road and starts on its route, in seconds.
    turns: f32,
}

pub fn tune(time: f32) -> Tune {
    if is_shut(time) { Tune::Night } else { Tune::Winter }
}

/// Returns when the walker with this index leaves the road.
fn time_of_turn(index: usize) -> f32 {
    FIRST_TURNS + index as f32 * SECONDS_APART
}

/// Returns when the gate begins to shut.
fn shutting() -> f32 {
    time_of_turn(content().species.len() - 1) + GATE_WAITS
}

fn is_shut(time: f32) -> bool {
    time >= shutting() + SHUTTING_SECONDS
}

impl Default for Homecoming {
    fn default() -> Self {
        let mut in_order: Vec<SpeciesId> = SpeciesId::all().collect();
        in_order.sort_by_key(|species| species.get().parade.order);
        let walker = |(index, species): (usize, SpeciesId)| Walker {
            puppet: Puppet::new(species.get().rig(), index as u64),
            species,
            facing: Facing::toward(1.0),
            route: curve::evenly_smoothed(&[&APPROACH[..], &[species.get().parade.home]].concat()),
            turns: time_of_turn(index),
        };
        Self(in_order.into_iter().enumerate().map(walker).collect())
    }
}

impl Walker {
    /// Returns how many points of its route it has passed, which is negative while it is on the road.
    fn progress(&self, time: f32) -> f32 {
        (time - self.turns) * PACE / self.route[0].distance(self.route[1])
    }

    fn is_home(&self, time: f32) -> bool {
        self.progress(time) >= (ROUTE_POINTS - 1) as f32
    }

    fn feet(&self, time: f32) -> Vec2 {
        let progress = self.progress(time).min((ROUTE_POINTS - 1) as f32);
        if progress < 0.0 {
            return self.route[0] + Vec2::X * PACE * (time - self.turns);
        }
        let index = (progress as usize).min(ROUTE_POINTS - 2);
        self.route[index].lerp(self.route[index + 1], progress - index as f32)
    }

    /// Returns the scale to draw it at, which shrinks with distance.
    fn scale(&self, time: f32) -> f32 {
        ease::lerp(0.33, 0.46, (self.feet(time).y / ROAD).max(-0.2))
    }

    /// Takes one step. Once home, it mixes a new dance every few beats of the tune, which began with the parade.
    fn step(&mut self, time: f32, cx: &UpdateContext<'_>) {
        let beat_seconds = tune(time).beat_seconds();
        let beats = if is_shut(time) { time - shutting() - SHUTTING_SECONDS } else { time } / beat_seconds;
        if cx.is_calm() {
            self.puppet.eyes = Eyes::Happy;
        } else if !self.is_home(time) {
            self.puppet.is_at_ease = false;
            self.puppet.animator.play(Layer::Legs, Move::Walk, 0.0);
            self.puppet.animator.keep_pace(Layer::Legs, PACE / self.scale(time));
        } else if !self.is_home(time - STEP_SECONDS) || beats % BEATS_PER_DANCE < STEP_SECONDS / beat_seconds {
            self.puppet.dance(beats, beat_seconds);
        }
        self.puppet.idle(cx);
        self.facing.step(self.way(time));
    }

    /// Returns the side that it wants to face: the way that it walks, and at home the gate.
    fn way(&self, time: f32) -> f32 {
        let feet = self.feet(time);
        let faces_left = if self.is_home(time) { feet.x > 0.0 } else { feet.x < -4.0 && feet.y < 0.0 };
        if faces_left { -1.0 } else { 1.0 }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, time: f32, cx: &DrawContext<'_>) {
        let facing = if cx.is_calm() { Facing::toward(self.way(time)) } else { self.facing };
        facing.draw_standing(canvas, &self.puppet, Place::at(self.feet(time)).scaled(self.scale(time)), cx);
    }
}

impl Homecoming {
    pub fn step(&mut self, time: f32, cx: &mut UpdateContext<'_>) {
        let has_come = |moment: f32| (time - STEP_SECONDS..time).contains(&moment);
        for walker in &mut self.0 {
            walker.step(time, cx);
            if has_come(walker.turns + STEP_SECONDS / 2.0) {
                cx.play(Cue::Voice { species: walker.species, variant: 0 });
            }
        }
        if time <= STEP_SECONDS || is_shut(time) != is_shut(time - STEP_SECONDS) {
            cx.play(Cue::FromTheTop);
        }
        if has_come(shutting() + SHUTTING_SECONDS + STEP_SECONDS / 2.0) {
            cx.play(Cue::Win);
        }
    }

    /// Draws the parade in its own units, in which the screen covers `view`. With reduced motion it has already ended.
    pub fn draw(&self, canvas: &mut Canvas<'_>, view: Rect, time: f32, cx: &DrawContext<'_>) {
        let (time, breeze) = if cx.is_calm() { (2.0 * shutting(), 0.0) } else { (time, time) };
        draw_land(canvas, view, breeze);
        let mut order: ArrayVec<(f32, &Walker), MAX_SPECIES> =
            self.0.iter().map(|walker| (walker.feet(time).y, walker)).collect();
        order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let (inside, outside) = order.split_at(order.partition_point(|&(depth, _)| depth < 0.0));
        inside.iter().for_each(|(_, walker)| walker.draw(canvas, time, cx));
        draw_gate(canvas, view, ease::smooth(ease::through(time, shutting(), SHUTTING_SECONDS)), breeze);
        outside.iter().for_each(|(_, walker)| walker.draw(canvas, time, cx));
    }
}

fn draw_land(canvas: &mut Canvas<'_>, view: Rect, time: f32) {
    let moon = vec2(-112.0, -182.0);
    canvas.tinted(Art::Glow, Place::at(moon).scaled(1.5 + 0.04 * time.sin()), colour::GLOW.faded(0.2));
    canvas.disc(moon, 30.0, colour::hex(0xFFF1BE));
    canvas.sprite(Art::SunSmile, Place::at(moon + Vec2::Y * 6.0).scaled(0.36));

    // The land falls away to the left, where a wide screen has its credits.
    let falling = |level: f32, height: f32, length: f32, phase: f32| {
        let swell = backdrop::swell(0.0, height, length, phase);
        move |x: f32| (level + swell(x)) * (1.0 - 0.62 * ease::smooth((-170.0 - x) / 150.0))
    };
    let (ridge, near) = (falling(-84.0, 9.0, 520.0, 0.55), backdrop::swell(-6.0, 2.0, 600.0, 0.0));
    canvas.hill_behind(view, falling(-102.0, 16.0, 380.0, 0.1), ridge, colour::hex(0x57609F));
    canvas.hill_behind(view, ridge, near, colour::hex(0x93A5D4));
    for (x, scale) in [(-188.0, 0.6), (136.0, 0.6), (186.0, 0.8), (262.0, 0.7), (330.0, 0.9)] {
        canvas.tinted(Art::Fir, Place::at(vec2(x, ridge(x) + 8.0)).scaled(scale), colour::hex(0xA9B4E4));
    }
    canvas.hill(view, near, colour::hex(0xB4C4E6));
    let road: [Vec2; 16] = curve::evenly_smoothed(&APPROACH);
    let road = [vec2(view.min.x - 10.0, ROAD)].into_iter().chain(road);
    canvas.line(road.map(|point| point - Vec2::Y * 3.0), 44.0, colour::hex(0xD3DCF2));
    for (at, scale) in [(vec2(84.0, 66.0), 1.0), (vec2(176.0, 96.0), 1.2), (vec2(-330.0, 34.0), 1.0)] {
        canvas.tinted(Art::Drift, Place::at(at).scaled(scale), colour::hex(0xDCE3F8));
    }
    canvas.sprite(Art::Snowman, Place::at(vec2(140.0, 70.0)).scaled(1.3));
}

/// Draws the gate with its fence and lanterns. `shut` runs from 0 when it is open to 1 when it is shut.
fn draw_gate(canvas: &mut Canvas<'_>, view: Rect, shut: f32, time: f32) {
    const PANEL: f32 = 52.0;
    const LANTERN: Vec2 = vec2(73.5, -58.0);
    for side in [-1.0, 1.0] {
        let panels = (0..40).map(|index| side * (112.0 + PANEL * index as f32));
        for x in panels.filter(|x| (view.min.x - PANEL..view.max.x + PANEL).contains(x)) {
            canvas.tinted(Art::Fence, Vec2::X * x, colour::hex(0xF0ECFA));
        }
        let swung = ease::lerp(0.16, 1.0, shut);
        canvas.sprite(
            Art::GateLeaf,
            Place::at(Vec2::X * side * 36.0 * GATE_SCALE).scaled(GATE_SCALE).stretched(-side * swung, 1.0),
        );
    }
    for side in [-1.0, 1.0] {
        canvas.glow(LANTERN * vec2(side, 1.0), 48.0 + 1.5 * (time * 2.3 + side).sin(), 0.8);
    }
    canvas.sprite(Art::ZooGate, Place::at(Vec2::Y * 2.0).scaled(GATE_SCALE));
    for side in [-1.0, 1.0] {
        canvas.sprite(Art::Lantern, Place::at(LANTERN * vec2(side, 1.0)).scaled(0.85));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gate_shuts_nobody_out() {
        let walkers = Homecoming::default().0;
        assert!(SpeciesId::all().all(|species| walkers.iter().any(|walker| walker.species == species)));
        assert!(walkers.iter().all(|walker| walker.feet(0.0).y > 0.0 && walker.feet(shutting()).y < 0.0));
    }
}
