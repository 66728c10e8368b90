//! A table as its data file gives it: size, ball, cloth, cushions and cue, read and checked.

use std::sync::LazyLock;

use glam::DVec2;
use serde::Deserialize;

use super::border::{Border, MouthShape};
use crate::content::from_ron;

/// A pool table. The origin is a corner of the cloth, with x across the table and y along it. All units are SI.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub width: f64,
    pub length: f64,
    /// The y of the line that a break is played from behind.
    pub head_string: f64,
    /// The y of a rack's front ball.
    pub foot_spot: f64,
    pub ball: Ball,
    pub cloth: Cloth,
    pub cushion: Cushion,
    pub cue: Cue,
    corner: MouthShape,
    side: MouthShape,
    /// The rails and mouths, worked out from the size and the two shapes of mouth.
    #[serde(skip)]
    pub border: Border,
}

/// Every ball is the same solid sphere.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ball {
    pub radius: f64,
    pub mass: f64,
    pub restitution: f64,
    pub friction: BallFriction,
}

/// Friction between two balls is `floor + extra * exp(-decay * slip)`, so slow cuts throw the most.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BallFriction {
    pub floor: f64,
    pub extra: f64,
    /// How fast the extra friction dies away with slip, in seconds per metre.
    pub decay: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cloth {
    pub gravity: f64,
    /// The coefficient of friction under a skidding ball.
    pub sliding: f64,
    /// The coefficient of resistance to a rolling one.
    pub rolling: f64,
    /// How fast spin about the upright axis dies, in rad/s².
    pub spin_decay: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cushion {
    /// How far above the cloth the cushion touches a ball.
    pub height: f64,
    pub restitution: f64,
    pub friction: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cue {
    pub mass: f64,
    /// The part of the mass that an off-centre hit pushes aside. It sets how far the ball squirts off line.
    pub end_mass: f64,
    /// The cue's speed at no power, in m/s.
    pub softest: f64,
    /// The cue's speed at full power, in m/s.
    pub hardest: f64,
}

impl Table {
    /// Returns the seven-foot table on which the physics is checked.
    pub fn reference() -> &'static Self {
        static TABLE: LazyLock<Table> = LazyLock::new(|| {
            Table::parse(include_str!("../../assets/pool/reference.ron")).expect("assets/pool/reference.ron")
        });
        &TABLE
    }

    /// Returns the table on which the game is played.
    pub fn green() -> &'static Self {
        static TABLE: LazyLock<Table> =
            LazyLock::new(|| Table::parse(include_str!("../../assets/pool/green.ron")).expect("assets/pool/green.ron"));
        &TABLE
    }

    pub fn size(&self) -> DVec2 {
        DVec2::new(self.width, self.length)
    }

    pub fn ball_width(&self) -> f64 {
        2.0 * self.ball.radius
    }

    /// Returns where a ball in hand is first offered: on the centre line, just behind the head string.
    pub fn head_spot(&self) -> DVec2 {
        DVec2::new(self.width / 2.0, self.head_string - self.ball.radius)
    }

    /// Returns where a rack's front ball lies: on the centre line, at the foot spot.
    pub(super) fn rack_front(&self) -> DVec2 {
        DVec2::new(self.width / 2.0, self.foot_spot)
    }

    /// Returns whether a point is over the cloth, between the jaws of a mouth or in a pocket.
    pub fn holds(&self, point: DVec2) -> bool {
        let over_cloth = point.cmpge(DVec2::ZERO).all() && point.cmple(self.size()).all();
        over_cloth || self.border.mouths.iter().any(|mouth| mouth.holds(point, self.ball.radius))
    }

    fn parse(source: &str) -> Result<Self, String> {
        let mut table: Self = from_ron("the table", source).map_err(|error| error.to_string())?;
        table.border = Border::new(table.size(), &table.corner, &table.side, table.ball.radius);
        table.flaw().map_or(Ok(table), |flaw| Err(flaw.into()))
    }

    /// Returns the first thing about the table that would let a shot gain energy, last for ever or lose a ball.
    fn flaw(&self) -> Option<&'static str> {
        let Self { ball, cloth, cushion, cue, .. } = self;
        let positive = |values: &[f64]| values.iter().all(|value| value.is_finite() && *value > 0.0);
        let fractions = |values: &[f64]| values.iter().all(|value| (0.0..=1.0).contains(value));
        let rack_ends = self.foot_spot + 4.0 * self.ball_width();
        let needs = [
            (positive(&[self.width, self.length, ball.radius]), "sizes must be positive"),
            (positive(&[ball.mass, cue.mass, cue.end_mass]), "masses must be positive"),
            (positive(&[cue.softest, cue.hardest - cue.softest]), "the cue's speed must rise with power"),
            (positive(&[cloth.gravity, cloth.sliding, cloth.rolling, cloth.spin_decay]), "the cloth must slow a ball"),
            (fractions(&[ball.restitution, cushion.restitution]), "restitution must be from 0 to 1"),
            (fractions(&[ball.friction.floor, ball.friction.extra, cushion.friction]), "friction must be from 0 to 1"),
            (positive(&[ball.friction.decay]), "friction must fall as slip rises"),
            ((ball.radius..self.ball_width()).contains(&cushion.height), "a cushion must meet a ball's upper half"),
            (rack_ends < self.length && 6.0 * self.ball_width() < self.width, "a rack must fit"),
            (
                (self.ball_width()..self.foot_spot).contains(&self.head_string),
                "the head string must be before the rack",
            ),
            (self.border.mouths.iter().all(|mouth| mouth.is_sealed(ball.radius)), "a ball could pass behind a jaw"),
        ];
        needs.into_iter().find(|(met, _)| !met).map(|(_, flaw)| flaw)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal_after(old: &str, new: &str) -> String {
        Table::parse(&include_str!("../../assets/pool/green.ron").replace(old, new)).unwrap_err()
    }

    #[test]
    fn an_unplayable_table_is_refused_with_its_cause() {
        assert!(refusal_after("rolling: 0.018", "rolling: 0.0").contains("slow a ball"));
        assert!(refusal_after("restitution: 0.85", "restitution: 1.1").contains("restitution"));
        assert!(refusal_after("pocket_radius: 0.085", "pocket_radius: 0.01").contains("behind a jaw"));
        assert!(refusal_after("foot_spot: 1.16", "foot_spot: 1.4").contains("rack must fit"));
        assert!(refusal_after("width:", "girth:").contains("girth"));
    }

    #[test]
    fn a_table_holds_its_mouths_but_not_what_is_behind_its_cushions() {
        let table = Table::reference();
        assert!(table.holds(DVec2::new(0.033, -0.001)));
        assert!(table.holds(DVec2::new(-0.06, table.length / 2.0)));
        assert!(!table.holds(DVec2::new(-0.001, 0.5)));
        assert!(!table.holds(DVec2::new(-0.1, -0.08)));
    }
}
