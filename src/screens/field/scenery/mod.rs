//! The land that a day is played on: its season, its patches, and the fall of night.
//!
//! It is laid out once, in *plot units*: points on a phone, about the middle of the field.

mod hedges;
mod lawn;
mod night;
mod patches;

use super::Moment;
use super::view::{PHONE_SCALE, View};
use crate::anim::ease::{smooth, through};
use crate::content::{Ground, Level, Season};
use crate::geometry::Rect;
use crate::lasso::{FIELD, Round};
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::backdrop::{self, Look};
use glam::{Vec2, vec2};
use lawn::Lawn;
use night::Night;
use patches::Patches;

pub struct Scenery {
    season: Season,
    /// The scenery laid out twice: for a field that is upright, and for one that is turned.
    plots: [(Lawn, Patches); 2],
    night: Option<Night>,
    has_leaves: bool,
}

/// The field in plot units, one way up or the other.
#[derive(Clone, Copy)]
struct Plot {
    is_turned: bool,
}

impl Plot {
    fn field(self) -> Rect {
        Rect::around(Vec2::ZERO, self.spot(FIELD.max).abs() * 2.0)
    }

    /// Converts a point from field units to plot units.
    fn spot(self, point: Vec2) -> Vec2 {
        let offset = (point - FIELD.centre()) * PHONE_SCALE;
        if self.is_turned { -offset.perp() } else { offset }
    }
}

impl Scenery {
    pub fn new(level: &Level) -> Self {
        let lay_out = |is_turned| {
            let patches = Patches::new(level, Plot { is_turned });
            (Lawn::new(level, Plot { is_turned }, &patches), patches)
        };
        Self {
            season: level.season,
            plots: [false, true].map(lay_out),
            night: level.dusk.then(Night::default),
            has_leaves: level.terrain.has(Ground::Leaves),
        }
    }

    pub fn step(&mut self, round: &Round) {
        if let Some(night) = &mut self.night {
            night.step(round);
        }
    }

    /// Draws what the animals stand on. `evening` runs from 0 at the day's start to 1 at sundown.
    pub fn draw_under(&self, canvas: &mut Canvas<'_>, screen: Rect, evening: f32, moment: Moment) {
        let (view, look) = (moment.view, Look::of(self.season));
        let (lawn, patches) = &self.plots[usize::from(view.is_turned)];
        let time = if moment.is_calm { 0.0 } else { moment.now };
        canvas.prefetch(self.has_leaves.then_some(Art::LeafTuft));
        canvas.rect(screen, look.ground);
        canvas.within(on_screen(view), |canvas| {
            let to_plot = |point: Vec2| (point - view.field.centre()) / view.size();
            lawn.draw(canvas, to_plot(view.gate()), to_plot(screen.max).y);
            patches.draw(canvas, time);
            draw_insects(canvas, self.season, Plot { is_turned: view.is_turned }.field(), time);
        });
        hedges::draw(canvas, screen, view, look);
        match &self.night {
            Some(night) => night.draw_under(canvas, evening, view, time),
            None => draw_evening(canvas, screen, evening),
        }
    }

    /// Draws what is in the air, which goes above the animals and below the rope and the HUD.
    pub fn draw_over(&self, canvas: &mut Canvas<'_>, screen: Rect, evening: f32, moment: Moment) {
        if !moment.is_calm {
            backdrop::weather(canvas, screen, self.season, moment.now);
        }
        if let Some(night) = &self.night {
            night.draw_over(canvas, screen, evening, moment.view);
        }
    }
}

/// Draws a heap of leaves in front of an animal that is hiding. `feet` is the place that the animal is drawn at, and in
/// its units the heap is 250 wide and rises 115 above the ground.
pub fn draw_leaf_tuft(canvas: &mut Canvas<'_>, feet: Place) {
    canvas.sprite(Art::LeafTuft, feet.scaled(3.0));
}

/// Returns the transform from plot units to layout units.
fn on_screen(view: View) -> Place {
    Place::at(view.field.centre()).scaled(view.size())
}

fn draw_insects(canvas: &mut Canvas<'_>, season: Season, field: Rect, time: f32) {
    let (insect, wingbeat) = match season {
        Season::Spring => (Art::Butterfly, 0.3),
        Season::Summer => (Art::Dragonfly, 0.08),
        Season::Autumn | Season::Winter => return,
    };
    for (home, phase) in [(field.at(0.5, 0.07), 0.0), (field.at(0.8, 0.88), 2.0)] {
        let time = time + phase;
        let at = home + vec2((time * 0.31).sin() * 44.0, (time * 0.53).sin() * 16.0 + (time * 3.0).sin() * 2.5);
        let place = Place::at(at).turned(0.4 * (time * 0.31).cos());
        canvas.sprite(insect, place.stretched(1.0 + wingbeat * ((time * 15.0).cos() - 1.0), 1.0));
    }
}

/// Draws the evening light, which turns gold and then rose.
/// It falls on the scenery alone, so animals keep their colours.
fn draw_evening(canvas: &mut Canvas<'_>, screen: Rect, evening: f32) {
    let light = colour::hex(0xFFA94D).mixed(colour::hex(0xB9528F), through(evening, 0.72, 0.28));
    let strength = 0.26 * smooth(through(evening, 0.55, 0.45));
    if strength > 0.0 {
        canvas.rect(screen, light.faded(strength));
    }
}
