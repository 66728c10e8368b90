//! What lies on the cloth while a shot is lined up: the guide, the sling, and the lasso.

use super::hands::Mode;
use super::plan::Plan;
use crate::paint::{Art, Canvas, Colour, Place, Ribbon, arc, colour};
use crate::pool::bedtime::TOW_WIDTHS;
use crate::pool::{Contact, Game, Guide, Sitting, Table, Trail};
use crate::screens::field::view::PHONE_SCALE;
use glam::{DVec2, Vec2};

/// Metres of each exit that the guide shows.
const OBJECT_EXIT: f64 = 0.36;
const CUE_EXIT: f64 = 0.2;

pub fn draw_guide(canvas: &mut Canvas<'_>, guide: &Guide, plan: &Plan) {
    let (radius, ghost) = (plan.ball_radius(), plan.to_screen(guide.ghost));
    canvas.line(
        guide.approach.points().iter().map(|&point| plan.to_screen(point)),
        radius * 2.0,
        colour::WHITE.faded(0.09),
    );
    let (spacing, clear) = (f64::from(11.0 / plan.scale), Table::green().ball.radius * 1.5);
    let dots =
        (0..).map(|dot| clear + spacing * f64::from(dot)).take_while(|&along| along < guide.approach.length() - clear);
    for along in dots {
        canvas.disc(plan.to_screen(guide.approach.along(along)), 2.2, colour::PAPER);
    }
    canvas.disc(ghost, radius, colour::WHITE.faded(0.22));
    draw_dashed_ring(canvas, ghost, radius - 1.0, colour::WHITE);
    if matches!(guide.contact, Contact::Pocket(_)) {
        canvas.sprite(Art::OddMark, Place::at(ghost).scaled(0.7));
    }
    for (trail, reach, width, tint) in
        [(&guide.cue_exit, CUE_EXIT, 2.6, colour::hex(0xCFEDE4)), (&guide.object_exit, OBJECT_EXIT, 3.6, colour::GOLD)]
    {
        if let Some(trail) = trail {
            draw_arrow(canvas, trail, plan, reach, width, tint);
        }
    }
}

pub fn draw_dashed_ring(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, tint: Colour) {
    for dash in 0..10 {
        canvas.line(arc(centre, Vec2::splat(radius), dash as f32 / 10.0, dash as f32 / 10.0 + 0.06, 2), 2.2, tint);
    }
}

fn draw_arrow(canvas: &mut Canvas<'_>, trail: &Trail, plan: &Plan, reach: f64, width: f32, tint: Colour) {
    let (from, to) = (Table::green().ball.radius * 1.25, trail.length().min(reach));
    if to < from + 0.02 {
        return;
    }
    let point = |piece: u32| plan.to_screen(trail.along(from + (to - from) * f64::from(piece) / 10.0));
    canvas.line((0..=10).map(point), width, tint);
    let back = (point(9) - point(10)).normalize_or_zero() * 9.0;
    for side in [-0.7, 0.7] {
        canvas.dash(point(10), point(10) + Vec2::from_angle(side).rotate(back), width, tint);
    }
}

/// `way` is the aim on screen. `drawn` is 1 at a full pull, and below 0 as the pouch flies through.
pub fn draw_sling(canvas: &mut Canvas<'_>, ball: Vec2, way: Vec2, drawn: f32, plan: &Plan) {
    let radius = plan.ball_radius();
    let pouch = ball - way * radius * (1.3 + 3.2 * drawn);
    let pegs = [-1.0, 1.0].map(|side| ball + (way * 1.5 + way.perp() * side * 2.3) * radius);
    let ribbon = Ribbon::plain(radius * (0.46 - 0.1 * drawn.max(0.0)));
    let shoulder = |side: f32| pouch + (way * 0.5 + way.perp() * side * 0.9) * radius;
    canvas.rope([pegs[0], shoulder(-1.0), pouch, shoulder(1.0), pegs[1]], ribbon);
    canvas.rope([pouch, pouch - way * radius * 1.5], ribbon);
    canvas.rope_end(pouch - way * radius * 1.5, ribbon.width);
    canvas.sprite(Art::Coil, Place::at(pouch).scaled(radius / 22.0).turned(way.perp().to_angle()));
    for peg in pegs {
        canvas.sprite(Art::Peg, Place::at(peg).scaled(radius / 17.0));
    }
}

/// The rope as it is thrown, and then where a roped sleeper would be towed to.
pub fn draw_lasso(canvas: &mut Canvas<'_>, mode: &Mode, sitting: &Sitting, plan: &Plan) {
    let (radius, ribbon) = (plan.ball_radius(), Ribbon { shadow: true, ..Ribbon::plain(7.5) });
    match (mode, sitting.game) {
        (Mode::Throwing(rope), _) => canvas.rope(rope.points().iter().map(|&point| point * PHONE_SCALE), ribbon),
        (&Mode::Towing { sleeper, pull }, Game::Bedtime(game)) => {
            let from = game.layout.get(sleeper).unwrap_or(DVec2::ZERO);
            let end = plan.to_screen(game.tow_end(Table::green(), sleeper, from + pull).unwrap_or(from));
            let (start, hand) = (plan.to_screen(from), plan.to_screen(from + pull));
            let reach = TOW_WIDTHS as f32 * radius * 2.0;
            canvas.disc(start, reach, colour::WHITE.faded(0.1));
            canvas.disc(end, radius, colour::WHITE.faded(0.3));
            draw_dashed_ring(canvas, end, radius, colour::GOLD);
            let way = (hand - start).try_normalize().unwrap_or(Vec2::Y);
            let knot = start + way * (radius + 4.0);
            canvas.rope([knot, start + way * start.distance(hand).max(radius + 26.0)], ribbon);
            canvas.rope(arc(start, Vec2::splat(radius + 4.0), 0.0, 1.0, 20), ribbon);
            canvas.sprite(Art::Coil, Place::at(knot).scaled(0.8).turned(way.perp().to_angle()));
        }
        _ => {}
    }
}
