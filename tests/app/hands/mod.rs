//! Imperfect hands on imperfect glass: seeded families of tries that are late, slip, rest, drop out and lift early.

mod dropouts;
mod leftovers;
mod palms;
mod pen;
mod ropes;
mod treats;

use crate::player::*;
use glam::Vec2;
use std::f32::consts::TAU;
use sundown_roundup::dice::Dice;

#[derive(Clone, Copy, Debug)]
struct Sample {
    milliseconds: f32,
    word: &'static str,
    finger: u64,
    at: Vec2,
}

/// What the glass reports of one or more fingers.
#[derive(Clone, Debug, Default)]
struct Gesture(Vec<Sample>);

impl Gesture {
    /// One finger that follows `path` from 0 to 1. It eases in and out, wobbles, and is sampled at 60 or 120 Hz.
    fn along(finger: u64, milliseconds: f32, dice: &mut Dice, path: impl Fn(f32) -> Vec2) -> Self {
        let (gap, easing) = ([8.3, 16.7][dice.pick(2)], dice.unit());
        let (count, mut wobble) = ((milliseconds / gap).ceil() as usize, Vec2::ZERO);
        let sample = |index: usize| {
            let share = index as f32 / count as f32;
            let eased = share + easing * (share * share * (3.0 - 2.0 * share) - share);
            wobble = (wobble + dice.direction() * 0.7).clamp_length_max(2.5);
            let word = if index == 0 { "down" } else { "move" };
            Sample { milliseconds: index as f32 * gap, word, finger, at: path(eased) + wobble }
        };
        let mut samples: Vec<Sample> = (0..=count).map(sample).collect();
        let last = samples[count];
        samples.push(Sample { milliseconds: last.milliseconds + dice.between(0.0, 40.0), word: "up", ..last });
        Self(samples)
    }

    /// A ring of `turns`, which is negative to go anticlockwise.
    fn ring(finger: u64, centre: Vec2, turns: f32, milliseconds: f32, dice: &mut Dice) -> Self {
        let (from, radii) = (dice.unit(), dice.within(Vec2::splat(55.0), Vec2::splat(80.0)));
        Self::along(finger, milliseconds, dice, |share| centre + Vec2::from_angle((from + turns * share) * TAU) * radii)
    }

    fn through(finger: u64, corners: &[Vec2], milliseconds: f32, dice: &mut Dice) -> Self {
        Self::along(finger, milliseconds, dice, |share| {
            let along = share * (corners.len() - 1) as f32;
            let index = (along as usize).min(corners.len() - 2);
            corners[index].lerp(corners[index + 1], along - index as f32)
        })
    }

    fn tap(finger: u64, at: Vec2, dice: &mut Dice) -> Self {
        Self::through(finger, &[at, at], dice.between(30.0, 90.0), dice)
    }

    fn length(&self) -> f32 {
        self.0.last().map_or(0.0, |sample| sample.milliseconds)
    }

    /// Adds another gesture, which begins this long after this one does.
    fn and(mut self, other: Self, later: f32) -> Self {
        self.0.extend(other.0.into_iter().map(|it| Sample { milliseconds: it.milliseconds + later, ..it }));
        self.0.sort_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds));
        self
    }

    /// Adds another gesture, which begins this long after this one ends.
    fn then(self, gap: f32, other: Self) -> Self {
        let length = self.length();
        self.and(other, length + gap)
    }

    /// Makes the finger wait where it landed before it sets off.
    fn hesitating(mut self, milliseconds: f32) -> Self {
        self.0[1..].iter_mut().for_each(|sample| sample.milliseconds += milliseconds);
        self
    }

    /// Makes the glass lose the finger somewhere on its way, for up to 50 ms. It may come back with another id.
    fn dropping_out(self, dice: &mut Dice) -> Self {
        let moves = self.0.len() - 2;
        let lost = 1 + dice.pick(moves - 1);
        let (last_seen, lifted) = (self.0[lost - 1], self.0[lost].milliseconds);
        let gap = dice.between(17.0, 50.1);
        let found = (lost + 1..=moves).rfind(|&index| self.0[index].milliseconds - lifted <= gap).unwrap();
        let finger = last_seen.finger + 10 * dice.pick(2) as u64;
        let mut samples = self.0[..lost].to_vec();
        samples.push(Sample { milliseconds: lifted, word: "up", ..last_seen });
        samples.push(Sample { word: "down", finger, ..self.0[found] });
        samples.extend(self.0[found + 1..].iter().map(|&sample| Sample { finger, ..sample }));
        Self(samples)
    }
}

impl Player {
    fn perform(&mut self, gesture: &Gesture) -> &mut Self {
        let mut now = 0.0;
        for sample in &gesture.0 {
            self.run(&format!("wait {}", sample.milliseconds - now)).touch(sample.word, sample.finger, sample.at);
            now = sample.milliseconds;
        }
        self
    }

    /// Performs a gesture, and waits for all that comes of it.
    fn play(&mut self, gesture: &Gesture) -> &mut Self {
        self.perform(gesture).run("wait 120\nsettle")
    }
}

/// Runs a family of seeded tries with one player, and checks that at least this share of them came out right.
#[track_caller]
fn family(tries: u64, least: f32, mut is_right: impl FnMut(&mut Player, &mut Dice) -> bool) {
    let mut player = Player::new("rate 20");
    let wrong: Vec<u64> = (0..tries).filter(|&seed| !is_right(&mut player, &mut Dice::new(seed))).collect();
    println!("{} of {tries} right", tries - wrong.len() as u64);
    assert!(1.0 - wrong.len() as f32 / tries as f32 >= least, "{} of {tries} were wrong: {wrong:?}", wrong.len());
}

fn either_way(dice: &mut Dice) -> f32 {
    [1.0, -1.0][dice.pick(2)]
}

/// Returns the path of a figure-eight round both herds, which starts between them. `way` is 1 to go down first.
fn figure_eight(way: f32) -> impl Fn(f32) -> Vec2 {
    let waist = ZEBRAS.midpoint(FLAMINGOS);
    move |share| waist + Vec2::new(85.0 * (2.0 * share * TAU).sin(), way * 175.0 * (share * TAU).sin())
}

/// What three zebras and three flamingos pay, in one haul and in two.
const ONE_HAUL: u32 = (60 + 60) * 2;
const TWO_HAULS: u32 = 60 + 66;
