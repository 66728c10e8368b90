//! The land that a day is played on: its season, its scene, its ground, and the fall of night.
//!
//! It is laid out once, in *plot units*: points on a phone, about the middle of the field.

mod band;
mod bridge;
mod collage;
mod foliage;
mod gateway;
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
mod sunlight;
mod vista;
mod water;

pub use sunlight::Sunlight;
pub use vista::Vista;

use super::Moment;
use super::view::{GATE, View};
use crate::content::{Ground, Level, Season, StripKind};
use crate::geometry::Rect;
use crate::lasso::Round;
use crate::paint::{Art, Canvas, Colour, Kept, Light, Place};
use crate::screens::Age;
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
use sunlight::{Sun, Sunset};

/// How far across the field the sun goes down, unless the scene's sky has one of its own.
const WEST: f32 = 0.14;
/// How much of the night's darkness the afterglow of the golden hour lifts.
const AFTERGLOW: f32 = 0.7;

pub struct Scenery {
    season: Season,
    setting: &'static Setting,
    ground: Colour,
    /// The colours of the road through the gate.
    road: [Colour; 3],
    border: Border,
    /// The land laid out twice: for a field that is upright, and for one that is turned.
    lands: [Land; 2],
    sun: Sun,
    night: Option<Night>,
    has_leaves: bool,
    /// How long a tortoise has stopped the wind and the water for in all, and whether they are stopped now.
    stopped: Age,
    is_stopped: bool,
    /// What lies still under the ripples, and what lies over them.
    kept_ground: [Kept<View>; 2],
    /// The hedges, for one screen, view, shadow and light.
    kept_border: Kept<(Rect, View, Vec2, Light)>,
}

struct Land {
    lawn: Collage,
    grounds: Grounds,
    props: Collage,
    /// The boxes round what gives light after dusk.
    lamps: Vec<Rect>,
    /// The height at which the sky ends, if the scene has one.
    horizon: Option<f32>,
    /// How far across the field the gate stands, from 0 to 1.
    gate: f32,
}

impl Land {
    fn new(level: &Level, setting: &Setting, plot: Plot, ground: Colour) -> Self {
        let (grounds, field) = (Grounds::new(level, plot, ground, setting.boat), plot.field());
        let paths = Shape::of(&level.terrain, plot, None, Some(StripKind::Path));
        let gate = gateway::site(plot, &grounds);
        let gate_box = GATE.moved(gateway::threshold(field, gate));
        let props = Props::new(&setting.props, plot, |at| {
            let is_by_a_lamp = level.dusk && night::POSTS.iter().any(|&post| plot.spot(post).distance(at) < 24.0);
            grounds.clearance(at) < 2.0 || paths.beyond(at) < 0.0 || gate_box.contains(at) || is_by_a_lamp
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
        let lawn = lawn::lay(&setting.floor, level, plot, &grounds, &paths, gate, horizon);
        Self { lawn, grounds, props: props.collage, lamps, horizon, gate }
    }
}

impl Scenery {
    pub fn new(round: &Round) -> Self {
        let level = round.level();
        let (setting, look) = (Setting::of(level.scene), Look::of(level.season));
        let ground = setting.ground.unwrap_or(look.ground);
        let west = setting.sky.as_ref().and_then(|sky| sky.sun).unwrap_or(WEST);
        Self {
            season: level.season,
            setting,
            ground,
            road: look.path.map(|colour| colour.mixed(ground, if setting.is_lit { 0.7 } else { 0.0 })),
            border: setting.border.unwrap_or_else(|| Border::of(look)),
            lands: [false, true].map(|is_turned| Land::new(level, setting, Plot { is_turned }, ground)),
            sun: Sun::new(Sunset::of(level.season, ground), west, round),
            night: level.dusk.then(|| Night::new(setting.is_lit)),
            has_leaves: level.terrain.has(Ground::Leaves),
            stopped: Age::default(),
            is_stopped: false,
            kept_ground: Default::default(),
            kept_border: Kept::default(),
        }
    }

    pub fn step(&mut self, round: &Round) {
        self.sun.step(round);
        self.is_stopped = round.pasture().frozen > 0;
        if self.is_stopped {
            self.stopped.step();
        }
        if let Some(night) = &mut self.night {
            night.step(round);
        }
    }

    /// Returns the time by the wind and the water, which stand still with reduced motion and while time is stopped.
    fn breeze(&self, Moment { now, ahead, is_calm, .. }: Moment) -> f32 {
        if is_calm { 0.0 } else { now - self.stopped.seconds() - if self.is_stopped { ahead } else { 0.0 } }
    }

    fn land(&self, view: View) -> &Land {
        &self.lands[usize::from(view.is_turned)]
    }

    /// Returns the view with the gate where this land has room for it.
    pub fn with_gate(&self, mut view: View) -> View {
        view.gate_across = self.land(view).gate;
        view
    }

    pub fn sunlight(&self, evening: f32) -> Sunlight {
        self.sun.light(evening)
    }

    /// Draws what the animals stand on. `evening` runs from 0 at the day's start to 1 at sundown.
    pub fn draw_under(&self, canvas: &mut Canvas<'_>, screen: Rect, evening: f32, moment: Moment) {
        let (view, time) = (moment.view, self.breeze(moment));
        let (land, sun) = (self.land(view), self.sunlight(evening));
        canvas.prefetch(self.has_leaves.then_some(Art::LeafTuft));
        canvas.lit(sun.on_ground, |canvas| self.draw_land(canvas, screen, sun, view, time));
        if let Some(night) = &self.night {
            night.draw_under(canvas, evening, view, &land.lamps, time);
        }
        // A landmark that gives light of its own takes none from the sun.
        let light = if self.setting.is_lit { Light::NONE } else { sun.on_standing };
        canvas.lit(light, |canvas| canvas.within(on_screen(view), |canvas| land.props.draw(canvas)));
    }

    /// Draws the ground, the sky and the hedges.
    fn draw_land(&self, canvas: &mut Canvas<'_>, screen: Rect, sun: Sunlight, view: View, time: f32) {
        let (land, plot) = (self.land(view), Plot { is_turned: view.is_turned });
        let hedges = Hedges::new(self.border, &land.grounds, screen, view, land.horizon);
        let [under_ripples, over_ripples] = &self.kept_ground;
        canvas.wash(self.ground);
        canvas.kept(under_ripples, view, |canvas| {
            canvas.within(on_screen(view), |canvas| land.lawn.draw(canvas));
            gateway::draw_road(canvas, view, self.road);
            canvas.within(on_screen(view), |canvas| land.grounds.beds.draw(canvas));
        });
        canvas.within(on_screen(view), |canvas| {
            land.grounds.ripples.draw(canvas, time);
            canvas.kept(over_ripples, view, |canvas| land.grounds.cover.draw(canvas));
            canvas.lit(Light::NONE, |canvas| {
                sun.draw_beams(canvas, plot, land.horizon, time);
                if let Some((cast, shade)) = sun.shadow() {
                    land.props.draw_shadows(canvas, cast, shade);
                }
            });
            if let Some((sky, horizon)) = self.setting.sky.as_ref().zip(land.horizon) {
                let screen = screen.moved(-view.field.centre()).scaled(1.0 / view.size());
                sky.draw(canvas, screen, plot.field(), horizon, sun, time);
            }
            if self.setting.air.is_none() {
                draw_insects(canvas, self.season, plot.field(), time);
            }
        });
        // The shadow grows in steps too small to see, so that the hedges are seldom drawn afresh.
        let shadow =
            sun.shadow().map_or(Vec2::ZERO, |(cast, _)| (cast.transform_vector2(Vec2::NEG_Y) * 128.0).round() / 128.0);
        let key = (screen, view, shadow, sun.on_standing);
        canvas.kept(&self.kept_border, key, |canvas| {
            canvas.lit(sun.on_standing, |canvas| hedges.draw_behind(canvas, shadow));
            canvas.within(on_screen(view), |canvas| land.grounds.draw_outflows(canvas, land.horizon.is_some()));
            canvas.lit(sun.on_standing, |canvas| hedges.draw_in_front(canvas));
        });
    }

    /// Draws what is in the air, which goes above the animals and below the rope and the HUD.
    pub fn draw_over(&self, canvas: &mut Canvas<'_>, screen: Rect, evening: f32, moment: Moment) {
        match &self.setting.air {
            _ if moment.is_calm => {}
            Some(air) => air.draw(canvas, screen, self.breeze(moment)),
            None => backdrop::weather(canvas, screen, self.season, self.breeze(moment)),
        }
        if let Some(night) = &self.night {
            canvas.faded(1.0 - AFTERGLOW * self.sunlight(evening).gold, |canvas| {
                night.draw_over(canvas, screen, evening, moment.view, &self.land(moment.view).lamps);
            });
        }
    }

    /// Draws what is left of the air under the pause pen, where no lamplight or weather can be made out.
    pub fn draw_over_paused(&self, canvas: &mut Canvas<'_>, evening: f32) {
        self.night.iter().for_each(|night| night.wash(canvas, evening));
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
