//! A resident on screen. Its legs, its body and its head each choose their own clip from what the rules say of it.

use super::play::{BITES, Footing, MEAL_SECONDS, Playpen, Resident};
use super::playthings::FOOD_SCALE;
use crate::anim::{Fade, Layer, ease};
use crate::content::{Move, SpeciesId};
use crate::input::STEP_SECONDS;
use crate::paint::{Canvas, Place, Sprite};
use crate::screens::DrawContext;
use crate::screens::facing::Facing;
use crate::screens::puppet::{self, BEATS_PER_MOVE, Eyes, Puppet};
use glam::{Affine2, Vec2, vec2};
use std::f32::consts::TAU;

const FADE: f32 = 0.18;
/// An animal melts once it has been stroked for this long.
const MELTING_SECONDS: f32 = 2.0;
/// The dances that take turns, for the head, the body and the legs. The first is the one that is most a species' own.
const DANCES: [[Move; 3]; 4] = [
    [Move::Sing, Move::Flourish, Move::Dance],
    [Move::Nod, Move::Shimmy, Move::Hop],
    [Move::Wag, Move::Flourish, Move::Dance],
    [Move::Sing, Move::Sway, Move::Strut],
];
const BEATS_PER_DANCE: f32 = 8.0;
/// A carried animal is a pendulum: its stiffness, its damping, and how far it trails for each unit of speed.
const SWING_STIFFNESS: f32 = 70.0;
const SWING_DAMPING: f32 = 4.5;
const TRAIL: f32 = 0.0008;
/// The radius of a curled animal.
const BALL_RADIUS: f32 = 56.0;

pub struct Actor {
    pub puppet: Puppet,
    facing: Facing,
    /// How far it has swung from under the finger, in radians clockwise, and how fast it is swinging.
    pub swing: f32,
    swinging: f32,
    /// How far it leans into a stroke, from -1 for the left to 1.
    lean: f32,
    /// The seconds since it was last touched.
    pub since_touch: f32,
    /// Where its meal was when it took it.
    pub bit_at: Vec2,
}

impl Actor {
    pub fn new(species: SpeciesId, resident: &Resident, seed: u64) -> Self {
        let puppet = match resident.regular {
            Some((regular, _)) => Puppet::of_regular(regular, seed),
            None => Puppet::new(species.get().rig(), seed),
        };
        let facing = Facing::toward(resident.way);
        Self { puppet, facing, swing: 0.0, swinging: 0.0, lean: 0.0, since_touch: 1.0, bit_at: Vec2::ZERO }
    }

    pub fn step(&mut self, resident: &Resident, pen: &Playpen, hurry: Move, is_calm: bool) {
        self.facing.step(resident.way);
        self.choose_clips(resident, pen, hurry, is_calm);
        let look =
            resident.touched_at.or(resident.watching).map(|at| (at - resident.mouth()).clamp_length_max(70.0) / 70.0);
        self.puppet.gaze = self.puppet.gaze.lerp(look.unwrap_or_default() * vec2(self.facing.side(), 1.0), 0.15);
        self.puppet.step();
        self.sway(resident, is_calm);
        self.since_touch += STEP_SECONDS;
    }

    fn choose_clips(&mut self, resident: &Resident, pen: &Playpen, hurry: Move, is_calm: bool) {
        let (speed, is_stroked) = (resident.body.velocity.length(), resident.stroked > 0.0);
        let dance = pen.dance.filter(|_| resident.footing == Footing::Ground && !is_stroked && !resident.is_begging);
        let [head, body, legs] = match dance {
            Some(_) if is_calm => [Move::Nod, Move::Breathe, Move::Stand],
            Some(beats) => DANCES[(beats / BEATS_PER_DANCE) as usize % DANCES.len()],
            None => [if resident.watching.is_some() { Move::Watch } else { Move::Look }, Move::Breathe, Move::Stand],
        };
        let legs = match resident.footing {
            Footing::Held => Move::Dangle,
            Footing::Air => Move::Float,
            Footing::Toy => Move::Play,
            Footing::Ground if resident.stroked > MELTING_SECONDS => Move::Melt,
            Footing::Ground if resident.is_hurrying => hurry,
            Footing::Ground if speed > 0.0 => Move::Walk,
            Footing::Ground => legs,
        };
        let body = match () {
            () if is_stroked => Move::Purr,
            () if resident.meal > 0.0 => Move::Chew,
            () if resident.is_begging => Move::Beg,
            () => body,
        };
        self.puppet.is_at_ease = !is_calm && [head, body, legs] == [Move::Look, Move::Breathe, Move::Stand];
        let is_in_habit = self.puppet.is_at_ease && self.puppet.has_habit();
        let animator = &mut self.puppet.animator;
        for (layer, clip) in [(Layer::Head, head), (Layer::Body, body), (Layer::Legs, legs)] {
            let beats = dance.filter(|_| DANCES.as_flattened().contains(&clip));
            match beats {
                _ if animator.playing(layer) == clip || (layer == Layer::Body && is_in_habit) => {}
                Some(beats) => {
                    animator.start_at(layer, clip, (beats / BEATS_PER_MOVE).fract(), Fade::Playing(FADE));
                    animator.fit(layer, BEATS_PER_MOVE * pen.beat_seconds);
                }
                None => animator.play(layer, clip, if clip == Move::Melt { 2.0 * FADE } else { FADE }),
            }
        }
        if legs != Move::Strut {
            animator.keep_pace(Layer::Legs, speed);
        }
        self.act(resident);

        let rolled = self.puppet.rolled + if legs == Move::Curl { speed * STEP_SECONDS / BALL_RADIUS } else { 0.0 };
        let rolled = rolled - (rolled / TAU).round() * TAU;
        self.puppet.rolled = if legs == Move::Curl { rolled } else { rolled - rolled.clamp(-0.3, 0.3) };
        self.puppet.eyes = match resident.footing {
            Footing::Held if !is_stroked && self.swing.abs() > 0.3 => Eyes::Happy,
            Footing::Held if !is_stroked && self.since_touch < 0.9 => Eyes::Wide,
            _ if !is_stroked && resident.act.is_none() && resident.touched_at.is_some() => Eyes::Wide,
            _ => Eyes::Open,
        };
    }

    /// Gives the whole animal to its act, for as long as the rules say.
    fn act(&mut self, resident: &Resident) {
        let animator = &mut self.puppet.animator;
        match resident.act {
            // A puppet ends a poke by itself, which may be a step before the rules do.
            Some(act) if act.age > STEP_SECONDS => {}
            Some(act) if animator.playing(Layer::Whole) != act.clip => animator.take_over(act.clip, 0.1),
            Some(act) => animator.start(Layer::Whole, act.clip, Fade::Frozen(0.1)),
            None => animator.hand_back(FADE),
        }
    }

    fn sway(&mut self, resident: &Resident, is_calm: bool) {
        let is_hanging = matches!(resident.footing, Footing::Held | Footing::Air) && !is_calm;
        let trail = if is_hanging { (resident.body.drift().x * TRAIL).clamp(-0.8, 0.8) } else { 0.0 };
        let damping = if is_hanging { SWING_DAMPING } else { 4.0 * SWING_DAMPING };
        self.swinging += ((trail - self.swing) * SWING_STIFFNESS - self.swinging * damping) * STEP_SECONDS;
        self.swing += self.swinging * STEP_SECONDS;
        let finger = resident.touched_at.filter(|_| resident.footing == Footing::Ground && !is_calm);
        let lean = finger.map_or(0.0, |at| ((at.x - resident.body.at.x) / 90.0).clamp(-1.0, 1.0));
        self.lean += (lean - self.lean) * 0.1;
    }

    /// Returns the transform from its drawing, about its feet, to the pen.
    fn stance(&self, resident: &Resident, ahead: f32, is_calm: bool) -> Affine2 {
        let feet = resident.body.seen() + resident.body.drift() * ahead;
        let since = self.since_touch + ahead;
        let squash =
            if is_calm || since > 1.0 { 1.0 } else { 1.0 - 0.11 * (since * 22.0).sin() * (-since * 7.0).exp() };
        let hang = Vec2::Y * resident.hang();
        let hung = Place::at(feet - hang).turned(self.swing + self.swinging * ahead);
        let leant =
            Place::at(hang + Vec2::X * 9.0 * self.lean).turned(0.09 * self.lean).stretched(1.0 / squash, squash);
        Affine2::from(hung) * Affine2::from(leant) * self.facing.stance(is_calm)
    }

    /// Returns where a point of its head's drawing is in the pen.
    pub fn on_head(&self, mark: Vec2, resident: &Resident, ahead: f32, is_calm: bool) -> Vec2 {
        let head = self.puppet.frame_of(self.puppet.rig().head, ahead);
        (self.stance(resident, ahead, is_calm) * head).transform_point2(mark)
    }

    pub fn draw_shadow(&self, canvas: &mut Canvas<'_>, resident: &Resident) {
        let size = 1.0 / (1.0 + resident.body.height / 500.0);
        puppet::shadow(canvas, Place::at(resident.body.at).stretched(self.facing.side() * size, size));
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, resident: &Resident, food: Sprite, cx: &DrawContext<'_>) {
        canvas.within(self.stance(resident, cx.ahead, cx.is_calm()), |canvas| {
            self.puppet.draw(canvas, Place::at(Vec2::ZERO), cx.ahead);
        });
        if resident.meal > 0.0 {
            let (side, left) = (self.facing.side(), resident.bites_left() / BITES);
            let mouth = self.on_head(self.puppet.rig().marks.mouth, resident, cx.ahead, cx.is_calm());
            let eaten = MEAL_SECONDS - resident.meal + cx.ahead;
            let at = self.bit_at.lerp(mouth + vec2(side * 14.0, 13.0) * left, ease::out(eaten / 0.25));
            let wag = if cx.is_calm() { 0.0 } else { 0.14 * (eaten * 13.0).sin() };
            canvas.sprite(food, Place::at(at).turned(wag).stretched(side, 1.0).scaled(FOOD_SCALE * (0.3 + 0.6 * left)));
        }
    }
}
