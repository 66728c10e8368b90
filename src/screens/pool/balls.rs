//! The balls as they are seen: rolling, dropping into burrows, and asleep there.

use super::green::BURROW_RADIUS;
use super::layout::PoolLayout;
use crate::anim::ease;
use crate::input::STEP_SECONDS;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::pool::eight_ball::Group;
use crate::pool::{BALLS, CUE_BALL, Game, Layout, PoolMatch, Table};
use crate::screens::DrawContext;
use glam::{DVec2, Quat, Vec2, Vec3, vec2};
use std::f32::consts::TAU;

/// Every ball's radius in the art.
const ART_RADIUS: f32 = 20.0;
const DROP_SECONDS: f32 = 0.3;
const CHEER_SECONDS: f32 = 0.7;
/// The share of the way that a ball which was moved by hand glides in a step.
const GLIDE: f64 = 0.14;

#[derive(Clone, Copy)]
struct Drop {
    from: DVec2,
    pocket: usize,
    when: f32,
}

pub struct Balls {
    /// Where the balls were seen at the step before last, and at the last step.
    before: Layout,
    now: Layout,
    turns: [Quat; BALLS],
    drops: [Option<Drop>; BALLS],
}

/// Returns a ball's art. Solids, stripes and the eight differ in pattern and in lightness, and not only in colour.
pub fn art_of(game: &Game, ball: usize) -> Art {
    match (game, Group::of(ball)) {
        _ if ball == CUE_BALL => Art::BallHay,
        (Game::Bedtime(_), _) => Art::BallSleeper,
        (_, Some(Group::Solids)) => Art::BallSolid,
        (_, Some(Group::Stripes)) => Art::BallStripe,
        (_, None) => Art::BallEight,
    }
}

pub fn draw_ball(canvas: &mut Canvas<'_>, art: Art, at: Vec2, radius: f32, turn: Quat) {
    let (rim, edge) = if art == Art::BallHay { (0.0, colour::hex(0x6B3F24)) } else { (0.09, colour::hex(0x4A2A30)) };
    let inner = radius * (1.0 - rim) - 0.6;
    let place = Place::at(at).scaled(inner / ART_RADIUS);
    canvas.disc(at, radius, colour::PAPER);
    canvas.globe(art, place, ART_RADIUS, turn);
    canvas.sprite(Art::BallLight, place);
    canvas.ring(at, inner, (radius * 0.09).max(1.2), edge);
}

impl Balls {
    pub fn new(pool_match: &PoolMatch) -> Self {
        Self {
            before: pool_match.balls(),
            now: pool_match.balls(),
            turns: [Quat::IDENTITY; BALLS],
            drops: [None; BALLS],
        }
    }

    pub fn drop_in(&mut self, ball: usize, from: DVec2, pocket: usize, when: f32) {
        self.drops[ball] = Some(Drop { from, pocket, when });
    }

    /// Returns where the cue ball is seen between shots.
    pub fn cue_ball(&self) -> Option<DVec2> {
        self.now.get(CUE_BALL)
    }

    /// Puts the cue ball at `at` with no glide, so that a ball in hand stays under the finger.
    pub fn hold_cue_ball(&mut self, at: DVec2) {
        (self.before.0[CUE_BALL], self.now.0[CUE_BALL]) = (Some(at), Some(at));
    }

    /// Moves and turns the balls for one step. `rolled` is the seconds of the shot that this step covered.
    pub fn step(&mut self, pool_match: &PoolMatch, layout: &PoolLayout, rolled: f32) {
        (self.before, self.now) = (self.now, pool_match.balls());
        for (ball, turn) in self.turns.iter_mut().enumerate() {
            let (Some(from), Some(to)) = (self.before.get(ball), &mut self.now.0[ball]) else { continue };
            let turned = match pool_match.rolling().and_then(|shot| shot.ball(ball)) {
                Some(motion) => layout.spin_as_seen(motion.spin) * rolled,
                None if from.distance(*to) < 1e-3 => Vec3::ZERO,
                None => {
                    *to = from.lerp(*to, GLIDE);
                    layout.spin_as_seen(((*to - from).perp() / Table::green().ball.radius).extend(0.0))
                }
            };
            if turned != Vec3::ZERO {
                *turn = (Quat::from_scaled_axis(turned) * *turn).normalize();
            } else if ball != CUE_BALL {
                // At rest, a sleeper wriggles round until it is face up again.
                *turn = turn.slerp(Quat::IDENTITY, 0.04).normalize();
            }
        }
    }

    /// Draws the balls on the cloth and in the burrows. `now` is the screen's age in seconds.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        pool_match: &PoolMatch,
        layout: &PoolLayout,
        now: f32,
        cx: &DrawContext<'_>,
    ) {
        let (radius, breath) = (layout.ball_radius(), if cx.is_calm() { 1.0 } else { now });
        for (ball, drop) in self.drops.iter().enumerate().filter_map(|(ball, drop)| Some((ball, (*drop)?))) {
            let (sunk, art) = (ease::through(now, drop.when, DROP_SECONDS), art_of(&pool_match.game, ball));
            let (hole, width) = layout.burrow(drop.pocket);
            if sunk < 1.0 {
                let at = layout.to_screen(drop.from).lerp(hole, ease::out(sunk));
                draw_ball(canvas, art, at, radius * (1.0 - sunk * sunk).max(0.15), self.turns[ball]);
            } else if art == Art::BallSleeper {
                let peep = ease::pop((now - drop.when - DROP_SECONDS) / 0.3);
                canvas.sprite(Art::BurrowSleeper, Place::at(hole).scaled(peep * width / BURROW_RADIUS));
            }
            if ball != CUE_BALL && !cx.is_calm() {
                draw_cheer(canvas, hole, width, ease::through(now, drop.when + DROP_SECONDS / 2.0, CHEER_SECONDS));
            }
        }
        let share = f64::from(cx.ahead / STEP_SECONDS);
        let blend = |ball: usize, at: DVec2| self.before.get(ball).unwrap_or(at).lerp(at, share);
        let places = || self.now.iter().map(|(ball, at)| (ball, layout.to_screen(blend(ball, at))));
        for (_, at) in places() {
            canvas.ellipse(at + vec2(0.06, 0.5) * radius, vec2(1.0, 0.66) * radius, colour::hex(0x10203A).faded(0.3));
        }
        for (ball, at) in places() {
            draw_ball(canvas, art_of(&pool_match.game, ball), at, radius, self.turns[ball]);
        }
        if let (Game::Bedtime(_), None) = (&pool_match.game, pool_match.rolling()) {
            for (ball, at) in places().filter(|&(ball, _)| ball != CUE_BALL) {
                draw_snore(canvas, at + vec2(0.9, -0.9) * radius, breath + ball as f32 * 1.9);
            }
        }
    }
}

/// Draws sparkles that fly from a burrow as `through` goes from 0 to 1.
fn draw_cheer(canvas: &mut Canvas<'_>, hole: Vec2, width: f32, through: f32) {
    for spark in (0..8).filter(|_| through > 0.0 && through < 1.0) {
        let far = width * (0.8 + ease::out(through) * if spark % 2 == 0 { 1.7 } else { 1.1 });
        let place = Place::at(hole + Vec2::from_angle(spark as f32 / 8.0 * TAU + 0.3) * far);
        canvas.tinted(Art::Sparkle, place.scaled(0.75 * ease::hump(through.sqrt())), colour::GLOW);
    }
}

/// Draws two z's that drift up, with a rest before the next two.
fn draw_snore(canvas: &mut Canvas<'_>, from: Vec2, time: f32) {
    for lag in [0.0, 0.18] {
        let risen = (time * 0.2 - lag).rem_euclid(1.0) * 2.2;
        let place = Place::at(from + vec2(14.0, -22.0) * risen).scaled(0.7 + 0.4 * risen);
        canvas.faded(0.8 * ease::hump(risen), |canvas| {
            canvas.within(place, |canvas| {
                canvas.write("z", Vec2::ZERO, Lettering::plain(15.0, colour::PAPER));
            });
        });
    }
}
