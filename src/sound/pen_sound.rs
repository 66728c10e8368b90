//! The sounds of the zoo's pens, and their notes.

use super::pitch::{A4, A5, C4, C5, C6, C7, D5, E4, E5, E6, G4, G5, G6, Pitch};
use super::recipe::Instrument::{self, *};
use serde::Deserialize;

/// The highest step of [`PenSound::Sprout`] and of [`PenSound::Drumbeat`].
const HIGHEST_SPROUT: u8 = 9;
const HIGHEST_DRUMBEAT: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum PenSound {
    /// A finger lands on an animal.
    Touch,
    /// A finger touches the ground. Each step is a note higher.
    Sprout(u8),
    Pick,
    Plop,
    Lift,
    Toss,
    Flump,

    // These are the toys'.
    Bounce,
    Boing,
    Gush,
    Whirr,
    Blow,
    Pop,
    Burst,
    Roll,
    Drumbeat(u8),

    // These are the regulars', which `assets/quirks.ron` names.
    Snore,
    Chimes,
    Bonk,
    Mew,
    Flap,
    Quack,
    Horn,
    Juggle,
    Gurgle,
    Sunrise,
    Magic,
    Aha,
    Brush,
    Doorbell,
    Puzzled,
    Hooves,
    Boo,
    Rain,
    Waltz,
    Fanfare,
    SleighBells,
    Twinkle,
    Birthday,
    Halt,
}

/// Notes on one instrument: the instrument, its decibels, the seconds between notes, and the notes.
pub(super) type Run<'a> = (Instrument, f32, f32, &'a [Pitch]);

impl PenSound {
    /// Hands each of the sound's runs to `play`. They all start together.
    pub(super) fn perform(self, play: impl FnMut(Run<'_>)) {
        let stepped = [match self {
            Self::Sprout(step) => C5.up(step.min(HIGHEST_SPROUT)),
            Self::Drumbeat(step) => E4.up(step.min(HIGHEST_DRUMBEAT)),
            _ => C5,
        }];
        let runs: &[Run<'_>] = match self {
            Self::Touch => &[(Bubble, -9.0, 0.0, &[E5])],
            Self::Sprout(_) => &[(Marimba, -9.0, 0.0, &stepped)],
            Self::Pick => &[(Bubble, -7.0, 0.05, &[E5, C6])],
            Self::Plop => &[(Bubble, -8.0, 0.0, &[C5]), (Hedge, -13.0, 0.0, &[G4])],
            Self::Lift => &[(Pluck, -8.0, 0.04, &[G4, C5, E5, G5])],
            Self::Toss => &[(Whoosh, -10.0, 0.0, &[E5]), (MusicBox, -12.0, 0.07, &[G6, E6, C6])],
            Self::Flump => &[(Hedge, -5.0, 0.0, &[E4]), (Marimba, -11.0, 0.09, &[G4, C5])],

            Self::Bounce => &[(Drum, -8.0, 0.0, &[A4]), (Bubble, -11.0, 0.0, &[C5])],
            Self::Boing => &[(Spring, -8.0, 0.0, &[G4])],
            Self::Gush => &[(Splash, -9.0, 0.2, &[G4, A4]), (Bubble, -13.0, 0.07, &[C5, E5, G5, A5, C6])],
            Self::Whirr => &[(Whoosh, -11.0, 0.0, &[G5]), (Woodblock, -13.0, 0.05, &[C6, A5, C6, A5, C6, A5, G5])],
            Self::Blow => &[(Whoosh, -14.0, 0.0, &[C5]), (Bubble, -9.0, 0.09, &[C5, D5, G5])],
            Self::Pop => &[(Bubble, -6.0, 0.0, &[E6])],
            Self::Burst => &[(BrushTap, -6.0, 0.0, &[C5]), (MusicBox, -10.0, 0.06, &[C6, E6, G6, C7])],
            Self::Roll => &[(Clack, -12.0, 0.06, &[G5, A5, G5, A5, C6]), (Whoosh, -13.0, 0.0, &[A4])],
            Self::Drumbeat(_) => &[(Drum, -2.0, 0.0, &stepped), (BrushTap, -16.0, 0.0, &[C5])],

            Self::Snore => &[(Droop, -11.0, 0.5, &[E4, C4, E4, C4])],
            Self::Chimes => &[(MusicBox, -9.0, 0.12, &[G6, E6, C6, E6, A5, G5])],
            Self::Bonk => {
                &[(Woodblock, -3.0, 0.0, &[C5]), (Spring, -9.0, 0.0, &[E4]), (Clack, -12.0, 0.13, &[E6, C6, E6])]
            }
            Self::Mew => &[(Droop, -10.0, 0.0, &[E5])],
            Self::Flap => &[(BrushTap, -7.0, 0.1, &[C5, G4, C5, G4, C5, G4])],
            Self::Quack => &[(Droop, -8.0, 0.2, &[D5, D5]), (Splash, -13.0, 0.0, &[E4])],
            Self::Horn => &[(Droop, -6.0, 0.45, &[C4, C4]), (Bell, -13.0, 0.14, &[G5, G5])],
            Self::Juggle => &[(Marimba, -7.0, 0.2, &[C5, G5, E5, C6, G5, E6])],
            Self::Gurgle => &[(Bubble, -7.0, 0.08, &[C5, G5, D5, A5, E5, C6, D5, G5])],
            Self::Sunrise => &[(Vibes, -8.0, 0.17, &[C5, D5, E5, G5, C6])],
            Self::Magic => &[(Whoosh, -10.0, 0.0, &[G5]), (Bell, -11.0, 0.05, &[C6, E6, G6, C7])],
            Self::Aha => &[(SteelPan, -6.0, 0.14, &[G5, C6])],
            Self::Brush => &[(BrushSweep, -9.0, 0.42, &[C5, D5, E5]), (Guitar, -9.0, 0.42, &[E5, G5, A5])],
            Self::Doorbell => &[(Bell, -6.0, 0.32, &[E6, C6])],
            Self::Puzzled => &[(Pluck, -6.0, 0.3, &[G4, A4, G4, D5])],
            Self::Hooves => &[(Woodblock, -6.0, 0.085, &[C5, E5, G5, C5, E5, G5, C5, E5, G5, C5, E5, G5])],
            Self::Boo => &[(Droop, -5.0, 0.0, &[A4]), (Marimba, -10.0, 0.06, &[A5, E5, C5, A4])],
            Self::Rain => &[(Splash, -9.0, 0.42, &[E4, G4, C4]), (Bubble, -13.0, 0.13, &[E6, C6, E6, A5, C6, E6])],
            Self::Waltz => &[(MusicBox, -8.0, 0.15, &[C6, E6, G6, A5, C6, E6, G5, C6])],
            Self::Fanfare => &[(SteelPan, -7.0, 0.11, &[G4, G4, C5, E5, G5])],
            Self::SleighBells => &[(Shaker, -9.0, 0.13, &[C5; 8]), (Bell, -12.0, 0.26, &[E6, E6, G6, C6])],
            Self::Twinkle => &[(Bell, -10.0, 0.24, &[C6, G6, E6, C7])],
            Self::Birthday => &[(Whoosh, -9.0, 0.0, &[G4]), (Vibes, -9.0, 0.16, &[G4, G4, A4, G4, C5])],
            Self::Halt => &[(Roar, -8.0, 0.0, &[C4]), (Drum, -8.0, 0.09, &[G4, G4, C4])],
        };
        runs.iter().copied().for_each(play);
    }
}
