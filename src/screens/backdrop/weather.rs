//! What drifts through the air: petals, thistledown, leaves or snow.

use crate::content::Season;
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::colour::{WHITE, hex};
use crate::paint::{Art, Canvas, Colour, Place, Sprite};
use glam::Vec2;
use serde::Deserialize;
use std::f32::consts::TAU;

/// The area of a phone's screen, which [`Weather::count`] is for.
const PHONE_AREA: f32 = 390.0 * 844.0;
/// The most pieces that are drawn, however large the screen is.
const MAX_PIECES: usize = 90;

/// A season's weather is written here, with [`Art`]. A scene's is read from a file, with any sprite.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather<Pieces = Vec<(Sprite, Colour, f32)>> {
    /// The art of each kind of piece, with its tint and scale.
    pieces: Pieces,
    count: f32,
    /// The pieces' velocity, in layout units per second.
    wind: [f32; 2],
    tumbles: bool,
}

type Seasonal = Weather<&'static [(Art, Colour, f32)]>;

const PETALS: Seasonal = Weather {
    pieces: &[(Art::Leaf, hex(0xFFD3DE), 0.6), (Art::Leaf, hex(0xFFF0F3), 0.5)],
    count: 9.0,
    wind: [15.0, 17.0],
    tumbles: true,
};
const THISTLEDOWN: Seasonal = Weather {
    pieces: &[(Art::Snowflake, WHITE.faded(0.85), 0.6), (Art::Dot, hex(0xFFFBE0), 0.4)],
    count: 12.0,
    wind: [13.0, -5.0],
    tumbles: false,
};
const LEAVES: Seasonal = Weather {
    pieces: &[(Art::Maple, hex(0xE0703A), 0.8), (Art::Leaf, hex(0xF5B83F), 0.85), (Art::Leaf, hex(0xCF6535), 0.75)],
    count: 13.0,
    wind: [-22.0, 28.0],
    tumbles: true,
};
const SNOW: Seasonal = Weather {
    pieces: &[(Art::Dot, WHITE, 0.55), (Art::Dot, WHITE.faded(0.8), 0.4), (Art::Snowflake, WHITE, 0.75)],
    count: 48.0,
    wind: [-6.0, 26.0],
    tumbles: false,
};

pub fn weather(canvas: &mut Canvas<'_>, screen: Rect, season: Season, time: f32) {
    let weather = match season {
        Season::Spring => &PETALS,
        Season::Summer => &THISTLEDOWN,
        Season::Autumn => &LEAVES,
        Season::Winter => &SNOW,
    };
    weather.draw(canvas, screen, time);
}

impl<Pieces> Weather<Pieces> {
    pub fn draw<S: Copy + Into<Sprite>>(&self, canvas: &mut Canvas<'_>, screen: Rect, time: f32)
    where
        Pieces: AsRef<[(S, Colour, f32)]>,
    {
        // A piece that leaves comes back at the other side, out of sight.
        let (air, mut dice, kinds) = (screen.grown(12.0), Dice::new(17), self.pieces.as_ref());
        let count = ((self.count * air.size().element_product() / PHONE_AREA) as usize).min(MAX_PIECES);
        for (kind, &(art, tint, scale)) in kinds.iter().enumerate() {
            let pieces = (kind..count).step_by(kinds.len()).map(|_| {
                let (start, pace, phase) =
                    (dice.within(Vec2::ZERO, air.size()), dice.between(0.7, 1.3), dice.between(0.0, TAU));
                let sway = (time * pace * 1.3 + phase).sin();
                let crossings = (start + Vec2::from(self.wind) * pace * time + Vec2::X * 11.0 * sway) / air.size();
                (air.min + (crossings - crossings.floor()) * air.size(), phase, sway)
            });
            if self.tumbles {
                for (at, phase, sway) in pieces {
                    let place = Place::at(at).scaled(scale).turned(phase + sway).stretched(1.0, 0.65 + 0.35 * sway);
                    canvas.tinted(art, place, tint);
                }
            } else {
                canvas.within(Place::at(Vec2::ZERO).scaled(scale), |canvas| {
                    canvas.scatter(art, pieces.map(|(at, ..)| (at / scale, 1.0)), tint);
                });
            }
        }
    }
}
