//! The land that a day is played on: its season, its scene, its ground, and the fall of night.
//!
//! It is laid out once, in *plot units*: points on a phone, about the middle of the field.

mod band;
mod bridge;
mod collage;
mod foliage;
mod grounds;
mod hedges;
mod lawn;
mod night;
mod patterns;
mod picnic;
mod plot;
mod props;
mod setting;
mod shape;
mod sky;
mod water;

use super::Moment;
use super::view::View;
use crate::anim::ease::{smooth, through};
use crate::content::{Ground, Level, Season, StripKind};
use crate::geometry::Rect;
use crate::lasso::Round;
use crate::paint::{Art, Canvas, Colour, Place, colour};
use crate::screens::backdrop::{self, Look, grid};
use collage::Collage;
use glam::{Vec2, vec2};
use grounds::Grounds;
use hedges::{Border, Hedges};
use night::Night;
use plot::{FAR, Plot};
use props::Props;
use setting::Setting;
use shape::Shape;

/// The light at sundown, unless a scene has its own. Rose would turn green grass grey.
const GOLDEN_HOUR: Colour = colour::hex(0xFFB52E);

pub struct Scenery {
    season: Season,
    setting: &'static Setting,
    ground: Colour,
    border: Border,
    /// The land laid out twice: for a field that is upright, and for one that is turned.
    lands: [Land; 2],
    night: Option<Night>,
    has_leaves: bool,
}

struct Land {
    lawn: Collage,
    grounds: Grounds,
    props: Collage,
    /// The boxes round what gives light after dusk.
    lamps: Vec<Rect>,
    /// The height at which the sky ends, if the scene has one.
    horizon: Option<f32>,
}

impl Land {
    fn new(level: &Level, setting: &Setting, plot: Plot, ground: Colour) -> Self {
        let (grounds, field) = (Grounds::new(level, plot, ground, setting.boat), plot.field());
        let paths = Shape::of(&level.terrain, plot, None, Some(StripKind::Path));
        let props = Props::new(&setting.props, plot, |at| {
            let is_by_a_lamp = level.dusk && night::POSTS.iter().any(|&post| plot.spot(post).distance(at) < 24.0);
            grounds.clearance(at) < 2.0 || paths.beyond(at) < 0.0 || plot.gate().distance(at) < 48.0 || is_by_a_lamp
        });
        // The sky stays out of the field rather than hide ground that has a rule.
        let horizon = setting.sky.as_ref().map(|sky| {
            let is_clear = |y: f32| grid(field, vec2(12.0, FAR)).all(|at| grounds.clearance(at.with_y(y)) > 0.0);
            let heights = (1..=16u8).map(|step| field.min.y + sky.depth * f32::from(step) / 16.0);
            heights.take_while(|&y| is_clear(y)).last().unwrap_or(field.min.y)
        });
        // A picnic is lit with the props, or its snacks could not be counted.
        let picnic = level.terrain.picnic().map(|picnic| Rect::around(plot.spot(picnic.centre), Vec2::ONE));
        let lamps = picnic.into_iter().chain(props.boxes).filter(|_| setting.is_lit).collect();
        Self { lawn: lawn::lay(&setting.floor, level, plot, &grounds), grounds, props: props.collage, lamps, horizon }
    }
}

impl Scenery {
    pub fn new(level: &Level) -> Self {
        let (setting, look) = (Setting::of(level.scene), Look::of(level.season));
        let ground = setting.ground.unwrap_or(look.ground);
        Self {
            season: level.season,
            setting,
            ground,
            border: setting.border.unwrap_or_else(|| Border::of(look)),
            lands: [false, true].map(|is_turned| Land::new(level, setting, Plot { is_turned }, ground)),
            night: level.dusk.then(|| Night::new(setting.is_lit)),
            has_leaves: level.terrain.has(Ground::Leaves),
        }
    }

    pub fn step(&mut self, round: &Round) {
        if let Some(night) = &mut self.night {
            night.step(round);
        }
    }

    fn land(&self, view: View) -> &Land {
        &self.lands[usize::from(view.is_turned)]
    }

    /// Draws what the animals stand on. `evening` runs from 0 at the day's start to 1 at sundown.
    pub fn draw_under(&self, canvas: &mut Canvas<'_>, screen: Rect, evening: f32, moment: Moment) {
        let (view, time) = (moment.view, if moment.is_calm { 0.0 } else { moment.now });
        let (land, field) = (self.land(view), Plot { is_turned: view.is_turned }.field());
        let hedges = Hedges::new(self.border, &land.grounds, screen, view, land.horizon);
        canvas.prefetch(self.has_leaves.then_some(Art::LeafTuft));
        canvas.rect(screen, self.ground);
        canvas.within(on_screen(view), |canvas| {
            land.lawn.draw(canvas);
            land.grounds.draw(canvas, time);
            if let Some((sky, horizon)) = self.setting.sky.as_ref().zip(land.horizon) {
                sky.draw(canvas, screen.moved(-view.field.centre()).scaled(1.0 / view.size()), field, horizon, time);
            }
            if self.setting.air.is_none() {
                draw_insects(canvas, self.season, field, time);
            }
        });
        hedges.draw_behind(canvas);
        canvas.within(on_screen(view), |canvas| land.grounds.draw_outflows(canvas, land.horizon.is_some()));
        hedges.draw_in_front(canvas);
        if let Some(night) = &self.night {
            night.draw_under(canvas, evening, view, &land.lamps, time);
        }
        canvas.within(on_screen(view), |canvas| land.props.draw(canvas));
        if self.night.is_none() {
            draw_evening(canvas, screen, evening, self.setting.sundown.unwrap_or(GOLDEN_HOUR));
        }
    }

    /// Draws what is in the air, which goes above the animals and below the rope and the HUD.
    pub fn draw_over(&self, canvas: &mut Canvas<'_>, screen: Rect, evening: f32, moment: Moment) {
        match &self.setting.air {
            _ if moment.is_calm => {}
            Some(air) => air.draw(canvas, screen, moment.now),
            None => backdrop::weather(canvas, screen, self.season, moment.now),
        }
        if let Some(night) = &self.night {
            night.draw_over(canvas, screen, evening, moment.view, &self.land(moment.view).lamps);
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

/// Draws the evening light, which turns gold and then the colour of `sundown`.
/// It falls on the scenery alone, so animals keep their colours.
fn draw_evening(canvas: &mut Canvas<'_>, screen: Rect, evening: f32, sundown: Colour) {
    let light = colour::hex(0xFFA94D).mixed(sundown, through(evening, 0.72, 0.28));
    let strength = 0.26 * smooth(through(evening, 0.55, 0.45));
    if strength > 0.0 {
        canvas.rect(screen, light.faded(strength));
    }
}
