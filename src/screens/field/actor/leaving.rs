//! An actor that has been banked: it waits its turn, runs to the gate, leaps what is in its way, and goes through.
//!
//! With reduced motion nobody crosses the field. Each fades where it stands, and one of each knot is then seen to walk
//! in at the gate.

use super::Actor;
use super::run::{Run, Stride};
use crate::anim::{Layer, ease};
use crate::content::{CORNER_POND, CORNER_POND_REACH, Eyes, Ground, Move, StripKind, Terrain};
use crate::lasso::Tier;
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::field::view::{PHONE_SCALE, View};
use crate::screens::field::{Moment, breath};
use glam::{Vec2, vec2};

/// Legs that kept pace with the ground would be a blur, so the run is played at this many times its own speed.
const GALLOP: f32 = 1.7;
/// The most that a runner leans into the way that it is going, in radians.
const LEAN: f32 = 0.2;
/// The distance between the puffs of a trail, in points on a phone.
const PUFF_PITCH: f32 = 30.0;
/// The water of the corner pond reaches this share of the way to where animals may stand.
const POND_WATER: f32 = 0.7;
/// With reduced motion: the seconds of a fade, and of the walk through the gate, with where that begins and ends.
const FADE_SECONDS: f32 = 0.25;
const WALK_SECONDS: f32 = 0.8;
const WALK: (f32, f32) = (-26.0, 22.0);

/// How an actor goes home.
#[derive(Clone, Copy)]
pub struct Leaving {
    tier: Tier,
    banked: f32,
    pub manner: Manner,
    /// The lengths of its run that it leaps, and where the gate was when they were worked out.
    leaps: (u64, Vec2),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Runs,
    Fades,
    /// It fades, and walks in at the gate this many seconds after it began to.
    WalksIn(f32),
}

/// Returns whether a point of the field is water, hedge or somebody's lunch.
fn is_in_the_way(terrain: &Terrain, at: Vec2) -> bool {
    terrain.is_on(Ground::Pond, at)
        || terrain.is_on(Ground::Picnic, at)
        || terrain.has_corner_pond && at.distance(CORNER_POND) < POND_WATER * CORNER_POND_REACH
        || terrain.strips.iter().any(|strip| strip.kind == StripKind::Hedge && strip.covers(at))
}

impl Actor {
    /// Settles how it goes home, and has it wait this much longer than its knot does.
    pub fn line_up(&mut self, tier: Tier, manner: Manner, wait: f32, now: f32) {
        self.leaves = self.leaves.map(|leaves| leaves + wait);
        self.leaving = Some(Leaving { tier, banked: now, manner, leaps: (0, Vec2::NAN) });
    }

    /// Returns whether it has been banked, and has not yet been given its turn.
    pub fn is_unlined(&self) -> bool {
        self.leaves.is_some() && self.leaving.is_none()
    }

    pub fn has_set_off(&self, now: f32) -> bool {
        self.leaves.is_some_and(|leaves| now >= leaves)
    }

    /// Returns whether it is out of sight, and its dust has settled.
    pub fn has_gone(&self, view: View, now: f32) -> bool {
        let then = now - self.leaving.map_or(0.0, |leaving| trail_seconds(leaving.tier));
        self.stride(view, then).is_some_and(|stride| stride.beyond > 0.0 && stride.opacity == 0.0)
    }

    /// Returns how much of a grand haul's breath has gone, while it crouches through that.
    pub(super) fn crouch(&self, now: f32) -> Option<f32> {
        let leaving = self.leaving.filter(|leaving| leaving.tier == Tier::Grand && leaving.manner == Manner::Runs)?;
        breath::held(leaving.banked, now)
    }

    fn run(&self, view: View) -> Run {
        // Ids that follow each other get lanes that are far apart.
        let lane = (self.animal.id % 5 * 2 % 5) as f32 / 2.0 - 1.0;
        Run::new(self.standing(view, 0.0), lane, view)
    }

    /// Returns where it is on its way home, once it has set off.
    pub fn stride(&self, view: View, now: f32) -> Option<Stride> {
        let (leaving, seconds) = (self.leaving?, Some(now - self.leaves?).filter(|&seconds| seconds >= 0.0)?);
        let still = |ground, beyond, opacity| Stride { ground, heading: Vec2::ZERO, height: 0.0, beyond, opacity };
        Some(match leaving.manner {
            Manner::Runs => {
                let run = self.run(view);
                run.stride(run.gone(seconds), leaving.leaps.0)
            }
            _ if seconds < FADE_SECONDS => still(self.standing(view, 0.0), f32::MIN, 1.0 - seconds / FADE_SECONDS),
            Manner::Fades => still(view.gate(), WALK.1, 0.0),
            Manner::WalksIn(after) => {
                let walked = ease::through(seconds, FADE_SECONDS + after, WALK_SECONDS);
                let (beyond, opacity) = (ease::lerp(WALK.0, WALK.1, walked), 4.0 * walked.min(1.0 - walked));
                still(view.gate() + Vec2::Y * beyond * view.size(), beyond, opacity.min(1.0))
            }
        })
    }

    /// Works out what it must leap, unless it has done so with the gate where it now is.
    pub fn plan_leaps(&mut self, terrain: &Terrain, view: View) {
        if let Some(leaving) = self.leaving.filter(|it| it.manner == Manner::Runs && it.leaps.1 != view.gate()) {
            let leaps = self.run(view).leaps(|at| is_in_the_way(terrain, view.to_field(at)));
            self.leaving = Some(Leaving { leaps: (leaps, view.gate()), ..leaving });
        }
    }

    /// Takes a step of waiting or going home, in place of all that an animal in play does.
    pub(super) fn step_leaving(&mut self, leaving: Leaving, view: View, now: f32) {
        let (stride, is_crouching) = (self.stride(view, now), self.crouch(now).is_some());
        let to_gate = (view.gate().x - self.standing(view, 0.0).x) / view.size();
        let way = stride.map_or(to_gate / 100.0, |stride| stride.heading.x);
        self.facing.step(if way.abs() > 0.15 && leaving.manner == Manner::Runs { way } else { 0.0 });
        self.puppet.eyes = if is_crouching { Eyes::Wide } else { Eyes::Happy };
        (self.puppet.is_at_ease, self.puppet.gaze) = (false, self.puppet.gaze * 0.85);

        let (legs, speed) = match leaving.manner {
            Manner::Runs if stride.is_some() => (Move::Run, GALLOP),
            Manner::WalksIn(_) if stride.is_some_and(|stride| stride.beyond >= WALK.0) => (Move::Walk, 1.0),
            _ => (Move::Stand, 1.0),
        };
        let is_lively = leaving.manner == Manner::Runs && !is_crouching;
        let animator = &mut self.puppet.animator;
        animator.play(Layer::Legs, legs, 0.08);
        animator.set_speed(Layer::Legs, speed);
        animator.play(Layer::Body, if is_lively { Move::Rejoice } else { Move::Breathe }, 0.1);
        animator.play(Layer::Head, Move::Look, 0.1);
        if stride.is_some_and(|stride| stride.height > 0.0) {
            animator.take_over(Move::Leap, 0.04);
            animator.fit(Layer::Whole, 0.25);
        } else {
            animator.hand_back(0.08);
        }
        self.puppet.step();
    }

    /// Returns how far it leans into its run, in radians clockwise.
    pub(super) fn lean(&self, Moment { view, now, .. }: Moment) -> f32 {
        let speeding_up = self.leaves.map_or(0.0, |leaves| ease::through(now, leaves, 0.15));
        self.stride(view, now).map_or(0.0, |stride| LEAN * stride.heading.y * self.facing.turned() * speeding_up)
    }

    /// Draws what a runner leaves behind it. Sparkles mark it as out of play, and a greater haul raises more dust.
    pub fn draw_wake(&self, canvas: &mut Canvas<'_>, Moment { view, now, .. }: Moment) {
        let Some((leaving, leaves)) = self.leaving.filter(|it| it.manner == Manner::Runs).zip(self.leaves) else {
            return;
        };
        let (run, seconds) = (self.run(view), trail_seconds(leaving.tier));
        let (gone, reach) = (run.gone(now - leaves), run.speed() * seconds);
        let bulk = self.scale() * PHONE_SCALE * (1.3 + 4.2 * seconds) * view.size();
        let last = (gone.min(run.length() + PUFF_PITCH) / PUFF_PITCH).ceil() as u32;
        for puff in ((gone - reach) / PUFF_PITCH).ceil() as u32..last {
            let (along, luck) = (puff as f32 * PUFF_PITCH, (puff + self.animal.id) as f32 * 2.4);
            let life = (gone - along) / reach;
            let at = run.point_at(along) + vec2(13.0 * luck.sin() * (0.5 + life), -6.0 - 14.0 * life) * view.size();
            if (puff + self.animal.id).is_multiple_of(3) {
                let place = Place::at(at - Vec2::Y * 16.0 * view.size()).scaled(ease::hump(life.sqrt()) * view.size());
                canvas.tinted(Art::Sparkle, place, colour::GOLD);
            } else if run.leap_at(along, leaving.leaps.0).is_none() {
                let place = Place::at(at).scaled(bulk * ease::hump(life.sqrt())).turned(0.3 * luck.cos());
                canvas.tinted(Art::GallopDust, place, colour::WHITE.faded(3.0 * (1.0 - life)));
            }
        }
    }
}

/// Returns the seconds for which a runner's dust hangs in the air.
fn trail_seconds(tier: Tier) -> f32 {
    match tier {
        Tier::Small => 0.24,
        Tier::Good => 0.3,
        Tier::Great => 0.37,
        Tier::Grand => 0.48,
    }
}
