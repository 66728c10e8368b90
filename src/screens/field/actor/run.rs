//! The way from where an animal stood to the gate, and how far along it the animal is at each instant.
//!
//! The way is worked out from the view whenever it is wanted, so a screen that turns in mid-run loses nobody. Lengths
//! along it are points on a phone.

use crate::anim::ease;
use crate::geometry::path;
use crate::screens::field::view::View;
use glam::{Vec2, vec2};

const BENDS: usize = 10;
/// How far the way goes on past the threshold, which on most screens is out of sight, and how much of that is a fade.
const RUN_OUT: f32 = 112.0;
const FADE_OUT: f32 = 26.0;
/// An animal's speed in points a second is the first of these, plus the second for each point that it has to go.
const SPEED: (f32, f32) = (290.0, 0.52);
const SPEEDING_UP_SECONDS: f32 = 0.2;
/// The way to the gate is cut into this many lengths, each of which is run or leapt.
const LENGTHS: u32 = u64::BITS;

/// The way home of one animal, on screen.
pub struct Run {
    /// The curve to the threshold, and then the end of the run-out.
    points: [Vec2; BENDS + 2],
    /// The distance on screen to each of those points.
    reached: [f32; BENDS + 2],
    size: f32,
}

/// Where an animal is on its way home, at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// The point of the ground under it, and the way that it is going, on screen.
    pub ground: Vec2,
    pub heading: Vec2,
    /// Its height above the ground, and how far it is past the threshold, in points on a phone.
    pub height: f32,
    pub beyond: f32,
    pub opacity: f32,
}

impl Stride {
    pub fn is_under_the_arch(&self) -> bool {
        (-12.0..=0.0).contains(&self.beyond)
    }
}

impl Run {
    /// Lays the way from a point on screen. `lane` is from -1 to 1 across the gateway, so that a herd runs abreast.
    pub fn new(from: Vec2, lane: f32, view: View) -> Self {
        let (size, threshold) = (view.size(), view.gate() + Vec2::X * lane * 9.0 * view.size());
        // Everybody swings round to meet the gate head on, and so never runs through the fence.
        let room = (threshold.y - from.y) / size;
        let bend = threshold + vec2(lane * 0.14 * room, -(0.4 * room).max(78.0)) * size;
        let points: [Vec2; BENDS + 2] = std::array::from_fn(|index| {
            let share = index as f32 / BENDS as f32;
            match index <= BENDS {
                true => from.lerp(bend, share).lerp(bend.lerp(threshold, share), share),
                false => threshold + Vec2::Y * RUN_OUT * size,
            }
        });
        let mut reached = [0.0; BENDS + 2];
        (1..reached.len())
            .for_each(|index| reached[index] = reached[index - 1] + points[index - 1].distance(points[index]));
        Self { points, reached, size }
    }

    /// Returns its speed, in points on a phone a second.
    pub fn speed(&self) -> f32 {
        SPEED.0 + SPEED.1 * self.length()
    }

    /// Returns how far it has gone this long after setting off.
    pub fn gone(&self, seconds: f32) -> f32 {
        let speeding_up = seconds.clamp(0.0, SPEEDING_UP_SECONDS);
        self.speed() * (seconds.max(0.0) - speeding_up + speeding_up * speeding_up / (2.0 * SPEEDING_UP_SECONDS))
    }

    /// Returns the distance to the threshold.
    pub fn length(&self) -> f32 {
        self.reached[BENDS] / self.size
    }

    pub fn point_at(&self, gone: f32) -> Vec2 {
        let passed = self.reached[1..=BENDS].iter().filter(|&&reached| reached < gone * self.size).count();
        path::point_at(&self.points[passed..passed + 2], gone * self.size - self.reached[passed])
    }

    /// Returns a bit for each length of the way that must be leapt: those that are in the way, and their neighbours.
    pub fn leaps(&self, is_in_the_way: impl Fn(Vec2) -> bool) -> u64 {
        let middle = |length: u32| self.point_at((length as f32 + 0.5) / LENGTHS as f32 * self.length());
        let blocked = (0..LENGTHS).filter(|&length| is_in_the_way(middle(length))).fold(0, |all, it| all | 1u64 << it);
        blocked | blocked << 1 | blocked >> 1 | blocked << 2 | blocked >> 2
    }

    /// Returns where the leap that is under way at this distance begins and ends, if one is.
    pub fn leap_at(&self, gone: f32, leaps: u64) -> Option<(f32, f32)> {
        let length = (gone / self.length() * LENGTHS as f32) as u32;
        let ahead = leaps.checked_shr(length)?.trailing_ones();
        let behind = (leaps << (LENGTHS - 1 - length)).leading_ones();
        let distance = |lengths: u32| lengths as f32 / LENGTHS as f32 * self.length();
        (ahead > 0).then(|| (distance(length + 1 - behind), distance(length + ahead)))
    }

    pub fn stride(&self, gone: f32, leaps: u64) -> Stride {
        let arc =
            |(from, to): (f32, f32)| (0.4 * (to - from)).clamp(20.0, 56.0) * ease::hump((gone - from) / (to - from));
        let (ground, beyond) = (self.point_at(gone), gone - self.length());
        Stride {
            ground,
            heading: (self.point_at(gone + 8.0) - ground).normalize_or(Vec2::Y),
            height: self.leap_at(gone, leaps).map_or(0.0, arc),
            beyond,
            opacity: ((RUN_OUT - beyond) / FADE_OUT).clamp(0.0, 1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::input::Viewport;
    use crate::lasso::ROAM;
    use crate::ui::Layout;

    #[test]
    fn from_anywhere_on_any_screen_the_way_is_quick_and_goes_out_between_the_towers() {
        let mut dice = Dice::new(5);
        for _ in 0..300 {
            let size = dice.within(Vec2::splat(280.0), Vec2::splat(1400.0));
            let layout = Layout::of(&Viewport { size, ..Viewport::default() });
            let view = if dice.pick(3) == 0 { View::for_two(&layout) } else { View::of(&layout, dice.pick(2) == 0) };
            let from = view.to_screen(dice.within(ROAM.min, ROAM.max)) + Vec2::Y * 28.0 * view.size();
            let run = Run::new(from, dice.between(-1.0, 1.0), view);
            assert!(run.point_at(0.0).distance(from) < 0.01);
            assert!(run.gone(1.25) > run.length() && run.gone(0.2) < run.length(), "{} points", run.length());
            for at in (0..60).map(|step| run.point_at(step as f32 * 14.0) - view.gate()).map(|at| at / view.size()) {
                assert!(at.y < -14.0 || at.x.abs() < 25.0, "through the fence at {at} from {from} on {size}");
            }
        }
    }
}
