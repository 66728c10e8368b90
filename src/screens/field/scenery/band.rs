//! A strip of ground as it is drawn: its bends are eased, and it runs on if it reaches the edge of the field.

use super::collage::{Collage, Piece};
use super::plot::{FAR, Plot};
use crate::content::{Strip, StripKind};
use crate::geometry::path;
use crate::paint::Colour;
use crate::screens::field::view::PHONE_SCALE;
use glam::Vec2;

/// How far the middle of a band may cut inside a bend of its strip's path, in plot units.
pub const MAX_SHORT_CUT: f32 = 4.5;
const PIECES_PER_BEND: usize = 8;

/// One opaque sheet of a shape: its reach past the edge, its drop and its colour.
pub type Layer = (f32, f32, Colour);

/// Every point within `radius` of a line, in plot units.
#[derive(Clone)]
pub struct Band {
    spine: Vec<Vec2>,
    pub radius: f32,
    /// The ends and the hairpin bends, which a line alone would leave square.
    knuckles: Vec<Vec2>,
}

impl Band {
    pub fn of(strip: &Strip, plot: Plot) -> Self {
        let radius = strip.radius * PHONE_SCALE;
        let mut points: Vec<Vec2> = strip.path.iter().map(|&point| plot.spot(point)).collect();
        points.dedup();
        let may_run_on = points.len() > 1 && matches!(strip.kind, StripKind::River | StripKind::Path);
        let [before, after] = [points[0], points[points.len() - 1]].map(|end| {
            let (way, room) = plot.way_out(end);
            (may_run_on && room < (radius / 2.0).min(16.0)).then_some(end + way * FAR)
        });
        let points: Vec<Vec2> = before.into_iter().chain(points).chain(after).collect();

        // A path has no rule to be true to, so it may sweep round its bends.
        let short_cut = MAX_SHORT_CUT * if strip.kind == StripKind::Path { 4.0 } else { 1.0 };
        let (first, last) = (points[0], points[points.len() - 1]);
        let (mut spine, mut knuckles) = (vec![first], vec![first, last]);
        for bend in points.windows(3) {
            let (from, corner, to) = (bend[0], bend[1], bend[2]);
            let (enter, leave) = ((corner - from).normalize_or_zero(), (to - corner).normalize_or_zero());
            let longest = corner.distance(from).min(corner.distance(to)) / 2.0;
            let ease = (4.0 * short_cut / enter.distance(leave).max(0.2)).min(longest);
            let curve = |share: f32| corner + (leave * share * share - enter * (1.0 - share).powi(2)) * ease;
            spine.extend((0..=PIECES_PER_BEND).map(|piece| curve(piece as f32 / PIECES_PER_BEND as f32)));
            if enter.dot(leave) < 0.3 {
                knuckles.push(curve(0.5));
            }
        }
        spine.push(last);
        Self { spine, radius, knuckles }
    }

    /// Returns how far a point is outside it, which is negative inside.
    pub fn beyond(&self, at: Vec2) -> f32 {
        path::nearest(&self.spine, at).distance(at) - self.radius
    }

    /// Adds one layer of the band. If there is a `next` layer to go over it, only what shows round that is drawn.
    pub fn cut(&self, collage: &mut Collage, (reach, drop, colour): Layer, next: Option<&Layer>) {
        let is_drawn = |reach: f32| self.radius + reach > 3.0;
        if !is_drawn(reach) {
            return;
        }
        let rim = next.filter(|next| is_drawn(next.0)).map(|next| reach - next.0 + (next.1 - drop).abs());
        let (radius, drop) = (self.radius + reach, Vec2::Y * drop);
        let spine = self.spine.iter().map(|&point| point + drop).collect();
        collage.add(
            if let Some(rim) = rim {
                Piece::LineBehind(spine, 2.0 * radius, rim)
            } else {
                Piece::Line(spine, 2.0 * radius)
            },
            colour,
        );
        for centre in self.knuckles.iter().map(|&knuckle| knuckle + drop) {
            collage.add(rim.map_or(Piece::Disc(centre, radius), |rim| Piece::DiscBehind(centre, radius, rim)), colour);
        }
    }

    /// Returns points `spacing` apart along its middle, on the field or near it, each with the way that it runs there.
    pub fn stations(&self, plot: Plot, spacing: f32) -> impl Iterator<Item = (Vec2, Vec2)> {
        let steps = (0..=(path::length(&self.spine) / spacing) as usize).map(move |step| step as f32 * spacing);
        let points = steps.map(|along| (along, path::point_at(&self.spine, along)));
        points.filter(move |&(_, at)| plot.field().grown(60.0).contains(at)).map(|(along, at)| {
            let [behind, ahead] = [-2.0, 2.0].map(|offset| path::point_at(&self.spine, along + offset));
            (at, (ahead - behind).try_normalize().unwrap_or(Vec2::X))
        })
    }

    pub fn knuckles(&self) -> &[Vec2] {
        &self.knuckles
    }

    /// Returns it with its last piece made longer.
    pub fn lengthened(&self, by: f32) -> Self {
        let mut band = self.clone();
        if let [.., before, last] = &mut band.spine[..] {
            *last += (*last - *before).normalize_or_zero() * by;
        }
        band
    }

    /// Returns the parts that run on from the field, each with the way that it goes. They end at its edge.
    pub fn outflows(&self, plot: Plot) -> impl Iterator<Item = (Self, Vec2)> {
        let from_each_end = [self.spine.clone(), self.spine.iter().rev().copied().collect()];
        from_each_end.into_iter().filter(|spine| spine[0].length() > FAR / 2.0).filter_map(move |mut spine| {
            let way = plot.way_out(spine[0]).0;
            let outside = |point: Vec2| point.dot(way) - plot.field().max.dot(way.abs());
            let inside = spine.iter().position(|&point| outside(point) <= 0.0)?;
            let (from, to) = (spine[inside - 1], spine[inside]);
            spine.truncate(inside);
            spine.push(from.lerp(to, outside(from) / (outside(from) - outside(to))));
            Some((Self { spine, radius: self.radius, knuckles: Vec::new() }, way))
        })
    }
}
