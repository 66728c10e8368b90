//! The large ball on which follow, draw and side are set.

use super::guide::{CUE_EXIT, OBJECT_EXIT};
use super::layout::PoolLayout;
use crate::geometry::Rect;
use crate::language::Msg;
use crate::paint::{Canvas, Colour, Lettering, colour};
use crate::pool::{Guide, PoolMatch, Trail};
use glam::{DVec2, Vec2, vec2};

/// The dot goes this share of the way to the edge of its ball.
const REACH: f32 = 0.76;
/// A dot within this share of its reach from the middle gives no spin.
const DEAD_CENTRE: f32 = 0.15;
/// How far the ball's halo and words stand out from it, in layout units.
const HALO: f32 = 10.0;
const EDGE: Colour = colour::hex(0x6B3F24);

/// Where the large ball is. It stays there while it is up, however the spin bends the guide.
#[derive(Clone, Copy, Debug)]
pub struct SpinBall {
    /// Its place across and along the table, each from 0 to 1, so that it outlasts a turn of the phone.
    place: Vec2,
}

impl SpinBall {
    /// Finds the place at the edge of the green that hides least of the shot, and is otherwise nearest the button.
    pub fn clear_of(guide: Option<&Guide>, pool_match: &PoolMatch, layout: &PoolLayout) -> Self {
        let cost = |ball: &Self| {
            let centre = ball.centre(layout);
            let hidden = |at: DVec2, radius: f32| {
                (layout.spin_radius() + HALO + radius - layout.to_screen(at).distance(centre)).max(0.0)
            };
            let along = |trail: &Trail, length: f64| -> f32 {
                (1..=6).map(|sixth| hidden(trail.along(length * f64::from(sixth) / 6.0), 0.0)).sum()
            };
            let of_guide = guide.map_or(0.0, |guide| {
                // Spin can send the cue ball's arrow any way from the ghost.
                let exits = hidden(guide.ghost, CUE_EXIT as f32 * layout.scale) * 4.0;
                let object = guide.object_exit.map_or(0.0, |exit| along(&exit, OBJECT_EXIT));
                exits + object + along(&guide.approach, guide.approach.length())
            });
            let of_balls: f32 = pool_match.layout().iter().map(|(_, at)| hidden(at, layout.ball_radius())).sum();
            let of_shot = of_guide + 8.0 * hidden(pool_match.cue_ball(), layout.ball_radius());
            20.0 * of_shot + of_balls + 0.1 * centre.distance(layout.spin.centre())
        };
        let places = [0.0, 1.0].into_iter().flat_map(|across| [0.0, 0.5, 1.0].map(|along| vec2(across, along)));
        let balls = places.map(|place| Self { place });
        balls.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(Self { place: Vec2::ZERO })
    }

    pub fn centre(self, layout: &PoolLayout) -> Vec2 {
        let room = layout.cloth.grown(layout.hedge() * 0.7 - layout.spin_radius() - HALO);
        room.centre() + layout.turned((self.place - 0.5).as_dvec2()) * room.size()
    }

    /// Returns the square round the circle in which the dot moves.
    pub fn reach(self, layout: &PoolLayout) -> Rect {
        Rect::around(self.centre(layout), Vec2::splat(2.0 * layout.spin_radius() * REACH))
    }

    /// Returns the square that the ball and its words cover.
    pub fn cover(self, layout: &PoolLayout) -> Rect {
        Rect::around(self.centre(layout), Vec2::splat(2.0 * (layout.spin_radius() + HALO)))
    }

    /// Returns the spin that a finger at `at` sets.
    pub fn tip_at(self, at: Vec2, layout: &PoolLayout) -> DVec2 {
        let tip = ((at - self.centre(layout)) / (layout.spin_radius() * REACH)).clamp_length_max(1.0);
        if tip.length() < DEAD_CENTRE { DVec2::ZERO } else { tip.as_dvec2() * DVec2::new(1.0, -1.0) }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, layout: &PoolLayout, tip: DVec2) {
        let (centre, radius) = (self.centre(layout), layout.spin_radius());
        canvas.disc(centre, radius + HALO - 1.0, colour::VEIL.faded(0.6));
        canvas.disc(centre, radius + 3.0, EDGE);
        canvas.disc(centre, radius, colour::hex(0xF3DDA0));
        canvas.disc(centre, radius * REACH + 4.0, colour::hex(0xFFF3C9));
        draw_tip(canvas, centre, radius, tip);
        for (words, side) in [(Msg::PoolFollow, -1.0), (Msg::PoolDraw, 1.0)] {
            canvas.write(
                words,
                centre + Vec2::Y * side * (radius + 6.0),
                Lettering::heading(17.0).fitted(2.0 * radius),
            );
        }
    }
}

/// Draws the cross and the dot that show the spin, on a ball of any size.
pub fn draw_tip(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, tip: DVec2) {
    for axis in [Vec2::X, Vec2::Y] {
        canvas.line([centre - axis * radius, centre + axis * radius], 1.0, EDGE.faded(0.45));
    }
    let dot = centre + tip.as_vec2() * vec2(1.0, -1.0) * radius * REACH;
    canvas.disc(dot, 3.5 + radius * 0.14, colour::WHITE);
    canvas.disc(dot, 1.5 + radius * 0.13, colour::COMBO);
}
