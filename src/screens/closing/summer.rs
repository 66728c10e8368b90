//! Summer: the lion climbs his rock to roar, and squeaks. Everybody laughs, until the tortoise shows them how it is done.

use super::effects::{self, Spray};
use super::stage::{self, BOSS, Stage};
use super::story::Act::{self, *};
use super::story::Travel::{self, *};
use super::story::{Casting, Role, Story};
use crate::anim::ease;
use crate::content::{Eyes, Move, Season};
use crate::dice::Dice;
use crate::paint::colour::{self, hex};
use crate::paint::{Art, Canvas, Place, arc};
use crate::screens::backdrop::{self, Look};
use crate::sound::Cue;
use glam::{Affine2, Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

const BREATH: f32 = 1.2;
const SQUEAK: f32 = 2.3;
const LAUGHTER: f32 = 3.1;
const SECOND_BREATH: f32 = 4.4;
const ROAR: f32 = 5.3;
const ROAR_SECONDS: f32 = 1.2;
const CROWNED: f32 = 6.9;
const FINALE: f32 = 7.3;

const TORTOISE: usize = 1;
const ROCK: Vec2 = vec2(-104.0, 6.0);

/// Returns the acts of one who laughs, and is bowled over to this spot in this clip.
const fn scoffer(spot: Vec3, travel: Travel, clip: Move) -> [(f32, Act); 10] {
    [
        (BREATH + 0.4, Show(Eyes::Shut)),
        (SQUEAK + 0.3, Show(Eyes::Wide)),
        (LAUGHTER, Stand),
        (LAUGHTER, Body(Move::Rejoice)),
        (LAUGHTER + 0.1, Head(Move::Nod)),
        (ROAR, Whole(clip)),
        (ROAR, Go(travel, spot, 0.75)),
        (ROAR + ROAR_SECONDS, Stand),
        (ROAR + ROAR_SECONDS, Show(Eyes::Wide)),
        (FINALE, Dance),
    ]
}

pub const STORY: Story = Story {
    roles: &[
        Role {
            casting: Casting::Boss("lion"),
            scale: 0.7,
            start: vec3(-146.0, 4.0, 96.0),
            acts: &[
                (0.1, Go(Walk, vec3(-74.0, 4.0, 106.0), 1.0)),
                (BREATH, Whole(Move::WindUp)),
                (SQUEAK, Whole(Move::Act)),
                (SQUEAK + 0.45, Stand),
                (SQUEAK + 0.45, Show(Eyes::Wide)),
                (LAUGHTER + 0.5, Stand),
                (LAUGHTER + 0.5, Whole(Move::Nap)),
                (ROAR, Stand),
                (ROAR, Body(Move::Startle)),
                (ROAR + ROAR_SECONDS, Body(Move::Rejoice)),
                (FINALE, Dance),
            ],
        },
        Role {
            casting: Casting::Regular("skipper"),
            scale: 0.48,
            start: vec3(-160.0, 100.0, 0.0),
            acts: &[
                (0.0, Go(Walk, vec3(-104.0, 100.0, 0.0), SECOND_BREATH - 0.2)),
                (LAUGHTER + 0.5, Show(Eyes::Cross)),
                (SECOND_BREATH, Body(Move::Beg)),
                (ROAR, Body(Move::Shimmy)),
                (ROAR, Head(Move::Sing)),
                (ROAR + ROAR_SECONDS, Stand),
                (CROWNED, Show(Eyes::Happy)),
                (FINALE, Dance),
            ],
        },
        Role {
            casting: Casting::Regular("crumble"),
            scale: -0.48,
            start: vec3(14.0, 48.0, 0.0),
            acts: &scoffer(vec3(66.0, 28.0, 0.0), Leap(70.0), Move::Leap),
        },
        Role {
            casting: Casting::Regular("hocus"),
            scale: -0.46,
            start: vec3(90.0, 6.0, 0.0),
            acts: &scoffer(vec3(146.0, -4.0, 0.0), Leap(90.0), Move::Leap),
        },
        Role {
            casting: Casting::Regular("scout"),
            scale: -0.52,
            start: vec3(112.0, 88.0, 0.0),
            acts: &scoffer(vec3(150.0, 92.0, 0.0), Coast, Move::Skid),
        },
        Role {
            casting: Casting::Regular("splash"),
            scale: -0.44,
            start: vec3(-20.0, 122.0, 0.0),
            acts: &scoffer(vec3(18.0, 116.0, 0.0), Leap(24.0), Move::Startle),
        },
        Role {
            casting: Casting::Regular("sunny"),
            scale: -0.42,
            start: vec3(52.0, 130.0, 0.0),
            acts: &scoffer(vec3(90.0, 132.0, 0.0), Leap(30.0), Move::Curl),
        },
    ],
    sounds: &[
        (BREATH + 0.2, Cue::Charge),
        (SQUEAK + 0.1, Cue::Squeak),
        (LAUGHTER, Cue::Giggle),
        (LAUGHTER + 0.6, Cue::Giggle),
        (SECOND_BREATH - 0.1, Cue::Swell),
        (ROAR, Cue::Roar),
        (ROAR + 0.05, Cue::Thunder),
        (ROAR + 0.75, Cue::Thud),
        (CROWNED, Cue::Ding),
        (FINALE, Cue::Flourish),
        (9.0, Cue::Squeak),
    ],
    stills: [(0.0, SQUEAK + 0.3), (LAUGHTER - 0.2, 4.2), (ROAR - 0.2, ROAR + 0.55), (CROWNED, 9.0)],
    finale: FINALE,
    late_art: &[Art::Leaf, Art::Note, Art::RoaringMouth],
    sky: |_| [0x7A3F86, 0xB04C80, 0xE0666A, 0xF58E5A, 0xFBB562, 0xFFD884].map(hex),
    draw,
};

const LANDMARKS: [(Art, f32, f32); 4] =
    [(Art::Acacia, 178.0, 1.05), (Art::Acacia, -330.0, -1.15), (Art::Acacia, 300.0, -0.7), (Art::Acacia, 420.0, 1.1)];
const CORONATION: Spray = Spray { count: 14, reach: vec2(80.0, 70.0), seconds: 0.9, ..effects::CONFETTI };

fn draw(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    // The sun ducks behind the hills at the roar, and comes up again when it is safe.
    let ducked = ease::out(stage.through(ROAR, 0.25)) - ease::smooth(stage.through(CROWNED, 0.8));
    let sun = vec2(84.0, -176.0 + 68.0 * ducked);
    backdrop::sun(canvas, sun, 74.0, 3, stage.breeze);
    canvas.sprite(Art::SunSmile, Place::at(sun).scaled(0.82));
    effects::draw_clouds(canvas, stage, hex(0xFFC9A4));
    stage.draw_land(canvas, [hex(0xC9726C), hex(0xE3AC62), hex(0xF4D68C)], &LANDMARKS);
    Look::of(Season::Summer).strewn(stage.ground(), 52.0, 4).for_each(|litter| litter.draw(canvas));
    canvas.sprite(Art::SunflowerStand, Place::at(vec2(-276.0, 70.0)).scaled(0.85));
    canvas.sprite(Art::SunflowerTall, vec2(258.0, 30.0));
    canvas.sprite(Art::RoaringRock, ROCK);

    for role in stage.roles_at(..) {
        match role {
            BOSS => stage.draw_animal(canvas, role),
            TORTOISE => draw_tortoise(canvas, stage),
            _ => {
                stage.draw_shadow(canvas, role);
                stage.draw_animal(canvas, role);
            }
        }
    }
    draw_crown(canvas, stage);
    draw_squeak(canvas, stage);
    draw_roar(canvas, stage);
    canvas.faded(1.0 - stage.through(ROAR, 0.1), |canvas| draw_laughter(canvas, stage));
    CORONATION.draw(canvas, stage.on_top(TORTOISE).translation, stage.time - CROWNED);
    effects::draw_notes(canvas, stage, &[BOSS, 2, 3], FINALE);
}

/// Returns how hard the tortoise is roaring, from 0 to 1.
fn roaring(stage: &Stage<'_>) -> f32 {
    stage.through(ROAR, 0.08) - stage.through(ROAR + ROAR_SECONDS - 0.15, 0.15)
}

fn mouth_of(stage: &Stage<'_>, role: usize) -> Vec2 {
    stage.on_bone(role, "head").transform_point2(stage.member(role).puppet.rig().marks.mouth)
}

/// Draws the tortoise, who swells as he fills his lungs.
fn draw_tortoise(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let filled = ease::smooth(stage.through(SECOND_BREATH, ROAR - SECOND_BREATH)) - stage.through(ROAR, ROAR_SECONDS);
    stage.draw_shadow(canvas, TORTOISE);
    canvas.within(effects::grown_about(stage.member(TORTOISE).feet(stage.time), 1.0 + 0.3 * filled), |canvas| {
        stage.draw_animal(canvas, TORTOISE);
        if roaring(stage) > 0.0 {
            canvas.sprite(Art::RoaringMouth, Place::at(mouth_of(stage, TORTOISE)).scaled(roaring(stage)));
        }
    });
}

/// Draws the crown, which the roar blows off the lion and onto the tortoise.
fn draw_crown(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let (from, to, flown) = (stage.on_top(BOSS), stage.on_top(TORTOISE), stage.through(ROAR, CROWNED - ROAR));
    let matrix2 = Affine2::from_angle(-2.0 * TAU * flown).matrix2 * (from.matrix2 * (1.0 - flown) + to.matrix2 * flown);
    let translation = effects::tossed(from.translation, to.translation, 150.0, flown);
    stage::draw_crown(canvas, Affine2 { matrix2, translation });
}

/// Draws all that comes of the lion's roar: one small puff, with a very small note in it.
fn draw_squeak(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let life = stage.through(SQUEAK + 0.1, 1.1);
    let place = Place::at(vec2(16.0, -166.0) + vec2(26.0, -10.0) * ease::out(life)).scaled(ease::pop(life * 5.0));
    canvas.faded(if life > 0.0 { 4.0 * (1.0 - life) } else { 0.0 }, |canvas| {
        canvas.sprite(Art::Dust, place.scaled(1.9));
        canvas.tinted(Art::Note, place.scaled(0.65), colour::INK);
    });
}

/// Draws the tortoise's roar: wide waves, and the leaves that they carry off.
fn draw_roar(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let (mouth, age, mut dice) = (mouth_of(stage, TORTOISE), stage.time - ROAR, Dice::new(2));
    for life in (0..6).map(|wave| (age - 0.16 * wave as f32) / 0.62).filter(|life| (0.0..1.0).contains(life)) {
        let wave = arc(mouth, Vec2::splat(26.0 + 290.0 * life), 0.1, 0.33, 20);
        canvas.line(wave, 6.0 + 9.0 * life, colour::PAPER.faded(1.6 * (1.0 - life)));
    }
    for _ in 0..22 {
        let (life, way) = ((age - dice.between(0.0, 0.8)) / 0.7, Vec2::from_angle(dice.between(-0.9, 0.3)));
        if (0.0..1.0).contains(&life) {
            let place = Place::at(mouth + way * (40.0 + 420.0 * life)).turned(life * 14.0);
            canvas.tinted(Art::Leaf, place.scaled(1.3 * ease::hump(life).sqrt()), hex(0x7FA548));
        }
    }
}

fn draw_laughter(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    for role in (2..STORY.roles.len()).filter(|_| stage.time > LAUGHTER) {
        let life = ((stage.time - LAUGHTER) * 1.6 + 0.3 * role as f32).fract();
        let at = stage.on_top(role).translation + vec2(-16.0 - 8.0 * life, -16.0 - 20.0 * life);
        canvas.sprite(Art::Giggle, Place::at(at).scaled(1.2 * ease::hump(life).sqrt()).turned(0.5 * life - 0.3));
    }
}
