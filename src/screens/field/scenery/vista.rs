//! A scene as a small picture from the side, for a menu: its sky, its ground and the landmark that it is known by.

use super::setting::Setting;
use crate::content::{Scene, Season};
use crate::geometry::Rect;
use crate::paint::colour::hex;
use crate::paint::{Art, Canvas, Colour, Place, colour};
use crate::screens::backdrop::{self, Look};
use glam::{Vec2, vec2};

const DAY: [Colour; 3] = [hex(0xA5DAEA), hex(0xC2E7F0), hex(0xE2F4F0)];
const NIGHT: [Colour; 3] = [hex(0x232455), hex(0x373A78), hex(0x5C5094)];
const CORNER_RADIUS: f32 = 11.0;

pub struct Vista {
    setting: &'static Setting,
    look: &'static Look,
    is_dusk: bool,
}

impl Vista {
    pub fn of(scene: Scene, season: Season, is_dusk: bool) -> Self {
        Self { setting: Setting::of(scene), look: Look::of(season), is_dusk }
    }

    /// Fills `picture` with sky and ground, which meet at the height `horizon`.
    pub fn draw_land(&self, canvas: &mut Canvas<'_>, picture: Rect, horizon: f32, time: f32) {
        let own_sky = self.setting.sky.as_ref().map(|sky| &sky.bands[..]);
        let bands = if self.is_dusk { &NIGHT } else { own_sky.unwrap_or(&DAY) };
        let sky = Rect { max: vec2(picture.max.x, horizon + CORNER_RADIUS), ..picture };
        canvas.rounded(sky, CORNER_RADIUS, bands[0]);
        for (index, &band) in bands.iter().enumerate().skip(1) {
            let top =
                (picture.min.y + CORNER_RADIUS + 3.0).max(sky.at(0.0, index as f32 / (bands.len() as f32 + 0.6)).y);
            canvas.hill(sky, backdrop::swell(top, 3.0, 170.0, index as f32 * 0.47 + time * 0.01), band);
        }
        let high = vec2(picture.at(0.52, 0.0).x, picture.min.y + 24.0);
        if self.is_dusk || self.setting.is_lit {
            backdrop::stars(canvas, sky.inset([8.0, 8.0, 24.0, 8.0]), time);
            canvas.sprite(Art::Moon, high);
        } else if own_sky.is_none() {
            canvas.sprite(Art::Cloud, Place::at(high + vec2(3.0 * (time * 0.4).sin() - 12.0, 6.0)).scaled(0.5));
        }

        let ground = self.setting.ground.unwrap_or(self.look.ground);
        let ground = ground.mixed(colour::DUSK, if self.is_dusk { 0.5 } else { 0.0 });
        let land = Rect { min: vec2(picture.min.x, horizon + 4.0), ..picture };
        let middle = land.inset([0.0, 0.0, CORNER_RADIUS, 0.0]);
        canvas.hill(middle, backdrop::swell(horizon - 6.0, 5.0, 210.0, 0.6), ground.mixed(self.look.accent, 0.3));
        canvas.rounded(land, CORNER_RADIUS, ground);
        canvas.hill(middle, backdrop::swell(horizon, 3.0, 330.0, 0.1), ground);
        canvas.faded(if self.is_dusk { 0.4 } else { 1.0 }, |canvas| {
            self.look.strewn(land.grown(-10.0), 36.0, 5).for_each(|piece| piece.draw(canvas));
        });
    }

    /// Stands the landmark on the foot of `room`, as large as fits times `size`. While its `opacity` is 0, its art is
    /// made ahead.
    pub fn draw_landmark(&self, canvas: &mut Canvas<'_>, room: Rect, opacity: f32, size: f32) {
        let own = self.setting.props.first().map(|prop| prop.sprite());
        let sprite = own.unwrap_or_else(|| Art::Blossom.into());
        canvas.prefetch([sprite]);
        let bounds = sprite.bounds();
        let scale = (room.size() / bounds.size()).min_element().min(1.0) * size;
        let foot = room.at(0.5, 1.0) - Vec2::new(bounds.centre().x, bounds.max.y) * scale;
        canvas.faded(opacity, |canvas| canvas.sprite(sprite, Place::at(foot).scaled(scale)));
    }
}
