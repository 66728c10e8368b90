//! The sun's light through a day: white at first, a little warm in the afternoon, and low and gold at the end.

use super::plot::Plot;
use crate::anim::ease::{hump, lerp, smooth, through};
use crate::content::Season;
use crate::input::STEP_SECONDS;
use crate::lasso::{GOLDEN_SECONDS, Round};
use crate::paint::colour::{self, hex};
use crate::paint::{Art, Canvas, Colour, Light, Place};
use crate::screens::field::bursts::scattered;
use glam::{Affine2, Vec2, vec2};

/// The seconds in which the golden hour comes on, or goes again if the day is made longer.
const DAWNING_SECONDS: f32 = 1.0;
/// How much of the golden hour's warmth the afternoon has by its end.
const AFTERNOON: f32 = 0.25;
/// A shadow's length over the height of what casts it, as the golden hour begins and at sundown.
const SHADOW_LENGTH: (f32, f32) = (0.7, 1.25);
const BEAMS: usize = 5;
const GLINTS: usize = 16;

/// The light at the end of a day in one scene.
#[derive(Clone, Copy)]
pub struct Sunset {
    /// Its colour on the ground as the golden hour begins, and at sundown.
    colours: [Colour; 2],
    strength: f32,
    /// The colours of its shadows and its beams.
    shade: Colour,
    beam: Colour,
    /// Whether it falls on blue land, which goes to gold by way of pink. A little gold would only turn it grey.
    is_on_blue: bool,
}

const ON_SPRING: Sunset = Sunset {
    colours: [hex(0xFFD04D), hex(0xFFB848)],
    strength: 0.64,
    shade: hex(0x8F4A22).faded(0.25),
    beam: hex(0xFFF8D2).faded(0.65),
    is_on_blue: false,
};
const ON_SUMMER: Sunset = Sunset { colours: [hex(0xFFCE4F), hex(0xFFB24D)], strength: 0.66, ..ON_SPRING };
const ON_AUTUMN: Sunset =
    Sunset { colours: [hex(0xFFC251), hex(0xFFA64F)], shade: hex(0x96362E).faded(0.25), ..ON_SUMMER };
/// Snow is still known for snow by its violet shadows.
const ON_SNOW: Sunset = Sunset {
    colours: [hex(0xFFE6BC), hex(0xFFD0BE)],
    strength: 0.9,
    shade: hex(0x8462D8).faded(0.32),
    beam: hex(0xFFF6C4).faded(0.9),
    is_on_blue: true,
};
/// A night has the afterglow of a sun that has already set.
const ON_NIGHT: Sunset = Sunset {
    colours: [hex(0xFF6086), hex(0xFF5A7E)],
    strength: 0.8,
    shade: hex(0x3A1F6B).faded(0.3),
    beam: hex(0xFFB878).faded(0.75),
    is_on_blue: true,
};
/// The light on blue land before it has turned gold, and on whatever stands there.
const FIRST_BLUSH: Colour = hex(0xFF94DC);
const ROSE: Colour = hex(0xFFC0DC);

impl Sunset {
    /// Returns the sunset that suits a scene's ground, which need not be its season's own.
    pub fn of(season: Season, ground: Colour) -> Self {
        let [red, green, blue] = ground.channels();
        match season {
            _ if blue > red.max(green) + 20.0 && green < 160.0 => ON_NIGHT,
            _ if blue > red && blue > 225.0 => ON_SNOW,
            Season::Spring | Season::Winter => ON_SPRING,
            Season::Summer => ON_SUMMER,
            Season::Autumn => ON_AUTUMN,
        }
    }
}

/// How far the sun has gone down.
#[derive(Clone, Copy)]
pub struct Sun {
    sunset: Sunset,
    /// How far across the field it goes down, from 0 to 1.
    across: f32,
    /// How far the golden hour has come on, and how much of it has gone, each from 0 to 1.
    gold: f32,
    late: f32,
}

/// The light at one instant.
#[derive(Clone, Copy)]
pub struct Sunlight {
    sunset: Sunset,
    /// The light on the ground, and on the hedges and landmarks, which have their backs to the sun.
    pub on_ground: Light,
    pub on_standing: Light,
    /// How far the golden hour has come on, and how much of it has gone, each from 0 to 1.
    pub gold: f32,
    pub late: f32,
    pub across: f32,
}

impl Sun {
    /// Makes the sun as it stands in a round, which may have been resumed at any hour.
    pub fn new(sunset: Sunset, across: f32, round: &Round) -> Self {
        let gone = round.golden_hour();
        Self { sunset, across, gold: gone.is_some().into(), late: gone.unwrap_or(0.0) / GOLDEN_SECONDS }
    }

    /// Follows the round's clock, but never by a jump.
    pub fn step(&mut self, round: &Round) {
        const STEP: f32 = STEP_SECONDS / DAWNING_SECONDS;
        let due = Self::new(self.sunset, self.across, round);
        self.gold += (due.gold - self.gold).clamp(-STEP, STEP);
        self.late += (due.late - self.late).clamp(-STEP, STEP);
    }

    /// Returns its light. `evening` runs from 0 at the day's start to 1 at sundown.
    pub fn light(&self, evening: f32) -> Sunlight {
        let (Self { sunset, across, late, .. }, gold) = (*self, smooth(self.gold));
        let Sunset { colours: [early, last], strength, is_on_blue, .. } = sunset;
        let afternoon = if is_on_blue { 0.0 } else { AFTERNOON * smooth(through(evening, 0.5, 0.35)) };
        let colour = if is_on_blue { FIRST_BLUSH.mixed(early, gold * gold) } else { early }.mixed(last, late);
        // It changes in steps too small to see, so that the land's triangles can be kept from frame to frame.
        let on_ground = Light { colour, strength: (strength * lerp(afternoon, 1.0, gold) * 256.0).round() / 256.0 };
        let on_standing = Light { colour: if is_on_blue { ROSE } else { colour }, ..on_ground }.weakened(0.6);
        Sunlight { sunset, on_ground, on_standing, gold, late, across }
    }
}

impl Sunlight {
    /// Returns the length of a shadow over the height of what casts it.
    fn shadow_length(self) -> f32 {
        self.gold * lerp(SHADOW_LENGTH.0, SHADOW_LENGTH.1, self.late)
    }

    /// In the golden hour, returns the transform that lays a drawing down as its own shadow, with its foot at the
    /// origin, and the tint to draw it in.
    pub fn shadow(self) -> Option<(Affine2, Colour)> {
        let away = vec2(1.7 * (0.5 - self.across), 0.8) * self.shadow_length();
        (self.gold > 0.0).then(|| (Affine2::from_cols(Vec2::X, -away, Vec2::ZERO), self.sunset.shade.faded(self.gold)))
    }

    /// Draws beams that fan over the ground from the sun, and glints in the grass, in plot units. `time` stands still
    /// with reduced motion, and then nothing glints.
    pub fn draw_beams(self, canvas: &mut Canvas<'_>, plot: Plot, horizon: Option<f32>, time: f32) {
        if self.gold == 0.0 {
            return;
        }
        let field = plot.field();
        let sun = field.at(self.across, 0.0).with_y(horizon.unwrap_or(field.min.y - 50.0));
        let middle = (field.at(0.5, 0.75) - sun).to_angle();
        for beam in (0..BEAMS).map(|beam| beam as f32) {
            let angle = middle + 0.27 * (beam - (BEAMS / 2) as f32) + 0.025 * (time * 0.7 + beam * 1.9).sin();
            let half = 0.05 + 0.02 * (beam * 2.1).cos();
            let ends = [-half, half].map(|edge| sun + Vec2::from_angle(angle + edge) * 760.0);
            canvas.beam(sun, ends, self.sunset.beam.faded(self.gold));
        }
        for glint in (0..GLINTS).filter(|_| time > 0.0) {
            let age = time * 0.7 + glint as f32 / GLINTS as f32;
            // Each twinkle comes at the next of some points that scatter evenly over the field.
            let turn = (age as usize * GLINTS + glint) % 997;
            let Vec2 { x, y } = scattered(turn);
            let at = field.at(x, lerp(0.2, 1.0, y)) - Vec2::Y * 10.0 * age.fract();
            canvas.tinted(Art::Sparkle, Place::at(at).scaled(0.75 * self.gold * hump(age.fract())), colour::PAPER);
        }
    }
}
