//! Shows what a move would bring about. The real animals pay a ghost no heed, so their likenesses act it out.

use super::gesture::{Scene, Style, Touch};
use super::shape::middle;
use crate::anim::ease;
use crate::content::BehaviourKind;
use crate::geometry::polygon::contains;
use crate::lasso::{Animal, Mark, Treat};
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::field::board::{Board, Claim};
use crate::screens::field::boss::draw_arrow;
use crate::screens::field::signs;
use crate::screens::field::slack::{draw_multiplier, multiplier_bounds};
use crate::screens::portrait;
use glam::Vec2;

/// The radius of a likeness, in points on a phone.
const LIKENESS: f32 = 19.0;
/// How far a squeezed stranger hops, and the distance between the arrows of a raid, in field units.
const HOP: f32 = 330.0;
const ARROW_PITCH: f32 = 70.0;

/// Draws what comes of a move whose first touch is this one.
pub fn draw(canvas: &mut Canvas<'_>, touch: &Touch, scene: Scene<'_>) {
    match scene.gesture.style {
        Style::Treat(_) => draw_followers(canvas, touch, scene),
        Style::Hug => draw_squeezed(canvas, touch, scene),
        Style::Bank => draw_raid(canvas, touch, scene),
        Style::Rope | Style::TwoRopes | Style::Quick | Style::Coil(_) | Style::Taps => {}
    }
}

/// Draws an animal's face on a disc.
fn draw_likeness(canvas: &mut Canvas<'_>, animal: &Animal, place: Place) {
    canvas.within(place, |canvas| {
        canvas.disc(Vec2::ZERO, LIKENESS, colour::INK.faded(0.6));
        canvas.disc(Vec2::ZERO, LIKENESS - 1.5, colour::WHITE);
        match animal.mark {
            Mark::Boss(_) => signs::draw_boss(canvas, animal.species, Place::at(Vec2::ZERO)),
            _ => portrait::draw(canvas, animal.species, Vec2::ZERO, signs::SIZE),
        }
    });
}

/// Draws each animal that the treat would call as it runs to it, until the player leads a treat of their own.
fn draw_followers(canvas: &mut Canvas<'_>, touch: &Touch, Scene { gesture, pasture, time, view }: Scene<'_>) {
    let Some(&led) = gesture.shapes[0].group(pasture).first().filter(|_| pasture.treats.is_empty()) else { return };
    let come = ease::smooth(ease::through(time, touch.sets_off + 0.2, touch.lifts - touch.sets_off - 0.2));
    let grown = ease::pop(ease::through(time, touch.sets_off - 0.25, 0.25));
    // Strangers would make way, so a veil hides any that stand where the ring will be drawn.
    if let Some(ring) = gesture.shapes.get(1) {
        canvas.fill(ring.path.map(|at| view.to_screen(at)), colour::PAPER.faded(0.85 * come));
    }
    let treat = Treat::new(led.kind(), led.at, None);
    for (index, follower) in pasture.animals.iter().filter(|animal| treat.calls(animal)).enumerate() {
        let seat = Vec2::from_angle(2.4 * index as f32) * 24.0 * (index as f32 + 2.0).sqrt() * view.size();
        let at = view.to_screen(follower.at).lerp(view.to_screen(touch.tip(time)) + seat, come);
        draw_likeness(canvas, follower, Place::at(at).scaled(grown * view.size()));
    }
}

/// Draws each stranger in a hug as it hops out.
fn draw_squeezed(canvas: &mut Canvas<'_>, touch: &Touch, Scene { gesture, pasture, time, view }: Scene<'_>) {
    let (shape, hopped) = (&gesture.shapes[0], ease::through(time, touch.arrives - 0.15, 0.5));
    let group = shape.group(pasture);
    let is_squeezed =
        |it: &&Animal| group.first().is_some_and(|own| !it.fits(own.kind())) && contains(&shape.path, it.at);
    for stranger in pasture.animals.iter().filter(is_squeezed) {
        let landing = stranger.at + (stranger.at - middle(&group)).normalize_or(Vec2::X) * HOP;
        let at = view.field.nearest(view.to_screen(stranger.at.lerp(landing, ease::out(hopped))));
        let place = Place::at(at - Vec2::Y * 30.0 * ease::hump(hopped)).scaled(ease::pop(hopped * 2.0) * view.size());
        draw_likeness(canvas, stranger, place);
    }
}

/// Draws the charge that a knot would draw, which the lift calls off.
fn draw_raid(canvas: &mut Canvas<'_>, touch: &Touch, Scene { gesture, pasture, time, view }: Scene<'_>) {
    let charges = |it: &&Animal| it.is_loose() && it.species.get().behaviour == BehaviourKind::Charge;
    let Some(raider) = pasture.animals.iter().find(charges) else { return };
    let lane = middle(&gesture.shapes[0].group(pasture)) - raider.at;
    let (near, way) = (ease::through(time, touch.sets_off, touch.arrives - touch.sets_off), lane.normalize_or_zero());
    let shown = ease::out(near * 4.0) * (1.0 - ease::through(time, touch.lifts, 0.2));
    for arrow in 2..=(near * lane.length() / ARROW_PITCH) as usize {
        let at = view.to_screen(raider.at + way * ARROW_PITCH * arrow as f32);
        canvas.faded(shown, |canvas| draw_arrow(canvas, at, view.turned(way), colour::COMBO, view));
    }
    let over = view.field.nearest(view.to_screen(raider.at) - Vec2::Y * 62.0 * view.size());
    canvas.sprite(Art::Alert, Place::at(over).scaled(shown * view.size()));
}

/// Posts the doubling that two loops in one haul earn. `opacity` is the whole showing's.
pub fn post_doubling(board: &mut Board<'_, '_>, Scene { gesture, time, view, .. }: Scene<'_>, opacity: f32) {
    let (Style::Rope | Style::TwoRopes, [first, second]) = (gesture.style, &gesture.shapes[..]) else { return };
    let shown = opacity * ease::through(time, gesture.touches()[0].lifts, 0.15);
    if shown > 0.0 {
        let between = view.to_screen(first.path[0].midpoint(second.path[0])) - Vec2::Y * 30.0;
        board.post(Claim::score(("hinted multiplier", 0), between, multiplier_bounds()), |canvas, _| {
            canvas.faded(shown, |canvas| draw_multiplier(canvas, Place::at(Vec2::ZERO), 2));
        });
    }
}
