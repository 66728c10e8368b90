//! How each season looks: its colours, its plants and what lies about.

use super::{Hedgerow, grid};
use crate::content::Season;
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::colour::{self, WHITE, hex};
use crate::paint::{Art, Canvas, Colour, Place, Sprite};
use glam::Vec2;
use std::f32::consts::TAU;

pub struct Look {
    pub ground: Colour,
    /// The ground where it is a little lighter, and a little darker.
    pub blotches: [Colour; 2],
    /// The path's colours from the outside in: the verge, the edge and the middle.
    pub path: [Colour; 3],
    /// The season's strong colour, which is dark enough to carry paper-coloured lettering.
    pub accent: Colour,
    pub bushes: [Art; 2],
    pub hedge_flowers: [Art; 2],
    /// The look of deep hedge: its bush, and that bush's tint.
    pub thicket: (Art, Colour),
    pub trees: [Art; 2],
    /// Small things that are strewn everywhere.
    pub litter: [(Art, Colour); 6],
    /// Larger things that stand in clumps, out of the way.
    pub clumps: [Art; 3],
    /// Things that stand alone.
    pub props: [Art; 2],
}

const SPRING: Look = Look {
    ground: colour::SPRING,
    blotches: [hex(0xCDE69F), hex(0xB8DA8B)],
    path: [hex(0xB3D384), hex(0xE2D6A0), hex(0xF0E5B6)],
    accent: hex(0x2F7D54),
    bushes: [Art::Bush; 2],
    hedge_flowers: [Art::Daisy, Art::DaisyPink],
    thicket: (Art::BushShaded, WHITE),
    trees: [Art::Blossom; 2],
    litter: [
        (Art::Daisy, hex(0xF7FBE4).faded(0.85)),
        (Art::Specks, WHITE),
        (Art::Specks, WHITE),
        (Art::Tuft, colour::SPRING_TUFT),
        (Art::Tuft, colour::SPRING_TUFT),
        (Art::Tuft, colour::SPRING_TUFT),
    ],
    clumps: [Art::TulipPink, Art::TulipCream, Art::TulipLilac],
    props: [Art::Rock, Art::Stump],
};

const SUMMER: Look = Look {
    ground: hex(0xF4DE98),
    blotches: [hex(0xF8E7AC), hex(0xE8DB8E)],
    path: [hex(0xE9D086), hex(0xF0DDAE), hex(0xFDF1CE)],
    accent: hex(0xA35D12),
    bushes: [Art::BushSummer; 2],
    hedge_flowers: [Art::Marigold; 2],
    thicket: (Art::BushSummer, hex(0x94AEB0)),
    trees: [Art::CrownSummer; 2],
    litter: [
        (Art::Poppy, WHITE.faded(0.7)),
        (Art::Wheat, WHITE.faded(0.75)),
        (Art::Specks, hex(0xF5CC98)),
        (Art::Tuft, hex(0xDCC273)),
        (Art::Tuft, hex(0xDCC273)),
        (Art::Tuft, hex(0xC8CB76)),
    ],
    clumps: [Art::Sunflower, Art::Sunflower, Art::Wheat],
    props: [Art::Bale; 2],
};

const AUTUMN: Look = Look {
    ground: hex(0xEDC08C),
    blotches: [hex(0xF2CB9A), hex(0xE6B581)],
    path: [hex(0xE0AF7A), hex(0xEBCFA4), hex(0xF7E2BD)],
    accent: hex(0xAE412A),
    bushes: [Art::BushAutumn, Art::BushAmber],
    hedge_flowers: [Art::Berries, Art::Marigold],
    thicket: (Art::BushAutumn, hex(0xA498BC)),
    trees: [Art::CrownGold, Art::CrownRed],
    litter: [
        (Art::Leaf, hex(0xE08F55)),
        (Art::Leaf, hex(0xF7D77E)),
        (Art::Maple, hex(0xE29A5C)),
        (Art::Maple, hex(0xDE8A68)),
        (Art::Tuft, hex(0xD3A669)),
        (Art::Tuft, hex(0xD3A669)),
    ],
    clumps: [Art::Toadstool, Art::Toadstool, Art::Wheat],
    props: [Art::Pumpkin, Art::Stump],
};

/// The snow is in blue shade, so that a zebra is the whitest thing on it.
const WINTER: Look = Look {
    ground: hex(0xE0ECF7),
    blotches: [hex(0xEAF3FA), hex(0xD6E5F3)],
    path: [hex(0xF3F8FD), hex(0xBFCFE5), hex(0xCFDAEC)],
    accent: hex(0x44659C),
    bushes: [Art::BushWinter; 2],
    hedge_flowers: [Art::Berries; 2],
    thicket: (Art::BushFrosted, WHITE),
    trees: [Art::Fir; 2],
    litter: [
        (Art::Drift, WHITE.faded(0.8)),
        (Art::Tracks, WHITE),
        (Art::Twigs, WHITE.faded(0.7)),
        (Art::Dot, WHITE.faded(0.7)),
        (Art::Tuft, hex(0xC0D3E6)),
        (Art::Sparkle, WHITE.faded(0.8)),
    ],
    clumps: [Art::Twigs, Art::Drift, Art::Twigs],
    props: [Art::Snowman, Art::Rock],
};

/// A sprite that has been given its place.
#[derive(Clone, Copy, Debug)]
pub struct Ornament {
    pub art: Art,
    pub place: Place,
    pub tint: Colour,
}

impl Ornament {
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.tinted(self.art, self.place, self.tint);
    }
}

impl Look {
    pub fn of(season: Season) -> &'static Self {
        match season {
            Season::Spring => &SPRING,
            Season::Summer => &SUMMER,
            Season::Autumn => &AUTUMN,
            Season::Winter => &WINTER,
        }
    }

    /// Returns the art of all the season's scenery that a page of the map may show.
    pub fn plants_and_props(&self) -> impl Iterator<Item = Art> {
        self.trees.into_iter().chain(self.clumps).chain(self.props).chain(self.litter.map(|(art, _)| art))
    }

    /// Returns litter for `area`, with one piece to about every `spacing` each way.
    pub fn strewn(&self, area: Rect, spacing: f32, seed: u64) -> impl Iterator<Item = Ornament> {
        let mut dice = Dice::new(seed);
        grid(area, Vec2::splat(spacing)).map(move |cell| {
            let (art, tint) = self.litter[dice.pick(self.litter.len())];
            let at = cell + dice.within(Vec2::NEG_ONE, Vec2::ONE) * spacing * 0.38;
            let (scale, angle) = match art {
                Art::Dot | Art::Sparkle => (0.55, 0.0),
                Art::Leaf | Art::Maple | Art::Specks | Art::Tracks => (1.0, dice.between(0.0, TAU)),
                _ => (1.0, 0.0),
            };
            Ornament { art, place: Place::at(at).scaled(scale * dice.between(0.75, 1.0)).turned(angle), tint }
        })
    }

    pub fn hedgerow(&self) -> Hedgerow {
        Hedgerow { bushes: self.bushes.map(Sprite::from), flowers: Some(self.hedge_flowers.map(Sprite::from)) }
    }

    /// Draws the hedge that runs along the foot of a screen.
    pub fn foreground_hedge(&self, canvas: &mut Canvas<'_>, screen: Rect, showing: f32) {
        let drop = Vec2::Y * (32.0 - showing);
        self.hedgerow().draw(canvas, [screen.at(0.0, 1.0) + drop, screen.at(1.0, 1.0) + drop], 32.0, 8, |_| false);
    }

    /// Draws a tree about 75 units high, standing on `foot`. `kind` picks the tree, and may be any number.
    pub fn tree(&self, canvas: &mut Canvas<'_>, foot: Place, kind: usize) {
        canvas.within(foot, |canvas| match self.trees[kind % self.trees.len()] {
            Art::Fir => canvas.sprite(Art::Fir, Vec2::ZERO),
            crown => {
                canvas.sprite(Art::Trunk, Vec2::ZERO);
                canvas.sprite(crown, Place::at(Vec2::NEG_Y * 44.0).scaled(0.62));
            }
        });
    }
}
