//! The notes of C major pentatonic. No other note can be written down, so nothing can be played out of key.

use serde::Deserialize;
use std::str::FromStr;

/// Each letter of the scale, and its semitones above C.
const SCALE: [(char, i32); 5] = [('C', 0), ('D', 2), ('E', 4), ('G', 7), ('A', 9)];

/// A note, counted in steps of the scale above C0, five to an octave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(u8);

pub const C3: Pitch = Pitch(15);
pub const C4: Pitch = Pitch(20);
pub const E4: Pitch = Pitch(22);
pub const G4: Pitch = Pitch(23);
pub const A4: Pitch = Pitch(24);
pub const C5: Pitch = Pitch(25);
pub const D5: Pitch = Pitch(26);
pub const E5: Pitch = Pitch(27);
pub const G5: Pitch = Pitch(28);
pub const A5: Pitch = Pitch(29);
pub const C6: Pitch = Pitch(30);
pub const E6: Pitch = Pitch(32);
pub const G6: Pitch = Pitch(33);
pub const C7: Pitch = Pitch(35);

impl Pitch {
    pub fn up(self, steps: u8) -> Self {
        Self(self.0 + steps)
    }

    /// Returns how many semitones the note is above C0.
    pub fn semitones(self) -> i32 {
        12 * i32::from(self.0 / 5) + SCALE[usize::from(self.0 % 5)].1
    }

    pub fn hertz(self) -> f32 {
        440.0 * libm::exp2f((self.semitones() - A4.semitones()) as f32 / 12.0)
    }
}

impl FromStr for Pitch {
    type Err = String;

    /// Parses a letter and an octave, where C4 is middle C.
    fn from_str(name: &str) -> Result<Self, String> {
        let mut letters = name.chars();
        let step = letters.next().and_then(|first| SCALE.iter().position(|&(letter, _)| letter == first));
        match (step, letters.as_str().parse::<u8>()) {
            (Some(step), Ok(octave @ 2..=7)) => Ok(Self(5 * octave + step as u8)),
            _ => Err(format!("`{name}` is not a note: write C, D, E, G or A and an octave from 2 to 7")),
        }
    }
}

impl TryFrom<String> for Pitch {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}
