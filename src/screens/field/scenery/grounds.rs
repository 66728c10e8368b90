//! All the ground that has a rule, laid out in the order that it is drawn.

use super::band::Band;
use super::collage::Collage;
use super::plot::Plot;
use super::shape::Shape;
use super::water::{self, Ripples};
use super::{bridge, foliage, picnic};
use crate::content::{Bridge, CORNER_POND, Goal, Ground, Level, Season, StripKind};
use crate::dice::Dice;
use crate::paint::{Art, Canvas, Colour, Place, Sprite};
use crate::screens::backdrop::Look;
use crate::screens::field::view::PHONE_SCALE;
use glam::{Vec2, vec2};

/// The radius of the corner pond with its banks, in plot units.
const CORNER_POND_RADIUS: f32 = 74.0;

pub struct Grounds {
    shapes: [Shape; 5],
    corner_pond: Option<Vec2>,
    pub beds: Collage,
    pub ripples: Ripples,
    /// What lies or stands above the ripples.
    pub cover: Collage,
    /// The stretches of river beyond the field, each with the way that it goes.
    outflows: Vec<(Band, Vec2, Collage)>,
}

impl Grounds {
    /// Lays out a level's terrain on a field whose own colour is `ground`.
    pub fn new(level: &Level, plot: Plot, ground: Colour, boat: Option<Sprite>) -> Self {
        let terrain = &level.terrain;
        let shapes = [
            (Some(Ground::Ice), Some(StripKind::Ice)),
            (Some(Ground::Pond), Some(StripKind::River)),
            (Some(Ground::Leaves), Some(StripKind::Leaves)),
            (Some(Ground::Picnic), None),
            (None, Some(StripKind::Hedge)),
        ]
        .map(|(ground, kind)| Shape::of(terrain, plot, ground, kind));
        let [ice, ponds, drifts, picnics, hedges] = &shapes;
        let (mut beds, mut cover, mut dice) = (Collage::default(), Collage::default(), Dice::new(level.seed));
        let verge = ground.mixed(Look::of(level.season).accent, 0.12);

        let corner_pond = terrain.has_corner_pond.then(|| plot.spot(CORNER_POND));
        if let Some(at) = corner_pond {
            lay_corner_pond(&mut beds, at, plot, level.season);
        }
        water::lay_ice(&mut beds, ice, verge, &mut dice);
        ponds.cut(&mut beds, &water::layers(verge));
        let is_off_the_bridges = |at: Vec2| {
            let reach = |bridge: &Bridge| (Bridge::HALF_WIDTH + bridge.span) * PHONE_SCALE;
            terrain.bridges.iter().all(|bridge| plot.spot(bridge.at).distance(at) > reach(bridge))
        };
        let ripples = water::furnish(&mut cover, ponds, plot, is_off_the_bridges, &mut dice);
        terrain.bridges.iter().for_each(|it| bridge::lay(&mut cover, it, plot));
        if let Some(boat) = boat {
            water::moor(&mut cover, boat, ponds, &terrain.bridges, plot);
        }
        picnic::lay_blankets(&mut cover, picnics);
        // A picnic that is guarded is laid with the snacks that are left, and nothing else may be taken for one.
        if !matches!(level.goal(), Some(Goal::Guard(_))) {
            picnic::lay_fare(&mut cover, picnics);
        }
        foliage::lay_drifts(&mut cover, drifts, ground, &mut dice);
        foliage::lay_hedges(&mut cover, hedges, level.season, ground, &mut dice);

        let outflows = ponds.bands.iter().flat_map(|river| river.outflows(plot)).map(|(band, way)| {
            let mut collage = Collage::default();
            // Each layer laps over the end of the one below, so that no seam shows.
            let layers = water::layers(verge);
            for (index, lap) in [0.0, 1.0, 2.0, 5.0, 7.0].into_iter().enumerate() {
                band.lengthened(lap).cut(&mut collage, layers[index], layers.get(index + 1));
            }
            (band, way, collage)
        });
        Self { outflows: outflows.collect(), shapes, corner_pond, beds, ripples, cover }
    }

    /// Returns how far a point is from the nearest ground that has a rule.
    pub fn clearance(&self, at: Vec2) -> f32 {
        let from_pond = self.corner_pond.map_or(f32::MAX, |pond| pond.distance(at) - CORNER_POND_RADIUS);
        self.shapes.iter().map(|shape| shape.beyond(at)).fold(from_pond, f32::min)
    }

    /// Returns how far a point is from any river that runs on from the field.
    pub fn clearance_of_outflows(&self, at: Vec2) -> f32 {
        self.outflows.iter().map(|(band, ..)| band.beyond(at)).fold(f32::MAX, f32::min)
    }

    /// Draws the rivers where they cut through the thicket. Under an open sky, one that runs up ends at the horizon.
    pub fn draw_outflows(&self, canvas: &mut Canvas<'_>, has_sky: bool) {
        let seen = self.outflows.iter().filter(|(_, way, _)| !has_sky || way.y >= 0.0);
        seen.for_each(|(.., collage)| collage.draw(canvas));
    }
}

fn lay_corner_pond(collage: &mut Collage, at: Vec2, plot: Plot, season: Season) {
    let mirror = if plot.is_turned { -1.0 } else { 1.0 };
    let (water, reeds) = if season == Season::Winter { (Art::PondFrozen, Art::Twigs) } else { (Art::Pond, Art::Reeds) };
    for (art, offset, scale) in [
        (water, vec2(-2.0, 6.0), 1.0),
        (reeds, vec2(-60.0, -16.0), 1.0),
        (reeds, vec2(26.0, 74.0), 1.1),
        (Art::Rock, vec2(-38.0, 38.0), 0.75),
        (Art::Rock, vec2(-26.0, 53.0), 0.5),
    ] {
        collage.sprite(art, Place::at(at + offset * vec2(mirror, 1.0)).stretched(scale * mirror, scale));
    }
}
