//! Draws the gate, in points on a phone from the middle of its threshold.

use super::Gate;
use crate::anim::ease;
use crate::paint::{Art, Canvas, Place, colour};
use crate::screens::field::Moment;
use crate::screens::field::scenery::Sunlight;
use glam::{Affine2, Vec2, vec2};

/// How far to each side the leaves' hinges and the towers' middles are.
const HINGE: f32 = 42.0;
pub const TOWER: f32 = 53.0;
/// How far an open leaf has swung, in radians. It goes past square, to lie back by its tower.
const WIDE_OPEN: f32 = 2.15;
/// The seconds for which the arch nods as an animal goes under it, and for which the leaves rebound from a stop.
pub const NOD_SECONDS: f32 = 0.16;
const REBOUND_SECONDS: f32 = 0.22;
/// The pennants on each string, which runs from under a tower's roof down to the fence.
const PENNANTS: usize = 5;
const STRING: [Vec2; 2] = [vec2(64.0, -56.0), vec2(132.0, -24.0)];

impl Gate {
    /// Draws what it casts on the ground: the rays of a grand haul.
    pub fn draw_ground(&self, canvas: &mut Canvas<'_>, moment: Moment) {
        canvas.within(moment.view.gate_place(), |canvas| {
            self.parties.iter().for_each(|party| party.draw_rays(canvas, moment));
        });
    }

    /// Draws the gate itself, and what it throws in the air. `breath` is how much of a held breath has gone.
    pub fn draw(&self, canvas: &mut Canvas<'_>, sunlight: Sunlight, breath: Option<f32>, moment: Moment) {
        let cheer = self.parties.iter().map(|party| party.strength(moment.now)).fold(0.0, f32::max);
        let lamps = if self.is_night { 1.0 } else { sunlight.gold.max(cheer).max(breath.unwrap_or(0.0)) };
        let nod = ease::hump(self.passed.through(NOD_SECONDS, moment)) * (0.02 + 0.04 * cheer);
        let stretch = if moment.is_calm { 1.0 } else { 1.0 + nod - 0.07 * ease::smooth(breath.unwrap_or(0.0)) };
        canvas.within(moment.view.gate_place(), |canvas| {
            canvas.lit(sunlight.on_standing.weakened(0.6), |canvas| {
                canvas.within(Place::at(Vec2::ZERO).stretched(1.0, stretch), |canvas| {
                    canvas.sprite(Art::EntranceArch, Vec2::ZERO);
                    for side in [-1.0, 1.0] {
                        draw_bunting(canvas, side, cheer, moment);
                        self.draw_tower(canvas, side, cheer, lamps, moment);
                    }
                });
                self.draw_leaves(canvas, breath.is_some(), moment);
            });
            self.parties.iter().for_each(|party| party.draw_in_the_air(canvas, moment));
        });
    }

    fn draw_tower(&self, canvas: &mut Canvas<'_>, side: f32, cheer: f32, lamps: f32, moment: Moment) {
        let foot = Vec2::X * side * TOWER;
        let flag = Place::at(foot - Vec2::Y * 90.5).turned(0.12 * flutter(side, cheer, moment));
        let size = if moment.is_calm { 0.85 } else { 0.85 + 0.4 * cheer };
        let tint = if side < 0.0 { colour::GOLD } else { colour::FESTIVE[1] };
        canvas.tinted(Art::EntranceFlag, flag.stretched(side * size, size), tint);
        canvas.sprite(Art::EntranceTower, foot);
        if self.has_snow {
            canvas.sprite(Art::EntranceSnow, foot);
        }
        canvas.faded(lamps, |canvas| {
            for radius in [16.0, 12.5, 9.0] {
                canvas.disc(foot - Vec2::Y * 38.0, radius, colour::GOLD.faded(0.2));
            }
            canvas.sprite(Art::EntranceWindow, foot);
        });
    }

    /// Draws the leaves, which swing toward the player. They rattle while a grand haul holds its breath.
    fn draw_leaves(&self, canvas: &mut Canvas<'_>, is_rattling: bool, moment: Moment) {
        let rebound = 0.3 * ease::hump(self.stopped.through(REBOUND_SECONDS, moment));
        let rattle = if is_rattling { 0.2 * (1.0 + (moment.now * 45.0).sin()) } else { 0.0 };
        let play = if moment.is_calm { 0.0 } else { rebound + rattle * (1.0 - self.open) };
        let swung = Vec2::from_angle(WIDE_OPEN * ease::smooth(self.open) + play);
        for side in [-1.0, 1.0] {
            let along = vec2(-side * swung.x, 0.3 * swung.y);
            canvas.within(Affine2::from_cols(along, Vec2::Y, Vec2::X * side * HINGE), |canvas| {
                canvas.sprite(Art::EntranceLeaf, Vec2::ZERO);
            });
        }
    }
}

fn draw_bunting(canvas: &mut Canvas<'_>, side: f32, cheer: f32, moment: Moment) {
    let [top, end] = STRING.map(|point| point * vec2(side, 1.0));
    let along = |share: f32| top.lerp(end, share) + Vec2::Y * 7.0 * ease::hump(share);
    canvas.dash(end, end.with_y(-6.0), 3.0, colour::hex(0xA9683F));
    canvas.line((0..=8).map(|step| along(step as f32 / 8.0)), 1.3, colour::hex(0x7F5639));
    for pennant in 0..PENNANTS {
        let share = (pennant as f32 + 0.6) / (PENNANTS as f32 + 0.3);
        let hang = Place::at(along(share)).scaled(0.95).stretched(0.8, 1.0);
        let angle = side * ease::lerp(0.6, 0.2, share) + 0.1 * flutter(side * 2.0 + pennant as f32, cheer, moment);
        let tint = [colour::COMBO, colour::GOLD, colour::FESTIVE[3], colour::FESTIVE[1]][pennant % 4];
        canvas.tinted(Art::EntranceFlag, hang.turned(std::f32::consts::FRAC_PI_2 + angle), tint);
    }
    canvas.disc(end, 2.8, colour::GOLD);
}

/// Returns how far a flag is blown aside: by up to 1 in the breeze, and several times that in a cheer.
fn flutter(phase: f32, cheer: f32, Moment { now, is_calm, .. }: Moment) -> f32 {
    if is_calm { 0.0 } else { (now * 2.6 + phase).sin() + 3.5 * cheer * (now * 19.0 + phase * 1.3).sin() }
}
