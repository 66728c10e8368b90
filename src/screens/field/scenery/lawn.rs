//! The open ground: its path, its plants and the corner pond. A level's seed decides where they go.

use super::Plot;
use super::patches::Patches;
use crate::content::{Level, Season};
use crate::dice::Dice;
use crate::geometry::{Rect, curve};
use crate::lasso::POND;
use crate::paint::{Art, Canvas, Place, arc};
use crate::screens::backdrop::{Look, Ornament};
use glam::{Vec2, vec2};

const PATH_POINTS: usize = 36;
const BLOTCH_POINTS: usize = 40;
/// The distance from the middle of the corner pond within which nothing else stands, in plot units.
const POND_ROOM: f32 = 100.0;

type Path = [Vec2; PATH_POINTS];

pub struct Lawn {
    look: &'static Look,
    blotches: [[Vec2; BLOTCH_POINTS]; 4],
    /// The path, which runs from just inside the gate to beyond the hedge.
    path: Path,
    /// The ornaments that are drawn beneath the path.
    litter: Vec<Ornament>,
    /// The ornaments that are drawn above the path.
    ornaments: Vec<Ornament>,
}

impl Lawn {
    pub fn new(level: &Level, plot: Plot, patches: &Patches) -> Self {
        let (look, field, pond) = (Look::of(level.season), plot.field(), plot.spot(POND));
        let mut dice = Dice::new(level.seed);
        let is_taken = |at: Vec2| patches.clearance(at) < 26.0 || at.distance(pond) < POND_ROOM;

        let blotches = [(0.2, 0.14), (0.85, 0.4), (0.17, 0.74), (0.9, 0.88)].map(|(across, down)| {
            let centre = field.at(across, down) + dice.direction() * 36.0;
            let mut edge = arc(centre, dice.within(vec2(105.0, 85.0), vec2(150.0, 125.0)), 0.0, 1.0, BLOTCH_POINTS);
            std::array::from_fn(|_| edge.next().unwrap_or(centre))
        });
        let routes = [(); 12].map(|()| wander(field, &mut dice));
        let driest = routes.iter().min_by_key(|path| path.iter().filter(|&&at| is_taken(at)).count());
        let path = *driest.unwrap_or(&routes[0]);

        let mut ornaments: Vec<Ornament> = path.iter().step_by(2).map(|&at| pebble(at, look, &mut dice)).collect();
        let is_free = |&at: &Vec2| !is_taken(at) && path.iter().all(|step| step.distance(at) > 44.0);
        for (index, at) in margins(field, &mut dice).into_iter().filter(is_free).enumerate() {
            if index % 3 == 1 {
                ornaments.push(Ornament::plain(look.props[index / 3 % 2], Place::at(at).scaled(0.85)));
            } else {
                let clump = [vec2(6.0, -6.0), vec2(-6.0, 0.0)].map(|offset| Place::at(at + offset).scaled(0.95));
                ornaments.extend(clump.map(|place| Ornament::plain(look.clumps[dice.pick(3)], place)));
            }
        }
        ornaments.extend(corner_pond(plot, level.season));
        Self { look, blotches, path, litter: look.strewn(field, 58.0, level.seed).collect(), ornaments }
    }

    /// Draws the lawn. The path comes up from the height `bottom`, and in by the `gate`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, gate: Vec2, bottom: f32) {
        for (blotch, &shade) in self.blotches.iter().zip(self.look.blotches.iter().cycle()) {
            canvas.polygon(blotch, shade);
        }
        self.litter.iter().for_each(|piece| piece.draw(canvas));
        let path = [vec2(gate.x, bottom.max(gate.y) + 30.0), gate].into_iter().chain(self.path);
        for ((width, drop), shade) in [(50.0, 0.0), (42.0, 0.0), (38.0, 1.5)].into_iter().zip(self.look.path) {
            canvas.line(path.clone().map(|point| point + Vec2::Y * drop), width, shade);
        }
        self.ornaments.iter().for_each(|ornament| ornament.draw(canvas));
    }
}

/// Returns a random path from the gate to one side of the field or the other.
fn wander(field: Rect, dice: &mut Dice) -> Path {
    let side = if dice.pick(2) == 0 { -1.0 } else { 1.0 };
    let (rise, bow) = (dice.between(0.35, 0.72), dice.between(-0.04, 0.14));
    let bow = if field.width() > field.height() { bow * 0.3 - 0.07 } else { bow };
    let bends = [(0.0, 0.0), (-0.25 * bow.max(0.0), 0.14), (-bow, 0.42), (0.2, 0.7), (0.4, 0.93), (0.62, 1.0)];
    curve::evenly_smoothed(&bends.map(|(out, up)| field.at(0.52 + side * out, 0.99 - rise * up)))
}

fn pebble(near: Vec2, look: &Look, dice: &mut Dice) -> Ornament {
    let place = Place::at(near + dice.direction() * 11.0).scaled(dice.between(0.55, 0.95)).stretched(1.0, 0.53);
    Ornament { art: Art::Dot, place, tint: look.path[1] }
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

fn corner_pond(plot: Plot, season: Season) -> [Ornament; 5] {
    let mirror = if plot.is_turned { -1.0 } else { 1.0 };
    let (water, reeds) = if season == Season::Winter { (Art::PondFrozen, Art::Twigs) } else { (Art::Pond, Art::Reeds) };
    let pieces = [
        (water, vec2(-2.0, 6.0), 1.0),
        (reeds, vec2(-60.0, -16.0), 1.0),
        (reeds, vec2(26.0, 74.0), 1.1),
        (Art::Rock, vec2(-38.0, 38.0), 0.75),
        (Art::Rock, vec2(-26.0, 53.0), 0.5),
    ];
    pieces.map(|(art, offset, scale)| {
        let at = plot.spot(POND) + offset * vec2(mirror, 1.0);
        Ornament::plain(art, Place::at(at).stretched(scale * mirror, scale))
    })
}
