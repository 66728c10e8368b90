//! The notes that each cue plays.

use super::cue::{Cue, VARIANTS};
use super::pitch::{A4, A5, C3, C4, C5, C6, C7, D5, E4, E5, E6, G4, G5, G6, Pitch};
use super::recipe::Instrument::{self, *};
use super::recipe::Source;
use crate::lasso::Tier;

/// Later knots stay on this step, which is A6: any higher would be shrill.
const HIGHEST_KNOT: u8 = 11;
/// Later hits on a boss stay on this step, which is an octave above the first.
const HIGHEST_HIT: u8 = 5;
/// The most notes in a haul's run: as many animals as a field holds.
const LONGEST_RUN: u8 = 24;

/// One sample to be played, by a cue or a tune.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub source: Source,
    /// The note to play, or `None` for the sample's own.
    pub pitch: Option<Pitch>,
    pub decibels: f32,
    /// The place between the speakers, from -1 at the left to 1 at the right.
    pub pan: f32,
    /// Seconds until the note starts.
    pub delay: f32,
    /// Seconds from the note's start until it is damped, if its instrument can be.
    pub length: f32,
}

impl Note {
    pub fn of(source: Source, decibels: f32) -> Self {
        Self { source, pitch: None, decibels, pan: 0.0, delay: 0.0, length: f32::INFINITY }
    }

    /// Sets the pitch and its pan. Low notes are a little to the left and high ones to the right, as on a keyboard.
    fn on(self, pitch: Pitch) -> Self {
        Self { pitch: Some(pitch), pan: (pitch.semitones() - E5.semitones()) as f32 / 60.0, ..self }
    }

    fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }
}

fn hit(instrument: Instrument, decibels: f32) -> Note {
    Note::of(Source::Instrument(instrument), decibels)
}

fn note(instrument: Instrument, pitch: Pitch, decibels: f32) -> Note {
    hit(instrument, decibels).on(pitch)
}

/// Returns notes `gap` seconds apart, from the time and at the level of `like`. A very small gap is a strum.
fn run(like: Note, gap: f32, pitches: &[Pitch]) -> impl Iterator<Item = Note> {
    (0_u8..).zip(pitches).map(move |(index, &pitch)| like.on(pitch).after(like.delay + gap * f32::from(index)))
}

/// Takes notes without storing them, because cues are played on the audio thread, which must not allocate.
struct NoteSink<F>(F);

impl<F: FnMut(Note)> NoteSink<F> {
    fn play(&mut self, notes: impl IntoIterator<Item = Note>) -> &mut Self {
        notes.into_iter().for_each(&mut self.0);
        self
    }

    /// Plays a full C major chord, `delay` seconds from now.
    fn home_chord(&mut self, delay: f32) -> &mut Self {
        self.play(run(hit(Marimba, -8.0).after(delay), 0.012, &[C4, G4, E5, C6])).play(run(
            hit(Bell, -13.0).after(delay),
            0.05,
            &[G5, E6],
        ))
    }

    /// Plays a note for each animal, from `delay` seconds on, and returns when they end.
    fn count(&mut self, animals: u8, delay: f32) -> f32 {
        let count = animals.min(LONGEST_RUN);
        // A long run hurries, and is struck more softly because its notes overlap.
        let (gap, decibels) = (0.09 - 0.0015 * f32::from(count), -4.5 - 0.12 * f32::from(count));
        // It also drops back a step after every fourth note, so as not to run off the instrument.
        let pitch = |index: u8| if count <= 8 { C5.up(index) } else { E4.up(index - 2 * (index / 4)) };
        self.play((0..count).map(|index| note(Marimba, pitch(index), decibels).after(delay + gap * f32::from(index))));
        delay + gap * f32::from(count) + 0.04
    }

    /// Plays a gallop of three beats a stride, which swells toward the gate and dies away beyond it.
    fn gallop(&mut self, strides: u8, decibels: f32) -> &mut Self {
        const STRIDE_SECONDS: f32 = 0.21;
        for stride in (0..strides).map(f32::from) {
            let level = decibels - 9.0 * (2.0 * (stride + 0.5) / f32::from(strides) - 1.0).powi(2);
            let start = 0.12 + stride * STRIDE_SECONDS;
            self.play(run(hit(Woodblock, level - 3.0).after(start), 0.052, &[D5, C5, E5]));
            self.play([note(Hedge, E4, level).after(start + 0.104)]);
        }
        self
    }

    /// Plays a haul. Each tier has all that the one below it has, and more.
    fn haul(&mut self, tier: Tier, animals: u8) -> &mut Self {
        if tier == Tier::Grand {
            self.play([note(Drum, C4, -5.0), hit(Ride, -11.0), note(Bass, C3, -8.0)])
                .play(run(hit(SteelPan, -8.0), 0.008, &[G4, C5, E5, G5, C6]))
                .play(run(hit(Bell, -9.0).after(0.03), 0.03, &[C6, E6]));
        }
        let end = self.count(animals, if tier == Tier::Grand { 0.25 } else { 0.0 });
        match tier {
            Tier::Small => self,
            Tier::Good => self.gallop(3, -14.0).home_chord(end),
            Tier::Great => self.gallop(5, -11.0).fanfare(end, &[G4, C5, E5]),
            Tier::Grand => self.gallop(8, -7.0).fanfare(end, &[G4, C5, E5, G5, A5]),
        }
    }

    /// Plays some steel-pan notes from `delay` seconds on, which lead up to the chord.
    fn fanfare(&mut self, delay: f32, lead: &[Pitch]) -> &mut Self {
        const GAP: f32 = 0.09;
        self.play(run(hit(SteelPan, -7.0).after(delay), GAP, lead)).home_chord(delay + GAP * lead.len() as f32)
    }

    /// Plays an impact. A harder one is louder, and also a little higher, which is heard as brighter.
    fn impact(&mut self, instrument: Instrument, lowest: Pitch, loudest: f32, strength: f32) -> &mut Self {
        let strength = if strength > 0.0 { strength.min(1.0) } else { 0.0 };
        let decibels = loudest - 24.0 * (1.0 - strength.sqrt());
        self.play([Note { pitch: Some(lowest.up((2.5 * strength) as u8)), ..hit(instrument, decibels) }])
    }
}

/// Hands each of a cue's notes to `play`.
pub fn perform(cue: Cue, play: impl FnMut(Note)) {
    let sink = &mut NoteSink(play);
    match cue {
        Cue::Press => sink.play([note(Bubble, G5, -5.0)]),
        Cue::Switch { is_on } => sink.play(run(hit(Bubble, -8.0), 0.07, if is_on { &[E5, A5] } else { &[E5, C5] })),
        Cue::ScreenChange => sink.play([hit(Whoosh, -12.0)]),
        Cue::PenCorner => sink.play([note(Woodblock, C6, -5.0), note(Marimba, C5, -12.0)]),
        Cue::Resume => sink.play(run(hit(Marimba, -7.0), 0.09, &[G4, C5, G5])),
        Cue::Stamp => sink.play([note(Drum, C4, -4.0)]).play(run(hit(MusicBox, -9.0).after(0.09), 0.06, &[C6, E6, G6])),
        Cue::FromTheTop => sink,

        Cue::Knot { step } => sink.play([note(Pluck, G4.up(step.min(HIGHEST_KNOT)), -2.0)]),
        Cue::Mixed => sink.play([hit(Spring, -6.0)]),
        // The raspberry waits for the spring, with which it is usually cued.
        Cue::Raspberry => sink.play([hit(Raspberry, -5.0).after(0.14)]),
        Cue::Haul { tier, animals } => sink.haul(tier, animals),
        // The breath rises and is left hanging, a step below the chord's top note.
        Cue::Breath => sink.play([hit(Whoosh, -13.0)]).play(run(hit(MusicBox, -14.0), 0.05, &[G5, A5, C6, D5.up(5)])),
        Cue::Latch => {
            sink.play([note(Hedge, E4, -15.0), note(Woodblock, D5, -12.0), note(Clack, C6, -15.0).after(0.06)])
        }
        Cue::GoldenHour => sink
            .play(run(hit(Guitar, -9.0), 0.055, &[C4, E4, G4, A4, C5, D5, E5, G5]))
            .play(run(hit(Vibes, -10.0).after(0.44), 0.015, &[G4, E5, A5]))
            .play(run(hit(Bell, -10.0).after(0.44), 0.22, &[E6, G5, C6]))
            .play([hit(BrushSweep, -16.0)]),
        Cue::HerdLands => sink.play(run(hit(Drum, -9.0), 0.075, &[G4, C4, E4])).play([hit(BrushTap, -17.0)]),
        Cue::Tick => sink.play([note(Woodblock, G5, -2.0)]),
        Cue::QuotaMet => sink.play(run(hit(Bell, -7.0), 0.1, &[G5, C6, E6, G6])),
        Cue::Sundown => {
            sink.play(run(hit(Vibes, -6.0), 0.28, &[E5, C5, D5, G4])).play([note(Bell, C5, -7.0).after(1.12)])
        }
        Cue::Star { which } => {
            let pitch = [C6, E6, G6][usize::from(which.min(2))];
            sink.play([note(MusicBox, G5, -11.0), note(Bell, pitch, -4.0).after(0.06)])
        }
        Cue::Passed => sink.play(run(hit(SteelPan, -5.0), 0.11, &[G4, C5, E5, G5, E5, G5])).home_chord(0.77),
        Cue::Failed => sink.play(run(hit(Droop, -7.0), 0.36, &[C5, A4, G4])).play([note(Guitar, E4, -7.0).after(1.1)]),
        Cue::Treat => sink.play([note(Bubble, C6, -10.0)]).play(run(hit(MusicBox, -9.0).after(0.05), 0.08, &[A5, E6])),
        Cue::Hug => sink.play(run(hit(Vibes, -11.0), 0.045, &[C5, E5, G5, A5])),
        // The strands part one after another.
        Cue::RopeFrayed => sink.play([hit(Rip, -5.0)]).play(run(hit(Pluck, -10.0).after(0.1), 0.06, &[E6, A5, D5])),
        Cue::RopeTrampled => sink
            .play([note(Drum, C4, -3.0), note(Hedge, E4, -5.0), hit(BrushSweep, -16.0).after(0.04)])
            .play([note(Sling, E4, -6.0).after(0.08)]),
        Cue::Splash => {
            sink.play([hit(Splash, -7.0)]).play(run(hit(Bubble, -14.0).after(0.09), 0.08, &[D5, A5, E5, C6]))
        }
        Cue::Roar => sink.play([hit(Roar, -3.0)]),
        Cue::Charge => sink
            .play(run(hit(Drum, -4.0), 0.11, &[C4, E4, C4, E4, C4, G4, E4, A4]))
            .play([note(Whoosh, G4, -12.0).after(0.4)]),
        Cue::Freeze => {
            sink.play(run(hit(MusicBox, -12.0), 0.06, &[C7, G6, E6, C6, A5])).play([note(Vibes, E5, -9.0).after(0.34)])
        }
        Cue::Thaw => sink.play(run(hit(MusicBox, -12.0), 0.045, &[A5, C6, E6, C7])).play([hit(Shaker, -16.0)]),
        // Rope creaks as it sticks and slips, which is a rattle of ticks too quick to count.
        Cue::Creak => sink.play(run(hit(Woodblock, -12.0), 0.024, &[C5, C5, C5, D5, D5, D5, E5, E5, G5, G5, A5])),
        Cue::Hop => sink.play(run(hit(Bubble, -6.0), 0.05, &[C5, G5, C6])),
        Cue::Alert => sink.play(run(hit(SteelPan, -6.0), 0.08, &[A5, A5])),
        Cue::Ding => sink.play(run(hit(Bell, -7.0), 0.09, &[E6, G6])),
        Cue::NotQuite => sink.play(run(hit(Marimba, -6.0), 0.16, &[A4, D5, A4])),
        Cue::Flourish => sink.play(run(hit(SteelPan, -7.0), 0.07, &[C5, E5, G5, C6])).home_chord(0.32),
        Cue::Reunion => sink.play(run(hit(Vibes, -9.0), 0.14, &[E5, C6])).play([note(MusicBox, G6, -11.0).after(0.28)]),
        Cue::RegularLands => sink.play(run(hit(MusicBox, -7.0).after(0.1), 0.11, &[G5, E6, C6, G6])),
        Cue::RegularHome => sink.play(run(hit(MusicBox, -7.0).after(0.1), 0.11, &[G5, E6, C6, G6, E6, G6])).play(run(
            hit(Bell, -9.0).after(0.8),
            0.03,
            &[C6, C7],
        )),
        Cue::Parcel => sink.play([note(Bubble, C5, -7.0)]).play(run(hit(Bell, -9.0).after(0.08), 0.1, &[G5, C6])),
        Cue::Unwrap => sink
            .play(run(hit(Woodblock, -7.0), 0.085, &[C5, C5, D5, D5, E5, G5, A5]))
            .play([hit(Whoosh, -12.0).after(0.5), note(Bubble, C6, -5.0).after(0.65)])
            .play(run(hit(MusicBox, -10.0).after(0.85), 0.07, &[C6, E6, G6, C7]))
            .home_chord(0.7),
        Cue::SnackPinched => sink.play(run(hit(Pluck, -6.0), 0.06, &[E5, D5, E5, A5])),
        Cue::SnackLost => sink.play(run(hit(Droop, -8.0), 0.2, &[C5, G4])),
        Cue::Undo => sink.play(run(hit(Marimba, -7.0), 0.045, &[C6, A5, G5, E5, C5])).play([hit(Whoosh, -15.0)]),
        Cue::BossHit { step } => {
            let pitch = C5.up(step.min(HIGHEST_HIT));
            sink.play([note(Drum, G4, -10.0)]).play(run(hit(SteelPan, -5.0), 0.09, &[pitch, pitch.up(3)]))
        }
        Cue::BossCaught => sink
            .play(run(hit(SteelPan, -6.0), 0.1, &[G4, C5, E5, G5, C6]))
            .play(run(hit(Bell, -10.0).after(0.6), 0.07, &[C6, E6, G6]))
            .home_chord(0.55),
        Cue::Voice { species, variant } => sink.play([Note::of(Source::Call(species, variant % VARIANTS), -6.0)]),
        Cue::Purr(species) => sink.play([Note::of(Source::Purr(species), -8.0)]),
        Cue::Munch(species) => sink.play([Note::of(Source::Munch(species), -9.0)]),
        Cue::Pen(sound) => {
            sound.perform(|(instrument, decibels, gap, pitches)| {
                sink.play(run(hit(instrument, decibels), gap, pitches));
            });
            sink
        }

        Cue::Swell => sink.play([hit(WhistleUp, -9.0)]),
        Cue::Pop => sink.play([note(Bubble, C6, -4.0), hit(BrushTap, -9.0), note(Shaker, C5, -14.0).after(0.09)]),
        Cue::Plummet => sink.play([hit(WhistleDown, -8.0)]),
        Cue::Thud => sink.play([note(Drum, C4, -3.0), note(Hedge, E4, -4.0)]),
        Cue::Squeak => sink.play([note(Droop, C6, -6.0)]),
        Cue::Giggle => sink.play(run(hit(Droop, -11.0), 0.11, &[E6, E6, C6, A5])),
        Cue::Thunder => sink.play([hit(Rumble, -4.0), note(Drum, C4, -7.0)]),

        Cue::Strike { strength } => sink.impact(Sling, G4, 0.0, strength),
        Cue::BallOnBall { strength } => sink.impact(Clack, C6, 0.0, strength),
        Cue::Cushion { strength } => sink.impact(Hedge, E4, -2.0, strength),
        // However gently a ball drops, it is good news.
        Cue::Pocket { strength } => {
            sink.impact(Drum, C4, 0.0, strength).play(run(hit(Bubble, -7.0).after(0.05), 0.08, &[G5, E5, C5]))
        }
        Cue::Foul => sink.play(run(hit(Droop, -8.0), 0.26, &[A4, E4])),
        Cue::Win => sink.play(run(hit(Vibes, -9.0), 0.12, &[G4, A4, C5, E5, G5, A5])).home_chord(0.84),
    };
}

/// Returns the least seconds between two cues of one kind. Together they would be heard as one, only twice as loud.
pub fn spacing(cue: Cue) -> f32 {
    match cue {
        Cue::BallOnBall { .. } | Cue::Cushion { .. } => 0.012,
        Cue::Voice { .. } | Cue::Haul { .. } => 0.13,
        Cue::Creak => 0.25,
        Cue::Pen(_) => 0.03,
        _ => 0.06,
    }
}
