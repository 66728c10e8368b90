//! Night on the field, and the lanterns that hold it back: a few on posts, and one on each finger.

use crate::anim::ease::{out, smooth, through};
use crate::geometry::Rect;
use crate::input::{FingerId, STEP_SECONDS};
use crate::lasso::Round;
use crate::paint::{Art, Canvas, Clearing, Colour, Place, colour};
use crate::screens::backdrop::grid;
use crate::screens::field::view::View;
use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// The opacity of the deepest night. Every animal can still be made out through it.
const DEEPEST: f32 = 0.74;
/// The same in a scene that is lit, whose ground is dark already.
const DEEPEST_WHEN_LIT: f32 = 0.42;
/// Where the lamp posts stand, in field units. They are outside the area where animals roam.
pub const POSTS: [Vec2; 4] = [vec2(62.0, 330.0), vec2(838.0, 690.0), vec2(62.0, 1050.0), vec2(838.0, 1430.0)];
/// How far the light of a post, a finger and a held animal reaches, in field units.
const POST_REACH: f32 = 290.0;
const FINGER_REACH: f32 = 460.0;
const HELD_REACH: f32 = 240.0;
/// The radius of the pool of light under a finger, and the height of a post's lamp, in points on a phone.
const FINGER_POOL: f32 = 88.0;
const LAMP_HEIGHT: f32 = 37.0;
const SPARKS: usize = 7;
const KINDLING_SECONDS: f32 = 0.12;
/// A lantern outlasts its finger, so that the player can see where to start the next loop.
const DYING_SECONDS: f32 = 1.1;
const MAX_LANTERNS: usize = 40;
/// How far the light of a scene's own lamp reaches, in field units, and the most of them that give any.
const LAMP_REACH: f32 = 215.0;
const MAX_LAMPS: usize = 20;

pub struct Night {
    /// Whether the scene is a night's own, whose lamps burn from the start.
    is_lit: bool,
    lanterns: ArrayVec<Lantern, MAX_LANTERNS>,
}

struct Lantern {
    bearer: Bearer,
    at: Vec2,
    /// How brightly it burns, from 0 to 1.
    flame: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Bearer {
    Finger(FingerId),
    /// An animal in a knot, by its id. Its light keeps the knot as bright as the rest of the rope.
    Held(u32),
}

/// Returns how dark it is, from 0 by day to 1 at night.
fn darkness(evening: f32) -> f32 {
    smooth(through(evening, 0.08, 0.42))
}

/// Returns where on screen the lights of some props are. `props` are their boxes in plot units, and a wide one has
/// several lights.
fn lamps(props: &[Rect], view: View) -> impl Iterator<Item = Vec2> {
    let lights = props.iter().flat_map(|&prop| grid(prop, vec2(80.0, prop.height())));
    lights.map(move |at| view.field.centre() + at * view.size()).take(MAX_LAMPS)
}

impl Night {
    pub fn new(is_lit: bool) -> Self {
        Self { is_lit, lanterns: ArrayVec::new() }
    }

    pub fn step(&mut self, round: &Round) {
        self.lanterns.retain(|lantern| {
            lantern.flame -= STEP_SECONDS / DYING_SECONDS;
            lantern.flame > 0.0
        });
        for rope in round.ropes() {
            if let Some(&tip) = rope.slack.points().last() {
                self.feed(Bearer::Finger(rope.finger), tip);
            }
        }
        for animal in round.pasture().animals.iter().filter(|animal| animal.knot.is_some()) {
            self.feed(Bearer::Held(animal.id), animal.at);
        }
    }

    fn feed(&mut self, bearer: Bearer, at: Vec2) {
        let fuel = STEP_SECONDS / KINDLING_SECONDS;
        match self.lanterns.iter_mut().find(|lantern| lantern.bearer == bearer) {
            Some(lantern) => (lantern.at, lantern.flame) = (at, (lantern.flame + fuel).min(1.0)),
            None => {
                // With so many alight, one more would not be missed.
                let _ = self.lanterns.try_push(Lantern { bearer, at, flame: fuel });
            }
        }
    }

    /// Draws the posts, and warm pools of light on the ground.
    pub fn draw_under(&self, canvas: &mut Canvas<'_>, evening: f32, view: View, props: &[Rect], time: f32) {
        // Pale ground needs less light than a night's own, and would be bleached by more.
        let (strength, size) = (if self.is_lit { 1.0 } else { 0.7 * darkness(evening) }, view.size());
        let flicker = |seed: f32| 1.0 + 0.025 * (time * 2.3 + seed).sin();
        for at in lamps(props, view) {
            canvas.glow(at, 30.0 * size * flicker(at.x), 0.75 * strength);
        }
        for post in POSTS {
            let lamp = view.to_screen(post);
            canvas.glow(lamp, 43.0 * size * flicker(post.y), 0.9 * strength);
            canvas.sprite(Art::LampPost, Place::at(lamp + Vec2::Y * LAMP_HEIGHT * size).scaled(size));
        }
        // By day a lantern cannot be seen.
        if strength == 0.0 {
            return;
        }
        let sparks = sparks(time);
        for lantern in self.lanterns.iter().filter(|lantern| matches!(lantern.bearer, Bearer::Finger(_))) {
            // A dying lantern's light draws in. A wide, thin pool would look like fog.
            let (at, flame) = (view.to_screen(lantern.at), out(lantern.flame));
            canvas.glow(at, FINGER_POOL * size * flame * flicker(0.0), strength * flame);
            canvas.within(Place::at(at).scaled(size * flame), |canvas| {
                canvas.scatter(Art::Sparkle, sparks, colour::GLOW.faded(strength * flame));
            });
        }
    }

    pub fn draw_over(&self, canvas: &mut Canvas<'_>, screen: Rect, evening: f32, view: View, props: &[Rect]) {
        if darkness(evening) == 0.0 {
            return;
        }
        let carried = self.lanterns.iter().map(|lantern| match lantern.bearer {
            Bearer::Finger(_) => (lantern.at, FINGER_REACH, lantern.flame),
            Bearer::Held(_) => (lantern.at, HELD_REACH, lantern.flame),
        });
        let lights = (carried.chain(POSTS.map(|post| (post, POST_REACH, 0.9))))
            .map(|(at, reach, flame)| (view.to_screen(at), reach, flame))
            .chain(lamps(props, view).map(|at| (at, LAMP_REACH, 0.95)))
            .map(|(centre, reach, strength)| Clearing { centre, reach: reach * view.scale, strength });
        canvas.veil(screen, 28.0 * view.size(), self.deepest(evening), lights);
    }

    /// Darkens the whole screen alike, as much as the night does on average. Under the pause pen that looks the same.
    pub fn wash(&self, canvas: &mut Canvas<'_>, evening: f32) {
        canvas.wash(self.deepest(evening).faded(0.6));
    }

    fn deepest(&self, evening: f32) -> Colour {
        colour::VEIL.faded(if self.is_lit { DEEPEST_WHEN_LIT } else { DEEPEST } * darkness(evening))
    }
}

/// Returns the place and scale of the sparks that circle in a finger's lantern, wide enough to show round the finger.
fn sparks(time: f32) -> [(Vec2, f32); SPARKS] {
    std::array::from_fn(|spark| {
        let phase = spark as f32 / SPARKS as f32 * TAU;
        let at = Vec2::from_angle(phase + 0.5 * time) * FINGER_POOL * (0.72 + 0.14 * (3.0 * phase + time).sin());
        (at, 0.7 + 0.25 * (2.0 * phase + 3.0 * time).sin())
    })
}
