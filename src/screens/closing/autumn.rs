//! Autumn: the elephant has had enough of the storm, and drinks it. It comes out again as a rainbow, but for one small
//! cloud, which takes a liking to the lion.

use super::effects;
use super::stage::{self, BOSS, Stage};
use super::story::Act::{self, *};
use super::story::Travel::*;
use super::story::{Casting, Role, Story};
use crate::anim::ease;
use crate::content::{Eyes, Move, Season};
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::colour::{self, hex};
use crate::paint::{Art, Canvas, Colour, Light, Place};
use crate::screens::backdrop::{self, Look};
use crate::sound::Cue;
use glam::{Vec2, vec2, vec3};
use std::f32::consts::{PI, TAU};

const THUNDER: f32 = 0.7;
const TEMPER: f32 = 1.7;
const DRINKS: f32 = 3.0;
const SWALLOWS: f32 = 4.2;
const HICCUP: f32 = 5.0;
const RAINBOW: f32 = 5.7;
const FINALE: f32 = 6.5;
const DRIZZLE: f32 = 7.0;
const SIDESTEP: f32 = 7.7;
const FOLLOWS: f32 = 8.5;

const LION: usize = 1;
const CLOUD: Vec2 = vec2(62.0, -222.0);
const RAIN: Colour = hex(0xCFE6FA);
const RAINBOW_BANDS: [u32; 6] = [0xF0605A, 0xFF9A48, 0xFFDB5A, 0x72C878, 0x58AEE4, 0x8E74D4];

/// Returns the acts of one who waits out the storm in this clip.
const fn shelterer(clip: Move) -> [(f32, Act); 8] {
    [
        (0.0, Body(Move::Shimmy)),
        (0.0, Show(Eyes::Shut)),
        (THUNDER, Show(Eyes::Wide)),
        (THUNDER, Whole(clip)),
        (DRINKS, Stand),
        (HICCUP, Body(Move::Startle)),
        (RAINBOW + 0.2, Body(Move::Rejoice)),
        (FINALE, Dance),
    ]
}

pub const STORY: Story = Story {
    roles: &[
        Role {
            casting: Casting::Boss("elephant"),
            scale: 0.78,
            start: vec3(-96.0, 28.0, 0.0),
            acts: &[
                (0.0, Body(Move::Shimmy)),
                (THUNDER, Whole(Move::Skid)),
                (THUNDER, Go(Leap(34.0), vec3(-106.0, 28.0, 0.0), 0.45)),
                (TEMPER, Whole(Move::WindUp)),
                (TEMPER + 0.8, Call),
                (DRINKS, Stand),
                (DRINKS, Head(Move::Sing)),
                (SWALLOWS, Stand),
                (SWALLOWS, Show(Eyes::Wide)),
                (SWALLOWS, Body(Move::Shimmy)),
                (HICCUP, Body(Move::Startle)),
                (RAINBOW, Stand),
                (RAINBOW, Head(Move::Sing)),
                (RAINBOW, Body(Move::Flourish)),
                (RAINBOW, Call),
                (FINALE, Show(Eyes::Happy)),
            ],
        },
        Role {
            casting: Casting::Regular("pippin"),
            scale: -0.52,
            start: vec3(140.0, 22.0, 0.0),
            acts: &[
                (0.0, Show(Eyes::Cross)),
                (THUNDER, Body(Move::Startle)),
                (SWALLOWS, Stand),
                (SWALLOWS + 0.2, Body(Move::Fidget)),
                (RAINBOW + 0.2, Body(Move::Rejoice)),
                (DRIZZLE + 0.15, Stand),
                (DRIZZLE + 0.15, Show(Eyes::Cross)),
                (SIDESTEP, Go(Walk, vec3(66.0, 22.0, 0.0), 0.6)),
                (SIDESTEP + 0.5, Show(Eyes::Happy)),
                (FOLLOWS + 0.4, Show(Eyes::Cross)),
            ],
        },
        Role {
            casting: Casting::Regular("stamp"),
            scale: 0.42,
            start: vec3(-154.0, 122.0, 0.0),
            acts: &shelterer(Move::Act),
        },
        Role {
            casting: Casting::Regular("puddle"),
            scale: 0.4,
            start: vec3(-78.0, 130.0, 0.0),
            acts: &shelterer(Move::Curl),
        },
        Role {
            casting: Casting::Regular("jack"),
            scale: -0.44,
            start: vec3(-4.0, 116.0, 0.0),
            acts: &shelterer(Move::Startle),
        },
        Role {
            casting: Casting::Regular("dusty"),
            scale: -0.47,
            start: vec3(80.0, 130.0, 0.0),
            acts: &shelterer(Move::Startle),
        },
        Role {
            casting: Casting::Regular("maple"),
            scale: -0.48,
            start: vec3(156.0, 130.0, 0.0),
            acts: &shelterer(Move::Startle),
        },
    ],
    sounds: &[
        (THUNDER, Cue::Thunder),
        (TEMPER, Cue::Charge),
        (DRINKS + 0.1, Cue::Swell),
        (SWALLOWS, Cue::Pocket { strength: 1.0 }),
        (SWALLOWS + 0.3, Cue::Creak),
        (HICCUP, Cue::Hop),
        (RAINBOW, Cue::Win),
        (DRIZZLE, Cue::Splash),
        (FOLLOWS, Cue::Squeak),
        (FOLLOWS + 0.45, Cue::NotQuite),
    ],
    stills: [(0.0, THUNDER + 0.5), (DRINKS - 0.3, DRINKS + 0.7), (SWALLOWS + 0.3, HICCUP + 0.4), (FINALE - 0.3, 7.6)],
    finale: FINALE,
    late_art: &[Art::Lightning, Art::Note, Art::SunSmile, Art::Cloud],
    sky,
    draw,
};

const LANDMARKS: [(Art, f32, f32); 6] = [
    (Art::RedBarn, 318.0, 0.9),
    (Art::GoldMaple, -188.0, 1.1),
    (Art::RedMaple, 206.0, 1.0),
    (Art::RedMaple, -290.0, -0.9),
    (Art::GoldMaple, 430.0, -1.0),
    (Art::GoldMaple, -410.0, 0.9),
];

/// Returns how far the storm has cleared, from 0 to 1.
fn cleared(time: f32) -> f32 {
    ease::smooth(ease::through(time, DRINKS + 0.4, 1.3))
}

/// Returns colours that go from the storm's to the evening's.
fn lit<const COUNT: usize>(time: f32, storm: [u32; COUNT], evening: [u32; COUNT]) -> [Colour; COUNT] {
    std::array::from_fn(|index| hex(storm[index]).mixed(hex(evening[index]), cleared(time)))
}

fn sky(time: f32) -> [Colour; 6] {
    let storm = [0x2E3252, 0x3C4266, 0x4E567C, 0x656E94, 0x7F88A8, 0x9CA3BA];
    lit(time, storm, [0x3F86A8, 0x5CA3B4, 0x8EC2BC, 0xC9DAB8, 0xF8DFA8, 0xFFCB8A])
}

fn draw(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let fair = cleared(stage.time);
    canvas.faded(fair, |canvas| {
        let sun = vec2(72.0, -100.0 - 42.0 * ease::out(stage.through(SWALLOWS - 0.2, 1.2)));
        backdrop::sun(canvas, sun, 44.0, 2, stage.breeze);
        canvas.sprite(Art::SunSmile, Place::at(sun).scaled(0.5));
        effects::draw_clouds(canvas, stage, colour::PAPER);
    });
    draw_rainbow(canvas, stage);
    let land = lit(stage.time, [0x5E6482, 0x8F8478, 0xB5A48E], [0xB8707A, 0xD9975A, 0xEDC08C]);
    let gloom = Light { colour: hex(0x8088B0), strength: 0.45 * (1.0 - fair) };
    canvas.lit(gloom, |canvas| stage.draw_land(canvas, land, &LANDMARKS));
    Look::of(Season::Autumn).strewn(stage.ground(), 48.0, 3).for_each(|litter| litter.draw(canvas));
    for (art, at) in [(Art::PumpkinPair, vec2(-268.0, 64.0)), (Art::Scarecrow, vec2(262.0, 30.0))] {
        canvas.sprite(art, at);
    }
    for at in [vec2(22.0, 40.0), vec2(-112.0, 72.0), vec2(128.0, 56.0), vec2(-330.0, 100.0)] {
        canvas.sprite(Art::Puddle, at);
    }

    let full = ease::smooth(stage.through(DRINKS, SWALLOWS - DRINKS)) - ease::out(stage.through(RAINBOW, 0.7));
    for role in stage.roles_at(..) {
        stage.draw_shadow(canvas, role);
        let girth = if role == BOSS { 1.0 + 0.16 * full } else { 1.0 };
        canvas.within(effects::grown_about(stage.member(role).feet(stage.time), girth), |canvas| {
            stage.draw_animal(canvas, role);
            if role == BOSS {
                stage::draw_crown(canvas, stage.on_top(BOSS));
            }
        });
    }
    let drops = (stage.view.size().element_product() / 4200.0).min(140.0);
    canvas.faded(0.8 * (1.0 - fair), |canvas| draw_rain(canvas, stage.view, drops as usize, stage.breeze));
    draw_storm_cloud(canvas, stage);
    draw_last_cloud(canvas, stage);
    effects::draw_notes(canvas, stage, &[2, 4], FINALE);
    effects::draw_weather(canvas, stage, Season::Autumn);
}

fn draw_rain(canvas: &mut Canvas<'_>, area: Rect, drops: usize, time: f32) {
    let (mut dice, fall) = (Dice::new(9), vec2(-0.2, 1.0));
    for _ in 0..drops {
        let start = dice.within(Vec2::ZERO, area.size());
        let at = area.min + (start + fall * time * dice.between(260.0, 380.0)).rem_euclid(area.size());
        canvas.line([at, at + fall * 12.0], 2.0, RAIN);
    }
}

/// Draws the storm, which flashes once and then spirals down into the elephant's trunk.
fn draw_storm_cloud(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let drunk = stage.through(DRINKS, SWALLOWS - DRINKS).powi(2);
    let struck = ease::out(stage.through(THUNDER, 0.08)) - stage.through(THUNDER + 0.6, 0.15);
    if struck > 0.0 {
        canvas.sprite(Art::Lightning, Place::at(CLOUD + vec2(4.0, 30.0)).stretched(1.0, struck));
    }
    if drunk < 1.0 {
        let trunk = stage.trunk_tip() + vec2(10.0, -18.0) * drunk.sqrt();
        let at = CLOUD.lerp(trunk, drunk) + Vec2::Y * 3.0 * (stage.breeze * 2.0).sin();
        // Puffs are torn off it, and go down the trunk first.
        for puff in (0..7).filter(|_| drunk > 0.0) {
            let gone = (stage.time * 2.2 + puff as f32 / 7.0).fract();
            let swirl = Vec2::from_angle(gone * TAU + puff as f32 * 2.0) * 46.0 * (1.0 - gone) * (1.0 - drunk);
            let place = Place::at(at.lerp(trunk, gone) + swirl).scaled(2.2 * (1.0 - 0.75 * gone));
            canvas.tinted(Art::Dust, place, hex(0x666C98));
        }
        let size = (1.0 + 0.07 * struck) * (1.0 - drunk);
        canvas.sprite(Art::CrossCloud, Place::at(at).scaled(size).turned(-2.2 * drunk));
    }
}

/// Draws the cloud that the elephant hiccups, which rains on the lion wherever he goes.
fn draw_last_cloud(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    if stage.time > HICCUP {
        let over = |time: f32| stage.member(LION).feet(time) - vec2(12.0, 134.0);
        let chasing = over(DRIZZLE).lerp(over(FOLLOWS), ease::smooth(stage.through(FOLLOWS, 0.4)));
        let at =
            effects::tossed(vec2(-22.0, -116.0), chasing, 60.0, ease::out(stage.through(HICCUP, DRIZZLE - HICCUP)));
        let shower = Rect::new(at.x - 24.0, at.y + 6.0, 52.0, 42.0);
        canvas.faded(stage.through(DRIZZLE, 0.15), |canvas| draw_shower(canvas, shower, stage.breeze));
        let place = Place::at(at + Vec2::Y * 2.0 * (stage.breeze * 5.0).sin());
        canvas.sprite(Art::CrossCloud, place.scaled(0.36 * ease::pop(stage.through(HICCUP, 0.25))));
    }
}

fn draw_shower(canvas: &mut Canvas<'_>, area: Rect, time: f32) {
    for drop in (0..7).map(|drop| drop as f32) {
        canvas.sprite(Art::Drop, Place::at(area.at(drop / 6.5, (time * 2.4 + drop * 0.41).fract())).scaled(0.8));
    }
}

/// Draws the rainbow, whose bands fan out from the tip of the trunk and come down behind the hills.
fn draw_rainbow(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    const PIECES: usize = 40;
    const BAND: f32 = 9.0;
    let (blown, trunk) = (ease::out(stage.through(RAINBOW, 1.0)), stage.trunk_tip());
    let along = |share: f32, inset: f32| {
        let (radii, held) = (vec2(104.0, 172.0) - inset * ease::out(share * 3.0), 1.0 - ease::smooth(share * 2.5));
        vec2(72.0, -82.0) - Vec2::from_angle(share * PI) * radii + (trunk - vec2(-32.0, -82.0)) * held
    };
    for (band, &tint) in RAINBOW_BANDS.iter().enumerate().filter(|_| blown > 0.0) {
        let inset = (band as f32 - 2.5) * BAND;
        canvas.line(
            (0..=PIECES).map(|piece| along(blown * piece as f32 / PIECES as f32, inset)),
            BAND + 1.0,
            hex(tint),
        );
    }
    effects::CONFETTI.draw(canvas, trunk, stage.time - RAINBOW);
}
