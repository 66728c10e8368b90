//! The pens on the map, and the animals that the campaign has moved into them. One with animals in it is a button.

use super::layout::Page;
use crate::anim::ease;
use crate::campaign::{self, Enclosure, MAX_RESIDENTS};
use crate::content::{Floor, RegularId, Season, SpeciesId};
use crate::geometry::Rect;
use crate::paint::{Art, Canvas, Lettering, Place, arc, colour};
use crate::save::Save;
use crate::screens::UpdateContext;
use crate::screens::puppet::Puppet;
use crate::ui::plate::{self, Plate};
use crate::ui::{Control, Face};
use glam::{Vec2, vec2};

const RADII: Vec2 = vec2(66.0, 24.0);
/// Where one to four animals stand, back to front. Those on the right face left.
const STANDS: [&[Vec2]; 4] = [
    &[vec2(0.0, 7.0)],
    &[vec2(27.0, 3.0), vec2(-25.0, 9.0)],
    &[vec2(-36.0, 0.0), vec2(37.0, 1.0), vec2(0.0, 14.0)],
    &[vec2(-47.0, -5.0), vec2(48.0, -5.0), vec2(-27.0, 15.0), vec2(27.0, 16.0)],
];
/// How far the middle of a pen's animals is above the middle of its floor.
const MIDDLE: f32 = 12.0;

pub struct Pens(Vec<Pen>);

struct Pen {
    species: SpeciesId,
    residents: Vec<Puppet>,
}

impl Pens {
    pub fn new(save: &Save) -> Self {
        let pen = |Enclosure { species, residents }: Enclosure| {
            let regulars = campaign::regulars_home(save).filter(|it| it.get().species == species && residents > 0);
            // The regulars stand in front, and the others give up their places to them.
            let places = regulars.clone().count().clamp(MAX_RESIDENTS, STANDS.len());
            let members = regulars.map(Some).chain(std::iter::repeat_n(None, residents)).take(places);
            let puppet = |(member, seed): (Option<RegularId>, u64)| match member {
                Some(regular) => Puppet::of_regular(regular, seed),
                None => Puppet::new(species.get().rig(), seed),
            };
            let mut residents: Vec<Puppet> = members.zip((species.0 * STANDS.len()) as u64..).map(puppet).collect();
            residents.reverse();
            Pen { species, residents }
        };
        Self(campaign::zoo(save).into_iter().map(pen).collect())
    }

    pub fn step(&mut self, cx: &UpdateContext<'_>) {
        self.0.iter_mut().flat_map(|pen| &mut pen.residents).for_each(|puppet| puppet.idle(cx));
    }

    /// Returns the species of each pen on a page that can be opened, and the middle of its animals.
    fn open(&self, page: &Page) -> impl Iterator<Item = (SpeciesId, Vec2)> {
        let lived_in = self.0.iter().filter(|pen| !pen.residents.is_empty());
        lived_in.filter_map(|pen| Some((pen.species, page.pens[pen.plot_on(page)?] - Vec2::Y * MIDDLE * page.scale)))
    }

    /// Returns a button for each open pen. It is only the pen's middle, so that it crowds no stop and takes no swipe.
    pub fn buttons(&self, page: &Page) -> impl Iterator<Item = (SpeciesId, Control)> {
        self.open(page).map(|(species, middle)| {
            let size = (vec2(76.0, 54.0) * page.scale).max(Vec2::splat(plate::DISC.x));
            (species, Control::button(&species.get().name, Rect::around(middle, size), Face::Bare))
        })
    }

    /// Returns the species whose open pen is at a point of the page, which may be outside its button.
    pub fn open_at(&self, page: &Page, at: Vec2) -> Option<SpeciesId> {
        let is_touched = |middle: Vec2| ((at - middle) / page.scale).abs().cmplt(vec2(RADII.x, 40.0)).all();
        self.open(page).find(|&(_, middle)| is_touched(middle)).map(|(species, _)| species)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, page: &Page, time: f32, ahead: f32) {
        // The gate takes the last plot of its page.
        let plots = page.pens.iter().take(page.pens.len() - usize::from(page.gate.is_some()));
        for (plot, &at) in plots.enumerate() {
            let pen = self.0.iter().find(|pen| pen.plot_on(page) == Some(plot));
            canvas.within(Place::at(at).scaled(page.scale), |canvas| match pen {
                Some(pen) => pen.draw(canvas, page, time, ahead),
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

    fn draw(&self, canvas: &mut Canvas<'_>, page: &Page, time: f32, ahead: f32) {
        let floor = self.species.get().pen.floor;
        let fence = |canvas: &mut Canvas<'_>, from: f32| {
            if floor == Floor::Grass {
                canvas.line(arc(Vec2::NEG_Y * 7.0, RADII, from, from + 0.5, 16), 2.0, colour::hex(0xFFF6DC));
                arc(Vec2::ZERO, RADII, from, from + 0.5, 5).for_each(|stake| canvas.sprite(Art::Stake, stake));
            }
        };
        if !self.residents.is_empty() {
            canvas.ellipse(Vec2::ZERO, RADII + 6.0 + 1.5 * (time * 2.5).sin(), colour::WHITE.faded(0.55));
        }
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
            canvas.write("?", Vec2::NEG_Y * 27.0, Lettering::bold(21.0, colour::PAPER));
        }
        for (puppet, &feet) in self.residents.iter().zip(STANDS[self.residents.len().saturating_sub(1)]) {
            let facing = if feet.x > 0.0 { -1.0 } else { 1.0 };
            puppet.draw_standing(
                canvas,
                Place::at(feet)
                    .scaled(if self.residents.len() > MAX_RESIDENTS { 0.24 } else { 0.28 })
                    .stretched(facing, 1.0),
                ahead,
            );
        }
        fence(canvas, 0.25);
        if !self.residents.is_empty() {
            draw_welcome(canvas, time + self.species.0 as f32);
        }
    }
}

/// Draws the round sign on a pen that can be opened, which is edged like a button and has a beating heart.
fn draw_welcome(canvas: &mut Canvas<'_>, time: f32) {
    let face = Plate { depth: 2.5, ..plate::PAPER }.draw(canvas, Rect::around(vec2(58.0, 15.0), vec2(23.0, 25.5)));
    canvas.sprite(Art::Heart, Place::at(face.centre()).scaled(1.05 + 0.2 * ease::hump(time % 2.0 * 3.0)));
}

/// Draws the garden that stands on a plot that no species needs.
fn draw_garden(canvas: &mut Canvas<'_>, page: &Page) {
    page.look.tree(canvas, Place::at(vec2(-36.0, 8.0)).scaled(0.8), 1);
    for (at, scale) in [(vec2(4.0, 6.0), 1.3), (vec2(40.0, 10.0), 1.0), (vec2(-14.0, 20.0), 0.8)] {
        canvas.sprite(page.look.props[0], Place::at(at).scaled(scale));
    }
}
