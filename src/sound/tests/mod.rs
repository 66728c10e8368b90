//! Sound is tested by rendering it through the real mixer and measuring what comes out. The measures are here.

mod cues;
mod mixing;
mod samples;
mod tunes;

use super::{Ambience, Cue, MAX_LAYERS, PenSound, Tape, Tune, VARIANTS};
use crate::content::SpeciesId;
use crate::lasso::Tier;
use std::convert::Infallible;
use std::f32::consts::TAU;
use std::time::Duration;

const RATE: f32 = Tape::RATE as f32;
/// Half the smallest step of 16-bit sound.
const SILENT: f32 = 0.5 / 32_768.0;

/// Renders scenes, with left and right by turns. Each scene is its cues, its ambience and how many seconds it lasts.
fn stereo(scenes: &[(&[Cue], Ambience, f32)]) -> Vec<f32> {
    let mut tape = Tape::default();
    for &(cues, ambience, seconds) in scenes {
        tape.frame(Duration::ZERO, cues, ambience);
        tape.frame(Duration::from_millis((seconds * 1_000.0).round() as u64), &[], ambience);
    }
    played(&tape)
}

fn played(tape: &Tape) -> Vec<f32> {
    let mut heard = Vec::new();
    let Ok(()) = tape.play::<Infallible>(|points| {
        heard.extend_from_slice(points);
        Ok(())
    });
    heard
}

/// Renders scenes as a phone's one speaker would play them.
fn mono(scenes: &[(&[Cue], Ambience, f32)]) -> Vec<f32> {
    stereo(scenes).chunks(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect()
}

/// Renders one cue from its start, once the mixer has faded in.
fn alone(cue: Cue, seconds: f32) -> Vec<f32> {
    mono(&[(&[], Ambience::default(), 0.05), (&[cue], Ambience::default(), seconds)]).split_off(frames(0.05))
}

fn playing(tune: Tune, layers: u8) -> Ambience {
    Ambience { tune: Some(tune), layers, ..Ambience::default() }
}

fn frames(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

fn between(wave: &[f32], from: f32, to: f32) -> &[f32] {
    &wave[frames(from)..frames(to)]
}

fn peak(wave: &[f32]) -> f32 {
    assert!(wave.iter().all(|point| point.is_finite()));
    wave.iter().fold(0.0, |peak, point| peak.max(point.abs()))
}

fn energy(wave: &[f32]) -> f32 {
    wave.iter().map(|point| point * point).sum()
}

/// Returns the sharpest bend in a wave. A jump shows here at twice its size or more, and a smooth note hardly at all.
fn sharpest_corner(wave: &[f32]) -> f32 {
    wave.windows(4).map(|w| (w[0] - 3.0 * w[1] + 3.0 * w[2] - w[3]).abs()).fold(0.0, f32::max)
}

/// Returns the power at a note, given in semitones above middle C, under a Hann window (Goertzel's algorithm).
fn power_at(wave: &[f32], semitones: i32) -> f64 {
    let hertz = 261.626 * libm::exp2f(semitones as f32 / 12.0);
    let (twice_cos, mut last, mut before) = (2.0 * libm::cos(f64::from(TAU * hertz / RATE)), 0.0, 0.0);
    for (index, point) in wave.iter().enumerate() {
        let window = 1.0 - libm::cosf(TAU * index as f32 / wave.len() as f32);
        (last, before) = (f64::from(window * point) + twice_cos * last - before, last);
    }
    last * last + before * before - twice_cos * last * before
}

/// Returns the note that has the most power, in semitones above middle C.
fn strongest_note(wave: &[f32]) -> i32 {
    let powers = (-12..48).map(|note| (note, power_at(wave, note)));
    powers.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

fn is_in_key(semitones: i32) -> bool {
    [0, 2, 4, 7, 9].contains(&semitones.rem_euclid(12))
}

/// Returns the share of the power at all twelve notes of three octaves that is at the scale's five. Noise would give
/// 5/12.
fn share_in_key(wave: &[f32]) -> f64 {
    let power = |note| wave.chunks_exact(frames(0.25)).map(|chunk| power_at(chunk, note)).sum::<f64>();
    let powers: Vec<_> = (0..36).map(|note| (note, power(note))).collect();
    let in_key: f64 = powers.iter().filter(|(note, _)| is_in_key(*note)).map(|(_, power)| power).sum();
    in_key / powers.iter().map(|(_, power)| power).sum::<f64>()
}

/// Returns one cue of each kind that makes a sound, and every call of every voice.
fn every_cue() -> Vec<Cue> {
    use Cue::*;
    let strength = 1.0;
    let menus = [Press, Switch { is_on: true }, Switch { is_on: false }, ScreenChange, PenCorner, Resume];
    let rope = [Knot { step: 0 }, Mixed, Raspberry, Haul { tier: Tier::Grand, animals: 24 }, Treat, Hug, Thaw];
    let climax = [Breath, Latch, GoldenHour];
    let day = [HerdLands, Tick, QuotaMet, Sundown, Star { which: 0 }, Passed, Failed, Splash, Roar, Charge, Freeze];
    let stories = [Swell, Pop, Plummet, Thud, Squeak, Giggle, Thunder];
    let pool = [Strike { strength }, BallOnBall { strength }, Cushion { strength }, Pocket { strength }, Foul, Win];
    let goals = [Ding, NotQuite, Flourish, Reunion, SnackPinched, SnackLost, Undo, BossHit { step: 0 }, BossCaught];
    let keepsakes = [RegularLands, RegularHome, Parcel, Unwrap, Stamp];
    [
        &menus[..],
        &rope,
        &[Creak, Hop, Alert, RopeFrayed, RopeTrampled],
        &day,
        &climax,
        &goals,
        &stories,
        &keepsakes,
        &pool,
        &every_call(),
        &every_pen_sound(),
    ]
    .concat()
}

fn every_pen_sound() -> Vec<Cue> {
    use PenSound::*;
    let play = [Touch, Sprout(0), Sprout(u8::MAX), Pick, Plop, Lift, Toss, Flump];
    let toys = [Bounce, Boing, Gush, Whirr, Blow, Pop, Burst, Roll, Drumbeat(0), Drumbeat(u8::MAX)];
    let spring_and_summer = [Snore, Chimes, Bonk, Mew, Flap, Quack, Horn, Juggle, Gurgle, Sunrise, Magic, Aha];
    let autumn = [Brush, Doorbell, Puzzled, Hooves, Boo, Rain];
    let winter = [Waltz, Fanfare, SleighBells, Twinkle, Birthday, Halt];
    let sounds = [&play[..], &toys, &spring_and_summer, &autumn, &winter].concat();
    let murmurs = SpeciesId::all().flat_map(|species| [Cue::Purr(species), Cue::Munch(species)]);
    sounds.into_iter().map(Cue::Pen).chain(murmurs).collect()
}

fn every_call() -> Vec<Cue> {
    let calls = |species| (0..VARIANTS).map(move |variant| Cue::Voice { species, variant });
    SpeciesId::all().flat_map(calls).collect()
}

/// Returns an ambience with the whole band playing, and the fastest drawing.
fn busiest() -> Ambience {
    Ambience { finger_speed: 20_000.0, ..playing(Tune::Summer, MAX_LAYERS) }
}
