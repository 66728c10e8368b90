//! The game's side of the mixer, and the wiring of what runs on the audio thread.
//!
//! ```text
//! band (tunes) -------+
//!                     +--> reverb --> master (limiter, mute) --> backend
//! foley (cues, rope) -+
//! ```
//!
//! The band and the foley are each one everlasting kira sound that plays its own notes. kira starts a sound only on
//! the edge of a buffer and allocates for each, whereas these start a note on any frame and never allocate. Nothing
//! here depends on the size of a buffer, so the output does not depend on the frame rate.

mod band;
mod fader;
mod foley;
mod master;
mod ringing;
mod swish;

use super::{Ambience, Cue, kit};
use band::Band;
use foley::Foley;
use kira::backend::Backend;
use kira::command::{CommandWriter, command_writer_and_reader};
use kira::effect::reverb::ReverbBuilder;
use kira::sound::{Sound, SoundData};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Mix};
use master::Master;
use std::convert::Infallible;
use std::sync::mpsc::{SyncSender, sync_channel};

/// How many cues can wait for the audio thread. Any more are dropped.
const MAX_WAITING: usize = 256;

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    cues: SyncSender<Cue>,
    from_the_top: CommandWriter<()>,
    /// The writers that send the ambience to the band, the foley and the master.
    ambience: [CommandWriter<Ambience>; 3],
}

impl<B: Backend> Mixer<B> {
    /// Makes a mixer, which is silent until the first [`Self::frame`], and plays only the samples that the [`kit`] has
    /// made.
    pub fn new(backend_settings: B::Settings) -> Result<Self, B::Error> {
        let [(to_band, for_band), (to_foley, for_foley), (to_master, for_master)] =
            std::array::from_fn(|_| command_writer_and_reader());
        let (from_the_top, restarts) = command_writer_and_reader();
        let (cues, waiting) = sync_channel(MAX_WAITING);

        // The reverb is a small, soft room, which joins separate samples into one band.
        let room = ReverbBuilder::new().feedback(0.74).damping(0.55).stereo_width(0.8).mix(Mix(0.05));
        let mut manager = AudioManager::new(AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new()
                .with_effect(room)
                .with_built_effect(Box::new(Master::new(for_master))),
            internal_buffer_size: 128,
            backend_settings,
        })?;
        let sounds: [Box<dyn Sound>; 2] =
            [Box::new(Band::new(kit(), for_band, restarts)), Box::new(Foley::new(kit(), for_foley, waiting))];
        for sound in sounds {
            manager.play(Everlasting(sound)).expect("a new track has room for two sounds");
        }
        Ok(Self { manager, cues, from_the_top, ambience: [to_band, to_foley, to_master] })
    }

    /// Takes what one of the game's frames wants heard. It never waits and never allocates.
    pub fn frame(&mut self, cues: &[Cue], ambience: Ambience) {
        self.ambience.iter_mut().for_each(|writer| writer.write(ambience));
        for &cue in cues {
            if cue == Cue::FromTheTop {
                self.from_the_top.write(());
            } else if ambience.is_foreground && ambience.effects_on {
                // With the queue full, more is sounding than anyone could tell apart.
                let _ = self.cues.try_send(cue);
            }
        }
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}

/// Returns the silent ambience that holds until the app first states one.
fn unheard() -> Ambience {
    Ambience { is_foreground: false, ..Ambience::default() }
}

/// Hands kira a sound that is already made.
struct Everlasting(Box<dyn Sound>);

impl SoundData for Everlasting {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((self.0, ()))
    }
}
