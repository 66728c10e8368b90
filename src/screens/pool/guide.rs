//! What lies on the cloth while a shot is lined up: the guide.
//!
//! Eight-ball's guide shows the start of both exits and leaves the rest to the player's eye. Bedtime's follows the
//! sleeper through one more bounce and lights the burrow that it would reach, so that a trick can be aimed. The
//! eight is followed in the same way, so that the player can see why a burrow is called.

use super::layout::PoolLayout;
use crate::paint::{Art, Canvas, Colour, Place, arc, colour};
use crate::pool::eight_ball::EIGHT;
use crate::pool::{Contact, Game, Guide, PoolMatch, Table, Trail};
use glam::Vec2;

/// The lengths at which the object ball's and the cue ball's exits are cut short, in metres.
pub const OBJECT_EXIT: f64 = 0.32;
pub const CUE_EXIT: f64 = 0.22;
const PALE: Colour = colour::hex(0xCFEDE4);

/// Returns whether the guide follows the shot as far as a burrow.
fn is_followed(guide: &Guide, pool_match: &PoolMatch) -> bool {
    let moves_eight = guide.object_trails().any(|trail| trail.ball == EIGHT);
    matches!(pool_match.game, Game::Bedtime(_)) || (pool_match.must_call() && moves_eight)
}

/// Returns the burrow that the guide lights, if any.
pub fn lit_burrow(guide: &Guide, pool_match: &PoolMatch) -> Option<usize> {
    match pool_match.game {
        Game::Bedtime(_) => guide.pot(),
        Game::EightBall(_) => guide.pot_of(EIGHT).filter(|_| pool_match.must_call()),
    }
}

/// Returns the cue ball's trail after it hits a ball, if that trail comes back toward the sling.
fn drawn_back(guide: &Guide) -> Option<&Trail> {
    let forward = guide.ghost - guide.approach.along(0.0);
    let comes_back = |exit: &&Trail| (exit.along(CUE_EXIT) - guide.ghost).dot(forward) < 0.0;
    guide.cue_exit.as_ref().filter(|_| matches!(guide.contact, Contact::Ball(_))).filter(comes_back)
}

pub fn draw(canvas: &mut Canvas<'_>, guide: &Guide, pool_match: &PoolMatch, layout: &PoolLayout) {
    let (radius, ghost) = (layout.ball_radius(), layout.to_screen(guide.ghost));
    let lane = guide.approach.points().iter().map(|&point| layout.to_screen(point));
    canvas.line(lane, radius * 2.0, colour::WHITE.faded(0.09));
    draw_dots(canvas, &guide.approach, layout, 2.2);
    canvas.disc(ghost, radius, colour::WHITE.faded(0.22));
    draw_dashed_ring(canvas, ghost, radius - 1.0, colour::WHITE);

    let is_followed = is_followed(guide, pool_match);
    let onward = guide.onward.as_ref().filter(|_| is_followed);
    match (&guide.cue_exit, guide.contact) {
        (Some(exit), Contact::Cushion) if onward.is_some() => {
            draw_dots(canvas, exit, layout, 1.7);
            draw_dashed_ring(canvas, layout.to_screen(exit.end()), radius - 1.0, PALE);
        }
        (Some(exit), Contact::Cushion) => draw_arrow(canvas, exit, layout, 2.0 * CUE_EXIT, 2.6, PALE),
        (Some(exit), _) if drawn_back(guide).is_none() => draw_arrow(canvas, exit, layout, CUE_EXIT, 2.6, PALE),
        _ => {}
    }
    match (&guide.object_exit, onward) {
        (Some(exit), Some(_)) => {
            canvas.line(exit.points().iter().map(|&point| layout.to_screen(point)), 3.0, colour::GOLD.faded(0.8));
            canvas.disc(layout.to_screen(exit.end()), 3.5, colour::GOLD);
        }
        (Some(exit), None) => {
            draw_arrow(canvas, exit, layout, if is_followed { f64::MAX } else { OBJECT_EXIT }, 3.6, colour::GOLD);
        }
        (None, _) => {}
    }
    if let Some(onward) = onward {
        let is_rebound = guide.object_exit.is_some_and(|exit| exit.ball == onward.ball);
        let (tint, reach) = if guide.pot().is_some() { (1.0, f64::MAX) } else { (0.55, OBJECT_EXIT) };
        let from = if is_rebound { 0.0 } else { Table::green().ball.radius * 1.25 };
        canvas.faded(tint, |canvas| draw_arrow_from(canvas, onward, layout, [from, reach], 3.0, colour::GOLD));
    }
}

/// Draws what lies over the balls: the arrow of a cue ball that is drawn back, the point of contact, the lit burrow,
/// and a cross for a foul that can be foreseen.
pub fn draw_marks(canvas: &mut Canvas<'_>, guide: &Guide, pool_match: &PoolMatch, layout: &PoolLayout) {
    let ghost = layout.to_screen(guide.ghost);
    // It runs over the dots, the sling and the cue ball itself, so it has an edge to set it off.
    if let Some(exit) = drawn_back(guide) {
        for (width, tint) in [(6.0, colour::INK.faded(0.75)), (3.0, PALE)] {
            draw_arrow(canvas, exit, layout, CUE_EXIT, width, tint);
        }
    }
    if let Some((at, radius)) = lit_burrow(guide, pool_match).map(|pocket| layout.burrow(pocket)) {
        canvas.ring(at, radius * 1.5, 3.0, colour::GOLD);
    }
    let follows_in = guide.cue_exit.map(|exit| exit.ends_at).filter(|_| is_followed(guide, pool_match));
    match (guide.contact, follows_in) {
        (Contact::Pocket(pocket), _) | (_, Some(Contact::Pocket(pocket))) => {
            canvas.sprite(Art::OddMark, Place::at(layout.burrow(pocket).0).scaled(0.8));
        }
        (Contact::Ball(ball), _) if !pool_match.targets().has(ball) => {
            canvas.sprite(Art::OddMark, Place::at(ghost).scaled(layout.ball_radius() / 19.0));
        }
        (Contact::Ball(ball), _) => {
            let touch = pool_match.layout().get(ball).map_or(ghost, |at| layout.to_screen(at).lerp(ghost, 0.5));
            canvas.sprite(Art::Sparkle, Place::at(touch).scaled(0.5));
        }
        _ => {}
    }
}

pub fn draw_dashed_ring(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, tint: Colour) {
    for dash in 0..10 {
        canvas.line(arc(centre, Vec2::splat(radius), dash as f32 / 10.0, dash as f32 / 10.0 + 0.06, 2), 2.2, tint);
    }
}

fn draw_dots(canvas: &mut Canvas<'_>, trail: &Trail, layout: &PoolLayout, size: f32) {
    let (spacing, clear) = (f64::from(11.0 / layout.scale), Table::green().ball.radius * 1.5);
    let end = trail.length() - clear;
    for along in (0..).map(|dot| clear + spacing * f64::from(dot)).take_while(|&along| along < end) {
        canvas.disc(layout.to_screen(trail.along(along)), size, colour::PAPER);
    }
}

fn draw_arrow(canvas: &mut Canvas<'_>, trail: &Trail, layout: &PoolLayout, reach: f64, width: f32, tint: Colour) {
    draw_arrow_from(canvas, trail, layout, [Table::green().ball.radius * 1.25, reach], width, tint);
}

/// Draws an arrow along the part of a trail that `span` gives, in metres from the trail's start.
fn draw_arrow_from(
    canvas: &mut Canvas<'_>,
    trail: &Trail,
    layout: &PoolLayout,
    span: [f64; 2],
    width: f32,
    tint: Colour,
) {
    let (from, to) = (span[0], trail.length().min(span[1]));
    if to < from + 0.02 {
        return;
    }
    let point = |piece: u32| layout.to_screen(trail.along(from + (to - from) * f64::from(piece) / 10.0));
    canvas.line((0..=10).map(point), width, tint);
    let back = (point(9) - point(10)).normalize_or_zero() * 9.0;
    for side in [-0.7, 0.7] {
        canvas.dash(point(10), point(10) + Vec2::from_angle(side).rotate(back), width, tint);
    }
}
