//! Draws a planned move: a dotted path, and a glove that traces it.

use super::gesture::{REGRIP_SECONDS, Scene, Style, TREAT_SECONDS, Touch, Trail};
use super::outcome;
use crate::anim::ease;
use crate::paint::{Art, Canvas, Place, Ribbon, colour};
use crate::screens::field::marks::draw_spotlight;
use crate::screens::field::slack::draw_dot;
use glam::{Vec2, vec2};

/// The gap between the dots of a path, in layout units.
const DOT_PITCH: f32 = 13.0;
/// A glove takes this long to come down to the glass, and to leave it, in seconds.
const SWOOP_SECONDS: f32 = 0.3;

/// Lights the ground under each animal that the move is for, so that it stands out from those that are to be left.
pub fn draw_spotlights(canvas: &mut Canvas<'_>, Scene { gesture, pasture, view, .. }: Scene<'_>) {
    let chosen = gesture.shapes.iter().flat_map(|shape| shape.group(pasture));
    for animal in chosen.filter(|animal| animal.is_loose() && !animal.is_boss()) {
        draw_spotlight(canvas, animal, 0.7, view);
    }
}

pub fn draw(canvas: &mut Canvas<'_>, scene: Scene<'_>) {
    let Scene { gesture, time, view, .. } = scene;
    let touches = gesture.touches();
    outcome::draw(canvas, &touches[0], scene);
    let touches = touches.into_iter().map(|it| Touch { path: it.path.map(|at| view.to_screen(at)), ..it });
    for (index, touch) in touches.enumerate() {
        match touch.leaves {
            // The ring after a treat would fail until the animals have come, so its dots wait for them.
            Trail::Rope => canvas.faded(ease::through(time, touch.lands - REGRIP_SECONDS, 0.2), |canvas| {
                draw_rope(canvas, &touch, gesture.style, time);
            }),
            Trail::Treat => draw_treat(canvas, &touch, time),
            Trail::Ripple => draw_ripple(canvas, touch.path[0], time - touch.lands),
        }
        if gesture.style == Style::Bank {
            let (tip, lifted) = (touch.tip(time), ease::through(time, touch.lifts, 0.6));
            draw_ripple(canvas, tip, time - touch.lifts);
            let star = Place::at(tip - Vec2::Y * 70.0 * ease::out(lifted)).scaled(1.2 * ease::hump(lifted.sqrt()));
            canvas.sprite(Art::Star, star);
        }
        let is_left_hand = index == 0 && matches!(gesture.style, Style::Hug | Style::TwoRopes);
        draw_glove(canvas, &touch, time, if is_left_hand { -1.0 } else { 1.0 });
    }
}

fn draw_dots(canvas: &mut Canvas<'_>, path: &[Vec2]) {
    let pitch = (DOT_PITCH / path[0].distance(path[1])).round().clamp(1.0, 24.0) as usize;
    path.iter().step_by(pitch).for_each(|&dot| draw_dot(canvas, dot));
}

fn draw_rope(canvas: &mut Canvas<'_>, touch: &Touch, style: Style, time: f32) {
    let turns = if let Style::Coil(turns) = style { turns } else { 1 };
    let turn = touch.path.len() / turns;
    draw_dots(canvas, &touch.path[..turn]);
    // Only a coil's last stretch is drawn, so that the finger is seen to go on round.
    let reached = touch.reached(time) as usize;
    let tail = if turns > 1 { reached.saturating_sub(turn * 3 / 4) } else { 0 };
    let drawn = touch.path[tail..=reached].iter().copied().chain([touch.tip(time)]);
    let strength = 0.75 * (1.0 - ease::through(time, touch.lifts + 0.25, 0.35));
    canvas.faded(strength, |canvas| canvas.rope(drawn, Ribbon::plain(Ribbon::WIDTH)));
}

fn draw_treat(canvas: &mut Canvas<'_>, touch: &Touch, time: f32) {
    let (tip, held) = (touch.tip(time), ease::through(time, touch.lands, TREAT_SECONDS * 0.7));
    canvas.faded(1.0 - ease::through(time, touch.arrives, 0.3), |canvas| {
        draw_dots(canvas, &touch.path);
        canvas.pie(tip, 26.0, held, colour::WHITE.faded(0.6));
    });
    let rise = 46.0 * (1.0 - ease::through(time, touch.lifts, 0.2));
    let grown = ease::pop(ease::through(time, touch.lands + TREAT_SECONDS * 0.7, 0.25));
    canvas.sprite(Art::Treat, Place::at(tip - Vec2::Y * rise).scaled(grown));
}

fn draw_ripple(canvas: &mut Canvas<'_>, at: Vec2, age: f32) {
    let spread = ease::through(age, 0.0, 0.45);
    canvas.ring(at, 12.0 + 34.0 * ease::out(spread), 4.0, colour::WHITE.faded(ease::hump(spread.sqrt())));
}

/// Draws the glove, which hovers before it lands and after it lifts. `side` is 1 for a right hand, and -1 for a left.
fn draw_glove(canvas: &mut Canvas<'_>, touch: &Touch, time: f32, side: f32) {
    let away = ((touch.lands - time).max(time - touch.lifts) / SWOOP_SECONDS).max(0.0);
    let (tip, height) = (touch.tip(time), ease::out(away.min(1.0)));
    canvas.faded(1.0 - ease::through(away, 0.9, 0.6), |canvas| {
        canvas.disc(tip, 14.0 * (1.0 - height), colour::WHITE.faded(0.5));
        let place = Place::at(tip + vec2(10.0 * side, 16.0) * height).scaled(0.76 + 0.14 * height);
        canvas.sprite(Art::Glove, place.stretched(side, 1.0).turned(-0.5 * side));
    });
}
