//! An animal on screen: a rig that blinks, watches, keeps its habits, dances and answers a poke.

use super::UpdateContext;
use super::figure::Figure;
pub use super::figure::Tinting;
use crate::anim::{Animator, Fade, Layer, Pose};
pub use crate::content::Eyes;
use crate::content::{MAX_BONES, Move, RegularId, Rig, RigId, SpeciesId};
use crate::dice::Dice;
use crate::input::STEP_SECONDS;
use crate::paint::{Canvas, Place, Sprite, colour};
use crate::sound::Cue;
use glam::{Affine2, Vec2, vec2};

const BLINK_SECONDS: f32 = 0.13;
/// How far the head turns to follow a finger, in degrees.
const GAZE_TURN: f32 = 9.0;
/// The shortest and the longest wait between one habit and the next, in seconds.
const HABIT_SECONDS: (f32, f32) = (1.5, 6.0);
const HABITS: [Move; 2] = [Move::Graze, Move::Fidget];
/// The most pokes that can wait for an answer. Without a limit, a drummed animal would go on for a minute.
const MAX_POKES_OWED: u8 = 3;
/// Every dance move lasts this many beats.
pub const BEATS_PER_MOVE: f32 = 2.0;
const DANCE_MOVES: [(Layer, [Move; 3]); 3] = [
    (Layer::Head, [Move::Nod, Move::Wag, Move::Sing]),
    (Layer::Body, [Move::Sway, Move::Shimmy, Move::Flourish]),
    (Layer::Legs, [Move::Strut, Move::Hop, Move::Dance]),
];

#[derive(Clone, Debug)]
pub struct Puppet {
    pub animator: Animator,
    /// Who it is, if it has a name.
    pub regular: Option<RegularId>,
    /// The eyes to show. While this is `Open`, the playing clips choose them.
    pub eyes: Eyes,
    /// The way that it looks, as if it faced right. The length is at most 1.
    pub gaze: Vec2,
    /// Whether it may take up a habit.
    pub is_at_ease: bool,
    /// How far it has rolled while curled, in radians clockwise.
    pub rolled: f32,
    /// The dice for its blinks, habits and dances. Every puppet has its own, so that no two blink together.
    pub dice: Dice,
    blink_in: f32,
    habit_in: f32,
    pokes_owed: u8,
    /// How many more steps it moves for with reduced motion, or `None` where that does not hold it still.
    stirs_for: Option<u32>,
}

impl Puppet {
    /// Makes a puppet that stands, breathes and looks about.
    pub fn new(rig: RigId, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut puppet = Self {
            animator: Animator::new(rig),
            regular: None,
            eyes: Eyes::Open,
            gaze: Vec2::ZERO,
            is_at_ease: true,
            rolled: 0.0,
            blink_in: dice.between(0.5, 5.0),
            habit_in: dice.between(0.5, HABIT_SECONDS.1),
            pokes_owed: 0,
            stirs_for: None,
            dice,
        };
        puppet.stand(0.0);
        puppet.animator.advance(puppet.dice.between(0.0, 10.0));
        puppet
    }

    pub fn of_regular(regular: RegularId, seed: u64) -> Self {
        Self { regular: Some(regular), ..Self::new(regular.get().species.get().rig(), seed) }
    }

    /// Makes a puppet from the name of its rig. Panics if the game has no such rig.
    pub fn named(name: &str, seed: u64) -> Self {
        Self::new(RigId::named(name).unwrap_or_else(|| panic!("built with no rig named {name}")), seed)
    }

    /// Returns one of its calls if the last step began an answer to a poke.
    /// A curled ball is no species, so it has no voice.
    pub fn answering_call(&self, variant: u8) -> Option<Cue> {
        let species = SpeciesId::all().find(|species| species.get().rig() == self.animator.rig());
        species.filter(|_| self.has_just_answered()).map(|species| Cue::Voice { species, variant })
    }

    pub fn rig(&self) -> &'static Rig {
        self.animator.rig().get()
    }

    /// Returns the clips on its head, body, legs and whole layers.
    pub fn clips(&self) -> [Move; 4] {
        Layer::ALL.map(|layer| self.animator.playing(layer))
    }

    /// Returns where a hat or a crown sits in the drawing of its head, in the art's units.
    pub fn top_of_head(&self) -> Vec2 {
        let (rig, head) = (self.rig(), Sprite::of_bone(self.animator.rig(), self.rig().head));
        vec2(rig.marks.crown.x - 3.0, rig.bones[rig.head].pivot.y + head.bounds().min.y + 12.0)
    }

    pub fn stand(&mut self, fade_seconds: f32) {
        self.animator.play(Layer::Legs, Move::Stand, fade_seconds);
        self.animator.play(Layer::Body, Move::Breathe, fade_seconds);
        self.animator.play(Layer::Head, Move::Look, fade_seconds);
    }

    /// Mixes a new dance from a head, a body and a leg move, in step with a tune that is `beats` old.
    pub fn dance(&mut self, beats: f32, beat_seconds: f32) {
        for (layer, moves) in DANCE_MOVES {
            let chosen = moves[self.dice.pick(moves.len())];
            self.animator.start_at(layer, chosen, (beats / BEATS_PER_MOVE).fract(), Fade::Playing(0.2));
            self.animator.fit(layer, BEATS_PER_MOVE * beat_seconds);
        }
    }

    /// Queues an answer to a poke. Each poke gets its own, one after another.
    pub fn poke(&mut self) {
        self.pokes_owed = (self.pokes_owed + 1).min(MAX_POKES_OWED);
    }

    pub fn is_answering(&self) -> bool {
        self.animator.playing(Layer::Whole) == Move::Poke
    }

    /// Returns whether the last step began an answer to a poke, which is the moment for its voice.
    fn has_just_answered(&self) -> bool {
        self.is_answering() && self.animator.progress(Layer::Whole) == 0.0
    }

    pub fn has_habit(&self) -> bool {
        HABITS.contains(&self.animator.playing(Layer::Body))
    }

    /// Takes a step as an ornament of a menu. With reduced motion it holds still, except to answer a poke.
    pub fn idle(&mut self, cx: &UpdateContext<'_>) {
        const SETTLING_STEPS: u32 = 30;
        let is_asked = self.pokes_owed > 0 || self.is_answering();
        let left = if is_asked { SETTLING_STEPS } else { self.stirs_for.unwrap_or(0).saturating_sub(1) };
        self.stirs_for = cx.is_calm().then_some(left);
        if !self.is_still() {
            self.step();
        }
    }

    /// Lets it move again at its next [`Puppet::step`], whatever the settings.
    pub fn wake(&mut self) {
        self.stirs_for = None;
    }

    fn is_still(&self) -> bool {
        self.stirs_for == Some(0)
    }

    pub fn step(&mut self) {
        let endings = self.animator.advance(STEP_SECONDS);
        self.answer_pokes(endings.on(Layer::Whole) == Some(Move::Poke));
        self.keep_habits(endings.on(Layer::Body).is_some());
        self.blink_in -= STEP_SECONDS;
        if self.blink_in < -BLINK_SECONDS {
            self.blink_in = self.dice.between(2.0, 5.0);
        }
    }

    fn answer_pokes(&mut self, has_ended: bool) {
        if self.pokes_owed > 0 && (has_ended || !self.is_answering()) {
            self.pokes_owed -= 1;
            match has_ended {
                true => self.animator.start(Layer::Whole, Move::Poke, Fade::Frozen(0.1)),
                false => self.animator.take_over(Move::Poke, 0.1),
            }
        } else if has_ended {
            self.animator.hand_back(0.25);
        }
    }

    fn keep_habits(&mut self, has_ended: bool) {
        if self.has_habit() && (has_ended || !self.is_at_ease) {
            self.animator.play(Layer::Body, Move::Breathe, 0.25);
        } else if self.is_at_ease && self.animator.playing(Layer::Body) == Move::Breathe {
            self.habit_in -= STEP_SECONDS;
            if self.habit_in < 0.0 {
                self.habit_in = self.dice.between(HABIT_SECONDS.0, HABIT_SECONDS.1);
                let habit = HABITS[usize::from(self.dice.pick(3) == 0)];
                if self.rig().can(habit) {
                    self.animator.play(Layer::Body, habit, 0.25);
                }
            }
        }
    }

    fn pose(&self, ahead: f32) -> Pose {
        let mut pose = self.animator.pose(if self.is_still() { 0.0 } else { ahead });
        pose.0[self.rig().head].turn += self.gaze.y * GAZE_TURN;
        pose
    }

    /// Returns the transform that takes a point of a bone's drawing to where it is now, measured from its feet.
    pub fn frame_of(&self, bone: usize, ahead: f32) -> Affine2 {
        Affine2::from_translation(-Rig::GROUND) * self.pose(ahead).transforms(self.rig())[bone]
    }

    /// Draws it with its feet at `feet`, whose scale is that of the art's units. It faces right unless mirrored.
    pub fn draw(&self, canvas: &mut Canvas<'_>, feet: Place, ahead: f32) {
        self.draw_as(canvas, feet, ahead, Tinting::PLAIN);
    }

    pub fn draw_as(&self, canvas: &mut Canvas<'_>, feet: Place, ahead: f32, tinting: Tinting) {
        let (rig, mut pose) = (self.rig(), self.pose(ahead));
        let curled = rig.ball.map_or(0.0, |ball| {
            pose.0[ball.bone].turn += self.rolled.to_degrees();
            std::mem::take(&mut pose.0[ball.bone].grow) / 100.0
        });
        let transforms = pose.transforms(rig);
        let outfit = self.regular.map(|regular| &regular.get().outfit);
        canvas.within(Affine2::from(feet) * Affine2::from_translation(-Rig::GROUND), |canvas| {
            if curled < 0.99 {
                let (rig, eyes, gaze) = (self.animator.rig(), self.shown_eyes(), self.gaze);
                Figure { rig, transforms: &transforms, eyes, gaze, outfit, is_ball: false, tinting }.draw(canvas);
            }
            if let Some(ball) = rig.ball.filter(|_| curled > 0.0) {
                let tinting = Tinting { tint: tinting.tint.faded(curled), body: 1.0 };
                let (rig, transforms) = (ball.rig, &[transforms[ball.bone]; MAX_BONES]);
                Figure { rig, transforms, eyes: Eyes::Shut, gaze: Vec2::ZERO, outfit, is_ball: true, tinting }
                    .draw(canvas);
            }
        });
    }

    fn shown_eyes(&self) -> Eyes {
        match if self.eyes == Eyes::Open { self.animator.eyes().unwrap_or(Eyes::Open) } else { self.eyes } {
            Eyes::Open if self.blink_in < 0.0 && !self.is_still() => Eyes::Shut,
            eyes => eyes,
        }
    }

    /// Draws it with a shadow under its feet.
    pub fn draw_standing(&self, canvas: &mut Canvas<'_>, feet: Place, ahead: f32) {
        shadow(canvas, feet);
        self.draw(canvas, feet, ahead);
    }
}

/// Returns whether a finger at `at` is on an animal that stands at `feet`. The sign of its `scale` does not count.
pub fn is_touched(feet: Vec2, scale: f32, at: Vec2) -> bool {
    (feet - Vec2::Y * 95.0 * scale.abs()).distance(at) < 105.0 * scale.abs()
}

/// Draws the oval shadow of an animal whose feet are at `feet`.
pub fn shadow(canvas: &mut Canvas<'_>, feet: Place) {
    canvas.within(feet, |canvas| canvas.ellipse(vec2(-9.0, -2.0), vec2(62.0, 14.0), colour::GRASS_SHADE.faded(0.2)));
}
