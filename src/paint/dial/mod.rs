//! The one progress timer: it uncovers any sprite, radially or as a bar, and never stretches it.

use super::{Art, Canvas, Colour, Place, Sprite, Subject, colour};
use crate::anim::ease;
use crate::geometry::Rect;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sweep {
    /// A sweep from 12 o'clock, round a pivot in the sprite's own units.
    Clockwise(Vec2),
    Anticlockwise(Vec2),
    Rightward,
    Leftward,
    Downward,
    Upward,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dial {
    pub sweep: Sweep,
    /// Whether the dial shows what the sweep has yet to reach, in place of what it has passed.
    pub reversed: bool,
    /// The colour that multiplies the sprite. Its alpha is the dial's opacity.
    pub tint: Colour,
}

/// A triangle fan with room for a pivot, 12 o'clock, four corners and the point where the sweep meets the edge.
#[derive(Clone, Copy, Debug, Default)]
struct Fan {
    points: [Vec2; 7],
    count: usize,
}

impl Fan {
    fn of(points: impl IntoIterator<Item = Vec2>) -> Self {
        points.into_iter().fold(Self::default(), |mut fan, point| {
            fan.points[fan.count] = point;
            fan.count += 1;
            fan
        })
    }

    fn points(&self) -> &[Vec2] {
        &self.points[..self.count]
    }
}

impl Dial {
    pub const CLOCKWISE: Self = Self::new(Sweep::Clockwise(Vec2::ZERO));

    pub const fn new(sweep: Sweep) -> Self {
        Self { sweep, reversed: false, tint: colour::WHITE }
    }

    #[must_use]
    pub const fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { reversed: true, ..self }
    }

    /// Returns the part of `region` that shows. Progress is held between 0 and 1, and NaN counts as 0.
    fn fan(self, region: Rect, progress: f32) -> Fan {
        let progress = if progress.is_nan() { 0.0 } else { progress.clamp(0.0, 1.0) };
        let (sweep, shown) =
            if self.reversed { (self.sweep.opposite(), 1.0 - progress) } else { (self.sweep, progress) };
        let part =
            |from: (f32, f32), to: (f32, f32)| Rect { min: region.at(from.0, from.1), max: region.at(to.0, to.1) };
        match sweep {
            _ if shown == 0.0 => Fan::default(),
            _ if shown == 1.0 => Fan::of(region.corners()),
            Sweep::Clockwise(pivot) => radial(region, region.nearest(pivot), shown, 1.0),
            Sweep::Anticlockwise(pivot) => radial(region, region.nearest(pivot), shown, -1.0),
            Sweep::Rightward => Fan::of(part((0.0, 0.0), (shown, 1.0)).corners()),
            Sweep::Leftward => Fan::of(part((1.0 - shown, 0.0), (1.0, 1.0)).corners()),
            Sweep::Downward => Fan::of(part((0.0, 0.0), (1.0, shown)).corners()),
            Sweep::Upward => Fan::of(part((0.0, 1.0 - shown), (1.0, 1.0)).corners()),
        }
    }
}

impl Sweep {
    fn opposite(self) -> Self {
        match self {
            Self::Clockwise(pivot) => Self::Anticlockwise(pivot),
            Self::Anticlockwise(pivot) => Self::Clockwise(pivot),
            Self::Rightward => Self::Leftward,
            Self::Leftward => Self::Rightward,
            Self::Downward => Self::Upward,
            Self::Upward => Self::Downward,
        }
    }
}

/// Returns the fan of a radial sweep. It works clockwise about the origin, and `hand` is -1 to mirror that into an
/// anticlockwise sweep.
fn radial(region: Rect, pivot: Vec2, turns: f32, hand: f32) -> Fan {
    let mirror = Vec2::new(hand, 1.0);
    let sides = Rect::bounding([region.min, region.max].map(|corner| (corner - pivot) * mirror));
    let [top_left, top_right, bottom_right, bottom_left] = sides.corners();
    let corners = [top_right, bottom_right, bottom_left, top_left];
    // These are the distances to the top, right, bottom and left edges.
    let reach = [sides.min.y, sides.max.x, sides.max.y, sides.min.x].map(f32::abs);

    // Each corner's angle is taken within its own quarter, so they stay in order for a pivot on an edge.
    let angle = turns * TAU;
    let corner_angle = |corner: usize| corner as f32 * FRAC_PI_2 + reach[(corner + 1) % 4].atan2(reach[corner]);
    let passed = (0..4).take_while(|&corner| corner_angle(corner) <= angle).count();
    let direction = Vec2::new(angle.sin(), -angle.cos());
    let toward_edge = if passed % 2 == 0 { direction.y } else { direction.x }.abs().max(1e-9);
    let tip = sides.nearest(direction * reach[passed % 4] / toward_edge);

    let rim = [Vec2::new(0.0, sides.min.y)].into_iter().chain(corners.into_iter().take(passed)).chain([tip]);
    Fan::of([Vec2::ZERO].into_iter().chain(rim).map(|point| pivot + point * mirror))
}

impl Canvas<'_> {
    pub fn dial(&mut self, sprite: impl Into<Sprite>, place: impl Into<Place>, dial: Dial, progress: f32) {
        // One that is part of nothing else is entered by itself, so that no dial is missing from the ledger.
        self.entered(Subject::Dial, "bare dial", |canvas| {
            canvas.within(place.into(), |canvas| {
                let region = canvas.region(sprite.into());
                canvas.fan(region, dial.fan(region.bounds, progress).points(), dial.tint);
            });
        });
    }

    /// Draws a ring in the colour of its `groove`, and fills it clockwise with `tint` as far as `progress`.
    pub fn ring_dial(&mut self, place: impl Into<Place>, groove: Colour, tint: Colour, progress: f32) {
        let place = place.into();
        self.tinted(Art::Ring, place, groove);
        self.dial(Art::Ring, place, Dial::CLOCKWISE.tinted(tint), progress);
    }
}

/// A value that tweens to wherever it was last sent, for dials and counters that must not jump.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    from: f32,
    to: f32,
    began: f32,
    seconds: f32,
}

impl Glide {
    /// Makes a glide that rests at `value`. Each journey takes `seconds`.
    pub fn new(value: f32, seconds: f32) -> Self {
        Self { from: value, to: value, began: 0.0, seconds }
    }

    pub fn send(&mut self, to: f32, now: f32) {
        if to != self.to {
            *self = Self { from: self.at(now), to, began: now, ..*self };
        }
    }

    /// Returns the value that it was last sent to.
    pub fn target(&self) -> f32 {
        self.to
    }

    pub fn at(&self, now: f32) -> f32 {
        let left = 1.0 - ease::through(now, self.began, self.seconds);
        self.to + (self.from - self.to) * left * left
    }
}

#[cfg(test)]
mod tests;
