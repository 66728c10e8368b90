//! The sound of each thing that happens in a pen, rationed so that ten fingers make music and not a din.

use super::play::{Deed, PenEvent, Playpen, ToyKind};
use super::quirk::Quirk;
use crate::content::SpeciesId;
use crate::sound::{Cue, PenSound};

/// The kinds of sound that take turns among themselves.
#[derive(Clone, Copy)]
enum Ration {
    Call,
    Purr,
    Munch,
    Quirk,
    Handling,
    Ground,
    Toy,
}

/// The least seconds between two sounds of each [`Ration`].
const GAPS: [f32; 7] = [0.4, 1.1, 0.24, 0.3, 0.09, 0.08, 0.06];

#[derive(Default)]
pub struct Voices {
    /// When each ration may next be heard.
    turns: [f32; GAPS.len()],
    calls: u8,
}

impl Voices {
    /// Returns the cue for an event, unless one like it has only just been heard.
    pub fn cue(&mut self, event: PenEvent, pen: &Playpen, species: SpeciesId, now: f32) -> Option<Cue> {
        let (ration, cue) = sound_of(event, pen, species, self.calls)?;
        let turn = &mut self.turns[ration as usize];
        (now >= *turn).then(|| {
            *turn = now + GAPS[ration as usize];
            self.calls = self.calls.wrapping_add(matches!(ration, Ration::Call).into());
            cue
        })
    }
}

fn sound_of(event: PenEvent, pen: &Playpen, species: SpeciesId, variant: u8) -> Option<(Ration, Cue)> {
    let call = (Ration::Call, Cue::Voice { species, variant });
    let handling = |sound| (Ration::Handling, Cue::Pen(sound));
    let toy = |sound| (Ration::Toy, Cue::Pen(sound));
    Some(match event {
        PenEvent::Resident(index, deed) => match deed {
            Deed::Touched => handling(PenSound::Touch),
            // A quirk has a sound of its own.
            Deed::Poked if pen.residents[index].is_in_quirk() => return None,
            Deed::Poked | Deed::Begged | Deed::Savoured => call,
            Deed::Quirk => (Ration::Quirk, Cue::Pen(Quirk::of(pen.residents[index].regular?.0).sound)),
            Deed::Stroked(_) => (Ration::Purr, Cue::Purr(species)),
            Deed::Lifted => handling(PenSound::Lift),
            Deed::Tossed => handling(PenSound::Toss),
            Deed::Landed => handling(PenSound::Flump),
            Deed::Bit(_) | Deed::Munched => (Ration::Munch, Cue::Munch(species)),
        },
        // The ground is a xylophone, which rises to the right and toward the sky.
        PenEvent::GroundTouched(at) => {
            let share = (at - pen.room.air.min) / pen.room.air.size();
            (Ration::Ground, Cue::Pen(PenSound::Sprout((6.0 * share.x + 4.0 * (1.0 - share.y)) as u8)))
        }
        PenEvent::FoodPicked => handling(PenSound::Pick),
        PenEvent::FoodLanded(_) | PenEvent::FoodCleared(_) => handling(PenSound::Plop),
        PenEvent::ToyPlayed(at) => toy(match pen.toy.as_ref()?.kind {
            ToyKind::Ball | ToyKind::Yarn | ToyKind::Balloon => PenSound::Bounce,
            ToyKind::Fountain => PenSound::Gush,
            ToyKind::Pinwheel => PenSound::Whirr,
            ToyKind::Bubbles => PenSound::Blow,
            // A finger chooses its note by where it strikes, and a monkey plays them in turn.
            ToyKind::Drum => {
                let drum = pen.toy.as_ref()?;
                let across = ((at.x - drum.middle().x) / 22.0 + 2.5).clamp(0.0, 4.0) as u8;
                PenSound::Drumbeat(if at == drum.middle() { (drum.plays % 5) as u8 * 2 % 5 } else { across })
            }
            ToyKind::Skateboard => PenSound::Roll,
            ToyKind::Trampoline => PenSound::Boing,
        }),
        PenEvent::ToyBounced => handling(PenSound::Plop),
        PenEvent::BubblePopped(_) => toy(PenSound::Pop),
        PenEvent::BalloonBurst(_) => (Ration::Quirk, Cue::Pen(PenSound::Burst)),
    })
}
