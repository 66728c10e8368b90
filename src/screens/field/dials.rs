//! The dials of the round itself: a haul's with its multiplier, a treat's, stopped time's and an overfull field's.

use super::board::{Board, Card, Claim, Loan, Manner};
use super::frost;
use super::slack::{draw_multiplier, multiplier_bounds};
use crate::anim::ease;
use crate::content::content;
use crate::language::{Msg, Phrase};
use crate::lasso::{Rope, Round};
use crate::paint::{Art, Canvas, Colour, Lettering, Place, colour};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// The radius of the ring in the art, which is wide enough to show round a thumb, and of all that is drawn with it.
const RING_RADIUS: f32 = 37.0;
const REACH: f32 = 44.0;
/// How far a dial that belongs to the whole field may go to keep off the animals, in layout units.
const ROAMING: f32 = 200.0;

/// Returns the tip of each finger that holds a player's haul or, for a haul of taps, the newest knot.
/// With each comes whether it is that knot.
fn grips(round: &Round, side: usize) -> impl Iterator<Item = (Vec2, bool)> {
    let knots = &round.sides()[side].haul.knots;
    let holding = round.ropes().iter().filter(|rope| knots.iter().any(|knot| knot.finger == Some(rope.finger)));
    let thrown = knots.last().filter(|_| holding.clone().next().is_none()).map(|knot| (knot.junction, true));
    holding.filter(|rope| !rope.is_raised).map(Rope::tip).map(|tip| (tip, false)).chain(thrown)
}

/// Posts each haul's dial round every finger that holds it. `knotted` is when the newest knot was tied.
pub fn post_hauls(board: &mut Board<'_, '_>, round: &Round, knotted: f32) {
    for side in 0..round.sides().len() {
        let Some(gone) = round.sides()[side].haul.dial() else { continue };
        // A riddle's haul waits for as long as a finger holds it, so there is no wait to show.
        let timed = grips(round, side).filter(|&(_, is_thrown)| is_thrown || !round.is_riddle());
        for (index, (tip, _)) in (0..).zip(timed) {
            let claim = Claim::dial(("haul dial", 2 * index + side as u32), board.moment.view.to_screen(tip), REACH);
            // A second finger's dial says nothing new, so it only shrinks as the two meet.
            let claim = if index == 0 { claim } else { claim.in_manner(Manner::Attached, 0.0) };
            board.post(claim.swollen(1.0 + 0.15 * board.moment.throb(knotted)), |canvas, _| draw_haul(canvas, gone));
        }
    }
}

fn draw_haul(canvas: &mut Canvas<'_>, gone: f32) {
    let tint = colour::hex(0xFFB52E).mixed(colour::COMBO, ease::through(gone, 0.65, 0.2));
    canvas.tinted(Art::RingEdge, Vec2::ZERO, colour::WHITE.faded(0.9));
    canvas.ring_dial(Vec2::ZERO, colour::PAPER, tint, gone);
    let hand = Vec2::from_angle((gone - 0.25) * TAU) * RING_RADIUS;
    canvas.disc(hand, 6.8, colour::INK);
    canvas.disc(hand, 5.0, colour::WHITE);
}

/// Posts each haul's multiplier beyond its first finger, clear of the hand, and toward the field's middle.
pub fn post_multipliers(board: &mut Board<'_, '_>, round: &Round, knotted: f32) {
    const SCALE: f32 = 0.8;
    for side in (0..round.sides().len()).filter(|_| round.rules().is_scored) {
        let (Some((tip, _)), view) = (grips(round, side).next(), board.moment.view) else { continue };
        let multiplier = round.sides()[side].haul.multiplier();
        if multiplier == 1 {
            continue;
        }
        let (facing, tip) = (view.facing(side), view.to_screen(tip));
        let inward = Vec2::from_angle(-facing).rotate((view.field.centre() - tip) / view.field.size()).x;
        let wish = tip + Vec2::from_angle(facing).rotate(vec2(110.0 * inward, -94.0));
        let claim = Claim::score(("multiplier", side as u32), wish, multiplier_bounds().scaled(SCALE));
        let claim = claim.in_manner(Manner::Attached, ROAMING).swollen(1.0 + 0.2 * board.moment.throb(knotted));
        board.post(claim.facing(side), |canvas, _| {
            draw_multiplier(canvas, Place::at(Vec2::ZERO).scaled(SCALE), multiplier);
        });
    }
}

/// Posts each treat in its dial. One that a finger leads floats above the finger, where the hand does not hide it.
pub fn post_treats(board: &mut Board<'_, '_>, round: &Round) {
    const SCALE: f32 = 0.72;
    for (index, treat) in (0..).zip(&round.pasture().treats) {
        let bob = if board.moment.is_calm { 0.0 } else { (board.moment.now * 7.0).sin() };
        let lift = if treat.finger.is_some() { 46.0 } else { 46.0 * (1.0 - ease::out(treat.dial() * 8.0)) };
        let wish = board.moment.view.to_screen(treat.at) - Vec2::Y * lift;
        board.post(Claim::dial(("treat dial", index), wish, REACH * SCALE), |canvas, _| {
            let ring = Place::at(Vec2::ZERO).scaled(SCALE);
            canvas.disc(Vec2::ZERO, 26.0, colour::PAPER.faded(0.85));
            canvas.tinted(Art::RingEdge, ring, colour::WHITE.faded(0.9));
            canvas.ring_dial(ring, colour::PAPER, colour::GOLD, treat.dial());
            canvas.sprite(Art::Treat, Place::at(Vec2::Y).scaled(0.85).turned(0.12 * bob));
        });
    }
}

/// Returns the claim of a dial that belongs to the whole field, and is drawn at this scale.
fn over_field(board: &Board<'_, '_>, name: &'static str, scale: f32) -> Claim {
    let wish = board.moment.view.field.at(0.5, 0.0) + Vec2::Y * 44.0;
    Claim::dial((name, 0), wish, REACH * scale).in_manner(Manner::Nearby, ROAMING)
}

/// Posts the dial that shows for how long a tortoise has stopped time.
pub fn post_freeze(board: &mut Board<'_, '_>, round: &Round) {
    const SCALE: f32 = 0.7;
    let whole = content().tuning.freeze_seconds;
    let left = frost::seconds_left(round, board.moment.ahead);
    if left > 0.0 {
        let strength = ease::through(whole - left, 0.0, 0.15).min(left / 0.3);
        board.post(over_field(board, "freeze dial", SCALE).swollen(ease::out(strength)), |canvas, _| {
            canvas.within(Place::at(Vec2::ZERO).scaled(SCALE), |canvas| {
                draw_countdown(canvas, colour::hex(0x58B8DC), 1.0 - left / whole);
                canvas.sprite(Art::SignPause, Place::at(Vec2::Y * 2.0).scaled(1.3));
            });
        });
    }
}

/// Posts a count of the seconds that are left to thin out a stampede's field.
pub fn post_overflow(board: &mut Board<'_, '_>, round: &Round) {
    const SCALE: f32 = 0.8;
    let Some(gone) = round.overflow().filter(|_| round.rules().can_overflow) else { return };
    let claim = over_field(board, "overflow dial", SCALE).swollen(ease::out(gone * 25.0));
    let dial = board.post(claim, |canvas, _| {
        canvas.within(Place::at(Vec2::ZERO).scaled(SCALE), |canvas| {
            draw_countdown(canvas, colour::COMBO, gone);
            let seconds = ((1.0 - gone) * content().tuning.stampede_seconds).ceil() as u32;
            canvas.write(seconds, Vec2::ZERO, Lettering::bold(36.0, colour::COMBO));
        });
    });
    if round.is_overfull() {
        let (words, lettering) = (&Phrase::from(Msg::FieldTooMany), Lettering::heading(26.0).fitted(260.0));
        let wish = dial.map_or(claim.wish, |dial| dial.centre()) + Vec2::Y * 66.0;
        let warning = Claim::banner(("too many", 0), wish, board.measure(words, lettering), 0.7).swollen(claim.swell);
        board.post_with_card(warning, Card { loan: Loan::Gauges, words, more: None }, |canvas, _| {
            canvas.write(words, Vec2::ZERO, lettering);
        });
    }
}

fn draw_countdown(canvas: &mut Canvas<'_>, tint: Colour, gone: f32) {
    canvas.disc(Vec2::ZERO, RING_RADIUS, colour::PAPER);
    canvas.sprite(Art::RingEdge, Vec2::ZERO);
    canvas.ring_dial(Vec2::ZERO, colour::GROOVE, tint, gone);
}
