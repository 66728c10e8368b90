//! The evening behind the results: sky, hills, bunting and confetti.

use crate::campaign::GameId;
use crate::dice::Dice;
use crate::geometry::Rect;
use crate::paint::colour::hex;
use crate::paint::{Art, Canvas, Colour, Place, colour};
use crate::screens::backdrop::{self, Look};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const NIGHT: [Colour; 6] = [hex(0x1B1A40), hex(0x232455), hex(0x2C3066), hex(0x373A78), hex(0x474588), hex(0x5C5094)];

/// Draws the sky and the land, at sunset or, after pool, at night.
/// `path` is the height of the path that the animals dance along.
pub fn draw_land(
    canvas: &mut Canvas<'_>,
    screen: Rect,
    game_id: &GameId,
    path: f32,
    rays_from: Option<Vec2>,
    time: f32,
) {
    let (is_night, [dusk @ .., _]) = (matches!(game_id, GameId::Pool(_)), colour::SUNSET);
    let bands = if is_night { NIGHT } else { [hex(0x3C3274), dusk[0], dusk[1], dusk[2], dusk[3], dusk[4]] };
    backdrop::sky(canvas, screen, path - 70.0, &bands, time);
    if let Some(centre) = rays_from {
        for ray in 0..12 {
            // A ray that points down ends once it is behind the hills.
            let edge = |offset: f32| {
                let way = Vec2::from_angle((ray as f32 + offset) / 12.0 * TAU + time * 0.05);
                centre + way * ((path - 60.0 - centre.y).max(60.0) / way.y.max(0.001)).min(1500.0)
            };
            canvas.fill([centre, edge(0.0), edge(0.47)], colour::GLOW.faded(0.055));
        }
    }
    let light = vec2((screen.max.x - 90.0).max(screen.at(0.77, 0.0).x), path - 86.0);
    if is_night {
        backdrop::stars(canvas, Rect { max: vec2(screen.max.x, path - 110.0), ..screen }, time);
        canvas.sprite(Art::Moon, Place::at(light + vec2(50.0, -50.0)).scaled(1.4));
    } else {
        backdrop::sun(canvas, light, 42.0, 2, time);
    }
    let (ridge, near) = (backdrop::swell(path - 80.0, 5.0, 520.0, 0.5), backdrop::swell(path - 55.0, 5.0, 640.0, 0.45));
    canvas.hill_behind(screen, backdrop::swell(path - 103.0, 16.0, 420.0, 0.68), ridge, hex(0xA86C92));
    // The further ground is in the evening's shade.
    let look = Look::of(game_id.season());
    let shaded = |share: f32| look.ground.mixed(look.accent, share).mixed(colour::DUSK, share * 0.3);
    canvas.hill_behind(screen, ridge, near, shaded(0.36));
    for (kind, (across, scale)) in [(0.05, 0.7), (0.17, 0.52), (0.6, 0.45), (0.96, 0.62)].into_iter().enumerate() {
        let x = screen.at(across, 0.0).x;
        look.tree(canvas, Place::at(vec2(x, ridge(x) + 12.0)).scaled(scale), kind);
    }
    canvas.hill(screen, near, shaded(0.12));
    let middle = backdrop::swell(path - 3.0, 6.0, 800.0, 0.1);
    let across = (0..=32).map(|step| screen.grown(20.0).at(step as f32 / 32.0, 0.0).x);
    canvas.line(across.map(|x| vec2(x, middle(x))), 46.0, look.path[2].mixed(colour::PAPER, 0.3));
    look.strewn(Rect { min: vec2(screen.min.x, path + 40.0), ..screen }, 52.0, 5).for_each(|piece| piece.draw(canvas));
    if is_night {
        canvas.wash(colour::VEIL.faded(0.38));
    }
}

pub fn draw_bunting(canvas: &mut Canvas<'_>, screen: Rect, top: f32, time: f32) {
    const FLAGS_PER_SWAG: usize = 7;
    let swags = (screen.width() / 205.0).round().max(1.0);
    let along = |swag: f32| {
        vec2(screen.width() * swag / swags, top + 4.0 * 24.0 * swag.rem_euclid(1.0) * (1.0 - swag.rem_euclid(1.0)))
    };
    for flag in 0..swags as usize * FLAGS_PER_SWAG {
        let swag = (flag as f32 + 0.5) / FLAGS_PER_SWAG as f32;
        let slope = (along(swag + 0.01) - along(swag - 0.01)).to_angle();
        let place = Place::at(along(swag)).turned(slope).stretched(1.0, 1.0 + 0.08 * (time * 3.0 + flag as f32).sin());
        canvas.tinted(Art::Pennant, place, colour::FESTIVE[flag % colour::FESTIVE.len()]);
    }
    canvas.line((0..=swags as usize * 16).map(|step| along(step as f32 / 16.0)), 1.5, colour::PAPER);
}

pub fn draw_confetti(canvas: &mut Canvas<'_>, area: Rect, time: f32) {
    let mut dice = Dice::new(21);
    for piece in 0..(area.width() / 8.0) as usize {
        let (start, speed, phase) = (dice.within(area.min, area.max), dice.between(34.0, 70.0), dice.between(0.0, TAU));
        let fallen = (start.y + time * speed).rem_euclid(area.height());
        let size = ((area.height() - fallen) / 30.0).min(dice.between(0.8, 1.2));
        let at = vec2(start.x + 9.0 * (time * 1.7 + phase).sin(), area.min.y + fallen);
        let place =
            Place::at(at).turned(phase + time * speed / 30.0).stretched(size, size * (time * 4.0 + phase).cos());
        canvas.within(place, |canvas| {
            canvas.fill(Rect::new(-3.5, -2.2, 7.0, 4.4).corners(), colour::FESTIVE[piece % colour::FESTIVE.len()]);
        });
    }
}
