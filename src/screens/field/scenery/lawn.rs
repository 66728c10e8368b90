//! The open ground: its pattern, its paths and its plants. A level's seed decides where they go.

use super::collage::{Collage, Piece};
use super::grounds::Grounds;
use super::patterns;
use super::plot::{FAR, Plot};
use super::shape::Shape;
use crate::content::Level;
use crate::dice::Dice;
use crate::geometry::{Rect, curve};
use crate::paint::{Art, Colour, Place, Sprite};
use crate::screens::backdrop::{Look, grid};
use glam::{Vec2, vec2};
use serde::Deserialize;
use std::f32::consts::TAU;

const TRACK_POINTS: usize = 36;
/// A path of this radius is wide enough for carts, and has their ruts. It is in plot units.
const CART_RADIUS: f32 = 32.0;
/// How far blotches, tracks and plants keep from ground that has a rule, in plot units.
const CLEARANCE: f32 = 26.0;

/// One coat of the open ground. `assets/scenes.ron` says what each one's figures mean.
#[derive(Deserialize)]
pub enum Floor {
    Meadow,
    Track,
    Margins,
    Blotches(Colour, Colour),
    Stripes(Vec<Colour>, f32, f32),
    Crop(Sprite, Vec<Colour>, f32, f32),
    Strewn(Sprite, Colour, f32, f32),
    Tossed(Sprite, Colour, f32, f32),
    Emblem(Sprite, Colour, f32),
    Tiles(Colour, Colour, f32),
    Flagstones(Vec<Colour>, f32, f32),
    Rays(Colour),
    Ring(Colour, f32, f32),
    SledgeTracks(Colour, Colour),
}

struct Lawn<'a> {
    collage: Collage,
    level: &'a Level,
    look: &'static Look,
    plot: Plot,
    grounds: &'a Grounds,
    paths: &'a Shape,
    /// How far across the field the gate stands.
    gate: f32,
    /// The height at which the sky ends, if the scene has one.
    horizon: Option<f32>,
    dice: Dice,
    /// The track that wanders in from the gate, if one has been laid.
    track: Vec<Vec2>,
}

/// Lays the coats in turn, and then the level's own paths.
pub fn lay(
    floor: &[Floor],
    level: &Level,
    plot: Plot,
    grounds: &Grounds,
    paths: &Shape,
    gate: f32,
    horizon: Option<f32>,
) -> Collage {
    let (look, dice) = (Look::of(level.season), Dice::new(level.seed));
    let mut lawn =
        Lawn { collage: Collage::default(), level, look, plot, grounds, paths, gate, horizon, dice, track: Vec::new() };
    floor.iter().for_each(|coat| lawn.lay(coat));

    let [verge, edge, middle] = look.path;
    paths.cut(&mut lawn.collage, &[(4.0, 0.0, verge), (0.0, 0.0, edge), (-2.0, 1.5, middle)]);
    for lane in paths.bands.iter().filter(|path| path.radius >= CART_RADIUS) {
        let between_ruts = (14.0 - lane.radius, 1.5, middle);
        lane.cut(&mut lawn.collage, (19.0 - lane.radius, 1.5, edge), Some(&between_ruts));
        lane.cut(&mut lawn.collage, between_ruts, None);
    }
    paths.inside(17.0, 22.0, &mut lawn.dice).into_iter().for_each(|at| lawn.drop_pebble(at));
    lawn.collage
}

impl Lawn<'_> {
    fn lay(&mut self, coat: &Floor) {
        let (field, collage, dice) = (self.plot.field(), &mut self.collage, &mut self.dice);
        // A pattern goes on under the hedges, and down to the fence.
        let area = field.inset([-12.0, -12.0, -56.0, -12.0]);
        // A faint blotch is lost under a path or ground that has a rule, and in the dark.
        let is_hidden = |at: Vec2| self.level.dusk || self.grounds.clearance(at).min(self.paths.beyond(at)) < CLEARANCE;
        match *coat {
            Floor::Meadow => {
                patterns::blotches(collage, field, self.look.blotches, is_hidden, dice);
                self.look.strewn(field, 58.0, self.level.seed).for_each(|it| collage.tinted(it.art, it.place, it.tint));
            }
            // A track that met a river or a hedge would promise a way through.
            Floor::Track if self.level.terrain.strips.is_empty() => self.lay_track(),
            Floor::Track => {}
            Floor::Margins => self.plant_margins(),
            Floor::Blotches(light, dark) => patterns::blotches(collage, field, [light, dark], is_hidden, dice),
            Floor::Stripes(ref colours, width, spacing) => patterns::stripes(collage, area, colours, width, spacing),
            Floor::Crop(sprite, ref tints, gap, spacing) => {
                for (index, row) in patterns::rows(area, spacing).enumerate() {
                    for plant in 0..(area.width() / gap) as usize {
                        let at = row(area.min.x + gap * (plant as f32 + 0.5 + 0.5 * (index % 2) as f32));
                        collage.tinted(sprite, Place::at(at), tints[index % tints.len()]);
                    }
                }
            }
            Floor::Strewn(sprite, tint, spacing, scale) | Floor::Tossed(sprite, tint, spacing, scale) => {
                for cell in grid(field, Vec2::splat(spacing)) {
                    let at = cell + dice.within(Vec2::NEG_ONE, Vec2::ONE) * spacing * 0.38;
                    let angle = if matches!(coat, Floor::Tossed(..)) { dice.unit() * TAU } else { 0.0 };
                    collage.tinted(sprite, Place::at(at).scaled(scale * dice.between(0.7, 1.0)).turned(angle), tint);
                }
            }
            Floor::Emblem(sprite, tint, scale) => collage.tinted(sprite, Place::at(Vec2::ZERO).scaled(scale), tint),
            Floor::Tiles(grout, dark, side) => {
                let top = self.horizon.unwrap_or(area.min.y);
                patterns::tiles(collage, Rect { min: area.min.with_y(top), ..area }, [grout, dark], side);
            }
            Floor::Flagstones(ref colours, width, height) => {
                patterns::flagstones(collage, area.inset([5.0, 5.0, 6.0, 5.0]), colours, vec2(width, height), dice);
            }
            Floor::Rays(colour) => patterns::rays(collage, area, colour),
            Floor::Ring(colour, inset, width) => patterns::ring(collage, field, colour, inset, width),
            Floor::SledgeTracks(snow, rut) => patterns::sledge_tracks(collage, area, [snow, rut]),
        }
    }

    fn is_taken(&self, at: Vec2) -> bool {
        self.grounds.clearance(at) < CLEARANCE
    }

    /// Lays the driest of a few tracks, which comes up from the foot of the screen and in by the gate.
    fn lay_track(&mut self) {
        let routes = [(); 12].map(|()| wander(self.plot.field(), self.gate, &mut self.dice));
        let driest = routes.iter().min_by_key(|route| route.iter().filter(|&&at| self.is_taken(at)).count());
        let (route, gate) = (*driest.unwrap_or(&routes[0]), self.plot.field().at(self.gate, 1.0) + Vec2::Y * 14.0);
        let (points, [verge, edge, middle]) = ([gate + Vec2::Y * FAR, gate].into_iter().chain(route), self.look.path);
        self.collage.add(Piece::LineBehind(points.clone().collect(), 50.0, 4.0), verge);
        self.collage.add(Piece::LineBehind(points.clone().collect(), 42.0, 3.5), edge);
        self.collage.add(Piece::Line(points.map(|point| point + Vec2::Y * 1.5).collect(), 38.0), middle);
        route.into_iter().step_by(2).for_each(|at| self.drop_pebble(at));
        self.track = route.to_vec();
    }

    fn drop_pebble(&mut self, near: Vec2) {
        let place = Place::at(near + self.dice.direction() * 11.0).scaled(self.dice.between(0.55, 0.95));
        self.collage.tinted(Art::Dot, place.stretched(1.0, 0.53), self.look.path[1]);
    }

    fn plant_margins(&mut self) {
        let mut places = margins(self.plot.field(), &mut self.dice);
        places.retain(|&at| !self.is_taken(at) && self.track.iter().all(|step| step.distance(at) > 44.0));
        for (index, at) in places.into_iter().enumerate() {
            if index % 3 == 1 {
                self.collage.sprite(self.look.props[index / 3 % 2], Place::at(at).scaled(0.85));
            } else {
                for offset in [vec2(6.0, -6.0), vec2(-6.0, 0.0)] {
                    self.collage.sprite(self.look.clumps[self.dice.pick(3)], Place::at(at + offset).scaled(0.95));
                }
            }
        }
    }
}

/// Returns a random track from the gate to one side of the field or the other.
fn wander(field: Rect, gate: f32, dice: &mut Dice) -> [Vec2; TRACK_POINTS] {
    let side = if dice.pick(2) == 0 { -1.0 } else { 1.0 };
    let (rise, bow) = (dice.between(0.35, 0.72), dice.between(-0.04, 0.14));
    let bow = if field.width() > field.height() { bow * 0.3 - 0.07 } else { bow };
    let bends = [(0.0, 0.0), (-0.25 * bow.max(0.0), 0.14), (-bow, 0.42), (0.2, 0.7), (0.4, 0.93), (0.62, 1.0)];
    curve::evenly_smoothed(&bends.map(|(out, up)| field.at(gate + side * out, 0.99 - rise * up)))
}

/// Returns places round the edge of the field, where no herd will stand.
fn margins(field: Rect, dice: &mut Dice) -> Vec<Vec2> {
    let corners = field.inset([34.0, 26.0, 14.0, 26.0]).corners();
    let mut places = Vec::new();
    for (side, &from) in corners.iter().enumerate() {
        let to = corners[(side + 1) % 4];
        let count = (from.distance(to) / 150.0).round();
        places.extend((0..count as usize).map(|index| from.lerp(to, (index as f32 + dice.between(0.1, 0.8)) / count)));
    }
    places
}
