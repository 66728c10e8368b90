//! Asks the game's own test whether two strokes make a hug. There are no animals here, so any loop counts as catching.

use super::stroke::{Ending, Stroke};
use crate::lasso::hug::{self, Hug, LAG_SECONDS};
use glam::Vec2;
use std::time::Duration;

/// Returns the rope of a stroke that could be half of a hug now.
fn half(stroke: &Stroke, now: Duration) -> Option<&[Vec2]> {
    let rope = match stroke.ended {
        None => stroke.slack.points(),
        Some((Ending::Lifted, time)) if now <= time + Duration::from_secs_f32(LAG_SECONDS) => &stroke.lifted_rope,
        Some(_) => return None,
    };
    (stroke.loop_count == 0 && stroke.set_off.is_some() && stroke.hug != Some(Ok(()))).then_some(rope)
}

/// Tries a stroke that has just moved with every other, and notes on both what came of it.
pub(super) fn look_for_hug(strokes: &mut [Stroke], index: usize, is_lifting: bool, now: Duration) {
    for other in (0..strokes.len()).filter(|&other| other != index) {
        let (own, partner) = (&strokes[index], &strokes[other]);
        // A rope waits for a partner only if that was already down as it lifted.
        let were_together = partner.is_down() || partner.end_time() > own.landed.played;
        let Some((first, second)) = half(own, now).zip(half(partner, now)).filter(|_| were_together) else { continue };
        let outcome = match hug::between(first, second) {
            Ok(_) if is_lifting && own.slack.would_close().is_some() => continue,
            Ok(Hug::Likely) if !is_lifting => continue,
            outcome => outcome.map(drop),
        };
        (strokes[index].hug, strokes[other].hug) = (Some(outcome), Some(outcome));
    }
}
