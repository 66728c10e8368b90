//! What should be heard for as long as it is so, as against a cue, which happens once.

/// How many layers a tune has.
pub const MAX_LAYERS: u8 = 4;

/// The sound that goes on from frame to frame. The app states it afresh each frame, so nothing can be left playing by a
/// missed "stop".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ambience {
    /// The tune to play. A change of tune starts the new one from its first beat.
    pub tune: Option<Tune>,
    /// How many layers play, from 1 to [`MAX_LAYERS`]; any other number counts as the nearest. Layers join and leave at
    /// a bar line.
    pub layers: u8,
    /// The speed of the fastest finger that is drawing, in field units per second.
    pub finger_speed: f32,
    /// Whether the music plays softly, as it does under the pause pen.
    pub is_ducked: bool,
    /// Whether the music has all but dropped out, as it does for the breath before a grand haul.
    pub is_hushed: bool,
    pub music_on: bool,
    pub effects_on: bool,
    /// Whether the app is in front. In the background all is silent, cues are dropped and the tune keeps its place.
    pub is_foreground: bool,
}

impl Default for Ambience {
    /// Returns an ambience with no tune and no drawing, but ready for cues.
    fn default() -> Self {
        Self {
            tune: None,
            layers: 1,
            finger_speed: 0.0,
            is_ducked: false,
            is_hushed: false,
            music_on: true,
            effects_on: true,
            is_foreground: true,
        }
    }
}

impl Ambience {
    /// Returns whether anything could be heard, and so whether a device is worth keeping open.
    pub fn is_audible(&self) -> bool {
        self.is_foreground && (self.music_on || self.effects_on)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Spring,
    Summer,
    Autumn,
    Winter,
    Night,
}

impl Tune {
    pub const ALL: [Self; 5] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter, Self::Night];

    /// Returns the tempo. It is here, not in the tune's file, so that a dance can follow it with no sound loaded.
    pub const fn beats_per_minute(self) -> f32 {
        match self {
            Self::Spring => 108.0,
            Self::Summer => 120.0,
            Self::Autumn => 96.0,
            Self::Winter => 132.0,
            Self::Night => 88.0,
        }
    }

    pub const fn beat_seconds(self) -> f32 {
        60.0 / self.beats_per_minute()
    }
}
