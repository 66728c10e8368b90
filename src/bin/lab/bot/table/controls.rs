//! Working the table's controls with one unsteady finger: move, look, and correct. The screen is upright.

use super::{Finger, REACTION};
use crate::bot::sight::{best, rect};
use glam::{DVec2, Vec2, vec2};
use sundown_roundup::pool::{BALLS, Layout, Stroke, Table, direction, heading};
use sundown_roundup::screens::report::PoolReport;

/// How far the bot expects the aim to turn, in radians per point that the wheel moves.
const WHEEL_FEEL: f32 = 0.0006;
/// An error of aim, in radians, that is not worth another turn of the wheel.
const CLOSE_ENOUGH: f32 = 0.0008;
const MAX_TURNS: usize = 6;
/// How far past the cloth the bot drags, in points, when the aim is at a hedge close by.
const OVERREACH: f32 = 30.0;

pub struct Controls<'a> {
    finger: Finger<'a>,
    /// What was on screen when the bot last looked.
    pub seen: PoolReport,
}

impl<'a> Controls<'a> {
    pub fn new(mut finger: Finger<'a>) -> Result<Self, String> {
        let seen = look(&mut finger)?;
        Ok(Self { finger, seen })
    }

    pub fn layout(&self) -> Layout {
        let (mut layout, cloth) = (Layout([None; BALLS]), rect(self.seen.table));
        for (&ball, &at) in self.seen.numbers.iter().zip(&self.seen.balls) {
            layout.0[ball] = Some(flipped((at - cloth.at(0.0, 1.0)) / cloth.size()).as_dvec2() * Table::green().size());
        }
        layout
    }

    /// Returns the stroke that the sling is set for.
    pub fn stroke(&self) -> Stroke {
        let PoolReport { aim, power, spin, .. } = self.seen;
        Stroke { heading: heading(flipped(aim).as_dvec2()), power: power.into(), tip: spin.as_dvec2() }
    }

    pub fn place(&mut self, spot: DVec2) -> Result<(), String> {
        let share = (spot / Table::green().size()).as_vec2();
        self.drag(&[self.seen.balls[0], rect(self.seen.table).at(share.x, 1.0 - share.y)])
    }

    pub fn set_spin(&mut self, tip: DVec2) -> Result<(), String> {
        let buttons = self.finger.look().buttons;
        let button = buttons.iter().find(|button| button.label == "Spin").ok_or("there is no Spin button")?;
        self.drag(&[rect(button.rect).centre()])?;
        let reach = rect(self.seen.spin_ball.ok_or("the Spin button showed no ball")?);
        self.drag(&[reach.centre() + flipped(tip.as_vec2()) * reach.size() / 2.0])
    }

    /// Aims roughly along `heading` with one drag. The finger lands well clear of the sling and the guide, which would
    /// be turned from where they are.
    pub fn point(&mut self, heading: f64) -> Result<(), String> {
        let (ball, cloth, way) = (self.seen.balls[0], rect(self.seen.table), flipped(direction(heading).as_vec2()));
        let aside = |at: &Vec2| (*at - ball).perp_dot(self.seen.aim).abs();
        let landing = best(cloth.grown(-40.0).corners(), aside);
        let line = (1..).map(|points| ball + way * points as f32);
        let farthest = line.take_while(|&at| cloth.grown(OVERREACH).contains(at)).last();
        self.drag(&[landing.unwrap_or(ball), farthest.unwrap_or(ball)])
    }

    pub fn trim(&mut self, heading: f64) -> Result<(), String> {
        let (wheel, way) = (rect(self.seen.wheel), flipped(direction(heading).as_vec2()));
        for _ in 0..MAX_TURNS {
            let error = self.seen.aim.angle_between(way);
            if error.abs() < CLOSE_ENOUGH {
                break;
            }
            let half = Vec2::X * (error / WHEEL_FEEL / 2.0).clamp(-wheel.width() * 0.4, wheel.width() * 0.4);
            self.drag(&[wheel.centre() - half, wheel.centre() + half])?;
        }
        Ok(())
    }

    /// Draws the handle and holds it, reading the dial and adjusting `corrections` times.
    pub fn pull(&mut self, power: f64, corrections: u32) -> Result<(), String> {
        let [rest, full] = self.seen.pull;
        self.slide(&[rest, rest.lerp(full, power as f32)])?;
        (0..corrections)
            .try_for_each(|_| self.slide(&[self.finger.at + (full - rest) * (power as f32 - self.seen.power)]))
    }

    pub fn put_back(&mut self) -> Result<(), String> {
        self.drag(&[self.seen.pull[0]])
    }

    pub fn let_go(&mut self) -> Result<(), String> {
        self.finger.lift()?;
        self.react()
    }

    /// Waits until the balls stop.
    pub fn watch(&mut self) -> Result<(), String> {
        while self.seen.moving {
            self.finger.wait(REACTION)?;
            self.react()?;
        }
        Ok(())
    }

    fn drag(&mut self, path: &[Vec2]) -> Result<(), String> {
        self.slide(path)?;
        self.let_go()
    }

    /// Draws the finger along a path, and leaves it down.
    fn slide(&mut self, path: &[Vec2]) -> Result<(), String> {
        self.finger.trace(path)?;
        self.react()
    }

    /// Looks, and takes a person's time to act on it.
    fn react(&mut self) -> Result<(), String> {
        self.seen = look(&mut self.finger)?;
        self.finger.wait(REACTION)
    }
}

fn look(finger: &mut Finger<'_>) -> Result<PoolReport, String> {
    finger.look().pool.ok_or_else(|| "the table is not on screen".into())
}

/// Converts a vector between the table and the screen, since the table's y runs up the screen.
fn flipped(vector: Vec2) -> Vec2 {
    vec2(vector.x, -vector.y)
}
