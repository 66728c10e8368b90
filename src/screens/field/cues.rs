//! What each of a round's events sounds and feels like.

use crate::content::{BehaviourKind, PHASES};
use crate::lasso::{Breakage, Ending, Round, RoundEvent};
use crate::sound::Cue;

/// The highest speed at which an armadillo hits anything, in field units per second.
const HARDEST_BUMP: f32 = 1200.0;

/// Returns whether an event is worth a haptic tick.
pub fn is_felt(event: &RoundEvent) -> bool {
    matches!(
        event,
        RoundEvent::Knotted { .. }
            | RoundEvent::Wrapped { .. }
            | RoundEvent::Banked { .. }
            | RoundEvent::Cut { .. }
            | RoundEvent::Treated { .. }
            | RoundEvent::RanOut { .. }
            | RoundEvent::Slipped { .. }
            | RoundEvent::Raided { .. }
            | RoundEvent::Pinched
            | RoundEvent::TookBack
    )
}

pub fn of(event: &RoundEvent, round: &Round) -> Option<Cue> {
    let small = |count: u32| count.min(u8::MAX.into()) as u8;
    Some(match *event {
        RoundEvent::Knotted { earlier, .. } => Cue::Knot { step: small(earlier as u32) },
        // A loop that wraps a boss is heard as the hit that follows it.
        RoundEvent::Wrapped { .. } if round.pasture().boss().is_some() => return None,
        RoundEvent::Wrapped { more, .. } => Cue::Knot { step: 4u32.saturating_sub(2 * more) as u8 },
        RoundEvent::Sprang { .. }
        | RoundEvent::ShruggedOff { .. }
        | RoundEvent::RanOut { .. }
        | RoundEvent::Uncoiled { .. } => Cue::Mixed,
        RoundEvent::OddOneOut { .. } | RoundEvent::Stolen { .. } => Cue::Raspberry,
        RoundEvent::Hugged { .. } => Cue::Hug,
        RoundEvent::Cut { cause: Breakage::Frayed, .. } => Cue::RopeFrayed,
        RoundEvent::Cut { cause: Breakage::Trampled, .. } => Cue::RopeTrampled,
        // A haul is heard with its cheer, which may wait for a breath.
        RoundEvent::Banked { .. } => return None,
        RoundEvent::Froze => Cue::Freeze,
        RoundEvent::Treated { .. } => Cue::Treat,
        RoundEvent::Splashed { .. } => Cue::Splash,
        RoundEvent::Arrived { .. } => Cue::HerdLands,
        RoundEvent::Acted { behaviour: BehaviourKind::Roar } => Cue::Roar,
        RoundEvent::Acted { behaviour: BehaviourKind::Charge } => Cue::Charge,
        RoundEvent::Bumped { speed } => Cue::BallOnBall { strength: speed / HARDEST_BUMP },
        RoundEvent::Popped { .. } | RoundEvent::Slipped { .. } => Cue::Hop,
        RoundEvent::Creaked => Cue::Creak,
        RoundEvent::Raided { .. } => Cue::Alert,
        RoundEvent::Lonely { .. } | RoundEvent::Miscounted { .. } => Cue::NotQuite,
        RoundEvent::Reunited { .. } => Cue::Reunion,
        RoundEvent::LineFilled { .. } | RoundEvent::Rescued { .. } => Cue::Ding,
        RoundEvent::CardFilled => Cue::Flourish,
        RoundEvent::RegularHome { .. } => Cue::RegularHome,
        RoundEvent::GoldenHour => Cue::GoldenHour,
        RoundEvent::TookBack => Cue::Undo,
        RoundEvent::Pinched => Cue::SnackPinched,
        RoundEvent::SnackLost { .. } => Cue::SnackLost,
        RoundEvent::BossHit { more: 0, phase, .. } if phase + 1 == PHASES => Cue::BossCaught,
        RoundEvent::BossHit { more: 0, .. } => Cue::Flourish,
        RoundEvent::BossHit { more, .. } => Cue::BossHit { step: small(5u32.saturating_sub(more)) },
        RoundEvent::Ended => match round.ending()? {
            Ending::Sundown | Ending::Overrun => Cue::Sundown,
            Ending::Solved => Cue::Flourish,
            Ending::OutOfHauls => Cue::NotQuite,
            // The last snack and the last hit have just been heard.
            Ending::PicnicGone | Ending::BossCaught => return None,
        },
        RoundEvent::Acted { .. } | RoundEvent::Dropped { .. } | RoundEvent::Undone { .. } | RoundEvent::Home { .. } => {
            return None;
        }
    })
}
