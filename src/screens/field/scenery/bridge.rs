//! A wooden bridge, whose deck is exactly the ground that the rules call dry.

use super::collage::{Collage, Piece};
use super::plot::Plot;
use crate::content::Bridge;
use crate::geometry::Rect;
use crate::paint::colour::{INK, hex};
use crate::screens::field::view::PHONE_SCALE;
use glam::{Vec2, vec2};

/// The width of a plank, in plot units.
const PLANK: f32 = 9.0;
/// How far a rail stands above the deck, in plot units.
const RAIL_HEIGHT: f32 = 7.0;

pub fn lay(collage: &mut Collage, bridge: &Bridge, plot: Plot) {
    // The deck is measured in plot units from its middle: x runs with the river, and y across it.
    let half = vec2(Bridge::HALF_WIDTH, 1.5 * bridge.span) * PHONE_SCALE;
    let spot = |point: Vec2| plot.spot(bridge.at + bridge.flow.rotate(point) / PHONE_SCALE);
    let board = |rect: Rect, drop: f32| Piece::Outline(rect.corners().map(|it| spot(it) + Vec2::Y * drop).to_vec());
    let deck = Rect { min: -half, max: half };
    collage.add(board(deck.grown(2.0), 5.0), INK.faded(0.16));
    collage.add(board(deck, 1.5), hex(0xA06F45));

    let planks = (deck.height() / PLANK).round();
    for plank in 0..planks as usize {
        let [min, max] = [0.0, 1.0].map(|end| deck.at(end, (plank as f32 + end) / planks));
        let colour = hex([0xE2B77C, 0xD9A86C, 0xE7C089][plank % 3]);
        collage.add(board(Rect { min, max }.inset([0.6, 0.0, 0.6, 0.0]), 0.0), colour);
    }
    for side in [-half.x, half.x] {
        let feet = [-1.0, 0.0, 1.0].map(|along| spot(vec2(side, along * half.y)));
        let tops = feet.map(|foot| foot - Vec2::Y * RAIL_HEIGHT);
        for (foot, top) in feet.into_iter().zip(tops) {
            collage.add(Piece::Line(vec![foot + Vec2::Y * 2.0, top], 6.5), hex(0x7F5639));
        }
        collage.add(Piece::Line(tops.to_vec(), 5.0), hex(0xA9683F));
        tops.into_iter().for_each(|top| collage.add(Piece::Disc(top, 4.4), hex(0xC98A52)));
    }
}
