//! The pens on the map. A species moves in once it has been met, and its season's stars bring it company.

use super::SEASONS;
use super::layout::Page;
use super::stops::Stop;
use crate::paint::{Art, Canvas, Lettering, Place, arc, colour};
use crate::save::Save;
use crate::screens::puppet::Puppet;
use crate::sound::Voice;
use glam::{Vec2, vec2};

const RADII: Vec2 = vec2(66.0, 24.0);
/// A season's stars for each animal after a pen's first.
const STARS_PER_ANIMAL: usize = 8;
/// Where one, two and three animals stand, back to front. Those on the right face left.
const STANDS: [&[Vec2]; 3] =
    [&[vec2(0.0, 7.0)], &[vec2(27.0, 3.0), vec2(-25.0, 9.0)], &[vec2(-36.0, 0.0), vec2(37.0, 1.0), vec2(0.0, 14.0)]];

#[derive(Clone, Copy, PartialEq)]
enum Floor {
    Grass,
    Water,
    Ice,
}

/// Each season's pens, in the order of [`Page::pens`].
const PENS: [&[(&str, Floor)]; SEASONS] = [
    &[("zebra", Floor::Grass), ("flamingo", Floor::Water), ("tortoise", Floor::Grass)],
    &[("monkey", Floor::Grass), ("lion", Floor::Grass), ("armadillo", Floor::Grass)],
    &[("porcupine", Floor::Grass), ("elephant", Floor::Grass)],
    &[("penguin", Floor::Ice)],
];

pub struct Pens([Vec<Pen>; SEASONS]);

struct Pen {
    species: &'static str,
    floor: Floor,
    residents: Vec<Puppet>,
}

impl Pens {
    pub fn new(save: &Save) -> Self {
        let mut seeds = 0..;
        Self(std::array::from_fn(|season| {
            let stars: usize = Stop::of_season(season).map(|stop| stop.stars(save)).sum();
            let pen = |&(species, floor): &(&'static str, Floor)| {
                let is_met = save.met.iter().any(|met| met == species);
                let count = if is_met { (1 + stars / STARS_PER_ANIMAL).min(STANDS.len()) } else { 0 };
                let residents = seeds.by_ref().take(count).map(|seed| Puppet::named(species, seed)).collect();
                Pen { species, floor, residents }
            };
            PENS[season].iter().map(pen).collect()
        }))
    }

    pub fn step(&mut self) {
        self.0.iter_mut().flatten().flat_map(|pen| &mut pen.residents).for_each(Puppet::step);
    }

    /// Pokes whoever lives at a point of the page, and returns their voice.
    pub fn greet(&mut self, page: &Page, at: Vec2) -> Option<Voice> {
        let is_touched =
            |middle: Vec2| ((at - middle) / page.scale + Vec2::Y * 16.0).abs().cmplt(vec2(66.0, 40.0)).all();
        let mut pens = self.0[page.season].iter_mut().zip(page.pens);
        let (pen, _) = pens.find(|(pen, middle)| !pen.residents.is_empty() && is_touched(*middle))?;
        pen.residents.iter_mut().for_each(Puppet::poke);
        Voice::named(pen.species)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, page: &Page, ahead: f32) {
        // The gate stands where a last pen might.
        let plots = page.pens.iter().take(if page.gate.is_some() { 2 } else { 3 });
        for (index, &at) in plots.enumerate() {
            canvas.within(Place::at(at).scaled(page.scale), |canvas| match self.0[page.season].get(index) {
                Some(pen) => pen.draw(canvas, page, ahead),
                None => draw_garden(canvas, page),
            });
        }
    }
}

impl Pen {
    fn draw(&self, canvas: &mut Canvas<'_>, page: &Page, ahead: f32) {
        let fence = |canvas: &mut Canvas<'_>, from: f32| {
            if self.floor == Floor::Grass {
                canvas.line(arc(Vec2::NEG_Y * 7.0, RADII, from, from + 0.5, 16), 2.0, colour::hex(0xFFF6DC));
                arc(Vec2::ZERO, RADII, from, from + 0.5, 5).for_each(|stake| canvas.sprite(Art::Stake, stake));
            }
        };
        match self.floor {
            Floor::Grass => canvas.ellipse(Vec2::ZERO, RADII, page.look.ground.mixed(page.look.accent, 0.12)),
            Floor::Water => {
                canvas.ellipse(Vec2::ZERO, RADII, colour::hex(0xEFE4B4));
                canvas.ellipse(Vec2::ZERO, RADII - 5.0, colour::hex(0x86D0DC));
                canvas.sprite(Art::Reeds, Place::at(vec2(-58.0, 2.0)).scaled(0.8));
            }
            Floor::Ice => {
                canvas.ellipse(Vec2::ZERO, RADII, colour::WHITE);
                canvas.ellipse(Vec2::ZERO, RADII - 5.0, colour::hex(0xA9DCEC));
                canvas.sprite(Art::Ripple, Place::at(vec2(-34.0, 7.0)).scaled(0.8));
            }
        }
        fence(canvas, 0.75);
        if self.residents.is_empty() {
            canvas.sprite(Art::Signpost, Vec2::ZERO);
            canvas.write('?', Vec2::NEG_Y * 27.0, Lettering::bold(21.0, colour::PAPER));
        }
        for (puppet, &feet) in self.residents.iter().zip(STANDS[self.residents.len().saturating_sub(1)]) {
            let facing = if feet.x > 0.0 { -1.0 } else { 1.0 };
            puppet.draw_standing(canvas, Place::at(feet).scaled(0.28).stretched(facing, 1.0), ahead);
        }
        fence(canvas, 0.25);
    }
}

/// What stands on a plot that no species needs.
fn draw_garden(canvas: &mut Canvas<'_>, page: &Page) {
    page.look.tree(canvas, Place::at(vec2(-36.0, 8.0)).scaled(0.8), 1);
    for (at, scale) in [(vec2(4.0, 6.0), 1.3), (vec2(40.0, 10.0), 1.0), (vec2(-14.0, 20.0), 0.8)] {
        canvas.sprite(page.look.props[0], Place::at(at).scaled(scale));
    }
}
