//! What a round takes from the album, and what it adds, which is saved at the moment that it happens.

use crate::campaign;
use crate::lasso::{Round, RoundEvent};
use crate::paint::RopeStyle;
use crate::save::Save;
use crate::screens::UpdateContext;
use glam::Vec2;

pub fn gather(event: &RoundEvent, round: &Round, cx: &mut UpdateContext<'_>) {
    match *event {
        RoundEvent::RegularHome { regular, .. } => campaign::bring_home(cx.change_save(), regular),
        RoundEvent::Banked { heads, points, at, .. } => {
            campaign::note_haul(cx.change_save(), heads, points);
            if !round.is_riddle() {
                campaign::count_in(cx.change_save(), heads, quirk(round, at));
            }
        }
        // A riddle's hauls can be taken back, so its animals are counted once it is over.
        RoundEvent::Ended if round.is_riddle() => {
            campaign::count_in(cx.change_save(), round.sides()[0].tally.caught, quirk(round, Vec2::ZERO));
        }
        _ => {}
    }
}

/// Returns the rope that the player has chosen. Two players have the plain one, on which each one's colour shows best.
pub fn rope(round: &Round, save: &Save) -> &'static RopeStyle {
    RopeStyle::of(campaign::chosen_rope(save).filter(|_| round.sides().len() == 1))
}

/// Returns whether the day's regular is on the field, and has touched the ground.
pub fn has_regular_landed(round: &Round) -> bool {
    round.pasture().animals.iter().any(|animal| animal.regular.is_some() && animal.landing == 0)
}

/// Returns a number from just when and where a haul was made, which no two players' hands would match.
fn quirk(round: &Round, at: Vec2) -> u64 {
    u64::from(round.progress().clock) << 32 | u64::from(at.x.to_bits() ^ at.y.to_bits().rotate_left(16))
}
