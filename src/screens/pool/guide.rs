//! What lies on the cloth while a shot is lined up: the guide and the sling.
//!
//! Eight-ball's guide shows the start of both exits and leaves the rest to the player's eye. Bedtime's follows the
//! sleeper through one more bounce and lights the burrow that it would reach, so that a trick can be aimed.

use super::layout::PoolLayout;
use crate::paint::{Art, Canvas, Colour, Place, Ribbon, arc, colour};
use crate::pool::{Contact, Game, Guide, PoolMatch, Table, Trail};
use glam::Vec2;

/// The lengths at which the object ball's and the cue ball's exits are cut short, in metres.
const OBJECT_EXIT: f64 = 0.32;
const CUE_EXIT: f64 = 0.22;
const PALE: Colour = colour::hex(0xCFEDE4);

/// Returns the burrow that the guide lights, if any. Only Bedtime's guide lights one.
pub fn lit_burrow(guide: &Guide, pool_match: &PoolMatch) -> Option<usize> {
    guide.pot().filter(|_| matches!(pool_match.game, Game::Bedtime(_)))
}

pub fn draw(canvas: &mut Canvas<'_>, guide: &Guide, pool_match: &PoolMatch, layout: &PoolLayout) {
    let (radius, ghost) = (layout.ball_radius(), layout.to_screen(guide.ghost));
    let lane = guide.approach.points().iter().map(|&point| layout.to_screen(point));
    canvas.line(lane, radius * 2.0, colour::WHITE.faded(0.09));
    draw_dots(canvas, &guide.approach, layout, 2.2);
    canvas.disc(ghost, radius, colour::WHITE.faded(0.22));
    draw_dashed_ring(canvas, ghost, radius - 1.0, colour::WHITE);

    let is_bedtime = matches!(pool_match.game, Game::Bedtime(_));
    let onward = guide.onward.as_ref().filter(|_| is_bedtime);
    match (&guide.cue_exit, guide.contact) {
        (Some(exit), Contact::Cushion) if onward.is_some() => {
            draw_dots(canvas, exit, layout, 1.7);
            draw_dashed_ring(canvas, layout.to_screen(exit.end()), radius - 1.0, PALE);
        }
        (Some(exit), Contact::Cushion) => draw_arrow(canvas, exit, layout, 2.0 * CUE_EXIT, 2.6, PALE),
        (Some(exit), _) => draw_arrow(canvas, exit, layout, CUE_EXIT, 2.6, PALE),
        (None, _) => {}
    }
    match (&guide.object_exit, onward) {
        (Some(exit), Some(_)) => {
            canvas.line(exit.points().iter().map(|&point| layout.to_screen(point)), 3.0, colour::GOLD.faded(0.8));
            canvas.disc(layout.to_screen(exit.end()), 3.5, colour::GOLD);
        }
        (Some(exit), None) => {
            draw_arrow(canvas, exit, layout, if is_bedtime { f64::MAX } else { OBJECT_EXIT }, 3.6, colour::GOLD);
        }
        (None, _) => {}
    }
    if let Some(onward) = onward {
        let (is_rebound, is_pot) =
            (guide.object_exit.is_some_and(|exit| exit.ends_at == Contact::Cushion), guide.pot());
        let (tint, reach) = if is_pot.is_some() { (1.0, f64::MAX) } else { (0.55, OBJECT_EXIT) };
        let from = if is_rebound { 0.0 } else { Table::green().ball.radius * 1.25 };
        canvas.faded(tint, |canvas| draw_arrow_from(canvas, onward, layout, [from, reach], 3.0, colour::GOLD));
    }
}

/// Draws what lies over the balls: the point of contact, the lit burrow, and a cross for a foul that can be foreseen.
pub fn draw_marks(canvas: &mut Canvas<'_>, guide: &Guide, pool_match: &PoolMatch, layout: &PoolLayout) {
    let ghost = layout.to_screen(guide.ghost);
    if let Some((at, radius)) = lit_burrow(guide, pool_match).map(|pocket| layout.burrow(pocket)) {
        canvas.ring(at, radius * 1.5, 3.0, colour::GOLD);
    }
    let follows_in = guide.cue_exit.map(|exit| exit.ends_at).filter(|_| matches!(pool_match.game, Game::Bedtime(_)));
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

/// Draws the sling round the cue ball. `way` is the aim on screen.
/// `drawn` is 1 at a full pull, and below 0 as the pouch flies through.
pub fn draw_sling(canvas: &mut Canvas<'_>, ball: Vec2, way: Vec2, drawn: f32, layout: &PoolLayout) {
    let radius = layout.ball_radius();
    let pouch = ball - way * radius * (1.3 + 3.2 * drawn);
    let pegs = [-1.0, 1.0].map(|side| ball + (way * 1.6 + way.perp() * side * 2.3) * radius);
    let ribbon = Ribbon::plain(radius * (0.5 - 0.12 * drawn.max(0.0)));
    let shoulder = |side: f32| pouch + (way * 0.5 + way.perp() * side * 0.9) * radius;
    canvas.rope([pegs[0], shoulder(-1.0), pouch, shoulder(1.0), pegs[1]], ribbon);
    canvas.rope([pouch, pouch - way * radius * 1.5], ribbon);
    canvas.rope_end(pouch - way * radius * 1.5, ribbon.width);
    canvas.sprite(Art::Coil, Place::at(pouch).scaled(radius / 20.0).turned(way.perp().to_angle()));
    for peg in pegs {
        canvas.sprite(Art::Peg, Place::at(peg).scaled(radius / 16.0));
    }
}
