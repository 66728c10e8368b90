//! Things that fly through the air in more than one story. Each is worked out from the time alone.

use super::stage::Stage;
use crate::anim::ease;
use crate::content::Season;
use crate::dice::Dice;
use crate::paint::{Art, Canvas, Colour, Place, colour};
use crate::screens::backdrop;
use glam::{Affine2, Vec2, vec2};
use std::f32::consts::TAU;

/// Pieces that are thrown up and out, and fall again.
pub struct Spray {
    pub art: Art,
    pub tints: &'static [Colour],
    pub count: usize,
    /// How far the pieces go to each side, and how high.
    pub reach: Vec2,
    pub scale: f32,
    pub seconds: f32,
}

pub const CONFETTI: Spray = Spray {
    art: Art::Sparkle,
    tints: &colour::FESTIVE,
    count: 22,
    reach: vec2(170.0, 170.0),
    scale: 1.4,
    seconds: 1.5,
};

impl Spray {
    /// Draws it `age` seconds after it was thrown.
    pub fn draw(&self, canvas: &mut Canvas<'_>, from: Vec2, age: f32) {
        let (life, mut dice) = (age / self.seconds, Dice::new(self.count as u64));
        for (piece, &tint) in (0..self.count).zip(self.tints.iter().cycle()).filter(|_| (0.0..1.0).contains(&life)) {
            let (across, height) =
                (2.0 * (piece as f32 + dice.unit()) / self.count as f32 - 1.0, dice.between(0.4, 1.0));
            let at = from + self.reach * vec2(across * life, -4.0 * life * (1.0 - life) * height);
            let size = self.scale * dice.between(0.6, 1.0) * ease::out(6.0 * life.min(1.0 - life));
            canvas.tinted(self.art, Place::at(at).scaled(size).turned(across * life * 5.0), tint);
        }
    }
}

/// Draws a ring of short strokes that fly apart, as from a bubble or a firework. `life` runs from 0 to 1.
pub fn draw_starburst(canvas: &mut Canvas<'_>, centre: Vec2, radius: f32, life: f32, tint: Colour) {
    const RAYS: usize = 14;
    for ray in (0..RAYS).filter(|_| life > 0.0 && life < 1.0) {
        let way = Vec2::from_angle(ray as f32 / RAYS as f32 * TAU) * radius * if ray % 2 == 0 { 1.0 } else { 0.78 };
        let (inner, outer) = (0.2 + 0.78 * ease::smooth(life), 0.25 + 0.75 * ease::out(life * 1.4));
        canvas.dash(centre + way * inner, centre + way * outer, 4.5 * ease::out(3.0 * (1.0 - life)), tint);
    }
}

/// Draws notes that rise from some of the animals, from the time `since`.
pub fn draw_notes(canvas: &mut Canvas<'_>, stage: &Stage<'_>, roles: &[usize], since: f32) {
    for &role in roles.iter().filter(|_| stage.time > since) {
        let risen = ((stage.time - since) * 0.7 + 0.37 * role as f32).fract();
        let at = stage.member(role).middle(stage.time) + vec2(20.0 + 5.0 * (risen * 7.0).sin(), -48.0 - 30.0 * risen);
        let opacity = 2.0 * ease::hump(risen) * stage.through(since, 0.3);
        canvas.faded(opacity, |canvas| canvas.sprite(Art::Note, at));
    }
}

/// Draws fair-weather clouds that drift across.
pub fn draw_clouds(canvas: &mut Canvas<'_>, stage: &Stage<'_>, tint: Colour) {
    for (x, y, scale) in [(-160.0, -250.0, 0.85), (150.0, -300.0, 0.7), (-330.0, -170.0, 0.7), (310.0, -220.0, 0.9)] {
        canvas.tinted(Art::Cloud, Place::at(vec2(x + 3.0 * scale * stage.breeze, y)).scaled(scale), tint);
    }
}

/// Draws the season's weather, unless reduced motion is on.
pub fn draw_weather(canvas: &mut Canvas<'_>, stage: &Stage<'_>, season: Season) {
    if !stage.is_calm {
        backdrop::weather(canvas, stage.view, season, stage.time);
    }
}

/// Returns a point on the arc of something that is tossed from one point to another. `gone` runs from 0 to 1.
pub fn tossed(from: Vec2, to: Vec2, height: f32, gone: f32) -> Vec2 {
    from.lerp(to, gone) - Vec2::Y * 4.0 * gone * (1.0 - gone) * height
}

/// Returns the transform that enlarges a drawing and keeps one point of it in place.
pub fn grown_about(point: Vec2, scale: f32) -> Affine2 {
    Affine2::from(Place::at(point).scaled(scale)) * Affine2::from_translation(-point)
}
