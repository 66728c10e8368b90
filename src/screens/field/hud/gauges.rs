//! The HUD's small gauges. Each is a pill with a sign and a figure, which fills from the left.

use super::Counted;
use crate::content::{Feat, Goals};
use crate::geometry::Rect;
use crate::language::{Phrase, Say};
use crate::lasso::Round;
use crate::paint::{Align, Art, Canvas, Colour, Lettering, Place, Ribbon, colour};
use crate::screens::field::signs;
use crate::ui::plate::{self, Plate};
use glam::{Vec2, vec2};

const PILL: Plate = Plate { depth: 2.5, ..plate::PAPER };
/// A feat of this many or more shows only its goal, since both figures would not fit.
const LONG_FIGURE: u32 = 100;
/// A feat's gauge that is narrower than this has no room for a figure, and only fills.
const NARROW: f32 = 90.0;

/// Returns where a gauge's sign is.
pub fn sign(gauge: Rect) -> Vec2 {
    gauge.min + vec2(16.0, (gauge.height() - PILL.depth) / 2.0)
}

/// Draws a gauge but for its sign, and returns the place for that.
fn draw(canvas: &mut Canvas<'_>, rect: Rect, figure: impl Say, tint: Colour, filled: f32) -> Place {
    let face = PILL.draw(canvas, rect);
    if filled > 0.0 {
        // The fill starts as a disc behind the sign, and so is always as round as the pill.
        let empty = (face.width() - face.height()) * (1.0 - filled.min(1.0));
        canvas.rounded(face.inset([0.0, empty, 0.0, 0.0]).grown(-1.5), f32::MAX, tint.faded(0.7));
    }
    let lettering = Lettering::bold(16.0, colour::INK).fitted(face.width() - 36.0);
    canvas.write(figure, face.centre() + Vec2::X * 11.0, lettering);
    Place::at(sign(rect)).scaled((face.height() - 2.0) / signs::SIZE)
}

fn draw_done(canvas: &mut Canvas<'_>, rect: Rect) {
    signs::draw_tick(canvas, Place::at(rect.at(1.0, 0.0) + vec2(-3.0, 4.0)).scaled(0.8));
}

/// Draws the score, which fills its gauge on the way to the second star.
pub fn draw_score(canvas: &mut Canvas<'_>, rect: Rect, goals: Goals, Counted { score, throb }: Counted) {
    let filled = score / goals.star_score as f32;
    let place = draw(canvas, rect, score.round() as u32, colour::GOLD, filled);
    canvas.sprite(Art::Star, place.scaled(1.0 + 0.4 * throb));
    if filled >= 1.0 {
        draw_done(canvas, rect);
    }
}

/// Draws how far the day's feat has got. `swell` scales its sign.
pub fn draw_feat(canvas: &mut Canvas<'_>, rect: Rect, feat: Feat, figure: u32, swell: f32) {
    let (goal, figure) = (feat.at_least, figure.min(feat.at_least));
    let (tint, filled) = (colour::hex(0x8FDCCB), figure as f32 / goal as f32);
    let place = match goal {
        _ if rect.width() < NARROW => draw(canvas, rect, "", tint, filled),
        LONG_FIGURE.. => draw(canvas, rect, goal, tint, filled),
        _ => draw(canvas, rect, Phrase::share(figure, goal), tint, filled),
    };
    signs::draw_feat(canvas, feat.counts, place.scaled(swell));
    if feat.is_met_by(figure) {
        draw_done(canvas, rect);
    }
}

/// Draws the rope that is left as a length of rope, and the streak's bonus at its end.
pub fn draw_rope(canvas: &mut Canvas<'_>, rect: Rect, round: &Round, side: usize) {
    let (left, streak) = (round.rope_left(side), round.sides()[side].tally.streak_percent());
    let face = PILL.draw(canvas, rect);
    let (mut from, mut to) = (face.at(0.0, 0.5) + Vec2::X * 13.0, face.at(1.0, 0.5) - Vec2::X * 13.0);
    if streak > 0 {
        let lettering = Lettering::bold(14.0, colour::COMBO).aligned(Align::Right).fitted(face.width() - 20.0);
        to.x -= canvas.write(("+", Phrase::percent(streak)), to + Vec2::X * 5.0, lettering) + 3.0;
        from.x = from.x.min(to.x - 1.0);
    }
    if to.x - from.x > 45.0 {
        canvas.sprite(Art::IconLasso, Place::at(sign(rect)).scaled(0.85));
        from.x += 23.0;
    }
    canvas.dash(from, to, 9.0, if left < 0.2 { colour::COMBO } else { colour::GROOVE });
    if left > 0.0 {
        let (tip, width) = (from.lerp(to, left), 8.0);
        canvas.rope([from, tip], Ribbon::plain(width));
        [from, tip].into_iter().for_each(|end| canvas.rope_end(end, width));
    }
}
