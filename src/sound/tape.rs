//! Sound with no device: notes down what each frame asked for, and plays it through the game's mixer on demand.

use super::{Ambience, Cue, Mixer, OnDemand, kit, render};
use std::io::{self, Seek, Write};
use std::time::Duration;

/// The longest sound that is written as a WAV file. The format's sizes are 32 bits, which hold a little over this.
const LONGEST_WAV: Duration = Duration::from_secs(6 * 60 * 60);
/// The most changes that are kept, which bounds a tape's memory. The longest sound may change at 60 frames a second.
const MAX_CHANGES: usize = 1 << 21;
/// How many frames of output are rendered at a time.
const BUFFER: usize = 1_024;

/// A recording of what was asked to be heard. Until it is played it only keeps a list of changes, so a run that never
/// asks for its sound synthesises nothing.
#[derive(Clone, Debug, Default)]
pub struct Tape {
    length: Duration,
    changes: Vec<Change>,
}

#[derive(Clone, Debug)]
struct Change {
    at: Duration,
    cues: Vec<Cue>,
    ambience: Ambience,
}

impl Tape {
    /// The rate of the tape's output, in stereo frames per second.
    pub const RATE: u32 = 48_000;

    /// Records a frame. `elapsed` passes first, and then the frame's cues and ambience take effect, as they would on a
    /// device.
    pub fn frame(&mut self, elapsed: Duration, cues: &[Cue], ambience: Ambience) {
        self.length = self.length.saturating_add(elapsed);
        let is_change = !cues.is_empty() || self.changes.last().is_none_or(|last| last.ambience != ambience);
        if is_change && self.changes.len() < MAX_CHANGES {
            self.changes.push(Change { at: self.length, cues: cues.to_vec(), ambience });
        }
    }

    /// Writes all that was heard from the start as 16-bit PCM. The tape can go on, and be written again.
    pub fn write_wav(&self, out: impl Write + Seek) -> io::Result<()> {
        if self.length > LONGEST_WAV {
            return Err(io::Error::other("more than six hours of sound do not fit in a WAV file"));
        } else if self.changes.len() == MAX_CHANGES {
            return Err(io::Error::other(format!("the sound has reached the limit of {MAX_CHANGES} changes")));
        }
        let format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 2, sample_rate: Self::RATE, bits_per_sample: 16, sample_format: format };
        let written = hound::WavWriter::new(io::BufWriter::new(out), spec).and_then(|mut wav| {
            self.play(|points| {
                points.iter().try_for_each(|point| wav.write_sample((point * f32::from(i16::MAX)).round() as i16))
            })?;
            wav.finalize()
        });
        written.map_err(|error| match error {
            hound::Error::IoError(error) => error,
            other => io::Error::other(other),
        })
    }

    /// Hands `hear` the sound a buffer at a time, left and right by turns, until the end or its first error.
    pub(super) fn play<E>(&self, mut hear: impl FnMut(&[f32]) -> Result<(), E>) -> Result<(), E> {
        kit().make_all();
        let Ok(mut mixer) = Mixer::<OnDemand>::new(Self::RATE);
        let (mut buffer, mut done) = ([0.0; 2 * BUFFER], 0);
        let mut play_until = |mixer: &mut Mixer<OnDemand>, time: Duration| {
            let end = time.as_nanos() * u128::from(Self::RATE) / 1_000_000_000;
            while done < end {
                let frames = (end - done).min(BUFFER as u128);
                let points = &mut buffer[..2 * frames as usize];
                render(mixer.backend().renderer(), points, 2);
                hear(points)?;
                done += frames;
            }
            Ok(())
        };
        for change in &self.changes {
            play_until(&mut mixer, change.at)?;
            mixer.frame(&change.cues, change.ambience);
        }
        play_until(&mut mixer, self.length)
    }
}
