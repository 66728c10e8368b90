//! Gloves that show the gesture which a step of the check asks for.

use super::look::FAINT;
use crate::anim::ease;
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Place, colour};
use crate::tester::Step;
use glam::{Vec2, vec2};
use std::f32::consts::{PI, TAU};
use std::ops::Range;

const SECONDS: f32 = 3.0;
/// With reduced motion, the showing stands at this time.
const STILL: f32 = 1.15;
const FADE: f32 = 0.18;
/// The height and the width that the gestures are drawn for.
const STAGE: Vec2 = vec2(280.0, 190.0);

/// Draws a step's gesture in `room`, or at an edge of the screen. With no time it stands still.
pub fn draw(canvas: &mut Canvas<'_>, step: Step, room: Rect, screen: Rect, now: Option<f32>) {
    let time = now.map_or(STILL, |now| now % SECONDS);
    let scale = (room.size() / STAGE).min_element().clamp(0.3, 1.15);
    let stage = match step {
        Step::Edge(edge) => {
            let middle = screen.centre() - edge.inward() * screen.size() / 2.0;
            Place::at(if edge.is_side() { middle.with_y(room.at(0.5, 0.4).y) } else { middle })
        }
        _ => Place::at(room.centre() - Vec2::Y * 14.0 * scale).scaled(scale),
    };
    let round =
        |centre: Vec2, way: f32| move |share: f32| centre + Vec2::from_angle(way * share * TAU - PI / 2.0) * 52.0;
    canvas.within(stage, |canvas| {
        let mut finger = |down: Range<f32>, hand: Option<f32>, path: &dyn Fn(f32) -> Vec2| {
            draw_finger(canvas, time, down, hand, path)
        };
        let (left, right) = (Some(-1.0), Some(1.0));
        match step {
            Step::Tap => finger(0.9..1.3, right, &|_| Vec2::ZERO),
            Step::HeldFinger => {
                finger(0.3..2.6, left, &|_| Vec2::X * -55.0);
                finger(0.9..1.3, right, &|_| Vec2::X * 55.0);
            }
            Step::TwoLoops => {
                finger(0.4..2.2, left, &round(Vec2::X * -70.0, -1.0));
                finger(0.4..2.2, right, &round(Vec2::X * 70.0, 1.0));
            }
            Step::FastCircle => finger(0.7..1.4, right, &round(Vec2::ZERO, 1.0)),
            Step::FiveFingers => {
                for at in [(-95.0, 45.0), (-52.0, -22.0), (0.0, -42.0), (50.0, -28.0), (90.0, 12.0)] {
                    finger(0.6..2.2, None, &|_| at.into());
                }
            }
            Step::Interruption => finger(0.3..2.7, right, &|_| Vec2::X * -45.0),
            Step::Hug => {
                for (hand, way) in [(left, -1.0), (right, 1.0)] {
                    finger(0.4..2.2, hand, &|share| {
                        vec2(way * (10.0 + 66.0 * (share * PI).sin()), -60.0 * (share * PI).cos())
                    });
                }
            }
            Step::Palm => {
                for at in [(-100.0, 10.0), (-82.0, 34.0), (-104.0, 46.0)] {
                    finger(0.2..2.7, None, &|_| at.into());
                }
                finger(0.7..2.2, right, &round(Vec2::X * 40.0, 1.0));
            }
            Step::Edge(edge) => finger(0.5..1.7, Some(if edge.inward().x > 0.0 { -1.0 } else { 1.0 }), &|share| {
                edge.inward() * 130.0 * share
            }),
        }
        if step == Step::Interruption {
            let grown = ease::pop((time - 0.8) / 0.25) * (1.0 - ease::through(time, 2.6, FADE));
            canvas.disc(Vec2::X * 60.0, 32.0 * grown, colour::GOLD);
            canvas.tinted(Art::IconLock, Place::at(Vec2::X * 60.0).scaled(1.5 * grown), colour::INK);
        }
    });
}

/// Draws the dots of a path, and a finger that follows it while it is `down`. `hand` is -1 for a left glove and 1 for a right.
fn draw_finger(canvas: &mut Canvas<'_>, time: f32, down: Range<f32>, hand: Option<f32>, path: &dyn Fn(f32) -> Vec2) {
    (0..=24_u8).for_each(|dot| canvas.disc(path(f32::from(dot) / 24.0), 2.6, FAINT));
    let tip = path(ease::smooth(ease::through(time, down.start, down.end - down.start)));
    let pressed = ease::through(time, down.start - FADE, FADE) - ease::through(time, down.end, FADE);
    canvas.ring(tip, 19.0, 2.0, FAINT.faded(0.6));
    canvas.ring(tip, 15.0, 10.0, colour::GOLD.faded(pressed));
    if let Some(hand) = hand {
        let hovering = tip + vec2(hand * 6.0, 12.0) * (1.0 - pressed);
        canvas.sprite(
            Art::Glove,
            Place::at(hovering).turned(-0.45 * hand).stretched(hand, 1.0).scaled(0.85 - 0.1 * pressed),
        );
    }
}
