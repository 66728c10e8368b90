//! The cue: what a player chooses, and the speed and spin that it gives the ball.

use glam::DVec2;

use super::engine::Motion;
use super::layout::{BALLS, CUE_BALL, Layout};
use super::table::Table;

/// How far from the ball's centre, in radii, a tip can strike before it would slip off.
const MISCUE_LIMIT: f64 = 0.5;

/// A player's choice of shot, with a level cue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stroke {
    /// The direction of aim, in radians from +x towards +y.
    pub heading: f64,
    /// The power from 0 to 1, as on the dial.
    pub power: f64,
    /// The dot on the ball as the player sees it, within the unit circle: +x is right side and +y is follow.
    pub tip: DVec2,
}

impl Stroke {
    /// Returns the stroke brought within its limits. A value that is not finite becomes zero.
    pub fn tamed(self) -> Self {
        let finite = |value: f64| if value.is_finite() { value } else { 0.0 };
        let tip = DVec2::new(finite(self.tip.x), finite(self.tip.y)).clamp_length_max(1.0);
        Self { heading: finite(self.heading), power: finite(self.power).clamp(0.0, 1.0), tip }
    }

    /// Returns the motion of every ball just after this stroke, from which the simulator starts.
    pub(super) fn launch(self, table: &Table, layout: &Layout) -> [Option<Motion>; BALLS] {
        let Self { heading, power, tip } = self.tamed();
        // Power is squared, because most shots are soft and need most of the dial.
        let speed = table.cue.softest + (table.cue.hardest - table.cue.softest) * power * power;
        let (left, above) = (-tip.x * MISCUE_LIMIT, tip.y * MISCUE_LIMIT);
        let strike = Strike { speed, heading, elevation: 0.0, left, above };
        let mut balls = layout.0.map(|centre| centre.map(Motion::resting));
        balls[CUE_BALL] = layout.get(CUE_BALL).map(|centre| strike.apply(table, centre));
        balls
    }
}

/// A cue meeting a ball, in physical terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// The cue's speed, in m/s.
    pub speed: f64,
    /// The cue's direction, in radians from +x towards +y.
    pub heading: f64,
    /// The cue's angle above level, in radians. With side, it swerves the ball.
    pub elevation: f64,
    /// How far left of centre the tip lands, in radii.
    pub left: f64,
    /// How far above centre the tip lands, in radii. At 0.4 the ball rolls at once.
    pub above: f64,
}

impl Strike {
    /// Returns the motion that this strike gives to a ball resting at `position`.
    pub fn apply(&self, table: &Table, position: DVec2) -> Motion {
        let Self { speed, heading, elevation, left, above } = *self;
        let (ball, cue) = (&table.ball, &table.cue);
        let impulse = 2.0 * speed / (1.0 + ball.mass / cue.mass + 2.5 * (left * left + above * above));
        // Side pushes the ball a little away from the tip.
        let depth_squared = 1.0 - left * left;
        let squirt =
            -libm::atan2(2.5 * left * depth_squared.sqrt(), 1.0 + ball.mass / cue.end_mass + 2.5 * depth_squared);
        let (rise, run) = libm::sincos(elevation);
        let forward = direction(heading);
        let axis = (forward.perp() * above - forward * (left * rise)).extend(-left * run);
        let velocity = direction(heading + squirt) * (impulse * run);
        Motion { position, velocity, spin: axis * (2.5 * impulse / ball.radius) }
    }
}

/// Returns the vector of length 1 along a heading.
pub fn direction(heading: f64) -> DVec2 {
    let (sine, cosine) = libm::sincos(heading);
    DVec2::new(cosine, sine)
}

/// Returns the heading of a vector.
pub fn heading(vector: DVec2) -> f64 {
    libm::atan2(vector.y, vector.x)
}
