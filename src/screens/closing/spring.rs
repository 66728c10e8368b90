//! Spring: the calf, clean at last, floats out of his bath in a bubble. It bursts over the mud, and now it is everybody
//! else who needs the bath.

use super::effects::{self, Spray};
use super::stage::{self, BOSS, Stage};
use super::story::Act::{self, *};
use super::story::Travel::*;
use super::story::{Casting, Role, Story};
use crate::anim::ease;
use crate::content::{Eyes, Move, Season};
use crate::paint::colour::{self, WHITE, hex};
use crate::paint::{Art, Canvas, Colour, Place, arc};
use crate::screens::backdrop;
use crate::sound::Cue;
use glam::{Vec2, Vec3, vec2, vec3};

const BLOWS: f32 = 1.2;
const FLOATS: f32 = 2.7;
const BURSTS: f32 = 4.9;
const SPLAT: f32 = 5.7;
/// When the others leap for the bath, and when they land in it.
const RUSH: f32 = 6.9;
const PLUNGE: f32 = 7.5;
const DUCK_LANDS: f32 = 8.4;

const TUB: Vec2 = vec2(-38.0, 0.0);
const PUDDLE: Vec2 = vec2(24.0, 88.0);
const BUBBLE_RADIUS: f32 = 94.0;
const MUD: Colour = hex(0x8A5A3A);

/// Returns the acts of one who is splashed, and makes for this spot in the bath.
const fn bather(spot: Vec3) -> [(f32, Act); 9] {
    [
        (0.0, Head(Move::Sing)),
        (BLOWS + 0.4, Stand),
        (FLOATS, Body(Move::Startle)),
        (FLOATS + 0.9, Stand),
        (SPLAT, Body(Move::Startle)),
        (SPLAT + 0.6, Show(Eyes::Cross)),
        (RUSH, Go(Leap(75.0), spot, PLUNGE - RUSH)),
        (PLUNGE, Stand),
        (PLUNGE, Body(Move::Rejoice)),
    ]
}

/// The acts of one who is splashed, and finds that it likes mud.
const ONLOOKER: &[(f32, Act)] = &[
    (FLOATS + 0.15, Body(Move::Startle)),
    (FLOATS + 1.0, Body(Move::Beg)),
    (BURSTS, Stand),
    (BURSTS + 0.3, Show(Eyes::Shut)),
    (SPLAT, Body(Move::Startle)),
    (SPLAT + 0.3, Show(Eyes::Wide)),
    (PLUNGE, Dance),
];

pub const STORY: Story = Story {
    roles: &[
        Role {
            casting: Casting::Boss("elephant"),
            scale: 0.64,
            start: vec3(-44.0, -4.0, 38.0),
            acts: &[
                (0.0, Body(Move::Rejoice)),
                (BLOWS - 0.2, Stand),
                (BLOWS - 0.2, Head(Move::Sing)),
                (FLOATS, Stand),
                (FLOATS, Show(Eyes::Wide)),
                (FLOATS, Go(Glide, vec3(-26.0, -4.0, 112.0), 0.8)),
                (FLOATS + 0.8, Show(Eyes::Happy)),
                (FLOATS + 0.8, Body(Move::Flourish)),
                (FLOATS + 0.8, Call),
                (FLOATS + 0.8, Go(Glide, PUDDLE.extend(212.0), 1.3)),
                (BURSTS, Stand),
                (BURSTS, Whole(Move::Skid)),
                (SPLAT - 0.35, Go(Fall, PUDDLE.extend(-4.0), 0.35)),
                (SPLAT + 0.2, Stand),
                (SPLAT + 0.5, ShowOff),
                (PLUNGE + 0.2, Dance),
            ],
        },
        Role {
            casting: Casting::Regular("petal"),
            scale: 0.54,
            start: vec3(-160.0, 22.0, 0.0),
            acts: &bather(vec3(-108.0, -6.0, 30.0)),
        },
        Role {
            casting: Casting::Regular("bubbles"),
            scale: -0.54,
            start: vec3(104.0, 8.0, 0.0),
            acts: &bather(vec3(34.0, -6.0, 30.0)),
        },
        Role {
            casting: Casting::Regular("tulip"),
            scale: 0.48,
            start: vec3(-80.0, 126.0, 0.0),
            acts: &bather(vec3(-44.0, -4.0, 48.0)),
        },
        Role { casting: Casting::Regular("dozy"), scale: 0.5, start: vec3(-152.0, 104.0, 0.0), acts: ONLOOKER },
        Role { casting: Casting::Regular("peggy"), scale: -0.48, start: vec3(154.0, 70.0, 0.0), acts: ONLOOKER },
        Role { casting: Casting::Regular("bolt"), scale: -0.42, start: vec3(142.0, 128.0, 0.0), acts: ONLOOKER },
    ],
    sounds: &[
        (0.3, Cue::Splash),
        (BLOWS + 0.2, Cue::Swell),
        (FLOATS, Cue::Treat),
        (BURSTS, Cue::Pop),
        (SPLAT - 0.45, Cue::Plummet),
        (SPLAT, Cue::Thud),
        (SPLAT, Cue::Splash),
        (RUSH, Cue::Hop),
        (PLUNGE, Cue::Splash),
        (PLUNGE + 0.1, Cue::Flourish),
        (DUCK_LANDS, Cue::Squeak),
    ],
    stills: [(0.0, 1.9), (FLOATS, BURSTS - 0.1), (SPLAT - 0.2, SPLAT + 0.45), (PLUNGE - 0.1, 8.9)],
    finale: PLUNGE,
    late_art: &[Art::Splat, Art::Dot, Art::Butterfly, Art::Note],
    sky: |_| [0x5FA8DC, 0x7DBFE6, 0xA5D6EC, 0xD5E3F0, 0xFAD9DF, 0xFFE3B8].map(hex),
    draw,
};

const LANDMARKS: [(Art, f32, f32); 6] = [
    (Art::Windmill, 320.0, 1.0),
    (Art::KeepersHut, -310.0, 0.9),
    (Art::BlossomTree, -168.0, 1.1),
    (Art::BlossomTree, 232.0, -0.8),
    (Art::BlossomTree, -440.0, 0.9),
    (Art::BlossomTree, 440.0, 1.0),
];
const SUDS: Spray =
    Spray { art: Art::Dot, tints: &[WHITE], count: 16, reach: vec2(140.0, 110.0), scale: 2.0, seconds: 0.8 };
const MUD_DROPS: Spray =
    Spray { tints: &[MUD, hex(0xA06C45)], count: 26, reach: vec2(420.0, 120.0), scale: 1.6, ..SUDS };

fn draw(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let sun = vec2(118.0, -146.0);
    backdrop::sun(canvas, sun, 52.0, 3, stage.breeze);
    canvas.sprite(Art::SunSmile, Place::at(sun).scaled(0.6));
    effects::draw_clouds(canvas, stage, WHITE);
    stage.draw_land(canvas, [hex(0x86BE9A), hex(0xA3CF82), colour::SPRING], &LANDMARKS);
    backdrop::meadow(canvas, stage.ground(), 50.0, colour::SPRING_TUFT);
    canvas.sprite(Art::TowelsAndSoap, vec2(-250.0, 40.0));
    canvas.sprite(Art::SudsPail, vec2(246.0, 24.0));
    canvas.sprite(Art::MudPuddle, PUDDLE);

    canvas.sprite(Art::TubBehind, TUB);
    stage.roles_at(..TUB.y).into_iter().for_each(|role| draw_animal(canvas, stage, role));
    canvas.sprite(Art::TubInFront, TUB);
    for role in stage.roles_at(TUB.y..) {
        stage.draw_shadow(canvas, role);
        draw_animal(canvas, stage, role);
    }
    draw_duck(canvas, stage);
    draw_bubbles(canvas, stage);
    draw_butterfly(canvas, stage);
    MUD_DROPS.draw(canvas, PUDDLE, stage.time - SPLAT);
    SUDS.draw(canvas, TUB - Vec2::Y * 66.0, stage.time - PLUNGE);
    effects::draw_notes(canvas, stage, &[4, 5], PLUNGE);
    effects::draw_weather(canvas, stage, Season::Spring);
}

/// Draws an animal, with the mud that it has on it until it is in the bath.
fn draw_animal(canvas: &mut Canvas<'_>, stage: &Stage<'_>, role: usize) {
    stage.draw_animal(canvas, role);
    let (member, lands) = (stage.member(role), SPLAT + if role == BOSS { 0.0 } else { 0.2 });
    let muddy = ease::pop(stage.through(lands, 0.2));
    if stage.time > lands && member.role.spot(stage.time).y > TUB.y {
        let (rig, thickness) = (member.puppet.rig(), if role == BOSS { 1.45 } else { 1.0 });
        let belly = rig.bone("body").map_or(rig.marks.crown, |body| rig.bones[body].pivot);
        canvas.within(stage.on_bone(role, "body"), |canvas| {
            for (offset, size) in [(vec2(-18.0, -2.0), 1.9), (vec2(16.0, 14.0), 1.2)] {
                canvas.tinted(Art::Splat, Place::at(belly + offset).scaled(size * muddy * thickness), MUD);
            }
        });
        canvas.within(stage.on_top(role), |canvas| {
            canvas.tinted(Art::Splat, Place::at(vec2(-14.0, 6.0)).scaled(1.5 * muddy), MUD);
        });
    }
    if role == BOSS {
        stage::draw_crown(canvas, stage.on_top(BOSS));
    }
}

/// Draws the rubber duck, which is bounced out of the bath and onto the calf's back.
fn draw_duck(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let (afloat, flown) = (TUB + vec2(74.0, -70.0), stage.through(PLUNGE, DUCK_LANDS - PLUNGE));
    let perch = stage.on_bone(BOSS, "body").transform_point2(vec2(48.0, 122.0));
    let rocking = 0.12 * (stage.breeze * 4.0).sin() - flown * std::f32::consts::TAU;
    canvas.sprite(Art::Duck, Place::at(effects::tossed(afloat, perch, 170.0, flown)).turned(rocking));
}

/// Returns the middle of a bubble that holds all of the calf, and his crown.
fn bubble_round(stage: &Stage<'_>, time: f32) -> Vec2 {
    stage.member(BOSS).middle(time) + vec2(4.0, -12.0)
}

/// Draws the little bubbles that rise from the bath, and the great one that the calf blows round himself.
fn draw_bubbles(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    for bubble in (0..9).map(|bubble| bubble as f32) {
        let risen = (stage.breeze * 0.22 + bubble * 0.37).fract();
        let at = TUB + vec2(bubble * 22.0 - 88.0 + 9.0 * (risen * 9.0 + bubble).sin(), -74.0 - 170.0 * risen);
        canvas.sprite(Art::Bubble, Place::at(at).scaled((0.6 + 0.2 * (bubble % 4.0)) * ease::hump(risen).sqrt()));
    }
    let (calf, blown) = (bubble_round(stage, stage.time.min(BURSTS)), stage.through(BLOWS, FLOATS - BLOWS));
    effects::draw_starburst(canvas, calf, 1.5 * BUBBLE_RADIUS, stage.through(BURSTS, 0.35), WHITE);
    if blown > 0.0 && stage.time < BURSTS {
        let (radius, wobble) = (BUBBLE_RADIUS * blown, 1.0 + 0.035 * (stage.breeze * 7.0).sin());
        let centre = (stage.trunk_tip() - Vec2::Y * radius).lerp(calf, ease::smooth(2.5 * blown - 1.5));
        canvas.within(Place::at(centre).stretched(wobble, 1.0 / wobble), |canvas| {
            canvas.disc(Vec2::ZERO, radius, hex(0xE6F7FF).faded(0.26));
            canvas.ring(Vec2::ZERO, radius, 6.0, hex(0x6FBFDD).faded(0.8));
            canvas.ring(Vec2::ZERO, radius - 0.5, 2.6, WHITE);
            for (from, to, tint) in [(0.8, 0.92, WHITE), (0.28, 0.42, hex(0xFFB9DC)), (0.44, 0.5, hex(0xFFF0A0))] {
                canvas.line(arc(Vec2::ZERO, Vec2::splat(0.87 * radius), from, to, 10), 0.06 * radius, tint.faded(0.9));
            }
        });
    }
}

/// Draws the butterfly that settles on the bubble, and makes off when it bursts.
fn draw_butterfly(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let perch = bubble_round(stage, BURSTS) + Vec2::from_angle(-0.6) * (BUBBLE_RADIUS + 6.0);
    let away = (1.0 - ease::out(stage.through(FLOATS, BURSTS - FLOATS))).max(stage.through(BURSTS, 1.6));
    if away < 1.0 {
        let at = perch.lerp(vec2(stage.view.max.x + 30.0, -270.0), away) + Vec2::Y * 12.0 * (away * 16.0).sin();
        let wings = 0.75 + 0.25 * (stage.breeze * 17.0).cos();
        canvas.tinted(Art::Butterfly, Place::at(at).scaled(1.7).stretched(wings, 1.0).turned(0.5), hex(0xFFA040));
    }
}
