//! What each of a boss's trials asks for, shown on the ground round him and on a badge over him.
//!
//! A dotted loop always means that a loop drawn there would count. His lane is an ordinary charge's, and his actor's.

use super::board::{Board, Claim};
use super::cast::Cast;
use super::news::News;
use super::view::View;
use super::{Moment, signs};
use crate::anim::ease;
use crate::content::Trial;
use crate::geometry::Rect;
use crate::lasso::{BossFight, Mark, Round};
use crate::paint::{Art, Canvas, Colour, Place, arc, colour};
use glam::Vec2;
use std::f32::consts::TAU;

/// How far outside his radius the ring round him lies, in field units.
const RING_GAP: f32 = 92.0;
/// The distance between the arrows that lead to the spot, and half the width of the carpet under his file.
const ARROW_PITCH: f32 = 85.0;
const CARPET: f32 = 62.0;
const ROYAL: Colour = colour::hex(0xD92F3C);
/// The dark edge that makes gold show on any ground.
const EDGE: Colour = colour::hex(0x7A3E16);

/// Draws what lies under the animals.
pub fn draw_ground(canvas: &mut Canvas<'_>, round: &Round, cast: &Cast, moment: Moment) {
    let Some(fight) = round.boss_fight() else { return };
    let (Some(actor), view) = (cast.find(fight.animal.id), moment.view) else { return };
    let (centre, radius) = (actor.centre(view, moment.ahead), (fight.animal.radius() + RING_GAP) * view.scale);
    match fight.trial {
        Trial::Chase if round.is_roused(&fight.animal) => {}
        Trial::Escort if round.is_shielded(&fight.animal) => draw_shield(canvas, centre, radius, moment),
        Trial::Chase | Trial::Escort => draw_target(canvas, centre, radius, moment),
        Trial::Coil => draw_whirl(canvas, centre, radius, moment),
        Trial::Lure => draw_spot(canvas, fight, moment),
        Trial::Parade => draw_carpet(canvas, round, centre, moment),
    }
}

/// Posts his trial's badge, with the dial of a coil, and a pip for each time that the trial must be done.
pub fn post(board: &mut Board<'_, '_>, round: &Round, cast: &Cast, news: &News) {
    let (Some(fight), moment) = (round.boss_fight(), board.moment) else { return };
    let Some(actor) = cast.find(fight.animal.id) else { return };
    // The dial of a charge has the same place.
    if !actor.is_performing() {
        let (size, swell) = (moment.view.size(), news.goal.swell(0.4, moment) + 0.45 * news.refused.glow(moment));
        let claim = Claim::dial(("boss dial", 0), actor.overhead(moment), signs::BADGE_RADIUS * size).swollen(swell);
        board.post(claim, |canvas, _| {
            let place = Place::at(Vec2::ZERO).scaled(size).turned(0.06 * news.refused.shake(moment));
            signs::draw_badge(canvas, signs::of_trial(fight.trial), place, fight.coil);
        });
    }
    actor.post_pips(board, fight.done, fight.times);
}

/// Returns how far something that goes round so many times a second has turned. With reduced motion it is still.
fn turns(rate: f32, moment: Moment) -> f32 {
    if moment.is_calm { 0.0 } else { (moment.now * rate).fract() }
}

fn draw_target(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, moment: Moment) {
    let from = turns(0.06, moment);
    canvas.disc(centre, radius, colour::GLOW.faded(0.45));
    for at in arc(centre, Vec2::splat(radius), from, from + 1.0, 22).skip(1) {
        draw_stud(canvas, at, moment);
    }
}

fn draw_stud(canvas: &mut Canvas<'_>, at: Vec2, moment: Moment) {
    canvas.disc(at, 4.6 * moment.view.size(), EDGE);
    canvas.disc(at, 3.2 * moment.view.size(), colour::GOLD);
}

fn draw_shield(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, moment: Moment) {
    canvas.disc(centre, radius, ROYAL.faded(0.22));
    canvas.ring(centre, radius, 9.0 * moment.view.size(), ROYAL);
    canvas.ring(centre, radius, 3.0 * moment.view.size(), colour::WHITE);
}

/// Draws an arrow with a dark edge, so that it shows on any ground.
pub fn draw_arrow(canvas: &mut Canvas<'_>, at: Vec2, way: Vec2, tint: Colour, view: View) {
    let place = |at| Place::at(at).turned(way.to_angle()).stretched(0.75, 0.45).scaled(view.size());
    canvas.tinted(Art::LaneArrow, place(at + Vec2::Y * 2.0), EDGE);
    canvas.tinted(Art::LaneArrow, place(at), tint);
}

/// Draws arrows that go round and round.
fn draw_whirl(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, moment: Moment) {
    const ARROWS: usize = 10;
    canvas.disc(centre, radius, colour::GLOW.faded(0.45));
    for arrow in 0..ARROWS {
        let outward = Vec2::from_angle((arrow as f32 / ARROWS as f32 + turns(0.25, moment)) * TAU);
        draw_arrow(canvas, centre + outward * radius, outward.perp(), colour::GOLD, moment.view);
    }
}

/// Draws the spot that he is to be led to, and arrows from him to it.
fn draw_spot(canvas: &mut Canvas<'_>, fight: BossFight, moment: Moment) {
    let (Some((spot, radius)), view) = (fight.spot, moment.view) else { return };
    let (back, apart) = ((fight.animal.at - spot).normalize_or_zero(), fight.animal.at.distance(spot));
    // The arrows are counted from the spot, so that they stay put as he comes nearer.
    let way = apart - radius - fight.animal.radius();
    for arrow in 0..(way / ARROW_PITCH).ceil() as usize {
        let along = (arrow as f32 + 1.0 - turns(1.0, moment)) * ARROW_PITCH;
        let opacity = ease::smooth(along.min(way - along) / 40.0);
        let at = view.to_screen(spot + back * (radius + along));
        canvas.faded(opacity, |canvas| draw_arrow(canvas, at, view.turned(-back), colour::GOLD, view));
    }
    let (centre, radius) = (view.to_screen(spot), radius * view.scale);
    for (share, tint) in [(1.04, EDGE), (1.0, colour::GOLD), (0.74, colour::PAPER), (0.46, colour::GOLD)] {
        canvas.disc(centre, radius * share, tint);
    }
    canvas.sprite(Art::SpotFlag, Place::at(centre).scaled(view.size()));
    canvas.sprite(Art::Treat, Place::at(centre + Vec2::new(-13.0, 2.0) * view.size()).scaled(0.6 * view.size()));
}

/// Draws one carpet under him and all who follow him, since one loop must hold them all.
fn draw_carpet(canvas: &mut Canvas<'_>, round: &Round, boss: Vec2, Moment { view, .. }: Moment) {
    let followers = round.pasture().animals.iter().filter(|animal| animal.mark == Mark::Follower);
    let file = [boss].into_iter().chain(followers.map(|animal| view.to_screen(animal.at)));
    let file = file.map(|at| at + Vec2::Y * 12.0 * view.size());
    let lengths = file.clone().zip(file.skip(1));
    for (extra, rim, tint) in [(12.0, 4.0, EDGE), (8.0, 8.0, colour::GOLD)] {
        let radius = (CARPET + extra) * view.scale;
        for (from, to) in lengths.clone() {
            let border = Rect::new(0.0, 0.0, from.distance(to), 0.0).grown(radius);
            canvas.within(Place::at(from).turned((to - from).to_angle()), |canvas| {
                canvas.rounded_behind(border, radius, rim * view.scale, tint);
            });
        }
    }
    lengths.for_each(|(from, to)| canvas.dash(from, to, 2.0 * CARPET * view.scale, colour::hex(0xE86A6A)));
}
