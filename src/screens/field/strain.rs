//! The rope of a knot that holds too many: it reddens, shivers and frays until an animal slips out.

use super::Moment;
use super::slack::ribbon;
use crate::anim::ease;
use crate::lasso::Trace;
use crate::paint::{Art, Canvas, Place, Ribbon, colour};

/// The number of places at which the rope frays.
const FRAYS: usize = 4;

/// Draws a knot's ring on screen. `gone` is how much of the wait until the next slip has gone.
pub fn draw_rope(canvas: &mut Canvas<'_>, ring: &Trace, gone: f32, moment: Moment) {
    let (last, size) = (ring.len() - 1, moment.view.size());
    let along = |index: usize| (ring[(index + 1).min(last)] - ring[index.saturating_sub(1)]).normalize_or_zero();
    let shiver = if moment.is_calm { 0.0 } else { (1.0 + 2.0 * gone) * size * (moment.now * 55.0).sin() };
    let point = |index: usize| ring[index] + along(index).perp() * shiver * (index as f32 * 1.6).sin();
    let halo = Some(colour::GOLD.mixed(colour::COMBO, 0.5 + gone).faded(0.85));
    canvas.rope((0..=last).map(point), Ribbon { halo, ..ribbon(moment) });
    for index in (0..FRAYS).map(|fray| (2 * fray + 1) * last / (2 * FRAYS)) {
        let (at, grown) = (point(index), size * ease::lerp(1.0, 1.7, gone));
        // A patch of the halo hides the whole rope, so that only the frayed strands are seen to hold.
        canvas.disc(at, 8.0 * grown, colour::COMBO);
        canvas.sprite(Art::Fray, Place::at(at).turned(along(index).to_angle()).scaled(grown));
    }
}
