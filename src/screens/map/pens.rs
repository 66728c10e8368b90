//! The pens on the map, and the animals that the campaign has moved into them.

use super::layout::Page;
use crate::campaign::{self, Enclosure, MAX_RESIDENTS};
use crate::content::{Floor, Season, SpeciesId};
use crate::paint::{Art, Canvas, Lettering, Place, arc, colour};
use crate::save::Save;
use crate::screens::UpdateContext;
use crate::screens::puppet::Puppet;
use glam::{Vec2, vec2};

const RADII: Vec2 = vec2(66.0, 24.0);
/// Where one, two and three animals stand, back to front. Those on the right face left.
const STANDS: [&[Vec2]; MAX_RESIDENTS] =
    [&[vec2(0.0, 7.0)], &[vec2(27.0, 3.0), vec2(-25.0, 9.0)], &[vec2(-36.0, 0.0), vec2(37.0, 1.0), vec2(0.0, 14.0)]];

pub struct Pens(Vec<Pen>);

struct Pen {
    species: SpeciesId,
    residents: Vec<Puppet>,
}

impl Pens {
    pub fn new(save: &Save) -> Self {
        let mut seeds = 0..;
        let pen = |Enclosure { species, residents }: Enclosure| {
            let puppet = |seed: u64| Puppet::new(species.get().rig(), seed);
            Pen { species, residents: seeds.by_ref().take(residents).map(puppet).collect() }
        };
        Self(campaign::zoo(save).into_iter().map(pen).collect())
    }

    pub fn step(&mut self, cx: &UpdateContext<'_>) {
        self.0.iter_mut().flat_map(|pen| &mut pen.residents).for_each(|puppet| puppet.idle(cx));
    }

    /// Pokes whoever lives at a point of the page, and returns their species.
    pub fn greet(&mut self, page: &Page, at: Vec2) -> Option<SpeciesId> {
        let is_touched =
            |middle: Vec2| ((at - middle) / page.scale + Vec2::Y * 16.0).abs().cmplt(vec2(66.0, 40.0)).all();
        let mut lived_in = self.0.iter_mut().filter(|pen| !pen.residents.is_empty());
        let pen = lived_in.find(|pen| pen.plot_on(page).is_some_and(|plot| is_touched(page.pens[plot])))?;
        pen.residents.iter_mut().for_each(Puppet::poke);
        Some(pen.species)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, page: &Page, ahead: f32) {
        // The gate takes the last plot of its page.
        let plots = page.pens.iter().take(page.pens.len() - usize::from(page.gate.is_some()));
        for (plot, &at) in plots.enumerate() {
            let pen = self.0.iter().find(|pen| pen.plot_on(page) == Some(plot));
            canvas.within(Place::at(at).scaled(page.scale), |canvas| match pen {
                Some(pen) => pen.draw(canvas, page, ahead),
                None => draw_garden(canvas, page),
            });
        }
    }
}

impl Pen {
    /// Returns the pen's plot, if it is on this page.
    fn plot_on(&self, page: &Page) -> Option<usize> {
        let pen = self.species.get().pen;
        (pen.season == Season::ALL[page.season]).then_some(pen.plot)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, page: &Page, ahead: f32) {
        let floor = self.species.get().pen.floor;
        let fence = |canvas: &mut Canvas<'_>, from: f32| {
            if floor == Floor::Grass {
                canvas.line(arc(Vec2::NEG_Y * 7.0, RADII, from, from + 0.5, 16), 2.0, colour::hex(0xFFF6DC));
                arc(Vec2::ZERO, RADII, from, from + 0.5, 5).for_each(|stake| canvas.sprite(Art::Stake, stake));
            }
        };
        match floor {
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

/// Draws the garden that stands on a plot that no species needs.
fn draw_garden(canvas: &mut Canvas<'_>, page: &Page) {
    page.look.tree(canvas, Place::at(vec2(-36.0, 8.0)).scaled(0.8), 1);
    for (at, scale) in [(vec2(4.0, 6.0), 1.3), (vec2(40.0, 10.0), 1.0), (vec2(-14.0, 20.0), 0.8)] {
        canvas.sprite(page.look.props[0], Place::at(at).scaled(scale));
    }
}
