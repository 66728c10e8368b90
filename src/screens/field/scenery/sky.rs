//! An open horizon in place of the top hedge: bands of sky or sea, and what is seen far off.

use super::sunlight::Sunlight;
use crate::anim::ease::lerp;
use crate::geometry::Rect;
use crate::paint::{Canvas, Colour, Light, Place, Sprite, arc, colour};
use crate::screens::backdrop::swell;
use glam::{Vec2, vec2};
use serde::Deserialize;
use std::f32::consts::TAU;

/// The height of each band but the top one, in plot units.
const BAND: f32 = 21.0;
const RIM_POINTS: usize = 60;
const SUN_RADIUS: f32 = 30.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sky {
    /// How far into the field the horizon comes, in plot units.
    pub depth: f32,
    /// The bands' colours, from the top down.
    pub bands: Vec<Colour>,
    /// The colour of the hills or the surf along the horizon.
    rim: Colour,
    /// The far sprites, each with its share of the way across the field, its height above the horizon and its scale.
    far: Vec<(Sprite, f32, f32, f32)>,
    /// How far across the field its own sun is, if it has one.
    #[serde(default)]
    pub sun: Option<f32>,
}

impl Sky {
    /// Draws it down to the height `horizon`. Everything is in plot units.
    pub fn draw(&self, canvas: &mut Canvas<'_>, screen: Rect, field: Rect, horizon: f32, sun: Sunlight, time: f32) {
        canvas.lit(Light::NONE, |canvas| self.draw_bands(canvas, screen, horizon, sun.gold, time));
        if self.sun.is_none() && sun.gold > 0.0 {
            canvas.lit(Light::NONE, |canvas| draw_setting_sun(canvas, field.at(sun.across, 0.0).with_y(horizon), sun));
        }
        for &(sprite, across, height, scale) in &self.far {
            let place = Place::at(vec2(field.at(across, 0.0).x, horizon - height)).scaled(scale);
            canvas.lit(sun.on_standing, |canvas| canvas.sprite(sprite, place));
        }
        let rim = swell(horizon, 3.5, 150.0, 0.2);
        let across = (0..=RIM_POINTS).map(|step| screen.grown(8.0).at(step as f32 / RIM_POINTS as f32, 0.0).x);
        canvas.line(across.map(|x| vec2(x, rim(x))), 11.0, self.rim);
    }

    /// Draws the bands, which turn to a sunset's as the golden hour comes on.
    fn draw_bands(&self, canvas: &mut Canvas<'_>, screen: Rect, horizon: f32, gold: f32, time: f32) {
        let edge = |index: usize| {
            swell(horizon - BAND * (self.bands.len() - index) as f32, 4.0, 170.0, index as f32 * 0.47 + time * 0.02)
        };
        for (index, &colour) in self.bands.iter().enumerate() {
            let colour =
                colour.mixed(colour::SUNSET[(index + colour::SUNSET.len()).saturating_sub(self.bands.len())], gold);
            let foot = |x: f32| if index + 1 < self.bands.len() { edge(index + 1)(x) } else { horizon };
            canvas.hill_behind(screen, |x| if index > 0 { edge(index)(x) } else { screen.min.y - 1.0 }, foot, colour);
        }
    }

    /// Returns the box round each thing that is seen far off, with the horizon as deep as it goes.
    #[cfg(test)]
    pub fn far_boxes(&self, field: Rect) -> impl Iterator<Item = Rect> {
        self.far.iter().map(move |&(sprite, across, height, scale)| {
            sprite.bounds().scaled(scale).moved(field.at(across, 0.0) + vec2(0.0, self.depth - height))
        })
    }
}

/// Draws as much of the sun as is still above a point of the horizon.
fn draw_setting_sun(canvas: &mut Canvas<'_>, horizon: Vec2, sun: Sunlight) {
    let height = SUN_RADIUS * lerp(0.3, -0.45, sun.late);
    for (radius, colour) in [(1.3, colour::GLOW.faded(0.35)), (1.0, colour::hex(0xFFE680))] {
        let radius = radius * SUN_RADIUS;
        let shown = (-height / radius).acos() / TAU;
        canvas.fill(arc(horizon - Vec2::Y * height, Vec2::splat(radius), -shown, shown, 32), colour.faded(sun.gold));
    }
}
