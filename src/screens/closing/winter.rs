//! Winter: the emperor slips in the middle of his procession, and bowls over his whole court. They come down on top of
//! him one by one, the tortoise in his own time, and he lets everybody think that he meant it.

use super::effects::{self, Spray};
use super::stage::{self, BOSS, HORIZON, Stage};
use super::story::Act::{self, *};
use super::story::Travel::*;
use super::story::{Casting, Role, Story};
use crate::anim::ease;
use crate::content::{Eyes, Move, Season};
use crate::geometry::Rect;
use crate::paint::colour::{self, WHITE, hex};
use crate::paint::{Art, Canvas, Place, arc};
use crate::screens::backdrop;
use crate::sound::Cue;
use glam::{Affine2, Vec2, Vec3, vec2, vec3};

const SLIPS: f32 = 1.6;
const SLIDES: f32 = 1.9;
const GETS_UP: f32 = 3.0;
/// When the elephant, the lion, the monkey and the tortoise land.
const LANDINGS: [f32; 4] = [4.2, 4.7, 5.2, 7.0];
const FINALE: f32 = 7.2;

/// The tower's foot, and the roles in it from the bottom up.
const TOWER: Vec2 = vec2(56.0, 92.0);
const IN_TOWER: std::ops::Range<usize> = 0..5;
const RINK: Vec2 = vec2(0.0, 74.0);
/// Where each firework bursts, and how long after the finale begins.
const FIREWORKS: [(Vec2, f32); 6] = [
    (vec2(-84.0, -256.0), 0.0),
    (vec2(136.0, -190.0), 0.4),
    (vec2(-132.0, -246.0), 0.8),
    (vec2(124.0, -256.0), 1.2),
    (vec2(-70.0, -230.0), 1.6),
    (vec2(136.0, -170.0), 2.0),
];

/// Returns the acts of one who is bowled up to `peak` at `hit`, and lands at `lands` so far across the tower and up it.
const fn skittle(hit: f32, peak: Vec2, lands: f32, across: f32, up: f32) -> [(f32, Act); 9] {
    let spot = Vec3::new(TOWER.x + across, TOWER.y, up);
    [
        (SLIPS, Body(Move::Startle)),
        (hit, Whole(Move::Skid)),
        (hit, Call),
        (hit, Go(Soar, Vec3::new(peak.x, spot.y, peak.y), lands - hit - 0.6)),
        (lands - 0.6, Go(Fall, spot, 0.6)),
        (lands, Stand),
        (lands, Show(Eyes::Wide)),
        (FINALE, Show(Eyes::Happy)),
        (FINALE, Head(Move::Sing)),
    ]
}

/// The acts of a penguin of the guard, who cannot bear to look.
const GUARD: &[(f32, Act)] = &[
    (0.0, Body(Move::Flourish)),
    (SLIPS, Body(Move::Startle)),
    (LANDINGS[0] - 0.5, Show(Eyes::Shut)),
    (LANDINGS[2] + 0.3, Stand),
    (LANDINGS[2] + 0.3, Body(Move::Beg)),
    (FINALE, Dance),
];

pub const STORY: Story = Story {
    roles: &[
        Role {
            casting: Casting::Boss("penguin"),
            scale: 0.64,
            start: vec3(-136.0, 10.0, 0.0),
            acts: &[
                (0.0, Show(Eyes::Shut)),
                (0.0, Go(Walk, vec3(-116.0, 66.0, 0.0), SLIPS)),
                (SLIPS, Show(Eyes::Wide)),
                (SLIPS, Call),
                (SLIPS, Go(Leap(30.0), vec3(-104.0, 80.0, 0.0), SLIDES - SLIPS)),
                (SLIDES, Whole(Move::Skid)),
                (SLIDES, Go(Coast, vec3(146.0, 92.0, 0.0), GETS_UP - SLIDES)),
                (GETS_UP, Stand),
                (GETS_UP, Face(-1.0)),
                (GETS_UP + 0.1, Show(Eyes::Shut)),
                (GETS_UP + 0.1, Go(Walk, TOWER.extend(0.0), 0.9)),
                (LANDINGS[0] - 0.2, Show(Eyes::Wide)),
                (LANDINGS[0], Body(Move::Shimmy)),
                (LANDINGS[2] + 0.5, Show(Eyes::Cross)),
                (FINALE, Show(Eyes::Happy)),
                (FINALE, Body(Move::Flourish)),
            ],
        },
        Role {
            casting: Casting::Regular("bobble"),
            scale: -0.52,
            start: vec3(148.0, 72.0, 0.0),
            acts: &skittle(2.3, vec2(138.0, 250.0), LANDINGS[0], -16.0, 104.0),
        },
        Role {
            casting: Casting::Regular("thora"),
            scale: -0.4,
            start: vec3(76.0, 88.0, 0.0),
            acts: &skittle(2.16, vec2(46.0, 300.0), LANDINGS[1], -30.0, 184.0),
        },
        Role {
            casting: Casting::Regular("topper"),
            scale: -0.38,
            start: vec3(20.0, 66.0, 0.0),
            acts: &skittle(2.04, vec2(-40.0, 316.0), LANDINGS[2], -40.0, 246.0),
        },
        Role {
            casting: Casting::Regular("wick"),
            scale: -0.34,
            start: vec3(-34.0, 90.0, 0.0),
            acts: &[
                (SLIDES + 0.05, Whole(Move::Leap)),
                (SLIDES + 0.05, Go(Soar, vec3(-140.0, TOWER.y, 330.0), 2.2)),
                (4.2, Face(1.0)),
                (4.2, Whole(Move::Run)),
                (4.2, Go(Glide, vec3(TOWER.x - 44.0, TOWER.y, 304.0), LANDINGS[3] - 4.2)),
                (LANDINGS[3], Stand),
                (LANDINGS[3], Show(Eyes::Happy)),
            ],
        },
        Role { casting: Casting::Regular("twirl"), scale: 0.44, start: vec3(-156.0, 130.0, 0.0), acts: GUARD },
        Role { casting: Casting::Regular("glimmer"), scale: -0.44, start: vec3(160.0, 132.0, 0.0), acts: GUARD },
    ],
    sounds: &[
        (0.1, Cue::QuotaMet),
        (SLIPS, Cue::Mixed),
        (SLIDES + 0.05, Cue::BallOnBall { strength: 0.7 }),
        (2.04, Cue::BallOnBall { strength: 0.8 }),
        (2.16, Cue::BallOnBall { strength: 0.9 }),
        (2.3, Cue::Strike { strength: 1.0 }),
        (LANDINGS[0] - 0.5, Cue::Plummet),
        (LANDINGS[0], Cue::Thud),
        (LANDINGS[1], Cue::BossHit { step: 0 }),
        (LANDINGS[2], Cue::BossHit { step: 2 }),
        (5.7, Cue::Creak),
        (6.4, Cue::Creak),
        (LANDINGS[3], Cue::Ding),
        (FINALE, Cue::BossCaught),
        (FINALE + FIREWORKS[2].1, Cue::Pop),
        (FINALE + FIREWORKS[3].1, Cue::Pop),
        (FINALE + FIREWORKS[4].1, Cue::Pop),
        (FINALE + FIREWORKS[5].1, Cue::Pop),
    ],
    stills: [(0.0, 1.2), (SLIDES - 0.2, 2.6), (LANDINGS[0] - 0.1, 5.8), (LANDINGS[3] - 0.1, 8.4)],
    finale: FINALE,
    late_art: &[Art::Note, Art::Lamplight],
    sky: |_| [0x1A1F52, 0x232C68, 0x2C3F80, 0x345C98, 0x4688AC, 0x74BCC0].map(hex),
    draw,
};

const LANDMARKS: [(Art, f32, f32); 7] = [
    (Art::IcePalace, -104.0, 0.98),
    (Art::Fir, 140.0, 0.9),
    (Art::Fir, 186.0, 1.2),
    (Art::Fir, 262.0, 0.8),
    (Art::Fir, 380.0, 1.1),
    (Art::Fir, -290.0, 1.1),
    (Art::Fir, -370.0, 0.85),
];
const SNOW: Spray =
    Spray { art: Art::Dust, tints: &[WHITE], count: 9, reach: vec2(74.0, 22.0), scale: 1.3, seconds: 0.5 };

fn draw(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    backdrop::stars(canvas, Rect { max: vec2(stage.view.max.x, HORIZON - 40.0), ..stage.view }, stage.breeze);
    draw_aurora(canvas, stage);
    for (&(at, delay), &tint) in FIREWORKS.iter().zip(colour::FESTIVE.iter().cycle()) {
        let life = stage.through(FINALE + delay, 1.1);
        effects::draw_starburst(canvas, at, 58.0, life, tint);
        effects::draw_starburst(canvas, at, 28.0, life, colour::PAPER);
    }
    stage.draw_land(canvas, [hex(0x7F9CD0), hex(0xBDD0EE), hex(0xE4EEFA)], &LANDMARKS);
    draw_rink(canvas, stage);

    for role in stage.roles_at(..) {
        stage.draw_shadow(canvas, role);
    }
    canvas.within(sway(stage), |canvas| {
        // Until the tower is built, the nearer of its animals are in front.
        for role in stage.roles_at(..).into_iter().filter(|role| IN_TOWER.contains(role)) {
            stage.draw_animal(canvas, role);
        }
        stage::draw_crown(canvas, stage.on_top(BOSS));
        let top = stage.member(IN_TOWER.end - 1).feet(stage.time) - vec2(4.0, 52.0);
        if stage.time > FINALE {
            let grown = ease::pop(stage.through(FINALE, 0.3));
            canvas.glow(top, 44.0 * grown, 0.7);
            canvas.sprite(Art::Star, Place::at(top).scaled(1.4 * grown));
        }
    });
    (IN_TOWER.end..STORY.roles.len()).for_each(|role| stage.draw_animal(canvas, role));
    SNOW.draw(canvas, stage.member(BOSS).feet(SLIDES), stage.time - SLIDES);
    SNOW.draw(canvas, TOWER, stage.time - LANDINGS[0]);
    effects::draw_notes(canvas, stage, &[5, 6], FINALE);
    effects::draw_weather(canvas, stage, Season::Winter);
}

/// Returns the transform of the tower, which gives at each landing and totters until the tortoise balances it.
fn sway(stage: &Stage<'_>) -> Affine2 {
    let give: f32 = LANDINGS[..3].iter().map(|&lands| 0.07 * ease::hump(stage.through(lands, 0.25))).sum();
    let tottering = stage.through(LANDINGS[1], 0.8) - 0.8 * stage.through(LANDINGS[3] - 0.4, 0.5);
    let lean = 0.075 * tottering * ((stage.time - LANDINGS[1]) * 4.2).sin();
    Affine2::from(Place::at(TOWER).turned(lean).stretched(1.0 + give, 1.0 - give)) * Affine2::from_translation(-TOWER)
}

/// Draws two curtains of northern lights, each of three ribbons that add up to a bright hem.
fn draw_aurora(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    const PIECES: usize = 36;
    for (level, phase, light) in [(-215.0, 0.1, hex(0x04200A)), (-300.0, 0.55, hex(0x180A1C))] {
        let hem = backdrop::swell(level, 24.0, 430.0, phase + 0.02 * stage.breeze);
        for depth in [64.0, 36.0, 14.0] {
            let across = (0..=PIECES).map(|piece| stage.view.grown(30.0).at(piece as f32 / PIECES as f32, 0.0).x);
            canvas.line(across.map(|x| vec2(x, hem(x) - depth / 2.0)), depth, light.shining(0.0));
        }
    }
}

/// Draws the rink, and the streak that the emperor leaves on it.
fn draw_rink(canvas: &mut Canvas<'_>, stage: &Stage<'_>) {
    let radii = vec2(250.0, 80.0);
    // Only a rim of each of the lower two sheets shows.
    canvas.line(arc(RINK + Vec2::Y * 3.0, radii + 2.0, 0.0, 1.0, 96), 16.0, WHITE);
    canvas.line(arc(RINK, radii - 6.0, 0.0, 1.0, 96), 12.0, hex(0x93CBE8));
    canvas.ellipse(RINK + Vec2::Y * 4.0, radii - 5.0, hex(0xB2DFF2));
    canvas.ellipse(RINK + Vec2::Y * 4.0, radii * 0.66, hex(0xC4E8F6));
    for (from, to) in [(0.54, 0.64), (0.9, 0.99), (0.08, 0.15), (0.38, 0.45)] {
        canvas.line(arc(RINK, radii * 0.8, from, to, 10), 2.5, WHITE.faded(0.8));
    }
    let slid = [SLIDES, stage.time.clamp(SLIDES, GETS_UP)].map(|time| stage.member(BOSS).feet(time));
    canvas.line(slid, 9.0, WHITE.faded(0.55));
    for (art, at, scale) in [
        (Art::IceCrystals, vec2(-190.0, 6.0), 0.8),
        (Art::IceCrystals, vec2(196.0, 12.0), 0.9),
        (Art::Snowman, vec2(-310.0, 70.0), 1.4),
        (Art::Drift, vec2(310.0, 30.0), 1.2),
        (Art::Drift, vec2(-120.0, 190.0), 1.2),
        (Art::Drift, vec2(140.0, 180.0), 1.0),
    ] {
        canvas.sprite(art, Place::at(at).scaled(scale));
    }
}
