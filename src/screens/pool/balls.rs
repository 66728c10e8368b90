//! The balls as they are seen: rolling, dropping into burrows, and asleep there.

use super::green::burrow;
use super::plan::Plan;
use crate::anim::ease;
use crate::input::STEP_SECONDS;
use crate::paint::{Art, Canvas, Lettering, Place, colour};
use crate::pool::eight_ball::Group;
use crate::pool::{BALLS, CUE_BALL, Game, Layout, Sitting};
use glam::{Affine2, DVec2, Quat, Vec2, vec2};

/// Every ball's radius in the art.
pub const ART_RADIUS: f32 = 20.0;
const DROP_SECONDS: f32 = 0.3;

#[derive(Clone, Copy)]
struct Drop {
    from: DVec2,
    pocket: usize,
    when: f32,
}

pub struct Balls {
    /// At the last two steps.
    before: Layout,
    now: Layout,
    turns: [Quat; BALLS],
    drops: [Option<Drop>; BALLS],
}

/// Solids, stripes and the eight differ in pattern and in lightness, and not only in colour.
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
    pub fn new(sitting: &Sitting) -> Self {
        Self { before: sitting.balls(), now: sitting.balls(), turns: [Quat::IDENTITY; BALLS], drops: [None; BALLS] }
    }

    pub fn drop_in(&mut self, ball: usize, from: DVec2, pocket: usize, when: f32) {
        self.drops[ball] = Some(Drop { from, pocket, when });
    }

    /// `rolled` is the seconds of the shot that this step covered.
    pub fn step(&mut self, sitting: &Sitting, plan: &Plan, rolled: f32) {
        (self.before, self.now) = (self.now, sitting.balls());
        for (ball, turn) in self.turns.iter_mut().enumerate() {
            let spin = sitting.rolling().and_then(|shot| shot.ball(ball)).map(|motion| plan.spin_as_seen(motion.spin));
            *turn = match spin.filter(|spin| spin.length() > 0.0) {
                Some(spin) => (Quat::from_scaled_axis(spin * rolled) * *turn).normalize(),
                // At rest, a sleeper wriggles round until it is face up again.
                None if ball != CUE_BALL => turn.slerp(Quat::IDENTITY, 0.04).normalize(),
                None => *turn,
            };
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, sitting: &Sitting, plan: &Plan, now: f32, ahead: f32) {
        let radius = plan.ball_radius();
        for (ball, drop) in self.drops.iter().enumerate().filter_map(|(ball, drop)| Some((ball, (*drop)?))) {
            let (sunk, art) = (ease::through(now, drop.when, DROP_SECONDS), art_of(&sitting.game, ball));
            let hole = Affine2::from(burrow(plan, drop.pocket)).translation;
            if sunk < 1.0 {
                let at = plan.to_screen(drop.from).lerp(hole, ease::out(sunk));
                draw_ball(canvas, art, at, radius * (1.0 - sunk * sunk).max(0.1), self.turns[ball]);
            } else if art == Art::BallSleeper {
                let peep = ease::pop((now - drop.when - DROP_SECONDS) / 0.3);
                canvas.sprite(Art::BurrowSleeper, burrow(plan, drop.pocket).scaled(0.85 * peep));
                draw_snore(canvas, hole + (plan.cloth.centre() - hole).normalize_or_zero() * 22.0, now + ball as f32);
            }
        }
        // Between shots a ball in hand is drawn where the finger has it, not where it was a step ago.
        let (before, balls) =
            if sitting.rolling().is_some() { (self.before, self.now) } else { (sitting.balls(), sitting.balls()) };
        let blend = |ball: usize, at: DVec2| before.get(ball).unwrap_or(at).lerp(at, (ahead / STEP_SECONDS).into());
        let places = || balls.iter().map(|(ball, at)| (ball, plan.to_screen(blend(ball, at))));
        for (_, at) in places() {
            canvas.ellipse(at + vec2(0.06, 0.5) * radius, vec2(1.0, 0.66) * radius, colour::hex(0x10203A).faded(0.3));
        }
        for (ball, at) in places() {
            let art = art_of(&sitting.game, ball);
            draw_ball(canvas, art, at, radius, self.turns[ball]);
            if art == Art::BallSleeper && sitting.rolling().is_none() {
                draw_snore(canvas, at + vec2(0.9, -0.9) * radius, now + ball as f32 * 0.83);
            }
        }
    }
}

fn draw_snore(canvas: &mut Canvas<'_>, from: Vec2, time: f32) {
    for lag in [0.0, 0.3] {
        let risen = (time * 0.33 - lag).rem_euclid(1.0);
        let lettering = Lettering::plain(10.0 + 6.0 * risen, colour::PAPER.faded(0.8 * ease::hump(risen)));
        canvas.write('z', from + vec2(14.0, -20.0) * risen, lettering);
    }
}
